package markdown

import (
	"slices"
	"strings"

	"github.com/samber/lo"
	"github.com/yuin/goldmark/ast"
)

// embedLink returns the link into solutions/ that is all a paragraph shows, or nil.
func (r *renderer) embedLink(paragraph ast.Node) *link {
	p := r.post
	n, isLink := p.firstShown(paragraph.FirstChild()).(*link)
	if !isLink || !r.isEmbed(n) || r.statesOutput(n) {
		return nil
	}
	if p.firstShown(n.NextSibling()) != nil {
		return nil
	}
	return n
}

// firstShown returns the first that shows something of n and the siblings after it, or nil.
func (p *post) firstShown(n ast.Node) ast.Node {
	for n != nil && p.showsNothing(n) {
		n = n.NextSibling()
	}
	return n
}

func (p *post) showsNothing(n ast.Node) bool {
	switch n := n.(type) {
	case *ast.Text:
		return looksBlank(p.slice(n.Segment))
	case *inlineAttributes:
		return true
	case *inlineTag:
		return n.name == comment
	}
	return false
}

func (r *renderer) isEmbed(n *link) bool { return !n.isImage && r.embeds[expandTemplateTags(n.target)] }

func (r *renderer) statesOutput(n *link) bool {
	return slices.Contains(n.options(), "output") && r.isEmbed(n)
}

func (n *link) options() []string { return strings.Fields(strings.ReplaceAll(n.title, ",", " ")) }

func (r *renderer) embedOf(n *link) *Embed {
	return &Embed{
		Line:    r.post.report.lineOf(n.Pos()),
		Target:  expandTemplateTags(n.target),
		Caption: r.post.wordsIn(n),
		Options: n.options(),
		Section: r.section(),
	}
}

func (r *renderer) section() string { return lo.LastOrEmpty(r.outline.headings).ID }

func (r *renderer) output(n *link) {
	e := r.embedOf(n)
	e.Output = new(r.post.passageAt(n.Pos()+len("["), n.typedText))
	e.Output.IsLabel = n.isLabel
	r.out.inlinePart(e, e.Caption)
}

// warnOfMissedEmbed warns of a link into solutions/ that has a line to itself, but not a paragraph.
func (r *renderer) warnOfMissedEmbed(n *link) {
	parent := n.Parent().Kind()
	inParagraph := parent == ast.KindParagraph || parent == ast.KindTextBlock
	if inParagraph && r.post.isAloneOnLine(n) && r.isEmbed(n) {
		r.post.report.warn(codeEmbedNotAlone, n.Pos(),
			"this link shares its paragraph with other lines, so it stays a link; "+
				"to embed `%s`, put a blank line above and below it", n.target)
	}
}

func (p *post) isAloneOnLine(n ast.Node) bool {
	before := n.PreviousSibling()
	if before != nil && !endsLine(before) {
		return false
	}
	after := n.NextSibling()
	if after == nil {
		return true
	}
	return endsLine(after) && p.showsNothing(after)
}
