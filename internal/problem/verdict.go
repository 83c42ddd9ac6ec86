package problem

import (
	"slices"
	"strings"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/lang"
	"example.com/pulgo.git/internal/problem/marker"
)

// A Verdict is the judge's word on a case or a solution.
type Verdict string

// The verdicts.
const (
	AC       Verdict = "AC"
	WA       Verdict = "WA"
	PE       Verdict = "PE"
	TLE      Verdict = "TLE"
	MLE      Verdict = "MLE"
	OLE      Verdict = "OLE"
	RE       Verdict = "RE"
	CE       Verdict = "CE"
	Unjudged Verdict = "UNJUDGED" // nothing was compared
	// Unconfirmed is a failure that may be the sample's or this machine's fault; see [Solution.VerdictOn].
	Unconfirmed Verdict = "UNCONFIRMED"
)

var verdictLabels = map[Verdict]string{
	AC:          "예제 통과",
	WA:          "틀렸습니다",
	PE:          "출력 형식이 잘못되었습니다",
	TLE:         "시간 초과",
	MLE:         "메모리 초과",
	OLE:         "출력 초과",
	RE:          "런타임 에러",
	CE:          "컴파일 에러",
	Unjudged:    "채점하지 않음",
	Unconfirmed: "확인하지 못함",
}

var failures = []Verdict{WA, PE, TLE, MLE, OLE, RE, CE}

// Failed reports whether v is a failure.
func (v Verdict) Failed() bool { return slices.Contains(failures, v) }

// Label returns the verdict as pages and the terminal word it.
func (v Verdict) Label() string { return verdictLabels[v] }

// readMarkers takes from the program's own files what they say of its verdict, and the faults of their markers.
func (s *Solution) readMarkers() {
	for _, f := range slices.Concat(s.Files, s.Tests) {
		s.MarkerFaults.Add(marker.Read(f, s.Language).Faults...)
	}
	for _, f := range s.Files {
		markers := marker.Read(f, s.Language)
		if markers.ExpectAt.Line != 0 {
			s.readExpect(markers.Expect, markers.ExpectAt)
		}
		if markers.SubmittedAt.Line != 0 {
			s.readSubmitted(markers.Submitted, markers.SubmittedAt)
		}
		if _, isTraced := s.Language.(lang.Tracer); !isTraced && markers.Frames != nil {
			s.MarkerFaults.Warnf(codeIgnoredMarker, f.At(markers.Frames[0].Line),
				"`pulgo:frame` does nothing in %s, which has no step player; make it a plain comment", s.Language.Entry().Name)
		}
	}
}

func (s *Solution) readExpect(word string, at diag.Pos) {
	verdict, err := parseVerdict(word, AC, Unjudged)
	if err != nil {
		s.MarkerFaults.Errorf(codeBadExpect, at, "`pulgo:expect` needs a verdict: %v", err)
		return
	}
	s.Expect = verdict
	s.ExpectAt = at
}

// parseVerdict reads a failure, or one of some further verdicts.
func parseVerdict(word string, further ...Verdict) (Verdict, error) {
	var names []string
	for _, verdict := range slices.Sorted(slices.Values(slices.Concat(failures, further))) {
		if strings.EqualFold(word, string(verdict)) {
			return verdict, nil
		}
		names = append(names, string(verdict))
	}
	return "", diag.Msgf("%q is no verdict; use one of: %s", word, strings.Join(names, ", "))
}
