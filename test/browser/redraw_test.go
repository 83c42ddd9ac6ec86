//go:build all && linux

package browser

import (
	"fmt"
	"testing"
)

func TestEnginesDrawAReadersRun(t *testing.T) {
	t.Parallel()
	stories := map[string]story{
		"own input":       drawOwnInput,
		"a stopped run":   drawAStoppedRun,
		"link to a frame": followALinkToAFrame,
	}
	for _, post := range galleryPosts {
		stories[post] = drawAsTheBuildDid(post)
	}
	inEachEngine(t, withoutPageCache, galleryBlog, stories)
}

func TestEnginesDrawAPythonRun(t *testing.T) {
	t.Parallel()
	inEachEngine(t, withoutPageCache, languagesBlog, map[string]story{
		"as the build did": drawAsTheBuildDid("dijkstra-in-python"),
		"a stopped run":    stopAPythonRun,
	})
}

// stopAPythonRun hangs only the copy that records, so that a slow start does not race with the time limit.
func stopAPythonRun(r *reader) {
	r.open("posts/python/")
	r.eval(countRecords)
	r.fill(runnerField, "input\n1 2 -1")
	r.click(runButton)
	r.expect(`window.records`, 2)
	r.click(stopButton)
	r.sees("실행을 멈춰 그때까지의 2단계만")
}

const redrawn = "브라우저에서 실행한 입력의 과정입니다"

func drawAsTheBuildDid(post string) story {
	return func(r *reader) {
		const spelled = `JSON.stringify([%s.markers.filter((m) => m.code), %[1]s.frames, %[1]s.layouts ?? []])`
		r.open("posts/" + post + "/")
		firstFrame := r.eval(`$(".stage").innerHTML`)
		r.eval(`$(".pulgo-player").addEventListener("pulgo-run", ({detail}) => { window.drawn = detail.trace });
			fetch($(".pulgo-player").dataset.trace).then((file) => file.json()).then((trace) => { window.built = trace }); null`)
		r.click(runButton)
		r.sees(redrawn)
		r.expect(`$(".whose-run").textContent.trim()`, redrawn+".")
		r.expect(`window.built?.frames.length > 6`, true)
		r.expect(fmt.Sprintf(spelled, "drawn"), r.eval(spelled, "built"))
		r.expect(`$(".stage").innerHTML`, firstFrame)
	}
}

func drawOwnInput(r *reader) {
	r.open("posts/own/")
	for _, c := range []struct{ input, says, count, last string }{
		{"0 0 1 2 3", redrawn, "1 / 5", "3을 읽는다"},
		{"0 0 9", "런타임 에러가 나 그때까지의 2단계만", "1 / 2", "0을 읽는다"},
		{"1 0 2 2", "표로 보여 줍니다", "1 / 4", "2를 읽는다"},
	} {
		r.fill(runnerField, c.input)
		r.click(runButton)
		r.sees(c.says)
		r.sees(c.count)
		r.click(nextFrame)
		r.press(endKey)
		r.sees(c.last)
	}
	r.expect(`$(".printed samp").textContent`, "1\n0\n2\n2")
	r.fill(runnerField, "x")
	r.click(runButton)
	r.sees("기록된 단계가 없습니다")
	r.expect(`$(".stage").checkVisibility()`, false)
	r.expect(`performance.getEntriesByType("resource").filter(({name}) => name.includes("redraw.wasm")).length`, 1)

	r.click("예제로 되돌리기")
	r.expect(`[$(".whose-run").textContent, $(".pulgo-player output").value]`, []string{"", "1 / 3"})
	r.click(nextFrame)
	r.press(endKey)
	r.sees("1을 읽는다")
}

func drawAStoppedRun(r *reader) {
	r.open("posts/own/")
	r.eval(countRecords)
	r.fill(runnerField, "0 0 1 1 -7")
	r.click(runButton)
	r.expect(`window.records`, 4)
	r.click(stopButton)
	r.sees("실행을 멈춰 그때까지의 4단계만")
	r.sees("1 / 4")
}

func followALinkToAFrame(r *reader) {
	r.open("posts/own/#pulgo-1-1-1-frame-2")
	r.sees("2 / 3")
	r.click(nextFrame)
	r.click("이 단계 링크")
	r.expect(`location.hash`, "#pulgo-1-1-1-frame-3")

	for range 2 { // the second time, the address is that already
		r.click("Python") // which closes the player's tab
		r.click("3단계로")
		r.expect(`shown("#pulgo-2-1-1 .caption")`, []string{"1을 읽는다"})
		r.expect(`Math.abs($("#pulgo-2-1-1 .stage").getBoundingClientRect().top) < innerHeight`, true)
	}
}
