package old

import (
	"cmp"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"example.com/pulgo.git/internal/config"
)

// Settings are what pulgo.toml can take from an old site's. Each may be missing.
type Settings struct {
	Title, Description, Author string
	BaseURL                    string
	Permalink, Zone            string
	Naver, Google              string
	Giscus                     *config.Giscus
}

// FindGiscus returns an old site's settings for giscus, or nil. Each theme has them
// somewhere else: in a table of the site's settings, or in a script tag in one of these folders.
func FindGiscus(settings Values, tree *Tree, folders ...string) *config.Giscus {
	if g := giscusIn(settings, settings.Text("repository")); g != nil {
		return g
	}
	for _, folder := range folders {
		for _, f := range tree.Under(folder) {
			if path.Ext(f.Path) != ".html" {
				continue
			}
			text, _ := f.Text() // a layout that can't be read has none
			if g := giscusOf(attributesOf(giscusScript.FindString(text)), ""); g != nil {
				return g
			}
		}
	}
	return nil
}

var (
	giscusScript   = regexp.MustCompile(`<script[^>]*giscus\.app/client\.js[^>]*>`)
	plainAttribute = regexp.MustCompile(`data-(?P<name>[\w-]+)="(?P<value>[^"{]*)"`) // with no template's tag in it
)

func attributesOf(tag string) Values {
	values := Values{}
	for _, match := range plainAttribute.FindAllStringSubmatch(tag, -1) {
		values[match[plainAttribute.SubexpIndex("name")]] = match[plainAttribute.SubexpIndex("value")]
	}
	return values
}

func giscusIn(table Values, repository string) *config.Giscus {
	for _, key := range slices.Sorted(maps.Keys(table)) {
		inner := TableOf(table[key])
		g := giscusIn(inner, repository)
		if strings.EqualFold(key, "giscus") {
			g = giscusOf(inner, repository)
		}
		if g != nil {
			return g
		}
	}
	return nil
}

var withoutJoiners = strings.NewReplacer("_", "", "-", "")

// giscusOf reads repo_id, repoId and data-repo-id alike.
func giscusOf(typed Values, repository string) *config.Giscus {
	v := Values{}
	for key, value := range typed {
		v[strings.TrimPrefix(strings.ToLower(withoutJoiners.Replace(key)), "data")] = value
	}
	g := &config.Giscus{
		Repo:       cmp.Or(v.Text("repo"), repository),
		RepoID:     v.Text("repoid"),
		Category:   v.Text("category", "categoryname"),
		CategoryID: v.Text("categoryid"),
		Mapping:    cmp.Or(v.Text("mapping", "discussionterm"), "pathname"),
		Term:       v.Text("term"),
		Strict:     v.IsTrue("strict"),
	}
	if g.Repo == "" || g.RepoID == "" || g.CategoryID == "" {
		return nil
	}
	return g
}
