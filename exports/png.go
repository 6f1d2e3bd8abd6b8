package exports

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"hash/crc32"
	"image"
	"io"
	"slices"
)

// encodePNG stores each row of an opaque picture as its difference from the row above. That suits flat panels,
// and is far quicker than image/png, which tries five filters on every row.
func encodePNG(w io.Writer, picture *image.RGBA) error {
	const upFilter, depth, rgb = 2, 8, 2
	size, be := picture.Rect.Size(), binary.BigEndian
	var pixels bytes.Buffer
	packer, _ := zlib.NewWriterLevel(&pixels, zlib.BestSpeed) // the level is valid, and a buffer takes every write
	row, above := append([]byte{upFilter}, make([]byte, 3*size.X)...), make([]byte, picture.Stride)
	for line := range slices.Chunk(picture.Pix, picture.Stride) {
		for x := range size.X {
			to, now, was := row[1+3*x:][:3], line[4*x:][:3], above[4*x:][:3]
			to[0], to[1], to[2] = now[0]-was[0], now[1]-was[1], now[2]-was[2]
		}
		_, _ = packer.Write(row)
		above = line
	}
	_ = packer.Close()

	file := []byte("\x89PNG\r\n\x1a\n")
	chunk := func(kind string, data []byte) {
		body := append([]byte(kind), data...)
		file = be.AppendUint32(append(be.AppendUint32(file, uint32(len(data))), body...), crc32.ChecksumIEEE(body))
	}
	chunk("IHDR", append(be.AppendUint32(be.AppendUint32(nil, uint32(size.X)), uint32(size.Y)), depth, rgb, 0, 0, 0))
	chunk("IDAT", pixels.Bytes())
	chunk("IEND", nil)
	_, err := w.Write(file)
	return err
}
