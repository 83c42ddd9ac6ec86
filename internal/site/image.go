package site

import (
	"bytes"
	"encoding/binary"
	"encoding/xml"
	"image"
	_ "image/gif" // the formats that browsers show
	_ "image/jpeg"
	_ "image/png"
	"strconv"
	"strings"

	_ "golang.org/x/image/bmp" // and those that the standard library lacks
	_ "golang.org/x/image/webp"

	source "example.com/pulgo.git/internal/files"
)

// dimensions are an image's size as it is shown; zero if that can't be told.
type dimensions struct{ width, height int }

func dimensionsOf(f *source.File) dimensions {
	return source.Derive(f, func() dimensions {
		data, _ := f.Bytes() // copying the file reports this
		c, format, err := image.DecodeConfig(bytes.NewReader(data))
		switch {
		case err != nil:
			return svgDimensions(data)
		case format == "jpeg" && onItsSide(data):
			return dimensions{c.Height, c.Width}
		}
		return dimensions{c.Width, c.Height}
	})
}

func svgDimensions(data []byte) dimensions {
	var svg struct {
		XMLName xml.Name `xml:"svg"`
		Width   string   `xml:"width,attr"`
		Height  string   `xml:"height,attr"`
		ViewBox string   `xml:"viewBox,attr"`
	}
	_ = xml.Unmarshal(data, &svg) // what it read before a fault is enough
	pixels := func(text string) int {
		n, _ := strconv.ParseFloat(strings.TrimSuffix(text, "px"), 64)
		if n >= 1 && n < 1e6 {
			return int(n + 0.5)
		}
		return 0
	}
	d := dimensions{pixels(svg.Width), pixels(svg.Height)}
	if box := strings.Fields(strings.ReplaceAll(svg.ViewBox, ",", " ")); min(d.width, d.height) == 0 && len(box) == 4 {
		d = dimensions{pixels(box[2]), pixels(box[3])}
	}
	return d
}

// onItsSide reports whether a photo's Exif data has browsers turn it by a quarter, as phones' photos do.
func onItsSide(jpeg []byte) bool {
	_, tiff, _ := bytes.Cut(jpeg[:min(len(jpeg), 1<<16)], []byte("Exif\x00\x00"))
	if len(tiff) < 8 {
		return false
	}
	var order binary.ByteOrder = binary.BigEndian
	if tiff[0] == 'I' {
		order = binary.LittleEndian
	}
	const entrySize, orientation, firstTurned = 12, 0x0112, 5
	directory := tiff[min(uint32(len(tiff)-2), order.Uint32(tiff[4:])):]
	for n, entries := order.Uint16(directory), directory[2:]; n > 0 && len(entries) >= entrySize; n, entries = n-1, entries[entrySize:] {
		if order.Uint16(entries) == orientation {
			return order.Uint16(entries[8:]) >= firstTurned
		}
	}
	return false
}
