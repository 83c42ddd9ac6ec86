// Package javascript is the language JavaScript, as Node.js runs it on the websites.
package javascript

import (
	_ "embed"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"example.com/pulgo.git/internal/config/website"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/lang"
	"example.com/pulgo.git/internal/lang/generic"
	"example.com/pulgo.git/internal/lang/lexer"
	"example.com/pulgo.git/internal/parallel"
)

const runtime = "node|nodejs"

// Entry returns JavaScript's built-in entry.
func Entry() *lang.Entry {
	const printHome = `console.log(process.execPath)`
	return &lang.Entry{
		Key:        "javascript",
		Name:       "JavaScript",
		Extensions: []string{".js", ".mjs", ".cjs"},
		Compile:    []string{runtime, "--check", "{source}"},
		// The stack, in kB, is as large as the websites' is. The heap may take all that the limit allows.
		Run:         []string{runtime, "--stack-size=65500", "--max-old-space-size={memory}", "{source}"},
		Version:     []string{runtime, "--version"},
		Home:        []string{runtime, "-e", printHome},
		ExtraTime:   2 * time.Second,
		ExtraMemory: 64 << 20,
		Websites:    map[string]lang.Rules{website.BOJ: {TimeFactor: 3, ExtraTime: 2 * time.Second, MemoryFactor: 2}},
		Conventions: lang.Conventions{
			Aliases:  []string{"node", "nodejs", "node.js", "자바스크립트"},
			Comment:  "//",
			Telltale: telltale,
		},
		Obstacles: []lang.Obstacle{
			lang.MissingPackage(`^Error.*: Cannot find (?:module|package) '([\w@][^':]*)'`),
			lang.MissingName(`^ReferenceError: ([A-Z]\w+|_) is not defined`),
			lang.MissingNodes(`^TypeError: a list has no field`),
		},

		CallsFunctions: true,
	}
}

type language struct{ generic.Outlined }

// For returns JavaScript with an entry's commands, or nil if the entry does not hand .js files to Node.js.
func For(entry *lang.Entry) lang.Language {
	isNode := len(entry.Run) > 0 && strings.HasPrefix(filepath.Base(entry.Run[0]), "node")
	if !isNode || !slices.Contains(entry.Extensions, ".js") || entry.Main != nil {
		return nil
	}
	return &language{generic.Outlined{Language: generic.New(entry, ReadCrash), Syntax: lexer.JavaScript, Outlines: outlines}}
}

func (*language) Programs(sources []*files.File, wantedOf lang.WantedOf) []*lang.Program {
	programs := lang.ByFolder(sources, generic.SiblingScripts)
	generic.CallScripts(programs, wantedOf, functionsIn, readsInput)
	return programs
}

func (l *language) Toolchain(host lang.Host) (*lang.Toolchain, error) {
	tools, err := l.Language.Toolchain(host)
	if err != nil {
		return nil, err
	}
	tools.Label = strings.TrimSpace("Node.js " + tools.Version)
	tools.Env = append(tools.Env, "NODE_OPTIONS=") // the run does not get them either
	return tools, nil
}

var (
	//go:embed scripts/stdin.cjs
	stdinScript string
	//go:embed scripts/call.cjs
	callerScript string
)

func (l *language) Compile(w lang.Workspace, tools *lang.Toolchain, builds []*lang.Build) ([]lang.Binary, error) {
	return parallel.Try(builds, func(b *lang.Build) (lang.Binary, error) {
		c, err := generic.NewCopy(w, tools, b)
		if err != nil {
			return lang.Binary{}, err
		}
		c.AddInputs(b.Inputs)
		run := slices.Insert(slices.Clone(l.Entry().Run), 1, "--require", c.AddOwn("pulgo-stdin.cjs", stdinScript))
		if at := slices.Index(run, "{source}"); b.Function != nil && at >= 0 {
			run = slices.Insert(run, at, c.AddOwn("pulgo-call.cjs", callerScript))
			run = append(run, generic.CallArguments(b.Function)...)
		}
		binary, err := c.Compile(l.Entry().Compile, run)
		if binary.Failure != nil {
			nameSyntaxError(binary.Failure, b.Inputs.Texts())
		}
		return binary, err
	})
}

// nameSyntaxError finds the error in Node's report, which gives its place first and what it is some lines later.
func nameSyntaxError(failure *lang.Failure, sources []*files.File) {
	places := lang.Mentions(failure.Log, sources)
	if reason := errorLine.FindString(failure.Log); places != nil && reason != "" {
		failure.Errors = []lang.Mention{{At: places[0].At, Text: reason}}
	}
}

var (
	errorLine   = regexp.MustCompile(`(?m)^\w*Error\b.*`)
	stackLine   = regexp.MustCompile(`(?m)^    at `)
	outOfMemory = regexp.MustCompile(`JavaScript heap out of memory|Array buffer allocation failed`)
)

// ReadCrash reads Node's report of an error that nothing caught.
func ReadCrash(stderr string) lang.Crash {
	crash := lang.Crash{OutOfMemory: outOfMemory.MatchString(stderr)}
	stack := stackLine.FindStringIndex(stderr)
	if stack == nil {
		return crash
	}
	if reasons := errorLine.FindAllString(stderr[:stack[0]], -1); reasons != nil {
		crash.Reason = reasons[len(reasons)-1] // the program may have printed the others
		crash.Stack = stderr[stack[0]:]
	}
	return crash
}

var telltale = regexp.MustCompile(`(?m)\bconsole\.log\(|\brequire\(\W|` +
	`^\s*(?:const|let) [\w{\[][\w\s,{}\[\]]*?[\]}]? ?= (?:\(.*\) ?=>|await )|^\s*function \w+\(`)
