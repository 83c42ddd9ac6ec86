package blog

import (
	"slices"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/problem"
)

// A PathError says that a path on the command line does not name what it must.
type PathError struct {
	Path files.Path
	Hint diag.Message // or nil
}

func (e *PathError) Error() string { return e.Unwrap().Error() }
func (e *PathError) Unwrap() error {
	return diag.Join(diag.Msgf("no solution or post at %s", e.Path), e.Hint)
}

func noProgramAt(set *problem.Set, path files.Path) *PathError {
	f := set.Root().Find(path)
	if f == nil {
		return &PathError{path, set.Root().Suggest(path)}
	}
	return &PathError{path, set.StrayUnder(path)}
}

// A Choice is the program that a path names.
type Choice struct {
	*problem.Solution
	Among    int  // how many the path could mean
	ByHelper bool // the path names a file that the program uses, and not its entry point
}

// Program returns the solution or tool that a path names. Of a problem's several solutions, it chooses as an embed does.
func (b *Blog) Program(path files.Path) (Choice, error) {
	set := problem.Load(b.Root, b.Config)
	candidates := slices.DeleteFunc(slices.Clone(set.Named(path)), func(s *problem.Solution) bool {
		isUnnamedTool := s.IsTool && !s.IsAt(path)
		return s.Library || isUnnamedTool
	})
	if len(candidates) == 0 {
		return Choice{}, noProgramAt(set, path)
	}
	// A folder of one problem may hold the folders of others.
	if own := set.Around(path); own != nil && own.Path == path && len(own.Solutions) > 0 {
		candidates = slices.DeleteFunc(candidates, func(s *problem.Solution) bool { return s.Problem != own })
	}
	first := candidates[0]
	if slices.ContainsFunc(candidates, func(s *problem.Solution) bool { return s.Problem != first.Problem }) {
		return Choice{}, &PathError{path, diag.Msgf("it holds several problems, so name one, such as %s", first.Path)}
	}
	slices.SortFunc(candidates, func(a, b *problem.Solution) int { return files.CompareNames(a.Main.Path, b.Main.Path) })
	chosen := problem.Choose(candidates)[0]
	named := b.Root.Find(path)
	isHelper := named != nil && named != chosen.Main && set.LanguageOf(named) != nil
	return Choice{chosen, len(candidates), isHelper}, nil
}
