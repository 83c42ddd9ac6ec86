package truth

import (
	"cmp"
	"flag"
	"fmt"
	"io/fs"
	"maps"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
)

var (
	binary       = flag.String("pulgo", "", "the absolute path of a binary to test, instead of one built from this tree")
	firstSeed    = flag.Uint64("seed", 1, "the seed of the first blog")
	blogCount    = flag.Int("blogs", 0, "how many blogs to make, instead of the test's own number")
	onlyLanguage = flag.String("language", "", "write solutions only in this one: go, cpp, java or py")
	onlyHelpers  = flag.String("helpers", "", "use only the kinds of helper whose names match this regular expression")
)

const repository = "../.."

func TestMain(m *testing.M) {
	flag.Parse()
	if *binary == "" {
		dir, err := os.MkdirTemp("", "pulgo-truth-")
		if err != nil {
			panic(err)
		}
		defer func() { _ = os.RemoveAll(dir) }()
		*binary = filepath.Join(dir, "pulgo.exe") // Windows needs the extension, and the others don't mind
		out, err := exec.Command("go", "build", "-C", repository, "-trimpath", "-o", *binary, "./cmd/pulgo").CombinedOutput()
		if err != nil {
			panic(fmt.Sprintf("building pulgo: %v\n%s", err, out))
		}
	}
	m.Run()
}

// dependOnProduct makes go test run a test again when pulgo's sources change. Its
// cache knows of the files and folders that a test looks at, but not of those that TestMain does.
func dependOnProduct(t *testing.T) {
	for _, top := range []string{"cmd", "internal", "templates/builtin", "go.mod"} {
		must(t, filepath.WalkDir(filepath.Join(repository, top), func(_ string, _ fs.DirEntry, err error) error { return err }))
	}
}

func TestGo(t *testing.T) {
	tryBlogs(t, plan{languages: []*language{golang}, blogs: 2, problems: 1, edits: 3})
}

// A plan says how much a test tries.
type plan struct {
	languages              []*language
	blogs, problems, edits int
}

// A tally shows that a test has not passed for want of anything to check.
type tally struct {
	builds, successes, outputs, verdicts atomic.Int64

	adopted      atomic.Int64 // programs that adopt moved out of published posts
	pastedDrafts atomic.Int64 // drafts with a program
	solved       atomic.Int64 // solutions that only their problem's page shows
	heldBack     atomic.Int64 // solutions that a draft keeps from that page
	calls        atomic.Int64 // tables in which a function does not return the answer
}

func tryBlogs(t *testing.T, p plan) {
	dependOnProduct(t)
	p.languages = slices.DeleteFunc(p.languages, func(l *language) bool { return *onlyLanguage != "" && l.key != *onlyLanguage })
	if len(p.languages) == 0 {
		t.Skip("this test has no solutions in " + *onlyLanguage)
	}
	var seen tally
	t.Cleanup(func() { // after the parallel subtests
		builds, successes := seen.builds.Load(), seen.successes.Load()
		outputs, verdicts := seen.outputs.Load(), seen.verdicts.Load()
		t.Logf("%d of %d builds succeeded; %d outputs and %d verdicts were compared", successes, builds, outputs, verdicts)
		if 2*successes < builds || outputs < successes || verdicts < successes {
			t.Error("that is too little to prove anything")
		}
		rare := []int64{
			seen.adopted.Load(), seen.pastedDrafts.Load(), seen.solved.Load(), seen.heldBack.Load(), seen.calls.Load(),
		}
		t.Logf("adopted programs, drafts with one, solutions on their own pages, held back, and tables of calls: %d", rare)
		hasDefaultSeeds := *firstSeed == 1 && *blogCount == 0
		if hasDefaultSeeds && slices.Contains(rare, 0) {
			t.Error("the default seeds must try each of those")
		}
	})
	for i := range cmp.Or(*blogCount, p.blogs) {
		seed := *firstSeed + uint64(i)
		t.Run(fmt.Sprint("seed=", seed), func(t *testing.T) {
			t.Parallel()
			tryBlog(t, p, seed, &seen)
		})
	}
}

func tryBlog(t *testing.T, p plan, seed uint64, seen *tally) {
	a := &author{Rand: rand.New(rand.NewPCG(seed, 0)), languages: p.languages, log: t.Logf}
	a.start(p.problems)
	root := t.ArtifactDir()
	c := &checker{T: t, blog: &a.blog, plain: newPlain(t, &a.blog, root), seen: seen}
	lastGood := a.clone()
	var onDisk tree
	var last build
	fresh := map[string]build{} // by the blog's files
	for step := range p.edits + 1 {
		switch {
		case step == 0:
		case step == p.edits:
			a.blog = lastGood.clone()
			a.finish(seed)
		case last.status == 0:
			a.edit()
		case a.IntN(4) == 0: // a case that was never run must not get past the fault
			a.addCase()
		default:
			t.Log("go back to the last blog that built")
			a.blog = lastGood.clone()
		}
		a.tree().write(t, root, onDisk)
		if a.wantsToAdopt {
			c.adopt(root)
			a.wantsToAdopt = false
		}
		now := a.tree()
		onDisk = now
		cached := runBuild(t, root)
		t.Logf("build %d: exit status %d", step, cached.status)
		key := fmt.Sprint(now)
		if step == 0 { // there was no cache yet
			fresh[key] = cached
		}
		if _, isKnown := fresh[key]; !isKnown {
			elsewhere := t.TempDir()
			now.write(t, elsewhere, nil)
			fresh[key] = runBuild(t, elsewhere)
		}
		c.check(cached, fresh[key], last)
		last = cached
		if cached.status == 0 {
			lastGood = a.clone()
		}
	}
}

// A build is what `pulgo build` said and left.
type build struct {
	status int
	said   string
	public tree
}

// writtenCount depends on what public/ held before.
var writtenCount = regexp.MustCompile(`\d+ files? written, \d+ removed`)

func runBuild(t *testing.T, root string) build {
	cmd := command(root, root, *binary, "build")
	out, err := cmd.CombinedOutput()
	if cmd.ProcessState == nil {
		t.Fatal(err)
	}
	said := strings.ReplaceAll(writtenCount.ReplaceAllString(string(out), ""), root, rootVariable)
	return build{cmd.ProcessState.ExitCode(), said, readTree(t, filepath.Join(root, "public"))}
}

// command returns a command to run in dir, with the environment of the author of the blog at root.
func command(root, dir string, args ...string) *exec.Cmd {
	cmd := exec.Command(args[0], args[1:]...)
	cmd.Dir = dir
	includePath := filepath.Join(root, "first") + string(filepath.ListSeparator) + filepath.Join(root, "solutions", "include")
	cmd.Env = append(cmd.Environ(), "CPLUS_INCLUDE_PATH="+includePath, "CGO_ENABLED=0", "GOWORK=off", "GOPROXY=off")
	cmd.Env = append(cmd.Env, "PULGO_NOW=2100-01-01T00:00:00Z", "PULGO_LANG=en")
	return cmd
}

// A tree is the texts of files, by their paths.
type tree map[string]string

// rootVariable stands in a text for the folder that the blog is in.
const rootVariable = "${ROOT}"

func (files tree) paths() []string { return slices.Sorted(maps.Keys(files)) }

// write changes the folder root, which holds the tree old, and touches only the files that differ.
func (files tree) write(t *testing.T, root string, old tree) {
	for name := range old {
		if files[name] != "" {
			continue
		}
		// The folders that this leaves empty go too, as a copy would not have them.
		var err error
		for at := filepath.Join(root, name); err == nil; at = filepath.Dir(at) {
			err = os.Remove(at)
		}
	}
	for name, text := range files {
		if text == old[name] {
			continue
		}
		at := filepath.Join(root, name)
		must(t, os.MkdirAll(filepath.Dir(at), 0o755))
		must(t, os.WriteFile(at, []byte(strings.ReplaceAll(text, rootVariable, filepath.ToSlash(root))), 0o644))
	}
}

func readTree(t *testing.T, root string) tree {
	files := tree{}
	folder := os.DirFS(root)
	err := fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		text, err := fs.ReadFile(folder, name)
		files[name] = string(text)
		return err
	})
	if !os.IsNotExist(err) {
		must(t, err)
	}
	return files
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
