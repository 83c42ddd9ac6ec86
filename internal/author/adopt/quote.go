package adopt

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/samber/lo"

	"example.com/pulgo.git/internal/author/scaffold"
	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/excerpt"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/lang"
	"example.com/pulgo.git/internal/post"
	"example.com/pulgo.git/internal/post/markdown"
)

// An original is a source that a post shows, and that its fences may repeat.
type original struct {
	*files.Content
	language lang.Language
	line     int // in the post
}

func (p *codeBlock) asOriginal() original {
	return original{files.Unsaved(p.path, p.Code), p.language, p.Line}
}

// embeddedIn returns the sources that a post embeds already.
func (a *adoption) embeddedIn(p *post.Post) (all []original) {
	for _, e := range excerpt.Resolve(a.solutions, p).All {
		switch {
		case e.InSentence():
		case e.Kind == excerpt.OfSource:
			all = append(all, original{e.Code.File.Content, e.Language, e.At.Line})
		case e.ShowsFolder():
			for _, s := range e.Solutions {
				for _, f := range s.Files {
					all = append(all, original{f.Content, s.Language, e.At.Line})
				}
			}
		}
	}
	return all
}

// repeatedBy returns the original that a fence repeats: the nearest above it, or else the first below.
func repeatedBy(fence *markdown.Fence, originals []original) (_ original, isFound bool) {
	repeated := files.Filter(originals, func(o original) bool {
		q := excerpt.ReadQuotation(fence.Code, o.Content, o.language)
		place := q.In(excerpt.LinesOf(o.Content, o.language))
		return place != nil && meansTheSame(slices.Concat(q...), slices.Concat(place...))
	})
	slices.SortStableFunc(repeated, func(a, b original) int { return a.line - b.line })
	if above := files.Filter(repeated, func(o original) bool { return o.line < fence.Line }); above != nil {
		return lo.Last(above)
	}
	return lo.First(repeated)
}

// meansTheSame is stricter than a quotation is: a wrong attempt may differ from the program only by a space in a string,
// or, where no braces tell, in how a line nests. But copying often leaves the first line without its indentation.
func meansTheSame(pasted, lines []excerpt.Line) bool {
	hasBraces := slices.ContainsFunc(lines, func(l excerpt.Line) bool { return l.Ink == "}" || strings.HasSuffix(l.Ink, "{") })
	for i := range pasted {
		above := max(0, i-1)
		hasLostIndentation := i == 1 && pasted[0].Depth() == 0 && pasted[1].Depth() > 0
		nestsAlike := hasBraces || hasLostIndentation || excerpt.NestAlike(pasted[above], pasted[i], lines[above], lines[i])
		hasSameStrings := slices.Equal(quoted.FindAllString(pasted[i].Text, -1), quoted.FindAllString(lines[i].Text, -1))
		if !nestsAlike || !hasSameStrings {
			return false
		}
	}
	return true
}

var quoted = regexp.MustCompile(`"[^"]*"|'[^']*'`)

// optionBreakers are the characters that a link may have, and a fence's option may not.
var optionBreakers = strings.NewReplacer(",", "%2C", "}", "%7D", "`", "%60")

// quotationsIn returns the edits that add from= to each of a post's fences that repeats what it embeds, or is about to.
func (a *adoption) quotationsIn(p *post.Post, moved []*codeBlock) (quotes []Quote, edits []diag.Edit) {
	originals := slices.Clone(a.embedded[p])
	for _, program := range moved {
		originals = append(originals, program.asOriginal())
	}
	lines := files.LinesToEdit(p.File.Content)
	for _, part := range p.Body.Parts {
		fence, isFence := part.(*markdown.Fence)
		isMoved := slices.ContainsFunc(moved, func(program *codeBlock) bool { return program.Fence == fence })
		if !isFence || isMoved || !strings.ContainsFunc(fence.Code, unicode.IsLetter) {
			continue
		}
		opening := strings.TrimRight(lines[fence.Line-1], " \t\n")
		marks := strings.TrimPrefix(opening, fence.Margin)
		takesOptions := fence.End > 0 && (strings.HasPrefix(marks, "```") || strings.HasPrefix(marks, "~~~"))
		o, isRepeated := repeatedBy(fence, originals)
		if !takesOptions || !isRepeated {
			continue
		}
		added := " from=" + optionBreakers.Replace(scaffold.LinkTo(o.Path))
		if strings.Trim(marks, "`~") == "" {
			added = o.language.Entry().Key + added
		}
		quotes = append(quotes, Quote{p.File.At(fence.Line), o.Path})
		edits = append(edits, diag.Edit{Line: fence.Line, Column: len(opening), New: added})
	}
	return quotes, edits
}
