package serve

import (
	"embed"
	"encoding/json"
	"fmt"
	"html/template"
	"net/http"
	"net/url"
	"path"
	"strings"
	"sync"
	"time"

	"example.com/pulgo.git/internal/blog/output"
	"example.com/pulgo.git/internal/diag"
)

// The preview's own addresses, which are outside the site.
const (
	pagePrefix = "/.pulgo/page/"
	wordsPath  = pagePrefix + "words.js"
	eventsPath = "/.pulgo/events"
)

var (
	//go:embed page
	pageFiles embed.FS
	//go:embed blank.html
	blankPage string
)

type server struct {
	language diag.Language

	mu      sync.Mutex
	state   state
	changed chan struct{} // closed when state is replaced
}

func newServer(language diag.Language) *server {
	return &server{language: language, changed: make(chan struct{})}
}

// change replaces the state, and wakes all that wait for that.
func (s *server) change(next func(state) state) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.state = next(s.state)
	close(s.changed)
	s.changed = make(chan struct{})
}

func (s *server) current() (state, <-chan struct{}) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.state, s.changed
}

func (s *server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Cache-Control", "no-store")
	switch {
	case r.URL.Path == eventsPath:
		s.stream(w, r)
	case r.URL.Path == wordsPath:
		http.ServeContent(w, r, wordsPath, time.Time{}, strings.NewReader(wordsModule(s.language)))
	case strings.HasPrefix(r.URL.Path, pagePrefix):
		http.ServeFileFS(w, r, pageFiles, "page/"+path.Base(r.URL.Path))
	default:
		s.answerWhenBuilt(w, r)
	}
}

// answerWhenBuilt waits for the first build. A browser does not wait for the judge: it gets a page that shows the progress.
func (s *server) answerWhenBuilt(w http.ResponseWriter, r *http.Request) {
	isBrowser := strings.Contains(r.Header.Get("Accept"), "text/html")
	for {
		now, changed := s.current()
		showsProgress := isBrowser && now.judging != nil
		if now.isBuilt || showsProgress {
			now.site.answer(w, r)
			return
		}
		select {
		case <-changed:
		case <-r.Context().Done():
			return
		}
	}
}

func (shown site) answer(w http.ResponseWriter, r *http.Request) {
	switch {
	case shown.files == nil:
		shown.sendPage(w, http.StatusServiceUnavailable, blankPage)
	case shown.has(r.URL.Path):
		shown.send(w, r, shown.fileAt(r.URL.Path), http.StatusOK)
	case shown.has(r.URL.Path + "/"):
		http.Redirect(w, r, r.URL.EscapedPath()+"/", http.StatusFound)
	case r.URL.Path == "/":
		http.Redirect(w, r, escaped(shown.base), http.StatusFound)
	default:
		shown.send(w, r, "404.html", http.StatusNotFound)
	}
}

// send answers with a file of the site.
func (shown site) send(w http.ResponseWriter, r *http.Request, file output.Path, status int) {
	content, err := shown.files[file]()
	switch {
	case err != nil:
		shown.sendPage(w, http.StatusInternalServerError, blankPage+"<pre>"+template.HTMLEscapeString(err.Error())+"</pre>")
	case path.Ext(string(file)) == ".html":
		shown.sendPage(w, status, content)
	default:
		http.ServeContent(w, r, string(file), time.Time{}, strings.NewReader(content))
	}
}

// sendPage answers with a page, and the script that keeps it up to date.
func (shown site) sendPage(w http.ResponseWriter, status int, page string) {
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.WriteHeader(status)
	const tags = `<link rel="stylesheet" href="` + pagePrefix + `overlay.css">` +
		`<script type="module" src="` + pagePrefix + `live.js?version=%s"></script>`
	_, _ = fmt.Fprintf(w, "%s"+tags+"\n", page, url.QueryEscape(shown.version)) // it fails only if the browser has left
}

// stream sends a page its news, now and whenever the state changes.
func (s *server) stream(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "text/event-stream")
	for {
		now, changed := s.current()
		event, _ := json.Marshal(now.newsFor(r.FormValue("page"), s.language)) // only strings and numbers
		if _, err := fmt.Fprintf(w, "data: %s\n\n", event); err != nil {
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
