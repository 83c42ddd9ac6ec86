// Package generic is a language that pulgo knows only by its entry in
// pulgo.toml. The built-in languages that are run by commands embed it, and replace what they know better.
package generic

import (
	"slices"

	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/lang"
	"example.com/pulgo.git/internal/parallel"
)

// Language implements [lang.Language] by an entry's commands.
type Language struct {
	entry *lang.Entry
	// crashReaders know the reports of some runtimes, one of which may be this language's.
	crashReaders []func(stderr string) lang.Crash
}

// New returns the language of an entry.
func New(entry *lang.Entry, crashReaders ...func(stderr string) lang.Crash) *Language {
	return &Language{entry, crashReaders}
}

// Entry implements [lang.Language].
func (l *Language) Entry() *lang.Entry { return l.entry }

// ReadCrash implements [lang.Language].
func (l *Language) ReadCrash(stderr string) lang.Crash {
	for _, read := range l.crashReaders {
		if crash := read(stderr); crash != (lang.Crash{}) {
			return crash
		}
	}
	return lang.Crash{}
}

// List implements [lang.Language]. There is no tool to ask, so the inputs are
// those that the text suggests. The copy holds no others, so none is read unseen.
func (l *Language) List(w lang.Workspace, _ *lang.Toolchain, programs []*lang.Program) ([]lang.Listing, error) {
	named := l.FilesInCommands(w)
	listings := make([]lang.Listing, len(programs))
	for i, p := range programs {
		in := lang.Inputs{Sources: slices.Clone(p.Files), Data: named}
		for _, f := range p.Nearby {
			if l.IsHeader(f) {
				in.Included = append(in.Included, f)
			} else {
				in.Sources = append(in.Sources, f)
			}
		}
		listings[i].Inputs = in
	}
	return listings, nil
}

// Compile implements [lang.Language].
func (l *Language) Compile(w lang.Workspace, tools *lang.Toolchain, builds []*lang.Build) ([]lang.Binary, error) {
	return parallel.Try(builds, func(b *lang.Build) (lang.Binary, error) {
		c, err := NewCopy(w, tools, b)
		if err != nil {
			return lang.Binary{}, err
		}
		c.AddInputs(b.Inputs)
		return c.Compile(l.entry.Compile, l.entry.Run)
	})
}

// IsHeader reports whether a file is one that the language's sources include.
func (l *Language) IsHeader(f *files.File) bool {
	return !f.IsDir && slices.Contains(l.entry.Headers, f.Ext())
}
