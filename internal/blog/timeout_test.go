package blog

import (
	"fmt"
	"runtime"
	"testing"

	"example.com/pulgo.git/internal/files/filestest"
	"example.com/pulgo.git/internal/judge"
	"example.com/pulgo.git/internal/problem"
)

// loopsUnlessOne prints 1 for the input 1, and never ends on any other.
const loopsUnlessOne = `package main

import "fmt"

func main() {
	var n int
	for fmt.Scan(&n); n != 1; {
	}
	fmt.Println(n)
}
`

// slowBlog has a sample that passes, then more cases that time out than can run at once, then tests/z, which passes.
func slowBlog(t *testing.T, marker, post string) string {
	blog := filestest.Files{
		"content/2026-01-05-a.md":   post,
		"solutions/p/problem.toml":  `time_limit = "200ms"`,
		"solutions/p/main.go":       marker + loopsUnlessOne,
		"solutions/p/samples/1.in":  "1\n",
		"solutions/p/samples/1.out": "1\n",
		"solutions/p/tests/z.in":    "1 \n",
		"solutions/p/tests/z.out":   "1\n",
	}
	for i := range runtime.GOMAXPROCS(0) + 1 {
		blog[fmt.Sprintf("solutions/p/tests/%d.in", i)] = fmt.Sprintln(i + 2)
	}
	return filestest.Blog(t, blog).Disk()
}

// judgeOnly builds a blog with one solution, and returns its result and its last run.
func judgeOnly(t *testing.T, b *Blog, scope Scope) (*judge.Result, *judge.Run) {
	t.Helper()
	o, err := b.Build(t.Context(), Options{Scope: scope, Now: testTime, Progress: noProgress})
	if err != nil {
		t.Fatal(err)
	}
	r := o.Results[0]
	if r.Verdict != problem.TLE || r.FirstFailure().Case.Name != "tests/0" {
		t.Fatalf("the verdict is %s, want TLE on tests/0; faults: %v", r.Verdict, o.Faults)
	}
	return r, r.Runs[len(r.Runs)-1]
}

func TestCasesAfterATimeoutAreLeftOutAndNotCached(t *testing.T) {
	t.Parallel()
	b := open(t, slowBlog(t, "", "[풀이](/solutions/p/)"), false)
	for range 2 { // the second time, the time-out is remembered
		r, last := judgeOnly(t, b, Scope{ForAuthor: true})
		if !last.Skipped || last.Verdict != problem.Unjudged || !r.Faults.HasErrors() {
			t.Errorf("the last run is %+v, and the faults are %v; want it skipped, and an error", last, r.Faults)
		}
	}
	if _, last := judgeOnly(t, b, Scope{}); last.Skipped || last.Verdict != problem.AC {
		t.Errorf("without the option the last run is %+v, want it judged", last)
	}
}

func TestAnAttemptThatStopsAtItsTimeoutStillRunsWhatItsPageShows(t *testing.T) {
	t.Parallel()
	b := open(t, slowBlog(t, "//pulgo:expect TLE\n", "[작은 입력](/solutions/p/tests/z.in)"), false)
	r, last := judgeOnly(t, b, Scope{ForAuthor: true})
	if r.Faults != nil || last.Output != "1\n" {
		t.Errorf("the faults are %v, and the shown run is %+v; want none, and its output", r.Faults, last)
	}
	if hidden := r.Runs[len(r.Runs)-2]; !hidden.Skipped {
		t.Errorf("%s was run, though no page shows it", hidden.Case.Name)
	}
}
