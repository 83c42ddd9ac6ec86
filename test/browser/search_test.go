//go:build all

package browser

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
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

// pressAtOnce is one event, unlike press, so that a page can keep the character from being typed.
func (p *tab) pressAtOnce(key, character string) {
	p.Helper()
	p.send("Input.dispatchKeyEvent", args{"type": "keyDown", "key": key, "text": character})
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
		{"a particle that the title lacks", "보물섬을", []string{island, mention}},
		{"a particle that no post has", "보물섬에서는", []string{island, mention}},
		{"a verb's ending", "깊이 탐색하기", []string{mention}},
		{"a particle after Latin letters", "dijkstra란?", []string{prose}},
		{"a particle after a sign", `"dijkstra"이란`, []string{prose}},
		{"a word of one syllable with a particle", "표를", []string{prose}},
		{"a judge and a number", "boj 2589", []string{island, mention}},
		{"the two in one word", "백준2589번을", []string{island, mention}},
		{"a sign for a number", "#2589", []string{island, mention}},
		{"a problem's address", "https://www.acmicpc.net/problem/2589", []string{island}},
		{"quotes and hyphens", `"너비-우선"`, []string{island}},
		{"x for the sign of a product", "2xn", []string{prose}},
		{"that sign itself", "2×n 타일", []string{prose}},
		{"math as it reads", "n²", []string{"수식"}},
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
	p.send("Input.insertText", args{"text": "섬을 풀었다"})
	p.press(kb.Enter) // before the results of the last key have come
	p.isAt("posts/mention/")
}

func TestSearchFromTheKeyboard(t *testing.T) {
	t.Parallel()
	p := visit(t, "")
	slash := func() { p.pressAtOnce("/", "/") }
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

func TestAResultOpensAtItsSection(t *testing.T) {
	t.Parallel()
	p := host(t, sharedBlog(t))
	for text, page := range map[string]string{
		"boj 1000": "posts/tabs/#덧셈",
		"a+b":      "posts/tabs/#덧셈",
		"들어가며":     "posts/island/#들어가며",
	} {
		p.open("")
		p.search(text)
		p.press(kb.Enter)
		p.isAt(page)
	}
	p.open("posts/tabs/")
	p.search("백준 1000")
	p.pressAtOnce("Enter", "\r")
	p.isAt("posts/tabs/#덧셈")
	p.shows(query) // the dialog has closed, though the page has stayed
}

func TestANameOpensInTheCodeThatHasIt(t *testing.T) {
	t.Parallel()
	p := visit(t, "posts/tabs/?find=split")
	p.shows("[aria-selected=true]", "Python")
	p.shows(".line mark", "split")
}

func TestAPassageIsChosenByItsRarestWord(t *testing.T) {
	t.Parallel()
	b := blog(t.TempDir())
	b.write(t, "content/a.md", "그래프는 좋다.\n\n그래프가 또 있다.\n\n갈매기 모양인 그래프.\n\n**굵은**글씨\n")
	b.build(t)
	p := host(t, b)
	p.open("posts/a/?find=그래프+갈매기")
	p.shows(".found", "갈매기", "그래프")
	p.open("posts/a/?find=굵은글씨")
	p.shows(".found", "굵은글씨")
}

func TestAFormulaIsMarkedAsAWhole(t *testing.T) {
	t.Parallel()
	p := visit(t, "posts/math/?find=13")
	p.expect(`$$(".math.typeset.found").length`, 1)
}

func TestBackRestoresTheQueryUntilItIsDismissed(t *testing.T) {
	t.Parallel()
	p := visit(t, "archive/")
	p.search("보물섬")
	p.press(kb.ArrowDown + kb.ArrowDown + kb.Enter)
	p.isAt("posts/mention/")
	p.back()
	p.shows(":focus strong", mention)
	p.do(chromedp.Reload()) // which the back/forward cache has no part in
	p.shows(":focus strong", mention)

	p.press(" 깊이") // with the focus on a result
	p.expect(`document.activeElement.value`, "보물섬 깊이")
	p.shows(titles, mention)
	p.press(kb.Escape)
	p.expect(`[history.state.search, $("dialog").open]`, []any{nil, false})
}

func TestSearchShowsThatItIsLoading(t *testing.T) {
	t.Parallel()
	p := visit(t, "")
	release := p.holdFetches()
	p.click("#pulgo-open-search")
	p.fill(query, "낮잠")
	p.shows("dialog [role=status]", "찾는 중…")
	release()
	p.shows("dialog [role=status]", "1편")
}

func TestAnOpenTabNeverMixesTwoBuilds(t *testing.T) {
	t.Parallel()
	b := blog(t.TempDir())
	write := func(day int, title, word string) {
		text := strings.Repeat(word+" 이야기. ", 500) // so that each post has a chunk to itself
		b.write(t, fmt.Sprintf("content/2026-01-%02d-%s.md", day, title), "---\ntitle: "+title+"\n---\n\n"+text)
	}
	write(2, "둘째", "사과나무")
	write(3, "셋째", "포도나무")
	b.build(t)
	p := host(t, b)
	p.open("")
	p.search("사과나무")
	p.shows(titles, "둘째")

	write(1, "첫째", "호두나무") // which moves the others to later chunks
	b.build(t)
	p.search("포도나무")
	p.shows(titles, "셋째")
	p.mentions("dialog li p", "포도나무")
	p.search("호두나무")
	p.shows(titles, "첫째")
}
