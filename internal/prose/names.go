package prose

import (
	"slices"
	"strings"

	"github.com/samber/lo"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/excerpt"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/post/markdown"
)

// staleNames reports each name in the prose that the post's code has lost.
func (c *checker) staleNames() {
	if c.showsUnknownCode {
		return
	}
	suspects := lo.FlatMap(c.sources, func(s *source, _ int) []string { return s.maybeLostWords() })
	for _, name := range lo.Without(lo.Uniq(suspects), c.post.OldNames...) {
		passages := files.Filter(c.post.Body.Passages, func(p markdown.Passage) bool { return mayMention(p, name) })
		if passages == nil || c.stillShows(name) {
			continue
		}
		from, r := c.lost(name)
		if from == nil {
			continue
		}
		for _, m := range lo.FlatMap(passages, func(p markdown.Passage, _ int) []mention { return mentionsIn(p) }) {
			if m.name == name && lo.EveryBy(m.needs, c.everHad) {
				c.faults.Add(c.staleName(m, from, r))
			}
		}
	}
}

func (c *checker) everHad(name string) bool {
	return slices.ContainsFunc(c.sources, func(s *source) bool { return s.everHad(name) })
}

// stillShows reports whether a name is in the post's code, be that embedded, linked or pasted.
func (c *checker) stillShows(name string) bool {
	isEmbedded := func(e excerpt.Excerpt) bool { return codeOf.Of(e.File.Content).hasOn(e.Numbers, name) }
	isPasted := func(part markdown.Part) bool {
		fence, isFence := part.(*markdown.Fence)
		return isFence && slices.Contains(wordsIn(fence.Code), name)
	}
	return slices.ContainsFunc(c.shown, isEmbedded) || slices.ContainsFunc(c.post.Body.Parts, isPasted)
}

// lost returns a source that has lost a name which the post does not show, and what became of the name there.
// It returns nil if the prose may mean a part of a file that is not shown.
func (c *checker) lost(name string) (from *source, r rename) {
	for _, s := range c.sources {
		own, isLost := c.lostIn(s, name)
		switch {
		case !isLost && s.now().has(name):
			return nil, rename{}
		case !isLost:
		case from == nil:
			from, r = s, own
		case own.to == r.to: // one file declares it, and another uses it
			r.isCertain = r.isCertain || own.isCertain
		default:
			return from, rename{to: r.to}
		}
	}
	return from, r
}

// lostIn takes a name that a file still has, as in another function, for lost only if the post shows its new name.
func (c *checker) lostIn(s *source, name string) (_ rename, isLost bool) {
	isGone := !s.now().has(name)
	for r := range s.renames(name) {
		showsNewName := r.isCertain && c.stillShows(r.to)
		if isGone || showsNewName {
			return r, true
		}
	}
	return rename{}, false
}

var howToKeep = diag.Msgf("if you mean an old name, list it in the post's front matter, as in `old_names: [dfs, visited]`")

func (c *checker) staleName(m mention, from *source, r rename) diag.Diagnostic {
	fault := diag.Errorf(codeStaleName, c.post.File.At(m.Line), "`%s` is no longer in the code shown from %s", m.name, from.Path)
	tellsOfRename := c.hasInCodeOnLine(m.Line, r.to)
	if r.isCertain && !m.mayBeTerm && !tellsOfRename {
		fault.Edits = c.replacing(m.Passage, lo.Ternary(m.IsCode, r.to, asText(r.to)))
	}
	switch {
	case fault.Edits != nil:
		fault.Message = renamed(m.name, r.to, from)
	case r.to != "":
		fault = fault.WithHint(diag.Msgf("did you mean `%s`?", r.to))
	default:
		fault = fault.WithHint(diag.Msgf("mend the text"))
	}
	if !m.IsCode {
		fault.Severity = diag.Warning
	}
	return fault.WithAdvice(howToKeep)
}

func (c *checker) hasInCodeOnLine(line int, name string) bool {
	return slices.ContainsFunc(c.post.Body.Passages, func(p markdown.Passage) bool {
		return p.Line == line && p.IsCode && strings.Trim(p.Text, "` ()") == name
	})
}

func renamed(old, to string, in *source) diag.Message {
	return diag.Msgf("`%s` is now `%s` in %s; `pulgo sync` mends the post", old, to, in.Path)
}
