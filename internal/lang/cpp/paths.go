package cpp

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/lang"
)

// The variables and flags by which an author adds places to look in.
var (
	includeVariables = []string{"CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH"}
	includeFlags     = []string{"-isystem", "-iquote", "-idirafter", "-include", "-imacros", "-I"}
)

const libraryVariable = "LIBRARY_PATH"

// sharedIncludeFolder is where people put a library. The compiler looks there, but what it holds is the author's.
const sharedIncludeFolder = "/usr/local/include"

// ownIncludeFolders asks a compiler where it looks for headers by itself. If it
// does not say, every header counts as an input, which is slower but never stale.
func ownIncludeFolders(host lang.Host, tools *lang.Toolchain, compiler string) []string {
	env := slices.DeleteFunc(slices.Clone(tools.Env), func(variable string) bool {
		name, _, _ := strings.Cut(variable, "=")
		return slices.Contains(includeVariables, name)
	})
	source := "c"
	if strings.Contains(filepath.Base(compiler), "++") {
		source = "c++"
	}
	report, _ := host.Ask(env, compiler, "-fsyntax-only", "-v", "-x", source, os.DevNull)
	_, list, _ := strings.Cut(report, "#include <...> search starts here:")
	list, _, _ = strings.Cut(list, "End of search list.")
	var own []string
	for line := range strings.Lines(list) {
		dir := filepath.Clean(strings.TrimSpace(line))
		if filepath.IsAbs(dir) && dir != sharedIncludeFolder {
			own = append(own, dir)
		}
	}
	return own
}

// includePaths finds the include paths that an author gives for the programs in one folder.
type includePaths struct {
	view   *files.View
	tools  *lang.Toolchain
	folder *files.File
}

// meanings returns what a path may name, the likeliest first, or nil if it is the toolchain's own.
// A relative path starts at the program's folder, or at the blog's root if only that has it.
func (paths includePaths) meanings(typed string) (possible []files.Path) {
	if typed == "" || strings.Contains(typed, "{") { // {dir} is the copy's folder already
		return nil
	}
	places := []string{typed}
	if !filepath.IsAbs(typed) {
		own, root := paths.view.DiskOf(paths.folder.Path), paths.view.DiskOf(".")
		places = []string{filepath.Join(own, typed), filepath.Join(root, typed)}
	}
	for _, disk := range places {
		if !paths.tools.Owns(disk) {
			possible = append(possible, paths.view.PathOf(disk))
		}
	}
	return possible
}

// find returns the file or folder that a path names, or nil if there is none or it is the toolchain's own.
func (paths includePaths) find(typed string) *files.File {
	for _, path := range paths.meanings(typed) {
		if f := paths.view.Find(path); f != nil {
			return f
		}
	}
	return nil
}

// searched returns every folder that a command's include paths may name, also one that is not there yet.
func (paths includePaths) searched(command []string) (folders []files.Path) {
	paths.mapTyped(command, func(typed string) string {
		folders = append(folders, paths.meanings(typed)...)
		return typed
	})
	return folders
}

// rewrite returns a command, and variables for its environment, with place(path) for each of the author's include paths.
func (paths includePaths) rewrite(command []string, place func(files.Path) string) (rewritten, env []string) {
	return paths.mapTyped(command, func(typed string) string {
		if f := paths.find(typed); f != nil {
			return place(f.Path)
		}
		return typed
	})
}

// mapTyped returns a command, and variables for its environment, with moved(path) for each include path as it was typed.
func (paths includePaths) mapTyped(command []string, moved func(typed string) string) (rewritten, env []string) {
	for _, name := range includeVariables {
		list := filepath.SplitList(paths.tools.Getenv(name))
		for i, typed := range list {
			list[i] = moved(typed)
		}
		if len(list) > 0 {
			env = append(env, name+"="+strings.Join(list, string(filepath.ListSeparator)))
		}
	}
	rewritten = slices.Clone(command)
	for i := 1; i < len(command); i++ {
		flag, typed := cutIncludeFlag(command[i])
		switch {
		case slices.Contains(includeFlags, command[i-1]):
			rewritten[i] = moved(command[i])
		case typed != "":
			rewritten[i] = flag + moved(typed)
		}
	}
	return rewritten, env
}

// cutIncludeFlag takes apart a word such as "-Ilib". For any other word, typed is "".
func cutIncludeFlag(word string) (flag, typed string) {
	for _, flag := range includeFlags {
		if typed, found := strings.CutPrefix(word, flag); found {
			return flag, typed
		}
	}
	return "", ""
}

// libraries returns the author's libraries that a command links by name, as with "-L/home/me/lib", "-lmine".
func (paths includePaths) libraries(command []string) []*files.File {
	folders := filepath.SplitList(paths.tools.Getenv(libraryVariable))
	var names []string
	for i, word := range command {
		switch {
		case word == "-L" && i+1 < len(command):
			folders = append(folders, command[i+1])
		case strings.HasPrefix(word, "-L"):
			folders = append(folders, word[len("-L"):])
		case strings.HasPrefix(word, "-l"):
			names = append(names, "lib"+word[len("-l"):])
		}
	}
	var found []*files.File
	for _, folder := range folders {
		inside, _ := paths.find(folder).Files() // the linker reports a library that it can't find
		for _, f := range inside {
			if slices.Contains(names, f.Stem()) {
				found = append(found, paths.view.Find(f.Path))
			}
		}
	}
	return found
}
