package main

import (
	"errors"
	"path/filepath"
	"strings"

	"github.com/samber/lo"

	"example.com/pulgo.git/internal/author/importer"
	"example.com/pulgo.git/internal/author/importer/old"
	"example.com/pulgo.git/internal/blog/output"
	"example.com/pulgo.git/internal/diag"
)

type importCommand struct {
	Path    string `arg:"" help:"The old blog's folder, or a zip of it."`
	Publish bool   `help:"Publish the posts of which the source does not say whether they were public."`
}

func (*importCommand) Help() string {
	return "The source is never changed, and no file is overwritten.\n\nExamples:\n\n" +
		"\tpulgo import ../name.github.io\n\tpulgo import ~/Downloads/name-1-1.zip --publish"
}

func (c *importCommand) Run(a *app) error {
	unlock, err := a.openToWrite()
	if err != nil {
		return err
	}
	defer unlock() //nolint:errcheck // exiting unlocks too
	source := c.Path
	if !filepath.IsAbs(source) {
		source, _ = filepath.Abs(filepath.Join(a.dir, source)) // opening the blog has found the working folder
	}
	progress := func(done, total int) {
		a.progress(float64(done)/float64(total), diag.Msgf("importing %d/%d", done, total))
	}
	a.say("reading %s", c.Path)
	request := importer.Request{Source: source, Publish: c.Publish, Now: a.now(), Progress: progress}
	account, err := importer.Import(a.ctx, a.blog.Root, a.blog.Config, request)
	if _, isWrongSource := errors.AsType[importer.SourceError](err); isWrongSource {
		return usageError{err}
	}
	if account.Kind != nil {
		a.printAccount(account)
	}
	return err
}

// openToWrite is [app.openWithoutBuild] for a command that changes many of the blog's files, and so must be the only one at it.
func (a *app) openToWrite() (unlock func() error, err error) {
	if err := a.openWithoutBuild(); err != nil {
		return nil, err
	}
	waiting := func() { a.say("waiting for another pulgo that is at work on this blog") }
	unlock, err = output.Lock(a.ctx, a.blog.Root.Disk(), waiting)
	if err != nil {
		return nil, err
	}
	return unlock, a.blog.Reopen() // whoever had the lock may have changed what was read
}

func (a *app) printAccount(account *importer.Account) {
	a.print("imported %s from %s: %d published, %s; %s",
		count(account.Published+account.Drafts, "%d post", "%d posts"), account.Kind,
		account.Published, count(account.Drafts, "%d draft", "%d drafts"),
		count(account.Files, "%d other file", "%d other files"))
	if account.Earlier > 0 {
		a.print("%s had come in before, and stayed untouched", count(account.Earlier, "%d post", "%d posts"))
	}
	if account.Settings != nil {
		a.print("pulgo.toml took these from the old site: %s", strings.Join(account.Settings, ", "))
	}
	if account.Unstated > 0 {
		a.print("the source does not say what was public, which alone keeps back %s; "+
			"remove `draft: true` from each, or delete them and import again with --publish",
			count(account.Unstated, "%d draft", "%d drafts"))
	}
	if account.All != nil {
		a.print("\nNeeds a look:")
		a.printNotes(account.All)
	}
	a.print("\nNext:\n  %s serve   see the posts, drafts too\n  %[1]s adopt   have the programs in them judged", a.command())
	if account.Example != "" {
		a.print("  delete the example, %s, and its solution; else it is published as your newest post", account.Example)
	}
}

// printNotes prints each kind of note with the number of its files, and the first few of those.
func (a *app) printNotes(notes []old.Note) {
	const examples = 3
	for _, alike := range lo.PartitionBy(notes, func(n old.Note) string { return n.What.Error() }) {
		byFile := lo.PartitionBy(alike, func(n old.Note) string { return n.Where })
		a.print("  %v (%s):", alike[0].What, count(len(byFile), "%d file", "%d files"))
		for i, ofFile := range byFile {
			if i == examples && !a.verbose {
				a.print("      … --verbose lists them all")
				break
			}
			a.print("      %s", withDetail(ofFile[0].Where, ofFile[0].Detail))
		}
	}
}
