package serve

import (
	"io/fs"
	"os"
	"path/filepath"

	"github.com/fsnotify/fsnotify"

	"example.com/pulgo.git/internal/files"
)

// notices are the system's word of changes. They watch folders, not files, so they see a save by rename as well.
// A nil *notices is closed, and sends nothing.
type notices struct{ watches *fsnotify.Watcher }

func newNotices() (*notices, error) {
	watches, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, err
	}
	return &notices{watches}, nil
}

func (n *notices) close() {
	if n != nil {
		_ = n.watches.Close() // nothing is lost
	}
}

func (n *notices) channels() (<-chan fsnotify.Event, <-chan error) {
	if n == nil {
		return nil, nil
	}
	return n.watches.Events, n.watches.Errors
}

func (n *notices) addAll(root string, sources []string) error {
	if err := n.watches.Add(root); err != nil {
		return err
	}
	for _, name := range sources {
		if err := n.addTree(root, filepath.Join(root, name)); err != nil {
			return err
		}
	}
	return nil
}

// addTree watches a folder and those inside it. What is no folder, or is gone again, is passed over.
func (n *notices) addTree(root, top string) error {
	return walk(root, top, func(disk string, entry fs.DirEntry) error {
		if !entry.IsDir() {
			return nil
		}
		err := n.watches.Add(disk)
		if os.IsNotExist(err) || os.IsPermission(err) {
			return nil
		}
		return err
	})
}

// keepUp keeps the watches in step with the folders.
func (n *notices) keepUp(root string, event fsnotify.Event) error {
	if event.Has(fsnotify.Rename) { // or the folders inside it would report under their old names
		for _, dir := range n.watches.WatchList() {
			if files.Within(event.Name, dir) {
				_ = n.watches.Remove(dir) // it may be gone already
			}
		}
	}
	if event.Has(fsnotify.Create) || event.Has(fsnotify.Rename) {
		return n.addTree(root, event.Name)
	}
	return nil
}
