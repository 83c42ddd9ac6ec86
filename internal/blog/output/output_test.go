package output

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/files/filestest"
)

type tree = filestest.Files

func site(texts tree) Files {
	files := Files{}
	for name, text := range texts {
		files[Path(name)] = func() (string, error) { return text, nil }
	}
	return files
}

// putAll renders a site's files in order, until one fails.
func putAll(update *Update, files Files) error {
	for _, p := range slices.Sorted(maps.Keys(files)) {
		content, err := files[p]()
		if err != nil {
			return err
		}
		if err := update.Put(p, content); err != nil {
			return err
		}
	}
	return nil
}

// tryWrite takes the steps of a build, and commits only if nothing went wrong.
func tryWrite(t *testing.T, dir string, files Files) (Changes, diag.List, error) {
	t.Helper()
	root := filestest.Open(t, dir)
	update, faults := Rehearse(root, files, nil)
	if faults != nil {
		return Changes{}, faults, nil
	}
	defer update.Close()
	if err := update.Stage(root); err != nil {
		return Changes{}, nil, err
	}
	err := putAll(update, files)
	if fault, ok := errors.AsType[diag.Diagnostic](err); ok {
		return Changes{}, diag.List{fault}, nil
	}
	if err != nil {
		return Changes{}, nil, err
	}
	changes, err := update.Commit()
	return changes, update.Warnings(), err
}

func write(t *testing.T, dir string, files Files) (Changes, diag.List) {
	t.Helper()
	changes, faults, err := tryWrite(t, dir, files)
	if err != nil {
		t.Fatal(err)
	}
	return changes, faults
}

func wantPublic(t *testing.T, dir string, want tree) {
	t.Helper()
	if diff := cmp.Diff(want, filestest.Read(t, filepath.Join(dir, Folder))); diff != "" {
		t.Errorf("public/ (-want +got):\n%s", diff)
	}
}

func TestOnlyOwnFilesChange(t *testing.T) {
	dir := t.TempDir()
	write(t, dir, site(tree{"same": "1", "edited": "1", "gone/deep/a": "1", "shared/a": "1", "file": "1", "folder/a": "1"}))
	filestest.Write(t, dir, tree{"public/CNAME": "mine", "public/.git/HEAD": "mine", "public/shared/b": "mine"})
	changes, faults := write(t, dir, site(tree{"same": "1", "edited": "2", "file/a": "2", "folder": "2"}))
	if want := (Changes{Written: 3, Removed: 4}); changes != want || faults != nil {
		t.Errorf("got %+v, %v; want %+v", changes, faults, want)
	}
	wantPublic(t, dir, tree{"same": "1", "edited": "2", "file/a": "2", "folder": "2",
		"CNAME": "mine", ".git/HEAD": "mine", "shared/b": "mine", ListFile: "edited\nfile/a\nfolder\nsame\n"})
	if _, err := os.Stat(filepath.Join(dir, Folder, "gone")); err == nil {
		t.Error("an emptied folder stays")
	}
}

func TestAForeignFileInTheWayStopsEverything(t *testing.T) {
	for foreign, want := range map[string]string{"a/b": "public/a/b:1:", "a": "public/a:1:", "a/b/c": "public/a/b:1:"} {
		dir := t.TempDir()
		write(t, dir, site(tree{"old": "1"}))
		filestest.Write(t, dir, tree{"public/" + foreign: "mine"})
		_, faults := write(t, dir, site(tree{"a/b": "2", "new": "2"}))
		filestest.WantFault(t, faults, want+" pulgo did not write this")
		if len(faults) > 0 && faults[0].Code != "in-the-way" {
			t.Errorf("%s: got the code %s", foreign, faults[0].Code)
		}
		wantPublic(t, dir, tree{"old": "1", foreign: "mine", ListFile: "old\n"})
	}
}

func TestAFileThatFailsToRenderStopsEverything(t *testing.T) {
	dir := t.TempDir()
	write(t, dir, site(tree{"a": "1"}))
	files, broken := site(tree{"a": "2"}), errors.New("broken")
	files["z"] = func() (string, error) { return "", broken }
	if _, _, err := tryWrite(t, dir, files); !errors.Is(err, broken) {
		t.Errorf("got %v", err)
	}
	wantPublic(t, dir, tree{"a": "1", ListFile: "a\n"})
}

func TestADamagedListRemovesNothingOutsideTheSite(t *testing.T) {
	dir := t.TempDir()
	filestest.Write(t, dir, tree{"content/a.md": "mine", "public/.git/HEAD": "mine", "public/old": "1",
		"public/" + ListFile: "../content/a.md\r\n.git/HEAD\r\n" + filepath.Join(dir, "content", "a.md") + "\r\n.\r\nold\r\n"})
	write(t, dir, site(tree{"a": "1"}))
	wantPublic(t, dir, tree{"a": "1", ".git/HEAD": "mine", ListFile: "a\n"})
	if filestest.Read(t, dir)["content/a.md"] != "mine" {
		t.Error("a source is gone")
	}
}

func TestANameThatChangesOnlyInCase(t *testing.T) {
	for _, text := range []string{"1", "2"} {
		dir := t.TempDir()
		write(t, dir, site(tree{"A.PNG": "1"}))
		// Where case counts, a hard link gives the file both names, as other disks do by themselves.
		err := os.Link(filepath.Join(dir, Folder, "A.PNG"), filepath.Join(dir, Folder, "a.png"))
		if err != nil && !os.IsExist(err) {
			t.Fatal(err)
		}
		if changes, faults := write(t, dir, site(tree{"a.png": text})); changes.Written != 1 || faults != nil {
			t.Errorf("got %+v, %v; the file must be written again after its old name is removed", changes, faults)
		}
		wantPublic(t, dir, tree{"a.png": text, ListFile: "a.png\n"})
	}
}

func TestStorable(t *testing.T) {
	for _, name := range []string{
		"", ".", "../a", "/a", "a//b", `a\b`, "a\nb", ".git/config", "a/.GIT./b", ".. /a", ListFile, strings.Repeat("가", 86),
	} {
		if Path(name).Storable() {
			t.Errorf("%q is taken", name)
		}
	}
	for _, name := range []string{"posts/뱀/index.html", ".nojekyll", ".well-known/a", "a..b"} {
		if !Path(name).Storable() {
			t.Errorf("%q is refused", name)
		}
	}
}

func TestWarnsNearTheSizeThatPagesTakes(t *testing.T) {
	root, block, files := filestest.Open(t, t.TempDir()), strings.Repeat("x", 10_000_000), Files{}
	for _, c := range []struct {
		blocks int
		want   string
	}{{79, "[]"}, {81, "[public:1: warning: the site has 810 MB"}} {
		for i := range c.blocks {
			files[Path(fmt.Sprint(i, ".wasm"))] = func() (string, error) { return block, nil }
		}
		update, obstacles := Rehearse(root, files, nil)
		if obstacles != nil {
			t.Fatal(obstacles)
		}
		err := putAll(update, files)
		if faults := update.Warnings(); err != nil || !strings.HasPrefix(fmt.Sprint(faults), c.want) {
			t.Errorf("got %v, %v; want %s", faults, err, c.want)
		}
	}
}

func TestPublicMayNotBeALinkToAFolderOfSolutions(t *testing.T) {
	dir := t.TempDir()
	filestest.Write(t, dir, filestest.Files{"백준/1000.go": ""})
	filestest.Symlink(t, "백준", filepath.Join(dir, Folder))
	_, faults := Rehearse(filestest.Open(t, dir), Files{}, []files.Path{"백준"})
	filestest.WantFault(t, faults, "public:1: by a symbolic link")
}
