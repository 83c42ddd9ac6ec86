package growth

import "testing"

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"O(N log N)", "n^1.5 * sqrt(n)", `O(\log^2 n)`, "2^(n/2) n!", "(log n)^2 log log n", "1"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		class, err := Parse(text)
		if err != nil {
			return
		}
		class.Typeset()
		if rise := class.Rise(16, 64); rise < 0 {
			t.Errorf("%q, read as %s, falls by %v", text, class, rise)
		}
	})
}
