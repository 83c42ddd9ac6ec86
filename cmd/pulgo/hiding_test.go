//go:build all

package main

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/pulgo.git/internal/files/filestest"
)

// A markedSite is a random site of another generator. Each thing that it may hide holds a word that is nowhere else.
type markedSite struct {
	*rand.Rand
	seed     int
	files    filestest.Files
	settings filestest.Files   // the files that decide about others
	places   map[string]string // where each marked word is
	plain    string            // the word of a post that no setting aims at
	// isDoubtful says that a setting reaches the plain post, or would for a reader that holds back in doubt.
	isDoubtful bool
}

var (
	markedWord  = regexp.MustCompile(`zq\d{4}x`)
	htmlComment = regexp.MustCompile(`(?s)<!--.*?-->`)
)

// mark returns a new word.
func (s *markedSite) mark(place string) string {
	word := fmt.Sprintf("zq%04dx", len(s.places))
	s.places[word] = place
	return word
}

// page writes a post or a page, and returns its word. A % in its name becomes a number, which keeps addresses apart.
func (s *markedSite) page(name, front, body string) string {
	name = strings.ReplaceAll(name, "%", fmt.Sprint(len(s.places)))
	word := s.mark(fmt.Sprintf("%s, with the front matter %q", name, front))
	s.files[name] = fmt.Sprintf("---\ntitle: %s\n%s\n---\n\nIt says %s.\n\n%s\n", word, front, word, body)
	return word
}

// passage writes a post with a second word, which stands for the WORD in its body.
func (s *markedSite) passage(name, body string) {
	word := s.mark(fmt.Sprintf("%s, in the passage %q", name, body))
	s.page(name, "", strings.ReplaceAll(body, "WORD", word))
}

// attach writes an attachment, and returns the Markdown that shows or links it at an address.
func (s *markedSite) attach(name, address string) string {
	s.files[name] = `<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><text>` + s.mark(name) + `</text></svg>`
	if strings.HasSuffix(name, ".svg") {
		return "![a picture](" + address + ")"
	}
	return "[a file](" + address + ")"
}

func (s *markedSite) oneIn(n int) bool { return s.IntN(n) == 0 }

func (s *markedSite) pick(choices ...string) string { return choices[s.IntN(len(choices))] }

// rarely returns one of the choices once in n times, and else "".
func (s *markedSite) rarely(n int, choices ...string) string {
	if s.oneIn(n) {
		return s.pick(choices...)
	}
	return ""
}

// inTurn returns the choice that is this seed's, so that a run of seeds misses none.
func (s *markedSite) inTurn(choices []string) string { return choices[s.seed%len(choices)] }

// wordsIn returns the marked words of a built site, each with the first file that has it.
func wordsIn(built filestest.Files) map[string]string {
	words := map[string]string{}
	for _, name := range slices.Backward(slices.Sorted(maps.Keys(built))) {
		for _, word := range markedWord.FindAllString(name+" "+built[name], -1) {
			words[word] = name
		}
	}
	return words
}

// builds returns the words that the site's own generator publishes, and those that pulgo does.
func (s *markedSite) builds(t *testing.T, build []string) (theirs, ours map[string]string) {
	source, destination := t.TempDir(), t.TempDir()
	filestest.Write(t, source, s.files)
	filestest.Write(t, source, s.settings)

	// pulgo goes first, so that it meets nothing that the other build leaves in the source.
	blog := filestest.Blog(t, filestest.Files{"pulgo.toml": ""}).Disk()
	succeed(t, commandIn(t, blog, "pulgo", "import", source))
	succeed(t, commandIn(t, blog, "pulgo", "build"))

	succeed(t, commandIn(t, source, slices.Concat(build, []string{"--destination", destination})...))
	shown := filestest.Read(t, destination)
	for name, text := range shown { // kramdown turns its own comments into HTML's, which no reader sees
		shown[name] = htmlComment.ReplaceAllString(text, "")
	}
	return wordsIn(shown), wordsIn(filestest.Read(t, filepath.Join(blog, "public")))
}

// A wordCount adds up what became of the marked words of several sites.
type wordCount struct {
	sites, plainSites int
	hidden, published int // by their own generator
	kept              int // of the published ones, by pulgo too
}

// compare holds that pulgo publishes no more than the site's own generator, and at least the plain post.
func (s *markedSite) compare(t *testing.T, build []string, total *wordCount) {
	defer func() {
		for _, name := range slices.Sorted(maps.Keys(s.settings)) {
			if t.Failed() {
				t.Logf("seed %d has in %s:\n%s", s.seed, name, strings.TrimSpace(s.settings[name]))
			}
		}
	}()
	theirs, ours := s.builds(t, build)
	for _, word := range slices.Sorted(maps.Keys(ours)) {
		if theirs[word] == "" {
			t.Errorf("%s hides %s; pulgo publishes it in %s", build[0], s.places[word], ours[word])
			continue
		}
		total.kept++
	}
	total.sites++
	total.published += len(theirs)
	total.hidden += len(s.places) - len(theirs)
	if s.isDoubtful {
		return
	}
	total.plainSites++
	switch {
	case theirs[s.plain] == "":
		t.Errorf("this test is wrong: %s hides the plain post, %s", build[0], s.places[s.plain])
	case ours[s.plain] == "":
		t.Errorf("pulgo holds back the plain post, %s", s.places[s.plain])
	}
}

// testHiding compares pulgo with a generator's build command, on the sites that fill makes from the first seeds.
func testHiding(t *testing.T, seeds int, fill func(*testing.T, *markedSite), build ...string) {
	if _, err := exec.LookPath(build[0]); err != nil {
		t.Fatalf("this test needs %s: put it on PATH", build[0])
	}
	var total wordCount
	for seed := range seeds {
		t.Run(fmt.Sprint("seed", seed), func(t *testing.T) {
			s := &markedSite{seed: seed, files: filestest.Files{}, settings: filestest.Files{}, places: map[string]string{}}
			s.Rand = rand.New(rand.NewPCG(uint64(seed), 1))
			fill(t, s)
			s.compare(t, build, &total)
		})
	}
	t.Logf("%+v", total)
	if total.sites < seeds { // -run chose among them, or a build failed
		return
	}
	all := total.hidden + total.published
	if min(total.hidden, total.published) < all/4 {
		t.Errorf("%s hides %d of %d words; want it to hide a quarter, and to publish a quarter", build[0], total.hidden, all)
	}
	if total.kept < total.published*2/3 {
		t.Errorf("pulgo publishes %d of the %d words that %s does; want two thirds", total.kept, total.published, build[0])
	}
	if total.plainSites < seeds/2 {
		t.Errorf("%d of %d sites have no doubtful setting; want half", total.plainSites, seeds)
	}
}
