package judge

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"time"

	"example.com/pulgo.git/internal/config"
)

// A toolchain is the programs that this machine has for a language.
type toolchain struct {
	label    string            // "Go 1.26.8"
	version  string            // "go1.26.8", for Go
	key      key               // of pulgo's version and the toolchain's
	paths    map[string]string // where each command's first word leads
	env      []string          // for the compiler
	readable []string          // what a confined program may read
}

// toolchain finds a language's toolchain, once.
func (j *Judge) toolchain(ctx context.Context, l *config.Language) (*toolchain, error) {
	j.mu.Lock()
	if j.tools[l] == nil {
		ctx := context.WithoutCancel(ctx) // later rounds reuse the answer
		j.tools[l] = sync.OnceValues(func() (*toolchain, error) {
			go j.cache.version() //nolint:errcheck // only to start early; it is asked again below
			find := j.findTools
			if l.IsGo() {
				find = j.findGo
			}
			t, err := find(ctx, l)
			if err != nil {
				return nil, err
			}
			own, err := j.cache.version()
			t.key, t.readable = t.key.with(own), j.readable(t.readable)
			return t, err
		})
	}
	get := j.tools[l]
	j.mu.Unlock()
	return get()
}

func (j *Judge) findGo(ctx context.Context, _ *config.Language) (*toolchain, error) {
	command, err := exec.LookPath("go")
	if err != nil {
		return nil, errors.New("no Go toolchain: `go` is not on PATH; install it from https://go.dev/dl/")
	}
	// These would make the go tool build another program than a judge does.
	neutral := append(os.Environ(), "GOWORK=off", "GO111MODULE=on", "CGO_ENABLED=0", "GOFLAGS=-buildvcs=false")
	out, err := j.ask(ctx, neutral, command, "env", "-json", "GOROOT", "GOVERSION", "GOHOSTOS", "GOHOSTARCH", "GOEXPERIMENT", "GOAMD64", "GOARM64")
	var env map[string]string
	if err == nil {
		err = json.Unmarshal([]byte(out), &env)
	}
	if err != nil {
		return nil, fmt.Errorf("the Go toolchain does not work: %w", err)
	}
	// The go on PATH may hand over to another version; that one is called directly.
	if direct, err := exec.LookPath(filepath.Join(env["GOROOT"], "bin", "go")); err == nil && strings.HasPrefix(filepath.Base(env["GOROOT"]), "toolchain@") {
		command = direct
	}
	version, _, _ := strings.Cut(env["GOVERSION"], " ")
	delete(env, "GOROOT")
	return &toolchain{
		label: "Go " + strings.TrimPrefix(version, "go"), version: version, key: key{}.with(env),
		paths: map[string]string{"go": command},
		env:   append(neutral, "GOTOOLCHAIN=local", "GOOS="+env["GOHOSTOS"], "GOARCH="+env["GOHOSTARCH"]),
	}, nil
}

var versionNumber = regexp.MustCompile(`\d+(\.\d+)+`)

func (j *Judge) findTools(ctx context.Context, l *config.Language) (*toolchain, error) {
	t := &toolchain{label: l.Name, key: key{}.with(l.Compile, l.Run), paths: map[string]string{},
		env: append(os.Environ(), "LC_ALL=C.UTF-8")}
	for _, command := range [][]string{l.Compile, l.Run, l.Version, l.Home} {
		if len(command) == 0 || strings.Contains(command[0], "{") {
			continue
		}
		if t.paths[command[0]] = j.lookPath(command[0]); t.paths[command[0]] == "" {
			return nil, fmt.Errorf("%s needs `%s`, which is not on PATH; install it, or name another under [languages.%s] in pulgo.toml",
				l.Name, strings.ReplaceAll(command[0], "|", "` or `"), l.Key)
		}
	}
	if len(l.Home) > 0 { // the program on PATH may be a script that picks the real one, as pyenv's is
		out, err := j.ask(ctx, t.env, t.paths[l.Home[0]], l.Home[1:]...)
		if err != nil {
			return nil, fmt.Errorf("%s does not work: %w", l.Name, err)
		}
		lines := strings.Split(strings.ReplaceAll(out, "\r", ""), "\n")
		t.paths[l.Run[0]] = lines[0]
		for _, dir := range lines[1:] {
			t.readable = append(t.readable, installation(dir)...)
		}
	}
	for _, command := range [][]string{l.Compile, l.Run} {
		if len(command) > 0 && t.paths[command[0]] != "" {
			t.include(t.paths[command[0]])
		}
	}
	if len(l.Version) > 0 {
		out, err := j.ask(ctx, t.env, t.paths[l.Version[0]], l.Version[1:]...)
		if err != nil {
			return nil, fmt.Errorf("%s does not work: %w", l.Name, err)
		}
		if t.key = t.key.with(out); len(l.Compile) > 0 && strings.HasSuffix(l.Compile[0], "++") {
			t.label = strings.TrimSuffix(filepath.Base(t.paths[l.Compile[0]]), ".exe") // the number is the compiler's, not C++'s
		}
		t.label = strings.TrimSpace(t.label + " " + versionNumber.FindString(out))
	}
	return t, nil
}

// include makes a program part of the toolchain's identity, and its installation readable.
func (t *toolchain) include(program string) {
	if resolved, err := filepath.EvalSymlinks(program); err == nil {
		program = resolved
	}
	if info, err := os.Stat(program); err == nil {
		t.key = t.key.with(program, info.Size(), info.ModTime().UnixNano())
	}
	t.readable = append(append(t.readable, program), installation(filepath.Dir(filepath.Dir(program)))...)
}

// lookPath returns the first of the alternatives "a|b" that can be run, or "".
// A relative path starts at the blog's root.
func (j *Judge) lookPath(alternatives string) string {
	for name := range strings.SplitSeq(alternatives, "|") {
		if strings.ContainsAny(name, `/\`) && !filepath.IsAbs(name) {
			name = filepath.Join(j.root, name)
		}
		// Windows ships a python3.exe of no bytes, which only opens its shop.
		if path, err := exec.LookPath(name); err == nil {
			if info, err := os.Stat(path); err == nil && info.Size() > 0 {
				return path
			}
		}
	}
	return ""
}

// ask runs a toolchain's program in the blog's folder, where version managers look, and returns what it prints.
func (j *Judge) ask(ctx context.Context, env []string, program string, args ...string) (string, error) {
	ctx, cancel := context.WithTimeout(ctx, 2*time.Minute)
	defer cancel()
	var stdout, stderr strings.Builder
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Dir, cmd.Env, cmd.Stdout, cmd.Stderr, cmd.WaitDelay = j.root, env, &stdout, &stderr, time.Second
	if err := cmd.Run(); err != nil {
		reason, _, _ := strings.Cut(strings.TrimSpace(stderr.String()), "\n")
		return "", fmt.Errorf("`%s`: %s", filepath.Base(program), cmp.Or(reason, err.Error()))
	}
	return strings.TrimSpace(cmp.Or(stdout.String(), stderr.String())), nil
}
