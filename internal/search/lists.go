package search

import (
	"encoding/binary"
	"slices"
	"strings"
)

// postLists holds, for each gram, the numbers of the posts that have it, ascending.
// The lists lie end to end in one slice, as a million slices would take far more memory.
type postLists struct {
	posts []uint32
	start []uint32 // where each gram's list starts in posts; a last entry ends the last list
}

func (l postLists) of(g gram) []uint32 {
	return l.posts[l.start[g]:l.start[g+1]]
}

// listPosts makes the lists by a counting sort.
func listPosts(posts []Post) postLists {
	gramsByPost := distinctGrams(posts)

	// Count each list's posts, and add up the counts. That gives where each list ends.
	place := make([]uint32, numGrams+1)
	for _, grams := range gramsByPost {
		for _, g := range grams {
			place[g]++
		}
	}
	for g := 1; g < len(place); g++ {
		place[g] += place[g-1]
	}

	// Fill each list from its end, last post first. That leaves where each list starts.
	numbers := make([]uint32, place[numGrams])
	for number, grams := range slices.Backward(gramsByPost) {
		for _, g := range grams {
			place[g]--
			numbers[place[g]] = uint32(number)
		}
	}
	return postLists{posts: numbers, start: place}
}

// distinctGrams returns each post's grams, without repeats.
func distinctGrams(posts []Post) [][]gram {
	gramsByPost := make([][]gram, len(posts))
	// These two serve every post in turn.
	seen := make([]bool, numGrams)
	var grams []gram
	for i, p := range posts {
		parts := slices.Concat([]string{p.Title, p.Text}, p.Tags, p.Problems)
		eachGram(strings.Join(parts, " "), func(g gram) {
			if !seen[g] {
				seen[g] = true
				grams = append(grams, g)
			}
		})
		gramsByPost[i] = slices.Clone(grams)
		for _, g := range grams {
			seen[g] = false
		}
		grams = grams[:0]
	}
	return gramsByPost
}

// encodeShard returns shard n of so many. For each list that is not empty, it holds these varints:
//
//   - the gram, less the gram of the list before
//   - the number of posts
//   - each post, less the post before
func (l postLists) encodeShard(n, shards int) []byte {
	var out []byte
	var previousGram gram
	for g := gram(n); g < numGrams; g += gram(shards) {
		posts := l.of(g)
		if len(posts) == 0 {
			continue
		}
		out = binary.AppendUvarint(out, uint64(g-previousGram))
		out = binary.AppendUvarint(out, uint64(len(posts)))
		var previousPost uint32
		for _, post := range posts {
			out = binary.AppendUvarint(out, uint64(post-previousPost))
			previousPost = post
		}
		previousGram = g
	}
	return out
}
