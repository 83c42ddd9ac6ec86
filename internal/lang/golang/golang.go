// Package golang is the language Go, which has all of package lang's optional parts but Scripter and Submitter.
//
// What is compiled is always a copy under made-up names, because the go tool
// refuses many names that authors give their files and folders.
package golang

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/lang"
)

// Entry returns Go's entry. pulgo calls the go tool by itself, so it has no commands to change.
func Entry() *lang.Entry {
	return &lang.Entry{
		Key:        key,
		Name:       "Go",
		Extensions: []string{".go"},
		AtRoot:     []files.Path{"go.mod", "go.sum"},
		Conventions: lang.Conventions{
			Aliases:    []string{"golang", "고", "고랭", "고언어"},
			Comment:    "//",
			EntryPoint: diag.Msgf("a program needs `package main` and `func main`"),
			Unordered:  diag.Msgf("the order of a Go map differs, so sort its keys"),
			Telltale:   telltale,
		},
		Obstacles: []lang.Obstacle{
			lang.MissingPackage(`(?:no required module provides|cannot find module providing) package ([^\s;:]+)`),
		},
		Fixed:     true,
		Preferred: true,

		CallsFunctions: true,
	}
}

const key = "go"

type language struct{ entry *lang.Entry }

var (
	_ lang.Declarer        = (*language)(nil)
	_ lang.Bundler         = (*language)(nil)
	_ lang.Tracer          = (*language)(nil)
	_ lang.Counter         = (*language)(nil)
	_ lang.Inspector       = (*language)(nil)
	_ lang.BrowserCompiler = (*language)(nil)
	_ lang.RedrawCompiler  = (*language)(nil)
)

// For returns Go for its own entry, and nil for any other.
func For(entry *lang.Entry) lang.Language {
	if entry.Key != key {
		return nil
	}
	return &language{entry}
}

func (l *language) Entry() *lang.Entry { return l.entry }

// neutralSettings undo those that would make the go tool build another program than a judge does.
var neutralSettings = []string{"GOWORK=off", "GO111MODULE=on", "CGO_ENABLED=0", "GOFLAGS=-buildvcs=false"}

func (*language) Toolchain(host lang.Host) (*lang.Toolchain, error) {
	command := host.LookPath("go")
	if command == "" {
		return nil, diag.Msgf("no Go toolchain: `go` is not on PATH; install it from https://go.dev/dl/")
	}
	env := append(os.Environ(), neutralSettings...)
	settings, err := askForSettings(host, env, command)
	if err != nil {
		return nil, diag.Msgf("the Go toolchain does not work: %w", err)
	}
	root := settings["GOROOT"]
	// The go on PATH may hand over to a version that it has downloaded; that one is called directly.
	if strings.HasPrefix(filepath.Base(root), "toolchain@") {
		command = filepath.Join(root, "bin", lang.Executable("go"))
	}
	delete(settings, "GOROOT") // where it is installed changes nothing
	version, _, _ := strings.Cut(settings["GOVERSION"], " ")
	return &lang.Toolchain{
		Label:    "Go " + strings.TrimPrefix(version, "go"),
		Version:  version,
		Identity: []string{fmt.Sprint(settings)},
		Paths:    map[string]string{"go": command},
		Env:      append(env, "GOTOOLCHAIN=local", "GOOS="+settings["GOHOSTOS"], "GOARCH="+settings["GOHOSTARCH"]),
		Own:      []string{filepath.Join(root, "src")},
	}, nil
}

func askForSettings(host lang.Host, env []string, command string) (map[string]string, error) {
	answer, err := host.Ask(env, command, "env", "-json",
		"GOROOT", "GOVERSION", "GOHOSTOS", "GOHOSTARCH", "GOEXPERIMENT", "GOAMD64", "GOARM64")
	if err != nil {
		return nil, err
	}
	var settings map[string]string
	err = json.Unmarshal([]byte(answer), &settings)
	return settings, err
}

var (
	stackStart  = regexp.MustCompile(`(?m)^goroutine \d+ `)
	crashReason = regexp.MustCompile(`(?:panic: |fatal error: ).*`)
	outOfMemory = regexp.MustCompile(`(?m)^fatal error: (?:runtime: )?(?:out of|cannot allocate) memory`)
)

func (*language) ReadCrash(stderr string) lang.Crash { return ReadCrash(stderr) }

// ReadCrash reads a panic, or a fatal error of the runtime.
func ReadCrash(stderr string) lang.Crash {
	crash := lang.Crash{OutOfMemory: outOfMemory.MatchString(stderr)}
	if at := stackStart.FindStringIndex(stderr); at != nil {
		crash.Reason = crashReason.FindString(stderr)
		crash.Stack = stderr[at[0]:]
	}
	return crash
}

var failedTest = regexp.MustCompile(`(?m)^--- FAIL: (?P<name>\S+)`)

func (*language) ReadTests(stdout string) []lang.FailedTest {
	stdout = strings.TrimSuffix(stdout, "FAIL\n")
	var failed []lang.FailedTest
	starts := failedTest.FindAllStringIndex(stdout, -1)
	for i, start := range starts {
		report := stdout[start[0]:]
		if i+1 < len(starts) {
			report = stdout[start[0]:starts[i+1][0]]
		}
		name := failedTest.FindStringSubmatch(report)[failedTest.SubexpIndex("name")]
		failed = append(failed, lang.FailedTest{Name: name, Report: report})
	}
	return failed
}

var telltale = regexp.MustCompile(`(?m)^package \w+\s*$|^func [\w(].*\{$`)
