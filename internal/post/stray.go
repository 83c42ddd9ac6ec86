package post

import (
	"strings"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
)

// Publication can't be taken back. So in a post that nothing holds back, each
// line outside code that reads as a wish to do so is an error. This check takes
// the lines as a person would, and does not rely on any parser of front matter.

// strayInFrontMatter looks at front matter that was read, and that holds nothing back.
func strayInFrontMatter(file *files.Content, head passage) diag.List {
	var faults diag.List
	for _, line := range linesWhere(head, isWishInFrontMatter) {
		faults.Errorf(codeMisplacedDraft, file.At(line),
			"as it stands, this line does not hold the post back; write `draft: true` on a line of its own, at the margin")
	}
	return faults
}

// strayInBody looks at the body that follows a head of front matter, which may be empty.
func strayInBody(file *files.Content, head, body passage) diag.List {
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
