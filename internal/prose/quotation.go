package prose

import (
	"regexp"
	"slices"
	"strings"

	"github.com/aymanbagabas/go-udiff/lcs"
	"github.com/samber/lo"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/excerpt"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/lang"
	"example.com/pulgo.git/internal/post/markdown"
)

// staleQuotation reports a fence whose lines are gone. It returns what the fence will show once it is mended, if that is certain.
func (c *checker) staleQuotation(e *excerpt.Embed) excerpt.Excerpt {
	const mostLines = 40
	s := c.sourceOf(e.Code.File)
	q := excerpt.ReadQuotation(e.Typed.Quotation.Code, s.Content, e.Language)
	renamed := excerpt.ReadQuotation(s.withRenames(e.Typed.Quotation.Code), s.Content, e.Language)
	place, standsOut := nearest(renamed, excerpt.LinesOf(s.Content, e.Language))
	fault := diag.Errorf(codeStaleQuotation, e.At, "these lines are not in %s", s.Path)
	if found := slices.Concat(place...); len(found) > 0 {
		title := diag.Msgf("the nearest lines, at %s", s.At(found[0].Number))
		fault = fault.WithDetail(diag.Block(title, diffOf(q, place), mostLines))
	}
	if standsOut && s.hasTurnedInto(q, place, e.Language) && s.canQuote(place, e.Language) {
		fault.Edits = c.quotationEdits(e.Typed.Quotation, q, place)
	}
	if fault.Edits == nil {
		c.faults.Add(fault.WithHint(diag.Msgf("paste them again, or remove `from=` to keep them as they are")))
		return e.Code
	}
	c.faults.Add(fault.WithHint(diag.Msgf("`pulgo sync` puts in the nearest")))
	return e.ExcerptOf(place)
}

// hasTurnedInto looks for evidence that a place is the quoted code, changed, and not other code that is like it.
// Each run that differs must be new since the quotation last held or, with no history of that, keep one of its lines.
func (s *source) hasTurnedInto(q, place excerpt.Quotation, language lang.Language) bool {
	held, hasHeld := lo.Find(s.versions, func(v *files.Content) bool { return q.In(excerpt.LinesOf(v, language)) != nil })
	hasWord := func(ink string) bool { return strings.ContainsFunc(ink, isInWord) }
	for i, run := range q {
		was, is := inkOf(run), inkOf(place[i])
		switch {
		case slices.Equal(was, is):
		case hasHeld && place[i:i+1].In(excerpt.LinesOf(held, language)) != nil:
			return false
		case !hasHeld && !slices.ContainsFunc(lo.Intersect(was, is), hasWord):
			return false
		}
	}
	return true
}

// canQuote reports whether a place reads the same in a fence. A line of a string may not, if it looks like a marker.
func (s *source) canQuote(place excerpt.Quotation, language lang.Language) bool {
	lines := slices.Concat(place...)
	code := strings.Join(lo.Map(lines, func(line excerpt.Line, _ int) string { return line.Text }), "\n")
	return excerpt.ReadQuotation(code, s.Content, language).In(lines) != nil
}

func inkOf(lines []excerpt.Line) []string {
	return lo.Map(lines, func(line excerpt.Line, _ int) string { return line.Ink })
}

// diffOf shows how a place differs from a quotation, in the quotation's indentation.
func diffOf(q, place excerpt.Quotation) string {
	var runs []string
	for i, run := range q {
		var out strings.Builder
		write := func(sign string, texts []string) {
			for _, text := range texts {
				out.WriteString(sign + " " + text + "\n")
			}
		}
		was := lo.Map(run, func(line excerpt.Line, _ int) string { return line.Text })
		is := indentedLike(run, place[i])
		done := 0
		for _, change := range lcs.DiffLines(inkOf(run), inkOf(place[i])) {
			write(" ", was[done:change.Start])
			write("-", was[change.Start:change.End])
			write("+", is[change.ReplStart:change.ReplEnd])
			done = change.End
		}
		write(" ", was[done:])
		runs = append(runs, out.String())
	}
	return strings.Join(runs, "  ...\n")
}

// indentedLike moves lines of code to where a run of a quotation stands, with tabs or spaces as that has them.
func indentedLike(run, lines []excerpt.Line) []string {
	isIndented := func(line excerpt.Line) bool { return line.Depth() > 0 }
	model, _ := lo.Find(slices.Concat(run, lines), isIndented)
	return lo.Map(lines, func(line excerpt.Line, _ int) string {
		indent := strings.Repeat(" ", max(0, run[0].Depth()+line.Depth()-lines[0].Depth()))
		if strings.HasPrefix(model.Text, "\t") {
			indent = strings.ReplaceAll(indent, strings.Repeat(" ", excerpt.TabWidth), "\t")
		}
		return indent + strings.TrimLeft(line.Text, " \t")
	})
}

var (
	bullet    = regexp.MustCompile(`[^\s>]`)
	fenceMark = regexp.MustCompile("^(```|~~~)")
)

// quotationEdits returns the edits that turn a quotation into a place, and touch only the lines that differ.
// It is nil if there are none that are safe.
func (c *checker) quotationEdits(fence *markdown.Fence, q, place excerpt.Quotation) (edits []diag.Edit) {
	hasLinesAsTyped := fence.End-fence.Line-1 == strings.Count(fence.Code, "\n")
	if !hasLinesAsTyped || slices.ContainsFunc(inkOf(slices.Concat(place...)), fenceMark.MatchString) {
		return nil
	}
	margin := bullet.ReplaceAllString(fence.Margin, " ")
	for i, run := range q {
		texts := indentedLike(run, place[i])
		for _, change := range lcs.DiffLines(inkOf(run), inkOf(place[i])) {
			for _, line := range run[change.Start:change.End] {
				number := fence.Line + line.Number
				edits = append(edits, diag.Edit{Line: number, Old: c.lines()[number-1]})
			}
			added := diag.Edit{Line: fence.Line + lineAfter(run[:change.End], run[0])}
			for _, text := range texts[change.ReplStart:change.ReplEnd] {
				added.New += margin + text + "\n"
			}
			edits = append(edits, added)
		}
	}
	return edits
}

// lineAfter returns the number of the line below the last of some; with none, that of a run's first.
func lineAfter(lines []excerpt.Line, first excerpt.Line) int {
	if len(lines) == 0 {
		return first.Number
	}
	return lines[len(lines)-1].Number + 1
}
