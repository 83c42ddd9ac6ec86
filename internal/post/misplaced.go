package post

import (
	"strings"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
)

// Publication can't be taken back. So in a post that nothing holds back, each
// line outside code that reads as a wish to do so is an error. This check takes
// the lines as a person would, and does not rely on any parser of front matter.

// misplacedDraftsInHead reports the lines such as `draft: true` in front matter that was read, and yet holds nothing back.
func misplacedDraftsInHead(file *files.Content, head passage) diag.List {
	var faults diag.List
	for _, line := range linesWhere(head, isWishInFrontMatter) {
		faults.Errorf(codeMisplacedDraft, file.At(line),
			"as it stands, this line does not hold the post back; write `draft: true` on a line of its own, at the margin")
	}
	return faults
}

// misplacedDraftsInBody reports the lines such as `draft: true` in the body, where they have no effect.
// The head is the front matter above it, which may be empty.
func misplacedDraftsInBody(file *files.Content, head, body passage) diag.List {
	const orQuote = ", or put this line in backticks if it is only text"
	fault := "this line is past the end of the front matter, so it does not hold the post back; move it up"
	if head.text == "" {
		fault = "this looks like a draft, but its front matter does not begin the file; make `---` the first line"
	}
	var faults diag.List
	for _, line := range outsideCode(body, linesWhere(body, isWishInBody)) {
		faults.Errorf(codeMisplacedDraft, file.At(line), "%s", fault+orQuote)
	}
	return faults
}

// linesWhere returns the numbers of the lines of which a test is true.
func linesWhere(p passage, test func(line string) bool) []int {
	var numbers []int
	number := p.line
	for line := range strings.SplitSeq(p.text, "\n") {
		if test(line) {
			numbers = append(numbers, number)
		}
		number++
	}
	return numbers
}
