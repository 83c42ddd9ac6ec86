//go:build all

package main

import (
	"archive/zip"
	"bytes"
	"crypto/sha256"
	"debug/buildinfo"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"example.com/pulgo.git/internal/files/filestest"
)

func TestTheArchiveForThisMachineStandsAlone(t *testing.T) {
	dist, home := t.TempDir(), t.TempDir()
	if err := release("../..", dist, "v9.9.9", []platform{{runtime.GOOS, runtime.GOARCH}}); err != nil {
		t.Fatal(err)
	}
	files := filestest.Read(t, dist)
	sum, name, _ := strings.Cut(strings.TrimSpace(files["checksums.txt"]), "  ")
	wantPrefix := "pulgo_v9.9.9_" + runtime.GOOS + "_" + runtime.GOARCH + "."
	wantSum := fmt.Sprintf("%x", sha256.Sum256([]byte(files[name])))
	if len(files) != 2 || !strings.HasPrefix(name, wantPrefix) || sum != wantSum {
		t.Fatalf("%d files, and checksums.txt holds %q", len(files), files["checksums.txt"])
	}
	run := func(program string, args ...string) string {
		cmd := exec.Command(program, args...)
		cmd.Dir = home
		out, err := cmd.CombinedOutput()
		if err != nil {
			t.Fatalf("%v: %v\n%s", cmd, err, out)
		}
		return string(out)
	}
	if complaint := run("tar", "-xf", filepath.Join(dist, name)); complaint != "" {
		t.Error(complaint)
	}
	pulgo := filepath.Join(home, "pulgo")
	if got := run(pulgo, "--version"); got != "pulgo v9.9.9\n" {
		t.Errorf("got %q", got)
	}
	unpacked := filestest.Read(t, home)
	for _, page := range []string{"README.md", "README.ko.md", "docs/getting-started.ko.md", "docs/player/heap.png"} {
		if unpacked[page] == "" {
			t.Errorf("%s is missing", page)
		}
	}
	built, err := buildinfo.ReadFile(pulgo)
	if err != nil || built.Deps == nil {
		t.Fatalf("the binary lists no libraries: %v", err)
	}
	for _, library := range built.Deps {
		_, notice, _ := strings.Cut(unpacked["THIRD-PARTY-NOTICES.txt"], library.Path+" "+library.Version+" ========")
		notice, _, _ = strings.Cut(notice, "\n======== ")
		if !strings.Contains(strings.ToLower(notice), "copyright") {
			t.Errorf("the notice of %s is %q", library.Path, notice)
		}
	}
	run(pulgo, "init", "blog")
	run(pulgo, "-C", "blog", "build")
	if page := filestest.Read(t, home)["blog/public/posts/boj-1000/index.html"]; !strings.Contains(page, "예제 통과") {
		t.Errorf("the first post is:\n%s", page)
	}
}

func TestTheZipHoldsAnExe(t *testing.T) {
	data, _, err := pack([]byte("binary"), []member{{"README.md", []byte("text"), 0o644}}, platform{"windows", "amd64"})
	if err != nil {
		t.Fatal(err)
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		t.Fatal(err)
	}
	if got, err := fs.ReadFile(archive, "pulgo.exe"); string(got) != "binary" {
		t.Errorf("got %q, %v", got, err)
	}
	if got, err := fs.ReadFile(archive, "README.md"); string(got) != "text" {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestAVersionThatIsNoFileNameIsRefusedFirst(t *testing.T) {
	dist := t.TempDir()
	filestest.Write(t, dist, filestest.Files{"old": ""})
	err := release("../..", dist, "release/1", platforms)
	if err == nil {
		t.Error("the version was taken")
	}
	if _, err := os.Stat(filepath.Join(dist, "old")); err != nil {
		t.Errorf("the last release is gone: %v", err)
	}
}
