package main

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/judge/sandbox"
)

// testTime keeps the tests from depending on the clock.
const testTime = "2100-01-01T00:00:00Z"

// TestMain puts this binary on PATH as pulgo, where it runs main.
func TestMain(m *testing.M) { testscript.Main(pinned{m}, map[string]func(){"pulgo": main}) }

// pinned runs the tests so that each pulgo which they start has a known time and language.
type pinned struct{ *testing.M }

func (p pinned) Run() int {
	_ = os.Setenv("PULGO_NOW", testTime) // the names are valid
	_ = os.Setenv("PULGO_LANG", "en")
	return p.M.Run()
}

// TestScripts runs the scenarios of pulgo's main job, which `make test` does before each post.
func TestScripts(t *testing.T) { runScripts(t, "testdata/quick") }

// TestMoreScripts runs the other scenarios that need only Go, or git.
func TestMoreScripts(t *testing.T) {
	skipIfShort(t)
	runScripts(t, "testdata/more")
}

func skipIfShort(t *testing.T) {
	if testing.Short() {
		t.Skip("`make test` leaves this to `make test-all`")
	}
}

// runScripts runs each txtar file in dir as an author would type it, with these additions:
//
//	status N COMMAND…     runs the command, which must exit with N
//	reports CODE [FILE]   the JSON that was last printed has a diagnostic with that code, in that file
//	replace FILE OLD NEW  edits a file; OLD must be in it, and \n is a line end
//	fingerprint DIR FILE  lists the files of a folder, with their digests and times, in FILE
//	onlypulgo             takes all but pulgo off PATH
//	[landlock]            holds where solutions are confined; in CI on Linux, it must
func runScripts(t *testing.T, dir string) {
	// A script has a home folder of its own, and would compile the standard library again.
	shared, err := exec.Command("go", "env", "GOCACHE", "GOMODCACHE").Output()
	if err != nil {
		t.Fatal(err)
	}
	caches := strings.Split(string(shared), "\n")
	testscript.Run(t, testscript.Params{
		Dir:                 dir,
		RequireExplicitExec: true,
		Setup: func(env *testscript.Env) error {
			env.Vars = append(env.Vars, "GOCACHE="+caches[0], "GOMODCACHE="+caches[1], "GOPROXY=off", "GORACE=atexit_sleep_ms=0")
			env.Setenv("PULGO_NOW", testTime)
			env.Setenv("PULGO_LANG", "en")
			return nil
		},
		Condition: func(name string) (bool, error) {
			if name != "landlock" {
				return false, fmt.Errorf("unknown condition %q", name)
			}
			if !sandbox.Confines() && runtime.GOOS == "linux" && os.Getenv("CI") != "" {
				return false, errors.New("this kernel has no Landlock, so CI would pass without testing isolation")
			}
			return sandbox.Confines(), nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"status": status, "reports": reports, "replace": replace, "fingerprint": fingerprint, "onlypulgo": onlyPulgo,
		},
	})
}

func status(ts *testscript.TestScript, _ bool, args []string) {
	got := 0
	err := ts.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		got = exit.ExitCode()
	} else {
		ts.Check(err)
	}
	if strconv.Itoa(got) != args[0] {
		ts.Fatalf("exit status %d, want %s", got, args[0])
	}
}

// reports refuses a code that does not exist, so that `! reports CODE` can't hold for that reason.
func reports(ts *testscript.TestScript, negated bool, args []string) {
	codes, err := declaredCodes()
	ts.Check(err)
	if !slices.ContainsFunc(codes, func(c declaredCode) bool { return c.name == args[0] }) {
		ts.Fatalf("there is no code %q", args[0])
	}
	var printed outcomeJSON
	ts.Check(json.Unmarshal([]byte(ts.ReadFile("stdout")), &printed))
	found := slices.ContainsFunc(printed.Diagnostics, func(d diag.Printed) bool {
		return string(d.Code) == args[0] && (len(args) == 1 || d.File == args[1])
	})
	if found == negated {
		ts.Fatalf("reported: %t, want %t", found, !negated)
	}
}

func replace(ts *testscript.TestScript, _ bool, args []string) {
	unescape := strings.NewReplacer(`\n`, "\n").Replace
	before, after, found := strings.Cut(ts.ReadFile(args[0]), unescape(args[1]))
	if !found {
		ts.Fatalf("%s does not hold %q", args[0], args[1])
	}
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(before+unescape(args[2])+after), 0o666))
}

func fingerprint(ts *testscript.TestScript, _ bool, args []string) {
	var list []byte
	ts.Check(filepath.WalkDir(ts.MkAbs(args[0]), func(name string, d fs.DirEntry, err error) error {
		if err != nil || d.IsDir() {
			return err
		}
		info, err := d.Info()
		ts.Check(err)
		list = fmt.Appendf(list, "%s %x %v\n", name, sha256.Sum256([]byte(ts.ReadFile(name))), info.ModTime())
		return nil
	}))
	ts.Check(os.WriteFile(ts.MkAbs(args[1]), list, 0o666))
}

func onlyPulgo(ts *testscript.TestScript, _ bool, _ []string) {
	binary, err := exec.LookPath("pulgo")
	ts.Check(err)
	ts.Setenv("PATH", filepath.Dir(binary))
}
