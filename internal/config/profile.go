package config

import (
	"cmp"
	"slices"

	"example.com/pulgo.git/internal/files"
)

// A Profile introduces the blog's author, or its group.
type Profile struct {
	Bio   string
	Image string // a web address, or a path in static/
	Links []ProfileLink
}

// A ProfileLink leads to the author on another site.
type ProfileLink struct{ Title, URL string }

// readProfile returns nil if there is no [profile].
func readProfile(t *Table, root *files.File) *Profile {
	if len(t.Keys()) == 0 {
		return nil
	}
	p := &Profile{Image: readProfileImage(t, root), Links: readProfileLinks(t.Sub("links"))}
	t.String("bio", &p.Bio)
	t.Close()
	return p
}

func readProfileImage(t *Table, root *files.File) (image string) {
	t.String("image", &image)
	if image == "" || IsWebAddress(image) {
		return image
	}
	image = inStatic(image)
	if f := root.Find(files.Path("static/" + image)); f == nil || f.IsDir {
		t.Errorf("image", "`%s` must be a file in static/ or a web address; static/%s is missing", t.Name("image"), image)
		return ""
	}
	return image
}

// readProfileLinks keeps the order of the file's lines.
func readProfileLinks(t *Table) (links []ProfileLink) {
	titles := t.Keys()
	slices.SortStableFunc(titles, func(a, b string) int { return cmp.Compare(t.At(a).Line, t.At(b).Line) })
	for _, title := range titles {
		var address string
		if !t.String(title, &address) {
			continue
		}
		if !isWholeAddress(address) {
			t.Errorf(title, "`%s` must be a whole address, such as \"https://github.com/name\" or \"mailto:name@example.com\"",
				t.Name(title))
			continue
		}
		links = append(links, ProfileLink{title, address})
	}
	return links
}
