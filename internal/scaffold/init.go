package scaffold

import (
	"embed"
	"errors"
	"io/fs"
	"regexp"
	"runtime/debug"
	"strings"
	"time"

	"golang.org/x/mod/module"

	"example.com/pulgo.git/internal/files"
)

// Each file's name ends in .txt, so that the go tool and git take none of them for this project's own.
//
//go:embed all:starter
var starterFiles embed.FS

// Workflow is the path of the workflow that publishes a blog.
const Workflow = ".github/workflows/pages.yml"

// Init starts a blog in dir. from says where its workflow gets pulgo, and may be ""; see [CheckSource].
func Init(dir, from string, now time.Time) ([]Change, error) {
	w := &writer{root: dir}
	values := strings.NewReplacer("${date}", now.Format(time.DateOnly), "${source}", from)
	err := fs.WalkDir(starterFiles, "starter", func(name string, d fs.DirEntry, err error) error {
		if err != nil || d.IsDir() {
			return err
		}
		data, err := starterFiles.ReadFile(name)
		path := strings.TrimSuffix(strings.TrimPrefix(name, "starter/"), ".txt")
		w.create(files.Path(path), values.Replace(string(data)))
		return errors.Join(err, w.err)
	})
	return w.changes, err
}

var (
	gitAddress = regexp.MustCompile(`^(?:https?|ssh|git|file)://[\w./:@~+%-]+(?:#\w[\w./-]*)?$`)
	goPackage  = regexp.MustCompile(`^\w[\w./~-]+@[\w.+-]+$`)
)

// CheckSource says why a workflow could not get pulgo from there.
func CheckSource(from string) error {
	if !gitAddress.MatchString(from) && !goPackage.MatchString(from) {
		return errors.New("must be a git address (https://github.com/NAME/pulgo.git, with #TAG if you like) " +
			"or a Go package with its version (MODULE/cmd/pulgo@v1.0.0)")
	}
	return nil
}

// SourceOf returns where a binary came from, or "" if another machine could not
// get it there: it was built from a checkout, or its module has no public home.
func SourceOf(build *debug.BuildInfo) string {
	if build == nil || build.Main.Sum == "" {
		return ""
	}
	hasNoHome := strings.HasPrefix(build.Main.Path, "example.com/")
	if hasNoHome || module.Check(build.Main.Path, build.Main.Version) != nil {
		return ""
	}
	return build.Path + "@" + build.Main.Version
}
