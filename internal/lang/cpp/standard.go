package cpp

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/lang"
)

// includesOnlyStandard reports whether a program is one file that includes only the
// compiler's own headers. Most are, and then the preprocessor need not be asked.
func (l *language) includesOnlyStandard(tools *lang.Toolchain, p *lang.Program) bool {
	includes := plainIncludes.Of(p.Main.Content)
	if len(p.Files) > 1 || !includes.areAll || l.hasIncludePaths(tools) {
		return false
	}
	return !slices.ContainsFunc(includes.names, func(name string) bool { return !isStandard(tools, name) })
}

func isStandard(tools *lang.Toolchain, header string) bool {
	isIn := func(dir string) bool {
		_, err := os.Stat(filepath.Join(dir, filepath.FromSlash(header)))
		return err == nil
	}
	return !isIn(sharedIncludeFolder) && (header == allHeaders || slices.ContainsFunc(tools.Own, isIn))
}

// includes are a source's lines of the form `#include <name>`.
type includes struct {
	names  []string
	areAll bool // it reads a file in no other way
}

var (
	plainInclude = regexp.MustCompile(`(?m)^[ \t]*#[ \t]*include[ \t]*<(?P<name>[\w+]+(?:/[\w+]+)*(?:\.h|\.hpp)?)>`)
	// readsFile matches any word that could have the compiler read one, and a word that goes on in the next line.
	readsFile = regexp.MustCompile(`include|import|embed|incbin|\w\\\n`)
)

var plainIncludes = files.NewMemo(func(source *files.Content) (found includes) {
	text := lang.TextOf(source)
	for _, match := range plainInclude.FindAllStringSubmatch(text, -1) {
		found.names = append(found.names, match[plainInclude.SubexpIndex("name")])
	}
	found.areAll = len(readsFile.FindAllStringIndex(text, -1)) == len(found.names)
	return found
})

// hasIncludePaths reports whether the author has the compiler look anywhere besides its own folders.
func (l *language) hasIncludePaths(tools *lang.Toolchain) bool {
	isSet := func(variable string) bool { return tools.Getenv(variable) != "" }
	addsPath := func(word string) bool {
		isOtherForm := strings.HasPrefix(word, "-i") || strings.HasPrefix(word, "--") || strings.HasPrefix(word, "-Wp,")
		return strings.HasPrefix(word, "-I") || strings.HasPrefix(word, "@") || isOtherForm
	}
	return slices.ContainsFunc(includeVariables, isSet) || slices.ContainsFunc(l.Entry().Compile, addsPath)
}
