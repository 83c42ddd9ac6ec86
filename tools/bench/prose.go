//go:build unix

package main

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"time"
)

// A writer makes up Korean prose, the same in every run. Its words follow Zipf's law,
// as real ones do, since the size of the vocabulary decides what the search index costs.
type writer struct {
	random *rand.Rand
	words  []string   // commonest first
	pick   *rand.Zipf // of an index into words
}

func newWriter() *writer {
	const (
		vocabulary    = 20000
		usedSyllables = 1200
		allSyllables  = 11172
		spacing       = 9 // spreads the used syllables over all of them
	)
	w := &writer{random: rand.New(rand.NewPCG(1, 1))}
	pickSyllable := rand.NewZipf(w.random, 1.1, 20, usedSyllables)
	for range vocabulary {
		word := make([]rune, 1+w.random.IntN(3))
		for i := range word {
			word[i] = '가' + rune(pickSyllable.Uint64()*spacing%allSyllables)
		}
		w.words = append(w.words, string(word))
	}
	w.pick = rand.NewZipf(w.random, 1.1, 3, vocabulary-1)
	return w
}

func (w *writer) word() string {
	return w.words[w.pick.Uint64()]
}

var particles = []string{"은", "을", "의", "에서", "", ""}

// paragraph returns four sentences.
func (w *writer) paragraph() string {
	var out strings.Builder
	for range 4 {
		for range 8 {
			word := w.word()
			particle := particles[w.random.IntN(len(particles))]
			out.WriteString(word + particle + " ")
		}
		fmt.Fprintf(&out, "**%s**, `dist[%d]`이다. ", w.word(), w.random.IntN(100))
	}
	return out.String() + "\n\n"
}

// post returns post number n: six paragraphs, around two pieces of code or embeds.
func (w *writer) post(n int, first, second string) string {
	start := time.Date(2020, 1, 1, 0, 0, 0, 0, time.UTC)
	date := start.Add(time.Duration(n) * 5 * time.Hour)
	var out strings.Builder
	out.WriteString("---\n")
	fmt.Fprintf(&out, "title: \"[BOJ] %d - %s %s\"\n", n, w.word(), w.word())
	fmt.Fprintf(&out, "date: %s\n", date.Format(time.RFC3339))
	fmt.Fprintf(&out, "tags: [태그%d, 태그%d]\n", n%20, 20+n%7)
	out.WriteString("---\n\n")
	out.WriteString("## 문제 이해\n\n" + w.paragraph() + w.paragraph())
	out.WriteString("## 풀이\n\n" + w.paragraph() + w.paragraph())
	out.WriteString(first + "\n\n")
	out.WriteString("## 코드 설명\n\n" + w.paragraph())
	out.WriteString(second + "\n\n")
	out.WriteString(w.paragraph())
	return out.String()
}
