package python

import (
	"strings"

	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/lang"
)

// An importStatement is `import Module`, or `from Module import Names` with Level dots before the module.
type importStatement struct {
	Module   string   `json:"module"`
	Level    int      `json:"level"`
	Names    []string `json:"names"`
	Standard bool     `json:"standard"` // the standard library has a module of that name
}

// anyModule stands among the names for one that is not known until the program runs.
const anyModule = "?"

// A searchPath is the folders in which Python looks for a module, in order. A nil stands for the standard library.
type searchPath []*files.File

// resolve returns the files that a statement in a source makes Python read.
func (path searchPath) resolve(source *files.File, statement importStatement) []*files.File {
	if statement.Level > 0 {
		dir := source.Parent
		for range statement.Level - 1 {
			if dir != nil {
				dir = dir.Parent
			}
		}
		return resolveIn(dir, statement)
	}
	for _, dir := range path {
		if dir == nil && statement.Standard {
			return nil
		}
		// A folder without __init__.py, such as one for a topic named math, does not hide a standard module.
		top, _ := moduleIn(dir, statement.topModule())
		if top == nil && statement.Standard {
			continue
		}
		if found := resolveIn(dir, statement); found != nil {
			return found
		}
	}
	return nil
}

// topModule returns a for `import a.b.c`.
func (statement importStatement) topModule() string {
	top, _, _ := strings.Cut(statement.Module, ".")
	return top
}

// resolveIn returns the files that a statement names below a folder: each
// package on the way, the module, and those of the names that are modules too.
func resolveIn(dir *files.File, statement importStatement) []*files.File {
	var found []*files.File
	for part := range strings.FieldsFuncSeq(statement.Module, func(r rune) bool { return r == '.' }) {
		var file *files.File
		file, dir = moduleIn(dir, part)
		if file != nil {
			found = append(found, file)
		}
	}
	for _, name := range statement.Names {
		found = append(found, modulesNamed(dir, name)...)
	}
	return found
}

// modulesNamed returns the modules in a package's folder that a name after `import` stands for.
func modulesNamed(dir *files.File, name string) []*files.File {
	if name != anyModule && name != "*" {
		file, _ := moduleIn(dir, name)
		return files.Filter([]*files.File{file}, func(f *files.File) bool { return f != nil })
	}
	inside, _ := dir.Files() // a folder that can't be read has no modules
	modules := files.Filter(inside, func(f *files.File) bool { return !f.IsDir && f.Ext() == ".py" })
	if name == anyModule {
		return modules
	}
	// A star brings in only the modules that the package lists in __all__.
	init := dir.Find("__init__.py")
	if init == nil {
		return nil
	}
	_, listed, _ := strings.Cut(lang.TextOf(init.Content), "__all__")
	return files.Filter(modules, func(f *files.File) bool { return strings.Contains(listed, f.Stem()) })
}

// moduleIn returns the file of a module in a folder, and the folder of its sub-modules. Either may be nil.
func moduleIn(dir *files.File, name string) (file, packageDir *files.File) {
	packageDir = dir.Find(files.Path(name))
	if packageDir != nil && !packageDir.IsDir {
		packageDir = nil
	}
	if init := packageDir.Find("__init__.py"); init != nil {
		return init, packageDir
	}
	if module := dir.Find(files.Path(name + ".py")); module != nil {
		return module, nil
	}
	return nil, packageDir // a folder without __init__.py is a package too
}
