package files

import (
	"os"
	"time"
)

// A Stamp is how a place on disk looked at one moment. It stands in for a watch
// on a place outside the blog's folders, such as a header or a missing compiler.
type Stamp struct {
	Disk  string
	IsDir bool

	exists   bool
	size     int64
	modified time.Time
}

// StampOf looks at a place now, through any symbolic links.
func StampOf(disk string) Stamp {
	info, err := os.Stat(disk)
	if err != nil {
		return Stamp{Disk: disk}
	}
	return Stamp{Disk: disk, IsDir: info.IsDir(), exists: true, size: info.Size(), modified: info.ModTime()}
}

// Changed reports whether the place looks different now.
func (s Stamp) Changed() bool { return StampOf(s.Disk) != s }
