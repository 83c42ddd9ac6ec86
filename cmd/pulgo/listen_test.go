package main

import (
	"fmt"
	"maps"
	"net/http"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"example.com/pulgo.git/internal/files/filestest"
)

// A listener is `pulgo new --listen` in a blog of its own.
type listener struct {
	*background
	port string
}

func startListener(t *testing.T) listener {
	t.Parallel()
	dir := filestest.Blog(t, filestest.Files{"pulgo.toml": ""}).Disk()
	b := inBackground(t, commandIn(t, dir, "pulgo", "new", "--listen", "--port", "0"))
	return listener{b, b.await(`listening on localhost:(\d+)`)}
}

// post sends a body as the extension does, but for the headers given as names and values.
func (l listener) post(status int, body string, headers ...string) {
	l.t.Helper()
	r, err := http.NewRequest(http.MethodPost, "http://127.0.0.1:"+l.port+"/", strings.NewReader(body))
	if err != nil {
		l.t.Fatal(err)
	}
	r.Header = http.Header{
		"Content-Type": {"application/json"},
		"Origin":       {"chrome-extension://abcdef"},
		"Host":         {"localhost:" + l.port},
	}
	for pair := range slices.Chunk(headers, 2) {
		r.Header.Set(pair[0], pair[1])
	}
	r.Host = r.Header.Get("Host")
	r.Close = true
	answer, err := http.DefaultClient.Do(r)
	if err != nil {
		l.t.Fatal(err)
	}
	_ = answer.Body.Close() // only the status counts
	if answer.StatusCode != status {
		l.t.Errorf("with %q: got %s, want %d", headers, answer.Status, status)
	}
}

// files returns the blog's files, and the names of its posts.
func (l listener) files() (files filestest.Files, posts []string) {
	files = filestest.Read(l.t, l.Dir)
	isNoPost := func(name string) bool { return path.Dir(name) != "content" }
	return files, slices.DeleteFunc(slices.Sorted(maps.Keys(files)), isNoPost)
}

func companionJSON(name, url string, batch int) string {
	return fmt.Sprintf(`{"name":%q,"group":"Baekjoon Online Judge","url":%q,
		"interactive":false,"memoryLimit":128,"timeLimit":500,
		"tests":[{"input":"1 2\r\n","output":"3"},{"input":"","output":" *\n"}],
		"testType":"single","input":{"type":"stdin"},"output":{"type":"stdout"},
		"languages":{"java":{"mainClass":"Main","taskClass":"AB"}},"batch":{"id":"b","size":%d}}`, name, url, batch)
}

func TestListenTakesAProblemAndKeepsTheAuthorsWork(t *testing.T) {
	skipIfShort(t)
	const dir = "solutions/boj/1000/"
	l := startListener(t)
	sent := companionJSON("A+B", "https://www.acmicpc.net/problem/1000", 1)
	l.post(http.StatusOK, sent)
	l.await("pulgo check --watch solutions/boj/1000")
	files, posts := l.files()
	for name, want := range map[string]string{"samples/1.in": "1 2\n", "samples/1.out": "3\n", "samples/2.out": " *\n"} {
		if files[dir+name] != want {
			t.Errorf("%s holds %q, want %q", name, files[dir+name], want)
		}
	}
	for _, want := range []string{`title = "A+B"`, `time_limit = "0.5s"`, `memory_limit = "128MB"`} {
		if !strings.Contains("\n"+files[dir+"problem.toml"], "\n"+want) {
			t.Errorf("problem.toml lacks %s:\n%s", want, files[dir+"problem.toml"])
		}
	}
	if len(posts) != 1 {
		t.Fatalf("got the posts %q", posts)
	}

	work := filestest.Files{
		dir + "main.go":      "mine",
		dir + "problem.toml": strings.Replace(files[dir+"problem.toml"], "0.5s", "3s", 1),
		posts[0]:             files[posts[0]] + "내 글\n",
	}
	filestest.Write(t, l.Dir, work)
	maps.Copy(files, work)
	l.post(http.StatusOK, sent, "Origin", "moz-extension://abcdef")
	if after, _ := l.files(); !maps.Equal(files, after) {
		t.Errorf("the second receipt changed the blog:\n%s", cmp.Diff(files, after))
	}
}

func TestListenFillsInAProblemOfARoundUp(t *testing.T) {
	skipIfShort(t)
	l := startListener(t)
	succeed(t, commandIn(t, l.Dir, "pulgo", "new", "boj", "1", "2"))
	l.post(http.StatusOK, companionJSON("둘", "https://www.acmicpc.net/problem/2", 1))
	if files, posts := l.files(); len(posts) != 1 || files["solutions/boj/2/samples/1.in"] != "1 2\n" {
		t.Errorf("got the posts %q and the sample %q", posts, files["solutions/boj/2/samples/1.in"])
	}
}

func TestListenMakesOnePostOfAContest(t *testing.T) {
	skipIfShort(t)
	l := startListener(t)
	for _, index := range []string{"A", "B"} {
		l.post(http.StatusOK, companionJSON(index+". Sum", "https://codeforces.com/contest/1850/problem/"+index, 2))
	}
	if files, posts := l.files(); len(posts) != 1 || strings.Count(files[posts[0]], "/problem.toml)") != 2 {
		t.Errorf("got %q", files)
	}
}

func TestListenLetsNoFieldChooseAPath(t *testing.T) {
	skipIfShort(t)
	l := startListener(t)
	l.post(http.StatusOK, companionJSON("../../x\n---\ndraft: false", "https://leetcode.com/problems/../../../x", 1))
	files, posts := l.files()
	for name := range files {
		isInProblem, _ := path.Match("solutions/other/x????????", strings.TrimSuffix(path.Dir(name), "/samples"))
		if !isInProblem && name != "pulgo.toml" && name != posts[0] {
			t.Errorf("made %s", name)
		}
	}
	out := succeed(t, commandIn(t, l.Dir, "pulgo", "build"))
	if !strings.HasPrefix(out, "public/ is up to date: 0 posts") {
		t.Errorf("the post is no sound draft:\n%s", out)
	}
}

func TestListenRefusesAllButTheExtension(t *testing.T) {
	skipIfShort(t)
	l := startListener(t)
	sent := companionJSON("A+B", "https://www.acmicpc.net/problem/1000", 1)
	for _, origin := range []string{"https://page.example", "http://localhost:4000", "null"} {
		l.post(http.StatusForbidden, sent, "Origin", origin)
	}
	l.post(http.StatusForbidden, sent, "Host", "localhost.page.example:"+l.port)
	l.post(http.StatusBadRequest, sent[:50])
	l.post(http.StatusBadRequest, companionJSON("A+B", "javascript:void(0)", 1))
	l.post(http.StatusRequestEntityTooLarge, companionJSON(strings.Repeat("a", 4<<20), "https://boj.kr/1", 1))
	l.await("refused a problem of more than 4 MB")
	if files, _ := l.files(); len(files) != 1 {
		t.Errorf("made %q", slices.Sorted(maps.Keys(files)))
	}
}

func TestATakenPortIsExplained(t *testing.T) {
	skipIfShort(t)
	l := startListener(t)
	for _, args := range [][]string{{"pulgo", "serve"}, {"pulgo", "new", "--listen"}} {
		cmd := commandIn(t, l.Dir, append(args, "--port", l.port)...)
		out, _ := cmd.CombinedOutput()
		explains := strings.Contains(string(out), "port "+l.port+" is taken") && strings.Contains(string(out), "--port")
		if cmd.ProcessState.ExitCode() != exitFaults || !explains {
			t.Errorf("%v: %v\n%s", cmd, cmd.ProcessState, out)
		}
	}
}
