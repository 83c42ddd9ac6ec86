package judge

import (
	"cmp"
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/lang"
)

// A toolchain is a language's tools, as the judge uses them.
type toolchain struct {
	*lang.Toolchain
	key      key      // of the tools, and of pulgo itself
	readable []string // what a confined program may read
}

// toolchains finds each language's toolchain when it is first needed, and remembers it.
type toolchains struct {
	root       string // the blog's folder
	ownVersion func() (key, error)

	mu      sync.Mutex
	lookups map[lang.Language]*lookup
}

// A lookup is one search for a toolchain. It is the [lang.Host] through which the language searches.
type lookup struct {
	root   string
	result func() (*toolchain, error)
	stamps []files.Stamp // of each tool that was found, and each place where a missing one could be
}

func newToolchains(root string) *toolchains {
	return &toolchains{root: root, ownVersion: sync.OnceValues(ownVersion), lookups: map[lang.Language]*lookup{}}
}

// ownVersion identifies this very build of pulgo, released or not.
func ownVersion() (key, error) {
	self, err := os.Executable()
	if err != nil {
		return "", err
	}
	return keyOfFile(self)
}

// of returns a language's toolchain.
func (ts *toolchains) of(language lang.Language) (*toolchain, error) {
	ts.mu.Lock()
	l := ts.lookups[language]
	if l == nil {
		l = &lookup{root: ts.root}
		l.result = sync.OnceValues(func() (*toolchain, error) { return ts.find(language, l) })
		ts.lookups[language] = l
	}
	ts.mu.Unlock()
	return l.result()
}

func (ts *toolchains) find(language lang.Language, host lang.Host) (*toolchain, error) {
	go ts.ownVersion() //nolint:errcheck // only to start early; it is asked again below
	tools, err := language.Toolchain(host)
	if err != nil {
		return nil, err
	}
	own, err := ts.ownVersion()
	return &toolchain{tools, own.with(tools.Identity), readable(ts.root, tools.Readable)}, err
}

// forgetStale forgets the toolchains that were not found, or whose tools have changed since.
func (ts *toolchains) forgetStale() {
	for language, l := range ts.lookups {
		if _, err := l.result(); err != nil || slices.ContainsFunc(l.stamps, files.Stamp.Changed) {
			delete(ts.lookups, language)
		}
	}
}

func (ts *toolchains) stamps() (stamps []files.Stamp) {
	for _, l := range ts.lookups {
		stamps = append(stamps, l.stamps...)
	}
	return stamps
}

// LookPath implements [lang.Host]. A relative path starts at the blog's root.
func (l *lookup) LookPath(alternatives string) string {
	for name := range strings.SplitSeq(alternatives, "|") {
		isPath := strings.ContainsAny(name, `/\`)
		if isPath && !filepath.IsAbs(name) {
			name = filepath.Join(l.root, name)
		}
		if found, err := exec.LookPath(name); err == nil && works(found, l) {
			l.stamps = append(l.stamps, files.StampOf(found))
			return found
		}
		l.noteMissing(name, isPath)
	}
	return ""
}

// works reports whether a program really runs. On Windows, both an installed Python and the stub that
// opens the Store can be empty files, so an empty file must answer --version.
func works(program string, host lang.Host) bool {
	info, err := os.Stat(program)
	if err == nil && info.Size() > 0 {
		return true
	}
	_, err = host.Ask(nil, program, "--version")
	return err == nil
}

func (l *lookup) noteMissing(name string, isPath bool) {
	if isPath {
		l.stamps = append(l.stamps, files.StampOf(name))
		return
	}
	for _, dir := range filepath.SplitList(os.Getenv("PATH")) {
		l.stamps = append(l.stamps, files.StampOf(filepath.Join(dir, lang.Executable(name))))
	}
}

// Ask implements [lang.Host].
func (l *lookup) Ask(env []string, args ...string) (string, error) {
	ctx, cancel := context.WithTimeout(context.Background(), 2*time.Minute) // later rounds reuse the answer
	defer cancel()
	var stdout, stderr strings.Builder
	cmd := exec.CommandContext(ctx, args[0], args[1:]...)
	cmd.Dir = l.root
	cmd.Env = env
	cmd.Stdout = &stdout
	cmd.Stderr = &stderr
	cmd.WaitDelay = time.Second
	if err := cmd.Run(); err != nil {
		reason, _, _ := strings.Cut(strings.TrimSpace(stderr.String()), "\n")
		return "", diag.Msgf("`%s`: %s", filepath.Base(args[0]), cmp.Or(reason, err.Error()))
	}
	return strings.TrimSpace(cmp.Or(stdout.String(), stderr.String())), nil
}
