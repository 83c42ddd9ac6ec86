// Package problem finds what solutions/ holds: problems, their cases, their
// solutions and their tools. It also cuts excerpts from source files.
//
// It promises to take folders as authors have them, and to run nothing. A fault
// stays with the problem or solution that has it, because whether it stops the
// build depends on what the posts embed.
package problem

import (
	"slices"
	"time"

	"example.com/pulgo.git/internal/config"
	"example.com/pulgo.git/internal/diag"
	source "example.com/pulgo.git/internal/files"
)

// Folder is the folder of the blog that this package reads.
const Folder = "solutions"

// A Problem is a task from a judge, with everything that the author has for it.
type Problem struct {
	// Path is its folder. For a lone file such as silver/1018.go it is the
	// folder that the file's cases would be in, and Dir is nil.
	Path string
	Dir  *source.File
	Settings

	Cases     []*Case     // samples first
	Table     *Table      // samples.md, if a solution is a function
	Solutions []*Solution // the default one first
	// The problem's tools; each may be nil.
	Checker, Gen, Brute *Solution

	Faults diag.List
}

// Settings are what problem.toml says, or the folder's name implies.
type Settings struct {
	Judge  *config.Judge // nil if unknown
	Number string
	Title  string
	URL    string
	Tier   Tier
	Tags   []string

	TimeLimit   time.Duration // 0 if not stated; see [Settings.Limits]
	MemoryLimit int64         // in bytes, likewise
	Compare     Comparison
	Tolerance   float64 // 0 for none
	Function    string  // the function to call in a solution that has no main
}

// Limits returns the time and the memory that a solution gets.
func (s Settings) Limits() (time.Duration, int64) {
	limit, memory := s.TimeLimit, s.MemoryLimit
	if limit == 0 {
		limit = 2 * time.Second
	}
	if memory == 0 {
		memory = 512 << 20
	}
	return limit, memory
}

// A Comparison is the rule by which output is held against the answer.
type Comparison string

// The comparisons; docs/judging.md defines them.
const (
	Lines  Comparison = "lines"
	Tokens Comparison = "tokens"
	None   Comparison = "none"
)

// A Solution is a program. A problem's tools are programs too, and so, for the
// sake of compiling it, is a Go package that solutions share.
type Solution struct {
	Path     string // its folder, or its file where the folder has several programs
	Language *config.Language
	Main     *source.File   // the file with the entry point
	Files    []*source.File // its own sources, Main among them
	Tests    []*source.File // its Go unit tests
	Module   *Module        // nil unless it is in Go
	Imports  []*source.File // the files of the module's packages that it or its tests import
	Function *Signature     // if it is a function and no program
	Library  bool           // a shared package: compiled, never run

	Problem  *Problem // nil only for a library
	Cases    []*Case  // those of the problem's cases that it can be run on
	Expect   Verdict  // what //pulgo:expect says, or ""
	ExpectAt diag.Pos

	Faults diag.List
}

func (s *Solution) has(f *source.File) bool {
	return slices.Contains(s.Files, f) || slices.Contains(s.Tests, f)
}

// At returns where a fault of the whole solution is reported: at its entry point.
func (s *Solution) At() diag.Pos {
	if s.Language.IsGo() {
		file := scanGo(s.Main)
		if s.Function != nil {
			return s.Main.At(file.funcs[s.Function.Name])
		}
		return s.Main.At(max(1, file.funcs["main"]))
	}
	return s.Main.At(1)
}

// A Verdict is the judge's word on a case or a solution.
type Verdict string

// The verdicts. Unjudged means that it compiled, and nothing was compared.
const (
	AC       Verdict = "AC"
	WA       Verdict = "WA"
	PE       Verdict = "PE"
	TLE      Verdict = "TLE"
	MLE      Verdict = "MLE"
	OLE      Verdict = "OLE"
	RE       Verdict = "RE"
	CE       Verdict = "CE"
	Unjudged Verdict = "UNJUDGED"
)

// Failed reports whether v is a failure.
func (v Verdict) Failed() bool { return v != AC && v != Unjudged && v != "" }

// Label returns the verdict as pages and the terminal word it.
func (v Verdict) Label() string { return verdictLabels[v] }

var verdictLabels = map[Verdict]string{
	AC: "예제 통과", WA: "틀렸습니다", PE: "출력 형식이 잘못되었습니다", TLE: "시간 초과", MLE: "메모리 초과",
	OLE: "출력 초과", RE: "런타임 에러", CE: "컴파일 에러", Unjudged: "채점하지 않음",
}
