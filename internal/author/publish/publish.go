// Package publish commits a site to a branch of a git remote, and pushes it.
//
// It promises that the remote's branch gains one whole commit or stays as it was, and that files there which pulgo did not
// write are kept. The commit is made from memory, so the working tree, the index and the local branches are never touched.
package publish

import (
	"cmp"
	"context"
	"strings"

	"example.com/pulgo.git/internal/blog/output"
	"example.com/pulgo.git/internal/config"
	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/git"
	"example.com/pulgo.git/internal/post"
)

// A Branch is the one that holds the site, as the remote has it now.
type Branch struct {
	Remote, Name string
	GitHub       *GitHub // nil if the remote is elsewhere

	git    git.Folder
	tip    string // "" if the remote has no such branch yet
	files  tree
	owned  map[string]bool // the files that pulgo wrote
	domain string          // in its CNAME
}

// Open fetches a branch of a remote of the repository that dir is in.
func Open(ctx context.Context, dir, remote, name string) (*Branch, error) {
	b := &Branch{Remote: remote, Name: name, git: git.In(ctx, dir), owned: map[string]bool{}}
	blogFolder, err := b.git.Run("rev-parse", "--show-prefix")
	if err != nil {
		return nil, git.Explained(err, diag.Msgf("this blog is in no git repository; run `git init`, "+
			"make a repository on GitHub, and run `git remote add origin ADDRESS` with its address"))
	}
	if _, err := b.git.Run("check-ref-format", b.ref()); err != nil {
		return nil, diag.Msgf("--branch: git takes no branch named %q", name)
	}
	address, err := b.git.Run("config", "--get", "remote."+remote+".url")
	if err != nil {
		return nil, b.errNoRemote()
	}
	b.GitHub = gitHubAt(address)
	if err := b.fetch(); err != nil {
		return nil, git.Explained(err, diag.Msgf("can't read the remote `%s`; see that `git fetch %[1]s` works", remote))
	}
	if b.isCheckedOut() || b.holdsSources(blogFolder) {
		return nil, diag.Msgf("the branch %s of %s is for a blog's sources, and the site needs one of its own; "+
			"name another with --branch", name, remote)
	}
	return b, nil
}

func (b *Branch) errNoRemote() error {
	hint := diag.Msgf("make a repository on GitHub, and run `git remote add %s ADDRESS` with its address", b.Remote)
	if names, _ := b.git.Run("remote"); names != "" {
		hint = diag.Msgf("name one with --remote: %s", strings.Join(strings.Fields(names), ", "))
	}
	return diag.Join(diag.Msgf("git has no remote `%s`", b.Remote), hint)
}

func (b *Branch) ref() string { return "refs/heads/" + b.Name }

// fetch reads the branch from the remote, if that has it.
func (b *Branch) fetch() error {
	refs, err := b.git.Run("ls-remote", "--", b.Remote, b.ref())
	for line := range strings.SplitSeq(refs, "\n") {
		if commit, ref, _ := strings.Cut(line, "\t"); ref == b.ref() {
			b.tip = commit
		}
	}
	if err != nil || b.tip == "" {
		return err
	}
	// Without --refmap, a remote that is set up as a mirror would have this change a local branch.
	_, err = b.git.Run("fetch", "--quiet", "--no-tags", "--no-recurse-submodules", "--no-write-fetch-head", "--refmap=",
		"--", b.Remote, b.ref())
	if err != nil {
		return err
	}
	return b.readTip()
}

// readTip reads which files the branch has, which of them are pulgo's, and its domain.
func (b *Branch) readTip() (err error) {
	b.files, err = b.treeOf(b.tip)
	if err != nil {
		return err
	}
	list, err := b.read(output.ListFile)
	if err != nil {
		return err
	}
	for line := range strings.Lines(list) {
		b.owned[strings.TrimRight(line, "\r\n")] = true
	}
	if !b.owned[domainFile] {
		b.domain, err = b.read(domainFile)
	}
	return err
}

// read returns the text of a file on the branch, or "" if there is none.
func (b *Branch) read(path string) (string, error) {
	if b.files[path] == "" {
		return "", nil
	}
	return b.git.Run("cat-file", "blob", b.tip+":"+path)
}

// isCheckedOut reports whether the author works on this very branch. Another repository's may have the same name.
func (b *Branch) isCheckedOut() bool {
	current, _ := b.git.Run("symbolic-ref", "--quiet", "HEAD")               // "" for a detached HEAD
	itsRemote, _ := b.git.Run("config", "--get", "branch."+b.Name+".remote") // "" until it has been pushed
	return current == b.ref() && cmp.Or(itsRemote, "origin") == b.Remote
}

// holdsSources reports whether the branch has the settings or posts of this blog, or of one that
// GitHub builds with Jekyll. Served as they are beside the site, they would give drafts away.
func (b *Branch) holdsSources(blogFolder string) bool {
	for path := range b.files {
		isSource := path == blogFolder+config.FileName || strings.HasPrefix(path, blogFolder+post.Folder+"/")
		isHiddenByJekyll := strings.HasPrefix(path, "_") && b.files[noJekyll] == ""
		if (isSource || isHiddenByJekyll) && !b.owned[path] {
			return true
		}
	}
	return false
}

// IsNew reports whether pulgo has never published to the branch.
func (b *Branch) IsNew() bool { return b.files[output.ListFile] == "" }

// Push moves the remote's branch on to a commit. It never forces, so it fails if the branch has moved since it was opened.
func (b *Branch) Push(c *Commit) error {
	_, err := b.git.Run("push", "--quiet", "--no-follow-tags", "--no-recurse-submodules", "--", b.Remote, c.hash+":"+b.ref())
	return git.Explained(err, diag.Msgf("the push to %s failed, and the site is as it was; "+
		"mend what git names below, or if someone else has just pushed, publish again", b.Remote))
}
