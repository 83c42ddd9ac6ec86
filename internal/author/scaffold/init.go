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

	"example.com/pulgo.git/internal/blog"
	"example.com/pulgo.git/internal/config"
	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/post"
)

// Each file's name ends in .txt, so that the go tool and git take none of them for this project's own.
//
//go:embed all:starter
var starterFiles embed.FS

// Workflow is the path of the workflow that publishes a blog.
const Workflow = ".github/workflows/pages.yml"

// IsExample reports whether a file is the post that a blog starts with, as it was then.
func IsExample(f *files.File) bool {
	original, err := starterFiles.ReadFile("starter/" + string(f.Path) + ".txt")
	before, after, _ := strings.Cut(string(original), "${date}")
	text, _ := f.Text() // one that can't be read is not
	date := strings.TrimSuffix(strings.TrimPrefix(text, before), after)
	return err == nil && text == before+date+after && !strings.Contains(date, "\n")
}

// A NewBlog is a blog that has been started.
type NewBlog struct {
	Changes []Change
	Proposal
}

// Init starts a blog in dir. from says where its workflow gets pulgo, and may be ""; see [CheckSource].
// Where it has solutions already, those take the place of the example.
func Init(dir, from string, now time.Time, in diag.Language) (NewBlog, error) {
	started := NewBlog{Proposal: proposalFor(dir)}
	settings := noSolutionSettings
	if !started.IsEmpty() {
		settings = started.Settings()
	}
	w := &writer{root: dir}
	values := strings.NewReplacer("${date}", now.In(config.DefaultZone()).Format(time.DateOnly), "${source}", from,
		"${solutions}", settings)
	err := fs.WalkDir(starterFiles, "starter", func(name string, d fs.DirEntry, err error) error {
		if err != nil || d.IsDir() {
			return err
		}
		path := files.Path(strings.TrimSuffix(strings.TrimPrefix(name, "starter/"), ".txt"))
		isOfExample := path.Under(post.Folder) || path.Under(config.SolutionsFolder)
		if isOfExample && !started.IsEmpty() {
			return nil
		}
		data, err := starterFiles.ReadFile(name)
		w.create(path, values.Replace(withCommentsIn(in, string(data))))
		return errors.Join(err, w.err)
	})
	started.Changes = w.changes
	return started, err
}

// A comment that starts with a capital is a message. The others are settings that are turned off, and examples.
var proseComment = regexp.MustCompile(`# [A-Z].*`)

func withCommentsIn(in diag.Language, text string) string {
	return proseComment.ReplaceAllStringFunc(text, func(comment string) string {
		format := strings.TrimPrefix(comment, "# ")
		return "# " + in(format)
	})
}

const noSolutionSettings = "# solution_folders = [\"백준\", \"프로그래머스\"]\n" +
	"# solution_paths = [\"boj/{number}*\"]\n# publish_solutions = true"

func proposalFor(dir string) Proposal {
	b, err := blog.Open(dir, false)
	if err != nil { // it is a new folder
		return Proposal{}
	}
	defer b.Close() //nolint:errcheck // nothing was run
	return propose(b.Root, b.Config)
}

var (
	gitAddress = regexp.MustCompile(`^(?:https?|ssh|git|file)://[\w./:@~+%-]+(?:#\w[\w./-]*)?$`)
	goPackage  = regexp.MustCompile(`^\w[\w./~-]+@[\w.+-]+$`)
)

// CheckSource says why a workflow could not get pulgo from there.
func CheckSource(from string) error {
	if !gitAddress.MatchString(from) && !goPackage.MatchString(from) {
		return diag.Msgf("--source must be a git address (https://github.com/NAME/pulgo.git, with #TAG if you like) " +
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
