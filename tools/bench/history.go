//go:build unix

package main

import (
	"fmt"
	"os"
	"strings"
)

// history measures what holding names against git's history adds to a build of an unchanged blog.
func (b *bench) history() {
	blog := b.embedding()
	commitWithRenames(blog, 1000)
	defer os.RemoveAll(blog + "/.git") //nolint:errcheck // it is temporary anyway
	run(blog, b.pulgo, "build")
	costs := medians(15,
		warm(blog, b.pulgo, "build"),
		warm(blog, "env", "GIT_CEILING_DIRECTORIES="+blog, b.pulgo, "build"),
	)
	printRow("Build those again with 2,000 commits, against no history", "s", costs[0].seconds, costs[1].seconds, 1.1)
}

// commitWithRenames commits each solution twice: with other names, and then as it is.
// The lines that change have `dist` too, which each post names.
func commitWithRenames(blog string, problems int) {
	var commits strings.Builder
	for n := range problems {
		path := problemDir(".", n)[len("./"):] + "/main.go"
		now, err := os.ReadFile(blog + "/" + path)
		check(err)
		first := strings.NewReplacer("sum", "total", "queue", "todo").Replace(string(now))
		for _, text := range []string{first, string(now)} {
			commits.WriteString("commit refs/heads/main\ncommitter a <a@example.com> 0 +0000\ndata 0\n")
			fmt.Fprintf(&commits, "M 644 inline %s\ndata %d\n%s\n", path, len(text), text)
		}
	}
	run(blog, "git", "init", "--quiet", "--initial-branch=main")
	importing := command(blog, "git", "fast-import", "--quiet")
	importing.Stdin = strings.NewReader(commits.String())
	measure(importing)
}
