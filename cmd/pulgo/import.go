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
	Public  string `xor:"witness" placeholder:"SITEMAP_OR_FOLDER" help:"Publish what the old site lists, at its addresses."`
	Publish bool   `xor:"witness" help:"Publish all that the source does not mark, at the risk of private posts."`
}

func (*importCommand) manual() manual {
	return manual{
		about:    diag.Msgf("The source is never changed, and no file is overwritten."),
		examples: []string{"pulgo import ../name.github.io", "pulgo import ~/Downloads/name-1-1.zip --public sitemap.xml"},
	}
}

func (c *importCommand) Run(a *app) error {
	unlock, err := a.openToWrite()
	if err != nil {
		return err
	}
	defer unlock() //nolint:errcheck // exiting unlocks too
	progress := func(done, total int) {
		a.progress(float64(done)/float64(total), diag.Msgf("importing %d/%d", done, total))
	}
	a.say("reading %s", c.Path)
	request := importer.Request{Source: a.onDisk(c.Path), Public: a.onDisk(c.Public), Publish: c.Publish, Now: a.now()}
	request.Progress = progress
	account, err := importer.Import(a.ctx, a.blog.Root, a.blog.Config, request)
	if _, isWrongSource := errors.AsType[importer.SourceError](err); isWrongSource {
		return usageError{err}
	}
	if account.Kind != nil {
		a.printAccount(account)
	}
	return err
}

// onDisk returns the absolute path for one from the command line, or "" for "".
func (a *app) onDisk(typed string) string {
	if typed == "" || filepath.IsAbs(typed) {
		return typed
	}
	disk, _ := filepath.Abs(filepath.Join(a.dir, typed)) // opening the blog has found the working folder
	return disk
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
			"delete them, and import again with --public and the old site's sitemap.xml, or remove `draft: true` from each",
			count(account.Unstated, "%d draft", "%d drafts"))
	}
	if account.Risked > 0 {
		a.print("--publish published %s without a sign of having been public, so a private one may be among them; "+
			"look through them before you publish, or import afresh with --public", count(account.Risked, "%d post", "%d posts"))
	}
	if account.Example != "" {
		a.print("the example, %s, is now a draft; you may delete it, and its solution", account.Example)
	}
	if account.All != nil {
		a.print("\nNeeds a look:")
		a.printNotes(account.All)
	}
	a.print("\nNext:")
	a.printSteps(
		step{a.command() + " serve", diag.Msgf("see the posts, drafts too")},
		step{a.command() + " adopt", diag.Msgf("have the programs in them judged")})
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
			a.print("      %s", a.withDetail(ofFile[0].Where, ofFile[0].Detail))
		}
	}
}
