package adopt

import (
	"regexp"
	"slices"
	"strings"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/lang"
	"example.com/pulgo.git/internal/post"
	"example.com/pulgo.git/internal/post/markdown"
	"example.com/pulgo.git/internal/problem"
	"example.com/pulgo.git/internal/site/highlight"
)

// A codeBlock is code that is pasted into a post.
type codeBlock struct {
	*markdown.Fence
	post     *post.Post
	language lang.Language
	topic

	// What is found out later.
	fileName string
	path     files.Path
	verdict  problem.Verdict
}

func (p *codeBlock) isPrivate() bool { return p.post.Draft || p.post.Unlisted }

func (p *codeBlock) at() diag.Pos { return p.post.File.At(p.Line) }

// fencesIn returns a post's fences that are in a language which pulgo runs.
func (a *adoption) fencesIn(p *post.Post) (found []*codeBlock) {
	text, _ := p.File.Text() // one that can't be read has no fences
	o := outlineOf(strings.SplitAfter(markdown.WithoutComments(text), "\n"), p.Body)
	topics := topicsOf(p, o, a.Config.Websites)
	for _, part := range p.Body.Parts {
		fence, isFence := part.(*markdown.Fence)
		if !isFence {
			continue
		}
		each := &codeBlock{Fence: fence, post: p, language: a.languageOf(fence)}
		if each.language == nil {
			continue
		}
		each.topic = *topics[fence.Line-1]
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

func outlineOf(lines []string, body *markdown.Document) outline {
	o := outline{lines, make([]int, len(lines))}
	for _, s := range body.Sections {
		o.levels[s.Line-1] = s.Level
	}
	return o
}

// A section is the lines from a heading up to the next that is not below it, counted from 0.
type section struct{ start, end int }

func (o outline) textOf(s section) string { return strings.Join(o.lines[s.start:s.end], "") }

var headingMarks = regexp.MustCompile(`^[\s#>]+|</?[a-zA-Z][^<>]*>|[*\r\n]`)

func (o outline) headingOf(s section) string {
	return headingMarks.ReplaceAllString(o.lines[s.start], "")
}

func (o outline) sectionAt(start int) section {
	end := start + 1
	for end < len(o.lines) && (o.levels[end] == 0 || o.levels[end] > o.levels[start]) {
		end++
	}
	return section{start, end}
}
