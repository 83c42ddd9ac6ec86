package post

import (
	"regexp"
	"slices"
	"strings"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
)

// A section is what an _index.md says about the posts in and below its folder. pulgo makes no page of it.
type section struct {
	holds    []sectionHold
	unlisted []glob // the paths that a cascade keeps out of lists
	// doubts are signs that the posts were meant to be held back. They count if one of them is published.
	doubts   diag.List
	warnings diag.List
}

// A sectionHold holds back the posts of a section, or those of them that a cascade aims at.
type sectionHold struct {
	hold
	paths glob
}

func isSectionFile(file *files.Content) bool {
	return strings.HasPrefix(file.Name, "_index.") && (IsMarkdown(file.Name) || isOtherMarkup(file))
}

var sectionMemo = files.NewMemo(readSection)

func readSection(file *files.Content) *section {
	s := &section{}
	text, err := file.Text()
	if err != nil {
		s.doubts.Add(file.Fault(err))
		s.warnings = s.doubts.AsWarnings()
		return s
	}
	front, head, body := readFrontMatter(file, text, new(diag.List))
	if hasVisibleText(body.text) {
		s.warnings.Warnf(codeNotAPost, file.At(body.trimmed().line),
			"pulgo makes no page of %s, so this text is not shown; move it to a post or to %s/pages/, or remove it",
			file.Name, Folder)
	}
	s.readKeys(front, head)
	s.doubts.Add(misplacedDraftsInBody(file, head, body)...)
	return s
}

// neverRendered matches the key with which Hugo's `build` drops a section's list. That leaves its posts alone.
var neverRendered = regexp.MustCompile(`(?i)render["']?[ \t]*[:=][ \t]*["']?never`)

// readKeys takes the holds and doubts from the front matter. Its other faults publish nothing, and are passed over.
func (s *section) readKeys(front *frontMatter, head passage) {
	file := front.file
	own := wishes{holds: front.plainHolds()}
	for _, fault := range *front.faults {
		if fault.Code == codeUnclearDraft {
			own.doubts.Add(fault)
		}
	}
	cascadeHolds := false
	for _, each := range front.settings {
		switch foldKey(each.key) {
		case "cascade":
			cascadeHolds = s.readCascade(file, each)
		case "build":
			head.text = neverRendered.ReplaceAllString(head.text, "")
		default:
			own.heed(file, each)
		}
	}
	s.addOwn(file, own)

	// The lines of a cascade read as wishes, also to the posts at which it rightly does not aim.
	if !cascadeHolds && !s.doubts.HasErrors() {
		s.doubts.Add(misplacedDraftsInHead(file, head)...)
	}
}

var htmlComment = regexp.MustCompile(`(?s)<!--.*?(-->|\z)`)

func hasVisibleText(body string) bool {
	return strings.TrimSpace(htmlComment.ReplaceAllString(body, "")) != ""
}

// addOwn takes the keys outside `cascade`. As in Hugo, a section that is a draft holds back its posts.
func (s *section) addOwn(file *files.Content, own wishes) {
	s.doubts.Add(own.doubts...)
	isWholeBlog := len(foldersAbove(file)) == 0
	for _, h := range own.holds {
		if isWholeBlog { // `hugo new` writes it there unasked, and heeding it would empty the site
			s.doubts.Errorf(codeUnclearDraft, h.at,
				"`%s` here may mean the whole blog; move it under `cascade:` to hold every post back, or remove it", h.words)
		} else {
			s.holds = append(s.holds, sectionHold{hold: h})
		}
	}
}

// readCascade reads Hugo's keys for all the pages below: one table, or a list
// of tables. It reports whether one of them holds back pages of any kind.
func (s *section) readCascade(file *files.Content, cascade setting) (holdsAny bool) {
	for _, table := range asList(cascade.value) {
		var found wishes
		var aim target
		settings := settingsIn(table, cascade.line)
		for _, each := range settings {
			if foldKey(each.key) == "target" {
				aim = readTarget(each)
			} else {
				found.heed(file, each)
			}
		}
		holdsAny = holdsAny || len(found.holds) > 0
		if !aim.kinds.matches("page") || !aim.environments.matches("production") {
			continue
		}
		if slices.ContainsFunc(settings, setting.unlists) {
			s.unlisted = append(s.unlisted, aim.paths)
		}
		s.doubts.Add(found.doubts...)
		for _, h := range found.holds {
			s.holds = append(s.holds, sectionHold{h, aim.paths})
		}
	}
	return holdsAny
}

// A target narrows a cascade to some pages. Its zero value aims at all of them.
type target struct{ paths, kinds, environments glob }

func readTarget(table setting) target {
	var aim target
	for _, each := range settingsIn(table.value, table.line) {
		pattern, _ := each.value.(string)
		switch each.key {
		case "path":
			aim.paths = newGlob(pattern)
		case "kind":
			aim.kinds = newGlob(pattern)
		case "environment":
			aim.environments = newGlob(pattern)
		}
	}
	return aim
}

// covers reports whether the glob matches a post, or a folder above it.
func (g glob) covers(post *files.Content) bool {
	folder := ""
	for _, name := range foldersAbove(post) {
		folder += "/" + name
		if g.matches(folder) {
			return true
		}
	}
	return g.matches(folder+"/"+post.Stem()) || g.matches(folder+"/"+post.Name)
}

// A glob is a pattern such as /{wip,notes}/**. Its zero value matches everything.
type glob struct{ pattern *regexp.Regexp }

// globMarks turns the marks of a glob, once quoted for a regular expression, into their meaning there.
var globMarks = strings.NewReplacer(`\*\*`, `.*`, `\*`, `[^/]*`, `\?`, `[^/]`, `\{`, `(?:`, `\}`, `)`, `,`, `|`)

// newGlob returns the zero glob for a pattern that it can't follow, so that no post escapes a hold.
func newGlob(text string) glob {
	text = strings.Trim(text, "/")
	if text == "" || strings.ContainsAny(text, `[!\`) {
		return glob{}
	}
	pattern, err := regexp.Compile(`(?i)^/?(?:` + globMarks.Replace(regexp.QuoteMeta(text)) + `)$`)
	if err != nil {
		return glob{}
	}
	return glob{pattern}
}

// matches also tries a name with hyphens for spaces, as Hugo spells paths.
func (g glob) matches(name string) bool {
	if g.pattern == nil {
		return true
	}
	return g.pattern.MatchString(name) || g.pattern.MatchString(strings.ReplaceAll(name, " ", "-"))
}
