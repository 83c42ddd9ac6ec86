//go:build all && unix

package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"example.com/pulgo.git/internal/files/filestest"
)

var (
	guideBlock   = regexp.MustCompile("(?ms)^```(\\w+)(?: title=\"(.*?)\")?\n(.*?)^```$")
	guideCommand = regexp.MustCompile(`(?m)^.*<<'EOF'\n(?s:.*?)^EOF$|^.+$`)
	guideFails   = regexp.MustCompile(`# (?:fails|실패한다)`)
	guideWaits   = regexp.MustCompile(`^pulgo (serve|new --listen|check --watch)`)
	guideUsage   = regexp.MustCompile(`\d+ of (\d+ ms); memory (?:at most )?\d+`) // which differs from run to run
)

// TestGettingStarted follows the guide, in each of its languages, from a clone.
func TestGettingStarted(t *testing.T) {
	for _, name := range []string{"getting-started.md", "getting-started.ko.md"} {
		m := newMachine(t)
		succeed(t, m.shell(m.home, "git clone -q "+gitURL+" pulgo"))
		dir := m.follow(name, filepath.Join(m.home, "pulgo"))
		page := filestest.Read(t, dir)["public/posts/boj-2438/index.html"]
		if !strings.Contains(page, "예제 통과") || !strings.Contains(page, "*****") {
			t.Errorf("the post of %s is not published with its output:\n%s", name, page)
		}
	}
}

func TestExamplesInTheManual(t *testing.T) {
	m := newMachine(t)
	succeed(t, m.shell(m.home, "git clone -q "+gitURL+" pulgo && cd pulgo && go install -trimpath ./cmd/pulgo"))
	for name, shown := range map[string]string{
		"functions.md": "AC  solutions/programmers/12345",
		"languages.md": "solutions/boj/2557",
		"judging.md":   "WA  solutions/practice/divisors  틀렸습니다 (on tests/stress-",
	} {
		blog := filepath.Join(m.home, name)
		succeed(t, m.shell(m.home, "pulgo init "+name))
		m.follow(name, blog)
		if printed := m.typeIn(blog, "pulgo check --verbose"); !strings.Contains(printed, shown) {
			t.Errorf("after %s, check prints:\n%s", name, printed)
		}
	}
}

// follow does what a page of the docs says, and returns the folder that it ends in. It runs each sh block, saves
// each block with a title as that file, and looks for each text block in what the commands before it printed.
func (m *machine) follow(page, dir string) string {
	t := m.t
	guide, err := os.ReadFile(filepath.Join(checkout, "docs", page))
	if err != nil {
		t.Fatal(err)
	}
	printed := ""
	for _, block := range guideBlock.FindAllStringSubmatch(string(guide), -1) {
		language, title, text := block[1], block[2], block[3]
		switch {
		case strings.Contains(title, "DATE"):
			names, _ := filepath.Glob(filepath.Join(dir, strings.ReplaceAll(title, "DATE", "*")))
			if len(names) != 1 {
				t.Fatalf("%s edits %s, and the blog has %q", page, title, names)
			}
			filestest.Write(t, "/", filestest.Files{names[0]: text})
		case title != "":
			filestest.Write(t, dir, filestest.Files{title: text})
		case language == "text":
			if !strings.Contains(guideUsage.ReplaceAllString(printed, "$1"), guideUsage.ReplaceAllString(text, "$1")) {
				t.Errorf("%s shows:\n%s\nbut the commands printed:\n%s", page, text, printed)
			}
		case language == "sh":
			printed = ""
			for _, command := range guideCommand.FindAllString(text, -1) {
				if folder, ok := strings.CutPrefix(command, "cd "); ok {
					dir = filepath.Join(dir, folder)
				} else {
					printed += m.typeIn(dir, command)
				}
			}
		}
	}
	return dir
}

// typeIn runs a command of the guide, which must fail only if its comment says so. One
// that runs until Ctrl-C gets that once it is ready, and a free port instead of its usual one.
func (m *machine) typeIn(dir, command string) string {
	if guideWaits.MatchString(command) {
		command, _, _ = strings.Cut(command, "#")
		if !strings.Contains(command, "--watch") {
			command += " --port 0"
		}
		b := inBackground(m.t, m.shell(dir, "exec "+command))
		b.await("ready: 0 errors|listening on|watching for changes")
		if err := b.Process.Signal(os.Interrupt); err != nil {
			m.t.Fatal(err)
		}
		for b.lines.Scan() {
			m.t.Log(b.lines.Text())
		}
		if err := b.Wait(); err != nil {
			m.t.Errorf("%s, after Ctrl-C: %v", command, err)
		}
		return ""
	}
	out, err := m.shell(dir, command).CombinedOutput()
	if (err != nil) != guideFails.MatchString(command) {
		m.t.Fatalf("%s: %v\n%s", command, err, out)
	}
	return string(out)
}
