// Package search builds the index that templates/js/search-index.js reads.
//
// Korean words change their endings and their spacing, so the index knows no
// words. It knows grams: single characters, and pairs of neighbours. For each
// gram it lists the posts that have it. The browser fetches only the lists that
// a query needs, and then the text of the likely posts, to confirm the match
// and to show it.
//
//	index.json    each post's title, address, tags and problems
//	grams-N.bin   a shard: the lists of the grams that are N modulo the number of shards
//	text-N.json   a chunk: the text of a few posts in a row
package search

import (
	"encoding/json"
	"fmt"
	"hash/crc32"
	"sync"
)

// A Post is what can be found.
type Post struct {
	Title    string   `json:"title"`
	URL      string   `json:"url"`
	Date     string   `json:"date"`
	Tags     []string `json:"tags,omitempty"`
	Problems []string `json:"problems,omitempty"` // "2589 보물섬"
	Chunk    int      `json:"chunk"`              // the N of its text-N.json; [Files] sets it
	Text     string   `json:"-"`
}

const (
	chunkBytes = 12 << 10 // of text in one chunk
	shardBytes = 64 << 10 // of the blog's text for each shard, which comes to a third of that or less
	maxShards  = 1 << 12
)

// Files returns the index's files by name. Each is made when its function is
// called. Posts should come oldest first, so that a new one leaves the others'
// numbers as they were.
func Files(posts []Post) map[string]func() ([]byte, error) {
	chunks := assignChunks(posts)
	shards := countShards(posts)
	lists := sync.OnceValue(func() postLists { return listPosts(posts) })

	files := map[string]func() ([]byte, error){}
	files["index.json"] = func() ([]byte, error) { return encodeIndex(posts, shards) }
	for n, texts := range chunks {
		name := fmt.Sprintf("text-%d.json", n)
		files[name] = func() ([]byte, error) { return json.Marshal(texts) }
	}
	for n := range shards {
		name := fmt.Sprintf("grams-%d.bin", n)
		files[name] = func() ([]byte, error) { return lists().encodeShard(n, shards), nil }
	}
	return files
}

// assignChunks sets each post's Chunk, and returns the texts in each chunk.
// A text larger than chunkBytes has a chunk to itself.
func assignChunks(posts []Post) [][]string {
	var chunks [][]string
	room := 0 // left in the last chunk
	for i, p := range posts {
		if len(chunks) == 0 || len(p.Text) > room {
			chunks = append(chunks, nil)
			room = chunkBytes
		}
		last := len(chunks) - 1
		chunks[last] = append(chunks[last], p.Text)
		room -= len(p.Text)
		posts[i].Chunk = last
	}
	return chunks
}

// countShards returns a power of two, so the number seldom changes as a blog grows.
func countShards(posts []Post) int {
	size := 0
	for _, p := range posts {
		size += len(p.Text)
	}
	shards := 1
	for shards*shardBytes < size && shards < maxShards {
		shards *= 2
	}
	return shards
}

// An index is what index.json holds.
type index struct {
	Posts  []Post `json:"posts"`
	Shards int    `json:"shards"`
	// Version goes into the other files' addresses, so a browser never mixes two builds.
	Version uint32 `json:"version"`
}

func encodeIndex(posts []Post, shards int) ([]byte, error) {
	version := crc32.NewIEEE()
	for _, p := range posts {
		_, _ = fmt.Fprintln(version, p.Title, p.Tags, p.Problems, p.Text) // writing to a hash never fails
	}
	if posts == nil {
		posts = []Post{} // the script wants [], not null
	}
	return json.Marshal(index{Posts: posts, Shards: shards, Version: version.Sum32()})
}
