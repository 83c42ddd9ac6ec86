package markdown

import (
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/text"
)

// goldmark's table extension is not used, since its time is quadratic: 200 kB of rows
// with `\|` take it 6.6 s, and this file 0.2 s (BenchmarkGoldmarkExtensions). It also
// can't keep `a|b` in one cell, warn of extra cells, or stop filling in missing ones.

// A table's children are its rows, the header first. Each row has a cell for every column.
type table struct {
	block
	alignments []string // for each column "left", "center", "right" or ""
}

type tableRow struct{ block }

type tableCell struct{ block }

// cutTable makes a table of the end of a paragraph: a header, a divider such as
// "|:--|--:|" with as many cells, and all the lines below.
func cutTable(p *post, n *ast.Paragraph) {
	lines := n.Lines().Sliced(0, n.Lines().Len())
	for header := 0; header+1 < len(lines); header++ {
		alignments := p.readDivider(lines[header+1])
		if alignments == nil {
			continue
		}
		if len(p.splitRow(lines[header], len(alignments))) != len(alignments) {
			continue
		}
		t := &table{alignments: alignments}
		t.SetPos(lines[header].Start)
		t.SetBlankPreviousLines(header == 0 && n.HasBlankPreviousLines())
		p.addRow(t, lines[header])
		for _, line := range lines[header+2:] {
			p.addRow(t, line)
		}
		n.Parent().InsertAfter(n.Parent(), n, t)
		keepLines(n, 0, header)
		return
	}
}

// readDivider returns the alignment of each column, or nil if the line is no divider.
func (p *post) readDivider(line text.Segment) []string {
	s := p.slice(line)
	hasOtherText := strings.Trim(s, "|:- \t\n") != ""
	if hasOtherText || !strings.ContainsAny(s, "|:") { // dashes alone underline a heading
		return nil
	}
	var alignments []string
	for _, cell := range p.splitCells(line, "") {
		alignment, ok := readAlignment(p.slice(cell))
		if !ok {
			return nil
		}
		alignments = append(alignments, alignment)
	}
	return alignments
}

// readAlignment reads a cell of a divider: dashes, with a colon on the side that the text keeps to.
func readAlignment(cell string) (alignment string, ok bool) {
	dashes, left := strings.CutPrefix(cell, ":")
	dashes, right := strings.CutSuffix(dashes, ":")
	switch {
	case dashes == "", strings.Trim(dashes, "-") != "":
		return "", false
	case left && right:
		return "center", true
	case left:
		return "left", true
	case right:
		return "right", true
	}
	return "", true
}

func (p *post) addRow(t *table, line text.Segment) {
	width := len(t.alignments)
	cells := p.splitRow(line, width)
	if len(cells) > width {
		p.report.warn(codeExtraCells, line.Start,
			"this row has %d cells and its table %d, so the rest is left out; write `\\|` for a `|` inside a cell",
			len(cells), width)
	}
	missing := max(0, width-len(cells))
	p.grow(line.Start, missing*len("<td></td>"))
	if p.report.refused() {
		return
	}
	row := &tableRow{}
	for column := range width {
		cell := &tableCell{}
		cell.SetPos(line.Start)
		if column < len(cells) && !cells[column].IsEmpty() {
			cell.Lines().Append(cells[column])
		}
		row.AppendChild(row, cell)
	}
	t.AppendChild(t, row)
}

// splitRow splits at every "|", as GitHub does, unless that gives too many
// cells: then the ones in `a|b` and $|x|$ are taken to be meant as text.
func (p *post) splitRow(line text.Segment, width int) []text.Segment {
	cells := p.splitCells(line, "")
	if len(cells) > width {
		return p.splitCells(line, "`$")
	}
	return cells
}

// splitCells returns the cells of a line, without the spaces around them.
func (p *post) splitCells(line text.Segment, quotes string) []text.Segment {
	s := strings.TrimRight(p.slice(line), " \t\n")
	start := skip(s, 0, isSpace)
	if strings.HasPrefix(s[start:], "|") {
		start++
	}
	var cells []text.Segment
	for start < len(s) {
		end := cellEnd(s, start, quotes)
		content := strings.TrimRight(s[start:end], " \t")
		indentation := skip(content, 0, isSpace)
		pos := line.Start + start
		cells = append(cells, text.NewSegment(pos+indentation, pos+len(content)))
		start = end + len("|")
	}
	return cells
}

// cellEnd returns the offset of the next "|" that is neither escaped nor between
// two of the same quote, or else the end of s.
func cellEnd(s string, start int, quotes string) int {
	for at := start; at < len(s); at++ {
		switch {
		case s[at] == '|':
			return at
		case isEscape(s, at):
			at++
		case quotes != "" && hasByteAt(s, at, quotes):
			if quoted := strings.IndexByte(s[at+1:], s[at]); quoted >= 0 {
				at += quoted + 1
			}
		}
	}
	return len(s)
}

func (r *renderer) table(n *table) {
	// The frame scrolls on a narrow screen, so the keyboard must be able to reach it.
	frame := r.out.open("div", attributes{{"class", "table"}, {"tabindex", "0"}}, n.Pos())
	r.out.open("table", attributesOf(n), n.Pos())
	header := n.FirstChild()
	head := r.out.open("thead", nil, n.Pos())
	r.tableRow(n, header)
	r.out.close(head)
	for row := header.NextSibling(); row != nil; row = row.NextSibling() {
		r.tableRow(n, row) // the balancer adds the tbody
	}
	r.out.close(frame)
}

func (r *renderer) tableRow(t *table, row ast.Node) {
	isHeader := row == t.FirstChild()
	tr := r.out.open("tr", nil, t.Pos())
	cell := row.FirstChild()
	for _, alignment := range t.alignments {
		name := "td"
		if isHeader && cell.HasChildren() { // an empty th would name its column nothing
			name = "th"
		}
		var attrs attributes
		if alignment != "" {
			attrs = attrs.with("style", "text-align:"+alignment)
		}
		r.element(name, attrs, cell)
		cell = cell.NextSibling()
	}
	r.out.close(tr)
}
