package markdown

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// A fenceParser is goldmark's, which also notes where each fence is closed.
type fenceParser struct{ parser.BlockParser }

func (f fenceParser) Continue(n ast.Node, reader text.Reader, pc parser.Context) parser.State {
	_, line := reader.Position()
	state := f.BlockParser.Continue(n, reader, pc)
	if state == parser.Close {
		pc.(*post).fenceEnds[n] = line.Start
	}
	return state
}

// fenceInfo returns what follows the backticks that open a block of code.
func (p *post) fenceInfo(n *ast.FencedCodeBlock) string {
	if n.Info == nil {
		return ""
	}
	return unescape(p.slice(n.Info.Segment))
}

// fence renders a block of code, whose closing mark is at a pos, or 0. Its info is the language and then options:
//
//	go title="a.go" {2,4-5}
//	go {hl_lines=[2,"4-5"] title="a.go"}
//	cpp:a.cpp
//	java from=/solutions/boj/3190/Main.java
func (r *renderer) fence(n ast.Node, info, code string, closing int) {
	f := &Fence{Line: r.post.report.lineOf(n.Pos()), Code: code}
	_, f.IsIndented = n.(*ast.CodeBlock)
	if closing > 0 {
		above := r.post.body.text[:n.Pos()]
		f.Margin = above[strings.LastIndexByte(above, '\n')+1:]
		f.End = r.post.report.lineOf(closing)
	}
	options := f.readLanguage(info)
	language := strings.ToLower(f.Language)
	if language == "math" {
		r.displayMath(code, n)
		return
	}
	if !isTemplateLanguage(language) {
		f.Code = r.templates.withoutRawTags(code)
	}
	var from string
	if options != "" {
		from = f.readOptions(options)
	}
	attrs := attributesOf(n)
	f.Title = cmp.Or(attrs.get("file"), attrs.get("title"), f.Title)
	if from == "" {
		r.out.blockPart(f)
		return
	}
	r.out.blockPart(&Embed{Line: f.Line, Target: from, Caption: f.Title, Section: r.section(), Quotation: f})
}

// readLanguage sets the language, and perhaps the title, from the first word of info. It returns the rest.
func (f *Fence) readLanguage(info string) (options string) {
	info = strings.TrimPrefix(info, "{.")
	end := skip(info, 0, isLanguageChar)
	isOptionName := strings.HasPrefix(info[end:], "=")
	if isOptionName {
		return info
	}
	f.Language, f.Title, _ = strings.Cut(info[:end], ":")
	return info[end:]
}

func isLanguageChar(r rune) bool { return !isSpace(r) && !strings.ContainsRune("{},=", r) }

var (
	// fenceOption matches name=value, where the value may be in quotes or brackets.
	fenceOption = regexp.MustCompile(`(?P<name>[\w-]+)\s*=\s*` +
		`(?:(?P<enclosed>"[^"]*"|'[^']*'|\[[^\[\]]*\]|\{[^{}]*\})|(?P<bare>[^\s,}]+))`)
	// bareRanges matches {2,4-5}.
	bareRanges = regexp.MustCompile(`\{[\d\s,-]+\}`)
	lineRange  = regexp.MustCompile(`(?P<first>\d+)(?:\s*-\s*(?P<last>\d+))?`)
)

// readOptions sets the title and the marked lines, where the options name them. It returns the file that is quoted, or "".
func (f *Fence) readOptions(options string) (from string) {
	unnamed := fenceOption.ReplaceAllString(options, "")
	ranges := bareRanges.FindString(unnamed)
	for _, match := range fenceOption.FindAllStringSubmatch(options, -1) {
		value := group(fenceOption, match, "bare")
		if enclosed := group(fenceOption, match, "enclosed"); enclosed != "" {
			value = withoutEnds(enclosed)
		}
		switch strings.ToLower(group(fenceOption, match, "name")) {
		case "title", "file", "filename":
			f.Title = value
		case "hl_lines", "mark_lines", "highlight", "mark":
			ranges = value
		case "from":
			from = value
		}
	}
	if ranges != "" {
		f.Marked = markedLines(ranges, strings.Count(f.Code, "\n"))
	}
	return from
}

// markedLines lists the lines, from 1 to count, that ranges such as "2,4-5" name.
// It visits each line once, however many ranges overlap there.
func markedLines(ranges string, count int) []int {
	lastByFirst := make([]int, count+1) // for each line, the end of the longest range that starts there
	for _, match := range lineRange.FindAllStringSubmatch(ranges, -1) {
		from := group(lineRange, match, "first")
		first, _ := strconv.Atoi(from) // a number that overflows comes back as the largest, which is as good
		last, _ := strconv.Atoi(cmp.Or(group(lineRange, match, "last"), from))
		if first <= count {
			lastByFirst[first] = max(lastByFirst[first], last)
		}
	}
	var marked []int
	markedUpTo := lastByFirst[0]
	for line := 1; line <= count; line++ {
		markedUpTo = max(markedUpTo, lastByFirst[line])
		if line <= markedUpTo {
			marked = append(marked, line)
		}
	}
	return marked
}
