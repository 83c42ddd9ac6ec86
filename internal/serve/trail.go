package serve

import (
	"maps"
	"strings"

	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/post"
)

// A trail remembers the posts from build to build, so that an open page can follow its own
// when that gets another address or its file another name. It is replaced, never changed.
type trail struct {
	posts   map[files.Path]postState // those of the last build
	missing map[files.Path]postState // those that are gone, and have not turned up under another name
	holders map[string]files.Path    // for each address that a post has had, that post's file as it was last called
}

// A postState is a post as one build saw it. Its addresses begin with the site's path, and are not escaped.
type postState struct {
	address string // "" if it has none
	aliases []string
	title   string
	text    string
}

func stateOfPost(p *post.Post, base string) postState {
	prefix := strings.TrimSuffix(base, "/")
	seen := postState{title: p.Title}
	seen.text, _ = p.File.Text() // if it can't be read, that is one of the post's faults
	if p.Address.Path != "" {
		seen.address = prefix + p.Address.Path
	}
	for _, alias := range p.Aliases {
		seen.aliases = append(seen.aliases, prefix+alias.Path)
	}
	return seen
}

// follow returns the post that had an address last. Its state is the zero one if it is gone.
func (t trail) follow(address string) (files.Path, postState) {
	file := t.holders[address]
	return file, t.posts[file]
}

// extended returns the trail after a build that saw these posts.
func (t trail) extended(posts map[files.Path]postState) trail {
	next := trail{posts: posts, missing: map[files.Path]postState{}, holders: map[string]files.Path{}}
	maps.Copy(next.missing, t.missing)
	maps.Copy(next.missing, t.posts)
	maps.DeleteFunc(next.missing, func(file files.Path, _ postState) bool { return next.has(file) })

	renamed := t.renamings(next.missing, posts)
	for old := range renamed {
		delete(next.missing, old)
	}
	for address, file := range t.holders {
		if newName, isRenamed := renamed[file]; isRenamed {
			file = newName
		}
		next.holders[address] = file
	}
	for file, seen := range posts {
		_, holder := next.follow(seen.address)
		isFree := holder.address != seen.address // of two posts that want one address, the first to have it keeps it
		if isFree {
			next.holders[seen.address] = file
		}
	}
	return next
}

func (t trail) has(file files.Path) bool {
	_, found := t.posts[file]
	return found
}

// renamings returns the new names of missing posts. Such a post has become the one post that has
// its text, or else the one new post that has its title. Where several have, there is no telling.
func (t trail) renamings(missing, posts map[files.Path]postState) map[files.Path]files.Path {
	renamed := map[files.Path]files.Path{}
	if len(missing) == 0 {
		return renamed
	}
	byText, newByTitle := map[string][]files.Path{}, map[string][]files.Path{}
	for file, seen := range posts {
		byText[seen.text] = append(byText[seen.text], file)
		if !t.has(file) {
			newByTitle[seen.title] = append(newByTitle[seen.title], file)
		}
	}
	for old, seen := range missing {
		candidates := byText[seen.text]
		if candidates == nil {
			candidates = newByTitle[seen.title]
		}
		if len(candidates) == 1 {
			renamed[old] = candidates[0]
		}
	}
	return renamed
}
