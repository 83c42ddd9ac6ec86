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

	"example.com/pulgo.git/internal/files"
)

// dimensions are an image's size as it is shown; zero if that can't be told.
type dimensions struct{ width, height int }

var imageDimensions = files.NewMemo(func(file *files.Content) dimensions {
	data, _ := file.Peek() // copying the file reports this
	header, format, err := image.DecodeConfig(strings.NewReader(data))
	switch {
	case err != nil:
		return svgDimensions([]byte(data))
	case format == "jpeg" && onItsSide([]byte(data[:min(len(data), exifReach)])):
		return dimensions{header.Height, header.Width}
	}
	return dimensions{header.Width, header.Height}
})

func (d dimensions) isKnown() bool { return d.width > 0 && d.height > 0 }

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
	box := strings.Fields(strings.ReplaceAll(svg.ViewBox, ",", " ")) // left, top, width, height
	if !d.isKnown() && len(box) == 4 {
		d = dimensions{pixels(box[2]), pixels(box[3])}
	}
	return d
}

// exifReach is how far into a photo its Exif data is looked for.
const exifReach = 1 << 16

// onItsSide reports whether a photo's Exif data has browsers turn it by a quarter, as phones' photos do.
//
// Exif data is a TIFF file: a byte order, and at offset 4 the place of a directory.
// That is a count and so many entries, each of which has its tag first and its value at offset 8.
func onItsSide(jpeg []byte) bool {
	const headerSize, entrySize, orientationTag, firstTurned = 8, 12, 0x0112, 5
	_, tiff, _ := bytes.Cut(jpeg, []byte("Exif\x00\x00"))
	if len(tiff) < headerSize {
		return false
	}
	var order binary.ByteOrder = binary.BigEndian
	if tiff[0] == 'I' {
		order = binary.LittleEndian
	}
	directory := tiff[min(uint32(len(tiff)-2), order.Uint32(tiff[4:])):]
	entries := directory[2:]
	for range min(int(order.Uint16(directory)), len(entries)/entrySize) {
		if order.Uint16(entries) == orientationTag {
			return order.Uint16(entries[8:]) >= firstTurned
		}
		entries = entries[entrySize:]
	}
	return false
}
