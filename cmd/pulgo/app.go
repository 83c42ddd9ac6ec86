package main

import (
	"cmp"
	"context"
	"io"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"golang.org/x/term"
	"golang.org/x/text/unicode/norm"

	"example.com/pulgo.git/internal/blog"
	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
)

// errReported ends a command whose errors have been printed as diagnostics.
var errReported = diag.Msgf("the blog has errors")

// An app is what each command runs with.
type app struct {
	ctx context.Context
	*terminal
	dir     string
	verbose bool
	blog    *blog.Blog // once it is open

	statedTime time.Time // zero unless --now gives one
	uncompared sync.Once // see [app.sayUncompared]
}

// now returns the time with which posts' dates are compared.
func (a *app) now() time.Time {
	if a.statedTime.IsZero() {
		return time.Now()
	}
	return a.statedTime
}

// open opens the blog that the working folder is in.
func (a *app) open(fresh bool) error {
	if info, err := os.Stat(a.dir); err != nil || !info.IsDir() {
		return usageError{diag.Msgf("-C: no folder %s", a.dir)}
	}
	root, err := blog.Find(a.dir)
	if err != nil {
		return usageError{err}
	}
	a.blog, err = blog.Open(root, fresh)
	return err
}

// command returns what the author types to run pulgo, for hints. In a clone of pulgo, it need not be installed.
func (a *app) command() string {
	const source = "cmd/pulgo"
	switch {
	case !filepath.IsAbs(os.Args[0]):
		return forShell(os.Args[0])
	case a.blog != nil && a.blog.Root.Find(source) != nil:
		return "go run ./" + source
	}
	return "pulgo"
}

// openWithoutBuild is open for a command that makes no build, and so must report faults in the settings by itself.
func (a *app) openWithoutBuild() error {
	if err := a.open(false); err != nil {
		return err
	}
	return a.report(a.blog.Faults)
}

// report prints diagnostics, and returns errReported if one of them is an error.
func (a *app) report(faults diag.List) error {
	a.diagnostics(faults.Sorted())
	if faults.HasErrors() {
		return errReported
	}
	return nil
}

// inBlog turns a path from the command line into one from the blog's root. It
// starts at the working folder, or at the root if only that has it.
func (a *app) inBlog(arg string) files.Path {
	arg = cmp.Or(strings.TrimSuffix(filepath.ToSlash(arg), "/..."), ".")
	asPath := func(rel string) files.Path {
		return a.blog.Root.Respell(files.Path(norm.NFC.String(filepath.ToSlash(rel))))
	}
	root := a.blog.Root.Disk()
	disk := arg
	if !filepath.IsAbs(arg) {
		disk, _ = filepath.Abs(filepath.Join(a.dir, arg)) // opening the blog has found the working folder
	}
	resolved, err := filepath.EvalSymlinks(disk)
	isOnDisk := err == nil
	if isOnDisk && files.Within(root, resolved) {
		disk = resolved
	}
	rel, err := filepath.Rel(root, disk)
	// A name that the disk spells with decomposed letters is found only through the blog.
	isThere := err == nil && (isOnDisk || a.blog.Root.Find(asPath(rel)) != nil)
	if isThere || err == nil && filepath.IsAbs(arg) {
		return asPath(rel)
	}
	return asPath(filepath.Clean(arg))
}

// program opens the blog, and returns the solution or tool at a path from the command line.
func (a *app) program(arg string) (blog.Choice, error) {
	if err := a.openWithoutBuild(); err != nil {
		return blog.Choice{}, err
	}
	return a.blog.Program(a.inBlog(arg))
}

// sayChoice says which program a path was taken for, if it could mean several.
func (a *app) sayChoice(choice blog.Choice) {
	switch {
	case choice.Among > 1:
		a.say("%s", a.err.paint(faint, diag.Msgf("taking %s, of %d solutions", choice.Main.Path, choice.Among)))
	case choice.ByHelper:
		a.say("%s", a.err.paint(faint, diag.Msgf("taking %s, of which that file is a part", choice.Main.Path)))
	}
}

func inputIsTerminal() bool { return term.IsTerminal(int(os.Stdin.Fd())) }

// paste reads standard input to its end. At a terminal it asks first, and can be called again.
func (a *app) paste(prompt diag.Message) (string, error) {
	if inputIsTerminal() {
		a.sayLine(prompt)
	}
	var pasted strings.Builder
	done := make(chan error, 1)
	go func() {
		_, err := io.Copy(&pasted, io.LimitReader(os.Stdin, files.MaxText+1))
		done <- err
	}()
	select {
	case <-a.ctx.Done():
		return "", a.ctx.Err()
	case err := <-done:
		if err != nil {
			return "", err
		}
	}
	if pasted.Len() > files.MaxText {
		return "", diag.Msgf("standard input has more than %d MB", files.MaxText>>20)
	}
	text, err := files.Decode(pasted.String())
	return files.EndLine(text), err
}
