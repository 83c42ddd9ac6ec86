package problem

import "github.com/samber/lo"

// The folders of a problem's tools.
const (
	CheckerFolder = "checker"
	GenFolder     = "gen"
	BruteFolder   = "brute"
)

// ToolFolderFor returns the folder of the tool that a file's stem suggests, or "".
func ToolFolderFor(stem string) string {
	return map[string]string{"checker": CheckerFolder, "gen": GenFolder, "generator": GenFolder, "brute": BruteFolder}[stem]
}

// toolIn returns the field for the tool in a folder of that name, or nil.
func (p *Problem) toolIn(folder string) **Solution {
	return map[string]**Solution{CheckerFolder: &p.Checker, GenFolder: &p.Gen, BruteFolder: &p.Brute}[folder]
}

func (p *Problem) addTool(s *Solution) {
	folder := s.Main.Parent.Name
	tool := p.toolIn(folder)
	if *tool != nil {
		p.Faults.Errorf(codeBadToolFolder, s.At(), "%s/ already has a program, %s; keep one", folder, (*tool).Main.Name)
	}
	*tool = s
}

// Tools returns the tools that the problem has.
func (p *Problem) Tools() []*Solution { return lo.Compact([]*Solution{p.Checker, p.Gen, p.Brute}) }
