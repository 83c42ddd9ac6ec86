// Package marker reads the comments by which a source speaks to pulgo:
//
//	//pulgo:region NAME     opens a region
//	//pulgo:end             closes the innermost one
//	//pulgo:expect VERDICT  says how the solution must fail
//	//pulgo:submitted TLE   records what the website said
//	//pulgo:complexity N^2  claims how its steps grow
//	//pulgo:frame A, B      records expressions for the step player
//
// A marker is a whole line comment, in its language's own form. A formatter may put a space before "pulgo".
package marker

import (
	"regexp"
	"strings"

	"github.com/samber/lo"
	"golang.org/x/text/unicode/norm"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/diag/suggest"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/lang"
)

// Markers is what the markers of one file say.
type Markers struct {
	Lines   []string     // the file's lines, without the markers
	Hidden  map[int]bool // the numbers of the lines that held nothing else
	Regions map[string]lang.Span
	Frames  []lang.FrameMarker // without their File

	Expect   string // the word after pulgo:expect, as typed
	ExpectAt diag.Pos

	Submitted   string // what follows pulgo:submitted, as typed
	SubmittedAt diag.Pos

	Complexity   string // what follows pulgo:complexity, as typed
	ComplexityAt diag.Pos

	Faults diag.List
}

// Read returns a source's markers. The language is nil for a file that is in none, and so has none.
func Read(source *files.File, language lang.Language) *Markers {
	return memo.Of(source.Content, language)
}

// Without returns a source's text without its markers.
func Without(source *files.File, language lang.Language) string {
	m := Read(source, language)
	kept := lo.Reject(m.Lines, func(_ string, i int) bool { return m.Hidden[i+1] })
	return strings.TrimLeft(strings.Join(kept, "\n"), "\n") + "\n"
}

// Frames returns the frame markers of a program's sources.
func Frames(sources []*files.File, language lang.Language) []lang.FrameMarker {
	var frames []lang.FrameMarker
	for _, f := range sources {
		for _, frame := range Read(f, language).Frames {
			frame.File = f
			frames = append(frames, frame)
		}
	}
	return frames
}

var memo = files.NewMemoWith(func(source *files.Content, language lang.Language) *Markers {
	text := lang.TextOf(source)
	r := &reader{source: source}
	r.Lines = strings.Split(strings.TrimSuffix(text, "\n"), "\n")
	if language == nil || !strings.Contains(text, "pulgo:") {
		return &r.Markers
	}
	r.Hidden = map[int]bool{}
	r.Regions = map[string]lang.Span{}
	for _, comment := range language.Comments(source) {
		r.read(comment)
	}
	for _, name := range r.open {
		r.Faults.Errorf(codeBadMarker, source.At(r.Regions[name].First-1),
			"region `%s` is never closed; add a `pulgo:end` comment after its last line", name)
	}
	return &r.Markers
})

type reader struct {
	Markers
	source *files.Content
	open   []string // the names of the regions not yet closed, the innermost last
}

var (
	form  = regexp.MustCompile(`^(?://|#|--) ?pulgo:(?P<verb>\S*)\s*(?P<argument>.*?)\s*$`)
	verbs = []string{"region", "end", "expect", "submitted", "complexity", "frame"}
)

// read takes in one comment, if it is a marker.
func (r *reader) read(comment lang.Comment) {
	match := form.FindStringSubmatch(r.Lines[comment.Line-1][comment.Offset:])
	if match == nil {
		return
	}
	verb := match[form.SubexpIndex("verb")]
	argument := match[form.SubexpIndex("argument")]
	at := r.source.At(comment.Line)
	r.hide(comment)
	switch verb {
	case "region":
		r.openRegion(at, norm.NFC.String(argument))
	case "end":
		r.closeRegion(at)
	case "expect":
		if r.isFirst(verb, at, &r.ExpectAt) {
			r.Expect, _, _ = strings.Cut(argument, " ")
		}
	case "submitted":
		if r.isFirst(verb, at, &r.SubmittedAt) {
			r.Submitted = argument
		}
	case "complexity":
		if r.isFirst(verb, at, &r.ComplexityAt) {
			r.Complexity = argument
		}
	case "frame":
		r.Frames = append(r.Frames, lang.FrameMarker{Comment: comment, Items: argument})
	default:
		r.Faults.Add(diag.Errorf(codeBadMarker, at, "unknown marker `pulgo:%s`", verb).WithHint(suggest.Choices(verb, verbs)))
	}
	if comment.Drifts && (verb == "region" || verb == "end") {
		r.Faults.Warnf(codeDriftingMarker, at,
			"gofmt moves a marker that touches a doc comment, which shifts the region; put a blank line between them")
	}
}

// hide takes a marker out of the lines.
func (r *reader) hide(comment lang.Comment) {
	code := strings.TrimRight(r.Lines[comment.Line-1][:comment.Offset], " \t")
	r.Lines[comment.Line-1] = code
	r.Hidden[comment.Line] = code == ""
	if comment.AfterSpacer {
		r.Hidden[comment.Line-1] = true
	}
}

func (r *reader) openRegion(at diag.Pos, name string) {
	earlier, taken := r.Regions[name]
	switch {
	case name == "":
		r.Faults.Errorf(codeBadMarker, at, "this region has no name; write one after `pulgo:region`")
	case taken:
		r.Faults.Errorf(codeBadMarker, at, "line %d already opens a region `%s`; rename one", earlier.First-1, name)
	}
	r.Regions[name] = lang.Span{First: at.Line + 1, Last: len(r.Lines)}
	r.open = append(r.open, name)
}

func (r *reader) closeRegion(at diag.Pos) {
	if len(r.open) == 0 {
		r.Faults.Errorf(codeBadMarker, at, "`pulgo:end` closes no region; remove it, or open one above with `pulgo:region NAME`")
		return
	}
	innermost := len(r.open) - 1
	name := r.open[innermost]
	r.open = r.open[:innermost]
	r.Regions[name] = lang.Span{First: r.Regions[name].First, Last: at.Line}
}

// isFirst notes the place of a marker that a file may have only once, or reports it as the second.
func (r *reader) isFirst(verb string, at diag.Pos, first *diag.Pos) bool {
	if first.Line != 0 {
		r.Faults.Errorf(codeBadMarker, at, "line %d already has a `pulgo:%s`; keep one", first.Line, verb)
		return false
	}
	*first = at
	return true
}
