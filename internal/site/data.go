package site

import (
	"html/template"
	"time"

	"example.com/pulgo.git/internal/config"
	"example.com/pulgo.git/internal/post"
	"example.com/pulgo.git/internal/post/markdown"
)

// The data files are all that templates can see, and docs/theme.md lists it.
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
	Body     template.HTML // post.html, source.html, solved.html
	Needs    Needs         // what Body needs
	Posts    []*Post       // home.html, term.html; source.html: those that show the file
	Kind     string        // term.html: what the title is the name of, such as "태그"
	Pager    *Pager        // home.html
	Years    []*Year       // archive.html
	Terms    []*Term       // terms.html
	Tree     []*Branch     // terms.html: the same in their tree, if they are categories and any lies under another
	Problems *ProblemList  // problems.html; home.html, on its first page, if there are any
	Calendar []*Calendar   // home.html, with Problems: the newest first
	Problem  *Problem      // solved.html
	Solved   []*Problem    // home.html, in a blog with no posts: those with a page of their own, the newest first
	Redirect string        // redirect.html: where to
}

// Info is the site as a whole.
type Info struct {
	Title, Author, Description string
	URL                        string   // of the home page
	Feed                       string   // "" without base_url
	Menu                       []Link   // the lists that have something in them, the standalone pages, and the [[menu]] links
	Tags, Categories           []*Term  // most used first
	Series, Authors            []*Term  // likewise
	Profile                    *Profile // or nil
	KaTeX, Mermaid             string   // the address of the blog's own copy, with a last slash, or ""
	NaverVerification          string
	GoogleVerification         string
	Giscus                     *config.Giscus
	Analytics                  config.Analytics // empty under `serve`
	Params                     map[string]any
}

// A Profile introduces the blog's author, or its group.
type Profile struct {
	Bio   string
	Image string // an address, or ""
	Links []Link
}

// Needs says which scripts a page must load.
type Needs struct{ Math, Mermaid, Tabs, Player, Runner bool }

// A Post is a post or a standalone page.
type Post struct {
	Title, Summary              string
	URL                         string
	Image                       string    // the address of its `image:`, or ""
	Date, Updated               time.Time // in the blog's zone; zero if not given
	Tags, Categories            []*Term
	Authors                     []*Term
	Series                      []*SeriesPart // nearly always one, or none
	Problems                    []*Problem    // those that it embeds
	Headings                    []markdown.Heading
	Older, Newer                *Post
	Draft, Unlisted, Standalone bool
	Params                      map[string]any

	text        string
	codeLines   int
	seriesTerms []*Term
}

// A SeriesPart is a post's place in a series.
type SeriesPart struct {
	*Term
	Post           *Post
	Number         int   // from 1
	Previous, Next *Post // or nil
}

// A Term is a tag, a category, an author or a series.
type Term struct {
	Name, URL string
	Posts     []*Post // newest first; in a series, oldest first

	path    string
	namedBy *post.Post // the newest that has it
}

// A Branch is a category, with those that follow it in the lists of posts.
type Branch struct {
	*Term
	Branches []*Branch
}

// A Pager is a list's place among its pages.
type Pager struct {
	Number, Count int
	Newer, Older  string       // addresses, or ""
	Pages         []PageNumber // the first, the last, and those near this one
}

// A PageNumber leads to a page of a list. The zero one stands for pages that are left out.
type PageNumber struct {
	Number int
	URL    string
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

// A Link leads to a page, or to a section of one.
type Link struct{ Title, URL string }
