// Package git runs the author's git, with their own settings and credentials.
package git

import (
	"context"
	"errors"
	"io"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"time"

	"example.com/pulgo.git/internal/diag"
)

// A Folder is where git is run: in a repository, or maybe in none.
type Folder struct {
	ctx context.Context
	dir string
}

// In returns the folder at an absolute path.
func In(ctx context.Context, dir string) Folder { return Folder{ctx, dir} }

// hookVariable matches what git sets for a hook, such as one that runs `make test`. It holds only in the hook's own folder.
var hookVariable = regexp.MustCompile(`^GIT_(DIR|WORK_TREE|INDEX_FILE)=`)

// Run returns what a command prints, less its last line end. Its error has git's own words.
func (f Folder) Run(args ...string) (string, error) { return f.RunWithInput(nil, args...) }

// RunWithInput is [Folder.Run] for a command that reads its standard input.
func (f Folder) RunWithInput(input io.Reader, args ...string) (string, error) {
	var stdout, stderr strings.Builder
	cmd := exec.CommandContext(f.ctx, "git", args...)
	cmd.Dir = f.dir
	cmd.Env = slices.DeleteFunc(cmd.Environ(), hookVariable.MatchString)
	cmd.Stdin = input
	cmd.Stdout = &stdout
	cmd.Stderr = &stderr
	cmd.WaitDelay = time.Second
	err := cmd.Run()
	switch {
	case errors.Is(err, exec.ErrNotFound):
		return "", diag.Msgf("this needs git, which is not on PATH; install it from https://git-scm.com/")
	case err != nil && !errors.Is(err, exec.ErrWaitDelay): // ssh may leave a process behind, for the next connection
		return "", &failure{strings.TrimSpace(stderr.String())}
	}
	return strings.TrimSuffix(stdout.String(), "\n"), nil
}

// A failure is what git said on failing.
type failure struct{ said string }

func (f *failure) Error() string { return f.said }

// Explained puts a sentence, with the way out, above git's own words. It leaves any other error as it is.
func Explained(err error, sentence diag.Message) error {
	if f, ok := errors.AsType[*failure](err); ok {
		return diag.Msgf("%v\n%v", sentence, diag.Block(diag.Verbatim("git"), f.said, 20))
	}
	return err
}
