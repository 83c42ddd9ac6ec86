package markdown

import (
	"strings"

	"github.com/yuin/goldmark/ast"
)

var alertTitles = map[string]string{"note": "참고", "tip": "팁", "important": "중요", "warning": "주의", "caution": "경고"}

// An alertMarker is the "[!NOTE]" on the first line of a quote.
type alertMarker struct {
	block
	name string // a key of alertTitles
}

func cutAlertMarker(p *post, n *ast.Paragraph) {
	startsQuote := n.Parent().Kind() == ast.KindBlockquote && n.PreviousSibling() == nil
	if !startsQuote {
		return
	}
	line := n.Lines().At(0)
	name, rest, ok := readAlertMarker(p.slice(line))
	if !ok {
		return
	}
	n.Parent().InsertBefore(n.Parent(), n, &alertMarker{name: name})
	if rest == "" {
		keepLines(n, 1, n.Lines().Len())
		return
	}
	line.Start += strings.IndexByte(p.slice(line), ']') + len("] ")
	line.Padding = 0
	n.Lines().Set(0, line)
}

// readAlertMarker reads the marker that starts a line, and returns its name and the rest of the line.
func readAlertMarker(line string) (name, rest string, ok bool) {
	line, opened := strings.CutPrefix(strings.TrimSpace(line), "[!")
	if !opened {
		return "", "", false
	}
	name, rest, closed := strings.Cut(line, "]")
	name = strings.ToLower(name)
	if !closed || alertTitles[name] == "" {
		return "", "", false
	}
	standsApart := rest == "" || rest[0] == ' '
	return name, rest, standsApart
}

// quote renders a quote, or an alert if it starts with a marker.
func (r *renderer) quote(n *ast.Blockquote) {
	marker, isAlert := n.FirstChild().(*alertMarker)
	if !isAlert {
		r.element("blockquote", attributesOf(n), n)
		return
	}
	alert := r.out.open("div", attributesOf(n).with("class", "alert "+marker.name), n.Pos())
	r.out.markup(`<p class="alert-title">` + alertTitles[marker.name] + "</p>\n")
	r.children(n)
	r.out.close(alert)
}
