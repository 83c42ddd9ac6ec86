// Package blog is the one way through a blog: load, judge, render.
//
// `build`, `check` and `serve` all call [Blog.Build]. It promises that whatever
// a published page shows has been judged, and decides what stops publication:
// a fault in what readers would see is an error, and the same fault elsewhere a warning.
package blog

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"example.com/pulgo.git/internal/config"
	"example.com/pulgo.git/internal/diag"
	source "example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/judge"
	"example.com/pulgo.git/internal/output"
	"example.com/pulgo.git/internal/post"
	"example.com/pulgo.git/internal/problem"
	"example.com/pulgo.git/internal/site"
)

// A Blog is a blog's folder, opened. It remembers what it has read and judged,
// so a second build does only the work that [Blog.Forget] calls for.
type Blog struct {
	Root   *source.File
	Config *config.Config
	Judge  *judge.Judge
	Faults diag.List // of the settings

	fresh bool
}

// Find returns the root of the blog that dir is in: the nearest folder with a
// pulgo.toml, or with a content/ or solutions/ of its own.
func Find(dir string) (string, error) {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return "", err
	}
	has := func(dir, name string) bool {
		_, err := os.Stat(filepath.Join(dir, name))
		return err == nil
	}
	for up := dir; ; up = filepath.Dir(up) {
		// A folder of posts may itself have a sub-folder named solutions.
		inside := slices.Contains([]string{post.Folder, problem.Folder}, filepath.Base(up)) && !has(up, post.Folder)
		if has(up, config.FileName) || !inside && (has(up, post.Folder) || has(up, problem.Folder)) {
			return up, nil
		}
		if up == filepath.Dir(up) {
			return "", errors.New("no blog here: neither this folder nor one above it has pulgo.toml, content/ or solutions/; start one with `pulgo init`")
		}
	}
}

// Open opens the blog whose root is dir. If fresh is set, nothing is taken from the cache.
func Open(dir string, fresh bool) (*Blog, error) {
	root, err := source.Open(dir)
	if err != nil {
		return nil, err
	}
	b := &Blog{Root: root, fresh: fresh}
	b.Config, b.Faults = config.Load(root)
	b.Judge = judge.New(root, b.Config, fresh)
	return b, nil
}

// Close ends the blog's processes and removes its temporary files.
func (b *Blog) Close() error { return b.Judge.Close() }

// Forget notes that the files at these absolute paths have changed.
func (b *Blog) Forget(paths []string) error {
	// All that was derived from a file may depend on the settings.
	if slices.Contains(paths, filepath.Join(b.Root.Disk(), config.FileName)) || b.Faults.HasErrors() {
		fresh, err := Open(b.Root.Disk(), b.fresh)
		if err != nil {
			return err
		}
		err, *b = b.Close(), *fresh
		return err
	}
	for _, path := range paths {
		b.Root.Forget(path)
	}
	return nil
}

// Options say what a build covers.
type Options struct {
	Drafts bool // put drafts into the site
	// Check judges every solution, embedded or not, with go vet and its unit tests.
	Check bool
	// Only limits the build to the solutions and posts at these paths from the
	// blog's root, treats them as published, and makes no site.
	Only     []string
	Progress func(done, total int)
}

// An Outcome is what a build made, and what it found wrong.
type Outcome struct {
	// Files may be published only if there is no error. With one, they are
	// still there to be rendered, so that one run finds all faults.
	Files   output.Files
	Results []*judge.Result // of the solutions, by path
	Posts   int             // in the site
	Faults  diag.List
	// DraftFaults has, by a draft's address, the warnings that would be errors if it were published.
	DraftFaults map[string]diag.List
	Stages      []Stage
}

// A Stage is a part of a build, and how long it took.
type Stage struct {
	Name string
	Took time.Duration
}

// Add notes a stage that began at start and has just ended, and the faults that it found.
func (o *Outcome) Add(stage string, start time.Time, faults diag.List) {
	o.Faults = append(o.Faults, faults...).Sorted()
	o.Stages = append(o.Stages, Stage{stage, time.Since(start)})
}

// A PathError says that a path in [Options.Only] names no solution or post.
type PathError struct{ Path, Hint string }

func (e *PathError) Error() string { return "no solution or post at " + e.Path + e.Hint }

// Build loads the blog, judges what it must, and makes the site's files.
// An error means that pulgo could not work; the blog's own faults are in the outcome.
func (b *Blog) Build(ctx context.Context, opts Options) (*Outcome, error) {
	o, start := &Outcome{}, time.Now()
	var set *problem.Set
	var loading sync.WaitGroup
	loading.Go(func() { set = problem.Load(b.Root, b.Config) })
	posts, faults := post.Load(b.Root, b.Config)
	loading.Wait()
	p, err := newPlan(b.Root, set, posts, opts)
	if err != nil {
		return nil, err
	}
	o.Add("load", start, slices.Concat(b.Faults, faults, set.Faults.WarningsUnless(false), p.faults))

	start = time.Now()
	results, err := b.Judge.Run(ctx, p.requests(), opts.Progress)
	if err != nil {
		return nil, err
	}
	bySolution, faults := p.account(results, o)
	o.Add("judge", start, faults)

	if start = time.Now(); opts.Only == nil {
		o.Files, faults = site.New(site.Input{Root: b.Root, Config: b.Config, Posts: p.shown, Targets: p.targets, Results: bySolution})
		o.Posts = len(p.shown)
		o.Add("link", start, faults)
	}
	slices.SortFunc(o.Results, func(a, b *judge.Result) int { return source.CompareNames(a.Solution.Path, b.Solution.Path) })
	return o, nil
}

// Solution returns the solution that a path from the blog's root names: of a problem's several, the default one.
func (b *Blog) Solution(path string) (*problem.Solution, error) {
	found := problem.Load(b.Root, b.Config).Below(path)
	if found == nil {
		return nil, &PathError{path, b.Root.Suggest(path)}
	}
	if i := slices.IndexFunc(found, func(s *problem.Solution) bool { return s.Path == path || s.Main.Path == path }); i >= 0 {
		return found[i], nil
	}
	if slices.ContainsFunc(found, func(s *problem.Solution) bool { return s.Problem != found[0].Problem }) {
		return nil, &PathError{path, "; it holds several problems, so name one, such as " + found[0].Path}
	}
	solutions := found[0].Problem.Solutions
	return solutions[slices.IndexFunc(solutions, func(s *problem.Solution) bool { return slices.Contains(found, s) })], nil
}
