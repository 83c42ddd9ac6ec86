// Package cpp is the languages C++ and C, and any other that pulgo.toml compiles with GCC or Clang.
package cpp

import (
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"example.com/pulgo.git/internal/config/website"
	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/lang"
	"example.com/pulgo.git/internal/lang/generic"
	"example.com/pulgo.git/internal/lang/lexer"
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
		Compile:    []string{"g++|clang++", "-O2", "-std=gnu++17", "-DONLINE_JUDGE", "{flags}", "-o", "{binary}", "{sources}"},
		Run:        []string{"{binary}"},
		Version:    []string{"g++|clang++", "--version"},
		Websites:   map[string]lang.Rules{website.BOJ: {Flags: []string{"-DBOJ"}}},
		Conventions: lang.Conventions{
			Aliases:    []string{"씨쁠쁠", "씨플플", "씨플러스플러스"},
			Comment:    "//",
			EntryPoint: diag.Msgf("a program needs an `int main()`"),
			Unordered:  diag.Msgf("the order of a container of pointers differs, so sort its keys"),
			Telltale:   telltale,
		},
		Obstacles: []lang.Obstacle{
			lang.MissingPackage(`(?:No such file or directory|file not found)\n.*#\s*include\s*<(.+?)>`),
			lang.MissingType(`(a table can (?:give|hold) [\w, ]+)`),
		},

		CallsFunctions: true,
	}
}

// EntryOfC returns C's built-in entry.
func EntryOfC() *lang.Entry {
	e := Entry()
	e.Key = "c"
	e.Name = "C"
	e.Aliases = []string{"c언어", "씨", "씨언어"}
	e.Extensions = []string{".c"}
	e.Headers = []string{".h"}
	e.Compile = []string{"gcc|clang", "-O2", "-std=gnu11", "-DONLINE_JUDGE", "{flags}", "-o", "{binary}", "{sources}", "-lm"}
	e.Version = []string{"gcc|clang", "--version"}
	e.Unordered = nil
	e.Telltale = telltaleOfC
	e.CallsFunctions = false
	return e
}

type language struct{ generic.Outlined }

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
	l := &language{generic.Outlined{Language: generic.New(entry, ReadCrash), Syntax: lexer.CPP, Outlines: outlines}}
	if l.isCpp() {
		return tracer{l}
	}
	return l
}

var hasMain = files.NewMemoWith(func(source *files.Content, main *regexp.Regexp) bool {
	return main == nil || main.MatchString(lexer.CPP.OnlyCode(lang.TextOf(source)))
})

// isCpp tells C++ from C, which has no bits/stdc++.h.
func (l *language) isCpp() bool { return strings.Contains(l.Entry().Compile[0], "++") }

func (l *language) Programs(sources []*files.File, wantedOf lang.WantedOf) []*lang.Program {
	return lang.ByFolder(sources, func(siblings []*files.File) []*lang.Program {
		functions := l.functionsAmong(siblings, wantedOf)
		programs := generic.EntryPoints(siblings, func(f *files.File) bool { return functions[f] != nil || l.hasMain(f) })
		headers := l.HeadersIn(siblings[0].Parent)
		for _, p := range programs {
			p.Nearby = headers
			if picked := functions[p.Main]; picked != nil {
				wantedOf(p.Main).Call(p, picked)
			}
		}
		return programs
	})
}

func (l *language) hasMain(f *files.File) bool { return hasMain.Of(f.Content, l.Entry().Main) }

func (l *language) Toolchain(host lang.Host) (*lang.Toolchain, error) {
	tools, err := l.Language.Toolchain(host)
	if err != nil {
		return nil, err
	}
	compiler := tools.Paths[l.Entry().Compile[0]]
	if tools.Version != "" { // the number is the compiler's, not the language's
		tools.Label = strings.TrimSuffix(filepath.Base(compiler), ".exe") + " " + tools.Version
	}
	for _, name := range slices.Concat(includeVariables, []string{libraryVariable}) {
		tools.Identity = append(tools.Identity, tools.Getenv(name))
	}
	if runtime.GOOS == "linux" {
		tools.Paths[quickLinker] = host.LookPath(quickLinker)
	}
	tools.Own = ownIncludeFolders(host, tools, compiler)
	return tools, nil
}

var badAlloc = regexp.MustCompile(`instance of '(std::|St9)bad_alloc'`)

// ReadCrash recognises a failed allocation. Of any other crash, C++ says nothing that names a line.
func ReadCrash(stderr string) lang.Crash {
	return lang.Crash{OutOfMemory: badAlloc.MatchString(stderr)}
}

var telltale = regexp.MustCompile(`#include\s*<(?:\w+|bits/stdc\+\+\.h)>|\busing namespace std\b|\bstd::`)

var telltaleOfC = regexp.MustCompile(`#include\s*<std(?:io|lib)\.h>`)
