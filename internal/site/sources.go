package site

import (
	"fmt"
	"hash/crc32"
	"html/template"
	"io"
	"strconv"
	"strings"

	"example.com/pulgo.git/internal/blog/output"
	"example.com/pulgo.git/internal/config"
	"example.com/pulgo.git/internal/excerpt"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/judge"
	"example.com/pulgo.git/internal/lang"
	"example.com/pulgo.git/internal/post"
)

// This file adds what the site has below solutions/: for each source that posts
// show, a page and a download, and beside a program's entry point the files of its runs.

func pageOf(f *files.File) output.Path { return output.Path(f.Path + ".html") }

// A pathPrefix returns how the paths of a source's download, and of its runs' files, begin.
type pathPrefix func(source *files.File) output.Path

func blogPath(source *files.File) output.Path { return output.Path(source.Path) }

// downloadOf ends in .txt, so that hosts serve it as text and the go tool does not take public/ for code.
func downloadOf(place output.Path) output.Path { return place + ".txt" }

// The files that a solution needs to run in the browser.
func programFile(r *judge.Result) output.Path { return besideMain(r, string(runtimeOf(r))) }
func tracedFile(r *judge.Result) output.Path  { return besideMain(r, ".traced"+string(runtimeOf(r))) }
func markersFile(r *judge.Result) output.Path { return besideMain(r, ".markers.json") }

func runtimeOf(r *judge.Result) lang.Runtime {
	return r.Solution.Language.(lang.BrowserCompiler).Runtime()
}

const redrawPath output.Path = "assets/redraw.wasm"

func besideMain(r *judge.Result, ending string) output.Path {
	return output.Path(r.Solution.Main.Path) + output.Path(ending)
}

// A runFile is a kind of file that a run may have.
type runFile string

const (
	inputText  runFile = "in.txt"
	outputText runFile = "out.txt"
	answerText runFile = "ans.txt"
	traceData  runFile = "trace.json"
)

func (s shownRun) path(kind runFile) output.Path {
	return output.Path(fmt.Sprintf("%s.%d.%s", s.prefixOf(s.result.Solution.Main), s.place+1, kind))
}

// sourceAddress returns the address of a file's page, at the excerpt if there is one.
func sourceAddress(addresses addresses, f *files.File, e excerpt.Excerpt) string {
	address := addresses.ofFile(pageOf(f))
	if e.IsPart {
		address += "#L" + strconv.Itoa(e.Numbers[0])
	}
	return address
}

// versioned keeps a browser from pairing a new page with the old data at an address.
func versioned(address, data string) string {
	checksum := crc32.NewIEEE()
	_, _ = io.WriteString(checksum, data) // a hash takes all that it is given
	return fmt.Sprintf("%s?v=%08x", address, checksum.Sum32())
}

// textOf returns code as its page shows it and as 복사 gives it: without markers.
func textOf(code excerpt.Code) string {
	if len(code.Lines) == 0 {
		return ""
	}
	return strings.Join(code.Lines, "\n") + "\n"
}

func addShownFiles(t *table, c *catalog) {
	for _, s := range c.sources {
		f, by := s.code.File, s.entries[0].Post
		t.add(claim{path: downloadOf(blogPath(f)), content: constant(textOf(s.code)), at: f.At(1), post: by})
		t.add(claim{path: pageOf(f), content: sourcePage(s), at: f.At(1), post: by})
		addRunFiles(t, by, excerpt.Options{}, s.code.Panel(), blogPath)
	}
	for _, e := range c.entries {
		for _, em := range e.shown {
			for _, panel := range em.Panels {
				addRunFiles(t, e.Post, em.Options, panel, blogPath)
			}
		}
	}
}

// addRunFiles adds what a panel's runs need besides the page: long texts, traces, programs.
func addRunFiles(t *table, by *post.Post, options excerpt.Options, panel excerpt.Panel, prefixOf pathPrefix) {
	r := panel.Result
	add := func(path output.Path, content content) {
		t.addOnce(claim{path: path, content: content, at: r.Solution.Main.At(1), post: by})
	}
	if options.Run && r.InBrowser != "" {
		add(programFile(r), constant(r.InBrowser))
	}
	for _, place := range panel.Runs {
		shown := shownRun{r, place, prefixOf}
		for _, kind := range []runFile{inputText, outputText, answerText} {
			if text, isShown := shown.text(kind); isShown && shown.publishesWhole(text) {
				add(shown.path(kind), constant(text))
			}
		}
		trace := r.Traces[shown.run().Case]
		if !options.Trace || trace == nil {
			continue
		}
		add(shown.path(traceData), func(*renderer) (string, error) { return traceJSON(r, trace, len(trace.Frames)), nil })
		if options.Run && r.TracedInBrowser != "" {
			add(tracedFile(r), constant(r.TracedInBrowser))
			add(markersFile(r), func(*renderer) (string, error) { return markersJSON(r, trace), nil })
			t.addUnlessStatic(redrawPath, constant(r.Redraw))
		}
	}
}

func sourcePage(s *source) content {
	f := s.code.File
	return page("/"+string(pageOf(f)), "source.html", func(r *renderer, p *Page) error {
		b := &body{renderer: r, target: forSite, prefixOf: blogPath}
		code := b.code(s.code, "")
		code.URL = "" // it is this page
		panel := &Panel{Code: []*Code{code}}
		if shown := s.code.Panel(); shown.HasResults {
			panel.Results = b.results(excerpt.Options{}, shown, "pulgo")
		}
		var out strings.Builder
		err := r.theme.Render(&out, "embed.html", &Embed{Card: r.cards.byProblem[s.problem], Panels: []*Panel{panel}})
		p.Title = strings.TrimPrefix(string(f.Path), config.SolutionsFolder+"/")
		p.Body = template.HTML(out.String())
		p.Posts = viewsOf(listedAmong(s.entries))
		return err
	})
}
