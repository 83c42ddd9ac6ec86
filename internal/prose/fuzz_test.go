package prose

import (
	"strings"
	"testing"

	"github.com/samber/lo"

	"example.com/pulgo.git/internal/config"
	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/excerpt"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/files/filestest"
	"example.com/pulgo.git/internal/judge"
	"example.com/pulgo.git/internal/lang/builtin"
	"example.com/pulgo.git/internal/post"
	"example.com/pulgo.git/internal/problem"
)

// editsFor returns those that mend a post, whose solution was committed as before and is saved as now.
func editsFor(t *testing.T, text, before, now string) []diag.Edit {
	root := filestest.Blog(t, filestest.Files{"content/a.md": text, "solutions/p/a.py": now})
	cfg, _ := config.Load(root, builtin.Languages)
	posts, _ := post.Load(root, cfg)
	solutions := problem.Load(root, cfg)
	notRun := func(s *problem.Solution) (*problem.Solution, *judge.Result) { return s, &judge.Result{Solution: s} }
	report := &judge.Report{Results: lo.SliceToMap(solutions.Programs, notRun)}
	c := &checker{post: posts[0], embeds: excerpt.Resolve(solutions, posts[0]), report: report}
	source := root.Find("solutions/p/a.py")
	faults := c.check(map[*files.File][]*files.Content{source: {files.Unsaved(source.Path, before)}})
	return lo.FlatMap(faults, func(d diag.Diagnostic, _ int) []diag.Edit { return d.Edits })
}

// FuzzMending holds that each edit is for text that the post has, and that a mended post needs no more. The seeds must need some.
func FuzzMending(f *testing.F) {
	const (
		before = "def dfs(u):\n    seen[u] = True\n    for v in adj[u]:\n        dfs(v)\n"
		now    = "def walk(u):\n    seen[u] = True\n    for v in adj[u]:\n        walk(v)\n"
	)
	seeds := []string{
		"가 `dfs(u)`와 **dfs**는\r\n| `dfs` |\r\n|-|\r\n\r\n[code](/solutions/p/a.py#dfs)\r\n",
		"> - ```py from=/solutions/p/a.py\n>   def dfs(u):\n>   ...\n>       for v in adj[u]:\n>           dfs(v)\n>   ```\n",
	}
	for _, body := range seeds {
		f.Add(body, now)
	}
	f.Add(seeds[1], "'''\n"+strings.Replace(now, "walk(v)", "#pulgo:frame v\n        walk(v)", 1)+"'''\n")
	f.Fuzz(func(t *testing.T, body, source string) {
		text := "---\ntitle: a\ndate: 2020-01-05\n---\n" + body
		edits := editsFor(t, text, before, source)
		if len(edits) == 0 && source == now && lo.Contains(seeds, body) {
			t.Fatalf("%q needs no mending", body)
		}
		lines := files.LinesToEdit(files.Unsaved("a.md", text))
		for _, e := range edits {
			if !strings.HasPrefix(lines[e.Line-1][e.Column:], e.Old) {
				t.Fatalf("%q has no place for %+v", body, e)
			}
		}
		mended, err := files.Edited(text, edits)
		if err != nil || len(edits) == 0 {
			return
		}
		if again := editsFor(t, mended, before, source); len(again) > 0 {
			t.Errorf("%q becomes %q for %q, and still needs %+v", body, mended, source, again)
		}
	})
}
