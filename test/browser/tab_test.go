//go:build all

package browser

import (
	"bytes"
	"compress/gzip"
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
	"github.com/google/go-cmp/cmp"
)

// patience only ends a test that would hang; nothing is expected to take so long.
const patience = 2 * time.Minute

// A tab is a reader with a fresh browser profile. Whatever the test is about, it
// fails if a script throws, or if a page asks another host for anything.
type tab struct {
	*testing.T
	ctx    context.Context
	origin string

	mu      sync.Mutex
	served  map[string]int // gzipped size, by path in the site
	refused string         // the host fails on paths that hold this, unless it is ""
	faults  []string
}

func newTab(t *testing.T, origin string) *tab {
	t.Helper()
	ctx, cancel := chromedp.NewContext(chromium, chromedp.WithNewBrowserContext())
	p := &tab{T: t, ctx: ctx, origin: origin, served: map[string]int{}}
	t.Cleanup(func() {
		cancel()
		p.mu.Lock()
		defer p.mu.Unlock()
		for _, fault := range p.faults {
			t.Error(fault)
		}
	})
	must(t, chromedp.Listen(ctx, func(event any) {
		switch event := event.(type) {
		case *runtime.EventExceptionThrown:
			p.fault("uncaught: %v", &chromedp.ExceptionError{ExceptionDetails: event.ExceptionDetails})
		case *network.EventRequestWillBeSent:
			address := event.Request.URL
			if strings.HasPrefix(address, "http") && !strings.HasPrefix(address, origin+"/") {
				p.fault("request to another host: %s", address)
			}
		}
	}))
	p.send("Network.enable", nil)
	p.send("Emulation.setFocusEmulationEnabled", args{"enabled": true})
	p.resize(1280)
	return p
}

// visit opens a page of the shared blog.
func visit(t *testing.T, page string) *tab {
	t.Helper()
	p := host(t, sharedBlog(t))
	p.open(page)
	return p
}

// hostArchive builds the blog in an archive of testdata/, and hosts it.
func hostArchive(t *testing.T, name string) *tab {
	t.Helper()
	b := blog(t.TempDir())
	b.unpack(t, name)
	b.build(t)
	return host(t, b)
}

// host serves a built blog as the plainest static host would, and returns a tab for it.
// A request for a file that is not there, as outside the sub-path, fails the test.
func host(t *testing.T, b blog) *tab {
	t.Helper()
	server := httptest.NewUnstartedServer(nil)
	t.Cleanup(server.Close)
	p := newTab(t, "http://"+server.Listener.Addr().String())
	server.Config.Handler = http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		name, inside := strings.CutPrefix(r.URL.Path, subPath)
		if strings.HasSuffix(r.URL.Path, "/") {
			name += "index.html"
		}
		data, err := os.ReadFile(b.path("public/" + name))
		missing := !inside || err != nil
		if missing && r.URL.Path != "/favicon.ico" {
			p.fault("no such file: %s", r.URL)
		}
		p.mu.Lock()
		refused := p.refused != "" && strings.Contains(name, p.refused)
		p.served[name] = gzipped(data)
		p.mu.Unlock()
		if err != nil || refused {
			http.NotFound(w, r)
			return
		}
		http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(data))
	})
	server.Start()
	return p
}

func gzipped(data []byte) int {
	var out bytes.Buffer
	w := gzip.NewWriter(&out)
	_, _ = w.Write(data) // a buffer takes all
	_ = w.Close()
	return out.Len()
}

func (p *tab) fault(format string, a ...any) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.faults = append(p.faults, fmt.Sprintf(format, a...))
}

// refuse makes the host fail on paths that hold part. With "", it serves all again.
func (p *tab) refuse(part string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.refused = part
}

// holdFetches makes the page's fetches wait until release is called.
func (p *tab) holdFetches() (release func()) {
	p.Helper()
	eval[any](p, `const fetchNow = fetch;
		const released = new Promise((resolve) => { window.release = resolve });
		window.fetch = (...request) => released.then(() => fetchNow(...request)); 0`)
	return func() { eval[any](p, `release()`) }
}

// fetched returns the gzipped size of the files served so far whose paths hold any of the parts.
func (p *tab) fetched(parts ...string) (size int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for name, n := range p.served {
		if slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(name, part) }) {
			size += n
		}
	}
	return size
}

func (p *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	p.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	must(p.T, chromedp.Do(ctx, steps...))
}

type args map[string]any

// send runs a command of the DevTools protocol.
func (p *tab) send(method string, params args) {
	p.Helper()
	_, err := chromedp.Call(p.ctx, cdp.Command[args, cdp.Empty]{Method: method}, params)
	must(p.T, err)
}

func (p *tab) open(page string) {
	p.Helper()
	p.do(chromedp.Navigate(p.origin + subPath + page))
}

// awaitElement waits until the page has loaded, and shows the first element that matches a selector. The tests do without
// chromedp's own selectors, which hold the ids of nodes: Chromium drops those while a page loads.
func (p *tab) awaitElement(selector string) {
	p.Helper()
	p.expect(fmt.Sprintf(`document.readyState === "complete" && $(%q).checkVisibility()`, selector), true)
}

func (p *tab) click(selector string) {
	p.Helper()
	p.awaitElement(selector)
	centre := eval[struct{ X, Y float64 }](p, `const element = $(%q);
		element.scrollIntoViewIfNeeded();
		const [{x, y, width, height}] = element.getClientRects();
		({x: x + width / 2, y: y + height / 2})`, selector)
	p.do(chromedp.MouseClickXY(centre.X, centre.Y))
}

func (p *tab) focus(selector string) {
	p.Helper()
	p.awaitElement(selector)
	eval[any](p, `$(%q).focus()`, selector)
}

func (p *tab) press(keys string) {
	p.Helper()
	p.do(chromedp.KeyEvent(keys))
}

// fill replaces the text of a field, as pasting would.
func (p *tab) fill(selector, text string) {
	p.Helper()
	p.focus(selector)
	eval[any](p, `$(%q).select()`, selector)
	p.send("Input.insertText", args{"text": text})
}

func (p *tab) resize(width int) {
	p.Helper()
	p.do(chromedp.EmulateViewport(int64(width), 800))
}

// awaitPaint waits until the page has noticed a new size, and has drawn for it.
func (p *tab) awaitPaint() {
	p.Helper()
	eval[any](p, `new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(resolve))))`)
}

// prefer sets a preference of the reader's system, such as "color-scheme".
func (p *tab) prefer(what, value string) {
	p.Helper()
	p.send("Emulation.setEmulatedMedia", args{"features": []args{{"name": "prefers-" + what, "value": value}}})
}

// shorthands are in scope in every expression that a test evaluates.
const shorthands = `
const $ = (selector) => document.querySelector(selector);
const $$ = (selector) => [...document.querySelectorAll(selector)];
const shown = (selector) => $$(selector).filter((e) => e.checkVisibility()).map((e) => e.textContent);
`

func try[T any](p *tab, expression string) (T, error) {
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	return chromedp.Run(ctx, chromedp.Evaluate[T]("{"+shorthands+expression+"}", chromedp.EvalAwaitPromise))
}

func eval[T any](p *tab, format string, a ...any) T {
	p.Helper()
	value, err := try[T](p, fmt.Sprintf(format, a...))
	must(p.T, err)
	return value
}

// back goes Back. The page may be gone before it answers, so check where it leads.
func (p *tab) back() { _, _ = try[any](p, `history.back()`) }

// expect waits until an expression has the wanted value.
func (p *tab) expect(expression string, want any) {
	p.Helper()
	await(p.T, func(expression string) (any, error) { return try[any](p, expression) }, expression, want)
}

// await evaluates an expression until it has the wanted value. It tries again after an error, since the page may be loading.
func await(t *testing.T, evaluate func(string) (any, error), expression string, want any) {
	t.Helper()
	var wanted any
	data, err := json.Marshal(want)
	must(t, err)
	must(t, json.Unmarshal(data, &wanted))
	deadline := time.Now().Add(patience)
	for {
		got, err := evaluate(expression)
		if err == nil && cmp.Equal(wanted, got) {
			return
		}
		if time.Now().After(deadline) {
			t.Fatalf("%s (error: %v; -want +got):\n%s", expression, err, cmp.Diff(wanted, got))
		}
		time.Sleep(20 * time.Millisecond)
	}
}

// shows waits until the visible elements that match a selector have exactly these texts.
func (p *tab) shows(selector string, texts ...string) {
	p.Helper()
	p.expect(fmt.Sprintf("shown(%q)", selector), append([]string{}, texts...))
}

// mentions waits until a visible element that matches a selector holds the text.
func (p *tab) mentions(selector, text string) {
	p.Helper()
	p.expect(fmt.Sprintf("{const all = shown(%q).join(); all.includes(%[2]q) ? %[2]q : all}", selector, text), text)
}

// isAt waits until a page has loaded.
func (p *tab) isAt(page string) {
	p.Helper()
	want, err := url.PathUnescape(subPath + page)
	must(p.T, err)
	p.expect(`document.readyState === "complete" && decodeURIComponent(location.pathname + location.hash)`, want)
}
