package problem

import (
	"errors"
	"path"
	"slices"
	"strings"

	"golang.org/x/mod/modfile"

	"example.com/pulgo.git/internal/diag"
	source "example.com/pulgo.git/internal/files"
)

// A Module is the Go module that a solution belongs to.
type Module struct {
	Path string       // the prefix of its import paths
	Dir  *source.File // its folder
	File *source.File // its go.mod; nil if it has none, and so gets the toolchain's language version
	Go   string       // the version in the go line
	GoAt diag.Pos

	faults diag.List
}

// moduleOf returns the module of the nearest go.mod at or above dir, within solutions/.
func moduleOf(dir *source.File) *Module {
	for dir.Find("go.mod") == nil {
		if dir.Path == Folder {
			return source.Derive(dir, func() *Module { return &Module{Path: Folder, Dir: dir} })
		}
		dir = dir.Parent
	}
	file := dir.Find("go.mod")
	return source.Derive(file, func() *Module {
		m := &Module{Path: Folder, Dir: dir, File: file}
		text, err := file.Text()
		if err != nil {
			m.faults.Add(file.Fault(err))
			return m
		}
		parsed, err := modfile.Parse("go.mod", []byte(text), nil)
		if list, ok := errors.AsType[modfile.ErrorList](err); ok {
			for _, e := range list {
				m.faults.Errorf("", file.At(max(1, e.Pos.Line)), "%v", e.Err)
			}
		} else if err != nil || parsed.Module == nil {
			m.faults.Errorf("", file.At(1), "go.mod needs a line that names the module, such as `module solutions`")
		} else if m.Path = parsed.Module.Mod.Path; parsed.Go != nil {
			m.Go, m.GoAt = parsed.Go.Version, file.At(parsed.Go.Syntax.Start.Line)
		}
		return m
	})
}

// imported returns the files of the module's own packages that files import, directly or not.
func (m *Module) imported(files []*source.File) []*source.File {
	var found []*source.File
	seen := map[string]bool{}
	for queue := slices.Clone(files); len(queue) > 0; queue = queue[1:] {
		for _, name := range scanGo(queue[0]).imports {
			rel, local := strings.CutPrefix(name+"/", m.Path+"/")
			if !local || seen[name] {
				continue
			}
			seen[name] = true
			members, _ := m.Dir.Find(rel).Files() // the compiler reports a missing package
			for _, f := range members {
				if path.Ext(f.Name) == ".go" && !f.IsDir && !isGoTest(f) && !scanGo(f).excluded {
					found, queue = append(found, f), append(queue, f)
				}
			}
		}
	}
	return found
}

func isGoTest(f *source.File) bool { return strings.HasSuffix(f.Name, "_test.go") }
