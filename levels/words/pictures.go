package words

import (
	"bytes"
	"encoding/base64"
	"image"
	_ "image/gif" // for image.Decode
	"image/jpeg"
	_ "image/png" // for image.Decode
	"net/url"
	"strings"

	"golang.org/x/image/draw"
	_ "golang.org/x/image/webp" // for image.Decode
)

const (
	pictureSide   = 128
	maxPixels     = 16 << 20
	maxSVGBytes   = 30 << 10
	pictureBudget = 700 << 10 // the whole board goes to the server in one message
)

// pictures makes a board's images small enough for a phone. One that can't be read, or is past the budget, is left to its label.
type pictures struct{ spent int }

// dataOf reads a data: address.
func dataOf(address string) []byte {
	kind, content, _ := strings.Cut(address, ",")
	if !strings.HasPrefix(kind, "data:") {
		return nil
	}
	if strings.HasSuffix(kind, ";base64") {
		data, _ := base64.StdEncoding.DecodeString(content)
		return data
	}
	text, _ := url.PathUnescape(content)
	return []byte(text)
}

func (p *pictures) add(data []byte) (address string) {
	if p.spent >= pictureBudget {
		return ""
	}
	if small := thumbnail(data); small != nil {
		address = "data:image/jpeg;base64," + base64.StdEncoding.EncodeToString(small)
	} else if len(data) <= maxSVGBytes && bytes.Contains(data, []byte("<svg")) {
		address = "data:image/svg+xml;base64," + base64.StdEncoding.EncodeToString(data)
	}
	p.spent += len(address)
	return address
}

func thumbnail(data []byte) []byte {
	config, _, err := image.DecodeConfig(bytes.NewReader(data))
	if err != nil || config.Width*config.Height > maxPixels || config.Width*config.Height == 0 {
		return nil
	}
	picture, _, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return nil
	}
	longer := max(config.Width, config.Height)
	small := image.NewRGBA(image.Rect(0, 0, max(1, config.Width*pictureSide/longer), max(1, config.Height*pictureSide/longer)))
	draw.Draw(small, small.Rect, image.White, image.Point{}, draw.Src)
	draw.BiLinear.Scale(small, small.Rect, picture, picture.Bounds(), draw.Over, nil)
	var out bytes.Buffer
	if jpeg.Encode(&out, small, &jpeg.Options{Quality: 75}) != nil {
		return nil
	}
	return out.Bytes()
}
