package prose

import (
	"regexp"
	"strings"

	"example.com/pulgo.git/internal/post/markdown"
	"github.com/samber/lo"
)

// A mention is a word of the prose that may be a name.
type mention struct {
	markdown.Passage // the word alone, as typed
	name             string
	parts            []string // of the dotted name that it stands in, such as sort.Ints; or the name alone
	isInPhrase       bool     // a plain word beside another, as in "priority queue"
}

// What is no name, whatever letters it has: a complexity and, in code, a string.
const (
	complexity = `O\((?:[^()]|\([^()]*\))*\)`
	quoted     = `"[^"]*"|'[^']*'`
	dot        = `(?:\.|::)`
	codeWord   = `[\pL\pN_]+`
	plainWord  = `(?:\w|\\_)+` // only Latin letters, so that it ends at a particle
)

var (
	inCode     = regexp.MustCompile(complexity + `|` + quoted + `|(` + codeWord + `(?:` + dot + codeWord + `)*)`)
	inPlain    = regexp.MustCompile(complexity + `|(` + plainWord + `(?:` + dot + plainWord + `)*)`)
	wordBefore = regexp.MustCompile(`[A-Za-z] $`)
	wordAfter  = regexp.MustCompile(`^ [A-Za-z]`)
)

// mayMention is far quicker than [mentionsIn]. It looks for a name only up to its first underscore, which may be escaped.
func mayMention(p markdown.Passage, name string) bool {
	start, _, _ := strings.Cut(name, "_")
	return strings.Contains(p.Text, start)
}

func mentionsIn(p markdown.Passage) (all []mention) {
	const shortestPlain = 3
	pattern := lo.Ternary(p.IsCode, inCode, inPlain)
	for _, match := range pattern.FindAllStringSubmatchIndex(p.Text, -1) {
		start, end := match[2], match[3]
		if start < 0 {
			continue
		}
		words := strings.FieldsFunc(p.Text[start:end], func(r rune) bool { return r == '.' || r == ':' })
		names := lo.Map(words, func(word string, _ int) string { return strings.ReplaceAll(word, `\`, "") })
		isInPhrase := !p.IsCode && (wordBefore.MatchString(p.Text[max(0, start-2):start]) || wordAfter.MatchString(p.Text[end:]))
		for i, word := range words {
			start += strings.Index(p.Text[start:], word)
			if p.IsCode || len(names[i]) >= shortestPlain {
				all = append(all, mention{within(p, start, word), names[i], names, isInPhrase})
			}
			start += len(word)
		}
	}
	return all
}

// within returns the passage of a text that stands at an offset in another.
func within(p markdown.Passage, offset int, text string) markdown.Passage {
	above := p.Text[:offset]
	if lineEnd := strings.LastIndexByte(above, '\n'); lineEnd >= 0 {
		p.Line += strings.Count(above, "\n")
		p.Column = -lineEnd - 1
	}
	p.Column += offset
	p.Text = text
	return p
}
