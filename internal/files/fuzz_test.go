package files

import (
	"strings"
	"testing"

	"golang.org/x/text/unicode/norm"

	"example.com/pulgo.git/internal/diag"
)

// FuzzEdited holds that edits put one word for another in any encoding, and that undoing them restores every byte.
func FuzzEdited(f *testing.F) {
	f.Add("\uFEFFold 가 old\r\n\r\n" + norm.NFD.String("각 old를") + "\rold")
	f.Add("\xb0\xa1old\r\r\nold\n")
	f.Add("\xff\xfe\x00\xaco\x00l\x00d\x00\n\x00")
	f.Add("old\u11a8")
	f.Add("\n\uFEFFold가")
	f.Fuzz(func(t *testing.T, saved string) {
		read := func(saved string) string { return strings.Join(LinesToEdit(Unsaved("a.md", saved)), "") }
		mended, err := Edited(saved, replacing(read(saved), "old", "fresh"))
		if err != nil || strings.Contains(read(saved), "fresh") {
			t.Skip("it is refused, or the edits can't be undone")
		}
		if read(mended) != norm.NFC.String(strings.ReplaceAll(read(saved), "old", "fresh")) {
			t.Fatalf("%+q becomes %+q", saved, mended)
		}
		undoing := replacing(read(mended), "fresh", "old")
		if back, _ := Edited(mended, undoing); back != saved && len(undoing) == strings.Count(read(saved), "old") {
			t.Errorf("%+q comes back as %+q", saved, back)
		}
	})
}

func replacing(text, old, fresh string) (edits []diag.Edit) {
	for i, line := range strings.Split(text, "\n") {
		for column := range len(line) {
			if strings.HasPrefix(line[column:], old) {
				edits = append(edits, diag.Edit{Line: i + 1, Column: column, Old: old, New: fresh})
			}
		}
	}
	return edits
}
