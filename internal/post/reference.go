package post

import (
	"net/url"
	"path"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"example.com/pulgo.git/internal/config"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/files/plain"
	"example.com/pulgo.git/internal/post/markdown"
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

// embedsAmong returns those of a post's targets that point into the folders of solutions. So does a path that enters one
// and leaves it again, or that misses it by a "../" too few or too many: such an embed must stop the build, and is no link.
//
// But solutions/a.png is a link if a folder beside the post has that name, and holds that file. Since
// only some files are known to exist, it also returns the others on which its answer depends.
func embedsAmong(targets []string, post files.Path, folders, existing []files.Path) (map[string]bool, []files.Path) {
	embeds := map[string]bool{}
	var takenAsMissing []files.Path
	for _, target := range targets {
		ref := ParseReference(target)
		name := locate(post, ref)
		aimsAt := func(folder files.Path) bool {
			return strings.HasPrefix(strings.TrimLeft(ref.Path, "./"), string(folder)+"/")
		}
		leavesAgain := strings.Contains(ref.Path, "/../") && !plain.IsMarkdown(string(name))
		switch {
		case slices.ContainsFunc(folders, name.Under):
			embeds[target] = true
		case !slices.ContainsFunc(folders, aimsAt):
		case leavesAgain:
			embeds[target] = true
		case !slices.Contains(existing, name):
			embeds[target] = true
			takenAsMissing = append(takenAsMissing, name)
		}
	}
	return embeds, takenAsMissing
}

// Targets returns those of the post's links and images that have no scheme or host.
func (p *Post) Targets() []string {
	var targets []string
	if p.Image != "" && !config.IsWebAddress(p.Image) {
		targets = append(targets, p.Image)
	}
	for _, part := range p.Body.Parts {
		switch part := part.(type) {
		case *markdown.Link:
			targets = append(targets, part.Target)
		case *markdown.Image:
			targets = append(targets, part.Target)
		}
	}
	return targets
}
