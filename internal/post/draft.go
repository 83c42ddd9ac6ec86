package post

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/diag/suggest"
	"example.com/pulgo.git/internal/files"
)

// A hold is a key of the front matter that holds posts back.
type hold struct {
	at    diag.Pos
	words string // the key and its value, for messages
}

// wishes is what one file says about holding posts back.
type wishes struct {
	holds []hold
	// doubts are signs that a draft was meant. They count only if nothing holds the post back.
	doubts diag.List
}

// findWishes reads the wishes of a post, and tells its author of a hold that is not pulgo's own.
func findWishes(front *frontMatter, head, body passage) wishes {
	if plain := front.plainHolds(); len(plain) > 0 {
		return wishes{holds: plain}
	}
	var w wishes
	for _, s := range front.settings {
		w.heed(front.file, s)
	}
	if len(w.holds) > 0 {
		first := w.holds[0]
		front.faults.Warnf(codeHeldBack, first.at,
			"`%s` holds this post back; remove it to publish the post, or add `draft: true` if you mean it", first.words)
		return w
	}
	isStoppedAlready := front.faults.HasErrors() || w.doubts.HasErrors()
	if !isStoppedAlready {
		w.doubts.Add(misplacedDraftsInHead(front.file, head)...)
	}
	w.doubts.Add(misplacedDraftsInBody(front.file, head, body)...)
	w.doubts.Add(draftsFolderFaults(front)...)
	return w
}

// plainHolds returns `draft: true` and `published: false`, where the front matter has them.
func (m *frontMatter) plainHolds() []hold {
	var holds []hold
	if m.flag("draft", false) {
		holds = append(holds, hold{m.at("draft"), "draft: true"})
	}
	if !m.flag("published", true) {
		holds = append(holds, hold{m.at("published"), "published: false"})
	}
	return holds
}

// heed takes a top-level key as a hold, as a doubt, or as neither.
func (w *wishes) heed(file *files.Content, s setting) {
	at := file.At(s.line)
	s = s.withRenderAtTop()
	for _, value := range textsOf(s.value) {
		switch wishAtTop(s.key, value) {
		case clearWish:
			w.holds = append(w.holds, hold{at, s.spelt(value)})
		case unclearWish:
			w.doubts.Errorf(codeUnclearDraft, at,
				"`%s` may be meant to hold the post back; write `draft: true` if so, and otherwise remove it", s.spelt(value))
		case noWish:
			w.mindSpelling(at, s.key, value)
		}
	}
	for _, inner := range settingsIn(s.value, s.line) {
		if readsAsWish(inner.key, textsOf(inner.value)[0]) {
			w.doubts.Errorf(codeMisplacedDraft, at,
				"`%s` is read as a part of `%s`, so it does not hold the post back; move it above this line, at the margin",
				inner.key, s.key)
		}
	}
}

// mindSpelling doubts a key that is nearly one that holds a post back.
func (w *wishes) mindSpelling(at diag.Pos, key, value string) {
	const fault = "`%s` does not hold a post back; did you mean `%s`?"
	if isHoldKey(key) {
		return
	}
	if meant := meantKey(key, value); meant != "" {
		w.doubts.Errorf(codeUnclearDraft, at, fault, key, meant)
		return
	}
	// Two letters away there are real words, such as `draw`.
	if value == "true" && suggest.Nearest(key, []string{"draft"}) != nil {
		w.doubts.Warnf(codeUnclearDraft, at, fault, key, "draft")
	}
}

// A setting is a key with its decoded value.
type setting struct {
	key   string // in lower case
	value any
	line  int
}

// settingsIn returns the keys of a value that is a table. They all get the table's line.
func settingsIn(value any, line int) []setting {
	table, _ := value.(map[string]any)
	var settings []setting
	for _, key := range slices.Sorted(maps.Keys(table)) {
		settings = append(settings, setting{strings.ToLower(key), table[key], line})
	}
	return settings
}

// withRenderAtTop turns Hugo's `build: {render: never}`, or `_build`, into `build.render: never`.
func (s setting) withRenderAtTop() setting {
	if foldKey(s.key) != "build" {
		return s
	}
	for _, inner := range settingsIn(s.value, s.line) {
		if inner.key == "render" {
			return setting{s.key + ".render", inner.value, s.line}
		}
	}
	return s
}

// unlists reports whether the key keeps a post out of lists. In doubt, it does.
func (s setting) unlists() bool {
	value := foldValue(textsOf(s.value)[0])
	switch foldKey(s.key) {
	case "hidden", "unlisted":
		return value != "" && whenYes(value) != noWish
	case "visibility":
		return value == "unlisted"
	case "build":
		return slices.ContainsFunc(settingsIn(s.value, s.line), func(inner setting) bool {
			return inner.key == "list" && slices.Contains([]string{"never", "false"}, textsOf(inner.value)[0])
		})
	}
	return false
}

// spelt returns the key with one of its values, as a message shows them.
func (s setting) spelt(value string) string {
	if foldKey(s.key) == "password" { // messages end up in public logs
		return s.key
	}
	return strings.TrimSpace(s.key + ": " + value)
}

// textsOf returns a value as text, or each item of a list. It returns at least one, which may be "".
func textsOf(value any) []string {
	var texts []string
	for _, item := range asList(value) {
		switch item.(type) {
		case nil:
		case map[string]any, []any:
			texts = append(texts, "…")
		default:
			texts = append(texts, fmt.Sprint(item))
		}
	}
	if len(texts) == 0 {
		return []string{""}
	}
	return texts
}

// asList takes a value that is no list as a list of one.
func asList(value any) []any {
	if list, isList := value.([]any); isList {
		return list
	}
	return []any{value}
}

// draftsFolders are names that suggest unfinished posts, as [foldKey] spells them.
var draftsFolders = []string{"drafts", "draft", "private", "unpublished", "초안", "비공개", "임시", "임시저장", "작성중", "미완성"}

// draftLabel matches such a word where it labels a file's name: "[초안] BFS", "BFS (WIP)", "bfs.draft".
var draftLabel = regexp.MustCompile(`(?i)[\[(]\s*(?:draft|private|wip|초안|비공개|임시(?: ?저장)?|작성 ?중|미완성)\s*[\])]` +
	`|\.(?:draft|private|wip)$`)

// draftsFolderFaults stops a post whose path suggests a draft, and whose front matter does not agree.
//
// A name alone holds nothing back: private/ may be about Java's keyword. So `draft: false`
// settles it, except under an underscore as in _drafts/, from which Jekyll publishes nothing.
func draftsFolderFaults(front *frontMatter) diag.List {
	const fault = "%s does not hold a post back; add `draft: true` to its front matter, or %s to publish it"
	at := front.file.At(1)
	saysPublished := front.text("draft", "published") != ""
	for _, folder := range foldersAbove(front.file) {
		if !slices.Contains(draftsFolders, foldKey(folder)) {
			continue
		}
		if strings.HasPrefix(folder, "_") {
			return diag.List{diag.Errorf(codeDraftsFolder, at, fault, folder+"/", "move it out")}
		}
		if !saysPublished {
			return diag.List{diag.Errorf(codeDraftsFolder, at, fault, folder+"/", "`draft: false`")}
		}
	}
	if saysPublished {
		return nil
	}
	if label := draftLabel.FindString(front.file.Stem()); label != "" {
		return diag.List{diag.Errorf(codeDraftsFolder, at, fault, "`"+label+"` in the name", "`draft: false`")}
	}
	return nil
}
