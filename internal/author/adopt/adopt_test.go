package adopt

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"example.com/pulgo.git/internal/config"
	"example.com/pulgo.git/internal/files/filestest"
	"example.com/pulgo.git/internal/judge"
	"example.com/pulgo.git/internal/lang/builtin"
	"example.com/pulgo.git/internal/post"
	"example.com/pulgo.git/internal/problem"
)

const (
	older = "content/2026-01-05-a.md"
	newer = "content/2026-01-06-b.md"
	dir   = "solutions/boj/1000/"

	title = "# 백준 1000 A+B\n\n"
	draft = "---\ndraft: true\n---\n"
	embed = "[풀이 코드](/" + dir + "main.go)"

	first  = "package main\n\nfunc main() { print(1) }\n"
	second = "package main\n\nfunc main() { print(2) }\n"
	inCpp  = "#include <iostream>\nusing namespace std;\nint main() { cout << 1; }\n"
)

type blog = filestest.Files

func fence(label, code string) string { return "```" + label + "\n" + code + "```\n" }

func sample(input, output string) string {
	return "예제 입력 1\n" + fence("", input) + "예제 출력 1\n" + fence("", output)
}

func requestFor(t *testing.T, texts blog) Request {
	t.Helper()
	root := filestest.Blog(t, texts)
	cfg, _ := config.Load(root, builtin.Languages)
	posts, _ := post.Load(root, cfg)
	return Request{Root: root, Config: cfg, Posts: posts}
}

// placed returns a blog's whole programs, each with its path. It judges none, as that takes a compiler.
func placed(t *testing.T, texts blog) (*adoption, []*codeBlock) {
	t.Helper()
	r := requestFor(t, texts)
	a := &adoption{Request: r, solutions: problem.Load(r.Root, r.Config)}
	var fences []*codeBlock
	for _, p := range slices.Backward(r.Posts) {
		fences = append(fences, a.fencesIn(p)...)
	}
	programs, err := a.wholeAmong(fences)
	if err != nil {
		t.Fatal(err)
	}
	a.place(programs)
	return a, programs
}

func pathsIn(t *testing.T, texts blog) string {
	t.Helper()
	_, programs := placed(t, texts)
	var paths []string
	for _, p := range programs {
		paths = append(paths, string(p.path))
	}
	return strings.Join(paths, " ")
}

func TestOnlyAWholeProgramIsTaken(t *testing.T) {
	t.Parallel()
	const script = "n = int(input())\nprint(n)\n"
	for _, c := range []struct {
		body, want string
		fragments  int
	}{
		{fence("go", first), "main.go", 0},
		{fence("go", "a + b\n"), "", 1},
		{fence("C++", inCpp), "main.cpp", 0},
		{fence("c", inCpp), "main.cpp", 0},
		{fence("", inCpp), "main.cpp", 0},
		{fence("kotlin", inCpp), "", 0},
		{fence("", "1 2\n"), "", 0},
		{fence("py", script), "main.py", 0},
		{fence("py", "print(1)\n"), "", 1},
		{fence("py", script) + fence("py", script+"print(2)\n"), "main.py", 1},
		{fence("go", "func solution(n int) int { return n }\n"), "", 1}, // this website calls no function
	} {
		a, programs := placed(t, blog{older: title + c.body})
		got := ""
		for _, p := range programs {
			got += p.fileName
		}
		if got != c.want || a.Fragments != c.fragments {
			t.Errorf("%sgot %q and %d fragments, want %q and %d", c.body, got, a.Fragments, c.want, c.fragments)
		}
	}
}

func TestAProgramBelongsToTheProblemOfItsSection(t *testing.T) {
	t.Parallel()
	for above, want := range map[string]string{
		"## 풀이\n":                   "1000",
		"## 백준 1001\n":              "1001",
		"## 백준 1001\n### 풀이\n":      "1001",
		"## 백준 1001\n## 풀이\n":       "1000",
		"## 백준 1001\n### 백준 1002\n": "1002",

		"## 백준 - 바이러스\nhttps://www.acmicpc.net/problem/2606\n": "2606",
	} {
		if got := pathsIn(t, blog{older: title + above + fence("go", first)}); got != "solutions/boj/"+want+"/main.go" {
			t.Errorf("%sgot %q, want the problem %s", above, got, want)
		}
	}
}

func TestAFurtherProgramGoesToTheNextFreeVersion(t *testing.T) {
	t.Parallel()
	const own, v2, v3 = dir + "main.go", dir + "v2/main.go", dir + "v3/main.go"
	one, two := title+fence("go", first), title+fence("go", second)
	for name, c := range map[string]struct {
		blog blog
		want []string
	}{
		"two programs":       {blog{older: one, newer: two}, []string{own, v2}},
		"one, pasted twice":  {blog{older: one, newer: one}, []string{own, own}},
		"solved otherwise":   {blog{older: one, dir + "main.cpp": inCpp}, []string{v2}},
		"solved twice":       {blog{older: one, own: second, v2: second}, []string{v3}},
		"saved already":      {blog{older: one, own: second, v2: first}, []string{v2}},
		"with samples alone": {blog{older: one, dir + "samples/1.in": "1\n"}, []string{own}},
	} {
		if got := pathsIn(t, c.blog); got != strings.Join(c.want, " ") {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestAProgramThatMayNotMoveStaysWithItsReason(t *testing.T) {
	t.Parallel()
	code := fence("go", first)
	for name, c := range map[string]struct {
		blog blog
		want Reason
	}{
		"no problem":        {blog{older: code}, NoProblem},
		"two problems":      {blog{older: "---\nproblem: [boj/1000, boj/1001]\n---\n" + code}, NoProblem},
		"problem: none":     {blog{older: "---\nproblem: none\n---\n## 백준 1000\n" + code}, NoProblem},
		"a hint at another": {blog{older: title + "## 1002번 터렛\n" + code}, NoProblem},
		"a solved draft":    {blog{older: draft + title + code, dir + "main.go": second}, InDraft},
		"a hidden post":     {blog{older: "---\nhidden: true\n---\n" + title + code, dir + "main.go": second}, InDraft},
		"marked lines":      {blog{older: title + fence("go {1}", first)}, NotEmbeddable},
		"a marker":          {blog{older: title + fence("go", "//pulgo:region a\n"+first+"//pulgo:end\n")}, NotEmbeddable},
		"an open fence":     {blog{older: title + "```go\n" + first}, NotEmbeddable},
	} {
		r := requestFor(t, c.blog)
		r.Judge = judge.New(r.Root, r.Config, true) // it is given nothing to compile
		account, err := Adopt(t.Context(), r)
		if err != nil || len(account.Stayed) != 1 || account.Stayed[0].Reason != c.want {
			t.Errorf("%s: got %v, %v\nwant %v", name, account, err, c.want)
		}
		if got := filestest.Read(t, r.Root.Disk()); !maps.Equal(got, c.blog) {
			t.Errorf("%s: the blog has become %q", name, got)
		}
	}
}

func TestADraftSharesNoFolderWithAPublishedPost(t *testing.T) {
	t.Parallel()
	a, programs := placed(t, blog{
		older: title + fence("go", first),
		newer: draft + title + fence("go", second) + "## 백준 1001\n" + fence("go", second),
	})
	if kept := a.withoutExposedDrafts(programs); !slices.Equal(kept, []*codeBlock{programs[0], programs[2]}) {
		t.Errorf("only the draft's first program should stay; got %v", a.Stayed)
	}
}

func TestAnEmbedTakesThePlaceOfItsFence(t *testing.T) {
	t.Parallel()
	code := fence("go", first)
	within := func(margin string) string {
		return strings.ReplaceAll(strings.TrimSpace(code), "\n", "\n"+margin) + "\n"
	}
	for before, after := range map[string]string{
		"앞  \n\n" + code + "\n*  뒤":            "앞  \n\n" + embed + "\n\n*  뒤",
		"앞\n" + code + "뒤\n":                   "앞\n\n" + embed + "\n\n뒤\n",
		code + code:                            embed + "\n\n" + embed + "\n",
		"1. 앞\n   " + within("   ") + "2. 뒤\n": "1. 앞\n\n   " + embed + "\n\n2. 뒤\n",
		"- 앞\n- " + within("  "):               "- 앞\n- " + embed + "\n",
		"> 앞\n> " + within("> ") + "> 뒤\n":     "> 앞\n>\n> " + embed + "\n>\n> 뒤\n",
		fence(`go title="a[i]*2"`, first):      `[a\[i\]\*2](/` + dir + "main.go)\n",
	} {
		for _, end := range []string{"\n", "\r\n"} {
			before, want := strings.ReplaceAll(title+before, "\n", end), strings.ReplaceAll(title+after, "\n", end)
			a, programs := placed(t, blog{older: before})
			if _, got, err := a.rewritten(programs[0].post, programs, nil); got != want {
				t.Errorf("%q\ngot  %q, %v\nwant %q", before, got, err, want)
			}
		}
	}
}

func TestAProblemGetsItsTitleAndThePostsSamples(t *testing.T) {
	t.Parallel()
	const address = "url = \"https://www.acmicpc.net/problem/1000\"\n"
	const settings = "title = \"A+B\"\n" + address
	bare := title + fence("go", first)
	sampled := bare + sample("1 2\n", "3\n")
	whole := blog{"problem.toml": settings, "samples/1.in": "1 2\n", "samples/1.out": "3\n"}
	for name, c := range map[string]struct{ blog, want blog }{
		"samples":            {blog{older: sampled}, whole},
		"in the second post": {blog{older: bare, newer: sampled}, whole},
		"in both posts":      {blog{older: sampled, newer: bare + sample("4 5\n", "9\n")}, whole},
		"in a comment":       {blog{older: bare + "<!--\n" + sample("1\n", "2\n") + "-->\n"}, blog{"problem.toml": settings}},
		"another problem's":  {blog{older: bare + "## 백준 1001\n" + sample("1\n", "2\n")}, blog{"problem.toml": settings}},
		"solved already":     {blog{older: sampled, dir + "main.go": second}, blog{"problem.toml": settings}},
		"a draft":            {blog{older: draft + bare}, blog{"problem.toml": address}},
	} {
		a, programs := placed(t, c.blog)
		got := blog{}
		for path, text := range a.problemFilesFor(programs)[programs[0].dir] {
			got[strings.TrimPrefix(string(path), dir)] = text
		}
		if !maps.Equal(got, c.want) {
			t.Errorf("%s: got %q\nwant %q", name, got, c.want)
		}
	}
}

func TestAFunctionGetsItsTableOfSamples(t *testing.T) {
	t.Parallel()
	const table = "| n | result |\n| --- | --- |\n| 1 | 2 |\n"
	const function = "func solution(n int) int { return n + 1 }\n"
	a, programs := placed(t, blog{older: "# 프로그래머스 12345\n\n### 입출력 예\n\n" + table + "\n" + fence("go", function)})
	got := a.problemFilesFor(programs)["solutions/programmers/12345"]
	if got["solutions/programmers/12345/samples.md"] != table {
		t.Errorf("got %q", got)
	}
}

func TestAPostThatWasEditedMeanwhileGetsNoQuotation(t *testing.T) {
	t.Parallel()
	for _, edited := range []string{"짧은 글\n", title + fence("go", first) + "\n덧붙인 글\n"} {
		a, programs := placed(t, blog{older: title + fence("go", first) + "\n" + fence("go", "package main\n")})
		filestest.Write(t, a.Root.Disk(), blog{older: edited})
		if err := a.move(programs[0].post, programs, a.problemFilesFor(programs)); err != nil || a.Quoted != nil {
			t.Errorf("quoted %v, %v", a.Quoted, err)
		}
		if got := filestest.Read(t, a.Root.Disk()); !maps.Equal(got, blog{older: edited}) {
			t.Errorf("got %q", got)
		}
	}
}

func TestAPostLosesItsProgramOnlyToAFileWithTheSameCode(t *testing.T) {
	t.Parallel()
	const main, settings = dir + "main.go", dir + "problem.toml"
	before, after, edited := title+fence("go", first), title+embed+"\n", title+fence("go", second)
	for name, c := range map[string]struct {
		meanwhile, want blog
		dryRun, fails   bool
		moved           int
	}{
		"a move":          {want: blog{older: after, main: first}, moved: 1},
		"a dry run":       {dryRun: true, want: blog{older: before}, moved: 1},
		"the same, saved": {meanwhile: blog{main: first}, want: blog{older: after, main: first}, moved: 1},
		"another, saved":  {meanwhile: blog{main: second}, want: blog{older: before, main: second}, fails: true},
		"an edited post":  {meanwhile: blog{older: edited}, want: blog{older: edited}},
	} {
		c.want[settings] = "# the author's own\n"
		a, programs := placed(t, blog{older: before, settings: c.want[settings]})
		a.DryRun = c.dryRun
		filestest.Write(t, a.Root.Disk(), c.meanwhile)
		err := a.move(programs[0].post, programs, a.problemFilesFor(programs))
		if (err != nil) != c.fails || len(a.Moved) != c.moved {
			t.Errorf("%s: moved %v, %v", name, a.Moved, err)
		}
		if got := filestest.Read(t, a.Root.Disk()); !maps.Equal(got, c.want) {
			t.Errorf("%s: got %q\nwant %q", name, got, c.want)
		}
	}
}
