package output

import (
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"sync"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/parallel"
)

// An Update brings public/ up to date: [Update.Put] each file of the site, and then [Update.Commit].
type Update struct {
	*survey
	paths []Path
	stage string // where changed files wait; "" in a rehearsal

	mu      sync.Mutex
	changed []Path // the file at index i waits under the name i
	size    int

	crossing sync.Mutex
}

// Changes counts what a build did to public/.
type Changes struct{ Written, Removed int }

// Rehearse starts an update that reports what would stop a real one, and writes nothing. It is nil if there is a fault.
func Rehearse(root *files.File, site Files, solutionFolders []files.Path) (*Update, diag.List) {
	s, faults := takeSurvey(root, site, solutionFolders)
	if faults != nil {
		return nil, faults
	}
	return &Update{survey: s, paths: slices.Collect(maps.Keys(site))}, nil
}

// Stage makes a rehearsal real. The caller holds the [Lock], and calls [Update.Close] in the end.
func (u *Update) Stage(root *files.File) error {
	u.stage = filepath.Join(root.Disk(), ownFolder, "stage")
	if err := os.RemoveAll(u.stage); err != nil {
		return err
	}
	return os.MkdirAll(u.stage, 0o777)
}

// Close removes what was staged and not committed.
func (u *Update) Close() {
	if u.stage != "" {
		_ = os.RemoveAll(u.stage) // the next build removes it too
	}
}

// Put takes a file of the site, and stages it unless public/ holds it already. It is safe for
// concurrent use. Its error is a [diag.Diagnostic] if something of the author's is in the way.
func (u *Update) Put(p Path, content string) error {
	u.mu.Lock()
	u.size += len(content)
	u.mu.Unlock()

	info, err := os.Lstat(u.disk(p))
	placeIsTaken := err == nil && !u.isRespelt(p, info)
	if placeIsTaken {
		if info.Mode().IsRegular() && info.Size() == int64(len(content)) && holds(u.disk(p), content) {
			return nil
		}
		if !u.isReplaceable(p, info) {
			return inTheWay(p, info)
		}
	}
	isRehearsal := u.stage == ""
	if isRehearsal {
		return nil
	}
	u.mu.Lock()
	index := len(u.changed)
	u.changed = append(u.changed, p)
	u.mu.Unlock()
	return files.WriteDisk(u.staged(index), content, 0o666)
}

func (u *Update) staged(index int) string { return filepath.Join(u.stage, strconv.Itoa(index)) }

// holds reports whether a file has exactly this content. It reads a piece at a time, since a file may be very large.
func holds(disk, content string) bool {
	file, err := os.Open(disk)
	if err != nil {
		return false
	}
	defer file.Close() //nolint:errcheck // only read
	piece := make([]byte, min(len(content)+1, 16<<10))
	for {
		n, err := file.Read(piece)
		if n > len(content) || string(piece[:n]) != content[:n] {
			return false
		}
		content = content[n:]
		if err != nil {
			return err == io.EOF && content == ""
		}
	}
}

// Warnings returns what there is to say of the site as a whole, once all its files have been put.
func (u *Update) Warnings() (warnings diag.List) {
	const megabyte = 1_000_000
	if u.size > MaxSize*8/10 {
		warnings.Warnf(codeLargeSite, diag.Pos{File: Folder, Line: 1}, "the site has %d MB, and GitHub Pages takes %d; "+
			"each solution with the option `run` adds about 2.5 MB, so drop that from old posts, or shrink large images",
			u.size/megabyte, MaxSize/megabyte)
	}
	return warnings
}

// Commit moves the staged files into place. The list of pulgo's files grows
// before any is written and shrinks after all are removed, so it never lacks one.
func (u *Update) Commit() (Changes, error) {
	if err := os.MkdirAll(u.dir, 0o777); err != nil {
		return Changes{}, err
	}
	if err := os.RemoveAll(u.disk(crossingFile)); err != nil {
		return Changes{}, err
	}
	if err := u.writeList(slices.Concat(u.paths, u.stale)); err != nil {
		return Changes{}, err
	}
	for _, p := range u.stale {
		if err := u.remove(p); err != nil {
			return Changes{}, err
		}
	}
	indexes := make([]int, len(u.changed))
	for i := range indexes {
		indexes[i] = i
	}
	if err := parallel.Do(indexes, func(i int) error { return u.move(u.staged(i), u.changed[i]) }); err != nil {
		return Changes{}, err
	}
	return Changes{len(u.changed), len(u.stale)}, u.writeList(u.paths)
}

// remove removes a stale file, and each folder above it that it leaves empty.
func (u *Update) remove(p Path) error {
	if info, err := os.Lstat(u.disk(p)); err == nil && !info.IsDir() {
		if err := os.Remove(u.disk(p)); err != nil {
			return err
		}
	}
	for dir := p.Dir(); dir != "."; dir = dir.Dir() {
		info, err := os.Lstat(u.disk(dir))
		if err != nil {
			continue // a build that was killed has removed it
		}
		if !info.IsDir() {
			break
		}
		wasEmpty := os.Remove(u.disk(dir)) == nil
		if !wasEmpty {
			break
		}
	}
	return nil
}

func (u *Update) writeList(paths []Path) error {
	list := List(paths)
	if holds(u.disk(ListFile), list) {
		return nil
	}
	staged := filepath.Join(u.stage, ListFile)
	if err := files.WriteDisk(staged, list, 0o666); err != nil {
		return err
	}
	return u.move(staged, ListFile)
}

// move puts a staged file into place in one step.
func (u *Update) move(staged string, p Path) error {
	if err := os.MkdirAll(filepath.Dir(u.disk(p)), 0o777); err != nil {
		return err
	}
	if err := os.Rename(staged, u.disk(p)); err == nil {
		return nil
	}
	if err := u.moveAcrossDisks(staged, p); err != nil {
		return diag.Msgf("writing %s/%s: %w", Folder, p, err)
	}
	return nil
}

// crossingFile is where a file waits inside public/, if that is on another disk than .pulgo/.
const crossingFile = ".pulgo-new"

func (u *Update) moveAcrossDisks(staged string, p Path) error {
	u.crossing.Lock()
	defer u.crossing.Unlock()
	defer os.Remove(u.disk(crossingFile)) //nolint:errcheck // it is there only after a failure, which is reported
	content, err := files.ReadDisk(staged)
	if err != nil {
		return err
	}
	if err := files.WriteDisk(u.disk(crossingFile), content, 0o666); err != nil {
		return err
	}
	return os.Rename(u.disk(crossingFile), u.disk(p))
}
