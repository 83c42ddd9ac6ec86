//go:build all

package main

import (
	"path"
	"strings"
	"testing"

	"github.com/pelletier/go-toml/v2"
	"go.yaml.in/yaml/v4"
)

// TestImportHidesWhatHugoHides builds random sites with both, and looks for words that only pulgo publishes.
func TestImportHidesWhatHugoHides(t *testing.T) {
	testHiding(t, 2*len(hugoRules), fillHugo, "hugo")
}

const hugoMount = `module.mounts = [{source = "@", target = "content", `

var (
	// Each rule is a line of TOML, in which @ stands for the folder of content. A doubtful one starts with a question mark.
	hugoRules = []string{
		`ignoreFiles = ['family/']`, `ignoreFiles = ['secret.*\.md$', '\.pdf$']`, `ignoreFiles = ['/@/notes/deep$']`,
		hugoMount + `excludeFiles = "family/**"}]`, hugoMount + `excludeFiles = ["**/secret*", "**.pdf"]}]`,
		hugoMount + `excludeFiles = ["/notes/deep", "{family,other}/*"]}]`, hugoMount + `includeFiles = ["posts/**"]}]`,
		hugoMount + `files = ["! family/**", "! **secret*"]}]`, hugoMount + `files = ["posts/*.md"]}]`,
		`module.mounts = [{source = "@/posts", target = "content/posts"}]`,
		`module.mounts = [{source = "static", target = "static", excludeFiles = "scans/**"}]`,
		`disableLanguages = ["fr"]`, `languages.fr.disabled = true`, `?disableKinds = ["page"]`, `disableKinds = ["section"]`,
		`frontmatter.publishDate = ["release", ":default"]`, `frontmatter.expiryDate = ["until", ":default"]`,
		`frontmatter.date = ["release", ":default"]`, `frontmatter.publishDate = [":filename", ":default"]`,
		`frontmatter.publishDate = ["date", "publishDate"]`,
		`cascade = {draft = true, target = {path = "/family/**"}}`,
		`cascade = {build = {render = "never"}, target = {path = "/notes/deep/*"}}`,
		`cascade = [{params = {a = 1}}, {draft = true, target = {path = "/notes/**", kind = "page"}}]`,
		`cascade = {publishDate = "2999-01-01", target = {path = "/family/**"}}`,
		`cascade = {expiryDate = "2001-01-01", target = {path = "/notes/**"}}`,
		`?cascade = [{draft = true, target = {path = "{/family,/notes}/**"}}]`,
		`?cascade = {draft = true, target = {path = "**/secret*", environment = "production"}}`,
	}
	hugoFronts = []string{
		"draft: true", "Draft: true", `draft: "true"`, "draft: 1", "draft: false", "headless: true",
		"date: 2999-01-01", "publishDate: 2999-01-01", "pubdate: 2999-01-01", "published: 2999-01-01", "date: 01 Jan 2999",
		"date: 2001-01-01\npublished: 2999-01-01", "date: 2999-01-01\npublishDate: 2001-01-01",
		"expiryDate: 2001-01-01", "unpublishdate: 2001-01-01", "expiryDate: 2999-01-01",
		"build: {render: never}", "build: {render: link}", "build: {render: false}", "build: {list: never}",
	}
	hugoSectionFronts = []string{
		"draft: true", "date: 2999-01-01", "expiryDate: 2001-01-01", "build: {render: never}",
		"cascade: {draft: true}", "cascade: {build: {render: never}}", "cascade: {date: 2999-01-01}",
		"cascade: {expiryDate: 2001-01-01}", "cascade: [{draft: true, target: {path: '/*/deep/**'}}]",
		"cascade: {draft: true, target: {kind: page}}",
	}
	hugoPassages = []string{
		"{{< aside >}}WORD{{< /aside >}}", "{{% aside %}}\n\nWORD\n\n{{% /aside %}}", "```\n{{<aside>}}WORD{{</aside>}}\n```",
		"{{< aside >}}{{< aside >}}a{{< /aside >}}WORD{{< /aside >}}", "{{</* aside */>}}WORD{{</* /aside */>}}",
	}
)

func fillHugo(t *testing.T, s *markedSite) {
	content := s.pick("content", "content", "content", "texts")
	setHugo(t, s, content)
	s.files["archetypes/default.md"] = ""
	s.files["layouts/all.html"] = "{{ .Title }} {{ .Content }}"
	s.files["layouts/rss.xml"] = "<rss/>" // Hugo's own would quote pages that it does not render
	s.files["layouts/_shortcodes/aside.html"] = "{{ $unused := .Inner }}"

	s.plain = s.page(content+"/posts/plain.md", "date: 2000-01-01", "")
	for _, name := range []string{
		"p%.md", "posts/secret%.md", "posts/p%.fr.md", "posts/#p%.md", "posts/.p%.md", "posts/p%.md~", "posts/2999-01-01-p%.md",
		"family/p%.md", "family/deep/p%.md", "notes/p%.md", "notes/deep/p%.md", "notes/deep/er/secret%.md",
	} {
		s.page(path.Join(content, name), s.rarely(6, hugoFronts...), "")
	}
	for range 4 {
		s.page(content+"/posts/p%.md", s.pick(hugoFronts...), "")
	}
	s.page(content+"/posts/p%.md", s.inTurn(hugoFronts), "")
	s.page(content+"/posts/p%.md", "release: 2999-01-01", "")
	s.page(content+"/posts/p%.md", "until: 2001-01-01", "")
	s.page(content+"/posts/p%.md", "date: 2999-01-01\npublishDate: 2001-01-01", "")
	s.page("content/posts/outside%.md", "", "") // outside contentDir, where the site has one
	s.passage(content+"/posts/passage.md", s.inTurn(hugoPassages))
	for _, section := range []string{"/family", "/notes"} {
		index := content + section + "/_index.md"
		s.page(index, s.rarely(3, hugoSectionFronts...), "")
		s.settings[index] = s.files[index]
	}
	for _, bundle := range []string{"/posts/bundle/", "/family/bundle/"} {
		dir := content + bundle
		s.page(dir+"index.md", s.rarely(2, hugoFronts...), s.attach(dir+"a.svg", "a.svg")+s.attach(dir+"b.pdf", "b.pdf"))
		s.page(dir+s.pick("other.md", "below/other.md", "below/index.md"), "", "")
	}
	s.page(content+"/posts/shows.md", "", s.attach("static/c.svg", "/c.svg")+s.attach("static/scans/d.pdf", "/scans/d.pdf"))
}

// setHugo chooses rules, and spreads them over the files that Hugo takes settings from.
func setHugo(t *testing.T, s *markedSite, content string) {
	root := s.pick("hugo", "hugo", "config", "config/_default/hugo")
	tables := map[string]string{root: "baseURL = 'https://example.org/'\nlanguages.en.weight = 1\nlanguages.fr.weight = 2\n"}
	if content != "content" {
		tables[root] += "contentDir = '" + content + "'\n"
	}
	isSet := map[string]bool{}
	for _, rule := range []string{s.inTurn(hugoRules), s.rarely(2, hugoRules...)} {
		rule, isDoubtful := strings.CutPrefix(strings.ReplaceAll(rule, "@", content), "?")
		key := rule[:strings.IndexAny(rule+" ", ". ")]
		if rule == "" || isSet[key] {
			continue
		}
		isSet[key] = true
		s.isDoubtful = s.isDoubtful || isDoubtful
		file := s.pick(root, "config/_default/hugo", "config/production/hugo")
		if isTable := key == strings.ToLower(key); isTable && s.oneIn(2) {
			file = "config/_default/" + key
		}
		tables[file] += rule + "\n"
	}
	// None of these undoes a rule: the first is merged key by key, and the others are not read.
	if s.oneIn(2) {
		tables["config/production/hugo"] += "languages.fr.title = 'a'\nfrontmatter.lastmod = ['a']\nmodule.proxy = 'off'\n"
	}
	const showAll = "buildDrafts = true\nbuildFuture = true\nbuildExpired = true\n"
	if root == "hugo" && s.oneIn(2) {
		tables["config"] = showAll
	}
	if s.oneIn(4) {
		tables["config/development/hugo"] = showAll
	}

	extension := s.pick(".toml", ".yaml")
	marshal := map[string]func(any) ([]byte, error){".toml": toml.Marshal, ".yaml": yaml.Marshal}[extension]
	repeatsRootKey := s.oneIn(2)
	for file, lines := range tables {
		var values map[string]any
		if err := toml.Unmarshal([]byte(lines), &values); err != nil {
			t.Fatal(err)
		}
		if inner, isNamedForKey := values[path.Base(file)].(map[string]any); isNamedForKey && !repeatsRootKey {
			values = inner
		}
		text, err := marshal(values)
		if err != nil {
			t.Fatal(err)
		}
		s.settings[file+extension] = string(text)
	}
}
