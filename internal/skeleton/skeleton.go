// Package skeleton reads the files that `pulgo new` starts from, and recognises one that was never filled in.
package skeleton

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/templates"
)

// The skeletons of a solution.
const (
	Program  = "main.go"
	Function = "function.go"
)

// Read returns a file of templates/new/: the blog's own, or else the built-in one.
func Read(root *files.File, name string) (string, error) {
	dir := root.Find("templates/new")
	own := cmp.Or(dir.Find(files.Path(name+".txt")), dir.Find(files.Path(name)))
	if own == nil {
		return builtIn(name), nil
	}
	text, err := own.Text()
	if err != nil {
		return "", own.Fault(err)
	}
	return text, nil
}

func builtIn(name string) string {
	data, _ := templates.FS.ReadFile("new/" + name + ".txt") // it is in the binary
	return string(data)
}

// A Detector knows the skeletons of a blog's solutions.
type Detector struct{ skeletons [][]string }

// NewDetector also knows the built-in skeletons, from which the author may have started before adding their own.
func NewDetector(root *files.File) Detector {
	var d Detector
	for _, name := range []string{Program, Function} {
		own, _ := Read(root, name) // `pulgo new` reports one that can't be read
		d.skeletons = append(d.skeletons, linesOf(own), linesOf(builtIn(name)))
	}
	return d
}

// IsUntouched reports whether a source is a skeleton with only its placeholders and comments filled in.
func (d Detector) IsUntouched(source *files.File) bool {
	lines := linesOfSource.Of(source.Content)
	return slices.ContainsFunc(d.skeletons, func(skeleton []string) bool {
		return len(lines) > 0 && slices.EqualFunc(skeleton, lines, couldBecome)
	})
}

var linesOfSource = files.NewMemo(func(source *files.Content) []string {
	text, _ := source.Text() // one that can't be read is no skeleton
	return linesOf(text)
})

// linesOf leaves out blank lines and indentation, which an editor may change on opening a file, and lines with only a comment.
func linesOf(text string) []string {
	var lines []string
	for line := range strings.Lines(text) {
		bare := strings.TrimSpace(line)
		if bare != "" && !strings.HasPrefix(bare, "//") {
			lines = append(lines, bare)
		}
	}
	return lines
}

var placeholder = regexp.MustCompile(`\$\{[a-z_]+\}`)

// couldBecome reports whether filling in a skeleton's line could give a line: the text around its placeholders is there.
func couldBecome(pattern, line string) bool {
	if !strings.Contains(pattern, "${") {
		return pattern == line
	}
	around := placeholder.Split(pattern, -1)
	before, after := around[0], around[len(around)-1]
	return strings.HasPrefix(line, strings.TrimSpace(before)) && strings.HasSuffix(line, strings.TrimSpace(after))
}
