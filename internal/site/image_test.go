package site

import (
	"bytes"
	"fmt"
	"image"
	"image/jpeg"
	"testing"

	"example.com/pulgo.git/internal/files/filestest"
)

func TestAPhotoHasTheSizeAtWhichBrowsersShowIt(t *testing.T) {
	var photo bytes.Buffer
	if err := jpeg.Encode(&photo, image.NewGray(image.Rect(0, 0, 40, 30)), nil); err != nil {
		t.Fatal(err)
	}
	// Each is a byte order, and a directory whose one entry is the orientation.
	for _, tiff := range []string{
		"MM\x00*\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00%c\x00\x00\x00\x00\x00\x00",
		"II*\x00\x08\x00\x00\x00\x01\x00\x12\x01\x03\x00\x01\x00\x00\x00%c\x00\x00\x00\x00\x00\x00\x00",
	} {
		for orientation, want := range map[int]dimensions{1: {40, 30}, 3: {40, 30}, 6: {30, 40}, 8: {30, 40}} {
			exif := "\xff\xe1\x00\x22Exif\x00\x00" + fmt.Sprintf(tiff, orientation)
			root := filestest.Blog(t, filestest.Files{"a.jpg": photo.String()[:2] + exif + photo.String()[2:]})
			if got := imageDimensions.Of(root.Find("a.jpg").Content); got != want {
				t.Errorf("orientation %d in %s: got %v, want %v", orientation, tiff[:2], got, want)
			}
		}
	}
}
