package frontmatter

import (
	"maps"
	"slices"
	"strings"

	"github.com/samber/lo"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/diag/suggest"
	"example.com/pulgo.git/internal/post/markdown"
)

// A Hold is a key that holds posts back.
type Hold struct {
	At    diag.Pos
	Words string // the key and its value, for messages
}

// Holds is what one file says about holding posts back.
type Holds struct {
	All     []Hold
	IsPlain bool // it says `draft: true` or `published: false`
	// Doubts are signs that a draft was meant. They count only if nothing holds the post back.
	Doubts diag.List
}

// Holds reads a post's keys and, unless one of them holds it back, the lines of its front matter and of its body's prose.
func (m *Front) Holds(body *markdown.Tree) Holds {
	if plain := m.plainHolds(); plain != nil {
		return Holds{All: plain, IsPlain: true}
	}
	var h Holds
	for _, e := range m.entries {
		h.readTopLevel(e)
	}
	if h.All != nil {
		return h
	}
	if !m.Faults.HasErrors() && !h.Doubts.HasErrors() { // else the line at fault would be reported twice
		h.Doubts.Add(m.misplacedInHead(m.head)...)
	}
	h.Doubts.Add(m.misplacedInBody(body.Prose())...)
	return h
}

// plainHolds returns `draft: true` and `published: false`, where the front matter has them.
func (m *Front) plainHolds() (holds []Hold) {
	if m.flag("draft") == yes {
		holds = append(holds, Hold{m.At("draft"), "draft: true"})
	}
	if m.flag("published") == no {
		holds = append(holds, Hold{m.At("published"), "published: false"})
	}
	return holds
}

// flag reads a key that must be true or false, if it is there.
func (m *Front) flag(name string) answer {
	text := m.Text(name)
	i := slices.IndexFunc(m.entries, func(e entry) bool { return e.key == name })
	switch lower := strings.ToLower(text); {
	case lower == "true" || lower == "yes" || lower == "on":
		return yes
	case lower == "false" || lower == "no" || lower == "off":
		return no
	case i < 0 || isNested(m.find(name).value): // Text has reported a list
	case text == "":
		m.Faults.Errorf(codeUnclearDraft, m.entries[i].at, "`%s` has no value; write true or false after it", name)
	case name != "published" || !isDate(text): // to Hugo, `published` may be a date
		m.Faults.Errorf(codeUnclearDraft, m.entries[i].at, "`%s` must be true or false, not %q", name, text)
	}
	return unclear
}

// readTopLevel leaves pulgo's own flags to [Front.plainHolds].
func (h *Holds) readTopLevel(e entry) {
	if !isOwn(e.key) || e.key == "permalink" {
		h.readEntry(e)
	}
}

// readEntry takes a key as a hold, as a doubt, or as neither.
func (h *Holds) readEntry(e entry) {
	if render := e.inner("render"); FoldKey(e.key) == "build" && render.key != "" { // Hugo's, or `_build`
		e = entry{e.key + ".render", render.value, e.at}
	}
	values := textsOf(e.value)
	if values == nil {
		values = []string{""}
	}
	for _, value := range values {
		switch answerAtTop(e.key, value) {
		case yes:
			h.All = append(h.All, Hold{e.at, e.spelt(value)})
		case unclear:
			h.Doubts.Errorf(codeUnclearDraft, e.at,
				"`%s` may be meant to hold the post back; write `draft: true` if so, and otherwise remove it", e.spelt(value))
		case no:
			h.Doubts.Add(e.misspelling(value)...)
		}
	}
	for _, inner := range entriesIn(e.value, e.at) {
		if readsAsHold(inner.key, firstText(inner.value)) {
			h.Doubts.Errorf(codeMisplacedDraft, e.at,
				"`%s` is read as a part of `%s`, so it does not hold the post back; move it above this line, at the margin",
				inner.key, e.key)
		}
	}
}

// misspelling reports a key that is nearly one that holds a post back.
func (e entry) misspelling(value string) (faults diag.List) {
	const fault = "`%s` does not hold a post back; did you mean `%s`?"
	switch meant := meantKey(e.key, value); {
	case isHoldKey(e.key):
	case meant != "":
		faults.Errorf(codeUnclearDraft, e.at, fault, e.key, meant)
	case value == "true" && suggest.Nearest(e.key, []string{"draft"}) != nil: // two letters away are real words, such as `draw`
		faults.Warnf(codeUnclearDraft, e.at, fault, e.key, "draft")
	}
	return faults
}

// spelt returns the key with one of its values, as a message shows them.
func (e entry) spelt(value string) string {
	if FoldKey(e.key) == "password" { // messages end up in public logs
		return e.key
	}
	return strings.TrimSpace(e.key + ": " + value)
}

// IsUnlisted reports whether a key keeps the post out of lists.
func (m *Front) IsUnlisted() bool { return slices.ContainsFunc(m.entries, entry.unlists) }

// unlists is true in doubt.
func (e entry) unlists() bool {
	value := foldValue(firstText(e.value))
	switch FoldKey(e.key) {
	case "hidden", "unlisted":
		return value != "" && whenYes(value) != no
	case "visibility":
		return value == "unlisted"
	case "build":
		list := firstText(e.inner("list").value)
		return list == "never" || list == "false"
	}
	return false
}

// entriesIn returns the keys of a value that is a table. They all get the table's position.
func entriesIn(value any, at diag.Pos) (entries []entry) {
	table, _ := value.(map[string]any)
	for _, name := range slices.Sorted(maps.Keys(table)) {
		entries = append(entries, entry{strings.ToLower(name), table[name], at})
	}
	return entries
}

// inner returns one of the keys under this one, or the zero entry.
func (e entry) inner(name string) entry {
	found, _ := lo.Find(entriesIn(e.value, e.at), func(inner entry) bool { return inner.key == name })
	return found
}

func firstText(value any) string { return lo.FirstOrEmpty(textsOf(value)) }
