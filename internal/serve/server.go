package serve

import (
	"bytes"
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
	liveScript []byte
	//go:embed blank.html
	blankPage []byte
)

// A state is what the server shows. It is replaced, never changed.
type state struct {
	version string // of files
	files   output.Files
	base    string // the site's path, not escaped
	errors  diag.List
	drafts  map[string]diag.List
}

type server struct {
	ready chan struct{} // closed after the first build

	mu      sync.Mutex
	state   state
	changed chan struct{} // closed when state is replaced
}

func (s *server) update(o *blog.Outcome, err error, base string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	switch s.state.errors = nil; {
	case err != nil:
		s.state.errors.Errorf("", diag.Pos{File: "pulgo", Line: 1}, "%v", err)
	case o.Faults.HasErrors():
		s.state.errors = o.Faults.Errors()
	default:
		s.state = state{time.Now().Format(time.RFC3339Nano), o.Files, base, nil, o.DraftFaults}
	}
	close(s.changed)
	s.changed = make(chan struct{})
	select {
	case <-s.ready:
	default:
		close(s.ready)
	}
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
	name, inside := strings.CutPrefix(r.URL.Path, now.base)
	if name == "" || strings.HasSuffix(name, "/") {
		name += "index.html"
	}
	switch {
	case r.URL.Path == "/.pulgo/live.js":
		http.ServeContent(w, r, "live.js", time.Time{}, bytes.NewReader(liveScript))
	case r.URL.Path == "/.pulgo/events":
		s.stream(w, r)
	case now.files == nil:
		now.send(w, r, "index.html", http.StatusServiceUnavailable)
	case inside && now.files[name] != nil:
		now.send(w, r, name, http.StatusOK)
	case inside && now.files[name+"/index.html"] != nil:
		http.Redirect(w, r, r.URL.EscapedPath()+"/", http.StatusFound)
	case r.URL.Path == "/" || r.URL.Path+"/" == now.base:
		http.Redirect(w, r, (&url.URL{Path: now.base}).EscapedPath(), http.StatusFound)
	default:
		now.send(w, r, "404.html", http.StatusNotFound)
	}
}

// send answers with a file of the site. A page gets the script that keeps it up to date.
func (now state) send(w http.ResponseWriter, r *http.Request, name string, status int) {
	data, err := blankPage, error(nil)
	if content := now.files[name]; content != nil {
		data, err = content()
	}
	if err != nil {
		name, status = "error.html", http.StatusInternalServerError
		data = fmt.Appendf(slices.Clip(blankPage), "<pre>%s</pre>", template.HTMLEscapeString(err.Error()))
	}
	if path.Ext(name) != ".html" {
		http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(data))
		return
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.WriteHeader(status)
	_, _ = fmt.Fprintf(w, "%s<script type=\"module\" src=\"/.pulgo/live.js?version=%s\"></script>\n", data, url.QueryEscape(now.version))
}

// stream tells a page, now and after each build, the site's version and the faults to show over it.
func (s *server) stream(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "text/event-stream")
	for {
		now, changed := s.current()
		own := now.drafts["/"+strings.TrimPrefix(r.FormValue("page"), now.base)]
		event, _ := json.Marshal(map[string]any{"version": now.version, "faults": slices.Concat(now.errors, own).Sorted()})
		if _, err := fmt.Fprintf(w, "retry: 500\ndata: %s\n\n", event); err != nil || http.NewResponseController(w).Flush() != nil {
			return
		}
		select {
		case <-changed:
		case <-r.Context().Done():
			return
		}
	}
}
