package site

import (
	"fmt"

	"example.com/pulgo.git/internal/lang"
	"example.com/pulgo.git/internal/markdown"
	"example.com/pulgo.git/internal/problem"
)

// embed returns what a link into solutions/ shows, as embed.html gets it.
func (b *body) embed(e *entry, part *markdown.Embed) *Embed {
	b.embeds++
	view := &Embed{ID: fmt.Sprintf("pulgo-%d", b.embeds), Caption: part.Caption}
	em := e.embeds.At(part)
	if em == nil {
		view.Broken = true
		view.Caption = part.Target
		return view
	}
	if em.Card {
		view.Card = b.cards.byProblem[em.Problem]
	}
	blocks := 0
	for i, shown := range e.panels[em] {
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
	return view
}

// tabLabel tells a solution from the others that an embed shows: by its language if that is enough, else by its name.
func tabLabel(s *problem.Solution, all []*problem.Solution) string {
	languages := map[lang.Language]bool{}
	for _, each := range all {
		languages[each.Language] = true
	}
	if len(languages) == len(all) {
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
