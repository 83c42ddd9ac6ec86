//go:build unix

package main

import (
	"log"
	"os"
	"strings"
	"time"

	"example.com/pulgo.git/internal/parallel"
)

// A bench is what the groups share.
type bench struct {
	dir   string // a temporary folder, for the blogs
	pulgo string // the binary

	// Blogs of 1,000 posts. Each is "" until a group asks for it.
	fencedDir    string
	embeddingDir string
}

// newFolder returns an empty folder for a blog.
func (b *bench) newFolder() string {
	dir, err := os.MkdirTemp(b.dir, "blog")
	check(err)
	return dir
}

// fenced returns a blog of 1,000 posts whose code is typed into them.
func (b *bench) fenced() string {
	if b.fencedDir == "" {
		b.fencedDir = fencedBlog(b.newFolder(), 1000, goFence)
	}
	return b.fencedDir
}

// embedding returns a blog of 1,000 posts and solutions, which has been built.
func (b *bench) embedding() string {
	if b.embeddingDir == "" {
		b.embeddingDir = embeddingBlog(b.newFolder(), 1000)
		run(b.embeddingDir, b.pulgo, "build")
	}
	return b.embeddingDir
}

// build measures a first build and a later one, against Hugo.
func (b *bench) build() {
	costs := medians(5,
		cold(b.fenced(), b.pulgo, "build"),
		cold(b.fenced(), "hugo", "--quiet"),
		warm(b.embedding(), b.pulgo, "build"),
	)
	first, hugo, again := costs[0], costs[1], costs[2]
	printRow("Build 1,000 posts, against Hugo", "s", first.seconds, hugo.seconds, 0.25)
	printRow("…its memory", "MB", first.megabytes, hugo.megabytes, 1)
	printRow("Build again, 1,000 posts and solutions, against that Hugo build", "s", again.seconds, hugo.seconds, 0.25)
}

// cppFences measures a blog with C++ typed into its posts, as most real ones have, against Hugo.
func (b *bench) cppFences() {
	blog := fencedBlog(b.newFolder(), 1000, cppFence)
	costs := medians(5,
		cold(blog, b.pulgo, "build"),
		warm(blog, b.pulgo, "build"), // of what the line above has just built
		cold(blog, "hugo", "--quiet"),
	)
	first, again, hugo := costs[0], costs[1], costs[2]
	printRow("Build 1,000 posts with C++ fences, against Hugo", "s", first.seconds, hugo.seconds, 0.15)
	printRow("…and again with nothing changed, against that Hugo build", "s", again.seconds, hugo.seconds, 0.15)
}

// judge measures compiling and running new solutions, against the go tool.
func (b *bench) judge() {
	const solutions = 200
	goBuild(b.newProblem()) // compiles the standard library
	withPulgo := func() cost {
		blog := embeddingBlog(b.newFolder(), solutions)
		return runCold(blog, b.pulgo, "build")
	}
	withGo := func() cost {
		blog := embeddingBlog(b.newFolder(), solutions)
		return buildAndRunEach(blog, solutions)
	}
	costs := medians(3, withPulgo, withGo)
	const title = "Compile and judge 200 new solutions, against `go build` and a run for each"
	printRow(title, "s", costs[0].seconds, costs[1].seconds, 0.6)
}

// newProblem returns the folder of a problem that is alone in its blog.
func (b *bench) newProblem() string {
	blog := embeddingBlog(b.newFolder(), 1)
	return problemDir(blog, 0)
}

// goBuild compiles a problem's solution as an author would.
func goBuild(problem string) cost {
	_, c := run(problem, "go", "build", "-o", "program", ".")
	return c
}

// buildAndRunEach checks a blog's solutions without pulgo, on all cores.
func buildAndRunEach(blog string, solutions int) cost {
	var problems []string
	for n := range solutions {
		problems = append(problems, problemDir(blog, n))
	}
	start := time.Now()
	parallel.Map(problems, func(problem string) error {
		goBuild(problem)
		program := command(problem, "./program")
		program.Stdin = strings.NewReader(sampleInput)
		if output, _ := measure(program); output != sampleAnswer {
			log.Panicf("%s printed %q", problem, output)
		}
		return os.Remove(problem + "/program")
	})
	return cost{seconds: time.Since(start).Seconds()}
}

const (
	savedPost = 500 // the post whose page is watched
	saves     = 9
)

// serve measures how soon the preview shows a save.
func (b *bench) serve() {
	b.saveSolution()
	// One server at a time, as both would wake at the same save.
	ours := savePost(b.fenced(), b.pulgo, "serve")
	hugo := savePost(b.fenced(), "hugo", "server", "--renderToMemory")
	printRow("Save a post under `serve`, against Hugo's server", "s", ours.seconds, hugo.seconds, 1)
}

func (b *bench) saveSolution() {
	blog := b.embedding()
	s := startServer(blog, b.pulgo, "serve")
	defer s.stop()
	problem := b.newProblem()
	withPulgo := s.saving(savedPost, problemDir(blog, savedPost)+"/main.go", solution)
	withGo := func() cost {
		write(problem+"/main.go", solution(time.Now().String()))
		return goBuild(problem)
	}
	costs := medians(saves, withPulgo, withGo)
	printRow("Save a solution under `serve`, against one `go build`", "s", costs[0].seconds, costs[1].seconds, 2)
}

// savePost measures saving a post under the server that args start. It leaves the post as it was.
func savePost(blog string, args ...string) cost {
	file := postFile(blog, savedPost)
	original, err := os.ReadFile(file)
	check(err)
	defer write(file, string(original))
	s := startServer(blog, args...)
	defer s.stop()
	addStamp := func(stamp string) string { return string(original) + stamp }
	return medians(saves, s.saving(savedPost, file, addStamp))[0]
}

// manyPosts measures how a build grows with the number of posts.
func (b *bench) manyPosts() {
	costs := medians(3,
		cold(fencedBlog(b.newFolder(), 10000, goFence), b.pulgo, "build"),
		cold(b.fenced(), b.pulgo, "build"),
	)
	large, small := costs[0], costs[1]
	printRow("Build 10,000 posts, against 1,000", "s", large.seconds, small.seconds, 11)
	printRow("…its memory", "MB", large.megabytes, small.megabytes, 11)
}

// largeCase measures how much of a case pulgo holds in memory.
func (b *bench) largeCase() {
	const megabytes = 50
	blog := largeCaseBlog(b.newFolder(), megabytes)
	costs := medians(3, func() cost {
		discardResults(blog)
		return cost{megabytes: ownPeakMemory(command(blog, b.pulgo, "build"))}
	})
	const title = "Judge a case with a 50 MB input and a 50 MB answer: memory, against the 50 MB"
	printRow(title, "MB", costs[0].megabytes, megabytes, 4)
}

// brokenImages measures how a build grows with the links for which pulgo looks for a like name to suggest.
func (b *bench) brokenImages() {
	build := func(images int) work {
		blog := brokenImagesBlog(b.newFolder(), images)
		return func() cost {
			discardResults(blog)
			output, c := run(blog, b.pulgo, "build")
			if !strings.Contains(output, brokenImage(0)) {
				log.Panicf("pulgo did not report the broken link to %s", brokenImage(0))
			}
			return c
		}
	}
	costs := medians(3, build(5000), build(500))
	printRow("Build a post with 5,000 broken image links, against 500", "s", costs[0].seconds, costs[1].seconds, 15)
}

// manyPrograms measures how a build grows with the programs in one folder.
func (b *bench) manyPrograms() {
	buildAgain := func(programs int) work {
		blog := manyProgramsBlog(b.newFolder(), programs)
		run(blog, b.pulgo, "build")
		return warm(blog, b.pulgo, "build")
	}
	costs := medians(3, buildAgain(5000), buildAgain(500))
	printRow("Build again with 5,000 Go programs in one folder, against 500", "s", costs[0].seconds, costs[1].seconds, 15)
}

// release is the commit against which a first `make` and `make test` are held.
const release = "f91bd0c"

func (b *bench) firstMake() {
	fromNothing := func(commit string) work {
		return func() cost {
			dir := b.newFolder()
			run(".", "git", "clone", "--quiet", "--no-checkout", ".", dir+"/blog")
			run(dir+"/blog", "git", "checkout", "--quiet", commit)
			run(dir+"/blog", "go", "mod", "download")
			cmd := command(dir+"/blog", "sh", "-c", "make && make test")
			cmd.Env = append(cmd.Environ(), "GOCACHE="+dir+"/cache", "MAKEFLAGS=", "CGO_ENABLED=") // as outside `make bench`
			_, c := measure(cmd)
			check(os.RemoveAll(dir))
			return c
		}
	}
	costs := medians(3, fromNothing("HEAD"), fromNothing(release))
	printRow("`make` and `make test` with an empty build cache, against "+release, "s", costs[0].seconds, costs[1].seconds, 0.65)
}
