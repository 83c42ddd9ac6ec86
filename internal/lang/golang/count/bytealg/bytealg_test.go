package bytealg

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func TestItAnswersAsTheLibraryDoes(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	text := func(length int) string {
		letters := make([]byte, length)
		for i := range letters {
			letters[i] = "ab\xff"[rng.IntN(3)]
		}
		return string(letters)
	}
	for range 5000 {
		s, pattern := text(rng.IntN(12)), text(1+rng.IntN(3))
		b := pattern[0]
		got := []int{
			IndexString(s, pattern), LastIndexRabinKarp(s, pattern), CompareString(s, pattern),
			IndexByteString(s, b), LastIndexByteString(s, b), CountString(s, b),
		}
		want := []int{
			strings.Index(s, pattern), strings.LastIndex(s, pattern), strings.Compare(s, pattern),
			strings.IndexByte(s, b), strings.LastIndexByte(s, b), len(s) - len(strings.ReplaceAll(s, pattern[:1], "")),
		}
		if !slices.Equal(got, want) {
			t.Fatalf("%q and %q give %v, want %v", s, pattern, got, want)
		}
	}
}
