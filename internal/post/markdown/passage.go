package markdown

import (
	"github.com/yuin/goldmark/ast"
)

// passages returns the post's own words: no math, markup, address or stated output.
func (r *renderer) passages(root ast.Node) (passages []Passage) {
	p := r.post
	isInLabel := false
	plainEnd := -1 // the pos after the last passage, if that is plain; the parser may have cut it at an underscore
	addPlain := func(start, end int) {
		if start == plainEnd {
			start -= len(passages[len(passages)-1].Text)
			passages = passages[:len(passages)-1]
		}
		passage := p.passageAt(start, p.body.text[start:end])
		passage.IsLabel = isInLabel
		passages = append(passages, passage)
		plainEnd = end
	}
	_ = ast.Walk(root, func(n ast.Node, isEntering bool) (ast.WalkStatus, error) { // it returns no error
		if l, isLink := n.(*link); isLink {
			isInLabel = isEntering && l.isLabel
			if l.isAutolink || r.statesOutput(l) {
				return ast.WalkSkipChildren, nil
			}
		}
		if !isEntering {
			return ast.WalkContinue, nil
		}
		switch n := n.(type) {
		case *ast.Text:
			addPlain(n.Segment.Start, n.Segment.Stop)
		case *delimiter:
			addPlain(n.Pos(), n.Pos()+len(n.text))
		case *code:
			passage := p.passageAt(n.Pos(), p.body.text[n.Pos():n.end])
			passage.IsCode, passage.IsLabel = true, isInLabel
			passages = append(passages, passage)
			plainEnd = -1
		}
		return ast.WalkContinue, nil
	})
	return passages
}

func (p *post) passageAt(pos int, text string) Passage {
	line := p.report.lineOf(pos)
	return Passage{Line: line, Column: pos - p.report.startOf(line), Text: text}
}
