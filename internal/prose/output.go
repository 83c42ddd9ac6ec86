package prose

import (
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/samber/lo"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/excerpt"
	"example.com/pulgo.git/internal/files/plain"
	"example.com/pulgo.git/internal/post/markdown"
)

// staleOutput reports a link whose text is not what its run printed.
func (c *checker) staleOutput(e *excerpt.Embed) {
	const longestInSentence = 80 // characters
	run, isRight := e.StatedRun(c.report)
	if isRight {
		return
	}
	s := e.Solutions[0]
	if run == nil {
		c.faults.Errorf(codeStaleOutput, e.At, "%s does not run to its end on this case, so it has no output to state; "+
			"mend it, or write the text without a link", s.Main.Path)
		return
	}
	output := plain.OneLine(run.Output)
	fault := diag.Errorf(codeStaleOutput, e.At, "the text says `%s`, but on %s, %s prints `%s`",
		e.Typed.Caption, run.Case.Name, s.Main.Path, diag.Clip(output))
	fitsSentence := output != "" && utf8.RuneCountInString(output) <= longestInSentence && diag.Clip(output) == output
	switch {
	case c.report.Results[s].Faults.HasErrors():
		fault = fault.WithHint(diag.Msgf("mend the solution first"))
	case !fitsSentence:
		fault = fault.WithHint(diag.Msgf("to show such an output, give the link a paragraph of its own, without `output`"))
	default:
		fault.Edits = c.replacing(restated(*e.Typed.Output, output))
		fault = fault.WithHint(lo.Ternary(fault.Edits != nil, diag.Msgf("`pulgo sync` puts that in"), diag.Msgf("mend the text")))
	}
	c.faults.Add(fault)
}

// restated returns the part of a link's text that an output replaces, and how to type that.
// Asterisks or backticks around it stay.
func restated(typed markdown.Passage, output string) (markdown.Passage, string) {
	marks := len(typed.Text) - len(strings.TrimLeft(typed.Text, "*`"))
	isEnclosed := 2*marks < len(typed.Text) && strings.Trim(typed.Text[len(typed.Text)-marks:], "*`") == ""
	if !isEnclosed || strings.Contains(output, "`") {
		return typed, asText(output)
	}
	isInCode := strings.Contains(typed.Text[:marks], "`")
	inner := within(typed, marks, typed.Text[marks:len(typed.Text)-marks])
	return inner, lo.Ternary(isInCode, output, asText(output))
}

// signs matches what Markdown may take for markup. An underscore inside a word is none.
var signs = regexp.MustCompile("[\\\\`*\\[\\]<$~{&|]|\\b_+|_+\\b")

func asText(text string) string {
	return signs.ReplaceAllStringFunc(text, func(found string) string { return strings.Repeat(`\`+found[:1], len(found)) })
}
