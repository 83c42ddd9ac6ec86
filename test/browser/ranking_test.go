//go:build all

package browser

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

// A language makes up Korean-like text: syllables and words follow Zipf's law, and most words take a particle.
type language struct {
	*rand.Rand
	words []string // commonest first
	pick  *rand.Zipf
}

func newLanguage() *language {
	const (
		allSyllables = 11172
		syllables    = 1500
		words        = 40_000
	)
	l := &language{Rand: rand.New(rand.NewPCG(1, 2))}
	alphabet := l.Perm(allSyllables)
	letter := rand.NewZipf(l.Rand, 1.3, 20, syllables-1)
	for i := range words {
		var word []rune
		for range 2 + l.IntN(3) {
			if i%10 == 9 {
				word = append(word, 'a'+l.Int32N(26), 'a'+l.Int32N(26))
			} else {
				word = append(word, '가'+rune(alphabet[letter.Uint64()]))
			}
		}
		l.words = append(l.words, string(word))
	}
	l.pick = rand.NewZipf(l.Rand, 1.05, 3, words-1)
	return l
}

func (l *language) text(words int) string {
	endings := []string{"", "", "", "은", "는", "이", "가", "을", "를", "의", "에서", "으로", "한다.", "이다.", "했다.\n\n"}
	var out strings.Builder
	for range words {
		out.WriteString(l.words[l.pick.Uint64()] + endings[l.IntN(len(endings))] + " ")
	}
	return strings.TrimSpace(out.String())
}

// A madeUpPost is one of a large blog. Seven in ten are about a problem.
type madeUpPost struct {
	number            int // or 0
	name, title, text string
}

// writeLargeBlog writes posts that get in one another's way, as real ones do: a number is the start of
// another, a name is the start of another, and texts mention other posts' numbers and names.
func writeLargeBlog(t *testing.T, b blog, l *language) (posts []madeUpPost) {
	t.Helper()
	for i := range 1000 {
		p := madeUpPost{text: l.text(300 + l.IntN(1200))}
		p.name = l.words[l.IntN(3000)] + " " + l.words[l.pick.Uint64()]
		p.title = fmt.Sprintf("[%s] %s", l.words[l.IntN(10)], p.name)
		if i%10 < 7 {
			p.number = 1000 + i
		}
		if i%10 == 1 {
			p.number = posts[i-1].number * 10
			p.name = posts[i-1].name + " 2"
		}
		if p.number > 0 {
			p.title = fmt.Sprintf("백준%d %s", p.number, p.name)
		}
		if i > 0 {
			other := posts[l.IntN(i)]
			p.text += strings.Repeat(fmt.Sprintf("\n\n백준 %d번 %s", other.number, other.name), 3)
		}
		tags := l.words[l.IntN(60)] + ", " + l.words[l.IntN(60)]
		frontMatter := fmt.Sprintf("---\ntitle: %q\ntags: [%s]\n---\n", p.title, tags)
		name := fmt.Sprintf("content/2026-01-%02d-%d-%s.md", 1+i/36, 1000+i, strings.ReplaceAll(p.name, " ", "-"))
		b.write(t, name, frontMatter+"\n"+p.text+"\n")
		posts = append(posts, p)
	}
	return posts
}

func TestSearchAtAThousandPosts(t *testing.T) {
	t.Parallel()
	b := blog(t.TempDir())
	l := newLanguage()
	posts := writeLargeBlog(t, b, l)
	b.build(t)
	t.Run("the post that is meant comes first", func(t *testing.T) { checkRanks(t, b, posts) })
	t.Run("more results", func(t *testing.T) { checkMoreResults(t, b, l) })

	phrase := strings.Fields(posts[500].text)
	for name, text := range map[string]string{
		"number":      "1583",
		"consonant":   "ㄱ",
		"syllable":    string([]rune(l.words[0])[0]),
		"common word": l.words[0],
		"rare word":   l.words[5000],
		"latin word":  l.words[209],
		"three words": strings.Join(phrase[:3], " "),
		"sentence":    strings.Join(phrase[:12], " "),
	} {
		t.Run("a first query is small/"+name, func(t *testing.T) {
			p := host(t, b)
			p.open("")
			found := p.search(text)
			size := p.fetched("search/", "assets/search-", "assets/hangul")
			t.Logf("%d bytes gzipped", size)
			if len(found) == 0 || size >= 250_000 {
				t.Errorf("%q finds %d posts in %d bytes; want some, in under 250,000", text, len(found), size)
			}
		})
	}
}

// checkRanks asks for every third post. It calls the dialog's own search, since typing would take minutes.
func checkRanks(t *testing.T, b blog, posts []madeUpPost) {
	p := host(t, b)
	p.open("")
	script := subPath + b.asset(t, "search-results")
	isAmongFirst := func(count int, title, text string) bool {
		found := eval[[]string](p, `import(%q)
			.then(({find}) => find(%q, 1, () => true))
			.then(({results}) => results.map((item) => item.querySelector("strong").textContent))`, script, text)
		return slices.Contains(found[:min(count, len(found))], title)
	}
	var byProblem, byName []bool
	particles := []string{"을", "는", "에서", "이란", "의"}
	for i := 0; i < len(posts); i += 3 {
		post := posts[i]
		for _, text := range []string{post.name, post.name + particles[i%len(particles)]} {
			byName = append(byName, isAmongFirst(3, post.title, text))
		}
		if post.number == 0 {
			continue
		}
		for _, spelling := range []string{"%d", "boj %d", "백준%d", "#%d", "백준%d번"} {
			byProblem = append(byProblem, isAmongFirst(1, post.title, fmt.Sprintf(spelling, post.number)))
		}
	}
	wantShare(t, "problems that come first", byProblem, 0.99)
	wantShare(t, "names that come in the first three", byName, 0.95)
}

func wantShare(t *testing.T, what string, outcomes []bool, share float64) {
	t.Helper()
	total := len(outcomes)
	hits := len(slices.DeleteFunc(outcomes, func(isHit bool) bool { return !isHit }))
	t.Logf("%s: %d of %d", what, hits, total)
	if total == 0 || float64(hits) < share*float64(total) {
		t.Errorf("%s: %d of %d; want %g of them", what, hits, total, share)
	}
}

func checkMoreResults(t *testing.T, b blog, l *language) {
	p := host(t, b)
	p.open("")
	first := p.search(l.words[0])
	p.press(strings.Repeat(kb.ArrowDown, len(first)+1))
	p.shows(":focus", "더 찾기")
	p.press(kb.Enter)
	p.expect(`$$("dialog li a").indexOf(document.activeElement)`, len(first))
	if all := p.found(); !slices.Equal(all[:len(first)], first) {
		t.Errorf("the first results were %q, and are now %q", first, all)
	}
	p.expect(`$("dialog").scrollTop > 0`, true)
	eval[any](p, `$("dialog input").focus({preventScroll: true})`)
	p.press(" " + l.words[1])
	p.found()
	p.expect(`$("dialog").scrollTop`, 0)
}

func TestRelevanceComesBeforeDate(t *testing.T) {
	t.Parallel()
	b := blog(t.TempDir())
	want := []string{"[자료구조] 펜윅 트리", "펜윅 트리로 푸는 문제들", "소제목", "태그", "자주", "한 번"}
	for i, post := range []struct{ tag, text string }{
		{"글", "구현은 짧다."},
		{"글", "구현은 짧다."},
		{"글", "## 펜윅 트리\n\n구현은 짧다."},
		{"펜윅 트리", "구현은 짧다."},
		{"글", strings.Repeat("펜윅 트리를 쓴다. ", 4) + "구현은 짧다."},
		{"글", "펜윅 트리를 쓴다. 구현은 짧다."},
	} {
		front := fmt.Sprintf("---\ntitle: %q\ntags: [%s]\n---\n\n", want[i], post.tag)
		b.write(t, fmt.Sprintf("content/2026-01-%02d-%d.md", i+1, i), front+post.text)
	}
	b.write(t, "content/2026-02-01-a.md", "---\ntitle: CF 1850A 풀이\n---\n\n2-SAT과 플로이드 와샬.")
	b.write(t, "content/2026-02-02-b.md", "---\ntitle: 1850a, 1850a\n---\n")
	b.build(t)
	p := host(t, b)
	p.open("")
	for _, text := range []string{"펜윅 트리", "펜윅 트리란", "펜윅 트리 구현"} {
		if got := p.search(text); !slices.Equal(got, want) {
			t.Errorf("%q finds %q; want %q", text, got, want)
		}
	}
	for _, text := range []string{"cf 1850a", "코포 1850 A", "codeforces1850A", "2sat", "플로이드-와샬"} {
		if got := p.search(text); len(got) == 0 || got[0] != "CF 1850A 풀이" {
			t.Errorf("%q finds %q", text, got)
		}
	}
}
