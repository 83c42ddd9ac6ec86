//go:build all && unix

package main

import (
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/fsnotify/fsnotify"

	"example.com/pulgo.git/internal/blog/output"
	"example.com/pulgo.git/internal/files/filestest"
)

// builtSite builds the blog in dir, and returns its public/.
func builtSite(t *testing.T, dir string, flags ...string) filestest.Files {
	t.Helper()
	succeed(t, commandIn(t, dir, append([]string{"pulgo", "build"}, flags...)...))
	return filestest.Read(t, filepath.Join(dir, "public"))
}

// edition returns the sources of a blog. Editions 0 and 1 share half of their posts, and differ in every page.
func edition(n int) filestest.Files {
	files := filestest.Files{
		"pulgo.toml":       fmt.Sprintf("title = '%d판'", n),
		"static/large.txt": strings.Repeat(fmt.Sprint(n), (1+3*n)<<20),
	}
	body := strings.Repeat("너비 우선 탐색이다. ", 100)
	for i := range 60 {
		files[fmt.Sprintf("content/2026-01-05-%d.md", i)] = fmt.Sprintf("---\nslug: p%d\n---\n%s", i+30*n, body)
	}
	return files
}

// cleanSites returns what each edition gives in a new folder.
func cleanSites(t *testing.T) (sites [2]filestest.Files) {
	for n := range sites {
		sites[n] = builtSite(t, filestest.Blog(t, edition(n)).Disk())
	}
	return sites
}

func wantSite(t *testing.T, got, want filestest.Files) {
	t.Helper()
	for _, names := range []filestest.Files{got, want} {
		for name := range names {
			text, found := got[name]
			if wanted, ok := want[name]; text != wanted || found != ok {
				t.Fatalf("public/%s is not as in a clean build", name)
			}
		}
	}
}

// wantWhole checks that each file is that of one of the sites, and is listed as pulgo's.
func wantWhole(t *testing.T, got filestest.Files, sites [2]filestest.Files) {
	t.Helper()
	for name, text := range got {
		first, inFirst := sites[0][name]
		second, inSecond := sites[1][name]
		switch {
		case name == ".pulgo-files":
		case (!inFirst || text != first) && (!inSecond || text != second):
			t.Fatalf("public/%s is of neither site; it has %d bytes", name, len(text))
		case !strings.Contains("\n"+got[".pulgo-files"], "\n"+name+"\n"):
			t.Fatalf("public/%s is not listed, so no build would remove it", name)
		}
	}
}

func TestTwoBuildsAtOnceTakeTurns(t *testing.T) {
	dir, bases := filestest.Blog(t, edition(0)).Disk(), []string{"https://a.example/a/", "https://b.example/b/"}
	unlock, err := output.Lock(t.Context(), dir, nil) // so that both are surely running before either writes
	if err != nil {
		t.Fatal(err)
	}
	var builds []*background
	for _, base := range bases {
		b := inBackground(t, commandIn(t, dir, "pulgo", "build", "--base-url", base))
		b.await("waiting for another build")
		builds = append(builds, b)
	}
	if err := unlock(); err != nil {
		t.Fatal(err)
	}
	for _, b := range builds {
		b.await("public/ is up to date")
	}
	got, last := filestest.Read(t, filepath.Join(dir, "public")), bases[0]
	if strings.Contains(got["index.html"], bases[1]) {
		last = bases[1]
	}
	wantSite(t, got, builtSite(t, filestest.Blog(t, edition(0)).Disk(), "--base-url", last))
}

// killAfter kills a build once it has made a number of changes in a folder, unless it ends first.
func killAfter(t *testing.T, build *exec.Cmd, folder string, changes int) {
	watcher, err := fsnotify.NewWatcher()
	if err != nil {
		t.Fatal(err)
	}
	defer watcher.Close() //nolint:errcheck // nothing is lost
	if err := watcher.Add(filepath.Join(build.Dir, folder)); err != nil {
		t.Fatal(err)
	}
	if err := build.Start(); err != nil {
		t.Fatal(err)
	}
	ended := make(chan struct{})
	go func() {
		_ = build.Wait() // killed or not, it is judged by what it left
		close(ended)
	}()
	for {
		select {
		case err := <-watcher.Errors:
			t.Error(err)
		case <-watcher.Events:
			changes--
			if changes == 0 {
				_ = build.Process.Kill() // it may have ended
			}
		case <-ended:
			return
		}
	}
}

func TestAKilledBuildLeavesWholeFilesAndIsMadeGood(t *testing.T) {
	sites, dir := cleanSites(t), filestest.Blog(t, edition(0)).Disk()
	builtSite(t, dir)
	now, caught := 0, 0
	for round := 0; round < 30 || caught < 10; round++ {
		if round == 300 {
			t.Fatalf("only %d builds were caught between the two sites", caught)
		}
		// The moments: as files begin to be staged, as the list and the large file arrive, and among the pages.
		moments := []struct {
			folder  string
			changes int
		}{{".pulgo", 1}, {"public", 1 + round/3%5}, {"public/posts", 1 + round*7%55}}
		moment := moments[round%len(moments)]
		filestest.Write(t, dir, edition(1-now))
		killAfter(t, commandIn(t, dir, "pulgo", "build"), moment.folder, moment.changes)
		got := filestest.Read(t, filepath.Join(dir, "public"))
		wantWhole(t, got, sites)
		if !maps.Equal(got, sites[0]) && !maps.Equal(got, sites[1]) {
			caught++
		}
		// The author may go on, or go back.
		now = round / 2 % 2
		filestest.Write(t, dir, edition(now))
		wantSite(t, builtSite(t, dir), sites[now])
		if posts, _ := os.ReadDir(filepath.Join(dir, "public", "posts")); len(posts) != 60 {
			t.Fatalf("public/posts/ has %d folders for 60 posts", len(posts))
		}
	}
	t.Logf("%d builds were caught between the two sites", caught)
}

func TestAKilledSyncLosesNoPost(t *testing.T) {
	const posts = 200
	dir := staleBlog(t)
	for n := range posts {
		filestest.Write(t, dir, filestest.Files{fmt.Sprintf("content/%d.md", n): stalePost(1)})
	}
	countMended := func() (mended int) {
		written := filestest.Read(t, dir+"/content")
		for n := range posts {
			switch text := written[fmt.Sprintf("%d.md", n)]; text {
			case stalePost(2):
				mended++
			case stalePost(1):
			default:
				t.Fatalf("post %d is %q", n, text)
			}
		}
		return mended
	}
	for changes := range 5 {
		killAfter(t, commandIn(t, dir, "pulgo", "sync"), "content", 1+changes)
		t.Logf("%d posts are mended", countMended())
	}
	succeed(t, commandIn(t, dir, "pulgo", "sync"))
	if mended := countMended(); mended != posts {
		t.Errorf("%d of %d posts are mended", mended, posts)
	}
}

func TestAFullDiskLeavesWholeFilesAndIsMadeGood(t *testing.T) {
	sites := cleanSites(t)
	// try builds the second edition over the first, which must fail, and returns what is left.
	try := func(t *testing.T, dir string, command ...string) filestest.Files {
		filestest.Write(t, dir, edition(1))
		build := commandIn(t, dir, command...)
		out, _ := build.CombinedOutput()
		if build.ProcessState.ExitCode() != exitFaults || !strings.Contains(string(out), "make room") {
			t.Fatalf("%v:\n%s", build.ProcessState, out)
		}
		return filestest.Read(t, filepath.Join(dir, "public"))
	}

	dir := filestest.Blog(t, edition(0)).Disk()
	builtSite(t, dir)
	wantSite(t, try(t, dir, "sh", "-c", "ulimit -f 2048 && exec pulgo build"), sites[0])
	wantSite(t, builtSite(t, dir), sites[1])

	// Only root can have a disk of its own. As public/ alone, it fills up when the files are already moving in.
	dir = filestest.Blog(t, edition(0)).Disk()
	public := filepath.Join(dir, "public")
	if err := os.Mkdir(public, 0o777); err != nil {
		t.Fatal(err)
	}
	if out, err := exec.Command("mount", "-t", "tmpfs", "-o", "size=4m", "tmpfs", public).CombinedOutput(); err != nil {
		t.Logf("the limit on a file's size stands in for a small disk: %s", out)
		return
	}
	t.Cleanup(func() { succeed(t, exec.Command("umount", public)) })
	wantSite(t, builtSite(t, dir), sites[0])
	wantWhole(t, try(t, dir, "pulgo", "build"), sites)
	succeed(t, exec.Command("mount", "-o", "remount,size=16m", public))
	wantSite(t, builtSite(t, dir), sites[1])
}
