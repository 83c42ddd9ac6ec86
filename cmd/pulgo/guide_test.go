//go:build all && unix

package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/text"

	"example.com/pulgo.git/internal/files/filestest"
)

var (
	guideCommand = regexp.MustCompile(`(?m)^.+$`)
	guideFails   = regexp.MustCompile(`# (?:fails|실패한다)`)
	guideWaits   = regexp.MustCompile(`^pulgo (serve|new --listen)`)
	guideTitle   = regexp.MustCompile(`title="(.*?)"`)
	// What differs from run to run: the slowest case, its time, the memory, and today's date.
	guideVaries = regexp.MustCompile(`samples/\d+: \d+|memory (?:at most )?\d+|메모리 \d+ MB(?: 이하)?|DATE|\d{4}-\d\d-\d\d`)
)

// TestGettingStarted follows the guide, in each of its languages, from a clone to a published post.
func TestGettingStarted(t *testing.T) {
	for language, name := range map[string]string{"en": "getting-started.md", "ko": "getting-started.ko.md"} {
		m := newMachine(t)
		m.env = append(m.env, "PULGO_LANG="+language)
		succeed(t, m.shell(m.home, "git clone -q "+gitURL+" pulgo && git init -q --bare site && "+
			"git config --global url.file://$PWD/site.insteadOf https://github.com/NAME/blog.git"))
		dir := m.follow(name, filepath.Join(m.home, "pulgo"))
		page := succeed(t, m.shell(m.home, "git -C site show gh-pages:posts/programmers-43162/index.html"))
		for _, shown := range []string{"예제 통과", "<code>count</code>", "2번을 방문한다", ".wasm"} {
			if !strings.Contains(page, shown) {
				t.Errorf("the post of %s is published without %s:\n%s", name, shown, page)
			}
		}
		printed := m.typeIn(dir, "pulgo check -v")
		if !strings.Contains(printed, "AC  solutions/programmers/43162/Solution.java") {
			t.Errorf("after %s, check prints:\n%s", name, printed)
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

// follow does what a page of the docs says, and returns the folder that it ends in. It runs each sh block, saves or
// patches the file that a block has as its title, and looks for each text block in what the commands before it printed.
func (m *machine) follow(page, dir string) string {
	t := m.t
	guide, err := os.ReadFile(filepath.Join(checkout, "docs", page))
	if err != nil {
		t.Fatal(err)
	}
	printed := ""
	document := goldmark.DefaultParser().Parse(text.NewReader(guide))
	for node := document.FirstChild(); node != nil; node = node.NextSibling() {
		block, isFence := node.(*ast.FencedCodeBlock)
		if !isFence || block.Info == nil {
			continue
		}
		language, text := string(block.Language(guide)), string(block.Lines().Value(guide))
		switch title := guideTitle.FindSubmatch(block.Info.Value(guide)); {
		case title != nil:
			m.save(filepath.Join(dir, string(title[1])), language, text)
		case language == "text":
			if !strings.Contains(guideVaries.ReplaceAllString(printed, ""), guideVaries.ReplaceAllString(text, "")) {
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

// save writes a block into a file, in whose name DATE stands for any. A diff changes only its own lines.
func (m *machine) save(name, language, block string) {
	if strings.Contains(name, "DATE") {
		names, _ := filepath.Glob(strings.ReplaceAll(name, "DATE", "*"))
		if len(names) != 1 {
			m.t.Fatalf("the guide edits %s, and the blog has %q", name, names)
		}
		name = names[0]
	}
	if language == "diff" {
		old := regexp.MustCompile(`(?m)^\+.*\n|^.`).ReplaceAllString(block, "")
		changed := regexp.MustCompile(`(?m)^-.*\n|^.`).ReplaceAllString(block, "")
		file, _ := os.ReadFile(name) // one that can't be read lacks the lines
		if !strings.Contains(string(file), old) {
			m.t.Fatalf("%s lacks these lines:\n%s", name, old)
		}
		block = strings.Replace(string(file), old, changed, 1)
	}
	filestest.Write(m.t, "/", filestest.Files{name: block})
}

// typeIn runs a command of the guide, which must fail only if its comment says so. One
// that runs until Ctrl-C gets that once it is ready, and a free port instead of its usual one.
func (m *machine) typeIn(dir, command string) string {
	if guideWaits.MatchString(command) {
		command, _, _ = strings.Cut(command, "#")
		b := inBackground(m.t, m.shell(dir, "exec "+command+" --port 0"))
		b.await("ready: 0 errors|준비되었습니다: 오류 0개|listening on|에서 기다립니다")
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
