package markdown

import (
	"regexp"
	"strings"
	"unicode"

	"github.com/yuin/goldmark/ast"
)

// This file reads MathJax's delimiters, \(…\) and \[…\]. To Markdown those are escaped brackets, as
// in \[백준\] and d\[i\], so they are math only around what looks like a formula.

// A delimiterPair stands around a formula.
type delimiterPair struct {
	opener, closer string
	isEscaped      bool // the author doubled its backslashes to get them past Markdown, and so those in the formula too
}

var mathJaxPairs = []delimiterPair{
	{`\(`, `\)`, false}, {`\[`, `\]`, false},
	{`\\(`, `\\)`, true}, {`\\[`, `\\]`, true},
}

func (d delimiterPair) isForDisplay() bool { return strings.HasSuffix(d.opener, "[") }

func (d delimiterPair) undoEscapes(tex string) string {
	if d.isEscaped {
		return unescape(tex)
	}
	return tex
}

// formulaAt returns the TeX between a pair of MathJax's delimiters that starts at an offset, and the offset after it.
func formulaAt(text *finder, at int, before rune) (tex string, pair delimiterPair, end int) {
	for _, pair := range mathJaxPairs {
		if !strings.HasPrefix(text.text[at:], pair.opener) {
			continue
		}
		start := at + len(pair.opener)
		end := text.closing(pair.opener, pair.closer, start)
		if end < 0 {
			break
		}
		tex := pair.undoEscapes(text.text[start : end-len(pair.closer)])
		if pair.holdsFormula(before, tex) {
			return tex, pair, end
		}
	}
	return "", delimiterPair{}, -1
}

var (
	texCommand = regexp.MustCompile(`\\[A-Za-z]{2,}`)
	// shortFormula matches one whose letters all stand alone, such as "n-1" and "a, b".
	shortFormula = regexp.MustCompile(`^[\d\s,*/-]*(?:[A-Za-z](?:[\d\s,*/-]+|$))+$`)
)

// holdsFormula tells a formula from words in escaped brackets. The character before is the one outside the opener.
func (d delimiterPair) holdsFormula(before rune, tex string) bool {
	followsName := unicode.IsLetter(before) || unicode.IsDigit(before) || before == ']' // O\(N\), d\[i\]\[j+1\]
	switch {
	case strings.ContainsAny(tex, "`$"): // it holds code or math of its own
		return false
	case texCommand.MatchString(tex):
		return true
	case followsName, hasCJKOutsideBraces(tex), strings.Contains(tex, "++"):
		return false
	case d.isForDisplay():
		return strings.ContainsAny(tex, "^=") || strings.Contains(tex, "_{")
	}
	return looksLikeTeX(tex) || shortFormula.MatchString(tex)
}

func parseMathJax(s *prose, at int) (ast.Node, int) {
	tex, _, end := formulaAt(&s.finder, at, s.before(at))
	if end < 0 {
		return nil, 0
	}
	return &inlineMath{tex: tex}, end
}

// openMathJaxDisplay reads a formula between a \[ that starts a line and a \] that ends one.
func openMathJaxDisplay(p *post, pos int) leafNode {
	tex, pair, end := formulaAt(&p.body, pos, '\n')
	if end < 0 || !pair.isForDisplay() || !isBlank(p.body.restOfLine(end)) || !isDisplayTeX(tex) {
		return nil
	}
	return &displayMath{leaf{end: end}, pair}
}
