// Package problem finds what solutions/ holds: problems, their cases, their solutions and their tools.
//
// It promises to take folders as authors have them, to run nothing, and to name
// each file that it passes over. A fault stays with the problem or solution that
// has it, because whether it stops the build depends on what the posts embed.
package problem

import (
	"cmp"
	"path"
	"slices"
	"time"

	"example.com/pulgo.git/internal/config/website"
	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/judge/growth"
	"example.com/pulgo.git/internal/lang"
)

// A Problem is a task from a website, with everything that the author has for it.
type Problem struct {
	// Path is its folder. For a lone file such as silver/1018.go it is the
	// folder that the file's cases would be in, and Dir is nil.
	Path files.Path
	Dir  *files.File
	Settings

	Cases     []*Case     // those that are files of their own, samples first
	Solutions []*Solution // by name; [Choose] says which of them the problem means
	// The problem's tools; each may be nil.
	Checker, Gen, Brute *Solution

	Faults diag.List

	printed printed
}

// An Identity is the same for all the folders, posts and addresses of one problem.
type Identity struct {
	id     website.ProblemID
	name   string   // without an id: its address, or its title with its number or its website
	folder *Problem // without either
}

// IdentityOf returns that of a website's problem.
func IdentityOf(id website.ProblemID) Identity { return Identity{id: id.Key()} }

// Identity returns the key by which the folders and posts of one problem are grouped.
func (p *Problem) Identity() Identity {
	switch {
	case p.IsKnown():
		return IdentityOf(p.ProblemID)
	case p.URL != "":
		return Identity{name: p.URL}
	case p.Number != "" && p.Title != "":
		return Identity{name: p.Number + " " + p.Title}
	case p.IsNamedBySettings && p.Website != nil && p.Title != "":
		return Identity{id: website.ProblemID{Website: p.Website}, name: p.Title}
	}
	return Identity{folder: p}
}

// Settings are what problem.toml or a pushed README says, or the path implies.
type Settings struct {
	website.ProblemID
	URL    string
	Tier   Tier
	Tags   []string
	Date   time.Time // on which it was solved; zero if not known
	Review bool      // the author means to solve it again

	TimeLimit      time.Duration // 0 if not stated; see [Settings.Limits]
	MemoryLimit    int64         // in bytes, likewise
	HasNoExtraTime bool          // TimeLimit is the same for every language
	Compare        Comparison
	Tolerance      float64 // 0 for none
	Function       string  // the function to call in a solution that has no main
	Interactive    bool    // a solution talks to the judge's program, so it can't be run here

	IsNamedBySettings bool // only default_judge or solution_paths says which it is
	statesFunction    bool

	Sizes     []int64 // at which growth is measured, rising; nil if not stated
	SizeLabel string  // what a size is the number of, for readers
}

// Limits returns the time and the memory that a solution in a language gets.
func (s Settings) Limits(language *lang.Entry) (time.Duration, int64) {
	on := cmp.Or(s.Website, &website.Website{})
	cpu := cmp.Or(s.TimeLimit, 2*time.Second)
	withAllowance, memory := language.Limits(on.Key, cpu, cmp.Or(s.MemoryLimit, 512<<20))
	switch {
	case s.HasNoExtraTime:
		return cpu, memory
	case s.TimeLimit == 0 && on.TimeLimit > 0:
		return on.TimeLimit, memory
	}
	return withAllowance, memory
}

// A Comparison is the rule by which output is held against the answer.
type Comparison string

// The comparisons; docs/judging.md defines them.
const (
	Lines     Comparison = "lines"
	Tokens    Comparison = "tokens"
	Unordered Comparison = "unordered"
	None      Comparison = "none"
)

// A Solution is a program in its place in the blog. A problem's tools are held
// in this type too, and so is a package that solutions share.
type Solution struct {
	*lang.Program
	Path    files.Path // its folder, or its file where the folder has several programs
	Problem *Problem   // nil only for a library
	Author  string     // the member of a group whose it is, by solution_paths; or ""
	IsTool  bool       // it is its problem's checker, generator or brute force
	// IsSkeleton says that it is still as `pulgo new` wrote it.
	IsSkeleton bool

	Cases     []*Case // the problem's samples as it takes them, and its other cases
	Expect    Verdict // what pulgo:expect says, or ""
	ExpectAt  diag.Pos
	Submitted *Submission   // nil if there is no record
	Claim     *growth.Class // what pulgo:complexity says; nil unless it can be checked
	ClaimAt   diag.Pos

	MarkerFaults diag.List // unlike the program's Faults, they do not keep it from being judged
}

// Solves reports whether the program is meant as an answer to a problem, and is no tool or library.
func (s *Solution) Solves() bool { return !s.IsTool && !s.Library }

// IsAt reports whether a path names the program's own folder or a file in it, and not just a folder above.
func (s *Solution) IsAt(path files.Path) bool { return path.Under(s.Main.Parent.Path) }

// Name tells the program from the others of its problem: "main.go", "slow/main.go".
func (s *Solution) Name() string { return s.NameOf(s.Main) }

// ShortName is Name, or only the sub-folder where the program has one to itself: "slow".
func (s *Solution) ShortName() string {
	hasOwnFolder := s.Path != s.Main.Path
	if folder := path.Dir(s.Name()); folder != "." && hasOwnFolder {
		return folder
	}
	return s.Name()
}

// NameOf returns the path to a file from the folder of the program's problem, or its bare name if it lies outside.
func (s *Solution) NameOf(f *files.File) string {
	if s.Problem != nil {
		if rel, inside := f.Path.From(s.Problem.Path); inside {
			return rel
		}
	}
	return f.Name
}

// NeedsName reports whether a reader must be told which program this is, since its problem has others.
// Those of later rounds do not count.
func (s *Solution) NeedsName() bool {
	isRival := func(other *Solution) bool { return other != s && other.Round() <= s.Round() }
	return s.IsTool || s.Problem != nil && slices.ContainsFunc(s.Problem.Solutions, isRival)
}
