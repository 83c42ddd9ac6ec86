// Package sync mends the posts that have fallen behind their code, with the edits that their faults carry.
//
// It promises to change no other byte of a post, and to replace a post in one step, so that a kill loses nothing.
package sync

import (
	"github.com/aymanbagabas/go-udiff"
	"github.com/samber/lo"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/post"
	"example.com/pulgo.git/internal/prose"
)

// An Account says what became of one post.
type Account struct {
	Diff      string
	Mended    int       // how many places
	Particles diag.List // that may not fit what now stands before them
	Left      diag.List
}

// Mend mends a post. In a dry run it changes nothing.
func Mend(p *post.Post, faults diag.List, isDryRun bool) (Account, error) {
	mendable, others := lo.FilterReject(faults, func(d diag.Diagnostic, _ int) bool { return d.Edits != nil })
	account := Account{Left: worthListing(p, others)}
	file := p.File
	if len(mendable) == 0 {
		return account, nil
	}
	edits := lo.FlatMap(mendable, func(d diag.Diagnostic, _ int) []diag.Edit { return d.Edits })
	saved, err := file.Peek()
	if err != nil || !file.Matches(saved) {
		return account, diag.Msgf("%s has changed meanwhile; run this again", file.Path)
	}
	edited, err := files.Edited(saved, edits)
	if err != nil {
		for _, fault := range worthListing(p, mendable) {
			account.Left.Add(fault.WithDetail(diag.Msgf("pulgo can't edit this post: %v", err)))
		}
		return account, nil
	}
	if !isDryRun {
		if err := files.Replace(file.Disk(), edited); err != nil {
			return account, diag.Msgf("writing %s: %w", file.Path, err)
		}
	}
	before, _ := file.Text()         // the build has read it
	after, _ := files.Decode(edited) // it is in the encoding that was read
	const context = 1                // a line of a post is often a whole paragraph
	account.Diff, err = udiff.ToUnified(string(file.Path), string(file.Path), before, udiff.Lines(before, after), context)
	account.Mended = len(mendable)
	account.Particles = unfitParticles(file, edits)
	return account, err
}

// worthListing returns what is stale, and whatever else in a published post's own file still stops the build.
func worthListing(p *post.Post, faults diag.List) diag.List {
	if p.Draft {
		return diag.List(files.Filter(faults, prose.IsStale)).AsWarnings()
	}
	return files.Filter(faults, func(d diag.Diagnostic) bool {
		return prose.IsStale(d) || d.Severity == diag.Error && d.File == string(p.File.Path)
	})
}
