package scaffold

import (
	"net/url"
	"path"
	"regexp"
	"strings"
	"time"
	"unicode"

	"example.com/pulgo.git/internal/config"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/problem/skeleton"
)

// fillIn returns a skeleton with its placeholders filled, from pairs of name and value.
// A skeleton is no template, so {{0, 1}} in it is text.
func (s *starter) fillIn(values []string, names ...string) string {
	text, err := skeleton.Read(s.blog, names...)
	if err != nil {
		s.err = err
	}
	return strings.NewReplacer(values...).Replace(text)
}

// headValues returns the placeholders of a new post's front matter.
func headValues(title string, today time.Time) []string {
	return []string{"${post_title}", config.Quote(title), "${date}", today.Format(time.DateOnly)}
}

// fill is [starter.fillIn] with the placeholders of a problem, and any more.
func (s *starter) fill(name string, h *home, more ...string) string {
	title := printable(h.Title)
	if path.Ext(name) == ".md" {
		title = markdownSigns.ReplaceAllString(title, `\$0`)
	}
	return s.fillIn(append(more, h.values(title)...), name)
}

// values returns the placeholders of a problem, with its title as the file must spell it.
func (h *home) values(title string) []string {
	return []string{
		"${judge}", h.Website.Name,
		"${number}", h.Number,
		"${title}", title,
		"${name}", strings.TrimSpace(h.Number + " " + title),
		"${url}", printable(h.address()),
		"${dir}", LinkTo(h.dir),
		"${code}", LinkTo(h.code),
		"${samples}", LinkTo(h.dir) + "/" + h.samples,
	}
}

var (
	markdownSigns = regexp.MustCompile("[\\\\`*_\\[\\]<>$~{}#&|]")
	// linkBreakers are the characters that would end a link's target, or change its meaning.
	linkBreakers = regexp.MustCompile(`[\s\p{Z}()<>#?%"'\\&]`)
)

// LinkTo returns the target of a link to a path. Hangul stays readable.
func LinkTo(p files.Path) string {
	return "/" + linkBreakers.ReplaceAllStringFunc(string(p), func(sign string) string {
		return strings.ReplaceAll(url.QueryEscape(sign), "+", "%20")
	})
}

// printable makes a text from outside fit for a title or a comment.
func printable(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsPrint(r) || r == ' ' }), " ")
}
