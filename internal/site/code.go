package site

import (
	"html/template"
	"slices"
	"strconv"
	"strings"

	"example.com/pulgo.git/internal/embed"
	"example.com/pulgo.git/internal/highlight"
	"example.com/pulgo.git/internal/markdown"
	"example.com/pulgo.git/internal/problem"
)

// The lines of code are the one piece of markup that is not in a template: run
// for each line, a template would take longer than all the rest of a build.

func (b *body) fence(f *markdown.Fence) *Fence {
	var out strings.Builder
	out.Grow(3 * len(f.Code))
	for i, line := range highlight.Lines(f.Language, f.Code) {
		if _, isMarked := slices.BinarySearch(f.Marked, i+1); isMarked {
			out.WriteString("<mark>" + line + "\n</mark>")
		} else {
			out.WriteString(line + "\n")
		}
	}
	return &Fence{Language: highlight.Name(f.Language), Title: f.Title, HTML: template.HTML(out.String()), Target: b.target}
}

// code returns an excerpt as code.html gets it. The ids of its lines are idPrefix and "L12".
func (b *body) code(shown embed.Code, idPrefix string) *Code {
	f := shown.File
	code := &Code{
		Path:     string(f.Path),
		File:     f.Name,
		Label:    f.Name,
		Name:     shown.Name,
		HTML:     b.numbered(shown.Excerpt, idPrefix),
		Lines:    len(shown.Lines),
		URL:      b.address(sourceAddress(b.addresses, f, &shown.Excerpt)),
		Download: b.address(b.addresses.ofFile(downloadOf(f))),
		Target:   b.target,
	}
	if r := shown.Result; r != nil {
		code.Verdict = r.Verdict
		code.OnPurpose = r.FailsOnPurpose()
		code.InUnitTest = r.Verdict == problem.WA && r.FirstFailure() == nil
		code.Toolchain = r.Toolchain
		if f != r.Solution.Main {
			code.PartOf = r.Solution.Name()
		}
	}
	if s := shown.Owner; s != nil && s.NeedsName() {
		code.Label = s.NameOf(f)
	}
	return code
}

// numbered renders an excerpt's lines. The style sheet draws the numbers, so the text of the markup is exactly the code.
func (b *body) numbered(e embed.Excerpt, idPrefix string) template.HTML {
	var out strings.Builder
	out.Grow(200 * len(e.Lines))
	for i, line := range colour(e) {
		if !b.target.Interactive {
			out.WriteString(line + "\n")
			continue
		}
		number := strconv.Itoa(e.Numbers[i])
		id := idPrefix + "L" + number
		out.WriteString(`<span class="line" id="` + id + `">`)
		out.WriteString(`<a href="#` + id + `" data-n="` + number + `" tabindex="-1" aria-hidden="true"></a>`)
		out.WriteString(line + "\n</span>")
	}
	return template.HTML(out.String())
}

// colour returns an excerpt's lines as HTML.
func colour(e embed.Excerpt) []string {
	if len(e.Lines) == 0 {
		return nil
	}
	extension := e.File.Name[strings.LastIndex(e.File.Name, ".")+1:]
	return highlight.Lines(extension, strings.Join(e.Lines, "\n")+"\n")
}
