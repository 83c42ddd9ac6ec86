package files

import (
	"crypto/sha256"
	"errors"
	"io/fs"
	"os"
	"path"
	"strings"
	"sync"
	"unsafe"

	"example.com/pulgo.git/internal/diag"
)

// MaxText bounds a file that is read as text, such as a case.
const MaxText = 256 << 20

// Content is one file's name and what it holds, with no way to any other file.
//
// It remembers its text, so all who look at it see the same: the code on a page
// is the code that was compiled, even if the author saves in between. It is
// safe for concurrent use.
type Content struct {
	Name string // in composed Unicode (NFC), however the disk spells it
	Path Path

	nameOnDisk string
	disk       string // where it really is, with symbolic links resolved
	err        error  // why it may not be read

	mu    sync.Mutex
	memos map[any]any // what each [Memo] has worked out from it
}

// Unsaved returns the content of a file that is not on disk, as it would read at a path.
func Unsaved(at Path, data string) *Content {
	c := &Content{Name: at.Base(), Path: at}
	text := sync.OnceValue(func() decoded { return decode([]byte(data)) })
	c.memos = map[any]any{textMemo.memo: kept[struct{}, decoded]{value: text}}
	return c
}

// Disk returns the file's absolute path on this machine.
func (c *Content) Disk() string { return c.disk }

// NameOnDisk returns the file's name as the disk spells it, which may be with decomposed letters.
func (c *Content) NameOnDisk() string { return c.nameOnDisk }

// Stem returns the file's name less its extension.
func (c *Content) Stem() string { return strings.TrimSuffix(c.Name, path.Ext(c.Name)) }

// Ext returns the file's extension in lower case, with its dot.
func (c *Content) Ext() string { return strings.ToLower(path.Ext(c.Name)) }

// Hidden reports whether the file's name starts with a dot.
func (c *Content) Hidden() bool { return strings.HasPrefix(c.Name, ".") }

// At returns the position of a line in the file.
func (c *Content) At(line int) diag.Pos { return diag.Pos{File: string(c.Path), Line: line} }

// Err says why a name that is there can't be used: it is a symbolic link that
// leads nowhere or out of bounds, or it is no ordinary file.
func (c *Content) Err() error { return c.err }

// Size returns the file's present size in bytes.
func (c *Content) Size() (int64, error) {
	if c.err != nil {
		return 0, c.err
	}
	info, err := os.Stat(c.disk)
	if err != nil {
		return 0, withoutPath(err)
	}
	return info.Size(), nil
}

// Peek returns the file's bytes as they are now, and does not remember them: for images and the like.
func (c *Content) Peek() (string, error) {
	if c.err != nil {
		return "", c.err
	}
	data, err := ReadDisk(c.disk)
	return data, withoutPath(err)
}

// A reading is what came of reading a file.
type reading struct {
	text string
	err  error
}

var dataMemo = NewMemo(func(c *Content) reading {
	data, err := c.Peek()
	return reading{data, err}
})

// Data returns the file's bytes, not decoded, and remembers them.
func (c *Content) Data() (string, error) {
	r := dataMemo.Of(c)
	return r.text, r.err
}

var textMemo = NewMemo(func(c *Content) decoded {
	size, err := c.Size()
	if err != nil {
		return decoded{err: err}
	}
	if size > MaxText {
		return decoded{err: diag.Msgf("the file has %d MB; pulgo reads text of up to %d MB", size>>20, MaxText>>20)}
	}
	data, err := os.ReadFile(c.disk)
	if err != nil {
		return decoded{err: withoutPath(err)}
	}
	return decode(data)
})

// Text returns the file's text; see [Decode].
func (c *Content) Text() (string, error) {
	d := textMemo.Of(c)
	return d.text, d.err
}

// EndedText is [Content.Text] with its last line end; see [EndLine]. It takes no further memory.
func (c *Content) EndedText() (string, error) {
	d := textMemo.Of(c)
	return d.ended, d.err
}

// A Digest identifies a text.
type Digest [sha256.Size]byte

// DigestOf returns a text's digest, without copying the text.
func DigestOf(text string) Digest { return sha256.Sum256(asBytes(text)) }

var digestMemo = NewMemo(func(c *Content) Digest {
	text, err := c.Text()
	if err != nil {
		return Digest{}
	}
	return DigestOf(text)
})

// Digest returns the digest of the file's text, or the zero Digest if it can't be read.
func (c *Content) Digest() Digest { return digestMemo.Of(c) }

// Fault turns an error from reading the file into a diagnostic.
func (c *Content) Fault(err error) diag.Diagnostic {
	if e, ok := errors.AsType[*EncodingError](err); ok {
		return diag.Errorf(codeNotText, c.At(e.Line), "%v", err)
	}
	if c.err != nil {
		return diag.Errorf(codeBadSymlink, c.At(1), "%v", err)
	}
	return diag.Errorf(codeUnreadable, c.At(1), "%v", err)
}

// ReadDisk returns the bytes of the file at an absolute path, without a second copy of them.
func ReadDisk(disk string) (string, error) {
	data, err := os.ReadFile(disk)
	return asString(data), err
}

// WriteDisk writes the file at an absolute path, without a second copy of its bytes.
func WriteDisk(disk, data string, mode fs.FileMode) error {
	return os.WriteFile(disk, asBytes(data), mode)
}

// asBytes returns a string's own memory, which the caller may only read.
func asBytes(text string) []byte { return unsafe.Slice(unsafe.StringData(text), len(text)) }

// asString returns bytes as a string that shares their memory. The caller gives them up.
func asString(data []byte) string { return unsafe.String(unsafe.SliceData(data), len(data)) }

// withoutPath drops this machine's path from an error; its diagnostic names the file.
func withoutPath(err error) error {
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		return diag.Msgf("this can't be read: %w", e.Err)
	}
	return err
}
