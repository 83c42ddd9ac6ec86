package problem

import (
	"errors"
	"strings"

	"example.com/pulgo.git/internal/config"
	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/judge/growth"
	"example.com/pulgo.git/internal/lang"
	"example.com/pulgo.git/internal/problem/marker"
)

// This file reads what measuring a solution's growth needs: its claim, and its problem's sizes.

// HowToGenerate tells an author what a generator has to do.
var HowToGenerate = diag.Msgf("a generator gets a seed and a size as its two arguments, as in `gen 1 1000`, " +
	"and prints an input of that size, best one on which the solution is slowest")

const sizesExample = "sizes = [250, 500, 1000, 2000, 4000]"

// readSizes reads a list of whole numbers that rise.
func readSizes(t *config.Table) (sizes []int64) {
	value, present := t.Value("sizes")
	if !present {
		return nil
	}
	const mostSizes = 20
	items, _ := value.([]any)
	if len(items) < growth.FewestPoints || len(items) > mostSizes {
		t.Errorf("sizes", "`sizes` must be a list of %d to %d sizes, as in `%s`", growth.FewestPoints, mostSizes, sizesExample)
		return nil
	}
	var last int64
	for _, item := range items {
		size, _ := item.(int64)
		if size <= last {
			t.Errorf("sizes", "`sizes` must be whole numbers above 0, each larger than the one before, as in `%s`", sizesExample)
			return nil
		}
		sizes = append(sizes, size)
		last = size
	}
	return sizes
}

// CheckCountable returns an error if the program's steps can't be counted.
func (s *Solution) CheckCountable() error {
	if _, can := s.Language.(lang.Counter); !can {
		return diag.Msgf("steps are counted only in Go, and %s is %s", s.Main.Path, s.Language.Entry().Name)
	}
	readsAnInput := s.Solves() || s.IsTool && s == s.Problem.Brute
	if !readsAnInput {
		return diag.Msgf("steps are counted only for a solution, and %s is none", s.Main.Path)
	}
	return nil
}

// CheckMeasurable says what the problem lacks for steps to be counted by size.
func (p *Problem) CheckMeasurable() error {
	var noSizes diag.Message
	if p.Sizes == nil {
		noSizes = diag.Msgf("there are no sizes to measure; add a line such as `%s` to %s",
			sizesExample, p.Path.Join(SettingsFile))
	}
	return diag.Join(noSizes, p.checkGenerator())
}

func (p *Problem) checkGenerator() error {
	if p.Gen == nil {
		return diag.Msgf("%w; write a program in %s/%s/", errNoGenerator, p.Path, GenFolder)
	}
	return nil
}

var errNoGenerator = diag.Msgf("there is no generator")

// AdviceOn returns the advice for a fault with this cause, or nil.
func AdviceOn(cause error) diag.Message {
	if errors.Is(cause, errNoGenerator) {
		return HowToGenerate
	}
	return nil
}

// readClaim takes the program's claim from its own files, if it can be checked. Its problem must have its tools.
func (s *Solution) readClaim() {
	for _, f := range s.Files {
		markers := marker.Read(f, s.Language)
		at := markers.ComplexityAt
		if at.Line == 0 {
			continue
		}
		if s.ClaimAt.Line != 0 {
			s.MarkerFaults.Errorf(codeBadClaim, at, "%s already has a `pulgo:complexity`; keep one", s.ClaimAt)
			continue
		}
		s.ClaimAt = at
		claim, err := s.checkableClaim(markers.Complexity)
		if err != nil {
			s.MarkerFaults.Add(diag.Errorf(codeBadClaim, at, "%v", err).WithAdvice(AdviceOn(err)))
			continue
		}
		s.Claim = &claim
	}
}

func (s *Solution) checkableClaim(text string) (growth.Class, error) {
	if err := s.CheckCountable(); err != nil {
		return growth.Class{}, diag.Msgf("this claim can't be checked: %w; make it a plain comment", err)
	}
	text, _, _ = strings.Cut(text, "//") // a comment may follow
	claim, err := growth.Parse(text)
	if err != nil {
		return claim, diag.Msgf("`pulgo:complexity` can't be read: %w; write a product in n, the size, "+
			"of powers, `log n`, `sqrt n`, `2^n` and `n!`, such as `n^2 log n`, or `1`", err)
	}
	if err := s.Problem.CheckMeasurable(); err != nil {
		return claim, diag.Msgf("this claim can't be checked: %w", err)
	}
	return claim, nil
}
