package markdown

import (
	"bytes"
	"iter"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"

	"example.com/pulgo.git/internal/diag"
)

// This file tells where a body's code and comments lie, for whoever must change its text and leave those alone.

// A Span is a part of a body, from one pos up to another.
type Span struct {
	Start, End int
	IsMath     bool
	IsIndented bool // only its indentation makes it code
}

// CodeIn returns the spans of a body's code and math, in order.
func CodeIn(body string) []Span {
	p, root := parseTree(body, diag.Pos{}, Options{UnsafeHTML: true})
	return p.codeIn(root, len(body))
}

func (p *post) codeIn(root ast.Node, length int) []Span {
	spans := slices.Clone(p.inlineCode)
	_ = ast.Walk(root, func(n ast.Node, isEntering bool) (ast.WalkStatus, error) { // it returns no error
		if isEntering && p.isCodeBlock(n) && n.Lines().Len() > 0 {
			_, isMath := n.(*displayMath)
			_, isIndented := n.(*ast.CodeBlock)
			first, last := n.Lines().At(0), n.Lines().At(n.Lines().Len()-1)
			spans = append(spans, Span{first.Start, min(last.Stop, length), isMath, isIndented})
		}
		if n.HasChildren() && n.FirstChild().Type() == ast.TypeInline {
			return ast.WalkSkipChildren, nil
		}
		return ast.WalkContinue, nil
	})
	slices.SortFunc(spans, func(a, b Span) int { return a.Start - b.Start })
	return spans
}

func (p *post) isCodeBlock(n ast.Node) bool {
	switch n.(type) {
	case *ast.CodeBlock, *ast.FencedCodeBlock, *highlight, *displayMath:
		return true
	case *verbatim:
		return !strings.HasPrefix(p.body.text[n.Lines().At(0).Start:], "<!--")
	}
	return false
}

// noteCodeTag keeps taggedCode up to date with a tag inside a line.
func (p *post) noteCodeTag(t tag, pos int) {
	last := len(p.taggedCode) - 1
	switch {
	case t.name != "code" && t.name != "pre":
	case !t.closing:
		p.taggedCode = append(p.taggedCode, Span{Start: pos})
	case last >= 0 && p.taggedCode[last].End == 0:
		p.taggedCode[last].End = pos
	}
}

// Prose yields the body's lines, each with its number from 0, with backticks in place of code. A line of only code is
// empty. Indented lines that open the body stay, since they are more likely stray front matter.
func (t *Tree) Prose() iter.Seq2[int, string] {
	shown := t.post.body.text
	masked := []byte(shown)
	for _, s := range slices.Concat(t.post.codeIn(t.root, len(shown)), t.post.taggedCode) {
		opensBody := s.IsIndented && isBlank(shown[:s.Start])
		isCode := !s.IsMath && !opensBody
		for pos := s.Start; isCode && pos < min(s.End, len(shown)); pos++ {
			if masked[pos] != '\n' {
				masked[pos] = '`'
			}
		}
	}
	return func(yield func(int, string) bool) {
		shownRest, maskedRest := shown, masked
		number := 0
		for line := range strings.SplitSeq(t.typed, "\n") {
			var shownLine string
			var maskedLine []byte
			shownLine, shownRest, _ = strings.Cut(shownRest, "\n")
			maskedLine, maskedRest, _ = bytes.Cut(maskedRest, []byte("\n"))
			switch {
			case line != shownLine: // a template's comment was taken out of it
			case len(bytes.Trim(maskedLine, "`")) == 0:
				line = ""
			default:
				line = string(maskedLine)
			}
			if !yield(number, line) {
				return
			}
			number++
		}
	}
}

// A CommentSyntax is a way to hide text that Markdown itself does not have.
type CommentSyntax struct {
	Opener *regexp.Regexp
	// Length returns that of the comment with which a text starts, or -1 if it never ends.
	Length func(text string) int
}

// In returns the comments that open outside a body's code. It stops at one that never ends, and returns its pos; else -1.
func (syntax CommentSyntax) In(body string) (comments []Span, unclosed int) {
	const mostRereadings = 20
	openers := syntax.Opener.FindAllStringIndex(body, -1)
	if openers == nil {
		return nil, -1
	}
	code := CodeIn(body)
	done, rereadings := 0, 0
	for _, opener := range openers {
		start := opener[0]
		if start < done || isInCode(code, start) {
			continue
		}
		length := syntax.Length(body[start:])
		if length < 0 || rereadings > mostRereadings {
			return comments, start
		}
		done = start + length
		comments = append(comments, Span{Start: start, End: done})
		if isInCode(code, done-1) { // a fence or a backtick in the comment was paired with one after it
			code = CodeIn(ReplaceSpans(body, comments, filler))
			rereadings++
		}
	}
	return comments, -1
}

// isInCode reports whether pos is in code. Math does not count, since the text between two prices may be read as math.
func isInCode(code []Span, pos int) bool {
	i, _ := slices.BinarySearchFunc(code, pos+1, func(s Span, after int) int { return s.End - after })
	return i < len(code) && code[i].Start <= pos && !code[i].IsMath
}

// ReplaceSpans returns a body with a change made to each of some spans, which are in order.
func ReplaceSpans(body string, spans []Span, replace func(string) string) string {
	var out strings.Builder
	done := 0
	for _, s := range spans {
		out.WriteString(body[done:s.Start] + replace(body[s.Start:s.End]))
		done = s.End
	}
	return out.String() + body[done:]
}

// filler is plain text that keeps each pos where it is.
func filler(text string) string { return strings.Repeat("x", len(text)) }

// lineEndsOf keeps each line's number as it is.
func lineEndsOf(text string) string { return strings.Repeat("\n", strings.Count(text, "\n")) }

var htmlComments = CommentSyntax{
	Opener: regexp.MustCompile(`<!--`),
	Length: func(text string) int { return lengthThrough(text, "-->") },
}

func lengthThrough(text, closer string) int {
	at := strings.Index(text, closer)
	if at < 0 {
		return -1
	}
	return at + len(closer)
}

// WithoutComments returns a body without any comment that its page hides. Each line keeps its number.
func WithoutComments(body string) string {
	body, _ = withoutTemplateComments(body)
	comments, _ := htmlComments.In(body)
	return ReplaceSpans(body, comments, lineEndsOf)
}
