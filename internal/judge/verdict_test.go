package judge

import (
	"slices"
	"testing"

	"example.com/pulgo.git/internal/config"
	"example.com/pulgo.git/internal/files/filestest"
	"example.com/pulgo.git/internal/lang"
	"example.com/pulgo.git/internal/lang/builtin"
	"example.com/pulgo.git/internal/problem"
)

type verdicts = []problem.Verdict

func TestVerdict(t *testing.T) {
	const ac, wa, unjudged = problem.AC, problem.WA, problem.Unjudged
	for name, c := range map[string]struct {
		evidence evidence
		want     problem.Verdict
	}{
		"nothing is known":          {evidence{}, unjudged},
		"all passes":                {evidence{passed, verdicts{ac, ac}, passed}, ac},
		"no unit tests":             {evidence{passed, verdicts{ac}, notNeeded}, ac},
		"one case has no answer":    {evidence{passed, verdicts{unjudged, ac}, notNeeded}, ac},
		"no case has an answer":     {evidence{passed, verdicts{unjudged}, notNeeded}, unjudged},
		"no cases":                  {evidence{passed, nil, notNeeded}, unjudged},
		"unit tests alone pass":     {evidence{passed, nil, passed}, unjudged},
		"it no longer compiles":     {evidence{failed, verdicts{ac}, passed}, problem.CE},
		"the compiler gave no word": {evidence{unknown, verdicts{ac}, passed}, unjudged},
		"a case was not run":        {evidence{passed, verdicts{ac, ""}, passed}, unjudged},
		"unit tests were not run":   {evidence{passed, verdicts{ac}, unknown}, unjudged},
		"the first failure counts":  {evidence{passed, verdicts{ac, problem.TLE, wa}, passed}, problem.TLE},
		"a failure and a gap":       {evidence{passed, verdicts{"", problem.RE}, unknown}, problem.RE},
		"only a unit test fails":    {evidence{passed, verdicts{ac}, failed}, wa},
		"a unit test and no cases":  {evidence{passed, nil, failed}, wa},
		"a case before a unit test": {evidence{passed, verdicts{problem.PE}, failed}, problem.PE},
	} {
		if got := c.evidence.verdict(); got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}

// caseLists returns every list of up to so many cases.
func caseLists(longest int) []verdicts {
	lists := []verdicts{nil}
	for i := 0; len(lists[i]) < longest; i++ {
		for _, v := range (verdicts{
			"", problem.AC, problem.Unjudged, problem.WA, problem.PE, problem.TLE, problem.MLE, problem.OLE, problem.RE,
		}) {
			lists = append(lists, append(slices.Clone(lists[i]), v))
		}
	}
	return lists
}

func TestACNeedsEveryFinding(t *testing.T) {
	outcomes := []outcome{unknown, notNeeded, passed, failed}
	isNoPass := func(v problem.Verdict) bool { return v != problem.AC && v != problem.Unjudged }
	for _, cases := range caseLists(3) {
		casesPass := slices.Contains(cases, problem.AC) && !slices.ContainsFunc(cases, isNoPass)
		for _, compilation := range outcomes {
			for _, unitTests := range outcomes {
				e := evidence{compilation, cases, unitTests}
				allPasses := compilation == passed && casesPass && (unitTests == passed || unitTests == notNeeded)
				if got := e.verdict(); (got == problem.AC) != allPasses || got.Label() == "" {
					t.Fatalf("%+v gives %q", e, got)
				}
			}
		}
	}
}

func TestAMissingFindingIsNoEvidence(t *testing.T) {
	root := filestest.Blog(t, filestest.Files{"solutions/1/main.py": "print()"})
	cfg, _ := config.Load(root, builtin.Languages)
	solution := problem.Load(root, cfg).Solutions[0]
	solution.Cases = make([]*problem.Case, 2)
	right, compiles := &Run{Verdict: problem.AC}, &compilation{}
	for name, c := range map[string]struct {
		compiled *compilation
		runs     []*Run
		want     problem.Verdict
	}{
		"all is there":      {compiles, []*Run{right, right}, problem.AC},
		"no runs":           {compiles, nil, problem.Unjudged},
		"a missing run":     {compiles, []*Run{right, nil}, problem.Unjudged},
		"a broken checker":  {compiles, []*Run{right, {Verdict: problem.AC, checkerFailure: &exitStatus{}}}, problem.Unjudged},
		"no compilation":    {nil, []*Run{right, right}, problem.Unjudged},
		"a broken compiler": {&compilation{&lang.Failure{OfTheTool: true}}, []*Run{right, right}, problem.Unjudged},
		"a compile error":   {&compilation{&lang.Failure{}}, []*Run{right, right}, problem.CE},
	} {
		found := &task{solution: solution, compiled: c.compiled, runs: c.runs}
		if got := found.evidence().verdict(); got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}
