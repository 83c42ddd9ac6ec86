package serve

import (
	"io/fs"
	"os"
	"path/filepath"

	"github.com/fsnotify/fsnotify"

	"example.com/pulgo.git/internal/files"
)

// This file has the system's notifications of changes. They watch folders, not files, so they see a save by rename as well.

func (w *watcher) close() {
	if w.watches != nil {
		_ = w.watches.Close() // nothing is lost
		w.watches = nil
	}
}

// channels returns nil ones, which send nothing, if the watcher polls.
func (w *watcher) channels() (<-chan fsnotify.Event, <-chan error) {
	if w.watches == nil {
		return nil, nil
	}
	return w.watches.Events, w.watches.Errors
}

func (w *watcher) addAll() error {
	if err := w.watches.Add(w.root); err != nil {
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
	return walk(w.root, top, func(disk string, entry fs.DirEntry) error {
		if !entry.IsDir() {
			return nil
		}
		err := w.watches.Add(disk)
		if os.IsNotExist(err) || os.IsPermission(err) {
			return nil
		}
		return err
	})
}

// keepUp keeps the watches in step with the folders.
func (w *watcher) keepUp(event fsnotify.Event) error {
	if event.Has(fsnotify.Rename) { // or the folders inside it would report under their old names
		for _, dir := range w.watches.WatchList() {
			if files.Within(event.Name, dir) {
				_ = w.watches.Remove(dir) // it may be gone already
			}
		}
	}
	if event.Has(fsnotify.Create) || event.Has(fsnotify.Rename) {
		return w.addTree(event.Name)
	}
	return nil
}
