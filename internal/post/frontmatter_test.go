package post

import (
	"fmt"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"example.com/pulgo.git/internal/config"
	"example.com/pulgo.git/internal/diag"
	source "example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/files/filestest"
)

// readPost reads a blog of one post, whose name is from content/.
func readPost(t *testing.T, settings, name, text string) *Post {
	t.Helper()
	root := filestest.Blog(t, filestest.Files{config.FileName: settings, Folder + "/" + name: text})
	cfg, faults := config.Load(root)
	posts, more := Load(root, cfg)
	if len(posts) != 1 || len(faults)+len(more) > 0 {
		t.Fatalf("%s: got %d posts, %v %v", name, len(posts), faults, more)
	}
	return posts[0]
}

func yamlPost(lines string) string { return "---\n" + lines + "\n---\n\n본문\n" }

// summary spells what was read, less what the file's name 2026-01-05-a.md gives.
func summary(p *Post) string {
	var parts []string
	add := func(shown bool, format string, value any) {
		if shown {
			parts = append(parts, fmt.Sprintf(format, value))
		}
	}
	add(p.Title != "a", "title=%s", p.Title)
	add(p.Description != "", "description=%s", p.Description)
	add(p.Date.Format(time.DateTime) != "2026-01-05 00:00:00", "date=%s", p.Date.Format(time.DateTime))
	add(len(p.Tags) > 0, "tags=%s", strings.Join(p.Tags, "|"))
	add(len(p.Categories) > 0, "categories=%s", strings.Join(p.Categories, "|"))
	add(len(p.Params) > 0, "%v", p.Params)
	add(p.Draft, "%s", "draft")
	return strings.Join(parts, " ")
}

var readable = []struct{ text, want, warning string }{
	{text: "본문"},
	{text: "# 첫 제목\n\n본문", want: "title=첫 제목"},
	{text: "---\n\n줄로 시작하는 글\n\n---\n"},
	{text: "---\n---\n본문"},
	{text: "\n\n--- \nTitle: 뱀\n...\n본문", want: "title=뱀"},
	{text: "\uFEFF---\r\ntitle: 뱀\r\n---", want: "title=뱀"},
	{text: norm.NFD.String(yamlPost("title: 뱀\ntags: [구현]")), want: "title=뱀 tags=구현"},
	{text: yamlPost("title:\u00a0뱀\n\u00a0\u00a0풀이"), want: "title=뱀 풀이"},
	{text: yamlPost("  title: 뱀\n  draft: true"), want: "title=뱀 draft"},
	{text: yamlPost("title: [BOJ] 3190: 뱀 #1"), want: "title=[BOJ] 3190: 뱀 #1"},
	{text: yamlPost(`title: "뱀: \"게임\"" # 메모`), want: `title=뱀: "게임"`},
	{text: yamlPost("title: '뱀'을 풀다"), want: "title='뱀'을 풀다"},
	{text: yamlPost("title: 1.10"), want: "title=1.10"},
	{text: yamlPost("description: >-\n  두\n  줄"), want: "description=두 줄"},
	{text: yamlPost("tags: BFS 그래프\ncategories: 문제 풀이, 백준"), want: "tags=BFS|그래프 categories=문제 풀이|백준"},
	{text: yamlPost("tags: [C++, C#, 010, no]\ncategory: 문제 풀이"), want: "tags=C++|C#|010|no categories=문제 풀이"},
	{text: yamlPost("tags:\n- 완전 탐색\n\n- DP"), want: "tags=완전 탐색|DP"},
	{text: yamlPost("tags:\n\t- DP"), want: "tags=DP"},
	{text: yamlPost("tags: #BFS #DP"), want: "tags=BFS|DP"},
	{text: yamlPost("date: 2026. 2. 3. 21:30 # 밤"), want: "date=2026-02-03 21:30:00"},
	{text: yamlPost("Series: BFS\nimage:\n  path: a.png"), want: "map[image:map[path:a.png] series:BFS]"},
	{text: yamlPost("Draft: Yes # 아직"), want: "draft"},
	{text: yamlPost(`draft: "true"`), want: "draft"},
	{text: yamlPost("published: false"), want: "draft"},
	{text: yamlPost("draft: false\npublished: true")},
	{text: yamlPost("draft: true\nparams:\n  draft: true"), want: "map[params:map[draft:true]] draft"},
	{text: "초안은 이렇게 쓴다.\n\n```\n---\ndraft: true\n---\n```\n"},
	{text: "+++\nTitle = '뱀'\ndate = 2026-02-03T21:30:00Z\ntags = ['a b']\ndraft\u00a0= true\nn = 1\n+++\n", want: "title=뱀 date=2026-02-04 06:30:00 tags=a b map[n:1] draft"},
	{text: "+++\ndate = 2026-02-03T21:30:00\n+++\n", want: "date=2026-02-03 21:30:00"},
	{text: "{\n\"title\": \"뱀\", \"draft\": true\n}\n본문", want: "title=뱀 draft"},

	{yamlPost("draft:true"), "draft", "2: warning: YAML wants a space after the colon"},
	{yamlPost("title: 뱀\ntitle: 뱀"), "title=뱀", "3: warning: line 2 already sets `title`"},
	{yamlPost("description: 풀이: BFS"), "description=풀이: BFS", "2: warning: `description` is not valid YAML"},
	{yamlPost("layout: [post\ndraft: true"), "map[layout:[post] draft", "2: warning: `layout` is not valid YAML"},
	{yamlPost("tags: a\n메모"), "tags=a", "3: warning: this line of the front matter is not `key: value`"},
	{yamlPost("darft: true"), "map[darft:true]", "2: warning: `darft` does not hold a post back; did you mean `draft`?"},
	{"+++\n\ndrafts = true\n+++\n", "map[drafts:true]", "3: warning: `drafts` does not hold a post back"},
	{yamlPost("lastmod: 어제"), "", "2: warning: the date of the last change"},
}

func TestFrontMatter(t *testing.T) {
	for _, c := range readable {
		t.Run(c.text, func(t *testing.T) {
			p := readPost(t, "", "2026-01-05-a.md", c.text)
			if got := summary(p); got != c.want {
				t.Errorf("got %q, want %q", got, c.want)
			}
			if c.warning != "" {
				c.warning = p.File.Path + ":" + c.warning
			}
			filestest.WantFault(t, p.Faults, c.warning)
		})
	}
}

var unreadable = map[string]string{
	yamlPost("title: 뱀\ndate: 01/05/2026"):     `3: the date "01/05/2026" is ambiguous`,
	yamlPost("tags: [a, b"):                    "2: `tags` can't be read",
	yamlPost("tags:\n  a: b"):                  "2: `tags` can't be read",
	yamlPost(`title: "뱀`):                      "2: `title` can't be read",
	yamlPost("slug: [a, b]"):                   "2: `slug` must be one text",
	"\n---\ntitle: 뱀\n\n본문":                    "2: the front matter is never closed",
	"+++\ntags = ['a']\ntitle = 뱀\n+++\n":      "3: the front matter is not valid TOML",
	"+++\ndates = 1\ndate = '어제'\n+++\n":       `3: the date "어제" can't be read`,
	"{\"title\": 뱀}":                           "1: the front matter is not valid JSON",
	yamlPost(strings.Repeat("a: b\n", 20_000)): "1: the front matter is larger than 64 kB",

	// Each of these was meant as a draft.
	yamlPost("draft: ture"):                   "2: `draft` must be true or false",
	yamlPost("draft: true\ndraft: false"):     "3: line 2 already sets `draft`, to something else",
	yamlPost("draft = true"):                  "2: this line of the front matter is not `key: value`",
	yamlPost("제목: 뱀\ndraft：true"):             "3: this line of the front matter is not `key: value`",
	yamlPost("title: 뱀\n draft: true"):        "2: a key is indented under `title`",
	yamlPost("layout: post\n  draft: true"):   "2: a key is indented under `layout`",
	yamlPost("image:\n  a: b\n  draft: true"): "2: `draft` is read as a part of `image`",
	"+++\n[params]\ndraft = true\n+++\n":      "2: `draft` is read as a part of `params`",
	"<!-- 메모 -->\n" + yamlPost("draft: true"): "1: this looks like a draft",
	"--\ndraft: yes # 아직\n\n--\n":             "1: this looks like a draft",
	"---\ntitle: 뱀\n---\ndraft: true\n---\n":  "4: this line is past the end of the front matter",
	"---\n---\n" + yamlPost("draft: true"):    "4: this line is past the end of the front matter",
}

func TestFrontMatterThatStopsPublication(t *testing.T) {
	for text, want := range unreadable {
		p := readPost(t, "", "2026-01-05-a.md", text)
		if filestest.WantFault(t, p.Faults, p.File.Path+":"+want); p.Draft {
			t.Errorf("%q: as a draft, its error would only warn", text)
		}
	}
}

func TestAJekyllDraftIsNotPublishedUnasked(t *testing.T) {
	const name = "_drafts/2026-01-05-a.md"
	filestest.WantFault(t, readPost(t, "", name, "본문").Faults, "content/"+name+":1: _drafts/ does not hold a post back")
	filestest.WantFault(t, readPost(t, "", name, yamlPost("draft: true")).Faults, "")
}

func FuzzFrontMatter(f *testing.F) {
	for _, c := range readable {
		f.Add(c.text)
	}
	for text := range unreadable {
		f.Add(text[:min(len(text), 500)])
	}
	f.Add(yamlPost("a: &x [*x]\nb: !!binary |\n  ?\nc: {<<: *y}"))
	f.Fuzz(func(t *testing.T, text string) {
		if !utf8.ValidString(text) || strings.Contains(text, "\r") {
			return // Decode gives no such text
		}
		var faults diag.List
		front, body, line := readFrontMatter(&source.File{Content: &source.Content{Path: "a.md"}}, text, &faults)
		head, ok := strings.CutSuffix(text, body)
		if !ok || body != "" && line != 1+strings.Count(head, "\n") {
			t.Errorf("the body is %q, at line %d", body, line)
		}
		for _, d := range append(faults, front.doubts...) {
			if d.Line < 1 || d.Line > 1+strings.Count(text, "\n") {
				t.Errorf("no such line: %v", d)
			}
		}
		// Whatever else the front matter holds, a draft's key on its first line is heeded or reported.
		faults = nil
		if front, _, _ = readFrontMatter(&source.File{}, "---\ndraft: true\n"+text, &faults); !front.flag("draft", false) && !faults.HasErrors() {
			t.Error("a draft would be published")
		}
	})
}
