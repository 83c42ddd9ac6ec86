// Package frontmatter reads the keys at the top of a post, in YAML, TOML or JSON, as authors really type them.
//
// It promises that whatever looks like a request to hold a post back either holds it back or is an error:
//
//	keys.go     the one table of keys
//	hold.go     the keys that hold a post back
//	line.go     the lines, outside code, that read as such a key and do not count
//	cascade.go  the keys with which a folder's _index.md speaks for its posts
package frontmatter

import (
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/files/plain"
)

// maxFrontMatter bounds the front matter, in bytes.
const maxFrontMatter = 64 << 10

// A Front is a post's front matter, which may be empty, and the body below it.
type Front struct {
	Body Passage
	// Faults grows as values are asked for, since only then is it known what each should be.
	Faults diag.List

	file    *files.Content
	head    Passage // all above the body
	yaml    YAML    // between the fences, if it is written in that
	isYAML  bool
	entries []entry // in order. Only a key that pulgo does not use may come twice.
}

// An entry is a top-level key, in lower case, with its value. That of one of
// pulgo's own keys is nil, a string or a []any of strings, as typed: 010 and 1.10 stay as they are.
type entry struct {
	key   string
	value any
	at    diag.Pos
}

// A Passage is a part of a file's text.
type Passage struct {
	Text string
	Line int // on which it starts
}

// from returns the rest of the passage, from a byte offset on.
func (p Passage) from(offset int) Passage {
	return Passage{p.Text[offset:], p.Line + strings.Count(p.Text[:offset], "\n")}
}

var (
	openingFence = regexp.MustCompile(`\A\s*(?:-{3,}|\+{3,})[ \t]*\n`)
	jsonStart    = regexp.MustCompile(`\A\s*\{\s*"[\w-]+"\s*:`)
	keyLine      = regexp.MustCompile(`(?m)^[ \t]*["']?[A-Za-z_][\w.-]*["']?[ \t]*[:=：]`)
)

// Read takes a file's text apart.
func Read(file *files.Content, text string) *Front {
	text = strings.TrimLeftFunc(norm.NFC.String(text), plain.IsInvisible) // such as a second byte order mark
	m := &Front{file: file}
	m.Body = m.read(Passage{text, 1})
	m.head = Passage{strings.TrimSuffix(text, m.Body.Text), 1}
	return m
}

// add keeps an entry. Of one of pulgo's own keys with two values, neither is believed.
func (m *Front) add(key string, value any, line int) {
	e := entry{strings.ToLower(key), value, m.file.At(line)}
	earlier := slices.IndexFunc(m.entries, func(other entry) bool { return other.key == e.key })
	switch {
	case earlier < 0 || !isOwn(e.key):
		m.entries = append(m.entries, e)
	case slices.Equal(textsOf(m.entries[earlier].value), textsOf(value)):
		m.Faults.Warnf(codeRepeatedKey, e.at, "line %d already sets `%s`; remove one", m.entries[earlier].at.Line, e.key)
	default:
		m.Faults.Errorf(codeRepeatedKey, e.at,
			"line %d already sets `%s`, to something else; remove one", m.entries[earlier].at.Line, e.key)
		m.entries = slices.Delete(m.entries, earlier, earlier+1)
	}
}

// read takes the front matter from a file's text, and returns the body.
func (m *Front) read(whole Passage) (body Passage) {
	if jsonStart.MatchString(whole.Text) {
		return m.readJSON(whole)
	}
	block, found := cutFencedBlock(whole)
	if !found || !block.isFrontMatter() {
		return whole
	}
	m.readFenced(block)
	return block.after
}

// A fencedBlock is the lines between the two fences with which a file begins.
type fencedBlock struct {
	fence  string // "---" or "+++"
	inside Passage
	after  Passage
	closed bool // if not, inside runs to the end of the file
}

func cutFencedBlock(whole Passage) (block fencedBlock, found bool) {
	opening := openingFence.FindString(whole.Text)
	if opening == "" {
		return fencedBlock{}, false
	}
	block.fence = strings.TrimSpace(opening)[:3]
	block.inside = whole.from(len(opening))
	rest := block.inside.Text
	offset := 0
	for line := range strings.Lines(rest) {
		if isClosingFence(line, block.fence) {
			block.after = block.inside.from(offset + len(line))
			block.inside.Text = rest[:offset]
			block.closed = true
			return block, true
		}
		offset += len(line)
	}
	block.after = block.inside.from(len(rest))
	return block, true
}

// isClosingFence accepts a fence of any length, and the three dots with which YAML may end.
func isClosingFence(line, fence string) bool {
	line = strings.TrimRight(line, " \t\u00a0\n")
	isFence := strings.HasPrefix(line, fence) && strings.Trim(line, fence) == ""
	return isFence || line == "..."
}

// isFrontMatter tells front matter from a post that begins with a horizontal rule.
func (b fencedBlock) isFrontMatter() bool {
	text := strings.TrimSpace(b.inside.Text)
	if !b.closed {
		firstParagraph, _, _ := strings.Cut(text, "\n\n")
		return keyLine.MatchString(firstParagraph)
	}
	firstLine, _, _ := strings.Cut(text, "\n")
	startsWithHold := asksToHold(firstLine, false) || isHoldWord(firstLine) // 비공개: 예
	return text == "" || keyLine.MatchString(b.inside.Text) || startsWithHold
}

func (m *Front) readFenced(block fencedBlock) {
	opening := m.file.At(block.inside.Line - 1)
	switch {
	case !block.closed:
		m.Faults.Errorf(codeUnclosedFrontMatter, opening,
			"the front matter is never closed; end it with a line of `%s`", block.fence)
	case len(block.inside.Text) > maxFrontMatter:
		m.Faults.Errorf(codeLargeFrontMatter, opening,
			"the front matter is larger than %d kB; end it with a line of `%s` before the post's text",
			maxFrontMatter>>10, block.fence)
	case block.fence == "+++":
		m.readTOML(block.inside)
	default:
		m.isYAML, m.yaml = true, YAML(block.inside.Text)
		m.readYAML(block.inside)
	}
}
