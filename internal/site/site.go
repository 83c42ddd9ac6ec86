// Package site turns posts and the judge's results into the files of a site:
// pages, lists, the feed and the search index.
//
// It promises that the same input gives the same bytes, that no two things
// share an address, and that an author's or a program's text stays text. [New]
// settles every address and link; a file is rendered when its content is asked for.
package site

import (
	"bytes"
	"fmt"
	"net/url"
	"path"
	"strings"

	"example.com/pulgo.git/internal/config"
	"example.com/pulgo.git/internal/diag"
	source "example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/judge"
	"example.com/pulgo.git/internal/markdown"
	"example.com/pulgo.git/internal/output"
	"example.com/pulgo.git/internal/post"
	"example.com/pulgo.git/internal/problem"
	"example.com/pulgo.git/internal/theme"
)

// Input is what a site is made from.
type Input struct {
	Root   *source.File
	Config *config.Config
	Posts  []*post.Post // those to publish, newest first
	// Targets has what each embed, and each link into solutions/, points at, unless it is broken.
	Targets map[markdown.Part]*problem.Target
	Results map[*problem.Solution]*judge.Result
}

type site struct {
	Input
	theme  *theme.Theme
	info   *Info
	faults diag.List

	files  output.Files
	claims map[string]claim // by path in lower case, as some disks don't tell case apart

	entries   []*entry // one for each post that has its address
	byFile    map[*source.File]*entry
	sources   map[*source.File]*sourcePage
	problems  map[*problem.Problem]*Problem
	spellings map[string]string // of problems' tags, by slug
	listed    []string          // the addresses of the lists
}

// An entry is a post with its place in the site.
type entry struct {
	*post.Post
	view    *Post
	links   map[markdown.Part]link
	preview link // its image for other sites to show
}

// A claim is a file's hold on its path.
type claim struct {
	name  string
	at    diag.Pos // the zero Pos for what pulgo adds by itself
	draft bool
}

// New returns the files of the site.
func New(in Input) (output.Files, diag.List) {
	s := &site{Input: in, files: output.Files{}, claims: map[string]claim{}, byFile: map[*source.File]*entry{},
		sources: map[*source.File]*sourcePage{}, problems: map[*problem.Problem]*Problem{}, spellings: map[string]string{}}
	if s.theme, s.faults = theme.Load(in.Root, s.url); s.faults.HasErrors() {
		return nil, s.faults
	}
	for name, data := range s.theme.Assets {
		s.add(claim{name: name}, constant(data))
	}
	s.addStatic()
	s.addPosts()
	s.addEmbeds()
	s.addLists()
	s.addFeeds()
	s.resolveLinks()
	s.checkFolders()
	return s.files, s.faults
}

// add puts a file into the site, and reports whether its path was free.
func (s *site) add(c claim, content func() ([]byte, error)) bool {
	var faults diag.List
	holder, taken := s.claims[strings.ToLower(c.name)]
	switch {
	case !output.Storable(c.name):
		faults.Errorf("", c.at, "/%s can't be an address: its name is too long, reserved, or not allowed on disk; choose another", c.name)
	case taken:
		faults = clash(c, holder)
	default:
		s.claims[strings.ToLower(c.name)], s.files[c.name] = c, content
		return true
	}
	s.faults.Add(faults...)
	return false
}

func clash(a, b claim) (faults diag.List) {
	if a.at.File == "" {
		a, b = b, a
	}
	holder := "one of the site's own pages"
	if b.at.File != "" {
		holder = b.at.String()
	}
	faults.Errorf("", a.at, "the address /%s is taken by %s; change a slug, an alias or a file's name", strings.TrimSuffix(a.name, "index.html"), holder)
	return faults.WarningsUnless(!a.draft && !b.draft)
}

// checkFolders reports a file whose path another file needs as a folder.
func (s *site) checkFolders() {
	for name, c := range s.claims {
		for dir := path.Dir(name); dir != "."; dir = path.Dir(dir) {
			if holder, taken := s.claims[dir]; taken {
				s.faults.Add(clash(holder, c)...)
			}
		}
	}
}

// addUnlessStatic adds a file that the author may replace with one in static/.
func (s *site) addUnlessStatic(name string, content func() ([]byte, error)) {
	if s.files[name] == nil {
		s.add(claim{name: name}, content)
	}
}

func (s *site) addStatic() {
	s.faults.Add(s.Root.Find("static").Walk(func(f *source.File) bool {
		if !f.IsDir {
			s.add(claim{name: strings.TrimPrefix(f.Path, "static/"), at: f.At(1)}, copyOf(f))
		}
		return true
	})...)
}

func constant(data []byte) func() ([]byte, error) { return func() ([]byte, error) { return data, nil } }

func copyOf(f *source.File) func() ([]byte, error) {
	return func() ([]byte, error) {
		if size, _ := f.Size(); size > output.MaxSize {
			return nil, f.Fault(fmt.Errorf("has %d MB, which is more than a whole site may; host it elsewhere", size>>20))
		}
		data, err := f.Bytes()
		if err != nil {
			return nil, f.Fault(err)
		}
		return data, nil
	}
}

// fileOf returns the file that holds the page at a path such as "/posts/a/".
func fileOf(address string) string {
	if strings.HasSuffix(address, "/") {
		address += "index.html"
	}
	return strings.TrimPrefix(address, "/")
}

// url returns the address of a path in the site, with or without its first slash.
func (s *site) url(name string) string {
	return s.Config.BasePath + (&url.URL{Path: "/" + strings.TrimPrefix(name, "/")}).EscapedPath()[1:]
}

// absolute returns the whole form of an address that url gave, or "" without base_url.
func (s *site) absolute(address string) string {
	if s.Config.Origin == "" {
		return ""
	}
	return s.Config.Origin + address
}

// page returns the content of a page. fill completes its data, and is not called until then.
func (s *site) page(address, template string, fill func(*Page) error) func() ([]byte, error) {
	return func() ([]byte, error) {
		p := &Page{Site: s.info, URL: s.url(address), Description: s.Config.Description}
		p.Canonical = s.absolute(p.URL)
		if err := fill(p); err != nil {
			return nil, err
		}
		out := bytes.NewBuffer(make([]byte, 0, len(p.Body)+8<<10))
		err := s.theme.Render(out, template, p)
		return append(out.Bytes(), '\n'), err
	}
}
