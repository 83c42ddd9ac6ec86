package lang

import (
	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/trace"
)

// A Declarer is a language whose declarations can be embedded by name.
type Declarer interface {
	// Declarations returns each top-level name's declarations. A method's name is "Type.method".
	Declarations(source *files.Content) map[string][]Declaration
}

// A Declaration is the lines that show one, with its comment. It is empty if they can't be told for sure.
type Declaration []Span

// A Span is the lines from First to Last, counted from 1.
type Span struct{ First, Last int }

// A Tracer is a language whose programs can record frames for the step player.
type Tracer interface {
	// Instrument returns a copy of the program in which each frame marker records.
	// Every line stays where it was, so the compiler and a crash speak of the author's own lines.
	Instrument(b *Build, frames []FrameMarker) (*Variant, []trace.Marker, diag.List)
}

// A FrameMarker is a pulgo:frame marker, as it stands in a source.
type FrameMarker struct {
	File *files.File
	Comment
	Items string // what follows the marker's name, as typed
}

// A Variant is a changed copy of a program, which the language that made it can compile.
type Variant struct {
	Texts map[*files.File]string // in place of those of some of its sources, its own or shared ones
	// Added are further sources, by their slash-separated paths from the top of the program's module, or else its folder.
	Added map[string]string
}

// Changes reports whether the variant, which may be nil, has a text of its own for a source.
func (v *Variant) Changes(f *files.File) bool { return v != nil && v.Texts[f] != "" }

// TextOf returns a source's text in the variant, which may be nil.
func (v *Variant) TextOf(f *files.File) string {
	if v.Changes(f) {
		return v.Texts[f]
	}
	return TextOf(f.Content)
}

// An Inspector is a language with unit tests and a static check, which `pulgo check` runs.
type Inspector interface {
	// Vet returns each build's suspicious places, as the failure of a binary that has no command.
	Vet(w Workspace, tools *Toolchain, builds []*Build) ([]Binary, error)

	// CompileTests makes for each build a binary that runs its unit tests.
	CompileTests(w Workspace, tools *Toolchain, builds []*Build) ([]Binary, error)

	// ReadTests returns the failures that such a binary printed.
	ReadTests(stdout string) []FailedTest
}

// A FailedTest is one unit test that failed.
type FailedTest struct{ Name, Report string }

// A BrowserCompiler is a language whose programs can run in a reader's browser.
type BrowserCompiler interface {
	// CompileForBrowser makes for each build what the runtime takes, which is the binary's File.
	CompileForBrowser(w Workspace, tools *Toolchain, builds []*Build) ([]Binary, error)

	Runtime() Runtime
}

// A Runtime runs programs in a browser. Its value is the extension of their files.
type Runtime string

// The runtimes. Each has a script in templates/builtin/js.
const (
	WASI    Runtime = ".wasm"
	Pyodide Runtime = ".json"
)

// A RedrawCompiler is the language that pulgo is written in.
type RedrawCompiler interface {
	Language

	// CompileRedraw makes a WASI module of [trace.RedrawSources], which is the binary's File.
	CompileRedraw(w Workspace, tools *Toolchain) (Binary, error)
}

// A Bundler is a language whose programs of several files can be made one, as websites want them.
type Bundler interface {
	// Bundle returns one source for a program that compiles, or "" if that is one already.
	// It takes each file's text from textOf. Its error says why it can't.
	Bundle(w Workspace, tools *Toolchain, b *Build, textOf func(*files.File) string) (string, error)
}

// A Submitter is a language for which some websites have rules of their own.
type Submitter interface {
	// Refusals returns a warning for each thing for which the program's website would refuse it.
	Refusals(p *Program) diag.List
}

// A Scripter is a language in which any piece of code would do for a program.
type Scripter interface {
	// LooksWhole reports whether a source both reads input and prints, as a solution does and a part of one seldom does.
	LooksWhole(source *files.Content) bool
}
