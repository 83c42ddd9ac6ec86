package problem

import (
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"example.com/pulgo.git/internal/diag"
	source "example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/suggest"
)

const markerWord = "pulgo:"

// A comment is the place of a line comment: its line, and the bytes before it in that line.
type comment struct{ line, offset int }

// A Frame is a //pulgo:frame marker.
type Frame struct {
	Line        int
	Offset      int    // bytes before the marker in its line
	Expressions string // as typed
}

// markers is what the marker comments of a file say.
type markers struct {
	lines    []string     // the file's lines, without the markers
	hidden   map[int]bool // the numbers of the lines that held nothing else
	regions  map[string]span
	frames   []Frame
	expect   Verdict
	expectAt diag.Pos
	faults   diag.List
}

// A span is the lines from first to last.
type span struct{ first, last int }

// A marker is a comment of the form
//
//	//pulgo:region NAME    opens a region
//	//pulgo:end            closes the innermost one
//	//pulgo:expect VERDICT says how the solution must fail
//	//pulgo:frame A, B     records expressions for the step player
//
// with "#" or "--" for "//" where the language wants it. A formatter may put a space before "pulgo".
var marker = regexp.MustCompile(`(?:^|\s)(?://|#|--) ?` + markerWord + `(\S*)\s*(.*?)\s*$`)

func readMarkers(f *source.File) *markers {
	return source.Derive(f, func() *markers {
		text, _ := f.Text()
		m := &markers{lines: strings.Split(strings.TrimSuffix(text, "\n"), "\n"), hidden: map[int]bool{}, regions: map[string]span{}}
		var open []string
		for _, c := range markerComments(f, m.lines) {
			line, at := m.lines[c.line-1], f.At(c.line)
			match := marker.FindStringSubmatch(line[c.offset:])
			if match == nil || len(match[0]) != len(line)-c.offset { // prose that speaks of a marker
				continue
			}
			m.lines[c.line-1] = strings.TrimRight(line[:c.offset], " \t")
			m.hidden[c.line] = m.lines[c.line-1] == ""
			switch verb, argument := match[1], match[2]; verb {
			case "region":
				open = append(open, m.openRegion(at, norm.NFC.String(argument)))
			case "end":
				open = m.closeRegion(at, open)
			case "expect":
				m.readExpect(at, argument)
			case "frame":
				m.frames = append(m.frames, Frame{c.line, c.offset, argument})
			default:
				m.faults.Errorf("", at, "unknown marker `pulgo:%s`%s", verb, suggest.Choices(verb, []string{"region", "end", "expect", "frame"}))
			}
			if isGo(f) && strings.HasPrefix(line, "//") {
				m.mindDocComment(at, match[1])
			}
		}
		for _, name := range open {
			m.faults.Errorf("", f.At(m.regions[name].first-1), "region `%s` is never closed; add a `pulgo:end` comment after its last line", name)
		}
		return m
	})
}

func isGo(f *source.File) bool { return strings.EqualFold(path.Ext(f.Name), ".go") }

// markerComments finds the comments that may be markers. In Go, a look-alike inside a string is none.
func markerComments(f *source.File, lines []string) []comment {
	if isGo(f) {
		return scanGo(f).comments
	}
	var comments []comment
	for i, line := range lines {
		if !strings.Contains(line, markerWord) {
			continue
		}
		if at := marker.FindStringIndex(line); at != nil && strings.Count(line[:at[0]], `"`)%2 == 0 {
			comments = append(comments, comment{i + 1, at[0]})
		}
	}
	return comments
}

func (m *markers) openRegion(at diag.Pos, name string) string {
	if name == "" {
		m.faults.Errorf("", at, "this region has no name; write one after `pulgo:region`")
	} else if first, taken := m.regions[name]; taken {
		m.faults.Errorf("", at, "line %d already opens a region `%s`; rename one", first.first-1, name)
	}
	m.regions[name] = span{at.Line + 1, len(m.lines)}
	return name
}

func (m *markers) closeRegion(at diag.Pos, open []string) []string {
	if len(open) == 0 {
		m.faults.Errorf("", at, "`pulgo:end` closes no region; remove it, or open one above with `pulgo:region NAME`")
		return nil
	}
	name := open[len(open)-1]
	m.regions[name] = span{m.regions[name].first, at.Line}
	return open[:len(open)-1]
}

func (m *markers) readExpect(at diag.Pos, argument string) {
	word, _, _ := strings.Cut(argument, " ")
	verdict := Verdict(strings.ToUpper(word))
	switch {
	case verdict.Label() == "":
		var codes []string
		for _, v := range slices.Sorted(maps.Keys(verdictLabels)) {
			codes = append(codes, string(v))
		}
		m.faults.Errorf("", at, "`pulgo:expect` needs a verdict, and %q is none; use one of: %s", word, strings.Join(codes, ", "))
	case m.expect != "":
		m.faults.Errorf("", at, "line %d already has a `pulgo:expect`; keep one", m.expectAt.Line)
	default:
		m.expect, m.expectAt = verdict, at
	}
}

// mindDocComment deals with a marker at the margin that touches another
// comment. gofmt moves such a marker to the comment's end, behind an empty "//".
func (m *markers) mindDocComment(at diag.Pos, verb string) {
	prose := func(line int) bool {
		return 1 <= line && line <= len(m.lines) && strings.HasPrefix(m.lines[line-1], "//") && !marker.MatchString(m.lines[line-1])
	}
	if prose(at.Line-1) && m.lines[at.Line-2] == "//" {
		m.hidden[at.Line-1] = true
	}
	next := at.Line + 1
	for next <= len(m.lines) && strings.HasPrefix(m.lines[next-1], "//") {
		next++
	}
	documents := next <= len(m.lines) && m.lines[next-1] != ""
	if documents && (verb == "region" || verb == "end") && (prose(at.Line-1) || prose(at.Line+1)) {
		m.faults.Warnf("", at, "gofmt moves a marker that touches a doc comment, which shifts the region; put a blank line between them")
	}
}

// Frames returns the frame markers of a file.
func Frames(f *source.File) []Frame { return readMarkers(f).frames }

// MarkerFaults returns the faults in the markers of the solution's files.
// Unlike [Solution.Faults], they do not keep it from being judged.
func (s *Solution) MarkerFaults() diag.List {
	var faults diag.List
	for _, f := range slices.Concat(s.Files, s.Tests) {
		faults.Add(readMarkers(f).faults...)
	}
	return faults
}
