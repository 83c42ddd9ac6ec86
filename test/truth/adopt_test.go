package truth

import (
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/google/go-cmp/cmp"
)

// A paste is a whole program in a post, with its samples.
type paste struct {
	problem, title, code, caption string
	language                      *language
	sample, commentedSample       string // words
	adoptedAs                     string // its file, or "" while it is in the post
	isShared                      bool   // adopt met it in a published post, so other posts may show its problem's files
}

func (p paste) embed() embed {
	return embed{caption: p.caption, problem: p.problem, target: p.adoptedAs}
}

func (p paste) String() string {
	const sample = "예제 입력 %d\n\n```\n=%s\n```\n\n예제 출력 %[1]d\n\n```\n=%[2]s\n```\n"
	code := fmt.Sprintf("```%s title=%q\n%s```", p.language.key, p.caption, p.code)
	if p.adoptedAs != "" {
		code = p.embed().String()
	}
	shown := fmt.Sprintf(sample, 1, p.sample)
	commented := fmt.Sprintf(sample, 2, p.commentedSample)
	return fmt.Sprintf("\n%s\n<!--\n%s-->\n\n%s\n", shown, commented, code)
}

// addPaste writes about a problem that has a folder, or about one of two that have none at first.
func (a *author) addPaste() {
	problem := pick(a, pick(a, a.problems...), "solutions/boj/3000", "solutions/boj/3001")
	a.addPasteOn(problem, pick(a, nil, pick(a, holds...)))
}

func (a *author) addPasteOn(problem string, h *hold) {
	l := pick(a, a.languages...)
	p := paste{problem: problem, language: l, caption: a.newWord(), sample: a.newWord(), commentedSample: a.newWord()}
	p.title = fmt.Sprintf("[백준] %s %s", path.Base(problem), a.newWord())
	p.code = strings.NewReplacer("IMPORTS\n", "", "TERMS", "", "WORD", a.newWord()).Replace(l.main)
	a.log("paste %s into post%d, %q; a draft: %t", l.key, len(a.posts), p.title, h != nil)
	a.posts = append(a.posts, post{word: a.newWord(), hold: h, paste: p})
	a.wantsToAdopt = true
}

// adopt runs `pulgo adopt`, and learns from the files which programs it moved. It may leave any of them.
func (c *checker) adopt(root string) {
	said, err := command(root, root, *binary, "adopt").CombinedOutput()
	c.Logf("adopt said:\n%s", said)
	mayStop := slices.ContainsFunc(c.blog.posts, func(p post) bool { return p.hold != nil && p.hold.mayStop })
	if err != nil && !mayStop {
		c.Errorf("false failure: adopt: %v", err)
	}
	b, after := c.blog, readTree(c.T, root)
	isBuilt := func(name, _ string) bool {
		return strings.HasPrefix(name, "public/") || strings.HasPrefix(name, ".pulgo/")
	}
	maps.DeleteFunc(after, isBuilt)
	after["solutions/go.mod"] = b.files["solutions/go.mod"] // on disk, its rootVariable is filled in
	isAdded := func(name string) bool { return strings.HasPrefix(name, "solutions/") && b.files[name] == "" }
	added := filter(after.paths(), isAdded)
	for _, name := range added {
		b.files[name] = after[name]
	}
	for i := range b.posts {
		p := &b.posts[i].paste
		p.isShared = p.isShared || b.posts[i].hold == nil
		at := slices.IndexFunc(added, func(name string) bool { return after[name] == p.code })
		if at < 0 {
			continue
		}
		p.adoptedAs = added[at]
		b.solutions = append(b.solutions, solution{problem: p.problem, main: p.adoptedAs, language: p.language, isAdopted: true})
	}
	if diff := cmp.Diff(b.tree(), after); diff != "" {
		c.Fatalf("damage: adopt did more than move programs (-want +got):\n%s", diff)
	}
}

func (c *checker) checkPaste(i int, public tree) {
	p, isDraft := c.blog.posts[i].paste, c.blog.posts[i].hold != nil
	c.checkAbsent(public, p.commentedSample, "a comment in post%d", i)
	if isDraft && !p.isShared {
		c.seen.pastedDrafts.Add(1)
		c.checkAbsent(public, p.title, "the title of post%d", i)
		c.checkAbsent(public, p.code, "the code of post%d", i)
		c.checkAbsent(public, p.sample, "the sample of post%d", i)
	}
	isAsAdopted := c.blog.files[p.adoptedAs] == p.code // neither still pasted, nor edited since
	if isDraft || !isAsAdopted {
		return
	}
	c.seen.adopted.Add(1)
	page := c.parse(public[fmt.Sprintf("posts/post%d/index.html", i)])
	if !strings.Contains(text(page, "pre"), p.code) {
		c.Errorf("false code: post%d no longer shows what was pasted into it", i)
	}
}
