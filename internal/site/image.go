package site

import (
	"encoding/xml"
	"image"
	_ "image/gif" // the formats that browsers show
	_ "image/jpeg"
	_ "image/png"
	"strconv"
	"strings"

	"github.com/bep/imagemeta"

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
	case format == "jpeg" && isOnItsSide(data):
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

// isOnItsSide reports whether a photo's Exif data has browsers turn it by a quarter, as phones' photos do.
func isOnItsSide(jpeg string) (isTurned bool) {
	const firstTurned = 5
	_, _ = imagemeta.Decode(imagemeta.Options{ // a browser too shows a photo with broken data as it is
		R: strings.NewReader(jpeg), ImageFormat: imagemeta.JPEG, Sources: imagemeta.EXIF,
		ShouldHandleTag: func(tag imagemeta.TagInfo) bool { return tag.Tag == "Orientation" },
		HandleTag: func(tag imagemeta.TagInfo) error {
			orientation, _ := tag.Value.(uint16)
			isTurned = orientation >= firstTurned
			return imagemeta.ErrStopWalking
		},
	})
	return isTurned
}
