//go:build unix

package main

import (
	"bufio"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"
)

func write(name, text string) {
	check(os.MkdirAll(filepath.Dir(name), 0o777))
	check(os.WriteFile(name, []byte(text), 0o666))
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

// cppSolution is [solution] in C++, and as long.
func cppSolution(stamp string) string {
	return `#include <bits/stdc++.h>
#define all(v) v.begin(), v.end()
using namespace std;

typedef long long ll;
struct Point { int r, c; };

const Point moves[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

// bfs는 (0, 0)에서 각 칸까지의 거리를 모두 더한다.
ll bfs(const vector<string> &grid) {
    int n = grid.size(), m = grid[0].size();
    vector<vector<int>> dist(n, vector<int>(m, -1));
    queue<Point> q;
    dist[0][0] = 0;
    ll sum = 0;
    for (q.push({0, 0}); !q.empty(); q.pop()) {
        Point p = q.front();
        sum += dist[p.r][p.c];
        for (auto [dr, dc] : moves) {
            int r = p.r + dr, c = p.c + dc;
            if (r < 0 || r >= n || c < 0 || c >= m) {
                continue; // 격자 밖이다.
            }
            if (dist[r][c] < 0 && grid[r][c] == 'L') {
                dist[r][c] = dist[p.r][p.c] + 1;
                q.push({r, c});
            }
        }
    }
    return sum;
}

int main() {
    ios_base::sync_with_stdio(false);
    int n;
    if (!(cin >> n)) {
        throw runtime_error("` + stamp + `");
    }
    vector<string> grid(n);
    for (auto &row : grid) {
        cin >> row;
    }
    cout << bfs(grid) << "\n";
}
`
}

// goFence and cppFence return a solution as a fenced block.
func goFence(stamp string) string  { return "```go\n" + solution(stamp) + "```" }
func cppFence(stamp string) string { return "```cpp\n" + cppSolution(stamp) + "```" }

const (
	sampleInput  = "2\nLL\nLL\n"
	sampleAnswer = "4\n"
)

func postFile(blog string, n int) string {
	return fmt.Sprintf("%s/content/posts/p%d.md", blog, n)
}

func problemDir(blog string, n int) string {
	return fmt.Sprintf("%s/solutions/boj/%d", blog, n)
}

const settings = `title = "풀이"
base_url = "https://blog.example/"
`

const goMod = `module solutions

go 1.22
`

const problemSettings = `title = %q
tier = "Gold V"
tags = ["BFS"]
time_limit = 1
`

const hugoSettings = `baseURL = "https://blog.example/"
title = "풀이"
[taxonomies]
tag = "tags"
[markup.highlight]
noClasses = false
`

const (
	hugoHead       = `<!doctype html><title>{{.Title}}</title>`
	hugoPostLayout = hugoHead + `<h1>{{.Title}}</h1>{{.Content}}`
	hugoListLayout = hugoHead + `{{range .Pages}}<a href="{{.RelPermalink}}">{{.Title}}</a>{{end}}`
)

// fencedBlog writes a blog whose code is typed into its posts. Hugo builds the very same folder.
func fencedBlog(dir string, posts int, fence func(stamp string) string) string {
	w := newWriter()
	for n := range posts {
		first := fence(fmt.Sprint("first", n))
		second := fence(fmt.Sprint("second", n))
		write(postFile(dir, n), w.post(n, first, second))
	}
	write(dir+"/pulgo.toml", settings)
	write(dir+"/hugo.toml", hugoSettings)
	write(dir+"/layouts/single.html", hugoPostLayout)
	write(dir+"/layouts/list.html", hugoListLayout)
	return dir
}

// embeddingBlog writes a blog in which each post embeds a solution of its own, which no go tool has seen.
func embeddingBlog(dir string, posts int) string {
	w := newWriter()
	stamp := time.Now().UnixNano()
	for n := range posts {
		whole := fmt.Sprintf("[풀이](/solutions/boj/%d/)", n)
		excerpt := fmt.Sprintf("[풀이](/solutions/boj/%d/main.go#bfs)", n)
		write(postFile(dir, n), w.post(n, whole, excerpt))
		problem := problemDir(dir, n)
		write(problem+"/main.go", solution(fmt.Sprint(stamp, n)))
		write(problem+"/problem.toml", fmt.Sprintf(problemSettings, w.word()))
		write(problem+"/samples/1.in", sampleInput)
		write(problem+"/samples/1.out", sampleAnswer)
	}
	write(dir+"/solutions/go.mod", goMod)
	write(dir+"/pulgo.toml", settings)
	return dir
}

// shortPost returns a post with no prose.
func shortPost(body string) string {
	return "---\ntitle: 풀이\ndate: 2020-01-01\n---\n\n" + body + "\n"
}

const copyingSolution = `package main

import (
	"io"
	"os"
)

func main() {
	io.Copy(os.Stdout, os.Stdin)
}
`

// largeCaseBlog writes a blog whose one post shows a sample with an input and an answer of so many megabytes each.
func largeCaseBlog(dir string, megabytes int) string {
	problem := problemDir(dir, 0)
	write(problem+"/main.go", copyingSolution)
	write(problem+"/problem.toml", "time_limit = 10\n")
	writeShortLines(problem+"/samples/1.in", megabytes)
	writeShortLines(problem+"/samples/1.out", megabytes)
	write(postFile(dir, 0), shortPost("[풀이](/solutions/boj/0/)"))
	write(dir+"/solutions/go.mod", goMod)
	write(dir+"/pulgo.toml", settings)
	return dir
}

// writeShortLines fills a file with numbers, one on each line. It does not hold them all in
// memory, because Linux counts this process's peak size towards that of each one that it starts.
func writeShortLines(name string, megabytes int) {
	const lineBytes = len("1234567\n")
	check(os.MkdirAll(filepath.Dir(name), 0o777))
	file, err := os.Create(name)
	check(err)
	out := bufio.NewWriter(file)
	for n := range megabytes * megabyte / lineBytes {
		fmt.Fprintf(out, "%07d\n", n%10_000_000)
	}
	check(out.Flush())
	check(file.Close())
}

// realImage and brokenImage differ in one letter, so that every real name is a likely suggestion.
func realImage(n int) string   { return fmt.Sprintf("figure-%04d.svg", n) }
func brokenImage(n int) string { return fmt.Sprintf("figura-%04d.svg", n) }

// brokenImagesBlog writes a blog whose one post has so many images in its folder, and misspells the name of each.
func brokenImagesBlog(dir string, images int) string {
	folder := dir + "/content/posts/figures/"
	var links strings.Builder
	for n := range images {
		write(folder+realImage(n), `<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"/>`)
		fmt.Fprintf(&links, "![그림](%s)\n\n", brokenImage(n))
	}
	write(folder+"index.md", shortPost(links.String()))
	write(dir+"/pulgo.toml", settings)
	return dir
}

// manyProgramsBlog writes a blog with so many Go programs in one folder. Its one post embeds the first.
func manyProgramsBlog(dir string, programs int) string {
	folder := dir + "/solutions/book/"
	for n := range programs {
		write(fmt.Sprintf("%s%d.go", folder, n), solution(fmt.Sprint("program", n)))
	}
	write(folder+"0/samples/1.in", sampleInput)
	write(folder+"0/samples/1.out", sampleAnswer)
	write(postFile(dir, 0), shortPost("[풀이](/solutions/book/0.go)"))
	write(dir+"/solutions/go.mod", goMod)
	write(dir+"/pulgo.toml", settings)
	return dir
}
