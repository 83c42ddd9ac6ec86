package prose

import (
	"regexp"
	"strings"

	"github.com/samber/lo"

	"example.com/pulgo.git/internal/post/markdown"
)

// A mention is a word of the prose that may be a name.
type mention struct {
	markdown.Passage // the word alone, as typed
	name             string
	// needs is what the code must have had for the word to mean it. For sort.Ints that is "sort" and ".Ints".
	needs     []string
	mayBeTerm bool // see [mayBeTerm]
}

const (
	dot       = `(?:\.|::)`
	codeWord  = `[\pL\pN_]+`
	plainWord = `(?:\w|\\_)+` // only Latin letters, so that it ends at a particle

	// These have no names, whatever their letters.
	complexity = `O\((?:[^()]|\([^()]*\))*\)`
	quoted     = `"[^"]*"|'[^']*'`
	entity     = `&\w+;`
)

var (
	anyWord = regexp.MustCompile(codeWord)
	inCode  = regexp.MustCompile(complexity + `|` + quoted + `|(` + dot + `?` + codeWord + `(?:` + dot + codeWord + `)*)`)
	inPlain = regexp.MustCompile(complexity + `|` + entity + `|(` + plainWord + `(?:` + dot + plainWord + `)*)`)
)

// mayMention is far quicker than [mentionsIn]. It looks for a name only up to its first underscore, which may be escaped.
func mayMention(p markdown.Passage, name string) bool {
	start, _, _ := strings.Cut(name, "_")
	return strings.Contains(p.Text, start)
}

var spaceBeforeDots = strings.NewReplacer(`\`, "", "::", " .", ".", " .")

func mentionsIn(p markdown.Passage) (all []mention) {
	const shortestPlain = 3
	pattern := lo.Ternary(p.IsCode, inCode, inPlain)
	for _, match := range pattern.FindAllStringSubmatchIndex(p.Text, -1) {
		start, end := match[2], match[3]
		if start < 0 {
			continue
		}
		needs := strings.Fields(spaceBeforeDots.Replace(p.Text[start:end]))
		for word := range strings.FieldsFuncSeq(p.Text[start:end], func(r rune) bool { return r == '.' || r == ':' }) {
			start += strings.Index(p.Text[start:], word)
			m := mention{Passage: within(p, start, word), name: strings.ReplaceAll(word, `\`, ""), needs: needs}
			m.mayBeTerm = !p.IsCode && mayBeTerm(p.Text[:start], word, p.Text[start+len(word):])
			if p.IsCode || len(m.name) >= shortestPlain {
				all = append(all, m)
			}
			start += len(word)
		}
	}
	return all
}

var (
	speltAsCode      = regexp.MustCompile(`[a-z][A-Z]|[_\d]`)
	endsInWord       = regexp.MustCompile(`[A-Za-z][ -]$`)
	startsWithSuffix = regexp.MustCompile(`^(\p{Hangul}|\[|\(\))`)
)

// mayBeTerm reports whether a plain word may be an English one and no name, as in "union-find를", "큐(queue)" or "bfs 문제".
// A name is spelt as code, or stands by itself before a particle or an index.
func mayBeTerm(before, word, after string) bool {
	standsAsName := startsWithSuffix.MatchString(after) && !endsInWord.MatchString(before[max(0, len(before)-2):])
	return !standsAsName && !speltAsCode.MatchString(word)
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
