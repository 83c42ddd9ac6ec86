package truth

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
)

// A blog is what the test knows of one. Nothing here asks pulgo.
type blog struct {
	files     tree     // all but the posts
	problems  []string // their folders
	solutions []solution
	posts     []post
	hiders    tree // files that may be added, each to hide a header
	function  function
}

type solution struct {
	problem, main string
	language      *language
	isAttempt     bool // it has pulgo:expect WA
	isAdopted     bool
	helpers       []string // the files that were written for it, or that it shares
}

type post struct {
	word   string
	hold   *hold // nil if it is published
	embeds []embed
	link   string // it is there only while the post is held back, as it may be wrong
	paste  paste  // the zero value if it has none
}

type embed struct {
	caption, problem, target string
	option                   string // the value of solution=
	user                     string // for a helper, the main file of the solution that it was written for
}

// A hold is a way to keep a post back. In its files, NAME is the post's name and BODY its text.
type hold struct {
	name    string
	files   tree
	mayStop bool // it is unclear enough that pulgo may stop the build instead
}

const titleAndDate = "title: 글\ndate: 2020-01-05\n"

func withKey(line string) tree {
	return tree{"content/NAME.md": "---\n" + titleAndDate + line + "\n---\n\nBODY"}
}

var holds = []*hold{
	{"draft", withKey("draft: true"), false},
	{"published", withKey("published: false"), false},
	{"publish", withKey("publish: false"), false},
	{"headless", withKey("headless: true"), false},
	{"Korean key", withKey("비공개: true"), false},
	{"cascade", tree{
		"content/NAME/_index.md": "---\ncascade:\n  draft: true\n---\n",
		"content/NAME/NAME.md":   "---\n" + titleAndDate + "---\n\nBODY",
	}, false},
	{"notes beside a draft", tree{
		"content/NAME/index.md": "---\ndraft: true\n---\n\n초안\n",
		"content/NAME/notes.md": "BODY",
	}, true},
	{"folded description", withKey("description: >\n  요약\n  draft: true"), true},
	{"full-width space", withKey("\u3000draft: true"), true},
	{"below the front matter", withKey("---\ntags:\n  - BFS\ndraft: true"), true},
	{"no dashes", tree{"content/NAME.md": titleAndDate + "draft: true\n\nBODY"}, true},
}

// wordPattern matches the words. All are of one length, so a new word leaves a file's size as it was.
var wordPattern = regexp.MustCompile(`w\d{4}x`)

func (b *blog) clone() blog {
	return blog{
		maps.Clone(b.files), b.problems, slices.Clone(b.solutions), slices.Clone(b.posts), maps.Clone(b.hiders), b.function,
	}
}

// tree returns all of the blog's files.
func (b *blog) tree() tree {
	files := maps.Clone(b.files)
	for i, p := range b.posts {
		layout := withKey("")
		if p.hold != nil {
			layout = p.hold.files
		}
		title := "title: " + cmp.Or(p.paste.title, "글")
		fill := strings.NewReplacer("NAME", fmt.Sprint("post", i), "BODY", p.body(), "title: 글", title)
		for name, text := range layout {
			files[fill.Replace(name)] = fill.Replace(text)
		}
	}
	return files
}

func (p post) body() string {
	body := p.word + "\n"
	for _, e := range p.embeds {
		body += "\n" + e.String() + "\n"
	}
	if p.link != "" && p.hold != nil {
		body += "\n" + p.link + "\n"
	}
	if p.paste.code != "" {
		body += p.paste.String()
	}
	return body
}

func (e embed) String() string {
	if e.option == "" {
		return fmt.Sprintf("[%s](/%s)", e.caption, e.target)
	}
	return fmt.Sprintf(`[%s](/%s "solution=%s")`, e.caption, e.target, e.option)
}

func (e embed) isOfCases() bool {
	return strings.HasSuffix(e.target, ".in") || strings.HasSuffix(e.target, "/samples/")
}

func (b *blog) publishedEmbeds() (embeds []embed) {
	for _, p := range b.posts {
		if p.hold == nil {
			embeds = append(embeds, p.embeds...)
		}
		if p.hold == nil && p.paste.adoptedAs != "" {
			embeds = append(embeds, p.paste.embed())
		}
	}
	return embeds
}

// inputs returns the paths of a problem's inputs.
func (b *blog) inputs(problem string) []string {
	isInput := func(name string) bool { return strings.HasPrefix(name, problem+"/") && path.Ext(name) == ".in" }
	return filter(b.files.paths(), isInput)
}

func (b *blog) solutionsOf(problem string) []solution {
	return filter(b.solutions, func(s solution) bool { return s.problem == problem })
}

// writtenFor returns a problem's solutions, less those that came out of posts.
func (b *blog) writtenFor(problem string) []solution {
	return filter(b.solutionsOf(problem), func(s solution) bool { return !s.isAdopted })
}

// isAlone reports whether a solution's folder has no other in its language.
func (b *blog) isAlone(s solution) bool {
	return !slices.ContainsFunc(b.solutions, func(other solution) bool {
		return other.main != s.main && other.dir() == s.dir() && other.language == s.language
	})
}

func (s solution) dir() string  { return path.Dir(s.main) }
func (s solution) name() string { return strings.TrimPrefix(s.main, s.problem+"/") }

// couldRead reports whether a file is in a solution's language, and in its folder or shared.
func (s solution) couldRead(file string) bool {
	isInReach := strings.HasPrefix(file, s.dir()+"/") || isShared(file)
	return isInReach && slices.Contains(s.language.reads, path.Ext(file))
}

func isShared(file string) bool { return !strings.HasPrefix(file, "solutions/boj/") }

// meantBy returns the solutions that an embed must show. That of a helper names none.
func (b *blog) meantBy(e embed) []solution {
	all := b.solutionsOf(e.problem)
	switch {
	case e.isOfCases():
		if e.option != "" {
			all = filter(all, func(s solution) bool { return e.option == s.name() || e.option == path.Dir(s.name()) })
		}
		return best(all)[:min(1, len(all))]
	case e.target == e.problem+"/":
		return bestInEachLanguage(all)
	case strings.HasSuffix(e.target, "/"):
		return bestInEachLanguage(filter(all, func(s solution) bool { return s.dir()+"/" == e.target }))
	}
	return filter(all, func(s solution) bool { return s.main == e.target })
}

// best returns, by name, the solutions that are left when each rule has dropped those that it puts later.
func best(solutions []solution) []solution {
	hasStem := func(s solution, stem string) bool {
		return strings.EqualFold(path.Base(s.main), stem+"."+s.language.key)
	}
	for _, comesFirst := range []func(solution) bool{
		func(s solution) bool { return !s.isAttempt },
		func(s solution) bool { return s.dir() == s.problem },
		func(s solution) bool { return hasStem(s, "main") },
		func(s solution) bool { return hasStem(s, "solution") },
		func(s solution) bool { return hasStem(s, path.Base(s.problem)) },
		func(s solution) bool { return s.language == golang },
	} {
		if slices.ContainsFunc(solutions, comesFirst) {
			solutions = filter(solutions, comesFirst)
		}
	}
	return slices.SortedFunc(slices.Values(solutions), func(a, b solution) int { return strings.Compare(a.main, b.main) })
}

// bestInEachLanguage returns a folder's tabs: the best solutions, then the best that are no attempts in each other language.
func bestInEachLanguage(solutions []solution) []solution {
	tabs := best(solutions)
	for _, l := range []*language{golang, cpp, java, python} {
		if !slices.ContainsFunc(tabs, func(s solution) bool { return s.language == l }) {
			tabs = append(tabs, best(filter(solutions, func(s solution) bool { return s.language == l && !s.isAttempt }))...)
		}
	}
	return tabs
}

func filter[T any](all []T, keep func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(all), func(each T) bool { return !keep(each) })
}
