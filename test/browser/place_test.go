//go:build all && linux

package browser

import (
	"fmt"
	"os"
)

// keepTheAuthorsPlace is a [story], since authors preview in any browser.
func keepTheAuthorsPlace(r *reader) {
	const (
		post, renamed = "content/2026-01-05-count.md", "content/2026-01-05-renamed.md"
		program       = "solutions/count/main.go"
		sentence      = `$$("p").find((p) => p.textContent === "보고 있던 문장.")`
		drift         = sentence + `.getBoundingClientRect().top - 120` // from where the author has put it
	)
	b := blog(r.TempDir())
	b.unpack(r.T, "place.txtar")
	b.edit(r.T, post, "## 처음\n", "## 처음\n"+paragraphs("앞", 30))
	b.edit(r.T, post, "## 끝\n", "## 끝\n"+paragraphs("뒤", 30))
	r.origin = serve(r.T, b, "0").origin
	isInPlace := func() {
		r.Helper()
		r.sees("3 / 9")
		r.holds(runnerField, "내 입력")
		r.expect(`[$$(".prose details").at(-1).open, control("Python").ariaSelected]`, []any{true, "true"})
		r.expect(`Math.floor(Math.abs(`+drift+`) / 2)`, 0) // browsers round a scroll to whole pixels
	}

	r.open("posts/count/#처음")
	r.click("코드 11줄 펼치기")
	r.click("Python")
	r.fill(runnerField, "내 입력")
	r.click(nextFrame)
	r.click(nextFrame)
	r.sees("3 / 9")
	r.eval(`scrollBy(0, %s)`, drift)
	isInPlace()

	// Text and controls come in above, so both the pixels and the embeds' ids are others.
	const another = "\n[새로 넣은 코드](/solutions/count/main.go \"fold\")\n\n" +
		"[새로 넣은 예제](/solutions/count/samples/1.in \"solution=main.go trace\")\n"
	b.edit(r.T, post, "## 처음\n", "## 처음\n"+paragraphs("새", 10)+another)
	r.sees("새로 넣은 코드")
	isInPlace()
	r.sees("1 / 9")
	r.expect(`decodeURIComponent(location.hash)`, "#처음")
	r.expect(`$(".prose details").open`, false)

	// A broken solution takes the player and the runner away for a while.
	b.edit(r.T, program, "Println(n)", "Println(m)")
	r.sees("undefined: m")
	r.expect(fmt.Sprintf(`Boolean(control(%q))`, frameSlider), false)
	b.edit(r.T, program, "Println(m)", "Println(n) // 고침")
	r.sees("// 고침")
	isInPlace()

	must(r.T, os.Rename(b.path(post), b.path(renamed)))
	r.isAt("posts/renamed/")
	r.sees("Followed from /blog/posts/count/")
	isInPlace()
}
