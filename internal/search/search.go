// Package search builds the index that templates/js/search-index.js reads.
//
// Korean words change their endings and their spacing, so the index knows no
// words. It lists, for each character and each pair of neighbours, the posts
// that have it. The browser fetches only the lists that a query needs, and then
// the text of the likely posts, to confirm the match and to show it.
//
//	index.json    each post's title, address, tags and problems
//	grams-N.bin   the lists whose hash, modulo the number of such files, is N
//	text-N.json   the text of a few posts in a row
package search

import (
	"encoding/binary"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"slices"
	"strings"
	"sync"
	"unicode"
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
	hashBits   = 20
	chunkBytes = 12 << 10 // of text in one text-N.json
	shardBytes = 64 << 10 // of the blog's text for each grams-N.bin, which comes to a third of that or less
)

// Files returns the index's files by name. Posts should come oldest first, so
// that a new one leaves the others' numbers as they were.
func Files(posts []Post) map[string]func() ([]byte, error) {
	var chunks [][]string
	total, size := 0, chunkBytes
	for i, p := range posts {
		if size += len(p.Text); size > chunkBytes {
			chunks, size = append(chunks, nil), len(p.Text)
		}
		last := len(chunks) - 1
		if last < 0 {
			chunks, last = append(chunks, nil), 0
		}
		posts[i].Chunk, chunks[last], total = last, append(chunks[last], p.Text), total+len(p.Text)
	}
	shards := 1
	for shards*shardBytes < total && shards < 1<<12 {
		shards *= 2
	}
	files := map[string]func() ([]byte, error){"index.json": func() ([]byte, error) {
		// The version goes into the other files' addresses, so a browser never mixes two builds.
		version := crc32.NewIEEE()
		for _, p := range posts {
			_, _ = fmt.Fprintln(version, p.Title, p.Tags, p.Problems, p.Text)
		}
		return json.Marshal(map[string]any{"version": version.Sum32(), "shards": shards, "posts": append([]Post{}, posts...)})
	}}
	for n, texts := range chunks {
		files[fmt.Sprintf("text-%d.json", n)] = func() ([]byte, error) { return json.Marshal(texts) }
	}
	lists := sync.OnceValue(func() postings { return invert(posts) })
	for n := range shards {
		files[fmt.Sprintf("grams-%d.bin", n)] = func() ([]byte, error) { return lists().shard(n, shards), nil }
	}
	return files
}

const firstSyllable, lastSyllable, perInitial, perVowel, firstInitial = 0xAC00, 0xD7A3, 588, 28, 0x1100

// vowelKeys has, for each vowel, the one that its first key gives: ㅗ for ㅘ.
var vowelKeys = [...]rune{0, 1, 2, 3, 4, 5, 6, 7, 8, 8, 8, 8, 12, 13, 13, 13, 13, 17, 18, 18, 20}

// opening returns what the first two keys of a syllable give: 고 for 관.
func opening(syllable rune) rune {
	rest := (syllable - firstSyllable) % perInitial
	return syllable - rest + vowelKeys[rest/perVowel]*perVowel
}

// hash is that of a pair. In place of the first, 0 stands for a lone character and 1 for an opening.
func hash(a, b rune) uint32 {
	return (uint32(a)*0x9E3779B1 ^ uint32(b)) * 0x85EBCA6B >> (32 - hashBits)
}

// grams calls add with the hash of each character and each pair, and of what a
// half-typed syllable tells: its opening, and its first consonant after the
// character before it. White space is passed over.
func grams(text string, add func(uint32)) {
	var previous rune
	for _, r := range text {
		syllable := firstSyllable <= r && r <= lastSyllable
		if !syllable {
			if r = unicode.ToLower(r); unicode.IsSpace(r) {
				continue
			}
		}
		add(hash(0, r))
		add(hash(previous, r))
		if syllable {
			add(hash(1, opening(r)))
			add(hash(previous, firstInitial+(r-firstSyllable)/perInitial))
		}
		previous = r
	}
}

// postings lists the posts for each hash h, ascending, in posts[start[h]:start[h+1]].
type postings struct{ start, posts []uint32 }

func invert(posts []Post) postings {
	start := make([]uint32, 1<<hashBits+2)
	hashes := make([][]uint32, len(posts))
	seen := make([]bool, 1<<hashBits)
	var own []uint32
	for i, p := range posts {
		own = own[:0]
		grams(strings.Join(slices.Concat([]string{p.Title, p.Text}, p.Tags, p.Problems), " "), func(h uint32) {
			if !seen[h] {
				seen[h], own = true, append(own, h)
			}
		})
		for _, h := range own {
			seen[h] = false
			start[h+2]++
		}
		hashes[i] = slices.Clone(own)
	}
	for h := 1; h < len(start); h++ {
		start[h] += start[h-1]
	}
	all := make([]uint32, start[len(start)-1])
	for i, own := range hashes {
		for _, h := range own {
			all[start[h+1]] = uint32(i)
			start[h+1]++
		}
	}
	return postings{start, all}
}

// shard encodes lists as varints: the step from the last list's hash, the number
// of posts, and the step to each post from the one before.
func (p postings) shard(n, shards int) []byte {
	var out []byte
	for h, last := n, 0; h < 1<<hashBits; h += shards {
		list := p.posts[p.start[h]:p.start[h+1]]
		if len(list) == 0 {
			continue
		}
		out = binary.AppendUvarint(binary.AppendUvarint(out, uint64(h-last)), uint64(len(list)))
		previous := uint32(0)
		for _, post := range list {
			out, previous = binary.AppendUvarint(out, uint64(post-previous)), post
		}
		last = h
	}
	return out
}
