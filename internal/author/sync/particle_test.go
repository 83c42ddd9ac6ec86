package sync

import (
	"strings"
	"testing"

	"example.com/pulgo.git/internal/wording"
)

func TestHowANameIsLikelyRead(t *testing.T) {
	for want, words := range map[wording.Ending]string{
		wording.Consonant: "sum len map stack ring line time set input n 0 3 6 10 지름 거릿값",
		wording.Rieul:     "total table L 1 7 8 maxR",
		wording.Vowel:     "dist values queue board visited cnt count graph heap result x snailX arr 2 4 5 9 거리",
	} {
		for word := range strings.FieldsSeq(words) {
			if got := likelyEnding(word); got != want {
				t.Errorf("%s has the ending %d; want %d", word, got, want)
			}
		}
	}
}
