package problem

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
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
	Arguments []string // for the generator, if the input is not stored

	File       *files.File // holds the input: its own file, samples.md or a README
	AnswerFile *files.File // nil unless the answer has a file of its own
}

// Blank reports whether the case is a pair of empty files, waiting to be filled in.
func (c *Case) Blank() bool {
	return c.AnswerFile != nil && !c.Generated() && strings.TrimSpace(c.Input) == "" && strings.TrimSpace(c.Answer) == ""
}

// The folders in which a problem's cases lie, besides its own.
const (
	SamplesFolder      = "samples"
	OtherSamplesFolder = "test"  // as online-judge-tools names it
	TestsFolder        = "tests" // cases that are judged but are not samples
)

// caseFolders are in the order of judging.
var caseFolders = []string{SamplesFolder, OtherSamplesFolder, ".", TestsFolder}

// A caseFile is a file whose name makes it a half of a case.
type caseFile struct {
	*files.File
	pair    string // the same for an input and its answer
	isInput bool
	// isText says that it is named like input1.txt. Without an answer, such a file is taken for scratch.
	isText bool
}

var textCase = regexp.MustCompile(`^(?:(?P<input>input|in)|output|out|answer|ans|expected)(?P<number>[-_ ]?\d*)\.txt$`)

// compilersOutput is what C compilers call a program, unless they are given a name.
const compilersOutput = "a.out"

// asCaseFile tells from a file's name which case it belongs to, and as what.
func asCaseFile(f *files.File) (caseFile, bool) {
	if f.IsDir || f.Hidden() {
		return caseFile{}, false
	}
	switch f.Ext() {
	case ".in":
		return caseFile{File: f, pair: f.Stem(), isInput: true}, true
	case generatedExtension:
		return caseFile{File: f, pair: f.Stem(), isInput: true}, f.Parent.Name == TestsFolder
	case ".out", ".ans":
		return caseFile{File: f, pair: f.Stem()}, f.Name != compilersOutput || f.Parent.Find("a.in") != nil
	case ".txt":
		if match := textCase.FindStringSubmatch(strings.ToLower(f.Name)); match != nil {
			pair := "/" + match[textCase.SubexpIndex("number")] // no stem has a slash
			return caseFile{File: f, pair: pair, isInput: match[textCase.SubexpIndex("input")] != "", isText: true}, true
		}
	}
	return caseFile{}, false
}

// readCases returns the cases that lie in and below a problem's folder as files.
func readCases(dir *files.File) (cases []*Case, faults diag.List) {
	for _, name := range caseFolders {
		folder := dir.Find(files.Path(name))
		if folder != nil && folder.Err() != nil {
			faults.Add(folder.Fault(folder.Err()))
		}
		inputs, answers := halvesIn(folder)
		for _, input := range inputs {
			if input.isText && answers[input.pair] == nil {
				continue
			}
			if c := readCase(input.File, answers[input.pair], &faults); c != nil {
				c.Name = path.Join(name, input.Stem())
				c.Sample = name != TestsFolder
				cases = append(cases, c)
			}
		}
	}
	return cases, faults
}

// halvesIn returns a folder's inputs in order, and its answers by pair.
func halvesIn(folder *files.File) (inputs []caseFile, answers map[string][]*files.File) {
	answers = map[string][]*files.File{}
	inside, _ := folder.Files() // the walk through solutions/ reports a folder that can't be read
	for _, f := range inside {
		half, ok := asCaseFile(f)
		switch {
		case ok && half.isInput:
			inputs = append(inputs, half)
		case ok:
			answers[half.pair] = append(answers[half.pair], f)
		}
	}
	return inputs, answers
}

// readCase returns nil if the case has a fault that keeps it from being judged.
func readCase(input *files.File, answers []*files.File, faults *diag.List) *Case {
	for _, f := range slices.Concat([]*files.File{input}, answers) {
		if _, err := f.Text(); err != nil {
			faults.Add(f.Fault(err))
			return nil
		}
	}
	c := &Case{At: input.At(1), File: input}
	c.Input, _ = input.EndedText()
	if input.Ext() == generatedExtension && !c.readArguments(faults) {
		return nil
	}
	for _, f := range answers {
		answer, _ := f.EndedText()
		if !c.HasAnswer {
			c.HasAnswer = true
			c.AnswerFile = f
			c.Answer = answer
		} else if answer != c.Answer {
			faults.Errorf(codeTwoAnswers, f.At(1),
				"this and %s are different answers to %s; remove one", c.AnswerFile.Name, input.Name)
			return nil
		}
	}
	if c.Blank() {
		faults.Warnf(codeEmptyCase, c.At,
			"this case is empty, so it is not judged; paste its input here and its answer into %s", c.AnswerFile.Name)
	}
	return c
}
