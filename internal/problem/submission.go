package problem

import (
	"regexp"
	"strings"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/lang"
	"example.com/pulgo.git/internal/problem/pushed"
)

// A Submission is what the website said of a solution, by its pulgo:submitted or by the README that was pushed with it.
type Submission struct {
	Verdict      Verdict // "" for a partial score
	Score        string  // "18.0 / 100.0", if it is partial
	Time, Memory string  // "12 ms" and "2020 KB"; either may be ""
}

// Refused reports whether the website gave less than full marks. It is false of nil.
func (s *Submission) Refused() bool { return s != nil && s.Verdict != AC }

// Label returns the website's word as pages show it.
func (s *Submission) Label() string {
	switch s.Verdict {
	case "":
		return s.Score + "점"
	case AC:
		return "맞았습니다"
	}
	return s.Verdict.Label()
}

var measure = regexp.MustCompile(`(?i)(?P<number>\d[\d,]*(?:\.\d+)?)\s*(?P<unit>ms|s|kb|mb)\b`)

// readUsage takes the time and the memory that a text gives, and returns the rest.
func (s *Submission) readUsage(text string) (rest string) {
	return measure.ReplaceAllStringFunc(text, func(found string) string {
		match := measure.FindStringSubmatch(found)
		number, unit := match[measure.SubexpIndex("number")], strings.ToLower(match[measure.SubexpIndex("unit")])
		field := &s.Time
		if strings.HasSuffix(unit, "b") {
			field, unit = &s.Memory, strings.ToUpper(unit)
		}
		if *field != "" {
			return found
		}
		*field = number + " " + unit
		return ""
	})
}

var trailingComment = regexp.MustCompile(`\s(?://|#|--).*`)

func (s *Solution) readSubmitted(text string, at diag.Pos) {
	submission := &Submission{}
	words := strings.Fields(strings.ReplaceAll(submission.readUsage(trailingComment.ReplaceAllString(text, "")), ",", " "))
	verdict, err := parseVerdict(strings.Join(words, " "), AC)
	if err != nil {
		s.MarkerFaults.Errorf(codeBadSubmitted, at, "`pulgo:submitted` needs the website's verdict: %v; "+
			"a time and a memory may follow, as in `AC 12ms 2020KB`", err)
		return
	}
	submission.Verdict = verdict
	s.Submitted = submission
}

// readPushed sets Submitted from a README that gives the result, for each pushed solution without a pulgo:submitted marker.
func (p *Problem) readPushed() {
	accepted := files.Filter(p.Solutions, func(s *Solution) bool {
		return pushed.Pushed(s.Main) && pushed.In(s.Main.Parent).StatesResult
	})
	for _, s := range accepted {
		readme := pushed.In(s.Main.Parent)
		submission := &Submission{Verdict: AC}
		if readme.PartialScore != "" {
			submission = &Submission{Score: readme.PartialScore}
		}
		// The README is that of the last push. Of files in several languages, it does not say which that was.
		switch {
		case s.Submitted != nil:
		case len(accepted) == 1:
			submission.readUsage(readme.Usage)
			s.Submitted = submission
		case !submission.Refused():
			s.Submitted = submission
		}
	}
}

// IsAttempt reports whether the solution is known to fail, here or on the website.
func (s *Solution) IsAttempt() bool { return s.Expect.Failed() || s.Submitted.Refused() }

// IsFinished reports whether the solution is meant to pass: it is no skeleton, and no attempt.
func (s *Solution) IsFinished() bool { return !s.IsSkeleton && !s.IsAttempt() }

// Refusals warns of what the solution's website would refuse it for, whatever it prints.
func (s *Solution) Refusals() diag.List {
	if submitter, can := s.Language.(lang.Submitter); can && s.Solves() {
		return submitter.Refusals(s.Program)
	}
	return nil
}

// VerdictOn returns the verdict for what the judge found on a case, or in compiling if the case is nil.
//
// Where a pushed solution fails a sample that nobody has looked at, the sample may be misprinted or be one
// of several right answers. Where it does not compile, the website's compiler may differ. Neither is a failure.
func (s *Solution) VerdictOn(c *Case, found Verdict) Verdict {
	if !found.Failed() || !pushed.Pushed(s.Main) {
		return found
	}
	isSaidToFail := s.Expect != "" || s.Submitted != nil && s.Submitted.Verdict.Failed()
	if isSaidToFail || c != nil && !c.isPickedUpFrom(s.Main.Parent) {
		return found
	}
	return Unconfirmed
}

// savedByExtension matches the name that BaekjoonHub gives to a sample's input.
var savedByExtension = regexp.MustCompile(`^input\d+\.txt$`)

func (c *Case) isPickedUpFrom(dir *files.File) bool {
	return c.File.Parent == dir && (c.File.Name == pushed.FileName || savedByExtension.MatchString(c.File.Name))
}
