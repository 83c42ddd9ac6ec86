// Package output puts a rendered site into public/.
//
// It promises that public/ changes only after every file has been rendered and
// stored, that a file there is always whole, and that it never touches a file
// which pulgo did not write. A build that is killed at any moment leaves a
// state from which the next one gives the clean result.
package output

import (
	"context"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/gofrs/flock"
)

// Folder is where in the blog the site goes.
const Folder = "public"

// ownFolder is where in the blog pulgo keeps its own files.
const ownFolder = ".pulgo"

// MaxSize is the size of the largest site that GitHub Pages takes.
const MaxSize = 1_000_000_000

// A Path leads from the site's root to one of its files: "posts/뱀/index.html". It has slashes, and is not escaped.
type Path string

// Dir returns the path of the folder that holds p, which is "." at the top.
func (p Path) Dir() Path { return Path(path.Dir(string(p))) }

// Folded returns the path as disks that ignore letter case see it.
func (p Path) Folded() Path { return Path(strings.ToLower(string(p))) }

// Storable reports whether a file in public/ may have this path.
func (p Path) Storable() bool {
	name := string(p)
	isPlain := fs.ValidPath(name) && name != "." && filepath.IsLocal(name) && !strings.ContainsAny(name, "\\\n\r\x00")
	return isPlain && !slices.ContainsFunc(strings.Split(string(p.Folded()), "/"), isReserved)
}

// DeviceName returns the part of a path that Windows takes for a device, such as "con" or "aux.html", or "".
func (p Path) DeviceName() string {
	for name := range strings.SplitSeq(string(p), "/") {
		if deviceName.MatchString(name) {
			return name
		}
	}
	return ""
}

var deviceName = regexp.MustCompile(`(?i)^(?:con|prn|aux|nul|com[1-9¹²³]|lpt[1-9¹²³]) *(?:\.|$)`)

func isReserved(name string) bool {
	const longestName = 255
	asWindowsReadsIt := strings.TrimRight(name, ". ")
	return asWindowsReadsIt == "" || asWindowsReadsIt == ".git" || strings.HasPrefix(name, ownFolder) || len(name) > longestName
}

// Files are the files of a site. Each is rendered when its function is called,
// whose error is a [diag.Diagnostic] if the author can mend it.
type Files map[Path]func() (string, error)

// Lock waits until no other build of the blog is running; it calls waiting if one is.
// The system lets go of the lock when its holder dies.
func Lock(ctx context.Context, root string, waiting func()) (unlock func() error, err error) {
	dir := filepath.Join(root, ownFolder)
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
