package serve

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/fsnotify/fsnotify"

	"example.com/pulgo.git/internal/blog"
	"example.com/pulgo.git/internal/config"
	source "example.com/pulgo.git/internal/files"
)

// settle is how long after a change the next may come and still be part of the same save.
const settle = 8 * time.Millisecond

// Watch calls build at once, and again whenever the blog's sources change, until
// ctx ends. A newer save cancels the context of a build that is still running.
// build gets the absolute paths that have changed since the last build that ran to its end.
func Watch(ctx context.Context, b *blog.Blog, build func(ctx context.Context, changed []string)) error {
	events, err := fsnotify.NewWatcher()
	if err != nil {
		return fmt.Errorf("watching for changes: %w", err)
	}
	defer events.Close() //nolint:errcheck // nothing is lost
	w := &watcher{events, b.Root.Disk()}
	if err := w.addAll(); err != nil {
		return err
	}
	for changed := []string(nil); ; {
		round, cancel := context.WithCancel(ctx)
		finished := make(chan bool)
		go func() {
			build(round, changed)
			finished <- round.Err() == nil
		}()
		paths, err := w.next(ctx)
		if cancel(); <-finished {
			changed = nil
		}
		if err != nil || ctx.Err() != nil {
			return err
		}
		changed = append(changed, paths...)
		if err := b.Forget(paths); err != nil {
			return err
		}
	}
}

// A watcher watches folders, not files, so it sees a save by rename as well.
type watcher struct {
	*fsnotify.Watcher
	root string
}

// sources are the names at a blog's root that a site is made from.
var sources = []string{config.FileName, "content", "solutions", "static", "templates"}

func (w *watcher) addAll() error {
	err := w.Add(w.root)
	for i := 0; i < len(sources) && err == nil; i++ {
		err = w.addTree(filepath.Join(w.root, sources[i]))
	}
	return err
}

// addTree watches a folder and those inside it. What is no folder, or is gone again, is passed over.
func (w *watcher) addTree(top string) error {
	if filepath.Dir(top) == w.root { // only there may a link lead out of the blog
		if resolved, err := filepath.EvalSymlinks(top); err == nil {
			top = resolved
		}
	}
	return filepath.WalkDir(top, func(path string, d fs.DirEntry, err error) error {
		if err != nil || !d.IsDir() {
			return nil //nolint:nilerr // the build reports what it can't read
		}
		if d.Name() == ".git" || d.Name() == "node_modules" {
			return filepath.SkipDir
		}
		if err := w.Add(path); err != nil && !os.IsNotExist(err) && !os.IsPermission(err) {
			return fmt.Errorf("watching %s: %w; raise the system's limit on watches or open files", path, err)
		}
		return nil
	})
}

// next waits for a save, and returns the paths that it touched.
func (w *watcher) next(ctx context.Context) (paths []string, err error) {
	var quiet <-chan time.Time
	for err == nil {
		select {
		case <-ctx.Done():
			return nil, nil
		case <-quiet:
			return slices.Compact(paths), nil
		case <-w.Errors: //nolint:errcheck // whichever it is, events were lost; a change of the settings has all read again
			paths, quiet, err = append(paths, filepath.Join(w.root, config.FileName)), time.After(settle), w.addAll()
		case event := <-w.Events:
			name := filepath.Base(event.Name)
			if event.Op == fsnotify.Chmod || source.IsLitter(name) || filepath.Dir(event.Name) == w.root && !slices.Contains(sources, name) {
				continue
			}
			paths, quiet, err = append(paths, event.Name), time.After(settle), w.follow(event)
		}
	}
	return nil, err
}

// follow keeps the watches in step with the folders.
func (w *watcher) follow(event fsnotify.Event) error {
	if event.Has(fsnotify.Rename) { // or the folders inside it would report under their old names
		for _, dir := range w.WatchList() {
			if strings.HasPrefix(dir+string(filepath.Separator), event.Name+string(filepath.Separator)) {
				_ = w.Remove(dir) // it may be gone already
			}
		}
	}
	if event.Has(fsnotify.Create) || event.Has(fsnotify.Rename) {
		return w.addTree(event.Name)
	}
	return nil
}
