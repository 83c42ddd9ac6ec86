// Package search builds the index that templates/builtin/js/search-index.js reads.
//
// Korean words change their endings and their spacing, so the index knows no
// words. It knows grams: single characters, and a few in a row. For each
// gram it lists the posts that have it, and those that have it often or in a
// heading. The browser fetches only the lists that a query needs, and then the
// text of the likely posts, to confirm the match and to show it. A topic of the
// glossary has a gram too, so one list serves all its names; and so has each name in code.
//
//	index.json    each post's title, address, tags and problems; and what it takes to read a query
//	grams-N.bin   a shard: the lists of the grams that are N modulo the number of shards
//	text-N.json   a chunk: the texts of a few posts in a row, and then their headings and the names in their code
//
// A shard and a chunk end with a checksum that index.json has too, so a tab
// that stays open while the blog is published can tell that they don't belong together.
//
// A blog may have its own copy of the scripts, so add to these files, but change nothing that is in them.
package search

import (
	"encoding/json"
	"fmt"
	"hash/crc32"
	"io"
	"slices"
	"sync"

	"github.com/samber/lo"
)

// A Post is what can be found.
type Post struct {
	Title    string    `json:"title"`
	URL      string    `json:"url"`
	Date     string    `json:"date"`
	Tags     []string  `json:"tags,omitempty"`
	Problems []string  `json:"problems,omitempty"` // "2589 보물섬"
	Solves   []Solved  `json:"solves,omitempty"`   // the same problems
	Chunk    int       `json:"chunk"`              // the N of its text-N.json; [Files] sets it
	Text     string    `json:"-"`
	Headings []Heading `json:"-"` // which are in Text too
	Code     []string  `json:"-"` // that the page shows, in pieces of any size

	names func() []string // in Code; [Files] sets it
}

// size is about how many bytes the post adds to the index.
func (p Post) size() int {
	const bytesOfCodePerByteOfNames = 4
	return len(p.Text) + lo.SumBy(p.Code, func(text string) int { return len(text) })/bytesOfCodePerByteOfNames
}

// A Vocabulary is the words that mean something to a blog.
type Vocabulary struct {
	Judges map[string][]string `json:"judges"` // all the names of each, in lower case
	Same   [][]string          `json:"same"`   // the names of each topic; [Files] adds the built-in ones
	// Labels has each tier as pages show it, and then as it may be typed; [Files] adds the languages.
	// One is never a part of another: Silver I is not in Silver II, nor Java in JavaScript.
	Labels [][]string `json:"labels"`
}

// A Solved is a problem, and the section of a post that is about it.
type Solved struct {
	Judge    string `json:"judge,omitempty"` // a key of the vocabulary's judges
	Number   string `json:"number"`
	Fragment string `json:"fragment,omitempty"` // to put after the post's address
}

// A Heading starts a section of a post.
type Heading struct {
	Text     string `json:"text"`
	Fragment string `json:"fragment"`
}

const (
	chunkBytes = 12 << 10 // of text in one chunk
	shardBytes = 8 << 10  // of the blog's text go into one shard, whose file is at most about half that size
	maxShards  = 1 << 12
)

// Files returns the index's files by name. Each is made when its function is
// called. Posts should come oldest first, so that a new one leaves the others'
// numbers as they were.
func Files(posts []Post, words Vocabulary) map[string]func() ([]byte, error) {
	for i, p := range posts {
		posts[i].names = sync.OnceValue(func() []string { return namesIn(p.Code) })
	}
	topics := newGlossary(words.Same)
	chunks := assignChunks(posts)
	shards := countShards(posts)
	lists := sync.OnceValue(func() postLists { return listPosts(posts, topics) })
	whole := sync.OnceValue(func() index {
		labels := slices.Concat(words.Labels, readGlossary(languagesFile))
		return newIndex(posts, chunks, shards, Vocabulary{Judges: words.Judges, Same: topics.usedIn(lists()), Labels: labels})
	})

	files := map[string]func() ([]byte, error){}
	files["index.json"] = func() ([]byte, error) { return json.Marshal(whole()) }
	for n, c := range chunks {
		files[fmt.Sprintf("text-%d.json", n)] = c.encode
	}
	for n := range shards {
		name := fmt.Sprintf("grams-%d.bin", n)
		files[name] = func() ([]byte, error) { return lists().encodeShard(n, shards, whole().Version), nil }
	}
	return files
}

// A chunk is posts in a row.
type chunk []Post

// assignChunks sets each post's Chunk. A text larger than chunkBytes has a chunk to itself.
func assignChunks(posts []Post) []chunk {
	var chunks []chunk
	room := 0 // left in the last chunk
	for i, p := range posts {
		if len(chunks) == 0 || p.size() > room {
			chunks = append(chunks, nil)
			room = chunkBytes
		}
		last := len(chunks) - 1
		chunks[last] = append(chunks[last], p)
		room -= p.size()
		posts[i].Chunk = last
	}
	return chunks
}

// A chunkEnd follows the texts in a chunk's file.
type chunkEnd struct {
	Headings [][]Heading `json:"headings"` // of each post
	Names    [][]string  `json:"names"`    // in the code of each
	Checksum uint32      `json:"checksum"`
}

func (c chunk) encode() ([]byte, error) {
	var items []any
	end := chunkEnd{Checksum: c.checksum()}
	for _, p := range c {
		items = append(items, p.Text)
		end.Headings = append(end.Headings, p.Headings)
		end.Names = append(end.Names, p.names())
	}
	return json.Marshal(append(items, end))
}

// checksum covers only this chunk, so that an edit to one post leaves the other chunks' files as they are.
func (c chunk) checksum() uint32 {
	sum := crc32.NewIEEE()
	for _, p := range c {
		_, _ = io.WriteString(sum, p.Text) // writing to a hash never fails
		_, _ = fmt.Fprintln(sum, len(p.Text), p.Headings, p.Code)
	}
	return sum.Sum32()
}

// countShards returns a power of two, so the number seldom changes as a blog grows.
func countShards(posts []Post) int {
	size := 0
	for _, p := range posts {
		size += p.size()
	}
	shards := 1
	for shards*shardBytes < size && shards < maxShards {
		shards *= 2
	}
	return shards
}

// An index is what index.json holds.
type index struct {
	Posts   []Post   `json:"posts"`
	Shards  int      `json:"shards"`
	Version uint32   `json:"version"` // the checksum of each shard
	Chunks  []uint32 `json:"chunks"`  // the checksum of each chunk
	Sizes   []int    `json:"sizes"`   // about how many bytes each chunk has
	Gaps    string   `json:"gaps"`
	Endings []string `json:"endings"`
	Vocabulary
}

func newIndex(posts []Post, chunks []chunk, shards int, words Vocabulary) index {
	whole := index{Posts: []Post{}, Shards: shards, Gaps: gaps, Endings: endings, Vocabulary: words} // [] and not null
	whole.Posts = append(whole.Posts, posts...)
	for _, c := range chunks {
		whole.Chunks = append(whole.Chunks, c.checksum())
		whole.Sizes = append(whole.Sizes, lo.SumBy(c, Post.size))
	}
	version := crc32.NewIEEE()
	_, _ = fmt.Fprintln(version, gaps, endings, words.Same, whole.Chunks)
	for _, p := range posts {
		_, _ = fmt.Fprintln(version, p.Title, p.Tags, p.Problems)
	}
	whole.Version = version.Sum32() >> 1 // JavaScript shifts 32 bits with a sign
	return whole
}
