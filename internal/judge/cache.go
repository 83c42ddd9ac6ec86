package judge

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"time"

	"example.com/pulgo.git/internal/files"
)

// A key is the digest, in hexadecimal, of everything that a finding depends on.
type key string

const keyLength = 2 * sha256.Size

// with returns the key of k and some more things. Each is preceded by its
// length, so that no two lists of things read the same.
func (k key) with(things ...any) key {
	data := append(make([]byte, 0, 512), k...)
	for _, thing := range things {
		text := spell(thing)
		data = strconv.AppendInt(data, int64(len(text)), 10)
		data = append(data, ':')
		data = append(data, text...)
	}
	return keyOf(sha256.Sum256(data))
}

func spell(thing any) string {
	switch thing := thing.(type) {
	case string:
		return thing
	case key:
		return string(thing)
	case files.Path:
		return string(thing)
	case files.Digest:
		return string(thing[:])
	}
	return fmt.Sprintf("%#v", thing)
}

func keyOf(digest files.Digest) key { return key(hex.EncodeToString(digest[:])) }

// keyOfFile returns the digest of a file on disk, without holding it in memory.
func keyOfFile(disk string) (key, error) {
	file, err := os.Open(disk)
	if err != nil {
		return "", err
	}
	defer file.Close() //nolint:errcheck // only read
	digest := sha256.New()
	_, err = io.Copy(digest, file)
	return keyOf(files.Digest(digest.Sum(nil))), err
}

// A lifetime says how long a finding may be reused.
type lifetime int

const (
	whileOpen lifetime = iota // it may depend on timing or on the machine's state, so it stays off the disk
	forever
)

// A bulky finding has a part that may be very large, which is stored as it is and not as JSON.
type bulky interface{ bulk() *string }

// A cache holds findings: on disk, a file each, and in memory for the next round of `serve`.
//
// An entry is a checksum, the finding as a line of JSON, and its bulk. The
// checksum covers the key too, so an entry that is damaged, half written or in
// the wrong file is a miss. That is also why two processes may write one entry
// at once, and why no error is reported.
type cache struct {
	dir        string
	fresh      bool
	makeFolder func()

	mu            sync.Mutex
	now, previous map[key]any // what this round and the one before have used
}

func newCache(root string, fresh bool) *cache {
	dir := filepath.Join(root, ".pulgo", "cache")
	return &cache{dir: dir, fresh: fresh, makeFolder: sync.OnceFunc(func() { _ = os.MkdirAll(dir, 0o777) })}
}

func (c *cache) nextRound() {
	// A round that was cancelled early has not shown what is no longer needed.
	if len(c.now) < len(c.previous)/2 {
		maps.Copy(c.previous, c.now)
	} else {
		c.previous = c.now
	}
	c.now = make(map[key]any, len(c.previous))
}

func (c *cache) remember(k key, finding any) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.now[k] = finding
}

func (c *cache) disk(k key) string { return filepath.Join(c.dir, string(k)) }

// recall returns the finding under a key, or nil. The caller must not change it.
func recall[T any](c *cache, k key) *T {
	finding, _ := c.previous[k].(*T)
	if finding == nil && !c.fresh {
		finding = readEntry[T](c.disk(k), k)
	}
	if finding != nil {
		c.remember(k, finding)
	}
	return finding
}

func readEntry[T any](disk string, k key) *T {
	entry, err := files.ReadDisk(disk)
	if err != nil || len(entry) < keyLength {
		return nil
	}
	line, bulk, _ := strings.Cut(entry[keyLength:], "\n")
	finding := new(T)
	if key(entry[:keyLength]) != checksum(k, line, bulk) || json.Unmarshal([]byte(line), finding) != nil {
		return nil
	}
	if b, ok := any(finding).(bulky); ok {
		*b.bulk() = bulk
	}
	return finding
}

func checksum(k key, line, bulk string) key { return k.with(line, files.DigestOf(bulk)) }

// store keeps a finding, which is a pointer, under a key.
func (c *cache) store(k key, finding any, life lifetime) {
	c.remember(k, finding)
	c.removeFromDisk(k) // what --fresh found replaces what was there, even if it is not kept itself
	if life == whileOpen {
		return
	}
	line, err := json.Marshal(finding)
	if err != nil {
		return
	}
	bulk := ""
	if b, ok := finding.(bulky); ok {
		bulk = *b.bulk()
	}
	c.makeFolder()
	file, err := os.Create(c.disk(k))
	if err != nil {
		return
	}
	_, _ = fmt.Fprintf(file, "%s%s\n", checksum(k, string(line), bulk), line)
	_, _ = file.WriteString(bulk)
	_ = file.Close()
}

func (c *cache) removeFromDisk(k key) { _ = os.Remove(c.disk(k)) }

func (c *cache) prune() {
	const keepFor = 14 * 24 * time.Hour
	entries, _ := os.ReadDir(c.dir)
	for _, entry := range entries {
		k := key(entry.Name())
		if len(k) != keyLength || c.now[k] != nil {
			continue
		}
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > keepFor {
			c.removeFromDisk(k)
		}
	}
}
