package importer

import (
	"io"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/pulgo.git/internal/author/importer/old"
	"example.com/pulgo.git/internal/config"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/files/filestest"
	"example.com/pulgo.git/internal/lang/builtin"
)

// convert reads a source, given as names and texts by turns. It fails the test if that is refused.
func convert(t *testing.T, namesAndTexts ...string) *old.Blog {
	t.Helper()
	var list []*old.File
	for i := 0; i < len(namesAndTexts); i += 2 {
		text := namesAndTexts[i+1]
		if _, err := files.Decode(text); err != nil {
			t.Skip("it is not text")
		}
		open := func() (io.ReadCloser, error) { return io.NopCloser(strings.NewReader(text)), nil }
		list = append(list, &old.File{Path: namesAndTexts[i], Open: open})
	}
	tree, c, err := recognise(old.NewTree("source", list))
	if err != nil {
		t.Fatal(err)
	}
	cfg, faults := config.Read(nil, files.Unsaved(config.FileName, ""), builtin.Languages)
	if faults != nil {
		t.Fatal(faults)
	}
	blog, err := c.convert(tree, old.Options{Config: cfg}, "")
	if err != nil {
		t.Fatal(err)
	}
	return blog
}

// textOf returns the text of a blog's posts, of which it must have so many.
func textOf(t *testing.T, blog *old.Blog, count int) (posts string) {
	t.Helper()
	if len(blog.Posts) != count {
		t.Fatalf("%s gives %d posts, want %d; notes: %v", blog.Kind, len(blog.Posts), count, blog.All)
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
		if strings.Count(page, "<") > 400 {
			t.Skip("it may be nested deeper than the parser of HTML goes")
		}
		if got := textOf(t, convert(t, "1/1-a.html", page), 1); !strings.Contains(got, "first") {
			t.Errorf("the first paragraph is lost:\n%s", got)
		}
	})
}

func FuzzObsidian(f *testing.F) {
	f.Add("[[b|c]] ![[a]] ![[b#h]] ==d== `%%` $x$\n> [!tip]- e\n> f\n```\n%%\n```\n![g|20x3](b.md) ^block")
	f.Fuzz(func(t *testing.T, text string) {
		vault := convert(t, ".obsidian/app.json", "{}", "a.md", "First %%kept back%%\n\n"+text, "b.md", "# h\n"+text)
		got := textOf(t, vault, 2)
		if !strings.Contains(got, "First") {
			t.Errorf("the first paragraph is lost:\n%s", got)
		}
		if strings.Contains(got, "kept back") && !strings.Contains(text, "kept back") {
			t.Errorf("a comment got out:\n%s", got)
		}
	})
}

// The keys by which a site may rightly lose a post.
var (
	choosesFiles = regexp.MustCompile(`(?i)exclude|ignoreFiles|contentDir`)
	setsAddress  = regexp.MustCompile(`(?i)url|slug|permalinks`)
)

// FuzzSites holds that a post comes in with its body unchanged, whatever the settings and its front matter are.
func FuzzSites(f *testing.F) {
	f.Add("permalink: /:categories/:year/:title\ndefaults: [{scope: {path: ''}, values: {a: b}}]", "categories: [a, b]\nslug: c")
	f.Add("permalinks: {posts: '/:sections[1:]/:2006/:slug'}", "title: \"a \"b\"\"\nurl: /c.html\ndate: 2020-01-05")
	f.Add("", "")
	f.Fuzz(func(t *testing.T, settings, front string) {
		const body = "\nThe *body*, as it was typed.\n"
		text := "---\n" + front + "\n---\n" + body
		check := func(blog *old.Blog) {
			if got := textOf(t, blog, 1); !strings.Contains(got, body) {
				t.Errorf("in %s, the post became:\n%s", blog.Kind, got)
			}
		}
		check(convert(t, "content/a.md", text))
		decoded, _ := files.Decode(settings) // convert skips what is not text
		if _, err := old.ParseYAML(decoded); err != nil || choosesFiles.MatchString(decoded) {
			t.Skip("the site is refused, or may not have the post")
		}
		check(convert(t, "_config.yml", settings, "_posts/2020-01-05-a.md", text))
		hugo := convert(t, "hugo.yaml", settings, "content/posts/a.md", text)
		isLeftOut := func(n old.Note) bool { return strings.HasSuffix(n.What.Error(), "a page of the old theme") }
		if slices.ContainsFunc(hugo.All, isLeftOut) && setsAddress.MatchString(decoded+front) {
			t.Skip("the post has the address of a page that pulgo makes, such as /tags/")
		}
		check(hugo)
	})
}

// FuzzSitemaps holds that each address which is read from a sitemap is a path from the site's root.
func FuzzSitemaps(f *testing.F) {
	f.Add("<urlset><url><loc> https://a.example/blog/ </loc></url><url><loc>//a.example/blog/%EA%B0%80?a&b</loc></url></urlset>")
	f.Fuzz(func(t *testing.T, sitemap string) {
		dir := t.TempDir()
		filestest.Write(t, dir, filestest.Files{"sitemap.xml": sitemap})
		w, err := readWitness(dir + "/sitemap.xml")
		if err != nil {
			return
		}
		for _, address := range w.fromRoot("/") {
			if !strings.HasPrefix(address, "/") {
				t.Errorf("%q has the address %q", sitemap, address)
			}
		}
	})
}
