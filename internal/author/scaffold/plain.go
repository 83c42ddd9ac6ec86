package scaffold

import (
	"cmp"
	"strings"
	"time"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"example.com/pulgo.git/internal/config"
	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/post"
)

// ErrBlankTitle says that a title has nothing to show.
var ErrBlankTitle = diag.Msgf("the title is blank; give one, as in `pulgo new --title \"12월 회고\"`")

// StartPlain makes a draft that is about no problem. If a draft has that title already, it is kept instead.
func StartPlain(root *files.File, cfg *config.Config, title string, now time.Time) (Started, error) {
	title = norm.NFC.String(printable(title)) // macOS may hand over Hangul letter by letter
	if title == "" {
		return Started{}, ErrBlankTitle
	}
	s := &starter{writer: writer{root: root.Disk()}, blog: root}
	s.posts, _ = post.Load(root, cfg) // their faults are for `check` to report
	for _, p := range s.posts {
		if p.Draft && p.Title == title {
			return Started{Post: p.File.Path, Changes: []Change{{Kept, p.File.Path}}}, nil
		}
	}
	today := now.In(cfg.Zone)
	path := s.freePostPath(slugOfTitle(title), today)
	s.create(path, s.fillIn(headValues(title, today), "plain.md"))
	return Started{Post: path, Changes: s.changes}, s.err
}

// slugOfTitle joins a title's words with hyphens: "C++ 입출력, 빠르게!" gives c++-입출력-빠르게.
func slugOfTitle(title string) string {
	const mostCharacters = 50 // of up to 4 bytes each; a file's name may have 255
	partsWords := func(r rune) bool { return r != '+' && !unicode.In(r, unicode.Letter, unicode.Number) }
	slug := []rune(strings.Join(strings.FieldsFunc(strings.ToLower(title), partsWords), "-"))
	slug = slug[:min(len(slug), mostCharacters)]
	return cmp.Or(strings.TrimRight(string(slug), "-"), "post")
}
