package python

import (
	"regexp"
	"strings"

	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/lang"
	"example.com/pulgo.git/internal/lang/lexer"
	"example.com/pulgo.git/internal/lang/outline"
)

var outlines = files.NewMemo(func(source *files.Content) *outline.Outline {
	text := lang.TextOf(source)
	o := outline.New(text, lexer.Python.Masked(text))
	o.Parts = partsIn(o, logicalLines(o), 0)
	return o
})

// A logicalLine is a line of code, with those that brackets or a backslash join to it.
type logicalLine struct{ indent, start, end int }

func logicalLines(o *outline.Outline) (lines []logicalLine) {
	for from := 0; from < len(o.Code); {
		to := from
		for to < len(o.Code) && o.Code[to] != '\n' {
			switch o.Code[to] {
			case '(', '[', '{':
				to = o.Closer(to)
			case '\\':
				to++
			}
			to = min(to+1, len(o.Code))
		}
		line := o.Code[from:to]
		if code := strings.TrimSpace(line); code != "" {
			indent := strings.Index(line, code)
			lines = append(lines, logicalLine{indent, from + indent, from + indent + len(code)})
		}
		from = to + 1
	}
	return lines
}

var definition = regexp.MustCompile(`^(?:async\s+)?(?P<keyword>def|class)\s+(?P<name>` + outline.Name + `)\s*`)

// partsIn returns the definitions among the lines of one block.
func partsIn(o *outline.Outline, lines []logicalLine, depth int) (parts []*outline.Part) {
	firstDecorator := -1
	for len(lines) > 0 && depth <= outline.MaxDepth {
		head := lines[0]
		length := 1
		for length < len(lines) && lines[length].indent > head.indent {
			length++
		}
		inside := partsIn(o, lines[1:length], depth+1)
		p := definedBy(o, head)
		switch {
		case p != nil:
			if firstDecorator >= 0 {
				p.Start = firstDecorator
			}
			p.End = lines[length-1].end
			p.Inside = inside
			parts = append(parts, p)
		default: // they are under an `if` or in a loop
			for _, local := range inside {
				local.IsLocal = true
			}
			parts = append(parts, inside...)
		}
		if o.Code[head.start] != '@' {
			firstDecorator = -1
		} else if firstDecorator < 0 {
			firstDecorator = head.start
		}
		lines = lines[length:]
	}
	return parts
}

// definedBy returns the function or class that a line starts, or nil.
func definedBy(o *outline.Outline, line logicalLine) *outline.Part {
	match := definition.FindStringSubmatch(o.Code[line.start:line.end])
	if match == nil {
		return nil
	}
	p := &outline.Part{Name: match[definition.SubexpIndex("name")], Start: line.start}
	p.IsClass = match[definition.SubexpIndex("keyword")] == "class"
	open := line.start + len(match[0])
	if closer := o.Closer(open); closer < line.end {
		p.Params = o.Code[open+1 : closer]
		p.After, _, _ = strings.Cut(o.Code[closer+1:line.end], ":")
	}
	return p
}
