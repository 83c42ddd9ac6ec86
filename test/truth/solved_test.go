package truth

import (
	"fmt"
	"path"
	"slices"
	"strings"
)

const publishSolutions = "publish_solutions = true\n"

func (b *blog) publishesSolutions() bool {
	return strings.Contains(b.files["pulgo.toml"], publishSolutions)
}

func (a *author) publishSolutions() {
	if !a.publishesSolutions() {
		a.files["pulgo.toml"] += publishSolutions
		a.log("publish solutions")
	}
}

// links are ways to lead to a problem, whose folder is the argument.
var links = []string{
	"[풀이](/%s/)",
	"이 [풀이](/%s/)를 본다.",
	"이 [예제](/%s/samples/1.in)를 본다.",
	"[문제](/%s/problem.toml)",
	"[예제](/%s/samples/1.in)",
	`[풀이](/%s/ "wrong")`,
	`[예제](/%s/samples/1.in "solution=wrong")`,
}

func (a *author) addLink() { a.addLinkTo(pick(a, a.problems...), pick(a, links...)) }

func (a *author) addLinkTo(problem, form string) {
	if strings.Contains(form, "problem.toml") {
		a.files[problem+"/problem.toml"] = "title = \"문제\"\n"
	}
	link := fmt.Sprintf(form, problem)
	a.log("link in the draft post%d: %s", len(a.posts), link)
	a.posts = append(a.posts, post{word: a.newWord(), hold: holds[0], link: link})
}

func pageOf(problem string) string { return "problems/boj/" + path.Base(problem) + "/index.html" }

// checkSolved checks which solutions are public, of those that no published post shows.
func (c *checker) checkSolved(public tree) {
	for _, s := range c.blog.solutions {
		isShown := slices.ContainsFunc(c.blog.publishedEmbeds(), func(e embed) bool {
			return slices.ContainsFunc(c.blog.meantBy(e), func(meant solution) bool { return meant.main == s.main })
		})
		drafts := filter(c.blog.posts, func(p post) bool { return p.hold != nil })
		isLinked := slices.ContainsFunc(drafts, func(p post) bool { return strings.Contains(p.body(), s.problem+"/") })
		isNamed := slices.ContainsFunc(drafts, func(p post) bool { return p.paste.problem == s.problem })
		code := c.blog.files[s.main]
		switch {
		case isShown:
		case !c.blog.publishesSolutions():
			c.checkAbsent(public, code, "%s, which no post shows,", s.main)
		case isLinked:
			c.seen.heldBack.Add(1)
			c.checkAbsent(public, code, "%s, whose problem a draft links to,", s.main)
		case !isNamed: // pulgo may hold it back for a draft's title too
			c.seen.solved.Add(1)
			page := c.parse(public[pageOf(s.problem)])
			if !strings.Contains(text(page, ".pulgo-code"), wordPattern.FindString(code)) {
				c.Errorf("missing: %s is not on its problem's page", s.main)
			}
		}
	}
}
