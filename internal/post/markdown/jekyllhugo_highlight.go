package markdown

import (
	"regexp"
	"strings"
)

// A highlight is code between "{% highlight go %}" and "{% endhighlight %}", or
// between "{{< highlight go >}}" and "{{< /highlight >}}". Its lines include both tags.
type highlight struct {
	leaf
	arguments string // of the opening tag
}

var highlightEnd = regexp.MustCompile(`[ \t]*(?:\{%-?\s*endhighlight\s*-?%\}|\{\{[<%]\s*/\s*highlight\s*[>%]\}\})`)

// openHighlight opens the highlight whose opening tag is at pos, unless that is
// never closed, or another one opens first.
func openHighlight(p *post, opening templateTag, pos int) leafNode {
	codeStart := pos + len(opening.text)
	for at := p.body.next("{", codeStart); at >= 0; at = p.body.next("{", at+1) {
		t := readBraces(&p.body, at)
		if t.name == "highlight" {
			break
		}
		if highlightEnd.MatchString(t.text) {
			return &highlight{leaf: leaf{end: at + len(t.text)}, arguments: opening.arguments}
		}
	}
	return nil
}

func (r *renderer) highlight(n *highlight) {
	code, rest := splitHighlight(r.post.join(n.Lines()))
	closing := n.end - 1
	if rest != "" {
		closing = 0
	}
	r.fence(n, highlightInfo(n.arguments), code, closing)
	r.out.text(rest)
}

// splitHighlight returns the code between a highlight's tags, and the text after the closing one.
func splitHighlight(lines string) (code, rest string) {
	_, code, _ = strings.Cut(lines, "\n")
	if closingTag := highlightEnd.FindStringIndex(code); closingTag != nil {
		start, end := closingTag[0], closingTag[1]
		rest = strings.TrimSpace(code[end:])
		code = code[:start]
	}
	code = strings.Trim(code, "\n")
	if code != "" {
		code += "\n"
	}
	return code, rest
}

// highlightInfo turns the arguments of a highlight into the info of a fence.
// Hugo quotes its options as one, so `go "linenos=table,hl_lines=2 4-5"` becomes `go {2 4-5}`.
func highlightInfo(arguments string) string {
	language, options, _ := strings.Cut(arguments, " ")
	_, marked, hasMarked := strings.Cut(options, "hl_lines=")
	if hasMarked && strings.HasPrefix(options, `"`) {
		marked, _, _ = strings.Cut(marked, ",")
		options = "{" + strings.Trim(marked, `"[]`) + "}"
	}
	return strings.Trim(language, `"`) + " " + options
}
