// Package output puts a rendered site into public/.
//
// It promises that public/ changes only after every file has been rendered and
// stored, that a file there is always whole, and that it never touches a file
// which pulgo did not write. A build that is killed at any moment leaves a
// state from which the next one gives the clean result.
package output

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"sync/atomic"
	"time"

	"github.com/gofrs/flock"

	"example.com/pulgo.git/internal/diag"
	source "example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/parallel"
)

// Folder is where in the blog the site goes.
const Folder = "public"

// MaxSize is the size of the largest site that GitHub Pages takes.
const MaxSize = 1_000_000_000

// Files gives the contents of each file of a site, by its slash-separated path.
// A function's error is a [diag.Diagnostic] if the author can mend it.
type Files map[string]func() ([]byte, error)

// Lock waits until no other build of the blog is running; it calls waiting if one is.
// The system lets go of the lock when its holder dies.
func Lock(ctx context.Context, root string, waiting func()) (unlock func() error, err error) {
	dir := filepath.Join(root, ".pulgo")
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return nil, err
	}
	lock := flock.New(filepath.Join(dir, "lock"))
	locked, err := lock.TryLock()
	if err == nil && !locked {
		waiting()
		_, err = lock.TryLockContext(ctx, 20*time.Millisecond)
	}
	return lock.Unlock, err
}

// Changes counts what a build did to public/.
type Changes struct{ Written, Removed int }

// Check renders every file and reports what would stop [Write]. It changes nothing.
func Check(ctx context.Context, root *source.File, files Files) (diag.List, error) {
	p := survey(root, files)
	err := p.render(ctx, func(int, []byte) error { return nil })
	return p.faults, err
}

// Write brings public/ up to date. The caller holds the [Lock]. If there is an
// error among the diagnostics, public/ is as it was.
func Write(ctx context.Context, root *source.File, files Files) (Changes, diag.List, error) {
	p := survey(root, files)
	stage := filepath.Join(root.Disk(), ".pulgo", "stage")
	if err := cmp.Or(os.RemoveAll(stage), os.MkdirAll(stage, 0o777)); err != nil {
		return Changes{}, nil, err
	}
	defer os.RemoveAll(stage) //nolint:errcheck // the next build removes it too
	staged := func(i int) string { return filepath.Join(stage, strconv.Itoa(i)) }
	err := p.render(ctx, func(i int, data []byte) error { return os.WriteFile(staged(i), data, 0o666) })
	if err != nil || p.faults.HasErrors() {
		return Changes{}, p.faults, err
	}
	changes, err := p.commit(staged)
	return changes, p.faults, err
}

// render renders the files, and hands keep each that public/ does not hold yet.
func (p *plan) render(ctx context.Context, keep func(i int, data []byte) error) error {
	if p.faults.HasErrors() {
		return nil
	}
	var size atomic.Int64
	errs := parallel.Map(p.files, func(f *file) error {
		if ctx.Err() != nil {
			return ctx.Err()
		}
		data, err := f.content()
		if err != nil {
			return err
		}
		size.Add(int64(len(data)))
		target := p.disk(f.name)
		switch info, err := os.Lstat(target); {
		case err != nil || p.respelt(f.name, info):
		case info.Mode().IsRegular() && info.Size() == int64(len(data)) && holds(target, data):
			return nil
		case !p.replaceable(f.name, info):
			return inTheWay(f.name, info)
		}
		f.changed = true
		return keep(f.index, data)
	})
	for _, err := range errs {
		if d, ok := errors.AsType[diag.Diagnostic](err); ok {
			p.faults.Add(d)
		} else if err != nil {
			return err
		}
	}
	if size.Load() > MaxSize*8/10 {
		p.faults.Warnf("", diag.Pos{File: Folder, Line: 1}, "the site has %d MB, and GitHub Pages takes %d; each solution with the option `run` adds about 2.5 MB, "+
			"so drop that from old posts, or shrink large images", size.Load()/1e6, MaxSize/1_000_000)
	}
	return nil
}

func holds(name string, data []byte) bool {
	old, err := os.ReadFile(name)
	return err == nil && bytes.Equal(old, data)
}

// commit moves the staged files into place. The list of pulgo's files grows
// before any is written and shrinks after all are removed, so it never lacks one.
func (p *plan) commit(staged func(int) string) (Changes, error) {
	var names []string
	var changed []*file
	for _, f := range p.files {
		if names = append(names, f.name); f.changed {
			changed = append(changed, f)
		}
	}
	err := cmp.Or(os.MkdirAll(p.dir, 0o777), os.RemoveAll(p.disk(crossing)), p.writeList(slices.Concat(names, p.stale), staged(-1)))
	if err != nil {
		return Changes{}, err
	}
	for _, name := range p.stale {
		if info, err := os.Lstat(p.disk(name)); err == nil && !info.IsDir() {
			if err := os.Remove(p.disk(name)); err != nil {
				return Changes{}, err
			}
		}
		for dir := path.Dir(name); dir != "."; dir = path.Dir(dir) {
			if info, err := os.Lstat(p.disk(dir)); err == nil && (!info.IsDir() || os.Remove(p.disk(dir)) != nil) {
				break // it holds something else
			}
		}
	}
	err = cmp.Or(parallel.Map(changed, func(f *file) error { return p.move(staged(f.index), f.name) })...)
	if err == nil {
		err = p.writeList(names, staged(-1))
	}
	return Changes{len(changed), len(p.stale)}, err
}

// crossing is where a file waits inside public/, if that is on another disk than .pulgo/.
const crossing = ".pulgo-new"

// move puts a staged file into place in one step.
func (p *plan) move(staged, name string) error {
	target := p.disk(name)
	if err := os.MkdirAll(filepath.Dir(target), 0o777); err != nil {
		return err
	}
	if os.Rename(staged, target) == nil {
		return nil
	}
	p.crossing.Lock()
	defer p.crossing.Unlock()
	defer os.Remove(p.disk(crossing)) //nolint:errcheck // it is there only after a failure, which is reported
	data, err := os.ReadFile(staged)
	if err == nil {
		err = os.WriteFile(p.disk(crossing), data, 0o666)
	}
	if err == nil {
		err = os.Rename(p.disk(crossing), target)
	}
	if err != nil {
		return fmt.Errorf("writing %s/%s: %w", Folder, name, err)
	}
	return nil
}
