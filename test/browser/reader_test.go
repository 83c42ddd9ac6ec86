//go:build all && linux

package browser

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"testing"
)

// A reader has a browser of any engine, and goes by what a person sees: labels and text.
type reader struct {
	*testing.T
	driver
	origin string
}

// WebDriver's codes for keys.
const (
	enterKey   = "\uE007"
	controlKey = "\uE009"
	escapeKey  = "\uE00C"
	endKey     = "\uE010"
	rightKey   = "\uE014"
	downKey    = "\uE015"
)

// A story is something that a reader does. It begins with no page open, at an origin that has nothing stored.
type story func(*reader)

// inEachEngine starts a browser of each engine, and has it go through the stories on a blog.
func inEachEngine(t *testing.T, cache pageCache, built func(*testing.T) blog, stories map[string]story) {
	for engine, start := range engines {
		t.Run(engine, func(t *testing.T) {
			t.Parallel()
			d := start(t, cache)
			for name, tell := range stories {
				t.Run(name, func(t *testing.T) {
					r := &reader{t, d, hostWatched(t, built(t))}
					r.do(navigate, args{"url": "about:blank"})
					tell(r)
				})
			}
		})
	}
}

// watcher goes first into each page. It reports the page's uncaught errors, and notes whether Back found it in the cache.
const watcher = `<script>
addEventListener("error", (event) => navigator.sendBeacon("/uncaught", event.message));
addEventListener("unhandledrejection", (event) => navigator.sendBeacon("/uncaught", event.reason));
addEventListener("pageshow", (event) => { window.wasCached = event.persisted });
</script>`

// hostWatched serves a built blog, and returns its origin. A script that throws fails the test.
func hostWatched(t *testing.T, b blog) string {
	files := http.StripPrefix(subPath, http.FileServer(http.Dir(b.path("public"))))
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		page, err := os.ReadFile(b.path("public/" + strings.TrimPrefix(r.URL.Path, subPath) + "index.html"))
		switch {
		case r.URL.Path == "/uncaught":
			message, _ := io.ReadAll(r.Body) // a part of it is enough
			t.Errorf("uncaught: %s", message)
		case err == nil:
			_, _ = fmt.Fprint(w, strings.Replace(string(page), "<title>", watcher+"<title>", 1)) // the browser may have left
		default:
			files.ServeHTTP(w, r)
		}
	}))
	t.Cleanup(server.Close)
	return server.URL
}

func (r *reader) do(c command, params args) {
	r.Helper()
	_, err := r.send(c, params)
	must(r.T, err)
}

func (r *reader) open(page string) {
	r.Helper()
	r.do(navigate, args{"url": r.origin + subPath + page})
	r.expect(`document.readyState`, "complete") // WebKit's driver may answer before the scripts have run
}

// back goes Back, and fails unless the page comes from the browser's cache or is loaded anew, as the story expects.
func (r *reader) back(cache pageCache) {
	r.Helper()
	r.do(goBack, args{})
	r.expect(`window.wasCached`, cache)
}

// lookups are in scope in every expression, after the [shorthands].
// control finds the nth visible control whose label begins with a text; while a dialog is open, only in that.
// It does without a field's `labels`, since WebKit 2.50 may crash when it frees that list.
const lookups = `
const labelOf = (e) => (e.ariaLabel ?? ($$("label").find((label) => label.control === e) ?? e).textContent).trim();
const control = (label, nth = 0) => [...($("dialog[open]") ?? document).querySelectorAll("a, button, input, textarea, summary")]
	.filter((e) => e.checkVisibility() && labelOf(e).startsWith(label))[nth];
`

func (r *reader) try(expression string) (any, error) {
	return r.send(executeScript, args{"script": shorthands + lookups + "return eval(arguments[0])", "args": []any{expression}})
}

func (r *reader) eval(format string, a ...any) any {
	r.Helper()
	value, err := r.try(fmt.Sprintf(format, a...))
	must(r.T, err)
	return value
}

// expect waits until an expression has the wanted value.
func (r *reader) expect(expression string, want any) {
	r.Helper()
	await(r.T, r.try, expression, want)
}

// sees waits until the page shows a text.
func (r *reader) sees(text string) {
	r.Helper()
	r.expect(fmt.Sprintf("{const all = document.body.innerText; all.includes(%q) ? %[1]q : all}", text), text)
}

// click clicks the first control with a label, with the mouse.
func (r *reader) click(label string) {
	r.Helper()
	r.clickNth(label, 0)
}

func (r *reader) clickNth(label string, nth int) {
	r.Helper()
	r.useMouse(r.moveTo(label, nth), mouseDown, mouseUp)
}

var (
	mouseDown = args{"type": "pointerDown", "button": 0}
	mouseUp   = args{"type": "pointerUp", "button": 0}
)

// moveTo returns the action that points at a control. It waits while the control is in a list that is about to change.
func (r *reader) moveTo(label string, nth int) args {
	r.Helper()
	find := fmt.Sprintf("control(%q, %d)", label, nth)
	isEnabled := "!" + find + ".disabled"
	isStill := "!" + find + `.closest("[aria-busy=true]")`
	r.expect(`document.readyState === "complete" && `+isEnabled+" && "+isStill, true)
	r.awaitPaint() // Firefox scrolls to the caret only at the paint after typing, which would undo the scroll below
	element := r.eval(`%s.scrollIntoView({block: "center"}); %[1]s`, find)
	return args{"type": "pointerMove", "origin": element, "x": 0, "y": 0}
}

func (r *reader) awaitPaint() {
	r.Helper()
	r.eval(`window.isPainted = false; requestAnimationFrame(() => requestAnimationFrame(() => { window.isPainted = true }))`)
	r.expect(`window.isPainted`, true)
}

func (r *reader) useMouse(actions ...args) {
	r.Helper()
	r.do(performActions, args{"actions": []args{{"type": "pointer", "id": "mouse", "actions": actions}}})
}

// press presses and lets go of each key in turn. A [controlKey] is held until the end.
func (r *reader) press(keys string) {
	r.Helper()
	var actions, last []args
	for key := range strings.SplitSeq(keys, "") {
		actions = append(actions, args{"type": "keyDown", "value": key})
		release := args{"type": "keyUp", "value": key}
		if key == controlKey {
			last = append(last, release)
		} else {
			actions = append(actions, release)
		}
	}
	r.do(performActions, args{"actions": []args{{"type": "key", "id": "keyboard", "actions": append(actions, last...)}}})
}

// fill types a text over that of the first field with a label.
func (r *reader) fill(label, text string) {
	r.Helper()
	r.click(label)
	r.press(controlKey + "a")
	r.press(strings.ReplaceAll(text, "\n", enterKey))
}

// holds waits until the first field with a label has a value.
func (r *reader) holds(label, value string) {
	r.Helper()
	r.expect(fmt.Sprintf("control(%q).value", label), value)
}
