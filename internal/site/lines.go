package site

import (
	"html/template"
	"slices"
	"strconv"
	"strings"

	"example.com/pulgo.git/internal/excerpt"
	"example.com/pulgo.git/internal/lang"
	"example.com/pulgo.git/internal/site/diff"
	"example.com/pulgo.git/internal/site/highlight"
	"example.com/pulgo.git/internal/wording"
)

// The lines of code are written here, and not in a template: run for each line, a
// template would take longer than all the rest of a build.

// A codeLine is a line of an excerpt, or one that a diff shows as removed from it.
type codeLine struct {
	html   string
	number int // in its own file
	change diff.Kind
	marked bool
	count  *lang.LineCount // nil unless it is counted, and a statement starts on it
}

// linesOf returns the lines that show some code.
func linesOf(shown excerpt.Code, budget *highlight.Budget) []codeLine {
	var counts map[int]lang.LineCount
	if shown.CountedOn != nil {
		counts = shown.Counts().Lines(shown.File.Path)
	}
	lines := plainLines(shown.Excerpt, budget)
	for i := range lines {
		lines[i].marked = slices.Contains(shown.Marked, lines[i].number)
		if count, isCounted := counts[lines[i].number]; isCounted {
			lines[i].count = new(count)
		}
	}
	if shown.Earlier == nil {
		return lines
	}
	earlier := plainLines(shown.Earlier.Excerpt, budget)
	var both []codeLine
	for _, change := range diff.Lines(shown.Earlier.Lines, shown.Lines) {
		version := lines
		if change.Kind == diff.Removed {
			version = earlier
		}
		both = append(both, version[change.Index].changed(change))
	}
	return both
}

func plainLines(e excerpt.Excerpt, budget *highlight.Budget) []codeLine {
	lines := make([]codeLine, len(e.Lines))
	for i, html := range colour(e, budget) {
		lines[i] = codeLine{html: html, number: e.Numbers[i]}
	}
	return lines
}

// colour returns an excerpt's lines as HTML.
func colour(e excerpt.Excerpt, budget *highlight.Budget) []string {
	if len(e.Lines) == 0 {
		return nil
	}
	extension := e.File.Name[strings.LastIndex(e.File.Name, ".")+1:]
	return highlight.Lines(extension, strings.Join(e.Lines, "\n")+"\n", budget)
}

func (l codeLine) changed(change diff.Line) codeLine {
	l.change = change.Kind
	l.html = highlight.Mark(l.html, func(offset int) bool {
		return slices.ContainsFunc(change.Changed, func(r diff.Range) bool { return r.From <= offset && offset < r.To })
	})
	return l
}

// A listing writes the lines of one block of code.
type listing struct {
	strings.Builder
	idPrefix  string
	isDiff    bool
	hottest   int64 // the most steps of any line of the program
	runsWidth int   // in characters; 0 without counts
}

// numbered renders code's lines. The style sheet draws the numbers and a diff's signs, and
// all else that is not the code is marked data-aside, so that it can be left out of a copy.
func (b *body) numbered(shown excerpt.Code, lines []codeLine, idPrefix string) template.HTML {
	out := &listing{idPrefix: idPrefix, isDiff: shown.Earlier != nil}
	out.Grow(200 * len(lines))
	if shown.CountedOn != nil {
		out.hottest = shown.Counts().Hottest()
		for _, line := range lines {
			out.runsWidth = max(out.runsWidth, len(line.runs()))
		}
	}
	for _, line := range lines {
		if slices.Contains(shown.AfterGaps, line.number) {
			out.WriteString(gapLine(b.target))
		}
		if b.target.Interactive {
			out.writeStyled(line)
		} else {
			out.writePlain(line)
		}
	}
	return template.HTML(out.String())
}

// gapLine returns the line that stands for those which a quotation skips.
func gapLine(target Target) string {
	if target.Interactive {
		return `<span class="line gap">` + "...\n</span>"
	}
	return "...\n"
}

func (out *listing) writeStyled(l codeLine) {
	element, number := l.element(), strconv.Itoa(l.number)
	out.WriteString("<" + element + ` class="line` + out.heatOf(l) + `"`)
	if out.runsWidth > 0 {
		out.WriteString(` style="--runs:` + strconv.Itoa(out.runsWidth+2) + `ch"`)
	}
	if l.change == diff.Removed {
		out.WriteString(` data-aside><a data-n="` + number + `" aria-hidden="true"></a>`)
	} else {
		id := out.idPrefix + "L" + number
		out.WriteString(` id="` + id + `"><a href="#` + id + `" data-n="` + number + `" tabindex="-1" aria-hidden="true"></a>`)
	}
	if l.count != nil {
		out.WriteString(`<span class="runs" data-aside>` + l.runs() + "</span>")
	}
	out.WriteString(l.markedHTML() + l.countNote() + "\n</" + element + ">")
}

// writePlain spells out what the style sheet would draw.
func (out *listing) writePlain(l codeLine) {
	if out.runsWidth > 0 {
		out.WriteString(strings.Repeat(" ", out.runsWidth-len(l.runs())) + l.runs() + " | ")
	}
	if out.isDiff {
		out.WriteString(map[diff.Kind]string{diff.Kept: "  ", diff.Removed: "- ", diff.Added: "+ "}[l.change])
	}
	out.WriteString(l.markedHTML() + l.countNote() + "\n")
}

func (l codeLine) element() string {
	switch l.change {
	case diff.Removed:
		return "del"
	case diff.Added:
		return "ins"
	}
	return "span"
}

func (l codeLine) markedHTML() string {
	if l.marked {
		return `<mark class="region">` + l.html + "</mark>"
	}
	return l.html
}

// runs returns the count beside a line. Of a loop it is the turns, since its statement runs only once for them all.
func (l codeLine) runs() string {
	switch {
	case l.count == nil:
		return ""
	case l.count.IsLoop:
		return wording.Grouped(l.count.Turns)
	}
	return wording.Grouped(l.count.Runs)
}

func (l codeLine) countNote() string {
	var notes []string
	if l.count != nil && l.count.IsLoop {
		notes = append(notes, "모두 "+l.runs()+"바퀴")
	}
	if l.count != nil && l.count.Library > 0 {
		notes = append(notes, "라이브러리에서 "+wording.Grouped(l.count.Library)+"단계")
	}
	if notes == nil {
		return ""
	}
	return `<small data-aside>  ← ` + strings.Join(notes, ", ") + "</small>"
}

// heatOf returns the class, after a space, of a line that has a large share of the hottest line's steps; or "".
func (out *listing) heatOf(l codeLine) string {
	if l.count == nil || l.count.Steps() <= 1 {
		return ""
	}
	steps := l.count.Steps()
	switch {
	case 2*steps >= out.hottest:
		return " hot"
	case 10*steps >= out.hottest:
		return " warm"
	}
	return ""
}
