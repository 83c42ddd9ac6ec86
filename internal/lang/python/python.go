// Package python is the language Python, with the helpers and packages that a script imports.
package python

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"example.com/pulgo.git/internal/config/website"
	"example.com/pulgo.git/internal/lang"
	"example.com/pulgo.git/internal/lang/generic"
	"example.com/pulgo.git/internal/lang/lexer"
	"example.com/pulgo.git/internal/parallel"
)

const interpreter = "python3|python"

// Entry returns Python's built-in entry.
func Entry() *lang.Entry {
	const printHome = `import sys; print(sys.executable, sys.prefix, sys.base_prefix, sep='\n')`
	return &lang.Entry{
		Key:        "python",
		Name:       "Python",
		Extensions: []string{".py"},
		// With -I, a file of the author's such as token.py does not take the place of the compiler's own.
		Compile:     []string{interpreter, "-I", "-X", "utf8", "-m", "py_compile", "{sources}"},
		Run:         []string{interpreter, "-X", "utf8", "-B", "{source}"},
		Version:     []string{interpreter, "--version"},
		Home:        []string{interpreter, "-I", "-X", "utf8", "-c", printHome},
		ExtraTime:   2 * time.Second,
		ExtraMemory: 32 << 20,
		Websites: map[string]lang.Rules{
			website.BOJ: {TimeFactor: 3, ExtraTime: 2 * time.Second, MemoryFactor: 2, ExtraMemory: 32 << 20},
		},
		Conventions: lang.Conventions{
			Aliases:  []string{"python3", "pypy", "pypy3", "파이썬", "파이썬3"},
			Comment:  "#",
			Telltale: telltale,
		},
		Obstacles: []lang.Obstacle{
			lang.MissingPackage(`^ModuleNotFoundError: No module named '(.+?)'`),
			lang.MissingName(`^NameError: name '([A-Z]\w+|xrange)' is not defined`),
			lang.MissingNodes(`^AttributeError: 'list' object has no attribute '(?:val|next|left|right)'`),
		},

		CallsFunctions: true,
	}
}

type language struct{ generic.Outlined }

// For returns Python with an entry's commands, or nil if the entry is not for Python.
func For(entry *lang.Entry) lang.Language {
	if !slices.Contains(entry.Extensions, ".py") {
		return nil
	}
	return &language{generic.Outlined{Language: generic.New(entry, ReadCrash), Syntax: lexer.Python, Outlines: outlines}}
}

const pathVariable = "PYTHONPATH"

func (l *language) Toolchain(host lang.Host) (*lang.Toolchain, error) {
	tools, err := l.Language.Toolchain(host)
	if err != nil {
		return nil, err
	}
	tools.Identity = append(tools.Identity, tools.Getenv(pathVariable))
	return tools, l.FindTool(host, tools, []string{l.parser()})
}

// parser returns the first word of a command that starts Python itself, which the entry's own may not.
func (l *language) parser() string {
	for _, command := range [][]string{l.Entry().Run, l.Entry().Compile} {
		if len(command) == 0 {
			continue
		}
		name := filepath.Base(command[0])
		if strings.HasPrefix(name, "python") || strings.HasPrefix(name, "pypy") {
			return command[0]
		}
	}
	return interpreter
}

// codingLine matches a declared encoding, which may be on a file's first or second line.
var codingLine = regexp.MustCompile(`\A(?P<before>(?:.*\n)?[ \t]*#.*?coding[:=][ \t]*)[-\w.]+`)

// inUTF8 returns a source's text as its copy holds it, whatever encoding the original declares.
func inUTF8(text string) string { return codingLine.ReplaceAllString(text, "${before}utf-8") }

func (l *language) Compile(w lang.Workspace, tools *lang.Toolchain, builds []*lang.Build) ([]lang.Binary, error) {
	return parallel.Try(builds, func(b *lang.Build) (lang.Binary, error) {
		c, err := generic.NewCopy(w, tools, b)
		if err != nil {
			return lang.Binary{}, err
		}
		for _, f := range b.Inputs.Texts() {
			c.AddSource(f, c.Place(f.Path), inUTF8(b.Variant.TextOf(f)))
		}
		start := launchOf(b, c.Source, func(name string) string { return filepath.Join(c.Dir, name) })
		for name, text := range start.scripts {
			c.AddOwn(name, text)
		}
		c.Source = start.arguments[0]
		binary, err := c.Compile(l.Entry().Compile, slices.Concat(l.Entry().Run, start.arguments[1:]))
		var roots []string
		for _, root := range b.Inputs.Roots {
			roots = append(roots, c.Place(root))
		}
		// A fixed seed keeps a set's order the same from run to run.
		binary.Env = []string{"PYTHONHASHSEED=0", pathVariable + "=" + strings.Join(roots, string(filepath.ListSeparator))}
		return binary, err
	})
}

// ReadCrash reads Python's traceback, whose last line says why.
func ReadCrash(stderr string) lang.Crash {
	_, traceback, found := strings.Cut(stderr, "Traceback (most recent call last):")
	if !found {
		return lang.Crash{OutOfMemory: strings.HasPrefix(stderr, "MemoryError")}
	}
	lines := strings.Split(strings.TrimSpace(traceback), "\n")
	slices.Reverse(lines)
	return lang.Crash{Reason: lines[0], Stack: strings.Join(lines, "\n"), OutOfMemory: strings.HasPrefix(lines[0], "MemoryError")}
}

var telltale = regexp.MustCompile(`(?m)^\s*def \w+\(.*:\s*$|^import \w+\s*$|^from [\w.]+ import [\w*]|\(input\(\)`)
