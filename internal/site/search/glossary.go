package search

import (
	_ "embed"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/samber/lo"
)

var (
	//go:embed glossary.txt
	topicsFile string
	//go:embed languages.txt
	languagesFile string
)

// A glossary has, for each topic, all its names: 다익스트라 and Dijkstra.
type glossary [][]string

func readGlossary(text string) (g glossary) {
	for line := range strings.Lines(text) {
		line = strings.TrimSpace(line)
		if line != "" && !strings.HasPrefix(line, "#") {
			g = append(g, strings.Split(line, ", "))
		}
	}
	return g
}

// newGlossary returns the built-in topics, and then the author's own.
// One of those that has a built-in name gets that topic's other names too.
func newGlossary(own [][]string) glossary {
	builtIn := readGlossary(topicsFile + languagesFile)
	all := slices.Clone(builtIn)
	for _, names := range own {
		ownNames := lo.KeyBy(names, folded)
		isOwn := func(name string) bool { return lo.HasKey(ownNames, folded(name)) }
		related := lo.Filter(builtIn, func(topic []string, _ int) bool { return slices.ContainsFunc(topic, isOwn) })
		all = append(all, lo.UniqBy(slices.Concat(names, lo.Flatten(related)), folded))
	}
	return all
}

// folded returns a name in lower case and without gaps.
func folded(name string) string { return strings.Map(fold, name) }

func topicGram(number int) gram { return hash(asTopic, rune(number)) }

// usedIn leaves out the names of the topics that no post has. The others keep their numbers.
func (g glossary) usedIn(lists postLists) glossary {
	return lo.Map(g, func(names []string, number int) []string {
		own := topicGram(number)
		isUsed := len(lists.of(own)) > 0 && len(lists.of(rehash(own))) > 0
		return lo.Ternary(isUsed, names, []string{})
	})
}

// A nameTrie finds the names of topics in a text. Its edges are folded letters.
type nameTrie struct {
	next   map[rune]*nameTrie
	topics []gram // of those that have the name which ends here
}

func (g glossary) trie() *nameTrie {
	root := &nameTrie{next: map[rune]*nameTrie{}}
	for number, names := range g {
		for _, name := range names {
			node := root
			for _, r := range folded(name) {
				if node.next[r] == nil {
					node.next[r] = &nameTrie{next: map[rune]*nameTrie{}}
				}
				node = node.next[r]
			}
			node.topics = append(node.topics, topicGram(number))
		}
	}
	return root
}

// eachTopic calls add with a topic's gram wherever one of its names stands as a word by itself.
func (root *nameTrie) eachTopic(text string, add func(gram)) {
	previous := ' '
	for at, r := range text {
		if !areOneWord(previous, r) && !isGap(r) {
			root.eachTopicAtStart(text[at:], add)
		}
		previous = r
	}
}

func (root *nameTrie) eachTopicAtStart(text string, add func(gram)) {
	node := root
	for at, r := range text {
		letter := fold(r)
		if letter == dropped {
			continue
		}
		node = node.next[letter]
		if node == nil {
			return
		}
		next, _ := utf8.DecodeRuneInString(text[at+utf8.RuneLen(r):])
		if !areOneWord(r, next) || startsEnding[next] {
			for _, topic := range node.topics {
				add(topic)
			}
		}
	}
}

// areOneWord reports whether two neighbours are both syllables, both Latin letters or both digits.
func areOneWord(a, b rune) bool {
	return isSyllable(a) && isSyllable(b) || isLatin(a) && isLatin(b) || isDigit(a) && isDigit(b)
}
