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
	"os"
	"os/signal"
	"runtime/debug"
	"strings"
	"syscall"
	"time"

	"github.com/alecthomas/kong"

	"example.com/pulgo.git/internal/blog"
	"example.com/pulgo.git/internal/diag/locale"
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
	Verbose bool             `short:"v" help:"List every solution and warning, and where the time went."`
	Now     time.Time        `env:"PULGO_NOW" placeholder:"TIME" help:"Compare posts' dates with this: 2026-01-05T09:00:00Z."`
	Version kong.VersionFlag `help:"Print pulgo's version."`

	Init    initCommand    `cmd:"" help:"Start a blog."`
	New     newCommand     `cmd:"" help:"Start a problem and its draft post, or a plain post."`
	Sample  sampleCommand  `cmd:"" help:"Paste a sample into a problem."`
	Run     runCommand     `cmd:"" help:"Run a solution or a tool on standard input."`
	Stress  stressCommand  `cmd:"" help:"Hunt for an input on which a solution and brute/ disagree."`
	Check   checkCommand   `cmd:"" help:"Judge every solution and check every post; leave public/ alone."`
	Sync    syncCommand    `cmd:"" help:"Bring the names, quotations and outputs in posts up to date with the code."`
	Bundle  bundleCommand  `cmd:"" help:"Print a solution and its shared code as one file, to submit."`
	Serve   serveCommand   `cmd:"" help:"Preview the site with its drafts, and reload on save."`
	Build   buildCommand   `cmd:"" help:"Judge what the posts embed, and write the site to public/."`
	Publish publishCommand `cmd:"" help:"Check the blog, and push the site to a branch for GitHub Pages."`
	Import  importCommand  `cmd:"" help:"Bring in a Jekyll or Hugo site, a Tistory or velog backup, or an Obsidian vault."`
	Adopt   adoptCommand   `cmd:"" help:"Move the programs that are pasted into posts to solutions/, and embed them."`
	Export  exportCommand  `cmd:"" help:"Print a post with its embeds filled in, to paste into velog or Tistory."`
}

func main() {
	if sandbox.ServeIfWarden() {
		return
	}
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(200) // a build's heap is small, and mostly lives to the end
	}
	os.Exit(run(os.Args[1:]))
}

// run runs a command line, and returns the exit status.
func run(args []string) int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	context.AfterFunc(ctx, stop) // a second Ctrl-C ends pulgo at once

	language, err := locale.Chosen()
	a := &app{ctx: ctx, terminal: newTerminal(language)}
	if err != nil {
		a.say("pulgo: %v", err)
	}
	err = a.dispatch(args)
	if a.blog != nil {
		closeErr := a.blog.Close()
		err = cmp.Or(err, closeErr)
	}
	a.clearProgress()
	return a.conclude(err)
}

func (a *app) dispatch(args []string) error {
	if build, ok := debug.ReadBuildInfo(); ok {
		version = cmp.Or(version, build.Main.Version)
	}
	var cli commands
	parser := kong.Must(&cli, kong.Name("pulgo"), kong.Vars{"version": "pulgo " + version}, kong.Help(a.printHelp))
	if len(args) > 0 && args[0] == "help" {
		args = append(args[1:], "--help")
	}
	command, err := parser.Parse(args)
	if fault, ok := errors.AsType[*kong.ParseError](err); ok { // Parse returns no other error
		return usageError{explain(fault)}
	}
	a.dir = cli.Dir
	a.statedTime = cli.Now
	a.verbose = cli.Verbose
	return command.Run(a)
}

// conclude prints a command's error, unless that has been done, and returns the exit status for it.
func (a *app) conclude(err error) int {
	switch {
	case err == nil:
		return exitOK
	case a.ctx.Err() != nil:
		return exitInterrupted
	case errors.Is(err, errReported):
		return exitFaults
	}
	_, isWrongCall := errors.AsType[usageError](err)
	said := a.language.Text(err)
	if isWrongCall { // its example must work as it is typed
		said = strings.ReplaceAll(said, "`pulgo ", "`"+a.command()+" ")
	}
	a.say("pulgo: %v", said)
	_, isWrongPath := errors.AsType[*blog.PathError](err)
	if isWrongCall || isWrongPath {
		return exitUsage
	}
	return exitFaults
}
