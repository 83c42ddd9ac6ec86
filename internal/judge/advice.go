package judge

import (
	"cmp"
	"fmt"
	"hash/maphash"
	"regexp"
	"slices"
	"strings"

	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/lang"
	"example.com/pulgo.git/internal/problem"
	"example.com/pulgo.git/internal/problem/pushed"
)

// adviceOnRules says, of an output that may well be right, which rule would accept it. It reads on from a message.
func adviceOnRules(s *problem.Solution, run *Run) string {
	if cmp.Or(run.Found, run.Verdict) != problem.WA || checkerOf(s) != nil {
		return ""
	}
	output, answer := run.Output, run.Case.Answer
	if s.Function != nil {
		output = withoutJSONSigns.Replace(output)
		answer = withoutJSONSigns.Replace(answer)
	}
	switch {
	case s.Function != nil && differsInQuotes(output, answer):
		return ". Only quotes differ: if the function is to return text, write the answer in quotes"
	case isOffInLateDigits(output, answer):
		return fmt.Sprintf(". Only late digits differ: if the problem allows an error, set it in %s, as in `tolerance = 1e-6`",
			s.Problem.Path.Join(problem.SettingsFile))
	case isReordered(output, answer):
		return fmt.Sprintf(". Only the order differs: if the problem accepts any, write a program in %s/checker/ that does too",
			s.Problem.Path)
	}
	return ""
}

// adviceOnTool points to a solution that is named like one of the problem's tools, such as gen.py. It reads on from a message.
func adviceOnTool(p *problem.Problem, folder string) string {
	for _, s := range p.Solutions {
		if folder != "" && problem.ToolFolderFor(s.Main.Stem()) == folder && p.Dir.Find(files.Path(folder)) == nil {
			return fmt.Sprintf(". %s is judged as a solution: if it is a tool, move it into %s/%s/", s.Name(), p.Path, folder)
		}
	}
	return ""
}

// opensInputFile matches a call such as freopen("input.txt", on a line that is no comment.
var opensInputFile = regexp.MustCompile(`(?im)^[^/#\n]*(?:open|reader|stream)\w*\s*\(\s*["'][^"'\n]*\.(?:txt|in)["']`)

// adviceOnFiles is for a program that seems to read its input from a file. It reads on from a message.
func adviceOnFiles(s *problem.Solution) string {
	text := lang.TextOf(s.Main.Content)
	if strings.Contains(text, "ONLINE_JUDGE") || !opensInputFile.MatchString(text) {
		return ""
	}
	return ". It runs in an empty folder, as on a judge: read standard input, and no file"
}

var withoutJSONSigns = strings.NewReplacer("[", " ", "]", " ", ",", " ")

func wordsWithoutQuotes(text string) []string {
	return strings.Fields(strings.ReplaceAll(text, `"`, ""))
}

// isOffInLateDigits reports whether all words that differ are near each other, and are fractions in the answer.
// A whole number that is off by one is simply wrong, however large it is.
func isOffInLateDigits(output, answer string) bool {
	const widestUsualTolerance = 1e-3
	got, wanted := newWords(strings.NewReader(output)), newWords(strings.NewReader(answer))
	differ := false
	for {
		got.next()
		wanted.next()
		if got.atEnd() || wanted.atEnd() {
			return differ && got.atEnd() && wanted.atEnd()
		}
		if string(got.word) == string(wanted.word) {
			continue
		}
		differ = true
		if !strings.Contains(string(wanted.word), ".") || !isNear(string(got.word), string(wanted.word), widestUsualTolerance) {
			return false
		}
	}
}

// isReordered reports whether two texts have the same words in another order.
func isReordered(output, answer string) bool {
	seed := maphash.MakeSeed()
	// The sum of the words' hashes does not depend on their order, and needs no memory.
	hashes := func(text string) (anyOrder, inOrder uint64) {
		for word := range strings.FieldsSeq(text) {
			hash := maphash.String(seed, word)
			anyOrder += hash
			inOrder = 31*inOrder + hash
		}
		return anyOrder, inOrder
	}
	gotAny, gotInOrder := hashes(output)
	wantedAny, wantedInOrder := hashes(answer)
	return gotAny == wantedAny && gotInOrder != wantedInOrder
}

// wayToMendAnswer names where a case's answer is to be changed. It reads on from "mend the solution, or ".
func wayToMendAnswer(c *problem.Case) string {
	switch {
	case c.AnswerFile != nil:
		return string(c.AnswerFile.Path)
	case c.File != nil && c.File.Name == pushed.FileName: // which the extension writes anew
		return "paste the samples into " + problem.TableFile + " and mend them there"
	}
	return c.At.String()
}

// wayToSettle says how an author makes a sample that was picked up their own.
func wayToSettle(c *problem.Case) string {
	if c.AnswerFile != nil {
		return fmt.Sprintf("mend %s, or write a checker", c.AnswerFile.Path)
	}
	return wayToMendAnswer(c)
}

// adviceOnExpectation is for a solution whose verdict is not the one in its pulgo:expect.
func adviceOnExpectation(s *problem.Solution, verdict problem.Verdict) string {
	if verdict.Failed() || !s.Expect.Failed() {
		return "change or remove the marker, and the post's words about it"
	}
	wanted := "a case"
	if s.Expect == problem.TLE || s.Expect == problem.MLE {
		wanted = "a larger case"
	}
	return fmt.Sprintf("if the website said so, write `pulgo:submitted %s` instead, or add %s on which it fails to %s/; "+
		"else remove the marker, and the post's words about it", s.Expect, wanted, problem.TestsFolder)
}

func causeOfUnsteadiness(s *problem.Solution) string {
	const inAnyLanguage = "a clock or random numbers"
	if unordered := s.Language.Entry().Unordered; unordered != "" {
		return "the order of " + unordered + ", so sort its keys, and else " + inAnyLanguage
	}
	return inAnyLanguage
}

func differsInQuotes(output, answer string) bool {
	return strings.Contains(output, `"`) && slices.Equal(wordsWithoutQuotes(output), wordsWithoutQuotes(answer))
}
