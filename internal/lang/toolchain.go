package lang

import (
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
)

// A Host is the machine on which a toolchain is looked for. Package judge provides it.
type Host interface {
	// LookPath returns the first of the alternatives "a|b" that can be run, or "".
	LookPath(alternatives string) string

	// Ask runs a tool in the blog's folder, where version managers look. It returns
	// the tool's standard output, or its standard error if that is all it printed.
	Ask(env []string, args ...string) (string, error)
}

// A Toolchain is the tools that this machine has for a language.
type Toolchain struct {
	Label    string   // as pages show it: "Go 1.26.8"
	Version  string   // in the language's own form, for its own use
	Identity []string // all that tells these tools and their settings from others, for the cache

	Paths map[string]string // where each command's first word leads
	Env   []string          // the tools' whole environment
	Own   []string          // folders whose files are the toolchain's own, and so no program's inputs

	Readable []string // what a confined program needs to read
}

// VersionNumber finds a tool's version in what it prints.
var VersionNumber = regexp.MustCompile(`\d+(\.\d+)+`)

// A Workspace is a temporary place in which tools run. Package judge provides it.
type Workspace interface {
	// View finds the files that tools speak of.
	View() *files.View

	// NewFolder makes an empty folder.
	NewFolder() (string, error)

	// Lasting returns the folder for things that later batches may use too. The same name gives the same
	// folder until the judge closes. It starts empty, and the system may empty it again.
	Lasting(name string) (string, error)

	// RunTool runs a compiler or another trusted tool. An error is the machine's fault, not the program's.
	RunTool(dir string, env []string, args ...string) (ToolOutput, error)
}

// A ToolOutput is what a tool printed.
type ToolOutput struct {
	Failed         bool
	Stdout, Stderr string
}

// Log returns both streams, as an author would see them.
func (o ToolOutput) Log() string { return o.Stderr + o.Stdout }

// Inputs are all the files that go into a program, the toolchain's own aside. A
// cached result is reused only while each of them is unchanged.
type Inputs struct {
	Sources  []*files.File // handed to the compiler
	Included []*files.File // text that the compiler or the runtime finds by itself
	Data     []*files.File // taken byte for byte
	Roots    []files.Path  // further folders in which the runtime must look for Included
}

// Texts returns the inputs that are text.
func (in Inputs) Texts() []*files.File { return slices.Concat(in.Sources, in.Included) }

// A Listing is what came of listing a program's inputs.
type Listing struct {
	Inputs

	// Asked says that a tool was run for it, so it is worth keeping. It then holds while
	// the program's files, its inputs and the skipped files are unchanged,
	// and each search finds the same names.
	Asked    bool
	Searches []Search
	Skipped  []*files.File // left out by a build constraint; an edit could make one an input

	Failure *Failure  // the tool stopped, as at a header that is not there
	Faults  diag.List // an error among them rules out judging
}

// A Search is a place where a new file could change a program's inputs, as by hiding one of them.
type Search struct {
	Folder  files.Path
	Pattern string // of a file's name, as in [path.Match]
	Deep    bool   // the folders inside count too
}

// A Build is a program to compile.
type Build struct {
	*Program
	Inputs    Inputs
	Variant   *Variant // nil for the untouched program
	Memory    int64    // its limit in bytes, which some runtimes must be told
	CheckOnly bool     // nobody will run it, so it need not be linked
}

// A Binary is what came of a build.
type Binary struct {
	Failure *Failure // if it is set, nothing else is

	File     string   // the compiler's output, if that is one file
	Command  []string // runs it
	Env      []string // what the runtime needs in its environment
	Readable []string // the copies that it needs to read
	Copies   *Copies
}

// A Failure is a tool's complaint about a program, with the author's paths.
type Failure struct {
	Log    string
	Errors []Mention // those that name a line
	// Refusal is pulgo's own complaint, for which no tool was run; or nil.
	Refusal diag.Message
	// OfTheTool says that the code is not at fault, as when a module can't be fetched.
	OfTheTool bool
}

// Executable returns the name that a program's file needs on this system.
func Executable(name string) string {
	if runtime.GOOS == "windows" {
		return name + ".exe"
	}
	return name
}

// WriteFiles writes texts by their slash-separated paths below dir.
func WriteFiles(dir string, texts map[string]string) error {
	for name, text := range texts {
		disk := filepath.Join(dir, filepath.FromSlash(name))
		if err := os.MkdirAll(filepath.Dir(disk), 0o700); err != nil {
			return err
		}
		if err := files.WriteDisk(disk, text, 0o600); err != nil {
			return err
		}
	}
	return nil
}

// Getenv returns the value that a variable has in the toolchain's environment.
func (t *Toolchain) Getenv(name string) string {
	for _, variable := range slices.Backward(t.Env) { // the last one counts
		if value, found := strings.CutPrefix(variable, name+"="); found {
			return value
		}
	}
	return ""
}

// Owns reports whether a place on disk is the toolchain's own.
func (t *Toolchain) Owns(disk string) bool {
	return slices.ContainsFunc(t.Own, func(dir string) bool { return files.Within(dir, disk) })
}
