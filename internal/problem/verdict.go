package problem

import (
	"maps"
	"slices"
	"strings"

	"example.com/pulgo.git/internal/marker"
)

// A Verdict is the judge's word on a case or a solution.
type Verdict string

// The verdicts. Unjudged means that nothing was compared.
const (
	AC       Verdict = "AC"
	WA       Verdict = "WA"
	PE       Verdict = "PE"
	TLE      Verdict = "TLE"
	MLE      Verdict = "MLE"
	OLE      Verdict = "OLE"
	RE       Verdict = "RE"
	CE       Verdict = "CE"
	Unjudged Verdict = "UNJUDGED"
)

var verdictLabels = map[Verdict]string{
	AC:       "예제 통과",
	WA:       "틀렸습니다",
	PE:       "출력 형식이 잘못되었습니다",
	TLE:      "시간 초과",
	MLE:      "메모리 초과",
	OLE:      "출력 초과",
	RE:       "런타임 에러",
	CE:       "컴파일 에러",
	Unjudged: "채점하지 않음",
}

// Failed reports whether v is a failure.
func (v Verdict) Failed() bool { return v != AC && v != Unjudged && v != "" }

// Label returns the verdict as pages and the terminal word it.
func (v Verdict) Label() string { return verdictLabels[v] }

// readMarkers takes from the program's own files its expected verdict, and the faults of their markers.
func (s *Solution) readMarkers() {
	for _, f := range slices.Concat(s.Files, s.Tests) {
		s.MarkerFaults.Add(marker.Read(f, s.Language).Faults...)
	}
	for _, f := range s.Files {
		markers := marker.Read(f, s.Language)
		if markers.ExpectAt.Line == 0 {
			continue
		}
		verdict := Verdict(strings.ToUpper(markers.Expect))
		if verdict.Label() == "" {
			s.MarkerFaults.Errorf(codeBadExpect, markers.ExpectAt,
				"`pulgo:expect` needs a verdict, and %q is none; use one of: %s", markers.Expect, verdictList())
			continue
		}
		s.Expect = verdict
		s.ExpectAt = markers.ExpectAt
	}
}

func verdictList() string {
	var names []string
	for _, verdict := range slices.Sorted(maps.Keys(verdictLabels)) {
		names = append(names, string(verdict))
	}
	return strings.Join(names, ", ")
}
