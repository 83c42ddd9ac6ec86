package markdown

import (
	"strings"

	"github.com/yuin/goldmark/ast"
)

var alertTitles = map[string]string{"note": "참고", "tip": "팁", "important": "중요", "warning": "주의", "caution": "경고"}

// An alertMarker is the "[!NOTE]" on the first line of a quote.
type alertMarker struct {
	block
	kind string
}

func cutAlertMarker(p *post, n *ast.Paragraph) {
	if n.Parent().Kind() != ast.KindBlockquote || n.PreviousSibling() != nil {
		return
	}
	line := n.Lines().At(0)
	kind, opened := strings.CutPrefix(strings.TrimSpace(p.slice(line)), "[!")
	kind, rest, closed := strings.Cut(kind, "]")
	if kind = strings.ToLower(kind); !opened || !closed || alertTitles[kind] == "" || rest != "" && rest[0] != ' ' {
		return
	}
	n.Parent().InsertBefore(n.Parent(), n, &alertMarker{kind: kind})
	if rest == "" {
		dropLines(n, 1)
	} else {
		line.Start += strings.IndexByte(p.slice(line), ']') + 2
		line.Padding = 0
		n.Lines().Set(0, line)
	}
}

func (r *renderer) quote(n *ast.Blockquote) {
	marker, ok := n.FirstChild().(*alertMarker)
	if !ok {
		r.element("blockquote", attributesOf(n), n)
		return
	}
	e := r.open("div", attributesOf(n).with("class", "alert "+marker.kind), n.Pos())
	r.markup(`<p class="alert-title">` + alertTitles[marker.kind] + "</p>\n")
	r.children(n)
	r.close(e)
}
