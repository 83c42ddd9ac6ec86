package serve

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"sync/atomic"
	"time"

	"github.com/fsnotify/fsnotify"

	"example.com/pulgo.git/internal/blog"
	"example.com/pulgo.git/internal/config"
	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
)

const (
	// settle is how long after a change the next may come and still be part of the same save.
	settle = 8 * time.Millisecond
	// pollEvery is how often the places that no watch covers are looked at.
	pollEvery = 500 * time.Millisecond
	// On Windows a watched folder locks the folders above it, so that the author could not rename a problem's folder.
	watchesLockFolders = runtime.GOOS == "windows"
)

// A Builder builds the blog, and returns the outcome if there is one. It gets the
// absolute paths that have changed since the last build that ran to its end.
type Builder func(ctx context.Context, changed []string) *blog.Outcome

// Watch calls build at once, and again whenever something that it depends on changes, until ctx ends. A newer save
// cancels the context of a build that is still running. If the system can't watch the blog, Watch polls it, and says so.
func Watch(ctx context.Context, b *blog.Blog, build Builder, say func(diag.Message)) error {
	w := newWatcher(b.Root.Disk(), b.Sources(), say)
	defer w.close()
	var unbuilt []string // the changes that no finished build has seen
	for {
		stop := w.startBuild(ctx, build, unbuilt)
		changed := w.next(ctx)
		if hadFinished := stop(); hadFinished {
			unbuilt = nil
		}
		if ctx.Err() != nil {
			return nil
		}
		unbuilt = append(unbuilt, changed...)
		if err := b.Forget(changed); err != nil {
			return err
		}
		w.takeSources(b.Sources())
	}
}

// A watcher finds the changes to a blog. It has watches or a snapshot, never both.
type watcher struct {
	watches  *fsnotify.Watcher
	snapshot snapshot
	say      func(diag.Message)

	root    string
	sources []string               // see [blog.Blog.Sources]
	links   map[string]files.Stamp // of the blog's sources that are symbolic links, when they were last looked at
	// outcome is that of the last build, once it has finished. Its places elsewhere are polled.
	outcome atomic.Pointer[blog.Outcome]
}

func newWatcher(root string, sources []string, say func(diag.Message)) *watcher {
	w := &watcher{root: root, sources: sources, say: say, links: map[string]files.Stamp{}}
	w.changedLinks() // takes the first stamps
	if watchesLockFolders {
		w.snapshot = takeSnapshot(root, sources)
		return w
	}
	watches, err := fsnotify.NewWatcher()
	if err != nil {
		w.fallBack(err)
		return w
	}
	w.watches = watches
	w.watchAll()
	return w
}

// fallBack gives up the watches, which frees what they hold, and polls from now on.
func (w *watcher) fallBack(reason error) {
	w.close()
	w.snapshot = takeSnapshot(w.root, w.sources)
	w.say(diag.Msgf("the system can't watch the blog's files (%v), so pulgo looks at them every %v", reason, pollEvery))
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
func (w *watcher) takeSources(sources []string) {
	if !slices.Equal(sources, w.sources) {
		w.sources = sources
		w.watchAll()
	}
}

func (w *watcher) watchAll() {
	if w.watches == nil {
		return
	}
	if err := w.addAll(); err != nil {
		w.fallBack(err)
	}
}

// next waits for a save, and returns the paths that it touched.
func (w *watcher) next(ctx context.Context) (changed []string) {
	ticker := time.NewTicker(pollEvery)
	defer ticker.Stop()
	var settled <-chan time.Time
	for {
		var found []string
		events, failures := w.channels()
		select {
		case <-ctx.Done():
			return nil
		case <-settled:
			return slices.Compact(append(changed, w.poll()...)) // the save may have been the removal of a link's folder
		case <-ticker.C:
			found = w.poll()
		case err := <-failures:
			found = w.afterLoss(err)
		case event := <-events:
			found = w.follow(event)
		}
		if found != nil {
			changed = append(changed, found...)
			settled = time.After(settle)
		}
	}
}

// follow returns an event's path, unless that does not matter.
func (w *watcher) follow(event fsnotify.Event) (changed []string) {
	name := filepath.Base(event.Name)
	isOtherAtRoot := filepath.Dir(event.Name) == w.root && !slices.Contains(w.sources, name)
	if event.Op == fsnotify.Chmod || files.IsLitter(name) || isOtherAtRoot {
		return nil
	}
	if err := w.keepUp(event); err != nil {
		return w.afterLoss(err)
	}
	return []string{event.Name}
}

// afterLoss goes on after events were lost. It returns the settings as changed, which has everything read again.
func (w *watcher) afterLoss(reason error) (changed []string) {
	if errors.Is(reason, fsnotify.ErrEventOverflow) {
		w.watchAll()
	} else {
		w.fallBack(reason)
	}
	return []string{filepath.Join(w.root, config.FileName)}
}

// poll returns what has changed among the places that no watch covers.
func (w *watcher) poll() (changed []string) {
	changed = w.changedLinks()
	if changed != nil {
		w.watchAll() // content/ may be a link whose folder has just appeared
	}
	if w.watches == nil {
		now := takeSnapshot(w.root, w.sources)
		changed = append(changed, now.changedSince(w.snapshot)...)
		w.snapshot = now
	}
	if outcome := w.outcome.Load(); outcome != nil {
		for _, stamp := range outcome.Elsewhere {
			if stamp.Changed() {
				changed = append(changed, stamp.Disk)
			}
		}
	}
	return changed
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
