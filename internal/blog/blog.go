// Package blog is the one way through a blog. `build`, `check` and `serve` all
// call [Blog.Build], which takes five stages. Each is a function from the last one's result:
//
//	[Load]     read the posts and the solutions
//	[NewPlan]  resolve the embeds, and gather what they need
//	[Judge]    have the judge answer those needs, and hold the prose against the code
//	[Link]     settle every address and link
//	[Render]   render the files, and put them into public/ or only try to
//
// It promises that whatever a published page shows has been judged. A fault is
// an error if readers would see it, and a warning otherwise; faults.go tells which.
package blog

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"example.com/pulgo.git/internal/config"
	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/judge"
	"example.com/pulgo.git/internal/lang"
	"example.com/pulgo.git/internal/lang/builtin"
	"example.com/pulgo.git/internal/post"
	"example.com/pulgo.git/internal/prose"
	"example.com/pulgo.git/internal/site/theme"
)

// A Blog is a blog's folder, opened. It remembers what it has read and judged,
// so a second build does only the work that [Blog.Forget] calls for.
type Blog struct {
	Root   *files.File
	Config *config.Config
	Judge  *judge.Judge
	Faults diag.List // of the settings

	fresh   bool
	history *prose.History
}

// Find returns the root of the blog that dir is in: the nearest folder with a
// pulgo.toml, or with a content/ or solutions/ of its own.
func Find(dir string) (string, error) {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return "", err
	}
	for !isRoot(dir) {
		if dir == filepath.Dir(dir) {
			return "", diag.Msgf("no blog here: neither this folder nor one above it has pulgo.toml, content/ or solutions/; " +
				"start one with `pulgo init`")
		}
		dir = filepath.Dir(dir)
	}
	return dir, nil
}

func isRoot(dir string) bool {
	has := func(name string) bool {
		_, err := os.Lstat(filepath.Join(dir, name))
		return err == nil
	}
	// A folder of posts may itself have a sub-folder named solutions.
	isBlogsOwnFolder := filepath.Base(dir) == post.Folder || filepath.Base(dir) == config.SolutionsFolder
	return has(config.FileName) || has(post.Folder) || has(config.SolutionsFolder) && !isBlogsOwnFolder
}

// Open opens the blog whose root is dir. If fresh is set, nothing is taken from the cache.
func Open(dir string, fresh bool) (*Blog, error) {
	root, err := files.Open(dir)
	if err != nil {
		return nil, err
	}
	b := &Blog{Root: root, fresh: fresh}
	b.Config, b.Faults = config.Load(root, builtin.Languages)
	b.Judge = judge.New(root, b.Config, fresh)
	b.history = prose.NewHistory(root, b.Config.SolutionFolders, fresh)
	return b, nil
}

// Sources returns the names at the blog's root that its site is made from.
func (b *Blog) Sources() []string {
	names := []string{config.FileName, post.Folder, "static", theme.Folder}
	for _, folder := range b.Config.SolutionFolders {
		top, _, _ := strings.Cut(string(folder), "/")
		if f := b.Root.Find(files.Path(top)); f != nil {
			top = f.NameOnDisk()
		}
		names = append(names, top)
	}
	return names
}

// Close ends the blog's processes and removes its temporary files.
func (b *Blog) Close() error { return b.Judge.Close() }

// Forget notes that the files at these absolute paths have changed.
func (b *Blog) Forget(changed []string) error {
	// Every remembered value may depend on pulgo.toml, and a file in static/ may mend an error there. So both start over.
	isAtRoot := func(disk string) bool { return filepath.Dir(disk) == b.Root.Disk() }
	if slices.ContainsFunc(changed, isAtRoot) || b.Faults.HasErrors() {
		return b.Reopen()
	}
	for _, disk := range changed {
		b.Root.Forget(disk)
	}
	return nil
}

// Reopen forgets all that was read of the blog.
func (b *Blog) Reopen() error {
	reopened, err := Open(b.Root.Disk(), b.fresh)
	if err != nil {
		return err
	}
	err = b.Close()
	*b = *reopened
	return err
}

// BuiltInLanguage returns the language that goes by a name, for a blog that has no settings yet.
func BuiltInLanguage(name string) (lang.Language, error) {
	defaults, _ := config.Load(nil, builtin.Languages) // without a file, there is no fault
	return defaults.LanguageNamed(name)
}
