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

const (
	query  = "dialog input"
	titles = "dialog li strong"

	island  = "보물섬 탐험기"
	mention = "12589번을 풀고"
	prose   = "온갖 글감"
	nap     = "낮잠"
)

// search returns the titles that a query finds.
func (p *tab) search(text string) []string {
	p.Helper()
	if !eval[bool](p, `$("dialog").open`) {
		p.click("#pulgo-open-search")
	}
	p.fill(query, text)
	return p.found()
}

func (p *tab) found() []string {
	p.Helper()
	p.expect(`$("dialog ol").ariaBusy`, "false")
	return eval[[]string](p, `shown(%q)`, titles)
}

// compose shows a syllable that the input method has not finished.
func (p *tab) compose(text string) {
	p.Helper()
	end := len([]rune(text))
	p.send("Input.imeSetComposition", args{"text": text, "selectionStart": end, "selectionEnd": end})
}

func TestSearchKnowsKorean(t *testing.T) {
	t.Parallel()
	p := visit(t, "")
	for _, c := range []struct {
		why, query string
		want       []string
	}{
		{"a particle follows; the title comes first", "보물섬", []string{island, mention}},
		{"the problem comes before newer mentions", "2589", []string{island, mention}},
		{"a number as one says it", "2589번", []string{island, mention}},
		{"initials", "ㅂㅁㅅ", []string{island}},
		{"initials across a space", "ㅇㄱㄱㄱ", []string{prose}},
		{"initials that the keyboard joined", "ㄵ", []string{nap}},
		{"a space that the post lacks", "너비 우선", []string{island}},
		{"no space where the post has one", "깊이우선", []string{mention}},
		{"every word, in any order", "탐색 깊이", []string{mention}},
		{"a post's tag", "그래프", []string{island}},
		{"a problem's tag", "격자", []string{island}},
		{"an abbreviation is never spaced", "dp", nil},
		{"any case", "dijkSTRA", []string{prose}},
		{"signs are no pattern", "c++", []string{prose}},
		{"nor is this", "(.*[\\", nil},
		{"decomposed, as macOS pastes it", "\u1103\u1161\u11b0갈비", []string{prose}},
		{"a standalone page", "블로그를", []string{"소개"}},
		{"each pair is there, but not in a row", "보물섬탐색", nil},
	} {
		if got := p.search(c.query); !slices.Equal(got, c.want) {
			t.Errorf("%s: %q finds %q; want %q", c.why, c.query, got, c.want)
		}
	}
	p.shows("dialog [role=status]", "찾는 글이 없습니다.")
	p.search("너비 우선 지도")
	p.shows("dialog mark", "너비", "우선", "지도")
}

func TestSearchKeepsItsResultsAtEveryKey(t *testing.T) {
	t.Parallel()
	p := visit(t, "")
	for want, keys := range map[string]string{
		mention: "ㅂ,보,봄,보무,보물,보뭀,보물서,보물섬,보물섬ㅇ,보물섬으,깊이 ㅌ,깊이 타,깊이 탐,깊이 탐ㅅ",
		prose:   "ㄷ,다,달,닭,닭ㄱ,닭가,닭갈,닭갋,닭갈비,고,과,관,관ㄱ,관고,관과,관광",
	} {
		for typed := range strings.SplitSeq(keys, ",") {
			if got := p.search(typed); !slices.Contains(got, want) {
				t.Errorf("%q finds %q, without %q", typed, got, want)
			}
		}
	}
}

func TestEnterThatEndsASyllableOpensNothing(t *testing.T) {
	t.Parallel()
	p := visit(t, "")
	p.search("보물")
	p.compose("서")
	p.found()
	eval[any](p, `window.followed = 0; $("dialog").addEventListener("click", () => followed++)`)
	for _, key := range []string{"Enter", "ArrowDown"} {
		p.send("Input.dispatchKeyEvent", args{"type": "rawKeyDown", "key": key, "windowsVirtualKeyCode": 229})
	}
	p.expect(`[followed, document.activeElement.value]`, []any{0, "보물서"})
	p.send("Input.insertText", args{"text": "섬을"})
	p.press(kb.Enter) // before the results of the last key have come
	p.isAt("posts/mention/")
}

func TestSearchFromTheKeyboard(t *testing.T) {
	t.Parallel()
	p := visit(t, "")
	// Unlike press, this is one event, so that a page can keep the character from being typed.
	slash := func() { p.send("Input.dispatchKeyEvent", args{"type": "keyDown", "key": "/", "text": "/"}) }
	slash()
	p.press("bfs")
	p.shows(titles, mention, island)
	p.press(kb.Escape)
	p.shows(query)
	slash()
	p.press(kb.ArrowDown + kb.ArrowDown + kb.ArrowUp)
	p.shows(":focus strong", mention)
	p.press(kb.ArrowDown + kb.Enter)
	p.isAt("posts/island/")
	p.click("textarea")
	slash()
	p.expect(`[$("dialog").open, $("textarea").value.includes("/")]`, []bool{false, true})
}

func TestSearchFetchesOnlyWhenAskedAndTriesAgain(t *testing.T) {
	t.Parallel()
	p := visit(t, "")
	p.click("#pulgo-open-search")
	if p.fetched("search/") > 0 {
		t.Error("the index was fetched before a query")
	}
	p.refuse("search/")
	p.search("보물")
	p.mentions("dialog [role=status]", "불러오지 못했습니다")
	p.refuse("")
	p.search("보물섬")
	p.shows(titles, island, mention)
}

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

func TestAFirstQueryIsSmallAtAThousandPosts(t *testing.T) {
	t.Parallel()
	b := blog(t.TempDir())
	l := newLanguage()
	var texts []string
	for i := range 1000 {
		texts = append(texts, l.text(300+l.IntN(1200)))
		title := strings.Fields(l.text(5))
		slug := strings.Trim(strings.Join(title, "-"), ".")
		name := fmt.Sprintf("content/2026-01-%02d-%d-%s.md", 1+i%28, 1000+i, slug)
		tags := l.words[l.IntN(60)] + ", " + l.words[l.IntN(60)]
		frontMatter := fmt.Sprintf("---\ntitle: %d %s\ntags: [%s]\n---\n", 1000+i, strings.Join(title, " "), tags)
		b.write(t, name, frontMatter+"\n"+texts[i]+"\n")
	}
	b.build(t)
	t.Logf("%d bytes of text", len(strings.Join(texts, "")))
	phrase := strings.Fields(texts[500])
	for name, text := range map[string]string{
		"number":      "1589",
		"consonant":   "ㄱ",
		"syllable":    string([]rune(l.words[0])[0]),
		"common word": l.words[0],
		"rare word":   l.words[5000],
		"latin word":  l.words[209],
		"three words": strings.Join(phrase[:3], " "),
		"sentence":    strings.Join(phrase[:12], " "),
	} {
		t.Run(name, func(t *testing.T) {
			p := host(t, b)
			p.open("")
			found := p.search(text)
			size := p.fetched("search/")
			t.Logf("%d bytes gzipped", size)
			if len(found) == 0 || size >= 500_000 {
				t.Errorf("%q finds %d posts in %d bytes; want some, in under 500,000", text, len(found), size)
			}
			if name == "common word" {
				p.click("dialog .more")
				p.expect(`$$("dialog li a").indexOf(document.activeElement)`, len(found))
			}
		})
	}
}
