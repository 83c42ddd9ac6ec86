package judge

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strconv"
	"sync"
	"time"

	source "example.com/pulgo.git/internal/files"
)

// A key is the digest of everything that a finding depends on.
type key [sha256.Size]byte

// with returns the key of k and some more things. Each is preceded by its
// length, so that no two lists of things read the same.
func (k key) with(things ...any) key {
	data := append(make([]byte, 0, 512), k[:]...)
	for _, thing := range things {
		var text string
		switch thing := thing.(type) {
		case string:
			text = thing
		case key:
			text = string(thing[:])
		case source.Digest:
			text = string(thing[:])
		default:
			text = fmt.Sprintf("%#v", thing)
		}
		data = append(append(strconv.AppendInt(data, int64(len(text)), 10), ':'), text...)
	}
	return sha256.Sum256(data)
}

func (k key) String() string { return hex.EncodeToString(k[:]) }

// ownVersion identifies this very build of pulgo, released or not.
func ownVersion() (key, error) {
	self, err := os.Executable()
	if err != nil {
		return key{}, err
	}
	file, err := os.Open(self)
	if err != nil {
		return key{}, err
	}
	defer file.Close() //nolint:errcheck // only read
	digest := sha256.New()
	_, err = io.Copy(digest, file)
	return key(digest.Sum(nil)), err
}

// A cache holds findings: on disk, a file each, and in memory for the next
// round of `serve`. An entry begins with the digest of its key and its value, so
// one that is damaged, half written or in the wrong file is a miss. That is also
// why two processes may write one entry at once, and why no error is reported.
type cache struct {
	dir     string
	fresh   bool
	version func() (key, error)
	mkdir   func()

	mu            sync.Mutex
	now, previous map[key]any // what this round and the one before have used
}

func newCache(root string, fresh bool) *cache {
	dir := filepath.Join(root, ".pulgo", "cache")
	return &cache{dir: dir, fresh: fresh, version: sync.OnceValues(ownVersion), mkdir: sync.OnceFunc(func() {
		_ = os.MkdirAll(dir, 0o777)
	})}
}

func (c *cache) nextRound() {
	// A round that was cancelled early has not shown what is no longer needed.
	if len(c.now) < len(c.previous)/2 {
		for k, value := range c.previous {
			c.remember(k, value)
		}
	}
	c.now, c.previous = make(map[key]any, len(c.now)), c.now
}

func (c *cache) remember(k key, value any) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.now[k] = value
}

func load[T any](c *cache, k key, into *T) bool {
	value, ok := c.previous[k].(T)
	if !ok && !c.fresh {
		data, _ := os.ReadFile(filepath.Join(c.dir, k.String()))
		sum, payload := data[:min(len(data), len(k))], data[min(len(data), len(k)):]
		want := k.with(string(payload))
		ok = bytes.Equal(sum, want[:]) && json.Unmarshal(payload, &value) == nil
	}
	if ok {
		*into = value
		c.remember(k, value)
	}
	return ok
}

func store(c *cache, k key, value any, life lifetime) {
	if life == never {
		return
	}
	c.remember(k, value)
	name := filepath.Join(c.dir, k.String())
	_ = os.Remove(name) // what --fresh found replaces what was there, even if it is not kept itself
	if payload, err := json.Marshal(value); life == forever && err == nil {
		c.mkdir()
		sum := k.with(string(payload))
		_ = os.WriteFile(name, append(sum[:], payload...), 0o666)
	}
}

func (c *cache) prune() {
	const keep = 14 * 24 * time.Hour
	used := map[string]bool{}
	for k := range c.now {
		used[k.String()] = true
	}
	entries, _ := os.ReadDir(c.dir)
	for _, entry := range entries {
		if used[entry.Name()] || len(entry.Name()) != len(key{}.String()) {
			continue
		}
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > keep {
			_ = os.Remove(filepath.Join(c.dir, entry.Name()))
		}
	}
}
