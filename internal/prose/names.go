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
	suspects := lo.FlatMap(c.sources, func(s *source, _ int) []string { return s.thinnedWords() })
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
			if m.name == name && lo.EveryBy(m.parts, c.everHad) {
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
		renames := s.renames(name)
		if s.now().has(name) { // in another function, say
			renames = files.Filter(renames, func(r rename) bool { return r.isCertain && c.stillShows(r.to) })
		}
		switch {
		case renames == nil && s.now().has(name):
			return nil, rename{}
		case renames == nil:
		case from == nil:
			from, r = s, renames[0]
		case renames[0] != r:
			r.isCertain = false
		}
	}
	return from, r
}

var howToKeep = diag.Msgf("if you mean an old name, list it in the post's front matter, as in `old_names: [dfs, visited]`")

func (c *checker) staleName(m mention, from *source, r rename) diag.Diagnostic {
	fault := diag.Errorf(codeStaleName, c.post.File.At(m.Line), "`%s` is no longer in the code shown from %s", m.name, from.Path)
	switch {
	case r.isCertain && !m.isInPhrase:
		fault.Message = renamed(m.name, r.to, from)
		fault.Edits = []diag.Edit{replacing(m.Passage, lo.Ternary(m.IsCode, r.to, asText(r.to)))}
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

func renamed(old, to string, in *source) diag.Message {
	return diag.Msgf("`%s` is now `%s` in %s; `pulgo sync` mends the post", old, to, in.Path)
}

// withRenamedPart returns what an embed would be if its fragment followed a rename, and adds that edit to its fault.
// It returns the embed as it is if the rename is not certain.
func (c *checker) withRenamedPart(e *excerpt.Embed) *excerpt.Embed {
	names := strings.Split(e.MissingPart, ".")
	s := c.sourceOf(e.Code.File)
	for i, name := range names {
		if r := lo.FirstOrEmpty(s.renames(name)); r.isCertain && !s.now().has(name) {
			names[i] = r.to
		}
	}
	part := strings.Join(names, ".")
	mended := e.WithPart(part)
	column := strings.Index(c.lines()[e.At.Line-1], "#"+e.MissingPart)
	if mended == nil || column < 0 {
		return e
	}
	place := slices.IndexFunc(c.faults, func(d diag.Diagnostic) bool { return d.Pos == e.At && d.Code == excerpt.CodeBadExcerpt })
	c.faults[place].Message = renamed(e.MissingPart, part, s)
	c.faults[place].Edits = []diag.Edit{{Line: e.At.Line, Column: column + len("#"), Old: e.MissingPart, New: part}}
	return mended
}
