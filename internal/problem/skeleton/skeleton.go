// Package skeleton reads the files that `pulgo new` starts from, and recognises one that was never filled in.
package skeleton

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"example.com/pulgo.git/internal/config"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/lang"
	"example.com/pulgo.git/templates/builtin"
)

// Read returns a file of templates/new/: the blog's own under any of its names, or else the built-in one under the first.
func Read(root *files.File, names ...string) (string, error) {
	own := ownFile(root, names)
	if own == nil {
		return builtIn(names[0]), nil
	}
	text, err := own.Text()
	if err != nil {
		return "", own.Fault(err)
	}
	return text, nil
}

func ownFile(root *files.File, names []string) (own *files.File) {
	dir := root.Find("templates/new")
	for _, name := range names {
		own = cmp.Or(own, dir.Find(files.Path(name+".txt")), dir.Find(files.Path(name)))
	}
	return own
}

func builtIn(name string) string {
	data, _ := builtin.FS.ReadFile("new/" + name + ".txt") // "" for one that is not in the binary
	return string(data)
}

// A Solution is the skeleton of one in some language.
type Solution struct {
	Names    []string // for [Read]
	FileName string   // of what it becomes
}

// Program returns the skeleton of a program that reads standard input.
func Program(entry *lang.Entry) Solution { return solutionIn(entry, "main", entry.ProgramStem) }

// Function returns the skeleton of a function.
func Function(entry *lang.Entry) Solution { return solutionIn(entry, "function", entry.FunctionStem) }

func solutionIn(entry *lang.Entry, kind, ownStem string) Solution {
	s := Solution{FileName: cmp.Or(ownStem, "main") + entry.Extensions[0]}
	for _, extension := range entry.Extensions {
		s.Names = append(s.Names, kind+extension)
	}
	if ownStem != "" {
		s.Names = append(s.Names, s.FileName)
	}
	return s
}

// Exists reports whether the blog or pulgo has the skeleton.
func (s Solution) Exists(root *files.File) bool {
	return ownFile(root, s.Names) != nil || builtIn(s.Names[0]) != ""
}

// A Detector knows the skeletons of a blog's solutions.
type Detector struct{ skeletons [][]string }

// NewDetector also knows the built-in skeletons, from which the author may have started before adding their own.
func NewDetector(root *files.File, cfg *config.Config) Detector {
	var d Detector
	for _, language := range cfg.Languages {
		for _, s := range []Solution{Program(language.Entry()), Function(language.Entry())} {
			own, _ := Read(root, s.Names...) // `pulgo new` reports one that can't be read
			d.skeletons = append(d.skeletons, linesOf(own), linesOf(builtIn(s.Names[0])))
		}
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
		isComment := strings.HasPrefix(bare, "//") || strings.HasPrefix(bare+" ", "# ")
		if bare != "" && !isComment {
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
