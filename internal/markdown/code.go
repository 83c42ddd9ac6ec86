package markdown

import (
	"strings"

	"github.com/yuin/goldmark/ast"
)

// A code is a span between two runs of backticks of one length.
type code struct {
	inline
	text string
}

func parseCode(s *prose, at int) (ast.Node, int) {
	start := runEnd(s.text, at)
	end := s.nextBackticks(start-at, start)
	if end < 0 {
		return &literal{text: s.text[at:start]}, start
	}
	text := strings.ReplaceAll(s.text[start:end], "\n", " ")
	if text[0] == ' ' && text[len(text)-1] == ' ' && !isBlank(text) {
		text = text[1 : len(text)-1]
	}
	if _, inTable := s.block.(*cell); inTable {
		text = strings.ReplaceAll(text, `\|`, "|")
	}
	return &code{text: text}, end + start - at
}

// nextBackticks returns the offset of the next run of a length, or -1.
func (s *prose) nextBackticks(length, from int) int {
	if s.backticks == nil {
		s.backticks = map[int][]int{}
		for i := from; i < len(s.text); i++ {
			if s.text[i] == '`' {
				n := runEnd(s.text, i) - i
				s.backticks[n] = append(s.backticks[n], i)
				i += n
			}
		}
	}
	runs := s.backticks[length]
	for len(runs) > 0 && runs[0] < from {
		runs = runs[1:]
	}
	if s.backticks[length] = runs; len(runs) == 0 {
		return -1
	}
	return runs[0]
}

func (r *renderer) code(n *code) {
	e := r.open("code", attributesOf(n), n.Pos())
	r.text(r.withoutRawTags(n.text))
	r.close(e)
}
