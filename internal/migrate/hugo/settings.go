package hugo

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"example.com/pulgo.git/internal/migrate/old"
)

var settingsName = regexp.MustCompile(`^(?:hugo|config|config/(?:_default|production)/[\w.-]+)\.(?:toml|ya?ml|json)$`)

// settingsFiles returns those of a site. A later one goes before an earlier one.
func settingsFiles(tree *old.Tree) (found []*old.File) {
	for _, f := range tree.Files {
		if settingsName.MatchString(f.Path) {
			found = append(found, f)
		}
	}
	slices.SortStableFunc(found, func(a, b *old.File) int { return strings.Count(a.Path, "/") - strings.Count(b.Path, "/") })
	return found
}

func (s *site) readSettings() error {
	v := old.Values{}
	for _, f := range settingsFiles(s.tree) {
		values, err := old.ReadValues(f)
		if err != nil {
			return fmt.Errorf("%s is %w; mend it, as the posts' addresses depend on it", f.Path, err)
		}
		table, language, isForOne := strings.Cut(f.Stem(), ".") // params.toml, languages.ko.toml
		switch {
		case table == "hugo" || table == "config":
			maps.Copy(v, values)
		case table == "languages" && isForOne:
			languages := map[string]any{language: map[string]any(values)}
			maps.Copy(languages, old.TableOf(v[table]))
			v[table] = languages
		case !isForOne:
			v[table] = map[string]any(values)
		}
	}
	s.settings = v
	s.language = strings.ToLower(cmp.Or(v.Text("defaultContentLanguage"), "en"))
	s.Settings = old.Settings{
		Title:       v.Text("languages."+s.language+".title", "title"),
		Description: v.Text("params.description"),
		Author:      v.Text("params.author", "params.author.name", "author.name"),
		BaseURL:     v.Text("baseURL"),
		Permalink:   cmp.Or(s.pattern("posts"), s.pattern("post"), "/:sections/:slugorfilename/"),
		Zone:        v.Text("timeZone"),
		Giscus:      old.FindGiscus(v, s.tree, "layouts"),
	}
	if v.Text("disqusShortname", "services.disqus.shortname") != "" && s.Settings.Giscus == nil {
		s.Note(settingsFiles(s.tree)[0].Path, "with comments by Disqus or utterances; pulgo has only giscus")
	}
	return nil
}

func (s *site) hasLanguage(code string) bool {
	return code != "" && (strings.EqualFold(code, s.language) || s.settings.At("languages."+code) != nil)
}

// contentFolderOf returns the folder of content that a file is in, and its language; or "".
func (s *site) contentFolderOf(file string) (folder, language string) {
	for _, code := range slices.Sorted(maps.Keys(old.TableOf(s.settings.At("languages")))) {
		own := path.Clean(s.settings.Text("languages." + code + ".contentDir"))
		if strings.HasPrefix(file, own+"/") && len(own) > len(folder) {
			folder, language = own, strings.ToLower(code)
		}
	}
	if usual := path.Clean(cmp.Or(s.settings.Text("contentDir"), "content")); folder == "" && strings.HasPrefix(file, usual+"/") {
		return usual, s.language
	}
	return folder, language
}

func (s *site) isIgnored(file string) bool {
	return slices.ContainsFunc(s.settings.Texts("ignoreFiles"), func(pattern string) bool {
		matches, _ := regexp.MatchString(pattern, "/"+file) // Hugo refuses a broken one
		return matches
	})
}
