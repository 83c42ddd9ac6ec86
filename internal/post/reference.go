package post

import (
	"net/url"
	"path"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"example.com/pulgo.git/internal/files"
)

// A Reference is the target of a link, taken apart.
type Reference struct {
	Path     string // without percent escapes, composed; "" for the post itself
	Query    string // with its "?"
	Fragment string // without its "#" and escapes, composed
}

// ParseReference takes apart a target that has no scheme or host.
func ParseReference(target string) Reference {
	beforeFragment, fragment, _ := strings.Cut(strings.TrimSpace(target), "#")
	name, _, _ := strings.Cut(beforeFragment, "?")
	return Reference{
		Path:     strings.ReplaceAll(unescape(name), `\`, "/"),
		Query:    beforeFragment[len(name):],
		Fragment: unescape(fragment),
	}
}

// unescape undoes percent escapes, unless one of them is broken, and composes letters.
func unescape(text string) string {
	if plain, err := url.PathUnescape(text); err == nil {
		text = plain
	}
	return norm.NFC.String(text)
}

// Locate returns the path from the blog's root of the file that a reference in the post names.
func (p *Post) Locate(ref Reference) files.Path { return locate(p.File.Path, ref) }

func locate(post files.Path, ref Reference) files.Path {
	if fromRoot, ok := strings.CutPrefix(ref.Path, "/"); ok {
		return files.Path(path.Clean(fromRoot))
	}
	return post.Dir().Join(ref.Path)
}

// An embedFinder tells which links of one post point into solutions/.
//
// The target solutions/a.png misses that folder, since it starts at the post,
// unless a folder beside the post has the same name and holds that file. The
// finder can't see other files, so it is told which exist, and notes those that
// it took as missing.
type embedFinder struct {
	post           files.Path
	folders        []files.Path // of solutions
	exists         map[files.Path]bool
	takenAsMissing []files.Path
}

func newEmbedFinder(post files.Path, folders []files.Path, existing pathList) *embedFinder {
	finder := &embedFinder{post: post, folders: folders, exists: map[files.Path]bool{}}
	for name := range strings.SplitSeq(string(existing), pathSeparator) {
		finder.exists[files.Path(name)] = true
	}
	return finder
}

// pointsIntoSolutions is also true of a path that enters solutions/ and leaves
// it again, or that misses it by a "../" too few or too many. Those are embeds
// gone wrong, which must stop the build, and not links.
func (e *embedFinder) pointsIntoSolutions(target string) bool {
	ref := ParseReference(target)
	name := locate(e.post, ref)
	if slices.ContainsFunc(e.folders, name.Under) {
		return true
	}
	aimsAt := func(folder files.Path) bool {
		return strings.HasPrefix(strings.TrimLeft(ref.Path, "./"), string(folder)+"/")
	}
	if !slices.ContainsFunc(e.folders, aimsAt) {
		return false
	}
	leavesAgain := strings.Contains(ref.Path, "/../")
	if leavesAgain && !IsMarkdown(string(name)) {
		return true
	}
	if e.exists[name] {
		return false
	}
	e.takenAsMissing = append(e.takenAsMissing, name)
	return true
}

// A pathList is several paths in one string, which unlike a slice can be a memo's argument.
type pathList string

const pathSeparator = "\x00" // no file's name holds it

func joinPaths(paths []files.Path) pathList {
	var list strings.Builder
	for _, name := range paths {
		list.WriteString(string(name))
		list.WriteString(pathSeparator)
	}
	return pathList(list.String())
}
