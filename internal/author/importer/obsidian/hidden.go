package obsidian

import (
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/dlclark/regexp2/v2"

	"example.com/pulgo.git/internal/author/importer/old"
)

// This file has what a vault, or the Quartz site around it, marks as private.

var privateTags = []string{"private", "draft", "secret", "비공개", "비밀", "초안"}

// isPrivateTag is true of private/diary too, as a nested tag counts under its parent.
func isPrivateTag(tag string) bool {
	parent, _, _ := strings.Cut(strings.TrimPrefix(tag, "#"), "/")
	return slices.Contains(privateTags, strings.ToLower(parent))
}

// A filter reports whether it excludes a path.
type filter func(file string) bool

// isExcluded tries a file's path from the vault and from the site, since either may have the settings.
func (v *vault) isExcluded(f *old.File) bool {
	isOutside := !strings.HasPrefix(f.Path, v.top)
	applies := func(excludes filter) bool { return excludes(v.inVault(f)) || excludes(f.Path) }
	return isOutside || slices.ContainsFunc(v.filters, applies)
}

// excludedFiles returns Obsidian's own filters. Each is the start of a path, or a /regular expression/ in JavaScript's syntax.
func (v *vault) excludedFiles() (filters []filter) {
	for _, typed := range v.setting("app", "userIgnoreFilters") {
		start := strings.ToLower(strings.TrimPrefix(typed, "/"))
		filters = append(filters, func(file string) bool { return strings.HasPrefix(strings.ToLower(file), start) })
		if len(typed) > 2 && strings.HasPrefix(typed, "/") && strings.HasSuffix(typed, "/") {
			filters = append(filters, filterOfPattern(typed[1:len(typed)-1]))
		}
	}
	return filters
}

// filterOfPattern excludes whatever it can't decide.
func filterOfPattern(pattern string) filter {
	compiled, err := regexp2.Compile(pattern, regexp2.ECMAScript|regexp2.IgnoreCase)
	if err != nil {
		return func(string) bool { return true }
	}
	compiled.MatchTimeout = time.Second
	return func(file string) bool {
		matches, err := compiled.MatchString(file)
		return matches || err != nil
	}
}

const (
	quartzContent  = "content/"
	quartzSettings = "quartz.config.ts"
)

func isQuartz(tree *old.Tree) bool {
	return tree.Under(quartzContent+".obsidian") != nil || tree.Find(quartzSettings) != nil
}

var (
	ignorePatterns = regexp.MustCompile(`(?s)ignorePatterns:\s*\[((?:[^\]"']|"[^"]*"|'[^']*')*)\]`)
	quotedText     = regexp.MustCompile(`"[^"]+"|'[^']+'`)
)

func (v *vault) ignoredByQuartz() (filters []filter) {
	f := v.tree.Find(quartzSettings)
	if f == nil {
		return nil
	}
	text, _ := v.TextOf(f)
	for _, quoted := range quotedText.FindAllString(ignorePatterns.FindString(text), -1) {
		pattern := quoted[1 : len(quoted)-1]
		filters = append(filters, func(file string) bool { return old.GlobCovers(pattern, file, '/') })
	}
	return filters
}
