package scaffold

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"
	"time"

	"example.com/pulgo.git/internal/config"
	"example.com/pulgo.git/internal/config/website"
	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/lang"
)

// The bounds on what the browser extension may send.
const (
	maxBody    = 4 << 20
	maxSamples = 200
)

// A Companion takes problems from the Competitive Companion browser extension.
type Companion struct {
	Root     string // the blog's folder
	Config   *config.Config
	Post     files.Path    // as in [Request]
	Language lang.Language // likewise
	// Report is told what came of each problem, one at a time.
	Report func(Started, error)

	mu      sync.Mutex
	batches map[string]files.Path // the post that each contest's problems share
}

// A message is what the extension sends for one problem.
type message struct {
	Name        string   `json:"name"`
	URL         string   `json:"url"`
	Interactive bool     `json:"interactive"`
	MemoryLimit float64  `json:"memoryLimit"` // in MB
	TimeLimit   float64  `json:"timeLimit"`   // in ms
	Tests       []Sample `json:"tests"`
	Batch       struct {
		ID   string `json:"id"`
		Size int    `json:"size"`
	} `json:"batch"`
}

// comesFromWebPage goes by the origin that a browser gives each POST. An extension's has a scheme of its own.
func comesFromWebPage(r *http.Request) bool {
	scheme, _, _ := strings.Cut(r.Header.Get("Origin"), "://")
	return scheme != "" && !slices.Contains([]string{"chrome-extension", "moz-extension", "safari-web-extension"}, scheme)
}

func (c *Companion) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if comesFromWebPage(r) {
		http.Error(w, "pulgo takes no requests from web pages", http.StatusForbidden)
		return
	}
	if r.Method != http.MethodPost {
		http.Error(w, "pulgo is waiting for a POST from Competitive Companion", http.StatusMethodNotAllowed)
		return
	}
	var m message
	err := json.NewDecoder(http.MaxBytesReader(w, r.Body, maxBody)).Decode(&m)
	_, wasCutOff := errors.AsType[*http.MaxBytesError](err)
	if wasCutOff || r.ContentLength > maxBody || len(m.Tests) > maxSamples {
		tooLarge := diag.Msgf("refused a problem of more than %d MB or %d samples", maxBody>>20, maxSamples)
		c.refuse(w, http.StatusRequestEntityTooLarge, tooLarge)
		return
	}
	if err != nil || !config.IsWebAddress(m.URL) {
		c.refuse(w, http.StatusBadRequest,
			diag.Msgf("refused a request that is not a problem as Competitive Companion sends it"))
		return
	}
	if err := c.start(m); err != nil {
		w.WriteHeader(http.StatusInternalServerError)
	}
}

func (c *Companion) refuse(w http.ResponseWriter, status int, err error) {
	http.Error(w, err.Error(), status)
	c.mu.Lock()
	defer c.mu.Unlock()
	c.Report(Started{}, err)
}

func (c *Companion) start(m message) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	r := Request{Problems: []Problem{m.problem(c.Config)}, Post: c.Post, RoundUp: m.Batch.Size > 1, Reuse: true, Now: time.Now()}
	r.Language = c.Language
	root, err := files.Open(c.Root) // the author has been at work since the last one
	if err != nil {
		c.Report(Started{}, err)
		return err
	}
	if r.Post == "" && r.RoundUp {
		r.Post = c.batches[m.Batch.ID]
	}
	started, err := Start(root, c.Config, r)
	// A published post that has one of a contest's problems must not be given the others.
	if r.RoundUp && !started.IsPublished {
		c.batches = map[string]files.Path{m.Batch.ID: started.Post}
	}
	c.Report(started, err)
	return err
}

// problem takes from a message only text: its folder comes from a known website's number, or from a digest.
func (m message) problem(cfg *config.Config) Problem {
	id := cfg.Websites.At(m.URL)
	var err error
	if id.IsKnown() {
		id, err = id.Canonical()
	}
	if !id.IsKnown() || err != nil {
		id.Website = &website.Website{Key: "other", Name: "문제"}
		id.Number = fmt.Sprintf("x%.4x", sha256.Sum256([]byte(m.URL)))
	}
	id.Title = fmt.Sprintf("%.200s", printable(m.Name))
	p := Problem{ProblemID: id, URL: m.URL, samples: m.Tests}
	if len(m.Tests) == 0 {
		p.samples = nil
	}
	if 1 <= m.TimeLimit && m.TimeLimit <= 600_000 {
		p.settings = append(p.settings, fmt.Sprintf(`time_limit = "%gs"`, m.TimeLimit/1000))
	}
	if 1 <= m.MemoryLimit && m.MemoryLimit <= 16<<10 {
		p.settings = append(p.settings, fmt.Sprintf(`memory_limit = "%gMB"`, m.MemoryLimit))
	}
	if m.Interactive { // its samples are a dialogue, not an input and an answer
		p.settings = append(p.settings, "interactive = true")
	}
	return p
}
