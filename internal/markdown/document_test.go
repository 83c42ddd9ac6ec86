package markdown

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"example.com/pulgo.git/internal/diag"
)

func TestDocument(t *testing.T) {
	body := "# 뱀\n\n**큐**를\n쓴다.<!--more--> 더[^1]\n\n## 풀이 $n$\n\n[글](a%20b.md#절) ![그림](a\\_1.png)\n\n```go\nf()\n```\n\n[^1]: 주"
	got, ds := Parse(body, diag.Pos{File: "a.md", Line: 11}, Options{})
	want := &Document{
		Parts: []Part{
			HTML("<p><strong>큐</strong>를<br>\n쓴다. 더" + `<sup id="fnref:1"><a href="#fn:1" role="doc-noteref" aria-label="각주 1">1</a></sup></p>` + "\n" +
				`<h2 id="풀이-n">풀이 <span class="math">n</span><a class="anchor" href="#풀이-n" aria-label="이 절의 주소"></a></h2>` + "\n" + `<p><a href="`),
			&Link{Line: 18, Target: "a%20b.md#절"},
			HTML(`">글</a> <img alt="그림"`),
			&Image{Line: 18, Target: "a_1.png"},
			HTML(` loading="lazy"></p>` + "\n"),
			&Fence{Line: 20, Language: "go", Code: "f()\n"},
			HTML("<div class=\"footnotes\">\n<ol aria-label=\"각주\">\n" +
				`<li id="fn:1"><p>주 <a href="#fnref:1" role="doc-backlink" aria-label="본문으로 돌아가기">↩&#xFE0E;</a></p>` + "\n</li>\n</ol>\n</div>\n"),
		},
		Title:    "뱀",
		Headings: []Heading{{Level: 2, ID: "풀이-n", Text: "풀이 n"}},
		IDs:      []string{"fn:1", "fnref:1", "풀이-n"},
		Text:     "큐를 쓴다. 더\n풀이 n\n글\n주",
		Summary:  "큐를 쓴다.",
		HasMath:  true,
	}
	if diff := cmp.Diff(want, got); diff != "" || len(ds) > 0 {
		t.Error(diff, ds)
	}
}

func TestSummary(t *testing.T) {
	for body, want := range map[string]string{
		"## 절\n가\n\n- 나\n- 다\n\n```\n코드\n```\n|표|\n|-|":                "가 나 다",
		"<h2>절</h2>\n<p>가</p><details><summary>코드</summary></details>": "가",
		"<!--more-->\n가":         "",
		strings.Repeat("가", 160): strings.Repeat("가", 160),
		strings.Repeat("가", 999): strings.Repeat("가", 159) + "…",
	} {
		if doc, _ := parse(body); doc.Summary != want {
			t.Errorf("%q: got %q, want %q", body, doc.Summary, want)
		}
	}
}

func TestParts(t *testing.T) {
	const code = "a\nb\nc\nd\ne\n"
	fenced := func(info string) string { return "```" + info + "\n" + code + "```\n" }
	for body, want := range map[string][]Part{
		fenced(`C++`):                               {&Fence{1, "C++", "", nil, code}},
		fenced(`go title="a {1}.go" {2,4-5}`):       {&Fence{1, "go", "a {1}.go", []int{2, 4, 5}, code}},
		fenced(`go {hl_lines=[2,"4-5"] title="a"}`): {&Fence{1, "go", "a", []int{2, 4, 5}, code}},
		fenced(`go{5-99999999999999999999,1,1}`):    {&Fence{1, "go", "", []int{1, 5}, code}},
		fenced(`go:a.go`):                           {&Fence{1, "go", "a.go", nil, code}},
		fenced(`{.go}`):                             {&Fence{1, "go", "", nil, code}},
		fenced(`title=입력`):                          {&Fence{1, "", "입력", nil, code}},
		fenced(`go`) + `{: file="a.go" }`:           {&Fence{1, "go", "a.go", nil, code}},
		"- 가\n\n  ```\n  \ta\n  \u00a0\n  ```":      {&Fence{3, "", "", nil, "\ta\n\u00a0\n"}},
		"{{< highlight go \"linenos=table,hl_lines=1 3\" >}}\n" + code + "{{< /highlight >}}": {&Fence{1, "go", "", []int{1, 3}, code}},

		"<img src=a.png width=3>\n![](b.png){: height=3}\n![](//a.com/c.png)": {&Image{1, "a.png", true}, &Image{2, "b.png", true}},
		"<a href='#a&amp;b'>가</a> [나](https://a.com) [다](/solutions/1/)":      {&Link{1, "#a&b"}, &Link{1, "/solutions/1/"}},

		"## 절\n[`bfs` 함수](/solutions/1/main.go#bfs \"fold\") ":         {&Embed{2, "/solutions/1/main.go#bfs", "bfs 함수", "fold", "절"}},
		"- [](/solutions/1/)\n\n> [](../solutions/A B/)":               {&Embed{Line: 1, Target: "/solutions/1/"}, &Embed{Line: 3, Target: "../solutions/A B/"}},
		"<details>\n<summary>가</summary>\n[](solutions/1)\n</details>": {&Embed{Line: 3, Target: "solutions/1"}},
		"[](https://a.com/solutions/1)":                                nil,
	} {
		doc, ds := parse(body)
		var got []Part
		for _, part := range doc.Parts {
			if _, finished := part.(HTML); !finished {
				got = append(got, part)
			}
		}
		if diff := cmp.Diff(want, got); diff != "" || len(ds) > 0 {
			t.Errorf("%q: %s %v", body, diff, ds)
		}
	}
}

func TestEmbedNeedsBlankLines(t *testing.T) {
	for body, line := range map[string]int{"코드:\n[](/solutions/1/)": 2, "[](/solutions/1/) \n설명": 1, "가\n[](/solutions/1/)  \n나": 2} {
		doc, ds := parse(body)
		if len(ds) != 1 || ds[0].Line != line || !strings.Contains(ds[0].Message, "blank line") || !cmp.Equal(doc.Parts[1], &Link{line, "/solutions/1/"}) {
			t.Errorf("%q: got %v and %v", body, doc.Parts, ds)
		}
	}
}

func TestUnsafeHTML(t *testing.T) {
	const body = `<div class="pulgo-a" onclick="f()"><script>a<b*c*d</script><svg><path d="M0"></path></svg><a href="javascript:f()">List<T>`
	doc, ds := Parse(body, diag.Pos{}, Options{UnsafeHTML: true})
	if got, want := page(doc), strings.Replace(body, "<T>", "&lt;T&gt;\n</a></div>", 1); got != want || len(ds) > 0 {
		t.Errorf("got %q and %v, want %q", got, ds, want)
	}
}
