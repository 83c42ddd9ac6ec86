package serve

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync/atomic"
	"time"

	"github.com/fsnotify/fsnotify"

	"example.com/pulgo.git/internal/blog"
	"example.com/pulgo.git/internal/config"
	"example.com/pulgo.git/internal/files"
)

const (
	// settle is how long after a change the next may come and still be part of the same save.
	settle = 8 * time.Millisecond
	// pollEvery is how often the places outside the blog's folders are looked at.
	pollEvery = 500 * time.Millisecond
)

// A Builder builds the blog, and returns the outcome if there is one. It gets the
// absolute paths that have changed since the last build that ran to its end.
type Builder func(ctx context.Context, changed []string) *blog.Outcome

// Watch calls build at once, and again whenever something that it depends on
// changes, until ctx ends. A newer save cancels the context of a build that is still running.
func Watch(ctx context.Context, b *blog.Blog, build Builder) error {
	events, err := fsnotify.NewWatcher()
	if err != nil {
		return fmt.Errorf("watching for changes: %w", err)
	}
	defer events.Close() //nolint:errcheck // nothing is lost
	w := &watcher{Watcher: events, root: b.Root.Disk(), sources: b.Sources(), links: map[string]files.Stamp{}}
	w.changedLinks() // takes the first stamps
	if err := w.addAll(); err != nil {
		return err
	}
	var unbuilt []string // the changes that no finished build has seen
	for {
		stop := w.startBuild(ctx, build, unbuilt)
		changed, err := w.next(ctx)
		if hadFinished := stop(); hadFinished {
			unbuilt = nil
		}
		if err != nil || ctx.Err() != nil {
			return err
		}
		unbuilt = append(unbuilt, changed...)
		if err := b.Forget(changed); err != nil {
			return err
		}
		if err := w.takeSources(b.Sources()); err != nil {
			return err
		}
	}
}

// A watcher watches folders, not files, so it sees a save by rename as well.
type watcher struct {
	*fsnotify.Watcher
	root    string
	sources []string               // see [blog.Blog.Sources]
	links   map[string]files.Stamp // of the blog's sources that are symbolic links, when they were last looked at
	// outcome is that of the last build, once it has finished. Its places elsewhere are polled.
	outcome atomic.Pointer[blog.Outcome]
}

// startBuild starts a build. stop cancels it, waits for it, and reports whether it had run to its end.
func (w *watcher) startBuild(ctx context.Context, build Builder, changed []string) (stop func() bool) {
	w.outcome.Store(nil)
	ctx, cancel := context.WithCancel(ctx)
	finished := make(chan bool, 1)
	go func() {
		w.outcome.Store(build(ctx, changed))
		finished <- ctx.Err() == nil
	}()
	return func() bool {
		cancel()
		return <-finished
	}
}

// takeSources watches the folders that a change of the settings has added.
func (w *watcher) takeSources(sources []string) error {
	if slices.Equal(sources, w.sources) {
		return nil
	}
	w.sources = sources
	return w.addAll()
}

func (w *watcher) addAll() error {
	if err := w.Add(w.root); err != nil {
		return err
	}
	for _, name := range w.sources {
		if err := w.addTree(filepath.Join(w.root, name)); err != nil {
			return err
		}
	}
	return nil
}

// addTree watches a folder and those inside it. What is no folder, or is gone again, is passed over.
func (w *watcher) addTree(top string) error {
	if filepath.Dir(top) == w.root { // only there may a link lead out of the blog
		if resolved, err := filepath.EvalSymlinks(top); err == nil {
			top = resolved
		}
	}
	return filepath.WalkDir(top, func(dir string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.IsDir() {
			return nil //nolint:nilerr // the build reports what it can't read
		}
		if entry.Name() == ".git" || entry.Name() == "node_modules" {
			return filepath.SkipDir
		}
		if err := w.Add(dir); err != nil && !os.IsNotExist(err) && !os.IsPermission(err) {
			return fmt.Errorf("watching %s: %w; raise the system's limit on watches or open files", dir, err)
		}
		return nil
	})
}

// next waits for a save, and returns the paths that it touched.
func (w *watcher) next(ctx context.Context) (changed []string, err error) {
	ticker := time.NewTicker(pollEvery)
	defer ticker.Stop()
	var settled <-chan time.Time
	for {
		var found []string
		select {
		case <-ctx.Done():
			return nil, nil
		case <-settled:
			found, err = w.poll() // the save may have been the removal of a link's folder
			return slices.Compact(append(changed, found...)), err
		case <-ticker.C:
			found, err = w.poll()
		case <-w.Errors: //nolint:errcheck // whichever it is, events were lost; a change of the settings has all read again
			found = []string{filepath.Join(w.root, config.FileName)}
			err = w.addAll()
		case event := <-w.Events:
			found, err = w.follow(event)
		}
		if err != nil {
			return nil, err
		}
		if found != nil {
			changed = append(changed, found...)
			settled = time.After(settle)
		}
	}
}

// poll returns what has changed among the places that no watch covers.
func (w *watcher) poll() (changed []string, err error) {
	changed = w.changedLinks()
	if changed != nil {
		err = w.addAll() // content/ may be a link whose folder has just appeared
	}
	if outcome := w.outcome.Load(); outcome != nil {
		for _, stamp := range outcome.Elsewhere {
			if stamp.Changed() {
				changed = append(changed, stamp.Disk)
			}
		}
	}
	return changed, err
}

// changedLinks returns the blog's sources that are symbolic links, and whose targets have changed since the last call.
func (w *watcher) changedLinks() (changed []string) {
	for _, name := range w.sources {
		disk := filepath.Join(w.root, name)
		now := stampLink(disk)
		if now != w.links[disk] {
			changed = append(changed, disk)
		}
		w.links[disk] = now
	}
	return changed
}

// stampLink stamps what a symbolic link leads to. It returns the zero stamp for anything else.
func stampLink(disk string) files.Stamp {
	link, err := os.Lstat(disk)
	if err != nil || link.Mode()&fs.ModeSymlink == 0 {
		return files.Stamp{}
	}
	stamp := files.StampOf(disk)
	if stamp.IsDir { // what happens inside it is watched, so only its being there counts
		return files.Stamp{Disk: disk, IsDir: true}
	}
	return stamp
}

// follow keeps the watches in step with the folders. It returns the event's path, unless that does not matter.
func (w *watcher) follow(event fsnotify.Event) (changed []string, err error) {
	name := filepath.Base(event.Name)
	isOtherAtRoot := filepath.Dir(event.Name) == w.root && !slices.Contains(w.sources, name)
	if event.Op == fsnotify.Chmod || files.IsLitter(name) || isOtherAtRoot {
		return nil, nil
	}
	if event.Has(fsnotify.Rename) { // or the folders inside it would report under their old names
		for _, dir := range w.WatchList() {
			if files.Within(event.Name, dir) {
				_ = w.Remove(dir) // it may be gone already
			}
		}
	}
	if event.Has(fsnotify.Create) || event.Has(fsnotify.Rename) {
		err = w.addTree(event.Name)
	}
	return []string{event.Name}, err
}
