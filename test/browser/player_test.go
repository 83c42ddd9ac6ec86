//go:build all

package browser

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

const (
	counter = ".pulgo-player output"
	// picture spells the grid: () for a point, and ! for a change.
	picture = `$$(".stage tr:has(td:not(.blank))").map((row) => [...row.querySelectorAll("td")].map((cell) => {
		const text = cell.querySelector(".pin") ? "(" + cell.textContent + ")" : cell.textContent;
		return cell.matches(".changed") ? text + "!" : text;
	}).join(" "))`
)

func TestPlayerShowsTheProgramsStates(t *testing.T) {
	t.Parallel()
	p := visit(t, "posts/island/")
	p.expect(picture, []string{"(#) L", "W L"})
	p.shows(".stage dt", "at", "steps")
	p.mentions(".here", "main.go 18번째 줄")
	if p.fetched("trace") > 0 {
		t.Error("the trace was fetched before a step")
	}
	p.click("[data-do=forward]")
	p.expect(picture, []string{"# (#)!", "W L"})
	p.shows(".stage dd.changed", "(0,\u00a01)", "1")
	p.click("[data-do=forward]")
	p.expect(picture, []string{"# #", "W (#)!"})
	p.click("[data-do=forward]")
	p.expect(picture, []string{"3 0 -1"})
	p.shows(".stage dd", "(0,\u00a00) (1,\u00a01)", "true")
	p.mentions(".here", "main.go 26번째 줄")
	p.click("[data-do=back]")
	p.expect(picture, []string{"# #", "W (#)!"})
}

func TestPlayerControls(t *testing.T) {
	t.Parallel()
	p := visit(t, "posts/island/")
	p.click("[data-do=play]")
	p.shows(counter, "4 / 4")
	p.shows("[data-do=play]", "재생")
	for _, c := range []struct{ keys, want string }{
		{kb.ArrowLeft, "3 / 4"},
		{kb.Home, "1 / 4"},
		{kb.ArrowLeft + kb.ArrowRight, "2 / 4"},
		{kb.End, "4 / 4"},
	} {
		p.press(c.keys)
		p.shows(counter, c.want)
	}

	p.open("posts/lab/")
	p.click("[data-do=play]")
	p.shows("[data-do=play]", "멈춤")
	p.press(" ")
	p.shows("[data-do=play]", "재생")
	p.click("[type=range]") // in its middle
	p.expect(`Math.round(Number($(".stage dd").textContent) / 100)`, 5)
}

func TestPlayerRespectsReducedMotion(t *testing.T) {
	t.Parallel()
	const moves = `getComputedStyle($("td.changed")).animationName !== "none"`
	p := visit(t, "posts/island/")
	p.click("[data-do=forward]")
	p.expect(moves, true)
	p.prefer("reduced-motion", "reduce")
	p.expect(moves, false)
}

func TestPlayerSaysWhatWasCut(t *testing.T) {
	t.Parallel()
	p := visit(t, "posts/lab/")
	p.mentions(".pulgo-player .note", "처음 1000단계에서 잘랐습니다")
	p.mentions(".stage .title", "2×60칸 중 쓰인 부분")
	p.click("[data-do=back]")
	p.press(kb.End)
	p.shows(".stage dd", "999")
}

func TestPlayerTriesAgainAfterAFailedFetch(t *testing.T) {
	t.Parallel()
	p := visit(t, "posts/island/")
	p.refuse("trace")
	p.click("[data-do=play]")
	p.shows(counter, "불러오지 못했습니다")
	p.refuse("")
	p.click("[data-do=forward]")
	p.shows(counter, "2 / 4")
}

func TestAStepBetweenAResizeAndItsPaintWaitsForTheTrace(t *testing.T) {
	t.Parallel()
	p := visitGallery(t, "two-pointers")
	release := p.holdFetches()
	// Observers are told in the order in which they were made, so this one comes after the player's.
	eval[any](p, `new ResizeObserver(() => {
		if (innerWidth === 280) $("[data-do=forward]").click();
	}).observe($(".pulgo-player")); 0`)
	p.resize(280)
	p.shows(counter, "불러오는 중…")
	p.awaitPaint()
	p.shows(counter, "불러오는 중…")
	release()
	p.expect(`parseInt($(".pulgo-player output").value) > 1`, true)
}

func TestPlayerFitsAgainAfterAResizeWhileItLoaded(t *testing.T) {
	t.Parallel()
	const cellWidth = `$(".stage td:not(.blank)").offsetWidth`
	for name, refused := range map[string]string{"the trace comes": "", "the fetch fails": "trace"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := visitGallery(t, "two-pointers")
			wide := eval[int](p, cellWidth)
			p.refuse(refused)
			release := p.holdFetches()
			p.click("[data-do=forward]")
			p.resize(280)
			p.awaitPaint()
			release()
			p.expect(fmt.Sprintf("%s < %d", cellWidth, wide), true)
			p.resize(1280)
			p.expect(cellWidth, wide)
		})
	}
}

func TestAProgramsTextStaysTextInThePlayer(t *testing.T) {
	t.Parallel()
	p := hostArchive(t, "streams.txtar")
	p.open("posts/read/")
	p.click("[data-do=play]")
	p.shows(counter, "2 / 2")
	p.shows(".caption, .vertex .name", "<b id=leak>", "<b id=leak>", "a")
	p.expect(`$(".still svg").getAttribute("aria-label").includes("간선 <b id=leak> → a")`, true)
	p.expect(`$$("#leak").length`, 0)
	if output, _ := p.run("#pulgo-2", ""); output != "앞 7\n" {
		t.Errorf("it prints %q", output)
	}
}

func TestTheControlsStayInReachOfATallPicture(t *testing.T) {
	t.Parallel()
	p := visitGallery(t, "kruskal")
	p.resize(390)
	p.goTo(2)
	eval[any](p, `document.body.style.paddingBottom = "100vh"; $("[data-label=parent]").scrollIntoView()`)
	p.expect(`$(".stage").getBoundingClientRect().top < -100`, true)
	p.expect(`{
		const {x, y} = $("[data-do=forward]").getBoundingClientRect();
		document.elementFromPoint(x + 9, y + 9)?.dataset.do
	}`, "forward")
}

func TestARunShowsItsOutputThoughNothingCanBeDrawn(t *testing.T) {
	t.Parallel()
	p := visitGallery(t, "own")
	if p.fetched("wasm", "markers") > 0 {
		t.Error("a program was fetched before the button was pressed")
	}
	p.refuse("redraw.wasm")
	if output, _ := p.run("#pulgo-1", "0 0"); output != "0\n0\n" {
		t.Errorf("it prints %q", output)
	}
	p.mentions(".whose-run", "불러오지 못했습니다")
	p.refuse("")
	p.run("#pulgo-1", "")
	p.shows("#pulgo-1 "+counter, "1 / 2")
}

func TestARunThatTakesTooLongShowsItsFramesSoFar(t *testing.T) {
	t.Parallel()
	p := visitGallery(t, "own")
	eval[any](p, `window.alarms = {}; window.setTimeout = (ring, delay) => { alarms[delay] = ring }; `+countRecords)
	p.start("#pulgo-1", "0 0 -7")
	p.expect(`10000 in alarms && window.records`, 2)
	eval[any](p, `alarms[10000]()`)
	p.mentions("form output", "시간 초과")
	p.mentions(".whose-run", "시간이 초과되어 그때까지의 2단계만")
}

// countRecords has a page count, in window.records, the frames that its workers send.
const countRecords = `window.records = 0;
	window.Worker = class extends Worker {
		constructor(...parts) {
			super(...parts);
			this.addEventListener("message", ({data}) => { if (data.byteLength) window.records++ });
		}
	}; null`
