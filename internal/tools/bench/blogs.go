//go:build unix

package main

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"time"
)

func write(name, text string) {
	check(os.MkdirAll(filepath.Dir(name), 0o777))
	check(os.WriteFile(name, []byte(text), 0o666))
}

// A writer makes up Korean prose. Its words follow Zipf's law, as real ones do,
// since the size of the vocabulary decides what the search index costs.
type writer struct {
	random *rand.Rand
	zipf   *rand.Zipf
	words  []string
}

func newWriter() *writer {
	w := &writer{random: rand.New(rand.NewPCG(1, 1))}
	syllables := rand.NewZipf(w.random, 1.1, 20, 1200)
	for range 20000 {
		word := ""
		for range 1 + w.random.IntN(3) {
			word += string('가' + rune(syllables.Uint64()*9%11172))
		}
		w.words = append(w.words, word)
	}
	w.zipf = rand.NewZipf(w.random, 1.1, 3, uint64(len(w.words)-1))
	return w
}

func (w *writer) word() string { return w.words[w.zipf.Uint64()] }

func (w *writer) paragraph() string {
	var out strings.Builder
	for range 4 {
		for range 8 {
			out.WriteString(w.word() + []string{"은", "을", "의", "에서", "", ""}[w.random.IntN(6)] + " ")
		}
		fmt.Fprintf(&out, "**%s**, `dist[%d]`이다. ", w.word(), w.random.IntN(100))
	}
	return out.String() + "\n\n"
}

// post returns a post of six paragraphs, around two pieces of code or embeds.
func (w *writer) post(n int, first, second string) string {
	date := time.Date(2020, 1, 1, 0, 0, 0, 0, time.UTC).Add(time.Duration(n) * 5 * time.Hour)
	return fmt.Sprintf("---\ntitle: \"[BOJ] %d - %s %s\"\ndate: %s\ntags: [태그%d, 태그%d]\n---\n\n## 문제 이해\n\n%s## 풀이\n\n%s%s\n\n## 코드 설명\n\n%s%s\n\n%s",
		n, w.word(), w.word(), date.Format(time.RFC3339), n%20, 20+n%7,
		w.paragraph()+w.paragraph(), w.paragraph()+w.paragraph(), first, w.paragraph(), second, w.paragraph())
}

// solution returns a program of 45 lines that prints the sum of the distances on
// a grid. Its text, and its binary, differ for each stamp.
func solution(stamp string) string {
	return `package main

import (
	"bufio"
	"fmt"
	"os"
)

type point struct{ r, c int }

var moves = []point{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}

// bfs는 (0, 0)에서 각 칸까지의 거리를 모두 더한다.
func bfs(grid []string) int {
	dist := map[point]int{{0, 0}: 0}
	sum := 0
	for queue := []point{{0, 0}}; len(queue) > 0; queue = queue[1:] {
		p := queue[0]
		sum += dist[p]
		for _, m := range moves {
			q := point{p.r + m.r, p.c + m.c}
			if q.r < 0 || q.r >= len(grid) || q.c < 0 || q.c >= len(grid[0]) {
				continue // 격자 밖이다.
			}
			if _, seen := dist[q]; !seen && grid[q.r][q.c] == 'L' {
				dist[q] = dist[p] + 1
				queue = append(queue, q)
			}
		}
	}
	return sum
}

func main() {
	in := bufio.NewReader(os.Stdin)
	var n int
	if _, err := fmt.Fscan(in, &n); err != nil {
		panic("` + stamp + `")
	}
	grid := make([]string, n)
	for i := range grid {
		fmt.Fscan(in, &grid[i])
	}
	fmt.Println(bfs(grid))
}
`
}

const (
	sampleInput  = "2\nLL\nLL\n"
	sampleAnswer = "4\n"
)

func postFile(dir string, n int) string { return fmt.Sprintf("%s/content/posts/p%d.md", dir, n) }

func problemDir(dir string, n int) string { return fmt.Sprintf("%s/solutions/boj/%d", dir, n) }

const settings = "title = \"풀이\"\nbase_url = \"https://blog.example/\"\n"

// fencedBlog writes a blog whose code is typed into its posts. Hugo builds the very same folder.
func fencedBlog(dir string, posts int) string {
	w := newWriter()
	for n := range posts {
		fence := func(part string) string { return "```go\n" + solution(fmt.Sprint(part, n)) + "```" }
		write(postFile(dir, n), w.post(n, fence("first"), fence("second")))
	}
	write(dir+"/pulgo.toml", settings)
	write(dir+"/hugo.toml", "baseURL = \"https://blog.example/\"\ntitle = \"풀이\"\n[taxonomies]\ntag = \"tags\"\n[markup.highlight]\nnoClasses = false\n")
	write(dir+"/layouts/single.html", "<!doctype html><title>{{.Title}}</title><h1>{{.Title}}</h1>{{.Content}}")
	write(dir+"/layouts/list.html", `<!doctype html><title>{{.Title}}</title>{{range .Pages}}<a href="{{.RelPermalink}}">{{.Title}}</a>{{end}}`)
	return dir
}

// embeddingBlog writes a blog in which each post embeds a solution of its own, which no go tool has seen.
func embeddingBlog(dir string, posts int) string {
	w, stamp := newWriter(), time.Now().UnixNano()
	for n := range posts {
		embed := fmt.Sprintf("[풀이](/solutions/boj/%d/", n)
		write(postFile(dir, n), w.post(n, embed+")", embed+"main.go#bfs)"))
		write(problemDir(dir, n)+"/main.go", solution(fmt.Sprint(stamp, n)))
		write(problemDir(dir, n)+"/problem.toml", fmt.Sprintf("title = %q\ntier = \"Gold V\"\ntags = [\"BFS\"]\ntime_limit = 1\n", w.word()))
		write(problemDir(dir, n)+"/samples/1.in", sampleInput)
		write(problemDir(dir, n)+"/samples/1.out", sampleAnswer)
	}
	write(dir+"/solutions/go.mod", "module solutions\n\ngo 1.22\n")
	write(dir+"/pulgo.toml", settings)
	return dir
}
