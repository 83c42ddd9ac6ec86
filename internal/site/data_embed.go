package site

import (
	"html/template"

	"example.com/pulgo.git/internal/problem"
)

// This file is what the templates of a body's parts can see. The rules at the top of data.go hold for it.

// A Target is where a post's body will be read. The parts of a body have its fields and methods as their own.
type Target struct {
	// Interactive says that the theme's styles and scripts are there, so that buttons work and addresses may be short.
	Interactive bool

	isExport bool // it is to be pasted into another service
}

// The targets.
var (
	forSite   = Target{Interactive: true}
	forFeed   = Target{}
	forExport = Target{isExport: true}
)

// A Fence is code typed into a post, which nobody compiled. fence.html gets it.
type Fence struct {
	Language, Title string
	Label           string // its language as it was typed: "cpp"
	HTML            template.HTML
	Target
}

// An Embed is a link into solutions/, come to life. embed.html gets it.
type Embed struct {
	ID       string
	Caption  string
	Broken   bool     // only in a draft
	Card     *Problem // or nil
	Growth   *Growth  // or nil
	Panels   []*Panel // one for each solution
	Original string   // in an export: the address of the embed on the site, if that can do more; else ""
}

// An Output is what a sentence says that a program prints. output.html gets it.
type Output struct {
	Text     string
	Case     string // "예제 1"; "" in a draft, if the text is not the real output
	Solution string // "slow/main.go" where its problem has several, else ""
}

// A Panel is one solution's part of an embed.
type Panel struct {
	Language string
	Label    string // of its tab: its language, or its name if it has a sub-folder or shares that language
	Code     []*Code
	Results  *Results // or nil
}

// Code is a file, or an excerpt of it. code.html gets it.
type Code struct {
	Path, File    string // "solutions/boj/2589/slow/main.go", "main.go"
	Label         string // "slow/main.go" where its problem has several solutions, else as File
	PartOf        string // "main.go" if the file is a helper, so that the verdict is that program's; else ""
	Syntax        string // what a fence would call its language: "python"
	Name          string // of the declaration or region, or ""
	IsPart        bool   // it is a declaration, a region or a quotation
	HTML          template.HTML
	Lines         int
	URL, Download string // of its place in the whole source (or "" on that page), and of the file
	Fold          bool
	Verdict       problem.Verdict     // of the solution, or "" if the file was no part of one
	OnPurpose     bool                // the solution is shown because it gets that verdict
	Submitted     *problem.Submission // what the website said of the solution, or nil
	InUnitTest    bool                // no case fails, and a unit test does
	Toolchain     string
	Complexity    string  // the solution's claim, "O(n log n)", if it has one that was checked
	SizeLabel     string  // what the claim's n is the number of, or ""
	Counts        *Counts // nil unless HTML has counts beside its lines
	Shared        bool    // it is for several solutions, and has no verdict of its own unless it fails
	UsedBy        []Link  // some of those; a URL may be ""
	MoreUsers     int     // how many are not in UsedBy
	Bundle        *Bundle // nil unless this is all of a solution's main file, and that needs others
	Diff          *Diff   // nil unless HTML has the lines of an earlier version too
	Target
}

// A Bundle is a solution and the code that it uses, as one file that a website takes. bundle.html gets it.
type Bundle struct {
	HTML  template.HTML
	Lines int
}

// A Diff says from what some code's changes are shown.
type Diff struct {
	From           string              // "slow/main.go"
	Verdict        problem.Verdict     // of that solution, or "" if the file was no part of it
	Submitted      *problem.Submission // nil unless the website refused that solution
	Removed, Added int                 // lines
}

// Results are a solution's runs. results.html gets them.
type Results struct {
	Solution    string              // "slow/main.go" where its problem has several solutions, else ""
	Verdict     problem.Verdict     // says why there are no cases, if there are none
	OnPurpose   bool                // the solution is shown because it fails, and these results show it fail
	Unconfirmed bool                // some case is unconfirmed
	Submitted   *problem.Submission // nil unless the website refused the solution, and no code above says so
	Toolchain   string
	Cases       []*Case
	Header      []string // for a function, the names of its parameters; its cases are then a table
	Changed     string   // the one of those that holds the answer, if the function works in place; else ""
	Obstacle    string   // why it was not run: "language", "interactive" or "fault"; or ""
	Target
}

// A Case is one run. case.html gets it.
type Case struct {
	ID, Name    string // Name is "예제 1" or "테스트 edge"
	Solution    string // as in Results
	Verdict     problem.Verdict
	OnPurpose   bool                // it failed, and the solution is shown because it does
	Unconfirmed bool                // a pushed solution and a sample disagree, and either may be wrong
	Submitted   *problem.Submission // as in Results
	Skipped     bool                // only in a preview: it was not run, since an earlier case ran out of time
	Toolchain   string
	Generated   *Generated // nil for a case that is stored
	Input       Text
	Output      *Text       // nil if the run was killed, or did not take place
	Answer      *Text       // nil unless the output was wrong, or the case is unconfirmed
	Difference  *Difference // nil unless the first one lies past what Output and Answer show
	Arguments   []string    // for a function
	Player      *Player     // or nil
	Runner      *Runner     // or nil
	Target
}

// A Generated says how an input that is not stored was made.
type Generated struct {
	Arguments string // that the generator got: "1 100000"
	Bytes     Number
}

// A Difference is the first place at which an output is not the answer.
type Difference struct{ Output, Answer Place }

// A Place is a line of a text, with the lines around it.
type Place struct {
	Line          int
	Before, After string
	Marked        string // from the place to its line's end; "" where the text ends there
}

// Text is an input or an output, cut if it is long.
type Text struct {
	Text  string
	Whole string // the address of all of it, if it is cut and the site has that
	Cut   bool
}
