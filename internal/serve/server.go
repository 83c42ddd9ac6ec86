package serve

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"html/template"
	"net/http"
	"net/url"
	"path"
	"slices"
	"strings"
	"sync"
	"time"

	"example.com/pulgo.git/internal/blog"
	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/output"
)

var (
	//go:embed live.js
	liveScript string
	//go:embed blank.html
	blankPage string
)

// A state is what the server shows. It is replaced, never changed.
type state struct {
	version     string // of files
	files       output.Files
	base        string // the site's path, not escaped
	errors      diag.List
	draftErrors map[string]diag.List
}

type server struct {
	ready     chan struct{} // closed after the first build
	markReady func()

	mu      sync.Mutex
	state   state
	changed chan struct{} // closed when state is replaced
}

func newServer() *server {
	s := &server{ready: make(chan struct{}), state: state{base: "/"}, changed: make(chan struct{})}
	s.markReady = sync.OnceFunc(func() { close(s.ready) })
	return s
}

// update shows a build's site or, if the build has errors, those over the last good site.
func (s *server) update(o *blog.Outcome, err error, base string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	switch {
	case err != nil:
		s.state.errors = diag.List{diag.Errorf(codeCantWork, diag.Pos{File: "pulgo", Line: 1}, "%v", err)}
	case o.Faults.HasErrors():
		s.state.errors = o.Faults.Errors()
	default:
		s.state = state{version: time.Now().Format(time.RFC3339Nano), files: o.Files, base: base, draftErrors: o.DraftErrors}
	}
	close(s.changed)
	s.changed = make(chan struct{})
	s.markReady()
}

func (s *server) current() (state, <-chan struct{}) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.state, s.changed
}

func (s *server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	select {
	case <-s.ready:
	case <-r.Context().Done():
		return
	}
	w.Header().Set("Cache-Control", "no-store")
	now, _ := s.current()
	file := now.fileAt(r.URL.Path)
	switch {
	case r.URL.Path == "/.pulgo/live.js":
		http.ServeContent(w, r, "live.js", time.Time{}, strings.NewReader(liveScript))
	case r.URL.Path == "/.pulgo/events":
		s.stream(w, r)
	case now.files == nil:
		now.sendPage(w, http.StatusServiceUnavailable, blankPage)
	case now.files[file] != nil:
		now.send(w, r, file, http.StatusOK)
	case now.files[now.fileAt(r.URL.Path+"/")] != nil:
		http.Redirect(w, r, r.URL.EscapedPath()+"/", http.StatusFound)
	case r.URL.Path == "/":
		http.Redirect(w, r, (&url.URL{Path: now.base}).EscapedPath(), http.StatusFound)
	default:
		now.send(w, r, "404.html", http.StatusNotFound)
	}
}

// fileAt returns the file that a request's path asks for, or "" if that is outside the site.
func (now state) fileAt(requested string) output.Path {
	if strings.HasSuffix(requested, "/") {
		requested += "index.html"
	}
	inSite, isInside := strings.CutPrefix(requested, now.base)
	if !isInside {
		return ""
	}
	return output.Path(inSite)
}

// send answers with a file of the site.
func (now state) send(w http.ResponseWriter, r *http.Request, file output.Path, status int) {
	content, err := now.files[file]()
	switch {
	case err != nil:
		now.sendPage(w, http.StatusInternalServerError, blankPage+"<pre>"+template.HTMLEscapeString(err.Error())+"</pre>")
	case path.Ext(string(file)) == ".html":
		now.sendPage(w, status, content)
	default:
		http.ServeContent(w, r, string(file), time.Time{}, strings.NewReader(content))
	}
}

// sendPage answers with a page, and the script that keeps it up to date.
func (now state) sendPage(w http.ResponseWriter, status int, page string) {
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.WriteHeader(status)
	const script = `<script type="module" src="/.pulgo/live.js?version=%s"></script>`
	_, _ = fmt.Fprintf(w, "%s"+script+"\n", page, url.QueryEscape(now.version)) // it fails only if the browser has left
}

// stream tells a page, now and after each build, the site's version and the faults to show over it.
func (s *server) stream(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "text/event-stream")
	for {
		now, changed := s.current()
		page := "/" + strings.TrimPrefix(r.FormValue("page"), now.base)
		faults := slices.Concat(now.errors, now.draftErrors[page]).Sorted()
		event, _ := json.Marshal(map[string]any{"version": now.version, "faults": faults}) // only strings and numbers
		if _, err := fmt.Fprintf(w, "retry: 500\ndata: %s\n\n", event); err != nil {
			return
		}
		if err := http.NewResponseController(w).Flush(); err != nil {
			return
		}
		select {
		case <-changed:
		case <-r.Context().Done():
			return
		}
	}
}
