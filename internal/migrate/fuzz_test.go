package migrate

import (
	"io"
	"strings"
	"testing"

	"example.com/pulgo.git/internal/config"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/migrate/old"
)

// convert reads a source, given as names and texts by turns, and returns the text of all its posts.
func convert(t *testing.T, namesAndTexts ...string) (posts string) {
	var list []*old.File
	for i := 0; i < len(namesAndTexts); i += 2 {
		open := func() (io.ReadCloser, error) { return io.NopCloser(strings.NewReader(namesAndTexts[i+1])), nil }
		list = append(list, &old.File{Path: namesAndTexts[i], Open: open})
	}
	tree, c, err := recognise(old.NewTree("source", list))
	if err != nil {
		return ""
	}
	cfg, faults := config.Read(nil, files.Unsaved(config.FileName, ""))
	if faults != nil {
		t.Fatal(faults)
	}
	blog, err := c.read(tree, old.Options{Config: cfg})
	if err != nil {
		return ""
	}
	for _, p := range blog.Posts {
		posts += p.Text()
	}
	return posts
}

func FuzzTistory(f *testing.F) {
	f.Add(`<p>$a_1$ \(b\)</p><pre data-ke-language="go">x</pre><table><tr><td colspan=2><pre>y</pre></table>`)
	f.Add(`<div class="colorscripter-code"><table><tr><td>1<td><div>a</div><a href="//colorscripter.com">cs</a></table></div>`)
	f.Add(`<figure data-ke-type="opengraph"><a href="/1">a</a></figure><div data-ke-type="moreLess"><sup>2</sup></div></div>`)
	f.Fuzz(func(t *testing.T, body string) {
		page := `<div class="contents_style"><p>first</p>` + body
		if _, err := files.Decode(page); err != nil || strings.Count(page, "<") > 400 {
			t.Skip() // neither is a page that can be read
		}
		if got := convert(t, "1/1-a.html", page); !strings.Contains(got, "first") {
			t.Errorf("the first paragraph is lost:\n%s", got)
		}
	})
}

func FuzzObsidian(f *testing.F) {
	f.Add("[[b|c]] ![[a]] ![[b#h]] ==d== `%%` $x$\n> [!tip]- e\n> f\n```\n%%\n```\n![g|20x3](b.md) ^block")
	f.Fuzz(func(t *testing.T, text string) {
		got := convert(t, ".obsidian/app.json", "{}", "a.md", "Text %%kept back%%\n\n"+text, "b.md", "# h\n"+text)
		if strings.Contains(got, "kept back") && !strings.Contains(text, "kept back") {
			t.Errorf("a comment got out:\n%s", got)
		}
	})
}

// FuzzSites holds that settings and front matter, whatever they are, never make a converter change a post's body.
func FuzzSites(f *testing.F) {
	f.Add("permalink: /:categories/:year/:title\ndefaults: [{scope: {path: ''}, values: {a: b}}]", "categories: [a, b]\nslug: c")
	f.Add("permalinks: {posts: '/:sections[1:]/:2006/:slug'}", "title: \"a \"b\"\"\nurl: /c.html\ndate: 2020-01-05")
	f.Fuzz(func(t *testing.T, settings, front string) {
		const body = "\nThe *body*, as it was typed.\n"
		text := "---\n" + front + "\n---\n" + body
		for _, got := range []string{
			convert(t, "_config.yml", settings, "_posts/2020-01-05-a.md", text),
			convert(t, "hugo.yaml", settings, "content/posts/a.md", text),
			convert(t, "content/a.md", text),
		} {
			if strings.Contains(got, "typed") && !strings.Contains(got, body) {
				t.Errorf("the post became:\n%s", got)
			}
		}
	})
}
