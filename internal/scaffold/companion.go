package scaffold

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"sync"
	"time"

	"example.com/pulgo.git/internal/config"
	source "example.com/pulgo.git/internal/files"
)

// The bounds on what the browser extension may send.
const (
	maxBody    = 4 << 20
	maxSamples = 200
)

// A Companion takes problems from the Competitive Companion browser extension.
type Companion struct {
	Root   string // the blog's folder
	Config *config.Config
	Post   string // as in [Request]
	// Report is told what came of each problem, one at a time.
	Report func(p Problem, post string, changes []Change, err error)

	mu      sync.Mutex
	batches map[string]string // the post that each contest's problems share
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

func (c *Companion) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	// A browser names the page that a POST comes from. An extension's origin has a scheme of its own.
	scheme, _, _ := strings.Cut(r.Header.Get("Origin"), "://")
	if scheme != "" && scheme != "chrome-extension" && scheme != "moz-extension" && scheme != "safari-web-extension" {
		http.Error(w, "pulgo takes no requests from web pages", http.StatusForbidden)
		return
	}
	if r.Method != http.MethodPost {
		http.Error(w, "pulgo is waiting for a POST from Competitive Companion", http.StatusMethodNotAllowed)
		return
	}
	var m message
	err := json.NewDecoder(http.MaxBytesReader(w, r.Body, maxBody)).Decode(&m)
	if _, large := errors.AsType[*http.MaxBytesError](err); large || r.ContentLength > maxBody || len(m.Tests) > maxSamples {
		c.refuse(w, http.StatusRequestEntityTooLarge, fmt.Errorf("refused a problem of more than %d MB or %d samples", maxBody>>20, maxSamples))
		return
	}
	if err != nil || !config.IsWebAddress(m.URL) {
		c.refuse(w, http.StatusBadRequest, errors.New("refused a request that is not a problem as Competitive Companion sends it"))
		return
	}
	if c.start(m) != nil {
		w.WriteHeader(http.StatusInternalServerError)
	}
}

func (c *Companion) refuse(w http.ResponseWriter, status int, err error) {
	http.Error(w, err.Error(), status)
	c.mu.Lock()
	defer c.mu.Unlock()
	c.Report(Problem{}, "", nil, err)
}

func (c *Companion) start(m message) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	p := m.problem(c.Config)
	r := Request{Problems: []Problem{p}, Post: c.Post, RoundUp: m.Batch.Size > 1, Reuse: true, Now: time.Now()}
	if r.Post == "" && r.RoundUp {
		r.Post = c.batches[m.Batch.ID]
	}
	var post string
	var changes []Change
	root, err := source.Open(c.Root) // the author has been at work since the last one
	if err == nil {
		post, changes, err = Start(root, c.Config, r)
	}
	if r.RoundUp {
		c.batches = map[string]string{m.Batch.ID: post}
	}
	c.Report(p, post, changes, err)
	return err
}

// problem takes from a message only text: its folder comes from a known judge's number, or from a digest.
func (m message) problem(cfg *config.Config) Problem {
	p := Problem{Title: fmt.Sprintf("%.200s", oneLine(m.Name)), URL: m.URL, samples: m.Tests}
	if p.Judge, p.Number = cfg.ProblemAt(m.URL); p.Judge == nil || p.checkNumber() != nil {
		p.Judge, p.Number = &config.Judge{Key: "other", Name: "문제"}, fmt.Sprintf("x%.4x", sha256.Sum256([]byte(m.URL)))
	}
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
		p.settings = append(p.settings, `compare = "none"`)
	}
	return p
}
