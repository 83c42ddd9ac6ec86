package problem

import (
	"path"
	"slices"

	"example.com/pulgo.git/internal/config/website"
	"example.com/pulgo.git/internal/files"
)

// Some authors keep many problems in one folder, and name each case after its
// program: 1000.py and 1000.in, or A.cpp and A.in. This file gives each its own cases.

// splitFolders replaces each problem that is really such a folder by a problem for each of its programs.
func (set *Set) splitFolders(folders []*files.File) {
	for _, dir := range folders {
		whole := set.problems[dir.Path]
		if whole == nil || !holdsSeveralProblems(whole, set.byFolder[dir]) {
			continue
		}
		delete(set.problems, dir.Path)
		shares := sharesOf(whole)
		for _, s := range set.byFolder[dir] {
			set.giveShare(s.Main, shares[website.InSharedFolder(s.Main.Name)])
		}
	}
}

// holdsSeveralProblems reports whether a folder's programs are named after
// several problems, and a case after one of those, while nothing says that it is one problem.
func holdsSeveralProblems(whole *Problem, programs []*Solution) bool {
	hasCaseFolder := slices.ContainsFunc(whole.Cases, func(c *Case) bool { return c.File.Parent != whole.Dir })
	if hasCaseFolder || whole.Dir.Find(SettingsFile) != nil {
		return false
	}
	isNamed := map[string]bool{}
	for _, s := range programs {
		isNamed[website.InSharedFolder(s.Main.Name)] = true
	}
	delete(isNamed, "")
	isNamedAfterProgram := func(c *Case) bool { return isNamed[website.InSharedFolder(c.File.Name)] }
	return len(isNamed) > 1 && slices.ContainsFunc(whole.Cases, isNamedAfterProgram)
}

// sharesOf sorts a folder's cases, and their faults, by the problem that their names give.
func sharesOf(whole *Problem) map[string]Problem {
	shares := map[string]Problem{}
	for _, c := range whole.Cases {
		name := website.InSharedFolder(c.File.Name)
		share := shares[name]
		share.Cases = append(share.Cases, c)
		shares[name] = share
	}
	for _, fault := range whole.Faults {
		name := website.InSharedFolder(path.Base(fault.File))
		share := shares[name]
		share.Faults.Add(fault)
		shares[name] = share
	}
	delete(shares, "") // those belong to no program, and are reported as passed over
	return shares
}

// giveShare makes a program's own problem, unless it has one in a folder named like it.
func (set *Set) giveShare(main *files.File, share Problem) {
	p := &Problem{Path: pathNamedLike(main), Cases: share.Cases, Faults: slices.Clone(share.Faults)}
	if set.problems[p.Path] != nil {
		return
	}
	p.readSettings(set.config)
	set.problems[p.Path] = p
	for _, c := range p.Cases {
		for _, half := range []*files.File{c.File, c.AnswerFile} {
			if half != nil && set.bySplitCase[half.Path] == nil {
				set.bySplitCase[half.Path] = p
			}
		}
	}
}
