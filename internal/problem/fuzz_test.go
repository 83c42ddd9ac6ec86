package problem

import (
	"strings"
	"testing"

	"example.com/pulgo.git/internal/diag"
)

// FuzzSubmitted holds that a record is refused, or has only figures that were typed.
func FuzzSubmitted(f *testing.F) {
	f.Add("AC 12ms, 2,020 KB // 두 번째 제출")
	f.Add("시간 초과 1.5s 2s")
	f.Fuzz(func(t *testing.T, text string) {
		s := &Solution{}
		s.readSubmitted(text, diag.Pos{})
		if (s.Submitted == nil) != s.MarkerFaults.HasErrors() {
			t.Fatalf("%q gives %+v and %v", text, s.Submitted, s.MarkerFaults)
		}
		if s.Submitted == nil {
			return
		}
		for _, figure := range []string{s.Submitted.Time, s.Submitted.Memory} {
			if number, _, _ := strings.Cut(figure, " "); !strings.Contains(text, number) {
				t.Errorf("%q gives %+v", text, s.Submitted)
			}
		}
	})
}
