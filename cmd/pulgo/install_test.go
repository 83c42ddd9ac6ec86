//go:build all && unix

package main

import (
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"go.yaml.in/yaml/v4"

	"example.com/pulgo.git/internal/author/scaffold"
	"example.com/pulgo.git/internal/files/filestest"
)

const (
	checkout = "../.."
	gitURL   = "https://example.com/pulgo.git"
)

// A machine is an author's computer, with no network. Its git finds a copy of this checkout at gitURL.
type machine struct {
	t    *testing.T
	home string
	env  []string
}

func newMachine(t *testing.T) *machine {
	m := &machine{t: t, home: t.TempDir()}
	origin := filepath.Join(m.home, "origin")
	err := fs.WalkDir(os.DirFS(checkout), ".", func(name string, d fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		isIgnored := d.Name() == "node_modules" || slices.Contains([]string{".git", ".pulgo", "bin", "dist", "public"}, name)
		if isIgnored && d.IsDir() {
			return fs.SkipDir
		}
		if isIgnored || !d.Type().IsRegular() {
			return nil
		}
		data, err := os.ReadFile(filepath.Join(checkout, name))
		filestest.Write(t, origin, filestest.Files{name: string(data)})
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	filestest.Write(t, m.home, filestest.Files{"gitconfig": "[user]\nname = Author\nemail = author@example.com\n" +
		"[protocol]\nallow = never\n[protocol \"file\"]\nallow = always\n" +
		"[url \"file://" + origin + "\"]\ninsteadOf = " + gitURL + "\ninsteadOf = " + strings.TrimSuffix(gitURL, ".git") + "\n"})
	bin := filepath.Join(m.home, "bin")
	pathWithoutPulgo := filepath.SplitList(os.Getenv("PATH"))[1:] // the first folder has this test's pulgo
	m.env = []string{
		"GIT_CONFIG_GLOBAL=" + filepath.Join(m.home, "gitconfig"),
		"GIT_CONFIG_NOSYSTEM=1",
		"GOPROXY=off",
		"GOBIN=" + bin,
		"PATH=" + bin + ":" + strings.Join(pathWithoutPulgo, ":"),
	}
	succeed(t, m.shell(origin, "git init -q && git add . && git commit -qm first && git tag v0.1.0"))
	return m
}

// shell returns a command that runs a script as a workflow's step does.
func (m *machine) shell(dir, script string, env ...string) *exec.Cmd {
	cmd := commandIn(m.t, dir, "bash", "-e", "-c", script)
	cmd.Env = slices.Concat(cmd.Env, m.env, env)
	return cmd
}

func TestGoInstallThroughAGitURL(t *testing.T) {
	m := newMachine(t)
	// The libraries come from this machine's module cache, which must not keep the made-up version.
	libraries := filepath.Join(strings.TrimSpace(succeed(t, m.shell(m.home, "go env GOMODCACHE"))), "cache", "download")
	succeed(t, m.shell(m.home, "go install -trimpath -modcacherw example.com/pulgo.git/cmd/pulgo@v0.1.0",
		"GOPRIVATE=example.com", "GOSUMDB=off", "GOPROXY=file://"+libraries, "GOMODCACHE="+filepath.Join(m.home, "modules")))
	out := succeed(t, m.shell(m.home, "rm -rf origin modules; pulgo --version; pulgo init blog; pulgo -C blog build"))
	if !strings.HasPrefix(out, "pulgo v0.1.0\n") || !strings.Contains(out, "1 post, 1 solution") {
		t.Errorf("got:\n%s", out)
	}
}

func TestWorkflowsPassActionlint(t *testing.T) {
	dir := t.TempDir()
	succeed(t, commandIn(t, dir, "pulgo", "init"))
	succeed(t, commandIn(t, checkout, "actionlint",
		scaffold.Workflow, ".github/workflows/test.yml", filepath.Join(dir, scaffold.Workflow)))
}

// workflowScript returns the commands of a job of a blog's workflow as one script, and the workflow's variables.
func workflowScript(t *testing.T, dir, job string) (script string, env []string) {
	var workflow struct {
		Env  map[string]string
		Jobs map[string]struct {
			Steps []struct {
				Run string
				Env map[string]string
			}
		}
	}
	if err := yaml.Unmarshal([]byte(filestest.Read(t, dir)[scaffold.Workflow]), &workflow); err != nil {
		t.Fatal(err)
	}
	outputs := strings.NewReplacer("${{ steps.pages.outputs.base_url }}", "https://name.example/blog")
	for name, value := range workflow.Env {
		env = append(env, name+"="+value)
	}
	for _, step := range workflow.Jobs[job].Steps {
		if step.Run != "" {
			script += "(\n" + step.Run + "\n)\n"
		}
		for name, value := range step.Env {
			env = append(env, name+"="+outputs.Replace(value))
		}
	}
	return script, append(env, "RUNNER_TEMP="+t.TempDir())
}

func TestTheWorkflowInstallsChecksAndBuilds(t *testing.T) {
	m, dir := newMachine(t), t.TempDir()
	succeed(t, m.shell(m.home, "cd origin && git rm -qr cmd && git commit -qm 'Only the tag can be installed'"))
	succeed(t, commandIn(t, dir, "pulgo", "init", "--source", gitURL+"#v0.1.0"))
	script, env := workflowScript(t, dir, "publish")
	out := succeed(t, m.shell(dir, script, env...))
	sitemap := filestest.Read(t, dir)["public/sitemap.xml"]
	isChecked := strings.Contains(out, "AC  solutions/boj/1000")
	if !isChecked || !strings.Contains(sitemap, "https://name.example/blog/posts/boj-1000/") {
		t.Errorf("the site is not checked, or not at its address:\n%s", out)
	}
}

// The job `wanted` tells the job `publish` whether to run.
func TestTheWorkflowDoesNothingWithoutASource(t *testing.T) {
	for source, want := range map[string]string{"": "source=\n", gitURL: "source=given\n"} {
		dir := t.TempDir()
		succeed(t, commandIn(t, dir, "pulgo", "init", "--source", source))
		script, env := workflowScript(t, dir, "wanted")
		cmd := commandIn(t, dir, "bash", "-e", "-c", script)
		cmd.Env = slices.Concat(cmd.Env, env, []string{"GITHUB_OUTPUT=outputs"})
		succeed(t, cmd)
		if got := filestest.Read(t, dir)["outputs"]; got != want {
			t.Errorf("with the source %q, the job's outputs are %q", source, got)
		}
	}
}

// A clone is its owner's blog. Whatever they make of it, `make test` passes quietly, and the hints work as typed.
func TestAnOwnerMakesTheCloneTheirOwn(t *testing.T) {
	m := newMachine(t)
	dir := filepath.Join(m.home, "origin")
	succeed(t, m.shell(dir, "rm -r content/* solutions/*"))
	filestest.Write(t, dir, filestest.Files{
		"pulgo.toml":            "title = '내 공책'\nlanguage = 'python'\n",
		"templates/head.html":   `<script src="{{asset "mine.js"}}"></script><link rel="icon" href="{{asset "logo.png"}}">`,
		"templates/mine.js":     "/* 통과 */",
		"templates/logo.png":    "image",
		"templates/footer.html": "</main>끝",
		"templates/new/main.py": "print(input())\n",
	})
	for i := range 20 {
		filestest.Write(t, dir, filestest.Files{fmt.Sprintf("solutions/week/%d/main.py", i): "print(1)\n"})
	}
	hints := succeed(t, m.shell(dir, "make new P='boj 1000'"))
	sample := regexp.MustCompile(`\S+ sample \S+`).FindString(hints)
	succeed(t, m.shell(dir, `printf '1\n--- output ---\n1\n' | `+sample))
	out := succeed(t, m.shell(dir, "make test", "MAKEFLAGS=", "MAKELEVEL="))
	if strings.Count(out, "\n") > 15 || !strings.Contains(out, "AC  solutions/boj/1000") {
		t.Errorf("`make test` prints:\n%s", out)
	}
}
