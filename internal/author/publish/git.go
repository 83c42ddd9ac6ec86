package publish

import (
	"context"
	"errors"
	"io"
	"os/exec"
	"strings"
	"time"

	"example.com/pulgo.git/internal/diag"
)

// A repository runs git in the blog's folder, with the author's own settings and credentials.
type repository struct {
	ctx context.Context
	dir string
}

// git returns what a command prints, less its last line end. Its error has git's own words.
func (r repository) git(args ...string) (string, error) { return r.gitWithInput(nil, args...) }

func (r repository) gitWithInput(input io.Reader, args ...string) (string, error) {
	var stdout, stderr strings.Builder
	cmd := exec.CommandContext(r.ctx, "git", args...)
	cmd.Dir = r.dir
	cmd.Stdin = input
	cmd.Stdout = &stdout
	cmd.Stderr = &stderr
	cmd.WaitDelay = time.Second
	err := cmd.Run()
	switch {
	case errors.Is(err, exec.ErrNotFound):
		return "", diag.Msgf("publishing needs git, which is not on PATH; install it from https://git-scm.com/")
	case err != nil && !errors.Is(err, exec.ErrWaitDelay): // ssh may leave a process behind, for the next connection
		return "", &gitError{strings.TrimSpace(stderr.String())}
	}
	return strings.TrimSuffix(stdout.String(), "\n"), nil
}

// A gitError is what git said on failing.
type gitError struct{ said string }

func (e *gitError) Error() string { return e.said }

// explained puts a sentence, with the way out, above git's own words. It leaves any other error as it is.
func explained(err error, sentence diag.Message) error {
	if failure, ok := errors.AsType[*gitError](err); ok {
		return diag.Msgf("%v\n%v", sentence, diag.Block(diag.Msgf("git"), failure.said, 20))
	}
	return err
}

// A tree has the mode, type and hash of each file of a commit, by its path.
type tree map[string]string

func (r repository) treeOf(commit string) (tree, error) {
	listing, err := r.git("ls-tree", "-r", "-z", "--full-tree", commit)
	t := tree{}
	for entry := range strings.SplitSeq(listing, "\x00") {
		if object, path, isEntry := strings.Cut(entry, "\t"); isEntry {
			t[path] = object
		}
	}
	return t, err
}
