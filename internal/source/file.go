package source

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"reflect"
	"sync"
)

// MaxText bounds a file that is read as text, such as a case.
const MaxText = 256 << 20

// A File is a file or folder of a blog. It remembers what it has read, so all
// who look at it see the same text: the code on a page is the code that was
// compiled, even if the author saves in between. It is safe for concurrent use.
type File struct {
	Name   string // in composed Unicode (NFC), however the disk spells it
	Path   string // from the blog's root, which is "."; with slashes, composed
	Parent *File  // nil for the root
	IsDir  bool

	disk string // where it really is, with symbolic links resolved
	err  error  // why it may not be read

	mu      sync.Mutex
	listing *listing
	derived map[reflect.Type]any
}

// Disk returns the file's absolute path on this machine.
func (f *File) Disk() string { return f.disk }

// At returns the position of a line in the file.
func (f *File) At(line int) Pos { return Pos{f.Path, line} }

// Err says why a name that is there can't be used: it is a symbolic link that
// leads nowhere or out of bounds, or it is no ordinary file.
func (f *File) Err() error { return f.err }

// Size returns the file's present size in bytes.
func (f *File) Size() (int64, error) {
	if f.err != nil {
		return 0, f.err
	}
	info, err := os.Stat(f.disk)
	if err != nil {
		return 0, withoutPath(err)
	}
	return info.Size(), nil
}

// Bytes reads the file as it is now, and does not remember it: for images and the like.
func (f *File) Bytes() ([]byte, error) {
	if f.err != nil {
		return nil, f.err
	}
	data, err := os.ReadFile(f.disk)
	return data, withoutPath(err)
}

// Text returns the file's text; see [Decode].
func (f *File) Text() (string, error) {
	type result struct {
		text string
		err  error
	}
	r := Derive(f, func() (r result) {
		if size, _ := f.Size(); size > MaxText {
			return result{err: fmt.Errorf("the file has %d MB; pulgo reads text of up to %d MB", size>>20, MaxText>>20)}
		}
		var data []byte
		if data, r.err = f.Bytes(); r.err == nil {
			r.text, r.err = Decode(data)
		}
		return r
	})
	return r.text, r.err
}

// A Digest identifies a text.
type Digest [sha256.Size]byte

// Digest returns the digest of the file's text, or of no text if it can't be read.
func (f *File) Digest() Digest {
	return Derive(f, func() Digest {
		text, _ := f.Text()
		return sha256.Sum256([]byte(text))
	})
}

// Fault turns an error from reading the file into a diagnostic.
func (f *File) Fault(err error) Diagnostic {
	line := 1
	if e, ok := errors.AsType[*EncodingError](err); ok {
		line = e.Line
	}
	return Diagnostic{Severity: Error, Pos: f.At(line), Message: err.Error()}
}

// Derive computes a value from a file once, and keeps it until the file is
// forgotten; that is what makes a rebuild under `serve` quick. The type T names
// the value, so each use declares its own. The value must depend on nothing but
// the file and the blog's settings, and must not be changed afterwards.
func Derive[T any](f *File, compute func() T) T {
	key := reflect.TypeFor[T]()
	f.mu.Lock()
	get, ok := f.derived[key].(func() T)
	if !ok {
		if f.derived == nil {
			f.derived = map[reflect.Type]any{}
		}
		get = sync.OnceValue(compute)
		f.derived[key] = get
	}
	f.mu.Unlock()
	return get()
}

// withoutPath drops this machine's path from an error; its diagnostic names the file.
func withoutPath(err error) error {
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		return fmt.Errorf("can't be read: %w", e.Err)
	}
	return err
}
