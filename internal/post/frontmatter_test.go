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
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/files/filestest"
	"example.com/pulgo.git/internal/lang/builtin"
)

// readPost reads a blog of one post, whose name is from content/.
func readPost(t *testing.T, settings, name, text string) *Post {
	t.Helper()
	root := filestest.Blog(t, filestest.Files{config.FileName: settings, Folder + "/" + name: text})
	cfg, faults := config.Load(root, builtin.Languages)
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

// listed spells each fault as "LINE SEVERITY CODE", in order.
func listed(faults diag.List) string {
	var each []string
	for _, d := range faults.Sorted() {
		each = append(each, fmt.Sprintf("%d %s %s", d.Line, d.Severity, d.Code))
	}
	return strings.Join(each, ", ")
}

var readable = []struct{ text, want string }{
	{"본문", ""},
	{"# 첫 제목\n\n본문", "title=첫 제목"},
	{"---\n\n줄로 시작하는 글\n\n---\n", ""},
	{"---\n---\n본문", ""},
	{"\n\n--- \nTitle: 뱀\n...\n본문", "title=뱀"},
	{"\uFEFF---\r\ntitle: 뱀\r\n---", "title=뱀"},
	{norm.NFD.String(yamlPost("title: 뱀\ntags: [구현]")), "title=뱀 tags=구현"},
	{yamlPost("title:\u00a0뱀\n\u00a0\u00a0풀이"), "title=뱀 풀이"},
	{yamlPost("  title: 뱀\n  draft: true"), "title=뱀 draft"},
	{yamlPost("title: [BOJ] 3190: 뱀 #1"), "title=[BOJ] 3190: 뱀 #1"},
	{yamlPost(`title: "뱀: \"게임\"" # 메모`), `title=뱀: "게임"`},
	{yamlPost("title: '뱀'을 풀다"), "title='뱀'을 풀다"},
	{yamlPost("title: 1.10"), "title=1.10"},
	{yamlPost("description: >-\n  두\n  줄"), "description=두 줄"},
	{yamlPost("tags: BFS 그래프\ncategories: 문제 풀이, 백준"), "tags=BFS|그래프 categories=문제 풀이|백준"},
	{yamlPost("tags: [C++, C#, 010, no]\ncategory: 문제 풀이"), "tags=C++|C#|010|no categories=문제 풀이"},
	{yamlPost("tags:\n- 완전 탐색\n\n- DP"), "tags=완전 탐색|DP"},
	{yamlPost("tags:\n\t- DP"), "tags=DP"},
	{yamlPost("tags: #BFS #DP"), "tags=BFS|DP"},
	{yamlPost("date: 2026. 2. 3. 21:30 # 밤"), "date=2026-02-03 21:30:00"},
	{yamlPost("Series: BFS\nimage:\n  path: a.png"), "map[image:map[path:a.png] series:BFS]"},
	{yamlPost("Draft: Yes # 아직"), "draft"},
	{yamlPost(`draft: "true"`), "draft"},
	{yamlPost("published: false"), "draft"},
	{yamlPost("draft: false\npublished: true"), ""},
	{yamlPost("draft: true\nparams:\n  draft: true"), "map[params:map[draft:true]] draft"},
	{"초안은 이렇게 쓴다.\n\n```\n---\ndraft: true\n---\n```\n", ""},
	{
		"+++\nTitle = '뱀'\ndate = 2026-02-03T21:30:00Z\ntags = ['a b']\ndraft\u00a0= true\nn = 1\n+++\n",
		"title=뱀 date=2026-02-04 06:30:00 tags=a b map[n:1] draft",
	},
	{"+++\ndate = 2026-02-03T21:30:00\n+++\n", "date=2026-02-03 21:30:00"},
	{"{\n\"title\": \"뱀\", \"draft\": true\n}\n본문", "title=뱀 draft"},
}

func TestFrontMatter(t *testing.T) {
	for _, c := range readable {
		p := readPost(t, "", "2026-01-05-a.md", c.text)
		if got := summary(p); got != c.want || len(p.Faults) > 0 {
			t.Errorf("%q: got %q, %v; want %q", c.text, got, p.Faults, c.want)
		}
	}
}

var readableWithWarning = []struct{ text, want, fault string }{
	{yamlPost("draft:true"), "draft", "2 warning bad-front-matter"},
	{yamlPost("title: 뱀\ntitle: 뱀"), "title=뱀", "3 warning repeated-key"},
	{yamlPost("description: 풀이: BFS"), "description=풀이: BFS", "2 warning bad-front-matter"},
	{yamlPost("layout: [post\ndraft: true"), "map[layout:[post] draft", "2 warning bad-front-matter"},
	{yamlPost("tags: a\n메모"), "tags=a", "3 warning bad-front-matter"},
	{yamlPost("draw: true"), "map[draw:true]", "2 warning unclear-draft"},
	{yamlPost("lastmod: 어제"), "", "2 warning bad-date"},
}

func TestFrontMatterThatWarns(t *testing.T) {
	for _, c := range readableWithWarning {
		p := readPost(t, "", "2026-01-05-a.md", c.text)
		if summary(p) != c.want || listed(p.Faults) != c.fault {
			t.Errorf("%q: got %q, %q; want %q, %q", c.text, summary(p), listed(p.Faults), c.want, c.fault)
		}
	}
}

var unreadable = map[string]string{
	yamlPost("title: 뱀\ndate: 01/05/2026"):         "3 error bad-date",
	yamlPost("tags: [a, b"):                        "2 error bad-front-matter",
	yamlPost("tags:\n  a: b"):                      "2 error bad-front-matter",
	yamlPost(`title: "뱀`):                          "2 error bad-front-matter",
	yamlPost("slug: [a, b]"):                       "2 error bad-post-value",
	"\n---\ntitle: 뱀\n\n본문":                        "2 error unclosed-front-matter",
	"+++\ntags = ['a']\ntitle = 뱀\n+++\n":          "3 error bad-front-matter",
	"+++\ndates = 1\ndate = '어제'\n+++\n":           "3 error bad-date",
	"{\"title\": 뱀}":                               "1 error bad-front-matter",
	yamlPost(strings.Repeat("a: b\n", 20_000)):     "1 error large-front-matter",
	`{"a": "` + strings.Repeat("b", 70_000) + `"}`: "1 error large-front-matter",
}

func TestFrontMatterThatStopsPublication(t *testing.T) {
	for text, want := range unreadable {
		p := readPost(t, "", "2026-01-05-a.md", text)
		if got := listed(p.Faults); got != want {
			t.Errorf("%.80q: got %q, want %q", text, got, want)
		}
		if p.Draft {
			t.Errorf("%.80q: as a draft, its error would only warn", text)
		}
	}
}

func FuzzFrontMatter(f *testing.F) {
	for _, c := range readable {
		f.Add(c.text)
	}
	for text := range unreadable {
		f.Add(text[:min(len(text), 500)])
	}
	f.Add(yamlPost("a: &x [*x]\nb: !!binary |\n  ?\nc: {<<: *y}"))
	cfg, _ := config.Read(nil, files.Unsaved(config.FileName, ""), builtin.Languages)
	f.Fuzz(func(t *testing.T, text string) {
		if !utf8.ValidString(text) || strings.Contains(text, "\r") {
			return // Decode gives no such text
		}
		for _, d := range Preview(Folder+"/a.md", text, cfg).Faults {
			if d.Line < 1 || d.Line > 1+strings.Count(text, "\n") {
				t.Errorf("no such line: %v", d)
			}
		}
		// Whatever follows it, a hold near the start counts or is reported.
		for _, start := range []string{"---\ndraft: true\n", "---\ntitle: a\nprivate: true\n", "draft: true\n"} {
			if p := Preview(Folder+"/a.md", start+text, cfg); !p.Draft && !p.Faults.HasErrors() {
				t.Errorf("after %q, a draft would be published", start)
			}
		}
	})
}

func TestAQuotedTitleMayHoldWhatStrictYAMLRefuses(t *testing.T) {
	for typed, want := range map[string]string{"\"\b정렬\"": "정렬", `"\ud83d\ude00 정렬"`: "😀 정렬"} {
		p := readPost(t, "", "content/2026-01-05-a.md", yamlPost("title: "+typed))
		if p.Title != want || p.Faults != nil {
			t.Errorf("%q gives %q, with %v", typed, p.Title, p.Faults)
		}
	}
}
