package problem

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"example.com/pulgo.git/internal/diag"
	source "example.com/pulgo.git/internal/files"
)

// A Case is an input, and usually the answer to it. For a function, the input
// is its arguments as JSON, one a line, and the answer is its result.
type Case struct {
	Name      string // within its problem: "samples/1"
	Sample    bool   // shown with the problem, not only judged
	At        diag.Pos
	Input     string // ends with a line end, unless it is empty
	Answer    string
	HasAnswer bool

	File       *source.File // holds the input: its own file, or samples.md
	AnswerFile *source.File
	Cells      []Cell // for a row of samples.md
}

// Blank reports whether the case is a pair of empty files, waiting to be filled in.
func (c *Case) Blank() bool {
	return c.HasAnswer && strings.TrimSpace(c.Input) == "" && strings.TrimSpace(c.Answer) == ""
}

// TestsFolder holds the cases that are judged but are not samples.
const TestsFolder = "tests"

// caseFolders are where a problem's cases lie, in the order of judging.
var caseFolders = []string{"samples", "test", ".", TestsFolder}

var textCase = regexp.MustCompile(`^(?:(input|in)|output|out|answer|ans|expected)([-_ ]?\d*)\.txt$`)

// caseRole tells from a file's name which case it belongs to, and as what.
func caseRole(f *source.File) (key string, input, ok bool) {
	if f.IsDir || f.Hidden() {
		return "", false, false
	}
	switch ext := path.Ext(f.Name); strings.ToLower(ext) {
	case ".in":
		return strings.TrimSuffix(f.Name, ext), true, true
	case ".out", ".ans":
		return strings.TrimSuffix(f.Name, ext), false, true
	case ".txt":
		if m := textCase.FindStringSubmatch(strings.ToLower(f.Name)); m != nil {
			return "/" + m[2], m[1] != "", true
		}
	}
	return "", false, false
}

// readCases returns the cases that lie in and below a folder as files.
func readCases(dir *source.File) (cases []*Case, faults diag.List) {
	for _, folder := range caseFolders {
		sub := dir.Find(folder)
		if sub != nil && sub.Err() != nil {
			faults.Add(sub.Fault(sub.Err()))
		}
		files, _ := sub.Files() // the walk through solutions/ reports a folder that can't be read
		answers := map[string][]*source.File{}
		for _, f := range files {
			if key, input, ok := caseRole(f); ok && !input {
				answers[key] = append(answers[key], f)
			}
		}
		paired := map[string]bool{}
		for _, f := range files {
			key, input, _ := caseRole(f)
			if scratch := strings.HasPrefix(key, "/") && answers[key] == nil; !input || scratch {
				continue
			}
			paired[key] = true
			if c := readCase(f, answers[key], &faults); c != nil {
				c.Name = path.Join(folder, f.Stem())
				c.Sample = folder != TestsFolder
				cases = append(cases, c)
			}
		}
		for _, f := range files {
			if key, input, ok := caseRole(f); ok && !input && !paired[key] && f.Name != "a.out" { // a.out is a C++ compiler's
				faults.Warnf("", f.At(1), "this answer has no input beside it, so it is not used; add the input, or remove the file")
			}
		}
	}
	return cases, faults
}

func readCase(input *source.File, answers []*source.File, faults *diag.List) *Case {
	var texts []string
	for _, f := range slices.Concat([]*source.File{input}, answers) {
		text, err := f.Text()
		if err != nil {
			faults.Add(f.Fault(err))
			return nil
		}
		texts = append(texts, EndLine(text))
		if len(texts) > 2 && texts[len(texts)-1] != texts[1] {
			faults.Errorf("", f.At(1), "this and %s are different answers to %s; remove one", answers[0].Name, input.Name)
			return nil
		}
	}
	c := &Case{At: input.At(1), File: input, Input: texts[0]}
	if len(answers) > 0 {
		c.AnswerFile, c.Answer, c.HasAnswer = answers[0], texts[1], true
	}
	if c.Blank() {
		faults.Warnf("", c.At, "this case is empty, so it is not judged; paste its input here and its answer into %s", c.AnswerFile.Name)
	}
	return c
}

// EndLine gives a text its last line end, which editors drop and judges supply.
func EndLine(text string) string {
	if text == "" || strings.HasSuffix(text, "\n") {
		return text
	}
	return text + "\n"
}
