package markdown

import (
	"github.com/yuin/goldmark/ast"
)

// passages returns the post's own words: no math, markup, address or stated output.
func (r *renderer) passages(root ast.Node) (passages []Passage) {
	p := r.post
	var runs []Span // of plain text, which the parser may have cut at an underscore
	add := func(start, end int) {
		if last := len(runs) - 1; last >= 0 && runs[last].End == start {
			runs[last].End = end
		} else {
			runs = append(runs, Span{Start: start, End: end})
		}
	}
	_ = ast.Walk(root, func(n ast.Node, isEntering bool) (ast.WalkStatus, error) { // it returns no error
		if !isEntering {
			return ast.WalkContinue, nil
		}
		switch n := n.(type) {
		case *ast.Text:
			add(n.Segment.Start, n.Segment.Stop)
		case *delimiter:
			add(n.Pos(), n.Pos()+len(n.text))
		case *code:
			passage := p.passageAt(n.Pos(), p.body.text[n.Pos():n.end])
			passage.IsCode = true
			passages = append(passages, passage)
		case *link:
			if n.isAutolink || r.statesOutput(n) {
				return ast.WalkSkipChildren, nil
			}
		}
		return ast.WalkContinue, nil
	})
	for _, run := range runs {
		passages = append(passages, p.passageAt(run.Start, p.body.text[run.Start:run.End]))
	}
	return passages
}

func (p *post) passageAt(pos int, text string) Passage {
	line := p.report.lineOf(pos)
	return Passage{Line: line, Column: pos - p.report.startOf(line), Text: text}
}
