package markdown

import (
	"strings"

	"github.com/yuin/goldmark/ast"
)

// A code is a span between two runs of backticks of one length.
type code struct {
	inline
	text string
	end  int // the pos after its backticks
}

func parseCode(s *prose, at int) (ast.Node, int) {
	start := runEnd(s.text, at)
	backticks := s.text[at:start]
	end := s.nextBackticks(len(backticks), start)
	if end < 0 {
		return &literal{text: backticks}, start
	}
	text := strings.ReplaceAll(s.text[start:end], "\n", " ")
	padded := strings.HasPrefix(text, " ") && strings.HasSuffix(text, " ")
	if padded && !isBlank(text) {
		text = text[1 : len(text)-1]
	}
	if _, inTable := s.block.(*tableCell); inTable {
		text = strings.ReplaceAll(text, `\|`, "|")
	}
	return &code{text: text}, end + len(backticks)
}

// nextBackticks returns the offset of the next run of a length. The text is
// searched only once, so from must not go back from call to call.
func (s *prose) nextBackticks(length, from int) int {
	if s.backticks == nil {
		s.backticks = backtickRuns(s.text, from)
	}
	runs := s.backticks[length]
	for len(runs) > 0 && runs[0] < from {
		runs = runs[1:]
	}
	s.backticks[length] = runs
	if len(runs) == 0 {
		return -1
	}
	return runs[0]
}

// backtickRuns returns the offsets of the runs of backticks from an offset on, by length.
func backtickRuns(text string, from int) map[int][]int {
	runs := map[int][]int{}
	for {
		distance := strings.IndexByte(text[from:], '`')
		if distance < 0 {
			return runs
		}
		start := from + distance
		end := runEnd(text, start)
		runs[end-start] = append(runs[end-start], start)
		from = end
	}
}

func (r *renderer) code(n *code) {
	e := r.out.open("code", attributesOf(n), n.Pos())
	r.out.text(r.templates.withoutRawTags(n.text))
	r.out.close(e)
}
