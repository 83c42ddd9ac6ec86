package problem

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	source "example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/suggest"
)

// A Target is what a link into solutions/ points at, and so what its embed shows.
type Target struct {
	Problem   *Problem    // nil for a shared package
	Solutions []*Solution // whose code or results it shows: several if in several languages, none for a card

	Card    bool
	Code    *Excerpt // one file, or a part of it
	Sources bool     // every file of each solution
	Samples bool
	Cases   []*Case // particular cases

	Fold, Trace, Run bool // the options

	named *source.File
}

// Resolve returns the target of a link to a clean path from the blog's root.
// The options, separated by spaces, are fold, trace, run and solution=NAME.
//
// If only the fragment or an option is wrong, it returns the target without
// them as well as the error: a compile error may be why a name is not found.
func (set *Set) Resolve(name, fragment, options string) (*Target, error) {
	if !source.Under(Folder, name) {
		return nil, fmt.Errorf("%s is outside %s/, and only what is inside can be embedded; move it there", name, Folder)
	}
	f := set.root.Find(name)
	if f == nil {
		return nil, fmt.Errorf("no file or folder %s%s", name, set.root.Suggest(name))
	}
	if f.Err() != nil {
		return nil, fmt.Errorf("%s %w", f.Path, f.Err())
	}
	t, err := set.target(f)
	if err != nil {
		return nil, err
	}
	t.named = f
	plain := *t
	if err := cmp.Or(t.cut(fragment), t.readOptions(options)); err != nil {
		return &plain, err
	}
	return t, nil
}

func (t *Target) cut(fragment string) (err error) {
	switch {
	case fragment == "":
	case t.Code == nil:
		err = fmt.Errorf("#%s can name a part of a source file only, and %s is none; link to the file that has it", fragment, t.named.Path)
	default:
		var part Excerpt
		part, err = Cut(t.named, fragment)
		t.Code = &part
	}
	return err
}

func (set *Set) target(f *source.File) (*Target, error) {
	if s := set.owner(f); s != nil {
		return &Target{Problem: s.Problem, Solutions: []*Solution{s}, Code: new(Whole(f))}, nil
	}
	p := set.problemAround(f.Path)
	t := &Target{Problem: p}
	programs := set.programs[f]
	switch {
	case p != nil && f == p.Dir.Find(SettingsFile):
		t.Card = true
		return t, nil
	case p != nil && f == p.Dir:
		t.Card, t.Sources, t.Samples = true, true, true
		t.Solutions = onePerLanguage(p.Solutions)
	case len(programs) > 0:
		t.Problem, t.Solutions = programs[0].Problem, onePerLanguage(programs)
		t.Sources, t.Samples = true, t.Problem != nil && slices.Contains(t.Problem.Solutions, programs[0])
		if len(t.Solutions) < len(programs) || programs[len(programs)-1].Problem != t.Problem {
			return nil, fmt.Errorf("%s holds %d programs; link to one of them, such as %s", f.Path, len(programs), programs[0].Main.Name)
		}
	case p != nil && f.Parent == p.Dir && (f.Name == TableFile || f.Name == "samples" || f.Name == "test"):
		t.Samples, t.Solutions = true, p.Solutions[:min(1, len(p.Solutions))]
	case p != nil:
		t.Cases = filter(p.Cases, func(c *Case) bool { return c.File == f || c.AnswerFile == f || c.File.Parent == f })
		t.Solutions = p.Solutions[:min(1, len(p.Solutions))]
	}
	switch {
	case !t.Sources && !t.Samples && t.Cases == nil:
		return nil, fmt.Errorf("%s is no part of a program, case or problem, so pulgo can't vouch for it; "+
			"a Go solution needs `package main` and `func main`, and other text belongs in a fenced block", f.Path)
	case len(t.Solutions) == 0:
		return nil, fmt.Errorf("%s has no solution; add a main.go with `package main` and `func main`", p.Path)
	}
	return t, nil
}

// onePerLanguage keeps the first solution, and of each other language the first that is meant to pass.
func onePerLanguage(solutions []*Solution) []*Solution {
	var kept []*Solution
	for i, s := range solutions {
		if (i == 0 || !s.Expect.Failed()) && !slices.ContainsFunc(kept, func(k *Solution) bool { return k.Language == s.Language }) {
			kept = append(kept, s)
		}
	}
	return kept
}

func (t *Target) readOptions(options string) error {
	flags := map[string]*bool{"fold": &t.Fold, "trace": &t.Trace, "run": &t.Run}
	for _, option := range strings.Fields(strings.ReplaceAll(options, ",", " ")) {
		if name, ok := strings.CutPrefix(option, "solution="); ok {
			if err := t.pick(name); err != nil {
				return err
			}
		} else if flag := flags[option]; flag != nil {
			*flag = true
		} else {
			return fmt.Errorf("unknown option `%s` in the link's title%s", option, suggest.Choices(option, []string{"fold", "trace", "run", "solution=NAME"}))
		}
	}
	if t.Fold && t.Code == nil && !t.Sources {
		return errors.New("the option `fold` is for code; remove it here")
	}
	if !t.Trace && !t.Run {
		return nil
	}
	if !t.Samples && t.Cases == nil {
		return errors.New("the options `trace` and `run` are for cases; link to one, such as samples/1.in")
	}
	s := t.Solutions[0]
	if !s.Language.IsGo() {
		return fmt.Errorf("the step player and running in the browser work only for Go, and %s is %s; remove the option", s.Main.Path, s.Language.Name)
	}
	if t.Trace && !slices.ContainsFunc(s.Files, func(f *source.File) bool { return len(Frames(f)) > 0 }) {
		return fmt.Errorf("nothing to trace: %s has no `//pulgo:frame` marker; add one, such as `//pulgo:frame board, t`", s.Main.Path)
	}
	return nil
}

// pick makes the target use the problem's solution of that folder or file name.
func (t *Target) pick(name string) error {
	if !t.Samples && t.Cases == nil {
		return errors.New("the option `solution=` is for cases; remove it here")
	}
	name = strings.Trim(name, "/")
	var names []string
	for _, s := range t.Problem.Solutions {
		rel, inside := strings.CutPrefix(s.Main.Path, t.Problem.Path+"/")
		if !inside {
			rel = s.Main.Name
		}
		if slices.Contains([]string{rel, path.Dir(rel), strings.TrimSuffix(rel, path.Ext(rel))}, name) {
			t.Solutions = []*Solution{s}
			return nil
		}
		names = append(names, cmp.Or(strings.TrimPrefix(path.Dir(rel), "."), rel))
	}
	return fmt.Errorf("%s has no solution `%s`%s", t.Problem.Path, name, suggest.Choices(name, names))
}

// Shows reports whether the target asks for a case to be shown.
func (t *Target) Shows(c *Case) bool { return t.Samples && c.Sample || slices.Contains(t.Cases, c) }

// FilesOf returns the files of one of its solutions whose code the target shows.
func (t *Target) FilesOf(s *Solution) []*source.File {
	switch {
	case t.Code != nil:
		return []*source.File{t.Code.File}
	case t.Sources:
		return append([]*source.File{s.Main}, filter(s.Files, func(f *source.File) bool { return f != s.Main })...)
	}
	return nil
}

// File returns the one file that stands for the target, where a link leads to it and does not embed it.
func (t *Target) File() *source.File {
	switch {
	case t.Code != nil:
		return t.Code.File
	case !t.named.IsDir:
		return t.named
	}
	return t.Solutions[0].Main
}

// Owner returns which of the target's solutions a file is a source of, or nil.
func (t *Target) Owner(f *source.File) *Solution {
	if i := slices.IndexFunc(t.Solutions, func(s *Solution) bool { return s.has(f) }); i >= 0 {
		return t.Solutions[i]
	}
	return nil
}
