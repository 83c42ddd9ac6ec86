package markdown

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"

	"github.com/yuin/goldmark/ast"
)

var (
	fenceOption = regexp.MustCompile(`([\w-]+)\s*=\s*(?:"([^"]*)"|'([^']*)'|\[([^\[\]]*)\]|\{([^{}]*)\}|([^\s,}]+))`)
	bareLines   = regexp.MustCompile(`\{[\d\s,-]+\}`)
	lineRange   = regexp.MustCompile(`(\d+)(?:\s*-\s*(\d+))?`)
)

// fence writes a block of code. Its info is the language and then options:
//
//	go title="a.go" {2,4-5}
//	go {hl_lines=[2,"4-5"] title="a.go"}
//	cpp:a.cpp
func (r *renderer) fence(n ast.Node, info, code string) {
	f := &Fence{Line: r.at(n.Pos()).Line, Code: code}
	options := f.readLanguage(info)
	switch strings.ToLower(f.Language) {
	case "math":
		r.math("div", "math display", code, n)
		return
	case "liquid", "jinja", "django", "twig": // here a raw tag is the subject
	default:
		f.Code = r.withoutRawTags(code)
	}
	if options != "" {
		f.readOptions(options)
	}
	attrs := attributesOf(n)
	f.Title = cmp.Or(attrs.get("file"), attrs.get("title"), f.Title)
	r.blockPart(f)
}

// readLanguage reads the first word of info, and returns the rest.
func (f *Fence) readLanguage(info string) string {
	info = strings.TrimPrefix(info, "{.")
	end := skip(info, 0, func(r rune) bool { return !isSpace(r) && !strings.ContainsRune("{},=", r) })
	if strings.HasPrefix(info[end:], "=") {
		return info
	}
	f.Language, f.Title, _ = strings.Cut(info[:end], ":")
	return info[end:]
}

func (f *Fence) readOptions(options string) {
	marked := bareLines.FindString(fenceOption.ReplaceAllString(options, ""))
	for _, m := range fenceOption.FindAllStringSubmatch(options, -1) {
		switch value := strings.Join(m[2:], ""); strings.ToLower(m[1]) {
		case "title", "file", "filename":
			f.Title = value
		case "hl_lines", "mark_lines", "highlight", "mark":
			marked = value
		}
	}
	if marked != "" {
		f.Marked = markedLines(marked, strings.Count(f.Code, "\n"))
	}
}

// markedLines lists the lines, of count, that ranges such as "2,4-5" name.
func markedLines(ranges string, count int) (lines []int) {
	reach := make([]int, count+1) // for each line, the end of the longest range that starts there
	for _, m := range lineRange.FindAllStringSubmatch(ranges, -1) {
		// A number that overflows comes back as the largest, which is as good.
		first, _ := strconv.Atoi(m[1])
		last, _ := strconv.Atoi(cmp.Or(m[2], m[1]))
		if first <= count {
			reach[first] = max(reach[first], last)
		}
	}
	for line, last := 1, reach[0]; line <= count; line++ {
		if last = max(last, reach[line]); line <= last {
			lines = append(lines, line)
		}
	}
	return lines
}
