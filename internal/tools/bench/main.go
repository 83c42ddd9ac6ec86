//go:build unix

// Bench generates blogs, measures pulgo on them against Hugo and the go tool,
// and prints the table of docs/performance.md.
package main

import (
	"fmt"
	"log"
	"os"
	"runtime"
	"strings"
	"time"

	"example.com/pulgo.git/internal/parallel"
)

func main() {
	dir, err := os.MkdirTemp("", "pulgo-bench-")
	check(err)
	defer os.RemoveAll(dir) //nolint:errcheck // it is temporary anyway
	pulgo := dir + "/pulgo"
	run(".", "", "go", "build", "-trimpath", "-o", pulgo, "./cmd/pulgo")
	hugo, _ := run(dir, "", "hugo", "version")
	fmt.Printf("%s, %s, %s/%s, %d cores\n\n", strings.Join(strings.Fields(hugo)[:2], " "), runtime.Version(), runtime.GOOS, runtime.GOARCH, runtime.NumCPU())
	fmt.Println("| Work | pulgo | Against | Ratio | Target | |\n|---|--:|--:|--:|--:|---|")

	fenced := fencedBlog(dir+"/fenced", 1000)
	embedding := embeddingBlog(dir+"/embedding", 1000)
	run(embedding, "", pulgo, "build")
	c := medians(5, cold(fenced, pulgo, "build"), cold(fenced, "hugo", "--quiet"), func() cost {
		_, c := run(embedding, "", pulgo, "build")
		return c
	})
	row("Build 1,000 posts, against Hugo", "s", c[0].seconds, c[1].seconds, 0.25)
	row("…its memory", "MB", c[0].megabytes, c[1].megabytes, 1)
	row("Build again, 1,000 posts and solutions, against that Hugo build", "s", c[2].seconds, c[1].seconds, 0.25)

	judging(dir, pulgo)
	serving(pulgo, fenced, embedding)

	c = medians(3, cold(fencedBlog(dir+"/large", 10000), pulgo, "build"), cold(fenced, pulgo, "build"))
	row("Build 10,000 posts, against 1,000", "s", c[0].seconds, c[1].seconds, 11)
	row("…its memory", "MB", c[0].megabytes, c[1].megabytes, 11)
}

func row(work, unit string, ours, theirs, target float64) {
	verdict := "met"
	if ours/theirs > target {
		verdict = "**missed**"
	}
	fmt.Printf("| %s | %.4g %s | %.4g %s | %.2f | %g | %s |\n", work, ours, unit, theirs, unit, ours/theirs, target, verdict)
}

// goBuild compiles a problem's solution as an author would.
func goBuild(problem string) cost {
	_, c := run(problem, "", "go", "build", "-o", "program", ".")
	return c
}

func judging(dir, pulgo string) {
	const solutions = 200
	blogs := 0
	unseen := func(size int) string {
		blogs++
		return embeddingBlog(fmt.Sprint(dir, "/unseen", blogs), size)
	}
	goBuild(problemDir(unseen(1), 0)) // compiles the standard library
	c := medians(3, func() cost { return cold(unseen(solutions), pulgo, "build")() }, func() cost {
		var problems []string
		for n, blog := 0, unseen(solutions); n < solutions; n++ {
			problems = append(problems, problemDir(blog, n))
		}
		start := time.Now()
		parallel.Map(problems, func(problem string) error {
			goBuild(problem)
			if out, _ := run(problem, sampleInput, "./program"); out != sampleAnswer {
				log.Panicf("%s printed %q", problem, out)
			}
			return os.Remove(problem + "/program")
		})
		return cost{seconds: time.Since(start).Seconds()}
	})
	row("Compile and judge 200 new solutions, against `go build` and a run for each", "s", c[0].seconds, c[1].seconds, 0.6)
}

func serving(pulgo, fenced, embedding string) {
	const post = 500
	ours := startServer(embedding, pulgo, "serve")
	defer ours.stop()
	alone := problemDir(embeddingBlog(embedding+"-alone", 1), 0)
	c := medians(9, ours.saving(post, problemDir(embedding, post)+"/main.go", solution), func() cost {
		write(alone+"/main.go", solution(time.Now().String()))
		return goBuild(alone)
	})
	row("Save a solution under `serve`, against one `go build`", "s", c[0].seconds, c[1].seconds, 2)

	// One server at a time, as both would wake at the same save.
	text, err := os.ReadFile(postFile(fenced, post))
	check(err)
	savePost := func(command ...string) float64 {
		s := startServer(fenced, command...)
		defer s.stop()
		return medians(9, s.saving(post, postFile(fenced, post), func(stamp string) string { return string(text) + stamp }))[0].seconds
	}
	row("Save a post under `serve`, against Hugo's server", "s", savePost(pulgo, "serve"), savePost("hugo", "server", "--renderToMemory"), 1)
}
