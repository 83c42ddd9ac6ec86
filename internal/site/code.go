package site

import (
	"html/template"
	"slices"
	"strings"

	"example.com/pulgo.git/internal/excerpt"
	"example.com/pulgo.git/internal/post/markdown"
	"example.com/pulgo.git/internal/problem"
	"example.com/pulgo.git/internal/site/diff"
	"example.com/pulgo.git/internal/site/highlight"
)

func (b *body) fence(f *markdown.Fence) *Fence {
	var out strings.Builder
	out.Grow(3 * len(f.Code))
	for i, line := range highlight.Lines(f.Language, f.Code, &b.colouring) {
		if _, isMarked := slices.BinarySearch(f.Marked, i+1); isMarked {
			out.WriteString("<mark>" + line + "\n</mark>")
		} else {
			out.WriteString(line + "\n")
		}
	}
	return &Fence{
		Language: highlight.Name(f.Language), Title: f.Title, Label: f.Language,
		HTML: template.HTML(out.String()), Target: b.target,
	}
}

// code returns an excerpt as code.html gets it. The ids of its lines are idPrefix and "L12".
func (b *body) code(shown excerpt.Code, idPrefix string) *Code {
	f := shown.File
	lines := linesOf(shown, &b.colouring)
	code := &Code{
		Path:     string(f.Path),
		File:     f.Name,
		Label:    f.Name,
		Name:     shown.Name,
		IsPart:   shown.IsPart,
		HTML:     b.numbered(shown, lines, idPrefix),
		Lines:    len(shown.Lines),
		URL:      b.address(sourceAddress(b.addresses, f, shown.Excerpt)),
		Download: b.address(b.addresses.ofFile(downloadOf(b.prefixOf(f)))),
		Target:   b.target,
	}
	if shown.Language != nil {
		code.Syntax = shown.Language.Entry().Key
	}
	if r := shown.Result; r != nil {
		code.Verdict = r.Verdict
		code.OnPurpose = r.FailsOnPurpose()
		code.Submitted = r.Solution.Submitted
		code.InUnitTest = r.Verdict == problem.WA && r.FirstFailure() == nil
		code.Toolchain = r.Toolchain
		code.Complexity = complexityOf(r)
		if r.ClaimHolds {
			code.SizeLabel = r.Solution.Problem.SizeLabel
		}
		if f != r.Solution.Main {
			code.PartOf = r.Solution.Name()
		}
	}
	if shown.IsShared() {
		b.describeShared(code, shown)
	}
	code.Bundle = b.bundleOf(shown)
	if s := shown.Owner; s != nil && s.NeedsName() {
		code.Label = s.NameOf(f)
	}
	if shown.CountedOn != nil {
		code.Counts = &Counts{Case: caseName(shown.CountedOn), Steps: Number(shown.Counts().Steps)}
	}
	if shown.Earlier != nil {
		code.Diff = b.diffOf(shown.Earlier, lines)
	}
	return code
}

func (b *body) diffOf(earlier *excerpt.Earlier, lines []codeLine) *Diff {
	d := &Diff{From: earlier.Solution.NameOf(earlier.File)}
	if r := b.report.Results[earlier.Solution]; r.Has(earlier.File) {
		d.Verdict = r.Verdict
		d.Submitted = refusalOf(r.Solution)
	}
	for _, line := range lines {
		switch line.change {
		case diff.Removed:
			d.Removed++
		case diff.Added:
			d.Added++
		}
	}
	return d
}
