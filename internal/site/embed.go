package site

import (
	"fmt"
	"io"

	"example.com/pulgo.git/internal/excerpt"
	"example.com/pulgo.git/internal/lang"
	"example.com/pulgo.git/internal/post/markdown"
	"example.com/pulgo.git/internal/problem"
)

// writeEmbed renders what a link into solutions/ shows. A chart has a template
// of its own, so that it does not depend on a blog's own embed.html.
func (b *body) writeEmbed(out io.Writer, e *entry, part *markdown.Embed) error {
	b.embeds++
	view := &Embed{ID: fmt.Sprintf("pulgo-%d", b.embeds), Caption: part.Caption}
	em := e.embeds.At(part)
	if em != nil && b.target.isExport {
		return b.writeExported(out, e, em, view)
	}
	if em != nil && !em.Growth {
		b.fillEmbed(view, em, e.panels[em])
		return b.theme.Render(out, "embed.html", view)
	}
	if em != nil && b.isMeasured(em) {
		return b.theme.Render(out, "growth.html", b.growth(em, view))
	}
	view.Broken = true
	view.Caption = part.Target
	return b.theme.Render(out, "embed.html", view)
}

// fillEmbed gives an embed's view its card and its panels.
func (b *body) fillEmbed(view *Embed, em *excerpt.Embed, panels []excerpt.Panel) {
	if em.Card {
		view.Card = b.cards.byProblem[em.Problem]
	}
	blocks := 0
	for i, shown := range panels {
		panel := &Panel{}
		if shown.Result != nil {
			panel.Language = shown.Result.Solution.Language.Entry().Name
			panel.Label = tabLabel(shown.Result.Solution, em.Solutions)
		}
		for _, code := range shown.Code {
			blocks++
			block := b.code(code, lineIDPrefix(view.ID, blocks))
			block.Fold = em.Fold
			panel.Code = append(panel.Code, block)
		}
		if shown.HasResults {
			panel.Results = b.results(em.Options, shown, fmt.Sprintf("%s-%d", view.ID, i+1))
		}
		view.Panels = append(view.Panels, panel)
	}
	if len(view.Panels) > 1 {
		b.needs.Tabs = true
	}
}

// tabLabel tells a solution from the others that an embed shows: by its language if that
// is enough, else by its name. One with a sub-folder to itself, as a member of a group has, goes by that.
func tabLabel(s *problem.Solution, all []*problem.Solution) string {
	languages := map[lang.Language]bool{}
	for _, each := range all {
		languages[each.Language] = true
	}
	hasOwnFolder := s.ShortName() != s.Name()
	if len(languages) == len(all) && !hasOwnFolder {
		return s.Language.Entry().Name
	}
	return s.ShortName()
}

// lineIDPrefix keeps apart the lines of an embed's blocks of code, which are counted from 1.
func lineIDPrefix(embedID string, block int) string {
	if block == 1 {
		return embedID + "-"
	}
	return fmt.Sprintf("%s-%d-", embedID, block)
}
