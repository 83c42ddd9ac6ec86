package search

import (
	"encoding/binary"
	"math"
	"slices"
	"strings"
)

// A posting is a post that has a gram: its number, and below that its marks.
type posting uint32

// A mark says that a gram counts for more in a post. A list of grams-N.bin has the posts with one mark, or all.
type mark uint32

const (
	several   mark = 1 // the post has it severalTimes or more
	many      mark = 2 // manyTimes or more
	inHeading mark = 3
	markBits       = 4

	severalTimes, manyTimes = 3, 10
)

func (p posting) post() uint32 { return uint32(p >> markBits) }

// has reports whether the posting has a mark. Every posting has the mark 0.
func (p posting) has(m mark) bool { return p&(1<<m) != 0 }

// postLists holds, for each gram, its postings, ascending.
// The lists lie end to end in one slice, as a million slices would take far more memory.
type postLists struct {
	postings []posting
	start    []uint32 // where each gram's list starts in postings; a last entry ends the last list
}

func (l postLists) of(g gram) []posting {
	return l.postings[l.start[g]:l.start[g+1]]
}

// listPosts makes the lists by a counting sort.
func listPosts(posts []Post, topics glossary) postLists {
	gramsByPost := markedGrams(posts, topics.trie())

	// Count each list's posts, and add up the counts. That gives where each list ends.
	place := make([]uint32, numGrams+1)
	for _, grams := range gramsByPost {
		for _, g := range grams {
			place[g.gram]++
		}
	}
	for g := 1; g < len(place); g++ {
		place[g] += place[g-1]
	}

	// Fill each list from its end, last post first. That leaves where each list starts.
	postings := make([]posting, place[numGrams])
	for number, grams := range slices.Backward(gramsByPost) {
		for _, g := range grams {
			place[g.gram]--
			postings[place[g.gram]] = posting(number)<<markBits | g.marks
		}
	}
	return postLists{postings: postings, start: place}
}

// A markedGram is a gram of some post, with a bit for each of its marks there.
type markedGram struct {
	gram  gram
	marks posting
}

// A tally is what is known of a gram in the post at hand.
type tally struct {
	times     uint8
	inHeading bool
}

func (t tally) marks() posting {
	marks := posting(1)
	if t.times >= severalTimes {
		marks |= 1 << several
	}
	if t.times >= manyTimes {
		marks |= 1 << many
	}
	if t.inHeading {
		marks |= 1 << inHeading
	}
	return marks
}

// markedGrams returns each post's grams, without repeats.
func markedGrams(posts []Post, topics *nameTrie) [][]markedGram {
	gramsByPost := make([][]markedGram, len(posts))
	// These two serve every post in turn.
	tallies := make([]tally, numGrams)
	var grams []gram
	count := func(g gram) {
		if tallies[g].times == 0 {
			grams = append(grams, g)
		}
		tallies[g].times = min(tallies[g].times, math.MaxUint8-1) + 1
	}
	markAsInHeading := func(g gram) { tallies[g].inHeading = tallies[g].times > 0 }
	for i, p := range posts {
		whole := strings.Join(slices.Concat([]string{p.Title, p.Text}, p.Tags, p.Problems), " ")
		eachGram(whole, count)
		topics.eachTopic(whole, withRehash(count))
		eachName(p.names(), withRehash(count))
		for _, h := range p.Headings {
			eachGram(h.Text, markAsInHeading)
			topics.eachTopic(h.Text, withRehash(markAsInHeading))
		}
		gramsByPost[i] = make([]markedGram, len(grams))
		for j, g := range grams {
			gramsByPost[i][j] = markedGram{g, tallies[g].marks()}
			tallies[g] = tally{}
		}
		grams = grams[:0]
	}
	return gramsByPost
}

// versionKey is the key of a shard's last list, whose one "post" is the version of the index.
const versionKey = markBits << gramBits

// encodeShard returns shard n of so many. A list's key is its gram, with its mark above that.
// For each list that is not empty, the shard holds these varints:
//
//   - the key, less the key of the list before
//   - the number of posts
//   - each post, less the post before
func (l postLists) encodeShard(n, shards int, version uint32) []byte {
	var grams []gram // most of a shard's grams are in no post, so they are passed over just once
	for g := gram(n); g < numGrams; g += gram(shards) {
		if len(l.of(g)) > 0 {
			grams = append(grams, g)
		}
	}
	var out shardWriter
	var posts []uint32
	for m := range mark(markBits) {
		for _, g := range grams {
			posts = posts[:0]
			for _, p := range l.of(g) {
				if p.has(m) {
					posts = append(posts, p.post())
				}
			}
			if len(posts) > 0 {
				out.add(uint32(m)<<gramBits|uint32(g), posts)
			}
		}
	}
	out.add(versionKey, []uint32{version})
	return out.data
}

type shardWriter struct {
	data    []byte
	lastKey uint32
}

func (w *shardWriter) add(key uint32, posts []uint32) {
	w.data = binary.AppendUvarint(w.data, uint64(key-w.lastKey))
	w.data = binary.AppendUvarint(w.data, uint64(len(posts)))
	var previous uint32
	for _, post := range posts {
		w.data = binary.AppendUvarint(w.data, uint64(post-previous))
		previous = post
	}
	w.lastKey = key
}
