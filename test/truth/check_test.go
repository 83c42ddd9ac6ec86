package truth

import (
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/net/html"
)

// A checker holds builds to the promise. Each of its messages starts with the kind of fault.
type checker struct {
	*testing.T
	blog  *blog
	plain *plain
	seen  *tally
}

func (c *checker) check(cached, fresh, previous build) {
	c.seen.builds.Add(1)
	if cached.status != fresh.status || cached.said != fresh.said {
		c.Errorf("stale: the cached build exits with %d:\n%s\nand the fresh one with %d:\n%s",
			cached.status, cached.said, fresh.status, fresh.said)
	}
	if cached.status != 0 {
		c.checkFailure(cached, previous)
		return
	}
	c.seen.successes.Add(1)
	if fresh.status == 0 && !maps.Equal(cached.public, fresh.public) {
		c.Errorf("stale: public/ (-cached +fresh):\n%.2000s", cmp.Diff(cached.public, fresh.public))
	}
	if reason := c.reasonToFail(); reason != "" {
		c.Errorf("false success: %s", reason)
	}
	c.checkDrafts(cached.public)
	c.checkSolved(cached.public)
	c.checkPages(cached.public)
}

func (c *checker) checkFailure(failed, previous build) {
	if !maps.Equal(failed.public, previous.public) {
		c.Error("half a site: a build that failed changed public/")
	}
	hasReason := c.reasonToFail() != "" || c.mayFail()
	if failed.status != 1 || !hasReason {
		c.Errorf("false failure: exit status %d:\n%s", failed.status, failed.said)
	}
}

// reasonToFail returns why the build must fail, or "".
func (c *checker) reasonToFail() string {
	for _, e := range c.blog.publishedEmbeds() {
		meant := c.blog.meantBy(e)
		isOfHelper := e.user != ""
		if isOfHelper && c.blog.files[e.target] == "" || !isOfHelper && len(meant) == 0 {
			return e.String() + " leads to nothing"
		}
		if i := slices.IndexFunc(meant, c.plain.fails); i >= 0 {
			return e.String() + " shows " + meant[i].main + ", which gets " + c.plain.verdict(meant[i])
		}
	}
	return ""
}

// mayFail reports whether the blog has something that pulgo is free to stop at.
func (c *checker) mayFail() bool {
	if slices.ContainsFunc(c.blog.posts, func(p post) bool { return p.hold != nil && p.hold.mayStop }) {
		return true
	}
	for _, e := range c.blog.publishedEmbeds() {
		if e.user == "" {
			continue
		}
		// A helper's embed has pulgo judge a solution of its own choice.
		usesIt := func(s solution) bool { return s.main == e.user && c.plain.uses(s, e.target) }
		if !slices.ContainsFunc(c.blog.solutions, usesIt) || slices.ContainsFunc(c.blog.solutions, c.plain.fails) {
			return true
		}
	}
	return false
}

func (c *checker) checkDrafts(public tree) {
	for i, p := range c.blog.posts {
		if p.hold != nil {
			c.checkAbsent(public, p.word, "post%d (%s)", i, p.hold.name)
		} else if len(public.holdersOf(p.word)) == 0 {
			c.Errorf("missing: post%d is not in public/", i)
		}
		if p.paste.code != "" {
			c.checkPaste(i, public)
		}
	}
}

// checkAbsent looks for the word in a secret text. The other arguments say what that is.
func (c *checker) checkAbsent(public tree, secret, format string, args ...any) {
	if holders := public.holdersOf(wordPattern.FindString(secret)); len(holders) > 0 {
		c.Errorf("leak: %s is in %q", fmt.Sprintf(format, args...), holders)
	}
}

func (files tree) holdersOf(word string) []string {
	return filter(files.paths(), func(name string) bool { return strings.Contains(files[name], word) })
}

func (c *checker) parse(page string) *html.Node {
	top, err := html.Parse(strings.NewReader(page))
	must(c.T, err)
	return top
}

// checkPages checks each embed in a post, and each source's own page.
func (c *checker) checkPages(public tree) {
	shownAt := map[string][]string{} // by an embed's caption, the solutions whose results it has
	for _, name := range filter(public.paths(), func(name string) bool { return path.Ext(name) == ".html" }) {
		for _, figure := range find(c.parse(public[name]), ".pulgo-embed") {
			switch {
			case strings.HasPrefix(name, "solutions/programmers/"): // only the function's source
			case strings.Contains(name, "/programmers/"):
				c.checkCalls(name, figure)
			default:
				shownAt[text(figure, "figcaption")] = c.checkFigure(name, figure)
			}
		}
	}
	for _, e := range c.blog.publishedEmbeds() {
		shown, isThere := shownAt[e.caption]
		if !isThere {
			c.Errorf("missing: %s is on no page", e)
		}
		var meant []string
		for _, s := range c.blog.meantBy(e) {
			meant = append(meant, s.main)
		}
		isOfFile := !e.isOfCases() && !strings.HasSuffix(e.target, "/")
		if isOfFile && (len(shown) == 0 || e.user != "") {
			continue // code has results only if they show an attempt fail
		}
		if !slices.Equal(slices.Sorted(slices.Values(shown)), slices.Sorted(slices.Values(meant))) {
			c.Errorf("stand-in: %s shows %q, and means %q", e, shown, meant)
		}
	}
}

// checkFigure returns the solutions whose results a figure shows.
func (c *checker) checkFigure(page string, figure *html.Node) (shown []string) {
	var above []string // the files shown since the last result
	for n := range figure.Descendants() {
		if is(n, ".pulgo-code") {
			above = append(above, c.checkCode(page, n))
		}
		if !is(n, ".pulgo-case") {
			continue
		}
		if isCrash(attribute(find(n, ".pulgo-verdict")[0], "data-verdict")) {
			c.checkCrash(page, n)
			above = nil
			continue
		}
		s, isKnown := c.checkCase(page, n)
		if !isKnown {
			continue
		}
		for _, file := range above {
			if !c.plain.uses(s, file) {
				c.Errorf("stand-in: %s has a result of %s under %s, which is no part of it", page, s.main, file)
			}
		}
		above = nil
		shown = append(shown, s.main)
	}
	return slices.Compact(shown)
}

// checkCode returns the file that a block of code says it shows.
func (c *checker) checkCode(page string, block *html.Node) string {
	address := page
	if links := find(find(block, ".name")[0], "a"); links != nil {
		address = attribute(links[0], "href")
	}
	file := strings.TrimSuffix(strings.TrimPrefix(address, "/"), ".html")
	code := text(block, "code")
	if strings.HasPrefix(file, "problems/") { // a problem's page links to no source, so the word must tell
		holders := c.blog.files.holdersOf(wordPattern.FindString(code))
		if len(holders) == 1 && strings.HasSuffix(holders[0], text(block, ".name")) {
			file = holders[0]
		}
	}
	if !wordPattern.MatchString(code) || !strings.Contains(c.blog.files[file], strings.TrimSpace(code)) {
		c.Errorf("false code: %s shows as %s:\n%s", page, file, code)
	}
	for _, badge := range find(block, ".pulgo-verdict") {
		verdict := attribute(badge, "data-verdict")
		if verdict == "UNJUDGED" && isShared(file) {
			continue // a Go package is compiled by itself, and has no cases
		}
		c.seen.verdicts.Add(1)
		earnedIt := func(s solution) bool { return c.plain.uses(s, file) && c.plain.verdict(s) == verdict }
		if isCrash(verdict) { // it prints no words to tell its parts by
			earnedIt = func(s solution) bool { return s.couldRead(file) && c.plain.crashes(s) }
		}
		if !slices.ContainsFunc(c.blog.solutions, earnedIt) {
			c.Errorf("false badge: %s has %s on %s, which is a part of no program with that verdict", page, verdict, file)
		}
	}
	return file
}

func isCrash(verdict string) bool { return verdict == "CE" || verdict == "RE" }

// checkCrash checks a result without an output. Only a problem's page may have one, as it would stop a post.
func (c *checker) checkCrash(page string, block *html.Node) {
	name := text(block, ".pulgo-whose")
	earnedIt := func(s solution) bool {
		isNamed := name == "" || name == s.name()
		return page == pageOf(s.problem) && isNamed && c.plain.crashes(s)
	}
	if !slices.ContainsFunc(c.blog.solutions, earnedIt) {
		c.Errorf("false verdict: %s says that %q does not run", page, name)
	}
}

// checkCase returns the solution that a result belongs to.
func (c *checker) checkCase(page string, block *html.Node) (s solution, isKnown bool) {
	streams := find(block, "pre")
	if len(streams) < 2 {
		c.Errorf("missing: %s has a result without an output", page)
		return s, false
	}
	input, output, name := text(streams[0], "code"), text(streams[1], "code"), text(block, ".pulgo-whose")
	candidates := filter(c.blog.solutions, func(s solution) bool {
		hasInput := slices.ContainsFunc(c.blog.inputs(s.problem), func(file string) bool { return c.blog.files[file] == input })
		return hasInput && (name == "" || name == s.name())
	})
	if len(candidates) > 1 {
		c.Errorf("unnamed: %s does not say whose output %q is", page, output)
		// The word at its start tells, unless it is an answer.
		candidates = filter(candidates, func(s solution) bool {
			return strings.HasPrefix(output, wordPattern.FindString(c.blog.files[s.main]))
		})
		if len(candidates) == 0 {
			return s, false
		}
	}
	if len(candidates) == 0 {
		c.Errorf("false output: %s has a result of %q on %q, and the blog has no such solution and case", page, name, input)
		return s, false
	}
	s = candidates[0]
	c.seen.outputs.Add(1)
	if want := c.plain.output(s, input); output != want {
		c.Errorf("false output: %s says that %s prints %q, and it prints %q", page, s.main, output, want)
	}
	verdict := attribute(find(block, ".pulgo-verdict")[0], "data-verdict")
	if want := c.plain.verdictOn(s, input); verdict != want {
		c.Errorf("false verdict: %s gives %s %s on %q, and it gets %s", page, s.main, verdict, input, want)
	}
	return s, true
}

// is reports whether a node matches a selector: "tag" or ".class".
func is(n *html.Node, selector string) bool {
	if class, isClass := strings.CutPrefix(selector, "."); isClass {
		return slices.Contains(strings.Fields(attribute(n, "class")), class)
	}
	return n.Type == html.ElementNode && n.Data == selector
}

func find(top *html.Node, selector string) (found []*html.Node) {
	for n := range top.Descendants() {
		if is(n, selector) {
			found = append(found, n)
		}
	}
	return found
}

// text returns the text in the nodes that match a selector.
func text(top *html.Node, selector string) string {
	var all strings.Builder
	for _, match := range find(top, selector) {
		for n := range match.Descendants() {
			if n.Type == html.TextNode {
				all.WriteString(n.Data)
			}
		}
	}
	return all.String()
}

func attribute(n *html.Node, key string) string {
	for _, a := range n.Attr {
		if a.Key == key {
			return a.Val
		}
	}
	return ""
}
