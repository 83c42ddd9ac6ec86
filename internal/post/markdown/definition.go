package markdown

import (
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/util"

	"example.com/pulgo.git/internal/files/plain"
)

// A definition is `[label]: target "title"`, which links elsewhere refer to by its label.
type definition struct {
	label string
	to    destination
}

// A definitionTrace stands in the tree where definitions were cut out, and shows nothing.
// It keeps the blank line above them, by which goldmark tells a loose list from a tight one.
type definitionTrace struct{ block }

// cutDefinitions takes the definitions from a paragraph's start.
func cutDefinitions(p *post, n *ast.Paragraph) {
	firstLine := strings.TrimLeft(p.slice(n.Lines().At(0)), " \t")
	if !strings.HasPrefix(firstLine, "[") {
		return
	}
	rest := p.join(n.Lines())
	linesRead := 0
	for rest != "" {
		d, lineEnd := readDefinition(rest)
		if lineEnd < 0 {
			break
		}
		p.define(d)
		linesRead += 1 + strings.Count(rest[:lineEnd], "\n")
		rest = strings.TrimPrefix(rest[lineEnd:], "\n")
	}
	if linesRead == 0 {
		return
	}
	trace := &definitionTrace{}
	trace.SetBlankPreviousLines(n.HasBlankPreviousLines())
	n.Parent().InsertBefore(n.Parent(), n, trace)
	keepLines(n, linesRead, n.Lines().Len())
}

// define records a definition. Of two with one label, the first counts.
func (p *post) define(d definition) {
	if p.definitions == nil {
		p.definitions = map[string]destination{}
	}
	if _, taken := p.definitions[d.label]; !taken {
		p.definitions[d.label] = d.to
	}
}

// readDefinition reads the definition that starts s, and returns it with the offset of its last line's end.
func readDefinition(s string) (definition, int) {
	label, afterLabel := readLabel(s, skip(s, 0, isSpace))
	if label == "" || !strings.HasPrefix(s[afterLabel:], ":") {
		return definition{}, -1
	}
	start := skip(s, afterLabel+1, isSpace)
	line, _, _ := strings.Cut(s[start:], "\n")
	if isTemplateTarget(line) {
		return definition{label, destination{target: strings.TrimSpace(line)}}, start + len(line)
	}
	target, afterTarget := readTarget(s, start)
	if afterTarget <= start {
		return definition{}, -1
	}
	title, afterTitle := readOptionalTitle(s, afterTarget)
	if lineEnd := endOfBlankRest(s, afterTitle); lineEnd >= 0 {
		return definition{label, destination{target, title}}, lineEnd
	}
	// What looked like a title has text after it. If it is on the next line, it starts the paragraph.
	return definition{label, destination{target: target}}, endOfBlankRest(s, afterTarget)
}

// endOfBlankRest returns the offset of a line's end, if only spaces are left of the line.
func endOfBlankRest(s string, at int) int {
	end := skip(s, at, func(r rune) bool { return r == ' ' || r == '\t' })
	if end < len(s) && s[end] != '\n' {
		return -1
	}
	return end
}

// readLabel reads "[label]". It returns the form in which labels are compared, and the offset after it.
func readLabel(s string, at int) (string, int) {
	const longest = 1000
	if !strings.HasPrefix(s[at:], "[") {
		return "", -1
	}
	end := closerOf(atMost(s, at+longest), at, ']', "[")
	if end < 0 {
		return "", -1
	}
	return util.ToLinkReference([]byte(plain.OneLine(s[at+1 : end]))), end + 1
}

// readReference resolves "[text][label]", "[label][]" or "[label]", whose first
// brackets lie from start to end. It returns the destination, and the offset after the reference.
func (s *prose) readReference(start, end int) (destination, int) {
	if len(s.post.definitions) == 0 {
		return destination{}, -1
	}
	label, afterSecond := readLabel(s.text, end)
	if label == "" { // the first brackets hold the label
		first, afterFirst := readLabel(s.text, start)
		if afterFirst != end {
			return destination{}, -1
		}
		label = first
	}
	to, defined := s.post.definitions[label]
	if !defined {
		return destination{}, -1
	}
	s.post.grow(s.pos, len(to.target)+len(to.title))
	if s.post.report.refused() {
		return destination{}, -1
	}
	if afterSecond < 0 {
		return to, end
	}
	return to, afterSecond
}
