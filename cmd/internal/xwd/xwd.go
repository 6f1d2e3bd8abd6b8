// Package xwd reads the file in which Xvfb keeps a 24-bit screen.
package xwd

import (
	"encoding/binary"
	"fmt"
	"image"
	"os"
)

// Read takes a screenshot.
func Read(path string) (*image.RGBA, error) {
	file, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	var header [25]uint32
	if _, err := binary.Decode(file, binary.BigEndian, &header); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	headerSize, width, height, bytesPerLine, colours := int(header[0]), int(header[4]), int(header[5]), int(header[12]), int(header[19])
	screen := image.NewRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		from, to := file[headerSize+12*colours+y*bytesPerLine:], screen.Pix[y*screen.Stride:]
		for i := 0; i < 4*width; i += 4 {
			to[i], to[i+1], to[i+2], to[i+3] = from[i+2], from[i+1], from[i], 0xff
		}
	}
	return screen, nil
}
