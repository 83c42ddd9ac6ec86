package truth

import (
	"cmp"
	"fmt"
	"maps"
	"math/rand/v2"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
)

func TestProseInGo(t *testing.T) { tryProse(t, []*language{golang}, 2, 6) }

// sumForms has, for each language, a program around its statements and their sum, and the form of a statement.
var sumForms = map[*language]struct{ file, program, statement string }{
	golang: {"main.go", "package main\n\nimport \"fmt\"\n\nfunc main() {\n%s\tfmt.Println(%s)\n}\n", "\t%s := %s + %d\n"},
	cpp:    {"main.cpp", "#include <cstdio>\n\nint main() {\n%s  printf(\"%%d\\n\", %s);\n}\n", "  int %s = %s + %d;\n"},
	java: {
		"Main.java", "class Main {\n  public static void main(String[] a) {\n%s    System.out.println(%s);\n  }\n}\n",
		"    int %s = %s + %d;\n",
	},
	python: {"main.py", "%sprint(%s)\n", "%s = %s + %d\n"},
}

// An explainer keeps a program that adds up some variables, and a post that names, quotes and answers it.
type explainer struct {
	*testing.T
	author
	root      string
	solution  solution
	variables []variable
	committed map[string]bool // the names that git has seen
}

// A variable is the one before it plus a number.
type variable struct {
	name   string
	number int
}

const explainedPost = "content/a.md"

func (e *explainer) statements() (lines []string) {
	before := "0"
	for _, v := range e.variables {
		lines = append(lines, fmt.Sprintf(sumForms[e.solution.language].statement, v.name, before, v.number))
		before = v.name
	}
	return lines
}

func (e *explainer) names() (names []string) {
	for _, v := range e.variables {
		names = append(names, v.name)
	}
	return names
}

func (e *explainer) save(name, text string) {
	e.files[name] = text
	tree{name: text}.write(e.T, e.root, nil)
}

func (e *explainer) saveProgram() {
	form := sumForms[e.solution.language]
	e.save(e.solution.main, fmt.Sprintf(form.program, strings.Join(e.statements(), ""), strings.Join(e.names(), " + ")))
}

// writePost writes one that is true now, with a quotation of three lines and one that skips some.
func (e *explainer) writePost(output string) {
	lines, first := e.statements(), e.IntN(len(e.variables)-2)
	fence := "```" + e.solution.language.key + " from=/" + e.solution.main + "\n%s```\n\n"
	post := "---\n" + titleAndDate + "---\n\n" +
		fmt.Sprintf("`%s`와 `%s`를 더한다. `BFS`는 없다.\n\n", pick(&e.author, e.names()...), pick(&e.author, e.names()...)) +
		fmt.Sprintf(fence, strings.Join(lines[first:first+3], "")) +
		fmt.Sprintf(fence, lines[0]+"...\n"+lines[len(lines)-1]) +
		fmt.Sprintf("답은 [%s](/%s/samples/1.in \"output\")이다.\n", output, e.solution.problem)
	e.save(explainedPost, post)
}

func (e *explainer) run(args ...string) (ok bool) {
	cmd := command(e.root, e.root, args...)
	cmd.Env = append(cmd.Env, "GIT_CONFIG_NOSYSTEM=1", "GIT_CONFIG_GLOBAL="+e.root+"/.gitconfig")
	out, err := cmd.CombinedOutput()
	e.Logf("%s:\n%s", args[1:], out)
	return err == nil
}

func (e *explainer) commit() {
	e.run("git", "add", "content", "solutions")
	if !e.run("git", "commit", "--allow-empty", "-qm", "edit") {
		e.Fatal("git can't commit")
	}
	for _, name := range e.names() {
		e.committed[name] = true
	}
}

// refactor makes one change, and reports whether it is only a rename.
func (e *explainer) refactor() (isRename bool) {
	i := e.IntN(len(e.variables))
	switch kind := e.IntN(6); {
	case kind == 0:
		e.variables[i].number += 1 + e.IntN(9)
	case kind == 1:
		e.variables = slices.Insert(e.variables, i, variable{e.newWord(), e.IntN(1000)})
	case kind == 2 && len(e.variables) > 4:
		e.variables = slices.Delete(e.variables, i, i+1)
	default:
		e.variables[i].name = e.newWord()
		isRename = true
	}
	e.saveProgram()
	return isRename
}

var (
	namedWord   = regexp.MustCompile("`(" + wordPattern.String() + ")`")
	quotedLines = regexp.MustCompile("(?s) from=[^\n]*\n(.*?)```")
	statedText  = regexp.MustCompile(`답은 \[(\d+)\]`)
)

// untruth returns what the post says that is not so, or "". Of a name that was never committed, pulgo can't know.
func (e *explainer) untruth(output string) string {
	post, program := e.files[explainedPost], e.files[e.solution.main]
	for _, name := range namedWord.FindAllStringSubmatch(post, -1) {
		if e.committed[name[1]] && !strings.Contains(program, name[1]) {
			return "the name " + name[1]
		}
	}
	for _, quoted := range quotedLines.FindAllStringSubmatch(post, -1) {
		pattern := strings.ReplaceAll(regexp.QuoteMeta(quoted[1]), "\\.\\.\\.\n", "(?s:.*)")
		if !regexp.MustCompile(pattern).MatchString(program) {
			return "the quotation " + quoted[1]
		}
	}
	if stated := statedText.FindStringSubmatch(post)[1]; stated != output {
		return "the output " + stated
	}
	return ""
}

// checkBuild holds that the build passes just if the post is true, and that its page then is.
func (e *explainer) checkBuild(output string) (ok bool) {
	ok = e.run(*binary, "build")
	if untruth := e.untruth(output); ok != (untruth == "") {
		e.Fatalf("the build passes: %t, and what is untrue is %q in\n%s", ok, untruth, e.files[explainedPost])
	}
	if !ok {
		return false
	}
	page := (&checker{T: e.T}).parse(readTree(e.T, e.root+"/public")["posts/a/index.html"])
	if shown := text(page, ".pulgo-output"); shown != output {
		e.Errorf("false output: the page says %q, and the program prints %q", shown, output)
	}
	program := strings.SplitAfter(e.files[e.solution.main], "\n")
	var shown []string
	for _, line := range find(page, ".line") {
		if is(line, ".gap") {
			continue
		}
		number, _ := strconv.Atoi(attribute(find(line, "a")[0], "data-n"))
		shown = append(shown, strings.TrimLeft(program[number-1], " \t"))
	}
	if got := strings.ReplaceAll(text(page, ".line"), "...\n", ""); len(shown) < 4 || got != strings.Join(shown, "") {
		e.Errorf("false code: the page shows\n%s\nwith the numbers of\n%s", got, shown)
	}
	return true
}

// checkSync holds that sync changes nothing but names, quoted lines and the output, and nothing the second time.
func (e *explainer) checkSync() {
	rest := func(post string) string {
		return statedText.ReplaceAllString(namedWord.ReplaceAllString(quotedLines.ReplaceAllString(post, ""), ""), "")
	}
	before := e.files[explainedPost]
	e.run(*binary, "sync")
	after := readTree(e.T, e.root+"/content")
	e.files[explainedPost] = after["a.md"]
	if rest(before) != rest(after["a.md"]) {
		e.Errorf("sync changed more than it may:\n%s", after["a.md"])
	}
	e.run(*binary, "sync")
	if !maps.Equal(after, readTree(e.T, e.root+"/content")) {
		e.Error("a second sync changed the post")
	}
}

func tryProse(t *testing.T, languages []*language, blogs, edits int) {
	dependOnProduct(t)
	if _, err := exec.LookPath("git"); err != nil {
		t.Skip(err)
	}
	var mended atomic.Int64
	t.Cleanup(func() { // after the parallel subtests
		t.Logf("sync mended %d builds", mended.Load())
		if mended.Load() == 0 {
			t.Error("that is too little to prove anything")
		}
	})
	for i := range cmp.Or(*blogCount, blogs) {
		seed := *firstSeed + uint64(i)
		t.Run(fmt.Sprint("seed=", seed), func(t *testing.T) {
			t.Parallel()
			mended.Add(newExplainer(t, languages[seed%uint64(len(languages))], seed).try(edits))
		})
	}
}

func newExplainer(t *testing.T, l *language, seed uint64) *explainer {
	e := &explainer{T: t, root: t.ArtifactDir(), committed: map[string]bool{}}
	e.Rand = rand.New(rand.NewPCG(seed, 0))
	e.files = tree{}
	e.solution = solution{problem: "solutions/boj/1", main: "solutions/boj/1/" + sumForms[l].file, language: l}
	for range 6 {
		e.variables = append(e.variables, variable{e.newWord(), e.IntN(1000)})
	}
	e.save(".gitconfig", "[user]\nname = a\nemail = a@example.com\n")
	e.save("solutions/go.mod", "module s\n\ngo 1.22\n")
	e.save(e.solution.problem+"/samples/1.in", "any\n")
	e.saveProgram()
	e.run("git", "init", "-q")
	return e
}

// try refactors so many times, and returns how many builds sync has mended.
func (e *explainer) try(edits int) (mended int64) {
	plain := newPlain(e.T, &e.blog, e.root)
	output := func() string { return strings.TrimSpace(plain.output(e.solution, "any\n")) }
	e.writePost(output())
	for range edits {
		e.commit()
		isRename := e.refactor()
		if e.IntN(2) == 0 {
			e.commit()
		}
		if e.checkBuild(output()) {
			continue
		}
		e.checkSync()
		switch {
		case e.checkBuild(output()):
			mended++
		case isRename:
			e.Fatal("sync has left a plain rename")
		default:
			e.writePost(output())
		}
	}
	return mended
}
