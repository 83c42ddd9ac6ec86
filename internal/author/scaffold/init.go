package scaffold

import (
	"embed"
	"errors"
	"io/fs"
	"regexp"
	"runtime/debug"
	"slices"
	"strings"
	"time"

	"golang.org/x/mod/module"

	"example.com/pulgo.git/internal/blog"
	"example.com/pulgo.git/internal/config"
	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/lang"
	"example.com/pulgo.git/internal/post"
)

// Each file's name ends in .txt, so that the go tool and git take none of them for this project's own.
//
//go:embed all:starter
var starterFiles embed.FS

// Workflow is the path of the workflow that publishes a blog.
const Workflow = ".github/workflows/pages.yml"

const exampleExtension = ".go"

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

// Wishes are what an author says of a new blog.
type Wishes struct {
	Source   string        // where its workflow gets pulgo, or ""; see [CheckSource]
	Language lang.Language // of its solutions; nil for the usual one
	Comments diag.Language
	Now      time.Time
}

// Init starts a blog in dir. The example is left out if that has solutions already, or if they are to be in another language.
func Init(dir string, wishes Wishes) (NewBlog, error) {
	started := NewBlog{Proposal: proposalFor(dir)}
	settings := noSolutionSettings
	if !started.IsEmpty() {
		settings = started.Settings()
	}
	language, wantsExample := `# language = "go"`, started.IsEmpty()
	if wishes.Language != nil {
		entry := wishes.Language.Entry()
		language = "language = " + config.Quote(entry.Key)
		wantsExample = wantsExample && slices.Contains(entry.Extensions, exampleExtension)
	}
	w := &writer{root: dir}
	values := strings.NewReplacer("${date}", wishes.Now.In(config.DefaultZone()).Format(time.DateOnly),
		"${source}", wishes.Source, "${solutions}", settings, "${language}", language)
	err := fs.WalkDir(starterFiles, "starter", func(name string, d fs.DirEntry, err error) error {
		if err != nil || d.IsDir() {
			return err
		}
		path := files.Path(strings.TrimSuffix(strings.TrimPrefix(name, "starter/"), ".txt"))
		isOfExample := path.Under(post.Folder) || path.Under(config.SolutionsFolder)
		if isOfExample && !wantsExample {
			return nil
		}
		data, err := starterFiles.ReadFile(name)
		w.create(path, values.Replace(withCommentsIn(wishes.Comments, string(data))))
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
