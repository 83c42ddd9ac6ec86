package post

import (
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/files/plain"
)

// maxFrontMatter bounds the front matter, in bytes.
const maxFrontMatter = 64 << 10

// frontMatter is the keys of a post, in lower case, whatever syntax they came in.
type frontMatter struct {
	file   *files.Content
	own    map[string]field // the keys in [ownKeys]
	others map[string]any
	// settings holds the keys that may hold the post back, as often as each is given: the others, and `permalink`.
	settings []setting
	faults   *diag.List
}

// A passage is a part of a file's text.
type passage struct {
	text string
	line int // on which it starts
}

// from returns the rest of the passage, from a byte offset on.
func (p passage) from(offset int) passage {
	return passage{p.text[offset:], p.line + strings.Count(p.text[:offset], "\n")}
}

// trimmed returns the passage from its first word on.
func (p passage) trimmed() passage {
	rest := strings.TrimLeftFunc(p.text, unicode.IsSpace)
	return p.from(len(p.text) - len(rest))
}

var (
	openingFence = regexp.MustCompile(`\A\s*(?P<fence>-{3,}|\+{3,})[ \t]*\n`)
	jsonStart    = regexp.MustCompile(`\A\s*\{\s*"[\w-]+"\s*:`)
	keyLine      = regexp.MustCompile(`(?m)^[ \t]*["']?[A-Za-z_][\w.-]*["']?[ \t]*[:=：]`)
)

// readFrontMatter returns a post's front matter, the head of the text that it
// was read from, and the body. The first two are empty if the post has none.
func readFrontMatter(file *files.Content, text string, faults *diag.List) (front *frontMatter, head, body passage) {
	front = &frontMatter{file: file, own: map[string]field{}, others: map[string]any{}, faults: faults}
	text = strings.TrimLeftFunc(text, plain.IsInvisible) // such as a second byte order mark
	text = norm.NFC.String(text)
	body = front.read(passage{text, 1})
	head = passage{strings.TrimSuffix(text, body.text), 1}
	return front, head, body
}

func isHangulSyllable(r rune) bool { return '가' <= r && r <= '힣' }

// read takes the front matter from a file's text, and returns the body.
func (m *frontMatter) read(whole passage) (body passage) {
	if jsonStart.MatchString(whole.text) {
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
	inside passage
	after  passage
	closed bool // if not, inside runs to the end of the file
}

func cutFencedBlock(whole passage) (block fencedBlock, found bool) {
	opening, rest := cutPattern(openingFence, whole.text)
	if opening == nil {
		return fencedBlock{}, false
	}
	block.fence = opening["fence"][:3]
	block.inside = whole.from(len(whole.text) - len(rest))
	offset := 0
	for line := range strings.Lines(rest) {
		if isClosingFence(line, block.fence) {
			block.after = block.inside.from(offset + len(line))
			block.inside.text = rest[:offset]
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
	text := strings.TrimSpace(b.inside.text)
	if !b.closed {
		firstParagraph, _, _ := strings.Cut(text, "\n\n")
		return keyLine.MatchString(firstParagraph)
	}
	firstLine, _, _ := strings.Cut(text, "\n")
	startsWithWish := isWishInBody(firstLine) || isBareWish(firstLine) // 비공개: 예
	return text == "" || keyLine.MatchString(b.inside.text) || startsWithWish
}

func (m *frontMatter) readFenced(block fencedBlock) {
	opening := m.file.At(block.inside.line - 1)
	switch {
	case !block.closed:
		m.faults.Errorf(codeUnclosedFrontMatter, opening,
			"the front matter is never closed; end it with a line of `%s`", block.fence)
	case len(block.inside.text) > maxFrontMatter:
		m.faults.Errorf(codeLargeFrontMatter, opening,
			"the front matter is larger than %d kB; end it with a line of `%s` before the post's text",
			maxFrontMatter>>10, block.fence)
	case block.fence == "+++":
		m.readTOML(block.inside)
	default:
		m.readYAML(block.inside)
	}
}
