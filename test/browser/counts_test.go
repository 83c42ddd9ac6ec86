//go:build all

package browser

import (
	"testing"
)

func TestCountsAndChartsOnAPhone(t *testing.T) {
	t.Parallel()
	b := blog(t.TempDir())
	b.unpack(t, "counts.txtar")
	b.build(t)
	p := host(t, b)
	p.resize(390)
	p.open("posts/a/")

	// The chart's labels and dots, and a table's verdicts, lie inside their frames.
	const outside = `.filter((e) => {
		const [inner, outer] = [e, e.closest(".pulgo-case")].map((each) => each.getBoundingClientRect());
		return inner.left < outer.left || inner.right > outer.right || inner.width === 0;
	}).length`
	p.expect(`$$(".pulgo-plot path").length`, 8)
	p.expect(`$$(".pulgo-plot text, .pulgo-plot path, .table .pulgo-verdict")`+outside, 0)
	p.expect(`$("#pulgo-3 .table").scrollWidth > 390`, true)
	p.expect(`document.documentElement.scrollWidth <= 390`, true)

	// A marked line that is hot shows both.
	const tints = `[".hot:has(.region)", ".hot:has(.region) .runs"].map((e) => getComputedStyle($(e)).backgroundColor)`
	p.expect("new Set([..."+tints+`, "rgba(0, 0, 0, 0)"]).size`, 3)

	// Neither counts nor removed lines are copied, by the button or by hand.
	grantClipboard(t, p)
	code := b.read(t, "solutions/p/main.go")
	for _, aside := range []string{"1,000", "라이브러리에서", "total / numberOfThings"} {
		p.mentions("#pulgo-2 pre", aside)
	}
	p.click("#pulgo-2 .copy")
	p.expect(`navigator.clipboard.readText()`, code)
	eval[any](p, `getSelection().selectAllChildren($("#pulgo-2 pre"))`)
	p.expect(`String(getSelection()).trim() + "\n"`, code)
}
