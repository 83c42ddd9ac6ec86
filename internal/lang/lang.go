// Package lang says what pulgo needs of a programming language. Each language is a
// folder below it, and no code elsewhere branches on a language's name.
//
// Every language is a [Language]. What only some can do is an optional part, such
// as [Declarer] or [Tracer], which callers ask for by a type assertion.
//
// To add a language, write a package that implements Language, usually by
// embedding generic.Language, and add it to the list in package builtin. A
// language that only needs commands can instead be an [Entry] in pulgo.toml.
package lang

import (
	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
)

// A Language finds, compiles and explains programs. The first four methods
// only read text, so they work on a machine that has no toolchain.
type Language interface {
	// Entry returns the language's names, commands and allowances.
	Entry() *Entry

	// Programs finds the programs among all the language's sources, which come
	// folder by folder. A broken file is a program too, so that it gets its compile error.
	Programs(sources []*files.File, wantedOf WantedOf) []*Program

	// Comments returns where a file's line comments start. Text that only looks
	// like one, inside a string or a block comment, is left out.
	Comments(source *files.Content) []Comment

	// LinesInStrings returns the numbers of a file's lines that start inside a string, as far as the language can tell.
	LinesInStrings(source *files.Content) []int

	// Toolchain finds the language's tools on this machine. Its error tells the author what to install.
	Toolchain(host Host) (*Toolchain, error)

	// List returns, for each program, the files that go into it.
	List(w Workspace, tools *Toolchain, programs []*Program) ([]Listing, error)

	// Compile makes a binary for each build, from copies of its inputs and from nothing else of the author's.
	Compile(w Workspace, tools *Toolchain, builds []*Build) ([]Binary, error)

	// ReadCrash reads what a program that failed wrote to standard error.
	ReadCrash(stderr string) Crash
}

// A Program is a set of sources that are compiled together, as far as their text tells.
type Program struct {
	Language Language
	Main     *files.File // the file with the entry point
	Line     int         // of the entry point; 0 if it is not known

	Files  []*files.File // its own sources, Main among them
	Nearby []*files.File // helpers and headers that it may use; its [Listing] says which it does
	Tests  []*files.File // its unit tests, which need an [Inspector]
	Setup  []*files.File // what tells the toolchain how to build it, such as go.mod

	Function *Signature // if it is a function, which the language's binary calls
	Library  bool       // a shared package: compiled, never run
	Website  string     // the key of its problem's website, which may have [Rules] of its own; or ""

	Faults diag.List // an error among them rules out judging
}

// At returns where a fault of the whole program is reported: at its entry point.
func (p *Program) At() diag.Pos { return p.Main.At(max(1, p.Line)) }

// A Comment is the place of a line comment.
type Comment struct {
	Line   int
	Offset int // bytes before it in its line

	// A formatter that rearranges comments can leave these marks.
	AfterSpacer bool // the line above is an empty comment that the formatter put there
	Drifts      bool // the formatter will move it to another line
}

// A Crash is why a program died, in its runtime's words. The zero Crash says that the runtime reported none.
type Crash struct {
	Reason      string // one line
	Stack       string // the calls, the innermost first
	OutOfMemory bool   // the runtime reported that it ran out of memory
}

// A Registry is the languages that pulgo has built in. Package builtin has it, and no other imports them.
type Registry struct {
	// Entries returns a new entry for each, which pulgo.toml may then change.
	Entries func() []*Entry
	// For returns the language that serves an entry: a built-in one if any fits, and otherwise the generic one.
	For func(*Entry) Language
	// Foreign returns a language for the files with an extension, which shows them and runs nothing.
	Foreign func(extension string) Language
}
