package post

import (
	"strings"
	"testing"
)

// afterFrontMatter returns a post whose body starts on line 5.
func afterFrontMatter(body string) string { return "---\ntitle: 뱀\n---\n\n" + body + "\n" }

func TestAPlainDraftIsHeldBackInSilence(t *testing.T) {
	for _, text := range []string{
		"\uFEFF\uFEFF" + yamlPost("draft: true"),
		"\u200B" + yamlPost(`"DRAFT": 'TRUE'`),
		yamlPost("draft: false\npublished: false"),
		yamlPost("draft: true\npublished: true"),
		yamlPost("draft: true\nprivate: true"),
		yamlPost("draft: true") + "draft: true\n",
	} {
		p := readPost(t, "", "2026-01-05-a.md", text)
		if !p.Draft || len(p.Faults) > 0 {
			t.Errorf("%q: draft is %v, with %v", text, p.Draft, p.Faults)
		}
	}
}

func TestOtherToolsKeysHoldAPostBackAndSaySo(t *testing.T) {
	texts := []string{
		"+++\n[build]\nrender = 'never'\n+++\n",
		"+++\n_build.render = false\n+++\n",
		"{\n\"Private\": true}\n",
	}
	for _, front := range []string{
		"publish: false", "dg-publish: false", "public: no", "private: true", "Private: 1", "is_private: y",
		"isDraft: true", "private: true # 아직",
		"is_published: false", "ｄｒａｆｔ: ｔｒｕｅ", "visibility: private", "status: Draft",
		"status: 🔒 비공개", "상태: 진행 중", "publish_status: draft", "미완성: true", "status: [draft]",
		"status:\n  - 작성 중",
		"headless: true", "build:\n  render: never", "_build: {render: link}", "permalink: false", "password: 1234",
		"비공개: 예", "초안: true", "공개: 아니오", "공개 여부: 비공개", "상태: 초안", "숨김: true", "type: draft",
		"private: true\ndraft: false", "private: true\nprivate: false", "publish: false\npublished: true",
	} {
		texts = append(texts, yamlPost(front))
	}
	for _, text := range texts {
		p := readPost(t, "", "2026-01-05-a.md", text)
		if got := listed(p.Faults); !p.Draft || got != "2 warning held-back" {
			t.Errorf("%q: draft is %v, with %q", text, p.Draft, got)
		}
	}
}

func TestAHoldThatDoesNotCountIsAnError(t *testing.T) {
	const misplaced = " error misplaced-draft"
	for _, c := range []struct{ text, want string }{
		// The value is unclear.
		{yamlPost("draft: ture"), "2 error unclear-draft"},
		{yamlPost("draft: 1"), "2 error unclear-draft"},
		{yamlPost("draft: 예"), "2 error unclear-draft"},
		{yamlPost("draft:"), "2 error unclear-draft"},
		{yamlPost("draft: []"), "2 error unclear-draft"},
		{yamlPost("draft: ' '"), "2 error unclear-draft"},
		{yamlPost("draft: [true]"), "2 error bad-post-value"},
		{`{"draft": null}`, "1 error unclear-draft"},
		{yamlPost("private:"), "2 error unclear-draft"},
		{yamlPost("publish: 나중에"), "2 error unclear-draft"},
		{yamlPost("visibility: members"), "2 error unclear-draft"},
		{yamlPost("draft: true\ndraft: false"), "3 error repeated-key"},
		{`{"draft": true, "draft": false}`, "1" + misplaced},

		// The key is misspelt.
		{yamlPost("darft: true"), "2 error unclear-draft"},
		{yamlPost("draft_mode: yes"), "2 error unclear-draft"},
		{yamlPost("publised: false"), "2 error unclear-draft"},
		{yamlPost("dr\u0430ft: true"), "2 error unclear-draft"},
		{"+++\n\ndrafts = true\n+++\n", "3 error unclear-draft"},

		// The line is in the front matter, but is no key of it.
		{yamlPost("draft = true"), "2 error bad-front-matter"},
		{yamlPost("draft"), "2 error bad-front-matter"},
		{yamlPost("tags: a\n비공개"), "3 error bad-front-matter"},
		{yamlPost("제목: 뱀\ndraft：true"), "3 error bad-front-matter"},
		{yamlPost("tags: a\n\u3000draft: true"), "3 error bad-front-matter"},
		{yamlPost("tags: a\ndr\u200Baft: true"), "3 error bad-front-matter"},
		{yamlPost("{tags: a, draft: true}"), "2" + misplaced + ", 2 warning bad-front-matter"},
		{yamlPost("layout: post draft: true"), "2 warning bad-front-matter, 2" + misplaced},
		{yamlPost("title: 뱀\n draft: true"), "2 error indented-key"},
		{yamlPost("title: 뱀\n private: true"), "3" + misplaced},
		{yamlPost("layout: post\n  draft: true"), "2 error indented-key"},
		{yamlPost("tags:\n- draft: true"), "2 error indented-key"},
		{yamlPost("description: >\n  요약\n  draft: true"), "4" + misplaced},
		{yamlPost("image:\n  a: b\n  draft: true"), "2" + misplaced},
		{yamlPost("a:\n  b:\n    Published: no"), "4" + misplaced},
		{yamlPost("params:\n  draft:"), "3" + misplaced},
		{yamlPost("a: {b: {draft: true}}"), "2" + misplaced},
		{yamlPost("params.private: true"), "2" + misplaced},
		{"+++\n[params]\ndraft = true\n+++\n", "2" + misplaced},

		// The front matter is not taken as such.
		{"<!-- 메모 -->\n" + yamlPost("draft: true"), "3" + misplaced},
		{"# 뱀\n\n" + yamlPost("publish: false"), "4" + misplaced},
		{"--\ndraft: yes # 아직\n\n--\n", "2" + misplaced},
		{"———\nｄｒａｆｔ：\u00a0true\n———\n", "2" + misplaced},
		{"title: 뱀\ndraft:true\n\n본문", "2" + misplaced},
		{"--- title: 뱀 draft: true ---\n", "1" + misplaced},
		{"    title: 뱀\n    draft: true\n\n본문", "2" + misplaced},
		{`{"제목": "뱀", "draft": true}`, "1" + misplaced},
		{"---\n비공개\n---\n", "2 error bad-front-matter"},
		{"# 뱀\n{\n  \"title\": \"뱀\", \"draft\": true\n}", "3" + misplaced},

		// The line is in the body.
		{"---\ntitle: 뱀\n---\ndraft: true\n---\n", "4" + misplaced},
		{"---\ntitle: 뱀\n---\n\tdraft: true\n", "4" + misplaced},
		{"---\n---\n" + yamlPost("draft: true"), "4" + misplaced},
		{afterFrontMatter("tags:\n  - BFS\ndraft: true\n---"), "7" + misplaced},
		{afterFrontMatter("- draft: true"), "5" + misplaced},
		{afterFrontMatter("**Draft**: true"), "5" + misplaced},
		{afterFrontMatter("1. draft: true<br>"), "5" + misplaced},
		{afterFrontMatter("{{/* draft: true */}}"), "5" + misplaced},
		{afterFrontMatter("draft:\n  true"), "5" + misplaced},
		{afterFrontMatter("draft true"), "5" + misplaced},
		{afterFrontMatter("darft = 1"), "5" + misplaced},
		{afterFrontMatter("%% 비공개: 예 %%"), "5 warning stays-text, 5" + misplaced},
		{afterFrontMatter("[//]: # (draft: true)"), "5" + misplaced},
		{afterFrontMatter("본문 <!-- draft: true -->"), "5" + misplaced},
		{afterFrontMatter("{% comment %}\ndraft: true\n{% endcomment %}"), "6" + misplaced},
		{afterFrontMatter("<code> 안에\n\ndraft: true"), "7" + misplaced},
		{afterFrontMatter("<!-- DRAFT -->"), "5" + misplaced},
		{afterFrontMatter("<!--\nstatus: draft\n-->"), "6" + misplaced},
		{afterFrontMatter("<!--\ndraft: true -->"), "6" + misplaced},
		{afterFrontMatter("```\ndraft: true\n```\ndraft: true"), "8" + misplaced},
		{afterFrontMatter(strings.Repeat("본문\n\n", 20_000) + "draft: true"), "40005" + misplaced},
	} {
		p := readPost(t, "", "2026-01-05-a.md", c.text)
		if got := listed(p.Faults); got != c.want || p.Draft {
			t.Errorf("%.80q: got %q, want %q; draft is %v", c.text, got, c.want, p.Draft)
		}
	}
}

func TestWhatAsksForNoHoldIsPublished(t *testing.T) {
	var texts []string
	for _, front := range []string{
		"hidden: true\nsitemap: false", "date: 2999-01-01", "# draft: true\ntags: a", "tags: a # draft: true",
		"private: false\npublish: true", "published: 2026-01-05", "publish: 2026-01-05", "status: solved", "visibility: public",
		"password: ''", "share: false", "build:\n  list: never", "math:\n  render: false", "tags:\n  - draft\n  - private",
		"title: Hugo의 draft: true", `description: "숨기려면, draft: true"`, "subtitle: 'a, draft: true'",
		"description: >\n  숨기려면 draft: true\n  라고 쓴다",
	} {
		texts = append(texts, yamlPost(front))
	}
	for _, body := range []string{
		"```yaml\n---\ndraft: true\n---\n```", "~~~\ndraft: true\n~~~", "````\n```\ndraft: true\n```\n````",
		"- 예:\n\n  ```\n  draft: true\n  ```", "> ```\n> draft: true\n> ```", "예:\n\n    draft: true",
		"{% highlight yaml %}\ndraft: true\n{% endhighlight %}", "<pre>\ndraft: true\n</pre>",
		"<div><pre>\ndraft: true\n</pre></div>", "예: <code>\ndraft: true\n</code>",
		"<script>\nprivate: true,\n</script>",
		"`draft: true`", "- `draft: true`", "`draft`: true", "draft: `true`", "`a: b\ndraft: true\nc: d`",
		"`<!-- draft: true -->`로는 안 된다.", "```html\n<!-- draft -->\n```",
		"draft: true라고 쓰면 숨겨진다.", "숨기려면 draft: true", "To hide it, set draft: true", "draft: true hides a post",
		"## draft: true", "| draft: true | 숨긴다 |", "<!-- TODO: remove draft: true -->", "<!-- more -->",
		"draft: false", "Draft:", "private:", "public: int x;", "- private", "초안", "visibility: hidden;", "password: 1234",
	} {
		texts = append(texts, afterFrontMatter(body), body)
	}
	for _, text := range texts {
		p := readPost(t, "", "2026-01-05-a.md", text)
		if p.Draft || p.Faults.HasErrors() {
			t.Errorf("%q: draft is %v, with %v", text, p.Draft, p.Faults)
		}
	}
}

func TestAPathThatSuggestsADraftNeedsAnAnswer(t *testing.T) {
	const stopped = "1 error drafts-folder"
	for _, c := range []struct{ name, front, want string }{
		{"_drafts/a.md", "", stopped},
		{"_drafts/a.md", "draft: true", ""},
		{"_drafts/a.md", "published: true", stopped},
		{"ps/Drafts/boj/a.md", "", stopped},
		{"drafts/a.md", "draft: false", ""},
		{"비공개/a.md", "", stopped},
		{"a.draft.md", "", stopped},
		{"작성중/a.md", "", stopped},
		{"[초안] a.md", "", stopped},
		{"a (WIP).md", "", stopped},
		{"a.private.md", "", stopped},
		{"(비공개) a.md", "draft: false", ""},
		{"비공개 필드.md", "", ""},
		{"nba-draft/draft.md", "", ""},
	} {
		p := readPost(t, "", c.name, yamlPost("date: 2026-01-05\n"+c.front))
		if got := listed(p.Faults); got != c.want {
			t.Errorf("%s with %q: got %q, want %q", c.name, c.front, got, c.want)
		}
	}
}
