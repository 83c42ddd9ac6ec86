package post

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/net/html"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/post/markdown"
)

// outsideCode returns those of a body's lines that a page would not show as code.
//
// Only the Markdown parser knows all the ways to write code. So each line gets
// a label, and the body is parsed again to see where the labels land. Few posts
// have any such line, and only they pay for this.
func outsideCode(body passage, numbers []int) []int {
	if len(numbers) == 0 {
		return nil
	}
	lines := strings.Split(body.text, "\n")
	unindentOpening(lines)
	for _, number := range numbers {
		lines[number-body.line] = labelled(lines[number-body.line], number)
	}
	doc, _ := markdown.Parse(strings.Join(lines, "\n"), diag.Pos{Line: 1}, markdown.Options{UnsafeHTML: true})
	inCode := map[string]bool{}
	for _, label := range anyLabel.FindAllString(codeOf(doc), -1) {
		inCode[label] = true
	}
	return slices.DeleteFunc(numbers, func(number int) bool { return inCode[labelOf(number)] })
}

var anyLabel = regexp.MustCompile(`pulgoline\d+x`)

func labelOf(number int) string { return fmt.Sprintf("pulgoline%dx", number) }

// labelled puts the label at the line's end, or else into its last comment, which may be inline code.
func labelled(line string, number int) string {
	end := strings.LastIndex(line, "-->")
	if end < 0 {
		end = len(line)
	}
	return line[:end] + " " + labelOf(number) + line[end:]
}

// unindentOpening drops the indentation of a body's first lines. To Markdown it
// would make them code, but in that place they are more likely stray front matter.
func unindentOpening(lines []string) {
	hasStarted := false
	for i, line := range lines {
		text := strings.TrimLeft(line, " \t")
		if text == "" && !hasStarted {
			continue
		}
		if text == line {
			return
		}
		lines[i] = text
		hasStarted = true
	}
}

// codeTags are the elements whose text is code, whether it is shown or run.
var codeTags = []string{"code", "pre", "script", "style"}

// codeOf returns all the code in a document: its blocks, its inline code and its scripts.
func codeOf(doc *markdown.Document) string {
	var code, markup strings.Builder
	for _, part := range doc.Parts {
		switch part := part.(type) {
		case *markdown.Fence:
			code.WriteString(part.Code)
		case markdown.HTML:
			markup.WriteString(string(part))
		}
	}
	tokenizer := html.NewTokenizer(strings.NewReader(markup.String()))
	openCodeTags := 0
	for tokenizer.Next() != html.ErrorToken {
		token := tokenizer.Token()
		isCodeTag := slices.Contains(codeTags, token.Data)
		switch {
		case token.Type == html.StartTagToken && isCodeTag:
			openCodeTags++
		case token.Type == html.EndTagToken && isCodeTag:
			openCodeTags--
		case openCodeTags > 0:
			code.WriteString(token.Data)
		}
	}
	return code.String()
}
