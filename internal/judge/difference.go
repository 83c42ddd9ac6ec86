package judge

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"

	"example.com/pulgo.git/internal/problem"
)

// maxLine is how many characters of a line a diagnostic shows.
const maxLine = 100

func clip(line string) string {
	if text := fmt.Sprintf("%.*s", 2*maxLine, line); len(text) < len(line) {
		line = text + "…"
	}
	return strings.Map(func(r rune) rune { // a program's output must not steer the terminal
		if r != '\t' && unicode.IsControl(r) {
			return unicode.ReplacementChar
		}
		return r
	}, line)
}

// block shows the first lines of a text under a title.
func block(title, text string, most int) string {
	if text == "" {
		return title + ": (empty)\n"
	}
	out := title + ":\n"
	all := strings.SplitN(strings.TrimSuffix(text, "\n"), "\n", most+1)
	for i, line := range all {
		if i == most {
			return out + fmt.Sprintf("  … and %d more lines\n", 1+strings.Count(line, "\n"))
		}
		out += "  " + clip(line) + "\n"
	}
	return out
}

func stderrBlock(stderr string) string {
	if stderr == "" {
		return ""
	}
	return block("standard error", stderr, 20)
}

// difference shows the answer and the output around the first place where they differ.
func difference(output, answer string, verdict problem.Verdict, tolerance float64) string {
	got, want := firstDifferentTokens(output, answer, tolerance)
	if verdict == problem.PE || got < 0 {
		got, want = firstDifferentLines(output, answer)
	} else if tolerance == 0 {
		n := commonPrefix(output[got:], answer[want:])
		got, want = got+n, want+n
	}
	return around("expected", answer, want) + around("actual", output, got)
}

// firstDifferentLines returns the offsets of the first difference that the "lines" rule minds.
func firstDifferentLines(output, answer string) (got, want int) {
	for {
		a, _, moreA := strings.Cut(output[got:], "\n")
		b, _, moreB := strings.Cut(answer[want:], "\n")
		if strings.TrimRight(a, space) != strings.TrimRight(b, space) || !moreA || !moreB {
			n := commonPrefix(a, b)
			return got + n, want + n
		}
		got, want = got+len(a)+1, want+len(b)+1
	}
}

// commonPrefix returns the length of the whole characters that two texts begin with.
func commonPrefix(a, b string) int {
	n := 0
	for n < len(a) && n < len(b) && a[n] == b[n] {
		n++
	}
	for n > 0 && (n < len(a) && !utf8.RuneStart(a[n]) || n < len(b) && !utf8.RuneStart(b[n])) {
		n--
	}
	return n
}

// around shows the line at an offset, with a mark under that place, and two lines on either side.
func around(title, text string, offset int) string {
	if text == "" {
		return title + ": (empty)\n"
	}
	var out strings.Builder
	out.WriteString(title + ":\n")
	marked := 1 + strings.Count(text[:offset], "\n")
	before := []rune(text[strings.LastIndex(text[:offset], "\n")+1 : offset])
	for i, line := range strings.SplitAfterN(text, "\n", marked+3) {
		n := i + 1
		if n < marked-2 || n > marked+2 || line == "" && n != marked {
			continue
		}
		skip, lead := 0, ""
		if n == marked && len(before) > maxLine/2 {
			skip, lead = len(before)-maxLine/2, "…"
		}
		runes := []rune(line)[skip:]
		shown := lead + visible(runes[:min(len(runes), maxLine)])
		if len(runes) > maxLine {
			shown += "…"
		} else if line == "" {
			shown = "(the end)"
		}
		fmt.Fprintf(&out, "%5d | %s\n", n, shown)
		if n == marked {
			fmt.Fprintf(&out, "      | %*s^\n", columns(lead+visible(before[skip:])), "")
		}
	}
	return out.String()
}

// visible spells out the characters that can't be seen.
func visible(runes []rune) string {
	var out strings.Builder
	for _, r := range runes {
		if sign, ok := map[rune]string{' ': "·", '\t': "→", '\n': "⏎", '\r': "␍"}[r]; ok {
			out.WriteString(sign)
		} else if unicode.IsPrint(r) && r != '\u3164' { // the Hangul filler is a letter that looks like a space
			out.WriteRune(r)
		} else {
			fmt.Fprintf(&out, "<U+%04X>", r)
		}
	}
	return out.String()
}

// columns returns how wide a text is on a terminal, where Hangul takes two.
func columns(text string) int {
	n := 0
	for _, r := range text {
		if kind := width.LookupRune(r).Kind(); kind == width.EastAsianWide || kind == width.EastAsianFullwidth {
			n++
		}
		n++
	}
	return n
}
