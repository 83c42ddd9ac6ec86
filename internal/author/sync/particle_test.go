package sync

import (
	"strings"
	"testing"
)

func TestWhichParticleFits(t *testing.T) {
	for want, words := range map[string]string{
		"을": "sum len map stack ring total table line time set input n L 0 1 3 6 7 8 10 지름 거릿값 maxR",
		"를": "dist values queue board visited cnt count graph heap result x snailX arr 2 4 5 9 거리",
	} {
		for word := range strings.FieldsSeq(words) {
			if _, got := fitting(word, "를 "); got != want {
				t.Errorf("%s%s, want %s", word, got, want)
			}
		}
	}
	for _, c := range []struct{ word, text, typed, fit string }{
		{"total", "으로는 ", "으로", "로"},
		{"sum", "로 ", "로", "으로"},
		{"7", "다 ", "다 ", "이다"},
		{"2", "이다 ", "", ""},
		{"3", "가지 ", "", ""},
		{"dist", "이 ", "이 ", "가 "},
		{"sum", "에서 ", "", ""},
	} {
		if typed, fit := fitting(c.word, c.text); typed != c.typed || fit != c.fit {
			t.Errorf("%s%s: got %q and %q, want %q and %q", c.word, c.text, typed, fit, c.typed, c.fit)
		}
	}
}
