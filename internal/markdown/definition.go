package markdown

import (
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/util"
)

// cutDefinitions takes the lines `[label]: target "title"` from a paragraph's start.
func cutDefinitions(p *post, n *ast.Paragraph) {
	if !strings.HasPrefix(strings.TrimLeft(p.slice(n.Lines().At(0)), " \t"), "[") {
		return
	}
	s, count := p.join(n.Lines()), 0
	for s != "" {
		label, to, end := readDefinition(s)
		if end < 0 {
			break
		}
		if p.definitions == nil {
			p.definitions = map[string]destination{}
		}
		if _, taken := p.definitions[label]; !taken {
			p.definitions[label] = to
		}
		count += 1 + strings.Count(s[:end], "\n")
		s = s[min(end+1, len(s)):]
	}
	if count > 0 {
		// Something must stay, for a list to see the blank line above it.
		trace := &block{}
		trace.SetBlankPreviousLines(n.HasBlankPreviousLines())
		n.Parent().InsertBefore(n.Parent(), n, trace)
		dropLines(n, count)
	}
}

// readDefinition returns the offset of the line end after the definition that starts s, or -1.
func readDefinition(s string) (label string, to destination, end int) {
	label, end = readLabel(s, skip(s, 0, isSpace))
	if label == "" || !strings.HasPrefix(s[end:], ":") {
		return "", to, -1
	}
	start := skip(s, end+1, isSpace)
	if line, _, _ := strings.Cut(s[start:], "\n"); templateInTarget.MatchString(line) && line[0] == '{' {
		return label, destination{target: strings.TrimSpace(line)}, start + len(line)
	}
	if to.target, end = readTarget(s, start); end <= start {
		return "", to, -1
	}
	title, afterTitle := readTitle(s, end)
	if lineEnd := endOfLine(s, afterTitle); lineEnd >= 0 {
		return label, destination{to.target, title}, lineEnd
	}
	return label, to, endOfLine(s, end)
}

// endOfLine returns where the line ends if only spaces are left of it, or else -1.
func endOfLine(s string, i int) int {
	if i = skip(s, i, func(r rune) bool { return r == ' ' || r == '\t' }); i < len(s) && s[i] != '\n' {
		return -1
	}
	return i
}

// readLabel reads "[label]", and returns the form in which labels are compared
// and the offset after it, or -1.
func readLabel(s string, i int) (string, int) {
	const longest = 1000
	if !strings.HasPrefix(s[i:], "[") {
		return "", -1
	}
	end := closerOf(s[:min(len(s), i+longest)], i, ']', "[")
	if end < 0 {
		return "", -1
	}
	return util.ToLinkReference([]byte(oneLine(s[i+1 : end]))), end + 1
}

// reference resolves "[text][label]", "[label][]" or "[label]", whose first
// brackets lie from start to end. It returns the offset after it, or -1.
func (s *prose) reference(start, end int) (destination, int) {
	if len(s.post.definitions) == 0 {
		return destination{}, -1
	}
	label, after := readLabel(s.text, end)
	if label == "" {
		var textEnd int
		if label, textEnd = readLabel(s.text, start); textEnd != end {
			return destination{}, -1
		}
	}
	to, ok := s.post.definitions[label]
	if !ok || !s.post.spend(s.pos, len(to.target)+len(to.title)) {
		return destination{}, -1
	}
	return to, max(end, after)
}
