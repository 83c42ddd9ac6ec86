package site

import (
	"html/template"
	"time"

	"example.com/pulgo.git/internal/config"
	"example.com/pulgo.git/internal/markdown"
	"example.com/pulgo.git/internal/problem"
)

// This file is all that templates can see, and docs/theme.md lists it. Authors'
// templates depend on these names: add to them, but rename and remove none.
// Every URL is escaped and begins with base_url's path.

// A Page is what the template of a whole page gets.
type Page struct {
	Site        *Info
	Title       string // "" on the first page of the home
	Description string
	URL         string
	Canonical   string // the whole address, or "" without base_url
	Image       string // the whole address of a preview image, or ""

	Post     *Post         // post.html
	Body     template.HTML // post.html, source.html
	Needs    Needs         // what Body needs
	Posts    []*Post       // home.html, term.html; source.html: those that show the file
	Pager    *Pager        // home.html
	Years    []*Year       // archive.html
	Terms    []*Term       // terms.html
	Problems *ProblemList  // problems.html
	Redirect string        // redirect.html: where to
}

// Info is the site as a whole.
type Info struct {
	Title, Author, Description string
	URL                        string  // of the home page
	Feed                       string  // "" without base_url
	Menu                       []Link  // the lists that have something in them, and the standalone pages
	Tags, Categories           []*Term // most used first
	KaTeX                      string  // the address of the blog's own copy, with a last slash, or ""
	NaverVerification          string
	GoogleVerification         string
	Giscus                     *config.Giscus
	Params                     map[string]any
}

// Needs says which scripts a page must load.
type Needs struct{ Math, Tabs, Player, Runner bool }

// A Post is a post or a standalone page.
type Post struct {
	Title, Summary    string
	URL               string
	Date, Updated     time.Time // in the blog's zone; zero if not given
	Tags, Categories  []*Term
	Problems          []*Problem // those that it embeds
	Headings          []markdown.Heading
	Older, Newer      *Post
	Draft, Standalone bool
	Params            map[string]any

	text      string
	codeLines int
}

// A Term is a tag or a category.
type Term struct {
	Name, URL string
	Posts     []*Post

	path string
}

// A Pager is a list's place among its pages.
type Pager struct {
	Number, Count int
	Newer, Older  string // addresses, or ""
}

// A Year is a year of the archive. The zero Number holds the posts without a date.
type Year struct {
	Number int
	Weeks  []*Week
}

// A Week runs from Monday to Sunday.
type Week struct {
	First, Last time.Time
	Posts       []*Post
}

// A Problem is a problem's card, and its row in the table.
type Problem struct {
	Judge, Number, Title string
	URL                  string // on the judge's site, or ""
	Tier                 problem.Tier
	TimeLimit            string // "1초", or "" if problem.toml has none
	MemoryLimit          string
	Tags                 []string
	WriteUps             []Link // the sections of posts that embed it
}

// A Link leads to a page, or to a section of one.
type Link struct{ Title, URL string }

// A ProblemList is the table of problems, with what it can be filtered by.
type ProblemList struct {
	Rows                []*Problem
	Judges, Tiers, Tags []*Count
}

// A Count is a bar of a chart.
type Count struct {
	Name    string
	Number  int
	Percent int // of the longest bar
}

// A Target is where a post's body will be read. The parts of a body have its fields and methods as their own.
type Target struct {
	// Interactive says that the theme's styles and scripts are there, so that buttons work and addresses may be short.
	Interactive bool
}

// The targets.
var (
	forSite = Target{Interactive: true}
	forFeed = Target{}
)

// Feed is the opposite of Interactive.
func (t Target) Feed() bool { return !t.Interactive }

// A Fence is code typed into a post, which nobody compiled. fence.html gets it.
type Fence struct {
	Language, Title string
	HTML            template.HTML
	Target
}

// An Embed is a link into solutions/, come to life. embed.html gets it.
type Embed struct {
	ID      string
	Caption string
	Broken  bool     // only in a draft
	Card    *Problem // or nil
	Panels  []*Panel // one for each solution
}

// A Panel is one solution's part of an embed.
type Panel struct {
	Language string
	Label    string // of its tab: its language, or its name where two panels have one language
	Code     []*Code
	Results  *Results // or nil
}

// Code is a file, or an excerpt of it. code.html gets it.
type Code struct {
	Path, File    string // "solutions/boj/2589/slow/main.go", "main.go"
	Label         string // "slow/main.go" where its problem has several solutions, else as File
	PartOf        string // "main.go" if the file is a helper, so that the verdict is that program's; else ""
	Name          string // of the declaration or region, or ""
	HTML          template.HTML
	Lines         int
	URL, Download string // of its place in the whole source (or "" on that page), and of the file
	Fold          bool
	Verdict       problem.Verdict // of the solution, or "" if the file was no part of one
	OnPurpose     bool            // the solution is shown because it gets that verdict
	InUnitTest    bool            // no case fails, and a unit test does
	Toolchain     string
	Target
}

// Results are a solution's runs. results.html gets them.
type Results struct {
	Solution  string          // "slow/main.go" where its problem has several solutions, else ""
	Verdict   problem.Verdict // says why there are no cases, if there are none
	OnPurpose bool            // the solution is shown because it fails, and these results show it fail
	Toolchain string
	Cases     []*Case
	Header    []string // for a function, the names of its parameters; its cases are then a table
	Target
}

// A Case is one run. case.html gets it.
type Case struct {
	ID, Name   string // Name is "예제 1" or "테스트 edge"
	Solution   string // as in Results
	Verdict    problem.Verdict
	OnPurpose  bool // it failed, and the solution is shown because it does
	Toolchain  string
	Input      Text
	Output     *Text       // nil if the run was killed, or did not take place
	Answer     *Text       // nil unless the output was wrong
	Difference *Difference // nil unless the first one lies past what Output and Answer show
	Arguments  []string    // for a function
	Player     *Player     // or nil
	Runner     *Runner     // or nil
	Target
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
	Whole string // the address of all of it, if it is cut
}

// A Player is a recorded run. player.html gets it.
type Player struct {
	URL    string // of the trace
	First  string // the trace as JSON, with only its first frame
	Frames int
	Cut    bool
	Last   []Shown // the last frame
	Target
}

// Shown is one value of a frame, as a plain table or as text.
type Shown struct {
	Label string
	Rows  [][]string
	Text  string
	Cut   bool
}

// A Runner runs the solution in the reader's browser. runner.html gets it.
type Runner struct {
	ID    string
	URL   string // of the WebAssembly
	Input Text
}
