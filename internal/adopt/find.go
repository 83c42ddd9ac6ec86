package adopt

import (
	"regexp"
	"slices"
	"strings"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/highlight"
	"example.com/pulgo.git/internal/lang"
	"example.com/pulgo.git/internal/markdown"
	"example.com/pulgo.git/internal/post"
	"example.com/pulgo.git/internal/problem"
	"example.com/pulgo.git/internal/samples"
	"example.com/pulgo.git/internal/scaffold"
)

// A pasted is code in a post.
type pasted struct {
	*markdown.Fence
	post     *post.Post
	language lang.Language
	solves   post.Solved
	dir      files.Path // its problem's folder; "" if that is not clear
	samples  samples.Set

	// What is found out later.
	fileName string
	path     files.Path
	verdict  problem.Verdict
}

func (p *pasted) at() diag.Pos { return p.post.File.At(p.Line) }

// fencesIn returns a post's fences that are in a language which pulgo runs.
func (a *adoption) fencesIn(p *post.Post) (found []*pasted) {
	text, _ := p.File.Text() // one that can't be read has no fences
	o := outlineOf(strings.SplitAfter(text, "\n"), p.Body)
	for _, part := range p.Body.Parts {
		fence, isFence := part.(*markdown.Fence)
		if !isFence {
			continue
		}
		each := &pasted{Fence: fence, post: p, language: a.languageOf(fence)}
		if each.language == nil {
			continue
		}
		solves, about := a.problemAt(p, o, fence.Line)
		if solves.Website != nil {
			if dir, err := scaffold.FolderOf(solves.Website, solves.Number); err == nil {
				each.solves = solves
				each.dir = dir
				each.samples = samples.InPost(about)
			}
		}
		found = append(found, each)
	}
	return found
}

// languageOf returns the first language that a fence names or has the signs of: C++ is often labelled as C, or not at all.
func (a *adoption) languageOf(fence *markdown.Fence) lang.Language {
	label := highlight.Name(fence.Language)
	guess := a.Config.GuessLanguage(fence.Code)
	isNamed := func(l lang.Language) bool { return l.Entry().GoesBy(label) || l.Entry().GoesBy(fence.Language) }
	named := slices.IndexFunc(a.Config.Languages, isNamed)
	switch {
	case named < 0 && label != "": // another language, such as Kotlin
		return nil
	case named < 0 || slices.Contains(a.Config.Languages[:named], guess):
		return guess
	}
	return a.Config.Languages[named]
}

// An outline is a post's lines, and the levels of those that are headings.
type outline struct {
	lines  []string
	levels []int
}

var headingMark = regexp.MustCompile(`^ {0,3}(#{1,6})\s`)

func outlineOf(lines []string, body *markdown.Document) outline {
	o := outline{lines, make([]int, len(lines))}
	for i, line := range lines {
		if match := headingMark.FindStringSubmatch(line); match != nil {
			o.levels[i] = len(match[1])
		}
	}
	for _, part := range body.Parts {
		if fence, ok := part.(*markdown.Fence); ok { // a comment in Python looks like a heading
			clear(o.levels[fence.Line-1 : min(len(lines), fence.Line+strings.Count(fence.Code, "\n"))])
		}
	}
	return o
}

// sectionsAround returns the sections that a line is in, the innermost first, each with its heading.
func (o outline) sectionsAround(line int) (sections []string) {
	const belowAll = 7
	level := belowAll
	for start := line - 1; start >= 0; start-- {
		if o.levels[start] == 0 || o.levels[start] >= level {
			continue
		}
		level = o.levels[start]
		end := line
		for end < len(o.lines) && (o.levels[end] == 0 || o.levels[end] > level) {
			end++
		}
		sections = append(sections, strings.Join(o.lines[start:end], ""))
	}
	return sections
}

var webAddress = regexp.MustCompile(`https?://[!#-&*-;=?-Z_a-z~]+`)

// problemAt returns the problem that the code at a line solves, and the text about it. In a post about several
// problems, that is the one which the nearest heading names, or else the only one that its section links.
func (a *adoption) problemAt(p *post.Post, o outline, line int) (post.Solved, string) {
	known := p.Solves.Problems
	switch {
	case p.Solves.IsNone():
		return post.Solved{}, ""
	case len(known) == 1:
		return known[0], strings.Join(o.lines, "")
	}
	for _, section := range o.sectionsAround(line) {
		heading, _, _ := strings.Cut(section, "\n")
		found := post.SolvedIn(strings.TrimLeft(heading, "# "), webAddress.FindAllString(section, -1), known, a.Config)
		if len(found) == 1 {
			return found[0], section
		}
		if len(found) > 1 {
			break
		}
	}
	return post.Solved{}, ""
}
