//go:build all

package browser

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

// These tests read the pictures of docs/player.md off the page. What they expect was worked out apart from the programs.

var galleryPosts = []string{
	"dijkstra", "union-find", "heap", "two-pointers", "lcs", "queens", "tree-walk", "layers", "kruskal", "trie",
}

var gallery builtOnce

// galleryBlog returns testdata/gallery.txtar, built once.
func galleryBlog(t *testing.T) blog {
	t.Helper()
	return gallery.get(t, "gallery", func(b blog) {
		b.unpack(t, "gallery.txtar")
	})
}

func visitGallery(t *testing.T, post string) *tab {
	t.Helper()
	p := host(t, galleryBlog(t))
	p.prefer("reduced-motion", "reduce") // so that nothing is measured on its way
	p.open("posts/" + post + "/")
	return p
}

// goTo drags the slider to a frame, counted from 1.
func (p *tab) goTo(frame int) {
	p.Helper()
	eval[any](p, `$("[type=range]").value = %d; $("[type=range]").dispatchEvent(new Event("input"))`, frame)
	p.expect(`parseInt($(".pulgo-player output").value)`, frame)
}

// drawing reads a diagram by its geometry: an edge joins the vertices that are nearest to the ends of its
// path, and a weight belongs to the nearest path. * is the current one, + is marked, ! changed, and ~ gone.
func drawing(label string) string {
	return fmt.Sprintf(`{
		const svg = $('.picture[data-label=%q] svg');
		const centre = (e) => { const r = e.getBoundingClientRect(); return {x: r.x + r.width / 2, y: r.y + r.height / 2} };
		const far = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
		const least = (list, cost) => list.toSorted((a, b) => cost(a) - cost(b))[0];
		const signs = (e) => (e.matches(".current") ? "*" : e.matches("[data-shape]") ? "+" : "") +
			(e.matches(".changed") ? "!" : "") + (e.matches(".gone") ? "~" : "");
		const vertices = [...svg.querySelectorAll(".vertex")];
		const nameAt = (p) => least(vertices, (v) => far(centre(v.firstChild), p)).querySelector(".name").textContent;
		const edges = [...svg.querySelectorAll(".edge")];
		const along = (e, share) => e.firstChild.getPointAtLength(e.firstChild.getTotalLength() * share)
			.matrixTransform(svg.getScreenCTM());
		const offPath = (e, p) => Math.min(...Array.from({length: 41}, (_, i) => far(along(e, i / 40), p)));
		const weights = new Map([...svg.querySelectorAll(".weight")]
			.map((w) => [least(edges, (e) => offPath(e, centre(w))), ":" + w.textContent]));
		const textsOf = (v) => [...v.querySelectorAll(".name, .below")].map((e) => e.textContent);
		[
			vertices.map((v) => textsOf(v).join("=") + signs(v)).join(" "),
			edges.map((e) => nameAt(along(e, 0)) + (e.querySelector(".head") ? ">" : "-") + nameAt(along(e, 1)) +
				(weights.get(e) ?? "") + signs(e)).join(" "),
		]
	}`, label)
}

func TestTheDocsShowTheseMarkers(t *testing.T) {
	t.Parallel()
	docs, err := os.ReadFile("../../docs/player.md")
	must(t, err)
	archive, err := os.ReadFile("testdata/gallery.txtar")
	must(t, err)
	_, section, _ := strings.Cut(string(docs), "\n## Gallery")
	section, _, _ = strings.Cut(section, "\n## ")
	markers := regexp.MustCompile(`//pulgo:frame .*\n`).FindAllString(section, -1)
	if len(markers) != len(galleryPosts) {
		t.Errorf("the docs have %d markers, for %d pictures", len(markers), len(galleryPosts))
	}
	for _, marker := range markers {
		if !strings.Contains(string(archive), marker) {
			t.Errorf("no solution in the gallery has %s", marker)
		}
	}
}

func TestDijkstra(t *testing.T) {
	t.Parallel()
	const edges = "1>2:7 1>3:2 2>4:1 3>2:3 3>4:8 3>5:9 4>5:2 5>3:1 6>5:4"
	const places = `$$('[data-label=adj] .vertex').map((v) => v.style.translate).join()`
	p := visitGallery(t, "dijkstra")
	first := eval[string](p, places)
	for i, want := range []struct{ caption, vertices, edge string }{
		{"1번을 꺼낸다", "1=0* 2=∞ 3=∞ 4=∞ 5=∞ 6=∞", ""},
		{"2번이 가까워진다", "1=0* 2=7+! 3=∞ 4=∞ 5=∞ 6=∞", "1>2:7"},
		{"3번이 가까워진다", "1=0* 2=7+ 3=2+! 4=∞ 5=∞ 6=∞", "1>3:2"},
		{"3번을 꺼낸다", "1=0 2=7+ 3=2* 4=∞ 5=∞ 6=∞", ""},
		{"2번이 가까워진다", "1=0 2=5+! 3=2* 4=∞ 5=∞ 6=∞", "3>2:3"},
		{"4번이 가까워진다", "1=0 2=5+ 3=2* 4=10+! 5=∞ 6=∞", "3>4:8"},
		{"5번이 가까워진다", "1=0 2=5+ 3=2* 4=10+ 5=11+! 6=∞", "3>5:9"},
		{"2번을 꺼낸다", "1=0 2=5* 3=2 4=10+ 5=11+ 6=∞", ""},
		{"4번이 가까워진다", "1=0 2=5* 3=2 4=6+! 5=11+ 6=∞", "2>4:1"},
		{"4번을 꺼낸다", "1=0 2=5+ 3=2 4=6* 5=11+ 6=∞", ""},
		{"5번이 가까워진다", "1=0 2=5+ 3=2 4=6* 5=8+! 6=∞", "4>5:2"},
		{"5번을 꺼낸다", "1=0 2=5 3=2 4=6+ 5=8* 6=∞", ""},
	} {
		p.goTo(i + 1)
		p.shows(".caption", want.caption)
		marked := edges
		if want.edge != "" {
			marked = strings.Replace(edges, want.edge, want.edge+"*", 1)
		}
		p.expect(drawing("adj"), []string{want.vertices, marked})
		p.expect(places, first)
	}
	p.goTo(8)
	p.expect(drawing("pq"), []string{"2=7! 5=11! 4=10", "2-5 2-4"})
	p.shows("[data-label=pq] del", "2, 5")
	p.goTo(6)
	p.expect(drawing("pq"), []string{"2=5 2=7 4=10!", "2-2 2-4!"})
	p.expect(`$("[data-label=adj] svg").ariaLabel.startsWith("정점 1 (0), 2 (5), 3 (2), 4 (10), 5 (∞), 6 (∞); 간선 1 → 2 (7)")`, true)
}

func TestUnionFind(t *testing.T) {
	t.Parallel()
	p := visitGallery(t, "union-find")
	p.goTo(4)
	p.expect(drawing("parent"), []string{"0 1 2 3 4 5 6", "2>1 3>2 4>3 6>5!"})
	p.goTo(6)
	p.expect(drawing("parent"), []string{"0 1 2 3* 4 5 6", "2>1 3>1! 4>3 6>5 3>2~"})
	p.shows(".calls li", "main() ", "find(x=4) ", "find(x=3) ")
	p.goTo(7)
	p.expect(drawing("parent"), []string{"0 1 2 3 4* 5 6", "2>1 3>1 4>1! 6>5 4>3~"})
	p.shows(".gone del", "4 → 3")
}

func TestHeap(t *testing.T) {
	t.Parallel()
	p := visitGallery(t, "heap")
	p.goTo(7)
	p.expect(drawing("h"), []string{"5 9 7 12 10 8 2*!", "5-9 5-7 9-12 9-10 7-8 7-2!"})
	p.goTo(9)
	p.expect(drawing("h"), []string{"2*! 9 5! 12 10 8 7", "2-9 2-5 9-12 9-10 5-8 5-7"})
	p.expect(picture, []string{"(2)! 9 5! 12 10 8 7"})
}

func TestTwoPointers(t *testing.T) {
	t.Parallel()
	const pointers = `$$(".pointer").map((e) => e.textContent + e.parentElement.cellIndex)`
	a := []int{5, 1, 3, 5, 10, 7, 4, 9, 2, 8}
	sumOf := func(lo, hi int) (sum int) {
		for _, x := range a[lo : hi+1] {
			sum += x
		}
		return sum
	}
	p := visitGallery(t, "two-pointers")
	p.shows(".facts dd", "0", "0", "5", "987654321")
	for hi := range a {
		lo := hi
		for lo > 0 && sumOf(lo, hi) < 15 {
			lo--
		}
		var window []string
		for i := lo; i <= hi; i++ {
			window = append(window, fmt.Sprint(i))
		}
		p.goTo(hi + 1)
		p.expect(pointers, []string{fmt.Sprint("lo", lo), fmt.Sprint("hi", hi)})
		p.shows(".window", window...)
		p.shows(".facts dd:nth-of-type(3)", fmt.Sprint(sumOf(lo, hi)))
	}
}

// longestCommon tries every way.
func longestCommon(a, b string) int {
	if a == "" || b == "" {
		return 0
	}
	best := longestCommon(a[1:], b)
	if i := strings.IndexByte(b, a[0]); i >= 0 {
		best = max(best, 1+longestCommon(a[1:], b[i+1:]))
	}
	return best
}

func TestLCS(t *testing.T) {
	t.Parallel()
	const a, b = "ACAYKP", "CAPCAK"
	const cellsOf = `$$(".value %s").map((pin) => pin.closest("tr").rowIndex - 1 + "," + (pin.parentElement.cellIndex - 1))`
	p := visitGallery(t, "lcs")
	p.shows(".scale", "04") // from 0 to 4, before the rest is fetched
	p.mentions(".title", "1,001×1,001칸 중 쓰인 부분")
	for frame := range len(a) * len(b) {
		i, j := frame/len(b)+1, frame%len(b)+1
		var cells []string
		for r := range len(a) + 1 {
			for c := range len(b) + 1 {
				length := 0
				if r < i || r == i && c <= j {
					length = longestCommon(a[:r], b[:c])
				}
				cells = append(cells, fmt.Sprint(length))
			}
		}
		sources := []string{fmt.Sprint(i-1, ",", j), fmt.Sprint(i, ",", j-1)}
		if a[i-1] == b[j-1] {
			sources = []string{fmt.Sprint(i-1, ",", j-1)}
		}
		p.goTo(frame + 1)
		p.shows(".value td:not(.blank)", cells...)
		p.expect(fmt.Sprintf(cellsOf, ".pin.single"), []string{fmt.Sprint(i, ",", j)})
		p.expect(fmt.Sprintf(cellsOf, ".pin:not(.single)"), sources)
	}
}

func TestQueens(t *testing.T) {
	t.Parallel()
	const columns = `$$(".stage td.filled").map((cell) => cell.cellIndex - 1)`
	p := visitGallery(t, "queens")
	p.goTo(3)
	p.shows(".caption", "거둔다")
	p.expect(columns, []int{0})
	p.shows(".calls li", "place(row=0) 자리=(0, 0)", "place(row=1) 자리=(1, 2)")
	p.goTo(13)
	p.shows(".caption", "찾았다")
	p.expect(columns, []int{1, 3, 0, 2})
	p.shows(".calls li", "place(row=0) 자리=(0, 1)", "place(row=1) 자리=(1, 3)", "place(row=2) 자리=(2, 0)",
		"place(row=3) 자리=(3, 2)", "place(row=4) count=1")
	p.click("[data-do=same]")
	p.expect(columns, []int{2, 0, 3, 1})
	p.expect(`$("[data-do=same]").ariaDisabled`, "true") // there are only these two
}

func TestTreeWalk(t *testing.T) {
	t.Parallel()
	keys := []string{"5", "24", "28", "30", "45", "50", "52", "60", "98"}
	p := visitGallery(t, "tree-walk")
	for i, key := range keys {
		p.goTo(i + 1)
		vertices := strings.Fields("50 30 98 24 45 52 5 28 60")
		vertices[slices.Index(vertices, key)] += "*"
		p.expect(drawing("root"), []string{strings.Join(vertices, " "), "50-30 50-98 30-24 30-45 98-52 24-5 24-28 52-60"})
		p.shows("[data-label=order] td", keys[:i+1]...)
	}
	p.goTo(3)
	p.shows(".calls b", "walk(at=50, depth=0)", "walk(at=30, depth=1)", "walk(at=24, depth=2)", "walk(at=28, depth=3)")
}

func TestLayers(t *testing.T) {
	t.Parallel()
	p := visitGallery(t, "layers")
	p.goTo(5)
	p.expect(`$$(".picture.grid").map((e) => e.dataset.label)`, []string{"box[0]", "box[1]"})
	p.expect(picture+".map((row) => row.replaceAll('!', ''))", []string{
		"0 0 0 (3)", "0 -1 (3) (2)", "0 0 0 (3)", "0 0 (3) 2", "0 (3) 2 1", "-1 0 (3) 2",
	})
	p.shows(".scale", "06", "06")
}

func TestKruskal(t *testing.T) {
	t.Parallel()
	p := visitGallery(t, "kruskal")
	p.goTo(4)
	p.shows(".caption", "비용 5를 본다")
	p.expect(drawing("edges"), []string{"1 2 3 4 5", "2-3:2+ 4-5:3+ 1-3:4+ 1-2:5* 3-4:6 2-4:7 3-5:11"})
	p.goTo(5)
	p.shows(".caption", "비용 6을 본다")
	p.shows("[data-label=parent] .name", "1", "2", "3", "4", "5")
}

func TestTrieAndTheOutputSoFar(t *testing.T) {
	t.Parallel()
	p := visitGallery(t, "trie")
	p.mentions(".printed", "아직 없음")
	p.goTo(8)
	p.shows(".stage .weight", "c", "a", "t", "r", "d", "o")
	p.mentions(".title", "●는 true, ○는 false")
	p.shows(".printed samp", "cat 3\ncar 1")
}

func TestJumpsAndSpeed(t *testing.T) {
	t.Parallel()
	p := visitGallery(t, "lcs")
	p.click("[data-do=outer]") // before the trace is fetched
	p.shows(counter, "7 / 36")
	p.click("[data-do=forward]")
	p.click("[data-do=outer]")
	p.shows(counter, "13 / 36")

	p.open("posts/dijkstra/")
	p.click("[data-do=same]")
	p.shows(counter, "4 / 12")
	p.click("[data-do=forward]")
	p.click("[data-do=outer]")
	p.shows(counter, "8 / 12")

	eval[any](p, `window.delays = []; window.setInterval = (_, delay) => delays.push(delay)`)
	p.click("[data-do=play]")
	p.focus(".pulgo-player select")
	p.press(kb.ArrowRight)
	p.expect(`delays`, []int{1200, 600})
	p.shows(counter, "9 / 12") // the key was the menu's, and took no step
}

func TestASlowFetchShowsThatItIsLoading(t *testing.T) {
	t.Parallel()
	p := visitGallery(t, "heap")
	release := p.holdFetches()
	p.click("[data-do=forward]")
	p.shows(counter, "불러오는 중…")
	release()
	p.shows(counter, "2 / 9")
}

func TestAWideRowKeepsItsScrollAndFollowsTheChange(t *testing.T) {
	t.Parallel()
	const isInSight = `{
		const [box, cell] = [$(".value"), $(".pin[data-place^=hi]")].map((e) => e.getBoundingClientRect());
		cell.left >= box.left && cell.right <= box.right
	}`
	p := visitGallery(t, "two-pointers")
	p.resize(280)
	p.goTo(10)
	p.expect(`$(".value").scrollLeft > 0`, true)
	p.expect(isInSight, true)
	p.goTo(5)
	eval[any](p, `$(".value").scrollLeft = 13; $(".value").focus()`)
	p.goTo(6)
	p.expect(`[$(".value").scrollLeft, document.activeElement === $(".value")]`, []any{13, true})
}

func TestVerticesGlideUnlessMotionIsReduced(t *testing.T) {
	t.Parallel()
	p := visitGallery(t, "union-find")
	eval[any](p, `window.glides = 0; Element.prototype.animate = () => glides++; 0`)
	p.goTo(2)
	p.expect(`glides`, 0)
	p.prefer("reduced-motion", "no-preference")
	p.goTo(3)
	p.expect(`glides > 0`, true)
}

func TestTheLastFrameOfAGraphReadsWithoutJavaScript(t *testing.T) {
	t.Parallel()
	p := visitGallery(t, "dijkstra")
	p.goTo(12)
	const shapes = `$$("%s .network path, %[1]s .network text:not(.tag)").map((e) => e.getAttribute("d") ?? e.textContent)`
	played := eval[[]string](p, shapes, "[data-label=adj]")
	p.send("Emulation.setScriptExecutionDisabled", args{"value": true})
	p.open("posts/dijkstra/")
	p.shows(".still strong", "5번을 꺼낸다")
	p.expect(`$(".still svg").checkVisibility()`, true)
	p.expect(fmt.Sprintf(shapes, ".still > div:first-of-type"), played)

	feed := gallery.blog.read(t, "public/feed.xml")
	if !strings.Contains(feed, "= 정점 1 (0), 2 (5), 3 (2), 4 (6), 5 (8), 6 (∞); 간선 1 → 2 (7)") {
		t.Error("the feed, whose readers may drop a drawing, does not have the graph in words")
	}
}

func TestEveryPictureIsAccessibleAndFitsAPhone(t *testing.T) {
	t.Parallel()
	axe, err := os.ReadFile(nodeModules + "/axe-core/axe.min.js")
	must(t, err)
	p := visitGallery(t, "heap")
	p.send("Page.addScriptToEvaluateOnNewDocument", args{"source": string(axe)})
	p.resize(390)
	for _, scheme := range []string{"light", "dark"} {
		p.send("Emulation.setEmulatedMedia", args{"features": []args{
			{"name": "prefers-color-scheme", "value": scheme}, {"name": "prefers-reduced-motion", "value": "reduce"},
		}})
		for _, post := range galleryPosts {
			p.open("posts/" + post + "/")
			p.goTo(7)
			eval[any](p, `document.head.insertAdjacentHTML("beforeend", "<style>body::before { content: none }</style>")`)
			for _, violation := range eval[[]string](p, axeViolations) {
				t.Errorf("%s, %s: %s", post, scheme, violation)
			}
			p.expect(`$$("html, .pulgo-case, .value").filter((e) => e.scrollWidth > e.clientWidth).length`, 0)
		}
	}
}
