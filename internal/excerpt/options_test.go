package excerpt

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/pulgo.git/internal/config"
	"example.com/pulgo.git/internal/files/filestest"
	"example.com/pulgo.git/internal/judge"
	"example.com/pulgo.git/internal/lang/builtin"
	"example.com/pulgo.git/internal/post"
	"example.com/pulgo.git/internal/problem"
)

const withQueue = `package main

type queue []int

func (q *queue) push() {}

func main() {
	//pulgo:region 입력
	n := 1
	//pulgo:end
	//pulgo:frame n
}
`

// resolved returns the embeds of a post that has these links into solutions/p, each a path and maybe a title.
func resolved(t *testing.T, links ...string) *InPost {
	t.Helper()
	body := ""
	for _, link := range links {
		body += "[풀이](/solutions/p/" + link + ")\n\n"
	}
	const empty = "package main\n\nfunc main() {}\n"
	root := filestest.Blog(t, filestest.Files{
		"content/2026-01-05-a.md":   body,
		"solutions/p/problem.toml":  "sizes = [10, 100, 1000, 10000]\n",
		"solutions/p/main.go":       withQueue,
		"solutions/p/slow/main.go":  "//pulgo:expect TLE\n" + empty,
		"solutions/p/main.py":       "print(input())\n",
		"solutions/p/gen/main.go":   empty,
		"solutions/p/samples/1.in":  "1\n",
		"solutions/p/samples/1.out": "1\n",
		"solutions/p/tests/big.in":  "9\n",
		"solutions/p/tests/big.out": "9\n",
	})
	cfg, _ := config.Load(root, builtin.Languages)
	posts, _ := post.Load(root, cfg)
	return Resolve(problem.Load(root, cfg), posts[0])
}

var needNames = map[judge.Kind]string{
	judge.Verdict: "verdict", judge.Output: "output", judge.Trace: "trace", judge.Redraw: "redraw",
	judge.Browser: "wasm", judge.Counts: "counts", judge.Growth: "growth", judge.Bundle: "bundle",
}

func needsOf(e *Embed) string {
	var needs []string
	for _, need := range e.Needs() {
		words := needNames[need.Kind] + " " + need.Solution.Name()
		if need.Case != nil {
			words += " " + need.Case.Name
		}
		needs = append(needs, words)
	}
	return strings.Join(needs, ", ")
}

func TestALinkAndItsOptionsSayWhatIsShownAndNeeded(t *testing.T) {
	t.Parallel()
	const go1, py1 = "verdict main.go, output main.go samples/1", "verdict main.py, output main.py samples/1"
	const goCode = "verdict main.go, bundle main.go"
	const goWhole, pyWhole = goCode + ", output main.go samples/1", "verdict main.py, bundle main.py, output main.py samples/1"
	const charted = "verdict main.go, growth main.go"
	for link, want := range map[string]struct {
		kind    Kind
		hasCard bool
		needs   string
	}{
		`problem.toml`: {OfCard, true, ""},
		``:             {OfProblem, true, goWhole + ", " + pyWhole},
		`slow`:         {OfPrograms, false, "verdict slow/main.go, output slow/main.go samples/1"},
		`gen`:          {OfPrograms, false, "verdict gen/main.go"},
		`main.go`:      {OfSource, false, goCode},
		`samples`:      {OfSamples, false, go1},
		`tests/big.in`: {OfCases, false, "verdict main.go, output main.go tests/big"},

		`samples "solution=main.py"`: {OfSamples, false, py1},
		`samples/1.in "trace, run"`:  {OfCases, false, go1 + ", trace main.go samples/1, wasm main.go, redraw main.go"},
		`. "run"`:                    {OfProblem, true, goWhole + ", wasm main.go, " + pyWhole + ", wasm main.py"},
		`main.go "diff=slow"`:        {OfSource, false, goCode + ", verdict slow/main.go"},
		`main.go "counts=tests/big"`: {OfSource, false, goCode + ", counts main.go tests/big"},
		`main.go "growth"`:           {OfGrowth, false, charted},
		`. "growth"`:                 {OfGrowth, false, charted + ", verdict slow/main.go, growth slow/main.go"},
	} {
		in := resolved(t, link)
		if in.Faults != nil {
			t.Errorf("%s: %v", link, in.Faults)
			continue
		}
		if e := in.All[0]; e.Kind != want.kind || e.ShowsCard() != want.hasCard || needsOf(e) != want.needs {
			t.Errorf("%s: got %v, %v, %q\nwant %v", link, e.Kind, e.ShowsCard(), needsOf(e), want)
		}
	}
}

func TestOptionsForCodeChangeItsLines(t *testing.T) {
	t.Parallel()
	in := resolved(t, `main.go#queue "methods fold"`, `main.go#main "mark=입력"`)
	withMethods, marked := in.All[0], in.All[1]
	if !slices.Equal(withMethods.Code.Numbers, []int{3, 4, 5}) || !withMethods.Fold {
		t.Errorf("got the lines %v, and fold is %v", withMethods.Code.Numbers, withMethods.Fold)
	}
	if got := marked.annotated(Code{Excerpt: marked.Code}).Marked; !slices.Equal(got, []int{9}) || marked.Fold {
		t.Errorf("the lines %v are marked, and fold is %v", got, marked.Fold)
	}
}

func TestCasesFollowTheCodeAboveUnlessTheirOptionsNeedAnother(t *testing.T) {
	t.Parallel()
	for title, want := range map[string]string{``: "main.py", `"trace"`: "main.go", `"solution=slow"`: "slow/main.go"} {
		in := resolved(t, "main.go", "main.py", "samples "+title)
		if got := in.All[2].Solutions[0].Name(); got != want || in.Faults != nil {
			t.Errorf("%s: got %s, %v; want %s", title, got, in.Faults, want)
		}
	}
}

func TestAnOptionThatDoesNotFitIsAFaultWithTheWayOut(t *testing.T) {
	t.Parallel()
	for link, want := range map[string]string{
		`main.go "flod"`:               "did you mean `fold`?",
		`main.go "diff=slow diff=gen"`: "is given twice",
		`samples "fold"`:               "`fold` is for code",
		`samples "mark=입력"`:            "`mark=` is for code",
		`main.go "solution=slow"`:      "`solution=` is for cases",
		`main.go "run"`:                "are for cases",
		`samples "solution=fast"`:      "has no solution `fast`",
		`main.go "methods"`:            "is for a type",
		`main.go#main "methods"`:       "has no methods",
		`main.go#queue "mark=입력"`:      "lies outside `queue`",
		`main.go "diff=main.go"`:       "the solution which is shown",
		`main.go "diff=main.py"`:       "is not in Go",
		`main.go "counts=tests/bug"`:   "did you mean `tests/big`?",
		`main.py "counts=samples/1"`:   "remove the option `counts=`",
		`main.go#main "growth"`:        "is for a problem's or a solution's folder",
		`. "growth fold"`:              "`fold` is for code",
		`. "growth trace"`:             "are for cases",
	} {
		in := resolved(t, link)
		isReported := len(in.Faults) == 1 && in.Faults[0].Code == codeBadOption && strings.Contains(fmt.Sprint(in.Faults), want)
		if !isReported || !in.All[0].Broken {
			t.Errorf("%s: got %v; want one fault with %q", link, in.Faults, want)
		}
	}
}
