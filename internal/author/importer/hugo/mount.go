package hugo

import (
	"cmp"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"example.com/pulgo.git/internal/author/importer/old"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/post/frontmatter"
)

// A mount makes a folder of the tree a part of content/, static/ or assets/. Hugo reads no file outside one.
type mount struct {
	source, target     string
	language           string
	included, excluded []string // patterns, from the source
}

// readMounts returns those that the settings state, and the usual one for each target that has none.
func (s *site) readMounts() (mounts []mount) {
	isStated := map[string]bool{}
	for _, item := range frontmatter.ListOf(s.settings.At("module.mounts")) {
		m := mountOf(old.TableOf(item))
		top, _, _ := strings.Cut(m.target, "/")
		isStated[top] = true
		mounts = append(mounts, m)
	}
	add := func(target, language string, sources ...string) {
		for _, source := range sources {
			if !isStated[target] {
				mounts = append(mounts, mount{source: path.Clean(source), target: target, language: language})
			}
		}
	}
	for _, code := range slices.Sorted(maps.Keys(old.TableOf(s.settings.At("languages")))) {
		add("content", code, s.settings.Texts("languages."+code+".contentDir")...)
	}
	if s.settings.At("languages."+s.language+".contentDir") == nil {
		add("content", s.language, cmp.Or(s.settings.Text("contentDir"), "content"))
	}
	add("static", "", s.settings.Texts("staticDir")...)
	if s.settings.At("staticDir") == nil {
		add("static", "", "static")
	}
	add("assets", "", cmp.Or(s.settings.Text("assetDir"), "assets"))
	return mounts
}

func mountOf(stated old.Values) mount {
	m := mount{source: path.Clean(stated.Text("source")), target: path.Clean(stated.Text("target"))}
	m.language = strings.ToLower(cmp.Or(stated.Text("lang"), strings.Join(stated.Texts("sites.matrix.languages"), "")))
	m.included = stated.Texts("includeFiles")
	m.excluded = stated.Texts("excludeFiles")
	for _, pattern := range stated.Texts("files") {
		if negated, isNegated := strings.CutPrefix(pattern, "! "); isNegated {
			m.excluded = append(m.excluded, negated)
		} else {
			m.included = append(m.included, pattern)
		}
	}
	return m
}

// mounted returns a file's path as Hugo sees it, such as content/posts/a.md, and its language.
// The path is "" if Hugo does not read the file.
func (s *site) mounted(f *old.File) (seen files.Path, language string) {
	var nearest mount
	var inside string
	for _, m := range s.mounts {
		rest, isUnder := files.Path(f.Path).From(files.Path(m.source))
		isNearer := len(m.source) > len(nearest.source)
		winsTie := m.source == nearest.source && m.language == s.language
		if isUnder && (isNearer || winsTie) {
			nearest, inside = m, rest
		}
	}
	if nearest.source == "" || !nearest.admits(inside) || s.isIgnored(f.Path) {
		return "", ""
	}
	return files.Path(path.Join(nearest.target, inside)), cmp.Or(nearest.language, s.language)
}

func (m mount) admits(file string) bool {
	covers := func(pattern string) bool { return old.GlobCovers(pattern, file, '/') }
	matches := func(pattern string) bool { return old.GlobMatches(pattern, file) }
	isIncluded := m.included == nil || slices.ContainsFunc(m.included, matches)
	isBackup := m.target != "static" && slices.ContainsFunc(strings.Split(file, "/"), old.IsSkipped)
	return isIncluded && !isBackup && !slices.ContainsFunc(m.excluded, covers)
}

func (s *site) isIgnored(file string) bool {
	return slices.ContainsFunc(s.settings.Texts("ignoreFiles"), func(pattern string) bool {
		compiled, err := regexp.Compile(pattern)
		return err != nil || slices.ContainsFunc(old.WithFolders("/"+file), compiled.MatchString)
	})
}
