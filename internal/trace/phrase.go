package trace

import "slices"

// A phrase is some of a frame marker's tokens.
type phrase struct {
	source string
	words  []word
}

type word struct {
	Token
	text  string
	depth int // in brackets; a bracket itself is outside
}

func (w word) opens() bool  { return w.text == "(" || w.text == "[" || w.text == "{" }
func (w word) closes() bool { return w.text == ")" || w.text == "]" || w.text == "}" }

func phraseOf(source string, tokens []Token) phrase {
	p := phrase{source: source}
	depth := 0
	for _, token := range tokens {
		w := word{Token: token, text: source[token.Start:token.End]}
		if w.closes() {
			depth--
		}
		w.depth = depth
		if w.opens() {
			depth++
		}
		p.words = append(p.words, w)
	}
	return p
}

func (p phrase) slice(from, to int) phrase { return phrase{p.source, p.words[from:to]} }

func (p phrase) text() string {
	if len(p.words) == 0 {
		return ""
	}
	return p.source[p.words[0].Start:p.words[len(p.words)-1].End]
}

// split cuts at each comma that is outside brackets. One may end the phrase.
func (p phrase) split() (parts []phrase) {
	start := 0
	for i, w := range p.words {
		if w.text == "," && w.depth == 0 {
			parts = append(parts, p.slice(start, i))
			start = i + 1
		}
	}
	if start < len(p.words) {
		parts = append(parts, p.slice(start, len(p.words)))
	}
	return parts
}

// label returns what stands before a colon, unless that is the one of `a ? b : c`.
func (p phrase) label() (label, rest phrase, found bool) {
	label, rest, found = p.cut(":")
	if !found || slices.ContainsFunc(label.words, func(w word) bool { return w.text == "?" }) {
		return phrase{}, p, false
	}
	return label, rest, true
}

// cut cuts at the first such word outside brackets. `in` may be a variable too, so it does not count after an operator.
func (p phrase) cut(keyword string) (before, after phrase, found bool) {
	for i := 1; i < len(p.words); i++ {
		previous := p.words[i-1]
		followsOperand := !previous.IsOperator || previous.closes()
		isCandidate := p.words[i].depth == 0 && p.words[i].text == keyword
		if isCandidate && (followsOperand || keyword == ":") {
			return p.slice(0, i), p.slice(i+1, len(p.words)), true
		}
	}
	return p, phrase{}, false
}

// tuple returns "i, j" for (i, j).
func (p phrase) tuple() (parts string, ok bool) {
	last := len(p.words) - 1
	isInParentheses := last > 1 && p.words[0].text == "(" && p.words[last].text == ")"
	if !isInParentheses {
		return "", false
	}
	inside := p.slice(1, last)
	isOneGroup := !slices.ContainsFunc(inside.words, func(w word) bool { return w.depth < 1 }) // unlike (a)(b, c)
	isOwnComma := func(w word) bool { return w.text == "," && w.depth == 1 }
	hasSeveral := slices.ContainsFunc(p.words[1:last-1], isOwnComma) // unlike (a,)
	return inside.text(), isOneGroup && hasSeveral
}
