// Package cpp is the language C++, and any other that pulgo.toml compiles with GCC or Clang, such as C.
package cpp

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/lang"
	"example.com/pulgo.git/internal/lang/generic"
	"example.com/pulgo.git/internal/parallel"
)

var mainFunction = regexp.MustCompile(`\bmain\s*\([^()]*\)\s*(noexcept\s*)?(->\s*int\s*)?(try\s*)?\{`)

// Entry returns C++'s built-in entry.
func Entry() *lang.Entry {
	return &lang.Entry{
		Key:        "cpp",
		Name:       "C++",
		Extensions: []string{".cpp", ".cc", ".cxx"},
		Headers:    []string{".h", ".hpp"},
		Main:       mainFunction,
		Compile:    []string{"g++|clang++", "-O2", "-std=gnu++17", "-DONLINE_JUDGE", "-o", "{binary}", "{sources}"},
		Run:        []string{"{binary}"},
		Version:    []string{"g++|clang++", "--version"},
	}
}

type language struct{ *generic.Language }

// gccLike matches the name of a compiler that takes GCC's flags: g++, clang++-17, x86_64-w64-mingw32-gcc.exe.
var gccLike = regexp.MustCompile(`(?:^|[-/\\])(?:gcc|cc|clang|(?:g|c|clang)\+\+)(?:-[\d.]+)?(?:\.exe)?$`)

// For returns the language of an entry whose compiler takes GCC's flags, or nil.
func For(entry *lang.Entry) lang.Language {
	if len(entry.Compile) == 0 {
		return nil
	}
	for compiler := range strings.SplitSeq(entry.Compile[0], "|") {
		if !gccLike.MatchString(compiler) {
			return nil
		}
	}
	return &language{generic.New(entry, ReadCrash)}
}

var hasMain = files.NewMemoWith(func(source *files.Content, main *regexp.Regexp) bool {
	return main == nil || main.MatchString(lang.Syntax(syntax).OnlyCode(lang.TextOf(source)))
})

func (l *language) Programs(sources []*files.File, _ lang.FunctionName) []*lang.Program {
	return lang.ByFolder(sources, func(siblings []*files.File) []*lang.Program {
		programs := generic.EntryPoints(siblings, func(f *files.File) bool { return hasMain.Of(f.Content, l.Entry().Main) })
		headers := l.HeadersIn(siblings[0].Parent)
		for _, p := range programs {
			p.Nearby = headers
		}
		return programs
	})
}

func (*language) Comments(source *files.Content) []lang.Comment {
	return lang.Syntax(syntax).Comments(lang.TextOf(source))
}

func (l *language) Toolchain(host lang.Host) (*lang.Toolchain, error) {
	tools, err := l.Language.Toolchain(host)
	if err != nil {
		return nil, err
	}
	compiler := tools.Paths[l.Entry().Compile[0]]
	if tools.Version != "" && strings.HasSuffix(l.Entry().Compile[0], "++") { // the number is the compiler's, not C++'s
		tools.Label = strings.TrimSuffix(filepath.Base(compiler), ".exe") + " " + tools.Version
	}
	for _, name := range slices.Concat(includeVariables, []string{libraryVariable}) {
		tools.Identity = append(tools.Identity, tools.Getenv(name))
	}
	tools.Own = ownIncludeFolders(host, tools, compiler)
	return tools, nil
}

func (l *language) Compile(w lang.Workshop, tools *lang.Toolchain, builds []*lang.Build) ([]lang.Binary, error) {
	return parallel.Try(builds, func(b *lang.Build) (lang.Binary, error) {
		c, err := generic.NewCopy(w, tools, b)
		if err != nil {
			return lang.Binary{}, err
		}
		c.AddInputs(b.Inputs)
		for _, f := range b.Inputs.Data {
			data, _ := f.Data() // the judge has reported an input that can't be read
			c.Add(f, c.Place(f.Path), data)
		}
		paths := includePaths{w.View(), tools, b.Main.Parent}
		command, env := paths.rewrite(l.Entry().Compile, c.Place)
		c.Env = append(c.Env, env...)
		return c.Compile(command, l.Entry().Run)
	})
}

var badAlloc = regexp.MustCompile(`instance of '(std::|St9)bad_alloc'`)

// ReadCrash recognises a failed allocation. Of any other crash, C++ says nothing that names a line.
func ReadCrash(stderr string) lang.Crash {
	return lang.Crash{OutOfMemory: badAlloc.MatchString(stderr)}
}
