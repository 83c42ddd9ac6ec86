// Package tex spells a formula in ordinary characters, for the places where none
// can be typeset: summaries, descriptions, search and tables of contents.
//
// It promises text for any input, in linear time. A command that it does not
// know is given by its name, so nothing is dropped in silence.
package tex

import (
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"example.com/pulgo.git/internal/files/plain"
)

// Plain returns a formula as text on one line: `N \le 10^5` gives "N ≤ 10⁵".
func Plain(formula string) string {
	r := &reader{rest: formula}
	var out strings.Builder
	for r.rest != "" { // a stray "}" ends a sequence early
		out.WriteString(r.sequence())
	}
	return tidy(out.String())
}

// maxDepth is deeper than any real formula nests. Below it, commands and braces lose their meaning.
const maxDepth = 32

// A reader takes a formula from its front.
type reader struct {
	rest   string
	depth  int
	inBars bool // after the first bar of an absolute value
}

// sequence reads up to the brace that ends the present group, and takes that too.
func (r *reader) sequence() string {
	var out strings.Builder
	for r.rest != "" && !r.take("}") {
		if r.take(`\choose`) {
			return binomial(out.String(), r.nested(r.sequence))
		}
		out.WriteString(r.item())
	}
	return out.String()
}

// item reads a character, a group, a script, or a command with its arguments.
func (r *reader) item() string {
	switch first := r.character(); first {
	case "{":
		return r.nested(r.sequence)
	case `\`:
		return r.nested(r.command)
	case "^":
		return superscript.of(r.nested(r.argument))
	case "_":
		return subscript.of(r.nested(r.argument))
	case "&", "~":
		return " "
	default:
		return first
	}
}

// nested calls read one level deeper, unless that is too deep.
func (r *reader) nested(read func() string) string {
	if r.depth == maxDepth {
		return ""
	}
	r.depth++
	text := read()
	r.depth--
	return text
}

func (r *reader) character() string {
	_, size := utf8.DecodeRuneInString(r.rest)
	first := r.rest[:size]
	r.rest = r.rest[size:]
	return first
}

// take reports whether the rest starts with prefix, and if so takes it.
func (r *reader) take(prefix string) (found bool) {
	r.rest, found = strings.CutPrefix(r.rest, prefix)
	return found
}

func (r *reader) skipSpace() { r.rest = strings.TrimLeft(r.rest, " \t\n") }

func (r *reader) argument() string {
	r.skipSpace()
	return tidy(r.item())
}

// option reads an argument in square brackets, if there is one.
func (r *reader) option() string {
	if !r.take("[") {
		return ""
	}
	var out strings.Builder
	for r.rest != "" && !r.take("]") {
		out.WriteString(r.item())
	}
	return tidy(out.String())
}

// commandName reads a run of letters, or else one character.
func (r *reader) commandName() string {
	after := strings.TrimLeftFunc(r.rest, isASCIILetter)
	name := r.rest[:len(r.rest)-len(after)]
	if name == "" {
		return r.character()
	}
	r.rest = after
	return name
}

func isASCIILetter(r rune) bool { return 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' }

// command reads what follows a backslash.
func (r *reader) command() string {
	name := r.commandName()
	switch name {
	case "frac", "dfrac", "tfrac", "cfrac":
		return fraction(r.argument(), r.argument())
	case "binom", "dbinom", "tbinom":
		return binomial(r.argument(), r.argument())
	case "sqrt":
		return superscript.of(r.option()) + "√" + enclosed(r.argument())
	case "pmod":
		return " (mod " + r.argument() + ")"
	case "not":
		return negated(r.argument())
	case "mathbb":
		return doubleStruck.Replace(r.argument())
	case "begin", "end":
		return r.environment(name)
	case "color", "textcolor", "hspace", "vspace", "phantom", "label", "tag":
		r.argument()
		return ""
	case "left", "right":
		r.take(".") // which stands for no bracket
		return ""
	case "vert", "lvert", "rvert":
		return r.bar()
	}
	return r.plainCommand(name)
}

// bar spells \vert. Authors must type a space between it and a letter, and "|S|" reads better without.
func (r *reader) bar() string {
	r.inBars = !r.inBars
	if !r.inBars {
		return closingBar
	}
	r.skipSpace()
	return "|"
}

// closingBar stands for a bar that ends an absolute value, until [tidy] has taken the space before it.
const closingBar = "\x00"

// plainCommand spells a command that the tables describe, or an unknown one.
func (r *reader) plainCommand(name string) string {
	if text, isKnown := spellings[name]; isKnown {
		return text
	}
	if mark, isAccent := accents[name]; isAccent {
		return accented(r.argument(), mark)
	}
	isWord := name != "" && isASCIILetter(rune(name[0]))
	if !isWord {
		return name // an escaped sign, such as \%
	}
	isJoined := r.rest != "" && strings.ContainsRune("(_^", rune(r.rest[0]))
	if isJoined {
		return " " + name
	}
	return " " + name + " " // such as log and max
}

// environment spells \begin{…} or \end{…}: the brackets of a matrix or of cases, and nothing for the others.
func (r *reader) environment(edge string) string {
	name := r.argument()
	brackets := environments[name]
	if edge == "end" {
		return brackets.closing
	}
	if name == "array" {
		r.argument() // how its columns are aligned
	}
	return brackets.opening
}

// fraction keeps a space on each side, or the x in "1/2 x" would seem to be below the line.
func fraction(above, below string) string {
	return " " + enclosed(above) + "/" + enclosed(below) + " "
}

func binomial(n, k string) string { return "C(" + tidy(n) + ", " + tidy(k) + ")" }

// oneTerm matches a number or a letter with its scripts, which needs no brackets around it.
var oneTerm = regexp.MustCompile(`^√?(?:[\d.,]*|\pL|\p{Hangul}+|∞)[\p{No}\p{Lm}\p{Mn}!]*$`)

func enclosed(text string) string {
	if oneTerm.MatchString(text) {
		return text
	}
	return "(" + text + ")"
}

func negated(relation string) string {
	const longStroke = "\u0338"
	return " " + norm.NFC.String(relation+longStroke) + " "
}

// accented puts a combining mark on one letter. Over several it would be misread, so they go without.
func accented(text, mark string) string {
	if utf8.RuneCountInString(text) != 1 {
		return text
	}
	return text + mark
}

var needlessSpaces = strings.NewReplacer(
	"( ", "(", "[ ", "[", "{ ", "{", "⌊ ", "⌊", "⌈ ", "⌈", "⟨ ", "⟨",
	" )", ")", " ]", "]", " }", "}", " ⌋", "⌋", " ⌉", "⌉", " ⟩", "⟩", " ,", ",", " ;", ";",
	" "+closingBar, "|", closingBar, "|",
)

// tidy takes out the spaces that commands put in and that a reader does not expect.
func tidy(text string) string {
	return needlessSpaces.Replace(plain.OneLine(text))
}
