package publish

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
	"strings"

	"example.com/pulgo.git/internal/blog/output"
	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/git"
	"example.com/pulgo.git/internal/parallel"
)

// noJekyll tells GitHub Pages to serve the files as they are.
const noJekyll = ".nojekyll"

// A Commit is the branch's next one, made and not yet pushed.
type Commit struct {
	Added, Changed, Removed []output.Path // the site's files, sorted

	hash string
	// IsEmpty says that the branch holds the site already.
	IsEmpty bool
}

// Commit makes a commit in which a site takes the place of the one on the branch.
func (b *Branch) Commit(site output.Files) (*Commit, error) {
	contents, err := b.contentsFor(site)
	if err != nil {
		return nil, err
	}
	hash, err := b.write(contents)
	if err != nil {
		return nil, err
	}
	next, err := b.treeOf(hash)
	if err != nil {
		return nil, err
	}
	c := &Commit{hash: hash, IsEmpty: maps.Equal(b.files, next)}
	for _, path := range slices.Sorted(maps.Keys(site)) {
		switch before := b.files[string(path)]; {
		case before == "":
			c.Added = append(c.Added, path)
		case before != next[string(path)]:
			c.Changed = append(c.Changed, path)
		}
	}
	var inTheWay []string
	for _, path := range slices.Sorted(maps.Keys(b.files)) {
		switch {
		case next[path] == b.files[path] || path == output.ListFile:
		case !b.owned[path]:
			inTheWay = append(inTheWay, path)
		case next[path] == "":
			c.Removed = append(c.Removed, output.Path(path))
		}
	}
	if inTheWay != nil {
		return nil, diag.Msgf("the site needs the place of files on the branch %s that pulgo did not write; remove them there, "+
			"or rename that branch on the remote so that the site starts a new one\n%v",
			b.Name, diag.Block(diag.Msgf("files"), strings.Join(inTheWay, "\n"), 10))
	}
	return c, nil
}

// contentsFor renders a site, and adds the two files that go with it on a branch.
func (b *Branch) contentsFor(site output.Files) (map[string]string, error) {
	paths := slices.Collect(maps.Keys(site))
	rendered, err := parallel.Try(paths, func(p output.Path) (string, error) { return site[p]() })
	if err != nil {
		return nil, err
	}
	contents := map[string]string{output.ListFile: output.List(paths)}
	for i, p := range paths {
		contents[string(p)] = rendered[i]
	}
	isThereAlready := b.files[noJekyll] != "" && !b.owned[noJekyll]
	if isThereAlready { // it stays, whatever it holds
		delete(contents, noJekyll)
	} else {
		contents[noJekyll] = ""
	}
	return contents, nil
}

// write stores a commit on top of the branch, and returns its hash. git-fast-import(1) describes the script.
// It takes the bytes as they are, whatever .gitignore, .gitattributes and core.autocrlf say.
func (b *Branch) write(contents map[string]string) (string, error) {
	committer, err := b.git.Run("var", "GIT_COMMITTER_IDENT")
	if err != nil {
		return "", git.Explained(err, diag.Msgf("git does not know whose name to put on a commit; set user.name and user.email"))
	}
	const scratchRef = "refs/pulgo/publish" // reset at the end, so git never stores it
	var script bytes.Buffer
	fmt.Fprintf(&script, "commit %s\nmark :1\ncommitter %s\ndata <<END\nPublish the site\nEND\n", scratchRef, committer)
	if b.tip != "" {
		fmt.Fprintf(&script, "from %s\n", b.tip)
	}
	for path := range b.files {
		if b.owned[path] {
			fmt.Fprintf(&script, "D %s\n", quoted(path))
		}
	}
	for path, content := range contents {
		fmt.Fprintf(&script, "M 100644 inline %s\ndata %d\n%s\n", quoted(path), len(content), content)
	}
	fmt.Fprintf(&script, "\nreset %s\n\nget-mark :1\ndone\n", scratchRef)
	hash, err := b.git.RunWithInput(&script, "-c", "core.ignoreCase=false", "fast-import", "--quiet", "--done")
	return hash, git.Explained(err, diag.Msgf("git could not store the site; make room, or mend the repository's permissions"))
}

var pathEscapes = strings.NewReplacer(`\`, `\\`, `"`, `\"`)

func quoted(path string) string { return `"` + pathEscapes.Replace(path) + `"` }

// A tree has the mode, type and hash of each file of a commit, by its path.
type tree map[string]string

func (b *Branch) treeOf(commit string) (tree, error) {
	listing, err := b.git.Run("ls-tree", "-r", "-z", "--full-tree", commit)
	t := tree{}
	for entry := range strings.SplitSeq(listing, "\x00") {
		if object, path, isEntry := strings.Cut(entry, "\t"); isEntry {
			t[path] = object
		}
	}
	return t, err
}
