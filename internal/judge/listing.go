package judge

import (
	"path"
	"slices"
	"sync"

	"github.com/samber/lo"

	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/lang"
)

// A key in the cache covers all of a program's input files, which only a tool such as `go list`
// can name. That list is cached too, so an unchanged blog runs no tool.

// A keptListing is a [lang.Listing] in the cache.
type keptListing struct {
	Sources, Included, Data, Skipped, Roots []files.Path
	Searches                                []lang.Search
	// State is the digest of those files and of what the searches found, when the tool was asked.
	State key
}

// recallInputs completes a program from a kept listing, and reports whether there is one that still holds.
func (w *workspace) recallInputs(p *program) bool {
	kept := recall[keptListing](w.judge.cache, p.listingKey)
	if kept == nil {
		return false
	}
	allThere := true
	find := func(paths []files.Path) (found []*files.File) {
		for _, path := range paths {
			if f := w.view.Find(path); f != nil {
				found = append(found, f)
			} else {
				allThere = false
			}
		}
		return found
	}
	inputs := lang.Inputs{Sources: find(kept.Sources), Included: find(kept.Included), Data: find(kept.Data), Roots: kept.Roots}
	listing := lang.Listing{Inputs: inputs, Skipped: find(kept.Skipped), Searches: kept.Searches}
	if !allThere || w.stateOf(listing) != kept.State {
		return false
	}
	p.setInputs(inputs)
	return true
}

// listAll asks each program's language for its inputs, a batch at a time.
func (w *workspace) listAll(programs []*program, progress Progress) error {
	done := 0
	for _, ofOneLanguage := range lo.PartitionBy(programs, func(p *program) lang.Language { return p.Language }) {
		for batch := range slices.Chunk(ofOneLanguage, batchSize) {
			if err := w.listBatch(batch); err != nil {
				return err
			}
			done += len(batch)
			if w.isInUse() { // most programs are listed at once, with no tool
				progress(done, len(programs))
				w.clear()
			}
		}
	}
	return nil
}

// listBatch finds the inputs of one or more programs, which share a language and so a toolchain.
func (w *workspace) listBatch(batch []*program) error {
	language, tools := batch[0].Language, batch[0].tools.Toolchain
	var programs []*lang.Program
	for _, p := range batch {
		programs = append(programs, p.Program)
	}
	listings, err := language.List(w, tools, programs)
	if err != nil {
		return w.machineFault(err)
	}
	for i, p := range batch {
		w.takeListing(p, listings[i])
	}
	return nil
}

func (w *workspace) takeListing(p *program, listing lang.Listing) {
	p.faults.Add(listing.Faults...)
	if listing.Failure != nil {
		p.unlistable = listing.Failure
		p.setInputs(lang.Inputs{Sources: p.Files})
		w.stateOf(listing) // so that the view knows where the missing file may appear
		return
	}
	p.setInputs(listing.Inputs)
	if listing.Asked && listing.Faults == nil { // faults are not kept, so they must be found again
		w.judge.cache.store(p.listingKey, &keptListing{
			Sources:  pathsOf(listing.Sources),
			Included: pathsOf(listing.Included),
			Data:     pathsOf(listing.Data),
			Skipped:  pathsOf(listing.Skipped),
			Roots:    listing.Roots,
			Searches: listing.Searches,
			State:    w.stateOf(listing),
		}, forever)
	}
}

func pathsOf(list []*files.File) (paths []files.Path) {
	for _, f := range list {
		paths = append(paths, f.Path)
	}
	return paths
}

// stateOf returns the digest of all that a listing depends on, as it is now.
func (w *workspace) stateOf(listing lang.Listing) key {
	state := withTexts(withInputs("", listing.Inputs), listing.Skipped)
	for _, search := range listing.Searches {
		state = state.with(w.found(search))
	}
	return state
}

// found returns the digest of the paths that a search finds. Many programs make the same search, so it is made once.
func (w *workspace) found(search lang.Search) key {
	result, _ := w.searches.LoadOrStore(search, sync.OnceValue(func() key {
		var paths []any
		w.view.Find(search.Folder).Walk(func(f *files.File) bool {
			if matches, _ := path.Match(search.Pattern, f.Name); matches {
				paths = append(paths, f.Path)
			}
			return search.Deep && f.Name != "node_modules" && f.Name != ".pulgo"
		})
		return key("").with(paths...)
	}))
	return result.(func() key)()
}
