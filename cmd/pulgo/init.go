package main

import (
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/samber/lo"

	"example.com/pulgo.git/internal/author/scaffold"
	"example.com/pulgo.git/internal/blog"
	"example.com/pulgo.git/internal/config"
	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
)

type initCommand struct {
	Folder string `arg:"" optional:"" name:"dir" default:"." help:"Where to start it; the working folder by default."`
	Lang   string `placeholder:"NAME" help:"The language in which you solve, if not Go: python, java, cpp, c or javascript."`
	Source string `placeholder:"FROM" help:"Where the Pages workflow gets pulgo: a git address, or a Go package and version."`
}

func (*initCommand) manual() manual {
	return manual{
		about: diag.Msgf("No file is overwritten."),
		examples: []string{
			"pulgo init blog",
			"pulgo init blog --lang java",
			"pulgo init --source https://github.com/NAME/pulgo.git",
		},
	}
}

func (c *initCommand) Run(a *app) error {
	if c.Source == "" {
		build, _ := debug.ReadBuildInfo()
		c.Source = scaffold.SourceOf(build)
	} else if err := scaffold.CheckSource(c.Source); err != nil {
		return usageError{err}
	}
	wishes := scaffold.Wishes{Source: c.Source, Comments: a.language, Now: time.Now()}
	if c.Lang != "" {
		language, err := blog.BuiltInLanguage(c.Lang)
		if err != nil {
			return usageError{diag.Msgf("--lang: %w", err)}
		}
		wishes.Language = language
	}
	dir := c.Folder
	if !filepath.IsAbs(dir) {
		dir = filepath.Join(a.dir, dir)
	}
	created, err := scaffold.Init(dir, wishes)
	changes := created.Changes
	a.changes(changes)
	if err != nil {
		return err
	}
	if !created.IsEmpty() {
		a.printProposal(created)
	} else if created.LeftOut != nil {
		a.print("\nNo path here names a problem, so no file is taken for a solution; " +
			"if some are, set solution_paths in pulgo.toml.")
	}
	a.print("\nNext:")
	if dir != "." {
		a.print("  %s", "cd "+forShell(dir))
	}
	a.printSteps(firstSteps(created)...)
	if slices.Contains(changes, scaffold.Change{Verb: scaffold.Kept, Path: ".gitignore"}) {
		a.print("\nSee that your .gitignore has /public/ and /.pulgo/.")
	}
	return nil
}

func firstSteps(created scaffold.NewBlog) []step {
	const startProblem = "pulgo new programmers 43162"
	serve := step{"pulgo serve", diag.Msgf("see the blog")}
	publish := step{"pulgo publish", diag.Msgf("put it online, once it is a git repository with a remote")}
	if created.IsEmpty() {
		return []step{serve, {startProblem, diag.Msgf("start your first problem")}, publish}
	}
	build := step{"pulgo build", diag.Msgf("judge the solutions, and write the site")}
	return []step{build, serve, {startProblem, diag.Msgf("start a post about a problem, solved or not")}, publish}
}

func (a *app) printProposal(created scaffold.NewBlog) {
	a.print("\nFound solutions. They stay where they are, and the example is left out.")
	for _, folder := range created.Folders {
		a.print("  %s/ has %s", folder.Name, count(folder.Files, "%d file", "%d files"))
	}
	for _, pattern := range created.Patterns {
		a.print("  %s matches %s", pattern.Name, count(pattern.Files, "%d file", "%d files"))
	}
	a.printSome(diag.Msgf("These match too, and are published, though nothing says that they are solutions:"),
		lo.Map(created.Doubtful, func(f *files.File, _ int) diag.Message { return diag.Verbatim(string(f.Path)) }))
	a.printSome(diag.Msgf("No pattern matches these, so they are not published; add one if they are solutions:"),
		lo.Map(created.LeftOut, func(folder scaffold.Count, _ int) diag.Message {
			return diag.Msgf("%s: %s", folder.Name, count(folder.Files, "%d file", "%d files"))
		}))
	if slices.Contains(created.Changes, scaffold.Change{Verb: scaffold.Created, Path: config.FileName}) {
		a.print("Each solved problem gets a page. pulgo.toml now says so, and where they are; mend it there.")
	} else {
		a.print("For each solved problem to get a page, see that pulgo.toml has these lines above its first [table]:")
		a.print("  %s", strings.ReplaceAll(created.Settings(), "\n", "\n  "))
	}
	if created.NeedsJudge {
		a.print("Some paths have a number and no judge; say whose they are there, as in default_judge = \"boj\".")
	}
}

// printSome prints a heading and the first of its items, if there are any.
func (a *app) printSome(heading diag.Message, items []diag.Message) {
	const most = 10
	if len(items) > 0 {
		a.print("%v", heading)
	}
	for i, item := range items {
		if i == most && !a.verbose {
			a.print("  … and %d more", len(items)-i)
			break
		}
		a.print("  %v", item)
	}
}

// forShell puts a path in quotes where a shell would split it.
func forShell(path string) string {
	if strings.ContainsAny(path, "&()'") || strings.ContainsFunc(path, unicode.IsSpace) {
		return `"` + path + `"`
	}
	return path
}
