package post

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/pulgo.git/internal/files/filestest"
)

// outcome spells the published posts and the faults of Load, each by its path from content/.
func (b testBlog) outcome() (published, faults string) {
	posts, list := b.load()
	var names, each []string
	for _, p := range posts {
		if !p.Draft {
			names = append(names, strings.TrimPrefix(string(p.File.Path), Folder+"/"))
		}
	}
	slices.Sort(names)
	for _, d := range list.Sorted() {
		name := strings.TrimPrefix(d.File, Folder+"/")
		each = append(each, fmt.Sprintf("%s:%d %s %s", name, d.Line, d.Severity, d.Code))
	}
	return strings.Join(names, " "), strings.Join(each, ", ")
}

func (b testBlog) want(published, faults string) {
	b.t.Helper()
	gotPublished, gotFaults := b.outcome()
	if gotPublished != published || gotFaults != faults {
		b.t.Errorf("got %q with %q\nwant %q with %q", gotPublished, gotFaults, published, faults)
	}
}

func yamlOnly(lines string) string { return "---\n" + lines + "\n---\n" }

func TestAFolderHoldsBackItsPosts(t *testing.T) {
	const all = "a.md s/b.md s/t/c.md"
	const held = "s/_index.md:2 warning held-back"
	for _, c := range []struct{ name, text, published, faults string }{
		{"s/_index.md", yamlOnly("cascade:\n  draft: true"), "a.md", held},
		{"s/_index.md", yamlOnly("Cascade: {Published: false}"), "a.md", held},
		{"s/_index.md", yamlOnly("cascade:\n- layout: x\n- _build:\n    render: never"), "a.md", held},
		{"s/_index.md", "+++\n[[cascade]]\ndraft = true\n[cascade._target]\nkind = 'page'\n+++\n", "a.md", held},
		{"s/_index.md", "+++\ncascade.draft = true\n+++\n", "a.md", held},
		{"s/_index.md", "{\n\"cascade\": {\"draft\": true}}", "a.md", held},
		{"s/_index.md", yamlOnly("draft: true"), "a.md", held},
		{"s/_index.en.html", yamlOnly("private: true"), "a.md", "s/_index.en.html:2 warning held-back"},
		{"_index.md", yamlOnly("cascade:\n  draft: true"), "", "_index.md:2 warning held-back"},

		// A target narrows the cascade.
		{"s/_index.md", yamlOnly("cascade:\n  draft: true\n  target:\n    path: /{x,s/t}/**"), "a.md s/b.md", held},
		{"s/_index.md", yamlOnly("cascade:\n  draft: true\n  _target: {path: /s/b}"), "a.md s/t/c.md", held},
		{"s/_index.md", yamlOnly("cascade:\n  draft: true\n  _target: {path: '/s/[x]'}"), "a.md", held},
		{"s/_index.md", yamlOnly("cascade:\n  draft: true\n  _target: {kind: section}"), all, ""},
		{"s/_index.md", yamlOnly("cascade:\n  draft: true\n  _target: {environment: development}"), all, ""},

		// These say nothing about holding posts back.
		{"s/_index.md", yamlOnly("title: [a\ndate: 어제\ncascade:\n  draft: false"), all, ""},
		{"s/_index.md", yamlOnly("build:\n  render: never"), all, ""},
		{"s/_index.md", yamlOnly("title: s") + "<!-- 메모 -->\n", all, ""},
		{"s/_index.md", yamlOnly("title: s") + "\n소개\n", all, "s/_index.md:5 warning not-a-post"},

		// These may, and stop the build.
		{"_index.md", yamlOnly("draft: true"), all, "_index.md:2 error unclear-draft"},
		{"s/_index.md", yamlOnly("draft: ture"), all, "s/_index.md:2 error unclear-draft"},
		{"s/_index.md", yamlOnly("cascade:\n  darft: true"), all, "s/_index.md:2 error unclear-draft"},
		{"s/_index.md", yamlOnly("cascade:\n  params:\n    draft: true"), all, "s/_index.md:2 error misplaced-draft"},
		{"s/_index.md", yamlOnly("cascde:\n  draft: true"), all, "s/_index.md:2 error misplaced-draft"},
		{"s/_index.md", "+++\n[cascade\ndraft = true\n+++\n", all, "s/_index.md:3 error misplaced-draft"},
		{"s/_index.md", "\xff\xfe\x00\xd8", all, "s/_index.md:1 error not-text"},
		{"empty/_index.md", yamlOnly("draft: ture"), all, ""},

		// The Markdown files around an index.md are a part of its post.
		{"s/index.md", yamlOnly("draft: true"), "a.md", "s/index.md:2 warning held-back"},
		{"s/t/INDEX.markdown", yamlOnly("headless: true"), "a.md s/b.md", "s/t/INDEX.markdown:2 warning held-back"},
		{"s/index.md", "", "a.md s/b.md s/index.md s/t/c.md", ""},
		{"index.md", yamlOnly("draft: true"), all, ""},
	} {
		t.Run(c.name+" "+c.text, func(t *testing.T) {
			openBlog(t, filestest.Files{
				"content/a.md":      "",
				"content/s/b.md":    yamlPost("draft: false"),
				"content/s/t/c.md":  "",
				"content/" + c.name: c.text,
			}).want(c.published, c.faults)
		})
	}
}

func TestAnOriginalHoldsBackItsTranslationAndNotTheReverse(t *testing.T) {
	blog := openBlog(t, filestest.Files{"content/s/index.md": "", "content/s/index.en.md": yamlPost("draft: true")})
	blog.want("s/index.md", "")
	blog.write("content/s/index.md", yamlPost("draft: true"))
	blog.write("content/s/index.en.md", "")
	blog.want("", "s/index.md:2 warning held-back")
}

func TestAFoldersHoldFollowsEdits(t *testing.T) {
	for name, front := range map[string]string{"s/_index.md": "cascade: {draft: true}", "s/index.md": "draft: true"} {
		blog := openBlog(t, filestest.Files{"content/s/a.md": ""})
		blog.want("s/a.md", "")
		blog.write("content/"+name, yamlOnly(front))
		blog.want("", name+":2 warning held-back")
		blog.write("content/"+name, yamlOnly("title: s\n"+front))
		blog.want("", name+":3 warning held-back")
		blog.remove("content/" + name)
		blog.want("s/a.md", "")
	}
}

func TestAWouldBePostIsNotPassedOverInSilence(t *testing.T) {
	for _, name := range []string{"b.html", "b.MDX", "b.adoc", "b.rst", "b.ipynb", "b.md.txt", "2026-01-05-b.txt"} {
		blog := openBlog(t, filestest.Files{"content/a.md": "", "content/in.txt": "", "content/s/" + name: ""})
		blog.want("a.md", "s/"+name+":1 warning not-a-post")
		for _, link := range []string{"[b](s/%s#top)", "[b](/s/%s)", `<a href="/content/s/%s">b</a>`} {
			blog.write("content/a.md", fmt.Sprintf(link, name))
			blog.want("a.md", "")
		}
	}
}

func TestABrokenSymbolicLinkIsReported(t *testing.T) {
	for name, severity := range map[string]string{"b.png": "warning", "v1.2": "warning", "_index.md": "error", "more": "error"} {
		blog := openBlog(t, filestest.Files{"content/a.md": ""})
		filestest.Symlink(t, "nowhere", filepath.Join(blog.root.Disk(), Folder, name))
		blog.want("a.md", name+":1 "+severity+" bad-symlink")
	}
}
