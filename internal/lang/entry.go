package lang

import (
	"regexp"
	"slices"
	"strings"
	"time"

	"golang.org/x/text/unicode/norm"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
)

// An Entry is a language's table in pulgo.toml. docs/languages.md describes the keys.
type Entry struct {
	Key        string
	Name       string
	Extensions []string       // of the files that are compiled
	Headers    []string       // extensions of the files that those include
	Main       *regexp.Regexp // matches a file with an entry point; if nil, each file that no other imports has one

	AtRoot []files.Path // files at the blog's root that can change how programs are built, as go.mod does

	// The commands. The first word of each may list alternatives, as in "python3|python".
	Compile []string
	Run     []string
	Version []string // prints the toolchain's version
	Home    []string // prints the runtime's own file, then any folders that it needs to read

	ExtraTime   time.Duration
	ExtraMemory int64
	Websites    map[string]Rules // by their keys

	Conventions
	Obstacles []Obstacle

	Fixed     bool // pulgo.toml can set only ExtraTime and ExtraMemory
	Preferred bool // of two solutions that are otherwise equal, the one in this language is the problem's own
	Foreign   bool // pulgo can show its files, and can't run them

	CallsFunctions bool // a solution may be a function
}

// Conventions are how a language writes comments and names things, for messages and for new files. Each may be missing.
type Conventions struct {
	Aliases    []string     // what else authors call the language, in lower case
	Comment    string       // opens a line comment
	EntryPoint diag.Message // says what makes a file a program
	Unordered  diag.Message // names a collection whose order differs from run to run

	// Telltale matches code that is surely in this language, for a block that does not say.
	Telltale *regexp.Regexp

	ProgramStem, FunctionStem string // of the file that `pulgo new` makes, if that is not "main"
}

// Rules are what one website does for a language. An allowance of theirs counts only where it gives more than the entry's.
type Rules struct {
	TimeFactor, MemoryFactor int
	ExtraTime                time.Duration
	ExtraMemory              int64
	Flags                    []string // the value of {flags}
}

// Placeholders are what a command may hold besides plain words.
var Placeholders = []string{"{source}", "{sources}", "{dir}", "{binary}", "{class}", "{memory}", "{flags}"}

// Limits returns a problem's limits with the language's allowance on a website.
func (e *Entry) Limits(website string, cpu time.Duration, memory int64) (time.Duration, int64) {
	rules := e.Websites[website]
	cpu = max(cpu+e.ExtraTime, cpu*time.Duration(rules.TimeFactor)+rules.ExtraTime)
	memory = max(memory+e.ExtraMemory, memory*int64(rules.MemoryFactor)+rules.ExtraMemory)
	return cpu, memory
}

// GoesBy reports whether a name is the language's key, its name, an alias or an extension, in any letter case.
func (e *Entry) GoesBy(name string) bool {
	name = strings.ToLower(norm.NFC.String(name))
	isExtension := slices.Contains(e.Extensions, "."+strings.TrimPrefix(name, "."))
	return isExtension || slices.Contains(e.Aliases, name) || strings.EqualFold(name, e.Key) || strings.EqualFold(name, e.Name)
}

// Flags returns the value of {flags} for the program.
func (p *Program) Flags() []string { return p.Language.Entry().Websites[p.Website].Flags }
