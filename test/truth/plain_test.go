package truth

import (
	"path"
	"path/filepath"
	"strings"
	"testing"
)

// A plain runs solutions as their author would without pulgo: with the toolchain, in the blog's own folders.
type plain struct {
	t        *testing.T
	blog     *blog
	root     string
	programs map[string]*program // by all that the toolchain could read
}

type program struct {
	run     []string          // nil if it does not compile
	outputs map[string]string // by input
}

// crashed stands for the output of a program that does not compile or run.
const crashed = "(it fails)"

func newPlain(t *testing.T, b *blog, root string) *plain {
	return &plain{t, b, root, map[string]*program{}}
}

func (p *plain) output(s solution, input string) string {
	key := p.key(s)
	if p.programs[key] == nil {
		p.programs[key] = &program{p.compile(s), map[string]string{}}
	}
	compiled := p.programs[key]
	if compiled.run == nil {
		return crashed
	}
	if compiled.outputs[input] == "" {
		compiled.outputs[input] = p.run(s, input, compiled.run)
	}
	return compiled.outputs[input]
}

// key returns the names and texts of all the files that could go into a solution.
func (p *plain) key(s solution) string {
	all := []string{s.main}
	for _, name := range p.blog.files.paths() {
		if s.couldRead(name) {
			all = append(all, name, p.blog.files[name])
		}
	}
	return strings.Join(all, "\x00")
}

// compile returns the command that runs a solution, or nil.
func (p *plain) compile(s solution) []string {
	source, dir := path.Base(s.main), p.t.TempDir()
	run := []string{filepath.Join(dir, "program.exe")}
	var compile []string
	switch s.language {
	case golang:
		if p.blog.isAlone(s) {
			source = "."
		}
		compile = []string{"go", "build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", run[0], source}
	case cpp:
		compile = []string{"g++", "-o", run[0], source}
	case java:
		compile = []string{"javac", "-cp", ".", "-d", dir, source}
		run = []string{"java", "-cp", dir, "Main"}
	case python:
		return []string{"python3", "-B", source}
	}
	if p.run(s, "", compile) == crashed {
		return nil
	}
	return run
}

func (p *plain) run(s solution, input string, args []string) string {
	cmd := command(p.root, filepath.Join(p.root, s.dir()), args...)
	cmd.Stdin = strings.NewReader(input)
	out, err := cmd.Output()
	if cmd.ProcessState == nil {
		p.t.Fatal(err)
	}
	if err != nil {
		return crashed
	}
	return strings.ReplaceAll(string(out), "\r\n", "\n")
}

// verdictOn returns a solution's verdict on one input.
func (p *plain) verdictOn(s solution, input string) string {
	output := p.output(s, input)
	switch {
	case output == crashed:
		return "CE or RE"
	case input[0] != '=':
		return "UNJUDGED"
	case output != input:
		return "WA"
	}
	return "AC"
}

// verdict returns that of the first sample: a solution gets all the answers right, or none.
func (p *plain) verdict(s solution) string {
	return p.verdictOn(s, p.blog.files[s.problem+"/samples/1.in"])
}

func (p *plain) crashes(s solution) bool { return p.output(s, "any\n") == crashed }

// fails reports whether a solution gets another verdict than it should.
func (p *plain) fails(s solution) bool {
	if s.isAttempt {
		return p.verdict(s) != "WA"
	}
	return p.verdict(s) != "AC"
}

// uses reports whether a file is a part of a solution.
func (p *plain) uses(s solution, file string) bool {
	word := wordPattern.FindString(p.blog.files[file])
	return word != "" && s.couldRead(file) && strings.Contains(p.output(s, "any\n"), word)
}
