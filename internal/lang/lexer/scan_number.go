package lexer

import (
	"strings"

	"github.com/alecthomas/chroma/v2"
)

const (
	decimalDigits = "0123456789"
	hexDigits     = decimalDigits + "abcdefABCDEF"
)

// A numeral is how a language writes numbers.
type numeral struct {
	separator string // may stand between digits, as in 1_000
	suffixes  string // the letters that may end a number, as in 1LL
}

func (n numeral) rule() rule {
	return rule{decimalDigits + ".", func(s *scan) chroma.Token {
		return s.token(chroma.LiteralNumber, n.length(s.rest))
	}}
}

// length measures a number such as 0x1F, .5 or 1e-9L. It is 0 at a dot that starts none.
func (n numeral) length(code string) int {
	if !startsWithAny(strings.TrimPrefix(code, "."), decimalDigits) {
		return 0
	}
	rest := code
	digits, exponentLetters := decimalDigits, "eE"
	if code[0] == '0' && startsWithAny(code[1:], "xXoObB") {
		rest = code[len("0x"):]
		digits, exponentLetters = hexDigits, "pP"
	}
	rest = n.skipDigits(rest, digits)
	if fraction, hasPoint := strings.CutPrefix(rest, "."); hasPoint {
		rest = n.skipDigits(fraction, digits)
	}
	rest = n.skipExponent(rest, exponentLetters)
	rest = strings.TrimLeft(rest, n.suffixes)
	return len(code) - len(rest)
}

// skipDigits returns what follows some digits and the separators between them.
func (n numeral) skipDigits(code, digits string) string {
	for startsWithAny(strings.TrimPrefix(code, n.separator), digits) {
		code = strings.TrimPrefix(code, n.separator)[1:]
	}
	return code
}

// skipExponent returns what follows an exponent, or all of code if it starts with none.
func (n numeral) skipExponent(code, letters string) string {
	if !startsWithAny(code, letters) {
		return code
	}
	power := code[1:]
	if startsWithAny(power, "+-") {
		power = power[1:]
	}
	if !startsWithAny(power, decimalDigits) {
		return code
	}
	return n.skipDigits(power, decimalDigits)
}

// startsWithAny reports whether the first byte of code is in a set.
func startsWithAny(code, set string) bool {
	return code != "" && strings.IndexByte(set, code[0]) >= 0
}
