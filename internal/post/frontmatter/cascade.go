package frontmatter

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/gobwas/glob"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/post/markdown"
)

// A Cascade is keys that a section gives to the posts below it, as in Hugo.
type Cascade struct {
	Values map[string]any
	Holds
	Unlists bool

	paths pattern
}

// Cascades reads the value of `cascade`, which is a table or a list of them. It leaves out those that aim at no published post.
func Cascades(value any, at diag.Pos) []Cascade {
	cascades, _ := readCascades(value, at)
	return cascades
}

// readCascades also reports whether one of the tables holds back pages of any kind.
func readCascades(value any, at diag.Pos) (cascades []Cascade, holdsAny bool) {
	for _, table := range ListOf(value) {
		var c Cascade
		var target entry
		c.Values, _ = table.(map[string]any)
		for _, e := range entriesIn(table, at) {
			if FoldKey(e.key) == "target" {
				target = e
				continue
			}
			c.readEntry(e)
			c.Unlists = c.Unlists || e.unlists()
		}
		holdsAny = holdsAny || c.All != nil
		c.paths = patternOf(target.inner("path"))
		if patternOf(target.inner("kind")).matches("page") && patternOf(target.inner("environment")).matches("production") {
			cascades = append(cascades, c)
		}
	}
	return cascades, holdsAny
}

// AimsAt reports whether the cascade's target is a post, by its path from content/, or a folder above it.
func (c Cascade) AimsAt(post string) bool {
	post = "/" + post
	if c.paths.matches(strings.TrimSuffix(post, path.Ext(post))) {
		return true
	}
	for ; post != "/"; post = path.Dir(post) {
		if c.paths.matches(post) {
			return true
		}
	}
	return false
}

// A pattern is a glob such as /{wip,notes}/**. Its zero value matches everything.
type pattern struct{ glob *glob.Pattern }

// patternOf returns the zero pattern for one that it can't follow, so that no post escapes a hold.
func patternOf(e entry) pattern {
	text, _ := e.value.(string)
	text = strings.ToLower(strings.Trim(text, "/"))
	compiled, err := glob.Compile(text, '/')
	if err != nil || text == "" || strings.ContainsAny(text, `[!\`) {
		return pattern{}
	}
	return pattern{compiled}
}

// matches also tries a name without its first slash, and with hyphens for spaces, as Hugo spells paths.
func (p pattern) matches(name string) bool {
	name = strings.ToLower(name)
	isMatch := func(name string) bool { return p.glob.Match(name) || p.glob.Match(strings.TrimPrefix(name, "/")) }
	return p.glob == nil || isMatch(name) || isMatch(strings.ReplaceAll(name, " ", "-"))
}

// neverRendered matches the key with which Hugo's `build` drops a section's list. That leaves its posts alone.
var neverRendered = regexp.MustCompile(`(?i)render["']?[ \t]*[:=][ \t]*["']?never`)

// AsSection reads an _index.md. As in Hugo, a section that is a draft holds back its posts, so its own keys
// are the last cascade. Its doubts count if any post below it is published. Other faults publish nothing, and are left out.
func (m *Front) AsSection(body *markdown.Tree, isWholeBlog bool) (cascades []Cascade, doubts diag.List) {
	own := Holds{All: m.plainHolds()}
	doubts = slices.DeleteFunc(slices.Clone(m.Faults), func(d diag.Diagnostic) bool { return d.Code != codeUnclearDraft })
	head, cascadeHolds := m.head, false
	for _, e := range m.entries {
		switch FoldKey(e.key) {
		case "cascade":
			read, holdsAny := readCascades(e.value, e.at)
			cascades, cascadeHolds = append(cascades, read...), holdsAny
		case "build":
			head.Text = neverRendered.ReplaceAllString(head.Text, "")
		default:
			own.readTopLevel(e)
		}
	}
	if isWholeBlog { // `hugo new` writes `draft: true` there unasked, and obeying it would empty the site
		for _, h := range own.All {
			doubts.Errorf(codeUnclearDraft, h.At,
				"`%s` here may mean the whole blog; move it under `cascade:` to hold every post back, or remove it", h.Words)
		}
		own.All = nil
	}
	cascades = append(cascades, Cascade{Holds: own})
	for _, c := range cascades {
		doubts.Add(c.Doubts...)
	}
	// The lines of a cascade read as requests, also to the posts at which it rightly does not aim.
	if !cascadeHolds && !doubts.HasErrors() {
		doubts.Add(m.misplacedInHead(head)...)
	}
	return cascades, append(doubts, m.misplacedInBody(body.Prose())...)
}
