package serve

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/pulgo.git/internal/blog"
	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files/filestest"
	"example.com/pulgo.git/internal/judge/sandbox"
	"example.com/pulgo.git/internal/serve/loopback"
)

// patience ends a test that waits for something that will never come.
const patience = 2 * time.Minute

func TestMain(m *testing.M) {
	if !sandbox.ServeIfWarden() {
		os.Exit(m.Run())
	}
}

// A preview is [Run] on a free port, until its test ends.
type preview struct {
	t       *testing.T
	ctx     context.Context // of the requests
	origin  string
	accepts string // the requests' header of that name
}

func startPreview(t *testing.T, dir string) *preview {
	t.Helper()
	b, err := blog.Open(dir, false)
	must(t, err)
	listener, err := loopback.Listen(0)
	must(t, err)
	ended := make(chan error)
	unheard := Reporter{Judging: func(int, int) {}, Built: func(*blog.Outcome, error) {}, Say: func(diag.Message) {}}
	unheard.Language = diag.English
	clock := func() time.Time { return time.Date(2100, 1, 1, 0, 0, 0, 0, time.UTC) }
	go func() { ended <- Run(t.Context(), b, listener, clock, unheard) }()
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	t.Cleanup(func() {
		cancel()
		must(t, <-ended)
		must(t, b.Close())
	})
	return &preview{t: t, ctx: ctx, origin: "http://" + listener.Addr().String()}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// save replaces a file in one step, so that no build sees it half written.
func save(t *testing.T, dir, name, text string) {
	t.Helper()
	temp := t.TempDir()
	filestest.Write(t, temp, filestest.Files{"saved": text})
	disk := filepath.Join(dir, name)
	must(t, os.MkdirAll(filepath.Dir(disk), 0o777))
	must(t, os.Rename(filepath.Join(temp, "saved"), disk))
}

func (p *preview) request(path string) (*http.Response, error) {
	r, err := http.NewRequestWithContext(p.ctx, http.MethodGet, p.origin+path, nil)
	if err != nil {
		return nil, err
	}
	r.Header.Set("Accept", p.accepts)
	r.Close = true // a spare connection would hold up the server's end
	return http.DefaultClient.Do(r)
}

// check returns an error unless a path is answered with this status, and a body that holds the text.
func (p *preview) check(path string, status int, text string) error {
	response, err := p.request(path)
	if err != nil {
		return err
	}
	defer response.Body.Close() //nolint:errcheck // it is only read
	body, err := io.ReadAll(response.Body)
	if err != nil {
		return err
	}
	if response.StatusCode != status || !strings.Contains(string(body), text) {
		return fmt.Errorf("%s: want %d with %q, got %s:\n%s", path, status, text, response.Status, body)
	}
	return nil
}

func (p *preview) wantPage(path, text string) {
	p.t.Helper()
	must(p.t, p.check(path, http.StatusOK, text))
}

// A stream is the news of one open page.
type stream struct {
	*preview
	page  string
	lines *bufio.Scanner
}

func (p *preview) open(page string) *stream {
	p.t.Helper()
	response, err := p.request("/.pulgo/events?page=" + url.QueryEscape(page))
	must(p.t, err)
	p.t.Cleanup(func() { _ = response.Body.Close() })
	return &stream{p, page, bufio.NewScanner(response.Body)}
}

// await reads on until an event is the wanted one.
func (s *stream) await(what string, isWanted func(news) bool) news {
	s.t.Helper()
	var last news
	for s.lines.Scan() {
		data, isData := strings.CutPrefix(s.lines.Text(), "data: ")
		if !isData {
			continue
		}
		last = news{}
		must(s.t, json.Unmarshal([]byte(data), &last))
		if isWanted(last) {
			return last
		}
	}
	s.t.Fatalf("%s never got %s (%v); its last event was %+v", s.page, what, s.lines.Err(), last)
	return last
}

func (s *stream) awaitFault(code diag.Code) news {
	s.t.Helper()
	return s.await("the fault "+string(code), func(e news) bool { return hasCode(e.Faults, code) })
}

func hasCode(faults []diag.Printed, code diag.Code) bool {
	return slices.ContainsFunc(faults, func(d diag.Printed) bool { return d.Code == code })
}

func (s *stream) awaitMove(to string) {
	s.t.Helper()
	s.await("a move to "+to, func(e news) bool { return e.MovedTo == escaped(to) })
}

// awaitText waits until the page has no fault over it, and holds the text.
func (s *stream) awaitText(text string) news {
	s.t.Helper()
	return s.await("the text "+text, func(e news) bool {
		return len(e.Faults) == 0 && s.check(s.page, http.StatusOK, text) == nil
	})
}
