package main

import (
	"fmt"
	"testing"

	"example.com/pulgo.git/internal/files/filestest"
)

func TestCheckWatchPollsWhenTheWatchesRunOut(t *testing.T) {
	skipIfShort(t)
	t.Parallel()
	dir := t.TempDir()
	// In a user namespace of its own, a process can lower the limit for itself alone.
	limited := func(command string) []string {
		return []string{"unshare", "-Ur", "sh", "-c", "echo 5 > /proc/sys/user/max_inotify_watches && exec " + command}
	}
	if err := commandIn(t, dir, limited("true")...).Run(); err != nil {
		t.Skipf("the limit can't be lowered here: %v", err)
	}
	filestest.Write(t, dir, filestest.Files{"content/2026-01-05-a.md": "글\n"})
	watch := inBackground(t, commandIn(t, dir, limited("pulgo check --watch")...))
	watch.await(`watching for changes`)

	for i := range 9 {
		filestest.Write(t, dir, filestest.Files{fmt.Sprintf("content/%d/2026-01-06-b%d.md", i, i): "글\n"})
	}
	watch.await(`can't watch the blog's files`)

	filestest.Write(t, dir, filestest.Files{"content/8/2026-01-06-b8.md": "[풀이](/solutions/gone.go)\n"})
	watch.await(`content/8/2026-01-06-b8.md:1: .*gone.go`)
}
