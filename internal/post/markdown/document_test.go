package markdown

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"example.com/pulgo.git/internal/diag"
)

func TestDocument(t *testing.T) {
	const body = "# 뱀\n\n" +
		"**큐**를\n쓴다.<!--more--> 더[^1]\n\n" +
		"## 풀이 $n$\n\n" +
		"[글](a%20b.md#절) ![그림](a\\_1.png)\n\n" +
		"```go\nf()\n```\n\n" +
		"[^1]: 주"
	const (
		mark   = `<sup id="fnref:1"><a href="#fn:1" role="doc-noteref" aria-label="각주 1">1</a></sup>`
		anchor = `<a class="anchor" href="#풀이-n" aria-label="이 절의 주소"></a>`
		back   = `<a href="#fnref:1" role="doc-backlink" aria-label="본문으로 돌아가기">↩&#xFE0E;</a>`
	)
	got, faults := Parse(body, diag.Pos{File: "a.md", Line: 11}, Options{})
	want := &Document{
		Parts: []Part{
			HTML("<p><strong>큐</strong>를<br>\n쓴다. 더" + mark + "</p>\n" +
				`<h2 id="풀이-n">풀이 <span class="math">n</span>` + anchor + "</h2>\n" +
				`<p><a href="`),
			&Link{Line: 18, Target: "a%20b.md#절"},
			HTML(`">글</a> <img alt="그림"`),
			&Image{Line: 18, Target: "a_1.png"},
			HTML(` loading="lazy"></p>` + "\n"),
			&Fence{Line: 20, End: 22, Language: "go", Code: "f()\n"},
			HTML("<div class=\"footnotes\">\n<ol aria-label=\"각주\">\n" +
				`<li id="fn:1"><p>주 ` + back + "</p>\n</li>\n</ol>\n</div>\n"),
		},
		Title:    "뱀",
		Headings: []Heading{{Level: 2, ID: "풀이-n", Text: "풀이 n"}},
		Sections: []Section{{Line: 16, Level: 2}},
		IDs:      []string{"fn:1", "fnref:1", "풀이-n"},
		Text:     "큐를 쓴다. 더\n풀이 n\n글\n주",
		Summary:  "큐를 쓴다.",
		HasMath:  true,
	}
	if diff := cmp.Diff(want, got, cmpopts.IgnoreFields(Document{}, "Passages")); diff != "" {
		t.Error(diff)
	}
	if len(faults) > 0 {
		t.Errorf("got the faults %v", faults)
	}
}

func TestSummary(t *testing.T) {
	for _, c := range []struct{ body, want string }{
		{"## 절\n가\n\n- 나\n- 다\n\n```\n코드\n```\n|표|\n|-|", "가 나 다"},
		{"<h2>절</h2>\n<p>가</p><details><summary>코드</summary></details>", "가"},
		{"<!--more-->\n가", ""},
		{strings.Repeat("가", 160), strings.Repeat("가", 160)},
		{strings.Repeat("가", 999), strings.Repeat("가", 159) + "…"},
	} {
		doc, _ := parse(c.body)
		if doc.Summary != c.want {
			t.Errorf("%q: got %q, want %q", c.body, doc.Summary, c.want)
		}
	}
}

// checkParts checks that a body has no faults, and leaves just these parts for the site to fill in.
func checkParts(t *testing.T, body string, want ...Part) {
	t.Helper()
	doc, faults := parse(body)
	var got []Part
	for _, part := range doc.Parts {
		if _, finished := part.(HTML); !finished {
			got = append(got, part)
		}
	}
	if diff := cmp.Diff(want, got, cmpopts.EquateEmpty()); diff != "" {
		t.Errorf("%q: %s", body, diff)
	}
	if len(faults) > 0 {
		t.Errorf("%q: got the faults %v", body, faults)
	}
}

func TestFences(t *testing.T) {
	const code = "a\nb\nc\nd\ne\n"
	fenced := func(info string) string { return "```" + info + "\n" + code + "```\n" }
	want := func(language, title string, marked ...int) *Fence {
		return &Fence{Line: 1, End: 7, Language: language, Title: title, Marked: marked, Code: code}
	}
	checkParts(t, fenced(`C++`), want("C++", ""))
	checkParts(t, fenced(`go title="a {1}.go" {2,4-5}`), want("go", "a {1}.go", 2, 4, 5))
	checkParts(t, fenced(`go {hl_lines=[2,"4-5"] title="a"}`), want("go", "a", 2, 4, 5))
	checkParts(t, fenced(`go{5-99999999999999999999,1,1}`), want("go", "", 1, 5))
	checkParts(t, fenced(`go:a.go`), want("go", "a.go"))
	checkParts(t, fenced(`{.go}`), want("go", ""))
	checkParts(t, fenced(`title=입력`), want("", "입력"))
	checkParts(t, fenced(`go`)+`{: file="a.go" }`, want("go", "a.go"))
	checkParts(t, "{{< highlight go \"linenos=table,hl_lines=1 3\" >}}\n"+code+"{{< /highlight >}}", want("go", "", 1, 3))
	checkParts(t, "- 가\n\n  ```\n  \ta\n  \u00a0\n  ```", &Fence{Line: 3, End: 6, Margin: "  ", Code: "\ta\n\u00a0\n"})
	checkParts(t, "> - ```\n>   a\n>   ```", &Fence{Line: 1, End: 3, Margin: "> - ", Code: "a\n"})
	checkParts(t, "> ```\n> a\n\n---", &Fence{Line: 1, Code: "a\n"})
	checkParts(t, "가\n\n    a", &Fence{Line: 3, IsIndented: true, Code: "a\n"})
}

func TestLinksAndImages(t *testing.T) {
	checkParts(t, "<img src=a.png width=3>\n![](b.png){: height=3}\n![](//a.com/c.png)",
		&Image{Line: 1, Target: "a.png", Sized: true},
		&Image{Line: 2, Target: "b.png", Sized: true})
	checkParts(t, "<a href='#a&amp;b'>가</a> [나](https://a.com) [다](/solutions/1/)",
		&Link{Line: 1, Target: "#a&b"},
		&Link{Line: 1, Target: "/solutions/1/"})
}

func TestEmbeds(t *testing.T) {
	checkParts(t, "## 절\n[`bfs` 함수](/solutions/1/main.go#bfs \"fold\") ",
		&Embed{Line: 2, Target: "/solutions/1/main.go#bfs", Caption: "bfs 함수", Options: []string{"fold"}, Section: "절"})
	checkParts(t, "- [](/solutions/1/)\n\n> [](../solutions/A B/)",
		&Embed{Line: 1, Target: "/solutions/1/"},
		&Embed{Line: 3, Target: "../solutions/A B/"})
	checkParts(t, "<details>\n<summary>가</summary>\n[](solutions/1)\n</details>",
		&Embed{Line: 3, Target: "solutions/1"})
	checkParts(t, "[](https://a.com/solutions/1)")
}

func TestQuotationsAndOutputs(t *testing.T) {
	checkParts(t, "## 절\n```go title=가 from=\"/solutions/a b.go\"\nf()\n```", &Embed{
		Line: 2, Target: "/solutions/a b.go", Caption: "가", Section: "절",
		Quotation: &Fence{Line: 2, End: 4, Language: "go", Title: "가", Code: "f()\n"},
	})
	checkParts(t, "- [**8**](/solutions/1/1.in \"output,solution=a\")", &Embed{
		Line: 1, Target: "/solutions/1/1.in", Caption: "8", Options: []string{"output", "solution=a"},
		Output: &Passage{Line: 1, Column: 3, Text: "**8**"},
	})
	checkParts(t, "[8](a.txt \"output\")", &Link{Line: 1, Target: "a.txt"})
}

func TestPassages(t *testing.T) {
	doc, _ := parse("# a_b\n\n> `c\n> d` $e$ <!-- f --> <https://g.com>[h](i)\n\n| [j] |\n|-|\n| `k` |\n\n    l\n\n[j]: m")
	want := []Passage{
		{Line: 1, Column: 2, Text: "a_b"},
		{Line: 3, Column: 2, Text: "`c\n> d`", IsCode: true},
		{Line: 4, Column: 36, Text: "h"},
		{Line: 6, Column: 3, Text: "j", IsLabel: true},
		{Line: 8, Column: 2, Text: "`k`", IsCode: true},
	}
	got := slices.DeleteFunc(doc.Passages, func(p Passage) bool { return isBlank(p.Text) })
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestEmbedNeedsBlankLines(t *testing.T) {
	for _, c := range []struct {
		body string
		line int
	}{
		{"코드:\n[](/solutions/1/)", 2},
		{"[](/solutions/1/) \n설명", 1},
		{"가\n[](/solutions/1/)  \n나", 2},
	} {
		doc, faults := parse(c.body)
		want := []string{fmt.Sprintf("%d: embed-not-alone", c.line)}
		if diff := cmp.Diff(want, linesAndCodes(faults)); diff != "" {
			t.Errorf("%q: %s", c.body, diff)
		}
		if diff := cmp.Diff(&Link{Line: c.line, Target: "/solutions/1/"}, doc.Parts[1]); diff != "" {
			t.Errorf("%q: %s", c.body, diff)
		}
	}
}

func TestUnsafeHTML(t *testing.T) {
	const allowed = `<div class="pulgo-a" onclick="f()"><script>a<b*c*d</script>` +
		`<svg><path d="M0"></path></svg><a href="javascript:f()">`
	doc, faults := Parse(allowed+"List<T>", diag.Pos{}, Options{UnsafeHTML: true})
	const want = allowed + "List&lt;T&gt;\n</a></div>"
	if got := page(doc); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if len(faults) > 0 {
		t.Errorf("got the faults %v", faults)
	}
}

func TestMathIsSpeltOutWhereItCanNotBeTypeset(t *testing.T) {
	doc, _ := parse("## $O(N \\log N)$ 풀이\n\n$N \\le 10^5$이다.")
	want := Heading{Level: 2, ID: "on-log-n-풀이", Text: "O(N log N) 풀이"}
	if doc.Headings[0] != want || doc.Summary != "N ≤ 10⁵이다." || doc.Text != "O(N log N) 풀이\nN ≤ 10⁵이다." {
		t.Errorf("got the heading %v, the summary %q and the text %q", doc.Headings[0], doc.Summary, doc.Text)
	}
	for text, want := range map[string]string{"$2^N$가지와 $$a_1$$": "2ᴺ가지와 a₁", "$5~$10, $": "$5~$10, $"} {
		if got := Readable(text); got != want {
			t.Errorf("%q reads %q; want %q", text, got, want)
		}
	}
}
