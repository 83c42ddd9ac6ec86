package markdown

import (
	"strings"
	"unicode"

	"github.com/yuin/goldmark/ast"
)

// A formula is TeX inside a sentence: $x$, $$x$$, or GitHub's $`x`$.
type formula struct {
	inline
	tex string
}

// A display is TeX between a "$$" that starts a line and one that ends a line.
type display struct{ leaf }

func openMath(p *post, pos int) leafNode {
	if !strings.HasPrefix(p.body.text[pos:], "$$") {
		return nil
	}
	end := p.body.next("$$", pos+2)
	if end < 0 || !isBlank(p.body.restOfLine(end+2)) {
		return nil
	}
	// A stray "$$" must not take the text up to the next formula with it.
	tex := p.body.text[pos+2 : end]
	if isBlank(tex) || strings.Contains(tex, "```") || strings.Contains(tex, "\n\n") && !looksLikeTeX(tex) {
		return nil
	}
	return &display{leaf{end: end + 2}}
}

func parseMath(s *prose, at int) (ast.Node, int) {
	start := runEnd(s.text, at)
	dollars := s.text[at:start]
	switch {
	case dollars == "$$":
		if end := s.next("$$", start); end >= 0 && !isBlank(s.text[start:end]) && !strings.Contains(s.text[start:end], "`") {
			return &formula{tex: s.text[start:end]}, end + 2
		}
	case dollars == "$" && s.after(start) == '`':
		if end := s.next("`", start+1); end >= 0 && s.after(end+1) == '$' {
			return &formula{tex: s.text[start+1 : end]}, end + 2
		}
	case dollars == "$":
		end := start
		for ; end < len(s.text) && s.text[end] != '$' && s.text[end] != '`'; end++ {
			if isEscape(s.text, end) {
				end++
			}
		}
		if s.after(end) == '$' && isFormula(s.before(at), s.text[start:end], s.after(end+1)) {
			return &formula{tex: s.text[start:end]}, end + 1
		}
	}
	return &literal{text: dollars}, start
}

// isFormula tells TeX between two single dollars from prices and shell variables.
func isFormula(before rune, tex string, after rune) bool {
	first, last := rune(tex[0]), rune(tex[len(tex)-1])
	switch {
	case isDigit(before) || isDigit(after): // 10$, $5~$10
		return strings.Contains(tex, `\`) && looksLikeTeX(tex)
	case isSpace(first) || isSpace(last): // "$ x^2 $", but not "$10 or $x"
		return isSpace(first) && !strings.Contains(tex, "\n") && looksLikeTeX(tex) && !isLetter(after)
	case (isLetter(after) || after == '{' || after == '(') && strings.ContainsRune("/:,;=-_.", last): // $HOME/$USER
		return false
	case strings.ContainsFunc(tex, isCJK): // $가로 \times 세로$, but not "$10이고 20$"
		return strings.ContainsAny(tex, `\^_={+*/<>(`) && (!isDigit(first) || looksLikeTeX(tex))
	}
	return true
}

// looksLikeTeX reports whether s has a sign of mathematics, and no Korean but in braces.
func looksLikeTeX(s string) bool {
	depth := 0
	for _, r := range s {
		switch {
		case r == '{':
			depth++
		case r == '}':
			depth--
		case depth <= 0 && isCJK(r):
			return false
		}
	}
	letter := strings.TrimSpace(s)
	return strings.ContainsAny(s, `\^_=+(<>`) || len(letter) == 1 && unicode.IsLetter(rune(letter[0]))
}

func (r *renderer) display(n *display) {
	tex := strings.TrimSpace(r.join(n.Lines()))
	r.math("div", "math display", strings.TrimSuffix(tex[2:], "$$"), n)
}

func (r *renderer) math(tag, class, tex string, n ast.Node) {
	r.doc.HasMath = true
	e := r.open(tag, attributesOf(n).with("class", class), n.Pos())
	r.text(strings.TrimSpace(r.withoutRawTags(tex)))
	r.close(e)
}
