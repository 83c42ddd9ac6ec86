// Pulgo turns Korean write-ups and their solutions into a static blog on which
// the code is the file that was compiled and the output is what it printed.
//
// This package is the command line: flags, terminal output and the exit status.
// No other package prints or exits.
package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"runtime/debug"
	"strings"
	"syscall"

	"github.com/alecthomas/kong"
	"golang.org/x/text/unicode/norm"

	"example.com/pulgo.git/internal/blog"
	"example.com/pulgo.git/internal/diag"
	source "example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/judge/sandbox"
)

// The exit statuses.
const (
	exitOK          = 0
	exitFaults      = 1
	exitUsage       = 2
	exitInterrupted = 130
)

// version is set by `make dist`. Other builds have theirs from the go tool.
var version string

type commands struct {
	Dir     string           `short:"C" default:"." placeholder:"DIR" help:"Work in this folder."`
	Verbose bool             `short:"v" help:"Show where the time went."`
	Version kong.VersionFlag `help:"Print pulgo's version."`

	Init   initCommand   `cmd:"" help:"Start a blog."`
	New    newCommand    `cmd:"" help:"Start a problem and its draft post."`
	Sample sampleCommand `cmd:"" help:"Paste a sample into a problem."`
	Run    runCommand    `cmd:"" help:"Run a solution on standard input."`
	Stress stressCommand `cmd:"" help:"Hunt for an input on which a solution and brute/ disagree."`
	Check  checkCommand  `cmd:"" help:"Judge every solution and check every post; leave public/ alone."`
	Serve  serveCommand  `cmd:"" help:"Preview the site with its drafts, and reload on save."`
	Build  buildCommand  `cmd:"" help:"Judge what the posts embed, and write the site to public/."`
}

const description = `pulgo makes a blog of write-ups on which the code is the file that was compiled and the output is what it printed.

Examples:

	pulgo init blog                  start a blog
	pulgo new boj 2589               start a problem and its draft
	pulgo check solutions/boj/2589   judge it
	pulgo serve                      preview while writing
	pulgo build                      write public/`

func main() {
	if sandbox.ServeIfWarden() {
		return
	}
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(200) // a build's heap is small, and mostly lives to the end
	}
	os.Exit(run(os.Args[1:]))
}

func run(args []string) int {
	var cli commands
	if build, ok := debug.ReadBuildInfo(); ok {
		version = cmp.Or(version, build.Main.Version)
	}
	parser := kong.Must(&cli, kong.Name("pulgo"), kong.Description(description), kong.Vars{"version": "pulgo " + version},
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}))
	if len(args) > 0 && args[0] == "help" {
		args = append(args[1:], "--help")
	}
	command, err := parser.Parse(args)

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	context.AfterFunc(ctx, stop) // a second Ctrl-C ends pulgo at once
	a := &app{ctx: ctx, terminal: newTerminal(), dir: cli.Dir, verbose: cli.Verbose}
	if err != nil {
		err = usageError{fmt.Errorf("%w; see `pulgo --help`", err)}
	} else {
		err = command.Run(a)
	}
	if a.blog != nil {
		err = cmp.Or(err, a.blog.Close())
	}
	a.clearProgress()

	_, wrongCall := errors.AsType[usageError](err)
	_, wrongPath := errors.AsType[*blog.PathError](err)
	switch {
	case err == nil:
		return exitOK
	case ctx.Err() != nil:
		return exitInterrupted
	case !errors.Is(err, errReported):
		a.say("pulgo: %v", err)
	}
	if wrongCall || wrongPath {
		return exitUsage
	}
	return exitFaults
}

// errReported ends a command whose errors have been printed as diagnostics.
var errReported = errors.New("the blog has errors")

// A usageError is a fault in the command line.
type usageError struct{ error }

// An app is what each command runs with.
type app struct {
	ctx context.Context
	*terminal
	dir     string
	verbose bool
	blog    *blog.Blog // once it is open
}

// open opens the blog that the working folder is in.
func (a *app) open(fresh bool) error {
	if info, err := os.Stat(a.dir); err != nil || !info.IsDir() {
		return usageError{fmt.Errorf("-C: no folder %s", a.dir)}
	}
	root, err := blog.Find(a.dir)
	if err != nil {
		return usageError{err}
	}
	a.blog, err = blog.Open(root, fresh)
	return err
}

// openSound is open for a command that makes no build, which would report faults in the settings.
func (a *app) openSound() error {
	if err := a.open(false); err != nil {
		return err
	}
	return a.report(a.blog.Faults)
}

// report prints diagnostics, and returns errReported if one of them is an error.
func (a *app) report(faults diag.List) error {
	if a.diagnostics(faults.Sorted()); faults.HasErrors() {
		return errReported
	}
	return nil
}

// inBlog turns a path from the command line into one from the blog's root. It
// starts at the working folder, or at the root if only that has it.
func (a *app) inBlog(arg string) string {
	root := a.blog.Root.Disk()
	arg = cmp.Or(strings.TrimSuffix(filepath.ToSlash(arg), "/..."), ".")
	disk := arg
	if !filepath.IsAbs(arg) {
		disk, _ = filepath.Abs(filepath.Join(a.dir, arg))
	}
	resolved, err := filepath.EvalSymlinks(disk)
	if err != nil || !source.Within(root, resolved) {
		resolved = disk
	}
	rel, outside := filepath.Rel(root, resolved)
	if outside != nil || err != nil && !filepath.IsAbs(arg) && a.blog.Root.Find(filepath.ToSlash(rel)) == nil {
		rel = filepath.Clean(arg)
	}
	return norm.NFC.String(filepath.ToSlash(rel))
}
