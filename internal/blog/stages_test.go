package blog

import (
	"strings"
	"testing"

	"example.com/pulgo.git/internal/files/filestest"
	"example.com/pulgo.git/internal/problem"
)

// printsOne is a solution that is quick to compile.
const printsOne = "package main\n\nimport \"os\"\n\nfunc main() { os.Stdout.WriteString(\"1\\n\") }\n"

func TestEachStageTakesTheLastOnesResult(t *testing.T) {
	t.Parallel()
	dir := filestest.Blog(t, filestest.Files{
		"content/2026-01-05-a.md": "[풀이](/solutions/p/)",
		"content/2026-01-06-b.md": "---\ndraft: true\n---\n",
		"solutions/p/main.go":     printsOne,
		"solutions/p/1.in":        "1\n",
		"solutions/p/1.out":       "1\n",
		"solutions/q/main.go":     printsOne,
	}).Disk()
	b := open(t, dir, false)

	loaded := Load(b, testTime)
	if len(loaded.Posts) != 2 || len(loaded.Solutions.Programs) != 2 {
		t.Fatalf("loaded %d posts and %d programs, want 2 of each", len(loaded.Posts), len(loaded.Solutions.Programs))
	}

	plan, err := NewPlan(loaded, Scope{})
	if err != nil {
		t.Fatal(err)
	}
	if len(plan.InSite) != 1 || plan.InSite[0].Draft {
		t.Fatalf("planned %d posts, want only the published one", len(plan.InSite))
	}

	judged, err := Judge(t.Context(), plan, b.Judge, noProgress)
	if err != nil {
		t.Fatal(err)
	}
	results := judged.Results()
	if len(results) != 1 || results[0].Solution.Path != "solutions/p" || results[0].Verdict != problem.AC {
		t.Fatalf("got the results %+v, want only AC for solutions/p", results)
	}

	linked := Link(judged)
	if linked.Site.Files["posts/a/index.html"] == nil {
		t.Fatal("the post has no address")
	}

	// A stage leaves its input as it was, so one result serves both goals.
	for _, goal := range []Goal{Rehearsal, Publication} {
		rendered, err := Render(t.Context(), linked, goal)
		if err != nil {
			t.Fatal(err)
		}
		filestest.WantFault(t, rendered.AllFaults(), "")
		isWritten := strings.Contains(filestest.Read(t, dir)["public/posts/a/index.html"], "예제 통과")
		if !rendered.PagesRendered || isWritten != (goal == Publication) {
			t.Errorf("goal %d: rendered is %t, and written is %t", goal, rendered.PagesRendered, isWritten)
		}
	}
}
