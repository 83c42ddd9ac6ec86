//go:build all && linux

package browser

import (
	"fmt"
	"testing"
)

// What readers do, in each of three engines. To add a story, write it and name it in one of these tests.

func TestEnginesWithoutThePageCache(t *testing.T) {
	t.Parallel()
	inEachEngine(t, withoutPageCache, sharedBlog, map[string]story{
		"search":                  searchAndOpen,
		"Enter within a syllable": enterWithinASyllable,
		"results within a click":  resultsWithinAClick,
		"copy":                    copyAndPaste,
		"tabs":                    switchTabs,
		"player":                  stepThroughATrace,
		"runner":                  runOwnInput,
		"Back to the theme":       backToTheTheme(withoutPageCache),
		"Back to the player":      backToThePlayer,
		"Back to the runner":      backToTheRunner,
		"Back to the query":       backToTheQuery(withoutPageCache),
		"Back to the table":       backToTheTable(withoutPageCache),
		"Back to the tab":         backToTheTab,
		"redirect":                followARedirect,
		"preview":                 keepTheAuthorsPlace,
	})
}

func TestEnginesWithThePageCache(t *testing.T) {
	t.Parallel()
	inEachEngine(t, withPageCache, sharedBlog, map[string]story{
		"Back to the theme": backToTheTheme(withPageCache),
		"Back to the query": backToTheQuery(withPageCache),
		"Back to the table": backToTheTable(withPageCache),
	})
}

func TestEnginesOnALargerBlog(t *testing.T) {
	t.Parallel()
	inEachEngine(t, withoutPageCache, studyBlog, map[string]story{
		"Back to the row": backToTheRow,
		"a passage":       openAPassage,
	})
}

// Labels in the theme.
const (
	searchButton = "검색"
	searchField  = "검색어"
	themeButton  = "어두운 화면"
	nextFrame    = "다음 단계"
	frameSlider  = "단계"
	runnerField  = "입력을 바꿔"
	runButton    = "실행"
	stopButton   = "멈춤"
)

func (r *reader) isAt(page string) {
	r.Helper()
	r.expect(`document.readyState === "complete" && location.pathname`, subPath+page)
}

func searchAndOpen(r *reader) {
	r.open("posts/math/")
	r.press("/")
	r.press("ㅂㅁㅅ")
	r.holds(searchField, "ㅂㅁㅅ")
	r.expect(`Boolean(control("보물섬 탐험기"))`, true)
	r.press(escapeKey)
	r.expect(`$("dialog").open`, false)

	r.click(searchButton)
	r.fill(searchField, "깊이우선")
	r.expect(`Boolean(control("12589번을 풀고"))`, true)
	r.press(downKey + enterKey)
	r.isAt("posts/mention/")
}

// WebDriver can't work an input method, so this replays the two orders in which one reports the Enter that ends a syllable.
func enterWithinASyllable(r *reader) {
	const (
		begin  = `send(new CompositionEvent("compositionstart", options));`
		finish = `send(new CompositionEvent("compositionend", {...options, data: "섬"}));`
		enter  = `send(new KeyboardEvent("keydown", {...options, key: "Enter", keyCode: %d, isComposing: %t}));`
	)
	r.open("")
	r.click(searchButton)
	r.press("보물섬")
	r.expect(`Boolean(control("보물섬 탐험기"))`, true)
	r.eval(`window.followed = 0; window.onclick = (event) => { window.followed++; event.preventDefault() }; null`)
	for _, events := range []string{
		begin + fmt.Sprintf(enter, 13, true) + finish,   // the key comes first, and says that it is composing
		begin + finish + fmt.Sprintf(enter, 229, false), // in Safari it comes last, and only its code tells
	} {
		r.eval(`const options = {bubbles: true, cancelable: true};
			const send = (event) => document.activeElement.dispatchEvent(event);
			%s`, events)
	}
	r.press(controlKey + "a")
	r.press("낮잠")
	r.expect(`Boolean(control("낮잠")) && window.followed`, 0)
	r.eval(`window.onclick = null`)
	r.press(enterKey)
	r.isAt("posts/undated/")
}

// On a slow line, the results of a newer query may come while the reader is pressing one of the older.
func resultsWithinAClick(r *reader) {
	r.open("archive/")
	r.click(searchButton)
	r.press("보물섬")
	r.useMouse(r.moveTo("12589번을 풀고", 0), mouseDown)
	// An empty query fetches nothing, so it has its answer before a later timer fires.
	r.eval(`const field = control(%q);
		field.value = "";
		field.dispatchEvent(new Event("input"));
		setTimeout(() => { window.isAnswered = true }, 300)`, searchField)
	r.expect(`window.isAnswered`, true)
	r.useMouse(mouseUp)
	r.isAt("posts/mention/")
}

func copyAndPaste(r *reader) {
	pasted := func(want string) {
		r.Helper()
		r.sees("복사됨")
		r.open("posts/island/")
		r.click(runnerField)
		r.press(controlKey + "av")
		r.holds(runnerField, want)
	}
	r.open("posts/tabs/")
	r.click("코드 복사")
	pasted(sharedBlog(r.T).read(r.T, "solutions/boj/1000/main.go"))

	r.open("posts/lab/")
	r.clickNth("입력 복사", 1) // the page has only its start, and the rest is fetched after the click
	pasted(longInput)
}

func switchTabs(r *reader) {
	r.open("posts/tabs/")
	r.click("Python")
	r.sees("print(sum(")
	r.press(rightKey)
	r.sees("fmt.Println(a + b)")
}

func stepThroughATrace(r *reader) {
	r.open("posts/island/")
	r.click(nextFrame)
	r.sees("2 / 4")
	r.sees("(0,\u00a01)")
	r.press(rightKey)
	r.sees("3 / 4")
	r.click("재생")
	r.sees("4 / 4")
}

func runOwnInput(r *reader) {
	r.open("posts/lab/")
	for _, c := range []struct{ input, want string }{
		{"sum 40000\n321", "40321"},
		{"recurse 2345", "2345\n"},
		{"recurse 5000000", "너무 깊습니다"},
		{"panic 3", "index out of range [3]"},
	} {
		r.fill(runnerField, c.input)
		r.click(runButton)
		r.sees(c.want)
	}
	r.fill(runnerField, "loop")
	r.click(runButton)
	r.sees("실행하는 중")
	r.click(stopButton)
	r.sees("멈췄습니다")
}

func backToTheTheme(cache pageCache) story {
	return func(r *reader) {
		isDark := func(want bool) {
			r.Helper()
			r.expect(`Number(getComputedStyle(document.body).backgroundColor.match(/\d+/)) < 128`, want)
			r.expect(fmt.Sprintf(`control(%q).ariaPressed`, themeButton), fmt.Sprint(want))
		}
		r.open("posts/island/")
		isDark(false)
		r.click("소개")
		r.isAt("about/")
		r.click(themeButton)
		isDark(true)
		r.back(cache)
		isDark(true)
	}
}

func backToTheQuery(cache pageCache) story {
	return func(r *reader) {
		r.open("archive/")
		r.click(searchButton)
		r.press("보물섬에서")
		r.click("12589번을 풀고")
		r.isAt("posts/mention/")
		r.back(cache)
		r.holds(searchField, "보물섬에서")
		r.expect(`document.activeElement === control("12589번을 풀고")`, true)
		r.press(" bfs") // with the focus on that result
		r.holds(searchField, "보물섬에서 bfs")
	}
}

func backToTheTable(cache pageCache) story {
	return func(r *reader) {
		r.open("problems/")
		r.fill("문제 찾기", "수학")
		r.click("번호")
		r.click("번호")
		r.click("A+B")
		r.isAt("posts/tabs/")
		r.back(cache)
		r.holds("문제 찾기", "수학")
		r.expect(fmt.Sprintf("shown(%q)", numbers), []string{"1000", "120"})
	}
}

func backToTheRow(r *reader) {
	const top = `control("연습 5010").getBoundingClientRect().top`
	r.open("problems/?q=구현&sort=-number#pulgo-filters")
	r.sees("60문제")
	r.eval(`control("연습 5010").scrollIntoView({block: "center"})`)
	r.awaitPaint()
	r.eval(`addEventListener("click", () => sessionStorage.setItem("top", %s))`, top)
	r.click("연습 5010")
	r.isAt("problems/boj/5010/")
	r.back(withoutPageCache)
	r.sees("60문제")
	r.expect(`Math.floor(Math.abs(`+top+` - sessionStorage.getItem("top")) / 3)`, 0)
}

func backToTheTab(r *reader) {
	r.open("posts/tabs/")
	r.click("Python")
	r.open("about/")
	r.back(withoutPageCache)
	r.sees("print(sum(")
}

func openAPassage(r *reader) {
	r.open("archive/")
	r.click(searchButton)
	r.press("비둘기가")
	r.expect(`Boolean(control("나누기 다시 보기"))`, true)
	r.press(enterKey)
	r.isAt("posts/about/")
	r.expect(`shown(".prose mark")`, []string{"비둘기"})
	r.expect(`{const {top, bottom} = $(".prose mark").getBoundingClientRect(); top > 0 && bottom < innerHeight}`, true)
	r.expect(`location.search`, "")
}

func followARedirect(r *reader) {
	r.open("old/#풀이")
	r.isAt("posts/island/")
	r.expect(`decodeURIComponent(location.hash)`, "#풀이")
}

// A browser may put a slider back where it was. Wherever it is, the frame must be that one.
func backToThePlayer(r *reader) {
	r.open("posts/island/")
	r.click(nextFrame)
	r.sees("2 / 4")
	r.open("about/")
	r.back(withoutPageCache)
	frame := r.eval(`control(%q).valueAsNumber`, frameSlider).(float64)
	r.sees(fmt.Sprint(frame, " / 4"))
	r.click(nextFrame)
	r.sees(fmt.Sprint(frame+1, " / 4"))
}

// The reader leaves while a run is under way, on a case whose input the page has only in part.
func backToTheRunner(r *reader) {
	const long = 1 // the second runner of the page
	value := fmt.Sprintf(`control(%q, %d).value`, runnerField, long)
	r.open("posts/lab/")
	r.clickNth(runnerField, long)
	r.expect(value, longInput)
	r.press(controlKey + "a")
	r.press("loop")
	r.clickNth(runButton, long)
	r.sees("실행하는 중")
	r.open("about/")
	r.back(withoutPageCache)

	r.expect(value, "loop")
	r.expect(fmt.Sprintf(`control(%q, %d).disabled`, stopButton, long), true)
	r.clickNth(runButton, long)
	r.sees("실행하는 중")
	r.expect(value, "loop")
	r.clickNth(stopButton, long)
}
