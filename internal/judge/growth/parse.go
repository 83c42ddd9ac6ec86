package growth

import (
	"regexp"
	"strconv"
	"strings"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files/plain"
)

// Parse reads a class: 1, or a product of these factors, with or without O( ) around it, in any letter case.
//
//	n   n^2   n^1.5   sqrt n   log n   log^2 n   (log n)^2   log log n   2^n   2^(n/2)   n!
//
// Factors stand side by side, or have * between them. A function's n may be in brackets.
func Parse(text string) (Class, error) {
	rest := plainSpelling(text)
	if inner := bigO.FindStringSubmatch(rest); inner != nil {
		rest = inner[1]
	}
	if rest == "" {
		return Class{}, diag.Msgf("it names no class")
	}
	if rest == "1" {
		return Class{}, nil
	}
	if strings.Contains(rest, "+") {
		return Class{}, diag.Msgf("it is a sum, of which only the largest term counts")
	}
	var class Class
	for rest != "" {
		length, err := class.takeFactor(rest)
		if err != nil {
			return Class{}, err
		}
		rest = strings.TrimLeft(rest[length:], " *")
	}
	return class, nil
}

var (
	bigO  = regexp.MustCompile(`^o ?\( ?(.*?) ?\)$`)
	signs = strings.NewReplacer("**", "^", "·", "*", "×", "*", "√", "sqrt", "log2", "log", "lg", "log", "ln", "log",
		"{", "(", "}", ")", `\cdot`, "*", `\times`, "*", `\`, "", "$", "")
	spacedCaret = regexp.MustCompile(` ?\^ ?`)
)

// plainSpelling undoes typesetting, be it with Unicode or with TeX.
func plainSpelling(text string) string {
	text = signs.Replace(strings.ToLower(text))
	for exponent, raised := range superscripts {
		text = strings.ReplaceAll(text, raised, "^"+exponent)
	}
	return spacedCaret.ReplaceAllString(plain.OneLine(text), "^")
}

// Parts of the patterns below. Numbers are short, so that no product of them overflows.
const (
	number   = `\d{1,2}(?:\.\d{1,3})?`
	exponent = `\^(?P<number>` + number + `|\(` + number + `\))`
	ofN      = ` ?(?:n|\( ?n ?\))`
)

// A factor is a way to spell one, and what it does to a class. p is the number in it, or 1.
type factor struct {
	pattern *regexp.Regexp
	apply   func(c *Class, p power)
}

func spelt(pattern string, apply func(*Class, power)) factor {
	return factor{regexp.MustCompile(`^(?:` + pattern + `)`), apply}
}

// factors are tried in order, so a spelling comes before those that it starts with.
var factors = []factor{
	spelt(`n!`, func(c *Class, _ power) { c.factorial = true }),
	spelt(`n\^\(1/2\)|sqrt`+ofN, func(c *Class, _ power) { c.n += half }),
	spelt(`n(?:`+exponent+`)?`, func(c *Class, p power) { c.n += p }),
	spelt(`log ?log`+ofN+`|log ?\(log`+ofN+`\)`, func(c *Class, _ power) { c.logLog += whole }),
	spelt(`log\(n\)`+exponent, func(c *Class, p power) { c.log += p }),
	spelt(`\(log`+ofN+`\)`+exponent, func(c *Class, p power) { c.log += p }),
	spelt(`log(?:`+exponent+`)?`+ofN, func(c *Class, p power) { c.log += p }),
	spelt(`(?P<number>`+number+`)\^\(n ?/ ?2\)`, func(c *Class, p power) { c.base, c.rate = p, half }),
	spelt(`(?P<number>`+number+`)\^(?:n|\(n\))`, func(c *Class, p power) { c.base, c.rate = p, whole }),
}

// takeFactor multiplies the class by the factor with which a text starts, and returns that factor's length.
func (c *Class) takeFactor(text string) (length int, err error) {
	for _, f := range factors {
		match := f.pattern.FindStringSubmatch(text)
		if match == nil {
			continue
		}
		p := whole
		if i := f.pattern.SubexpIndex("number"); i >= 0 && match[i] != "" {
			p = parsePower(strings.Trim(match[i], "()"))
		}
		var alone Class
		f.apply(&alone, p)
		if alone.rate > 0 && alone.base <= whole {
			return 0, diag.Msgf("`%s` does not grow", match[0])
		}
		if alone.isExponential() && c.isExponential() {
			return 0, diag.Msgf("it has more than one exponential factor")
		}
		f.apply(c, p)
		return len(match[0]), nil
	}
	return 0, diag.Msgf("`%s` is no factor that pulgo knows", text)
}

func (c Class) isExponential() bool { return c.rate > 0 || c.factorial }

// parsePower reads a text that matches number.
func parsePower(text string) power {
	units, fraction, _ := strings.Cut(text, ".")
	thousandths, _ := strconv.Atoi(units + (fraction + "000")[:3])
	return power(thousandths)
}
