package judge

import (
	"context"
	"go/version"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/pulgo.git/internal/diag"
	source "example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/problem"
	"example.com/pulgo.git/internal/trace"
)

// A program is one compilation of a solution. What is compiled is always a copy,
// because the go tool refuses many names that authors give their files and folders.
type program struct {
	*problem.Solution
	tools   *toolchain
	purpose purpose
	traced  *trace.Copy // if set, the copy has this text
	key     key         // of the sources and the toolchain
	limits  limits

	// Compiling sets these.
	compilation
	dir, binary string
	command     []string
	names       map[string]string // the author's path for each copy's name
}

// A purpose is what a program is compiled for.
type purpose int

const (
	toRun   purpose = iota
	toCheck         // a library, which has no binary
	toTest
	toVet
	forBrowser
)

// A compilation is what the compiler said, with the author's paths.
type compilation struct {
	Failed bool
	Log    string
}

type limits struct {
	time   time.Duration
	memory int64
}

// program returns the program that runs a solution. It adds the solution's own
// faults to faults, and returns nil if there is no toolchain for it.
func (j *Judge) program(ctx context.Context, s *problem.Solution, faults *diag.List) *program {
	faults.Add(s.Faults...)
	tools, err := j.toolchain(ctx, s.Language)
	if err != nil {
		faults.Errorf("", s.At(), "%v", err)
		return nil
	}
	p := &program{Solution: s, tools: tools, key: tools.key.with(s.Main.Path)}
	if s.Library {
		p.purpose = toCheck
	} else {
		limit, memory := s.Problem.Limits()
		p.limits = limits{time.Duration(float64(limit+s.Language.ExtraTime) * j.scale), memory + s.Language.ExtraMemory}
	}
	if s.Function != nil {
		p.key = p.key.with(s.Function.Name)
	}
	if m := s.Module; m != nil && version.IsValid(tools.version) && version.Compare("go"+m.Go, tools.version) > 0 {
		faults.Errorf("", m.GoAt, "this asks for Go %s, but the toolchain is %s; lower this line, or install a newer Go", m.Go, tools.label)
	}
	p.key = withFiles(p.key, slices.Concat(s.Files, s.Imports, moduleFiles(s.Module)))
	return p
}

// as returns the same solution, to be compiled for another purpose.
func (p *program) as(purpose purpose) *program {
	return &program{Solution: p.Solution, tools: p.tools, purpose: purpose, key: p.key.with(purpose), limits: p.limits}
}

func withFiles(k key, files []*source.File) key {
	var things []any
	for _, f := range files {
		things = append(things, f.Path, f.Digest())
	}
	return k.with(things...)
}

// moduleFiles returns a module's go.mod and go.sum, where it has them.
func moduleFiles(m *problem.Module) []*source.File {
	if m == nil || m.File == nil {
		return nil
	}
	if sum := m.Dir.Find("go.sum"); sum != nil {
		return []*source.File{m.File, sum}
	}
	return []*source.File{m.File}
}

// inAuthorsTerms puts the author's paths for the copies' in what a compiler or a crash printed.
func (p *program) inAuthorsTerms(text string) string {
	if text == "" {
		return ""
	}
	var names []string
	for _, name := range slices.Sorted(maps.Keys(p.names)) {
		names = append(names, regexp.QuoteMeta(name))
	}
	copies := regexp.MustCompile(`(^|[\s"'(])(?:[^\s"'(]*[/\\])?(` + strings.Join(names, "|") + `)`)
	text = strings.NewReplacer("\r\n", "\n", p.dir, ".").Replace(strings.ToValidUTF8(text, "\uFFFD"))
	return copies.ReplaceAllStringFunc(text, func(match string) string {
		m := copies.FindStringSubmatch(match)
		return m[1] + p.names[m[2]]
	})
}

// A mention is a line of a log that names a line of the solution.
type mention struct {
	at     diag.Pos
	prefix string // what stands before the path
	text   string // what follows the position
	more   string // the indented lines below it, in which Go explains
}

var position = regexp.MustCompile(`^(?::|", line )(\d+)(?::\d+)?:? ?(.*)`)

// mentions returns the places in the solution that a log speaks of, in order.
func mentions(s *problem.Solution, log string) []mention {
	files := slices.Concat(s.Files, s.Tests, s.Imports)
	var found []mention
	for line := range strings.Lines(log) {
		if n := len(found); n > 0 && line[0] == '\t' && len(found[n-1].more) < maxLine*10 {
			found[n-1].more += clip(strings.TrimSpace(line)) + "\n"
		}
		for _, f := range files {
			prefix, rest, _ := strings.Cut(line, f.Path)
			if m := position.FindStringSubmatch(rest); m != nil {
				n, _ := strconv.Atoi(m[1])
				found = append(found, mention{at: f.At(max(1, n)), prefix: strings.TrimSpace(prefix), text: m[2]})
				break
			}
		}
	}
	return found
}
