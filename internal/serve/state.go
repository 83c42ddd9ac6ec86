package serve

import (
	"net/url"
	"slices"
	"strings"
	"time"

	"example.com/pulgo.git/internal/blog"
	"example.com/pulgo.git/internal/blog/output"
	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
)

// A state is what the server shows. It is replaced, never changed.
type state struct {
	isBuilt bool      // some build has ended
	judging *progress // nil unless the judge is at work
	site    site      // of the last build that found no error in the blog as a whole
	faults  faults    // of the last build
}

// A progress counts the solutions that need work.
type progress struct {
	Done  int `json:"done"`
	Total int `json:"total"`
}

// A site is the files of one build. The zero site has none.
type site struct {
	version string
	files   output.Files
	base    string // the site's path, not escaped
	trail   trail
}

type faults struct {
	all        diag.List
	blogErrors diag.List // while there are any, the site is out of date
	byPost     map[files.Path]diag.List
}

func (now state) whileJudging(done, total int) state {
	now.judging = &progress{done, total}
	return now
}

// afterBuild returns the state that a build leaves.
func (now state) afterBuild(o *blog.Outcome, err error, base string) state {
	next := state{isBuilt: true, site: now.site}
	if err != nil {
		next.faults.blogErrors.Errorf(codeCantWork, diag.Pos{File: "pulgo", Line: 1}, "%v", err)
		return next
	}
	next.faults = faults{all: o.Faults, blogErrors: o.FaultsOfBlog.Errors(), byPost: map[files.Path]diag.List{}}
	posts := map[files.Path]postState{}
	for p, own := range o.FaultsOfPosts {
		next.faults.byPost[p.File.Path] = own
		posts[p.File.Path] = stateOfPost(p, base)
	}
	if next.faults.blogErrors == nil {
		version := time.Now().Format(time.RFC3339Nano)
		next.site = site{version: version, files: o.Site.Files, base: base, trail: now.site.trail.extended(posts)}
	}
	return next
}

// news is what an open page is told. page/overlay.js declares the same fields.
type news struct {
	Version   string         `json:"version"`           // of the site; "" while there is none
	MovedTo   string         `json:"movedTo,omitempty"` // the new address of the page's post, escaped
	Judging   *progress      `json:"judging,omitempty"`
	IsStale   bool           `json:"isStale,omitempty"`   // later saves are not in that version
	Faults    []diag.Printed `json:"faults,omitempty"`    // that spoil this page
	Elsewhere []diag.Printed `json:"elsewhere,omitempty"` // all the others
}

// newsFor returns the news for the page at a path, which is not escaped.
func (now state) newsFor(page string, in diag.Language) news {
	file, movedTo := now.site.postAt(page)
	own := slices.Concat(now.faults.blogErrors, now.faults.byPost[file]).Sorted()
	return news{
		Version:   now.site.version,
		MovedTo:   escaped(movedTo),
		Judging:   now.judging,
		IsStale:   now.faults.blogErrors != nil && now.site.files != nil,
		Faults:    own.Printed(in),
		Elsewhere: without(now.faults.all, own, in),
	}
}

// without returns the faults that are not among some others. A draft's error is only a warning among all.
func without(all, others diag.List, in diag.Language) []diag.Printed {
	isAmongOthers := map[diag.Printed]bool{}
	for _, fault := range slices.Concat(others, others.AsWarnings()).Printed(in) {
		isAmongOthers[fault] = true
	}
	return slices.DeleteFunc(all.Printed(in), func(fault diag.Printed) bool { return isAmongOthers[fault] })
}

// postAt returns the post that is at a path or was there last, if any, and its address if that is now another.
func (shown site) postAt(page string) (file files.Path, movedTo string) {
	address := strings.TrimSuffix(page, "index.html")
	file, found := shown.trail.follow(address)
	isAlias := slices.Contains(found.aliases, address)
	hasLeft := !shown.has(address) || isAlias
	hasOwnPage := shown.has(found.address) && shown.trail.holders[found.address] == file
	if hasLeft && hasOwnPage {
		return file, found.address
	}
	return file, ""
}

func (shown site) has(requested string) bool { return shown.files[shown.fileAt(requested)] != nil }

// fileAt returns the file that a request's path asks for, or "" if that is outside the site.
func (shown site) fileAt(requested string) output.Path {
	if strings.HasSuffix(requested, "/") {
		requested += "index.html"
	}
	inSite, isInside := strings.CutPrefix(requested, shown.base)
	if !isInside {
		return ""
	}
	return output.Path(inSite)
}

func escaped(path string) string { return (&url.URL{Path: path}).EscapedPath() }
