package wording

import (
	"strings"
	"testing"
)

func TestGrouped(t *testing.T) {
	for count, want := range map[int64]string{0: "0", 999: "999", 1000: "1,000", 123456: "123,456", 1234567: "1,234,567"} {
		if got := Grouped(count); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestEndings(t *testing.T) {
	for want, words := range map[Ending]string{
		Vowel:     "2 4 5 9 -12 0.5 1000000000000 거리 ∞ a X [1,2] '가'",
		Rieul:     "1 7 8 21 서울 L r (0,1)",
		Consonant: "0 3 6 10 1000000000 10000000000000000 지름 m N",
		Unknown:   "cat # … []",
	} {
		for word := range strings.FieldsSeq(words) {
			if got := EndingOf(word); got != want {
				t.Errorf("%s has the ending %d; want %d", word, got, want)
			}
		}
	}
}

func TestParticles(t *testing.T) {
	for _, c := range []struct{ word, text, want string }{
		{"1", "를 찾는다", "을"}, {"2", "을", "를"}, {"2", "를", ""}, {"3", "가, ", "이"},
		{"1", "으로는 ", "로는"}, {"3", "로 간다", "으로"}, {"1", "로", ""},
		{"7", "다.", "이다"}, {"2", "이다", ""}, {"2", "을(를)", ""}, {"cat", "를", ""},
		{"3", "가지", ""}, {"3", "라운드", ""}, {"2", "이상", ""}, {"2", "과목", ""}, {"2", " 이 값", ""},
	} {
		if _, got := Particle(EndingOf(c.word), c.text); got != c.want {
			t.Errorf("%s%s: got %q, want %q", c.word, c.text, got, c.want)
		}
	}
}
