package cpp

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/lang"
)

// The compiler's -M list is not enough in two cases: an include that leaves a linked
// folder by `..`, and a header that only __has_include names.

// checkLinkedIncludes reports a path such as link/../a.h.
// The copy has a plain folder for the link, so it would find another file.
func checkLinkedIncludes(p *lang.Program, tools *lang.Toolchain, rules [][]string) (faults diag.List) {
	for _, spelt := range slices.Concat(rules...) {
		if !filepath.IsAbs(spelt) || !strings.Contains(spelt, "..") || tools.Owns(filepath.Clean(spelt)) {
			continue
		}
		meant, _ := os.Stat(spelt)
		inCopy, _ := os.Stat(filepath.Clean(spelt))
		if meant != nil && !os.SameFile(meant, inCopy) {
			faults.Errorf(codeLinkedInclude, p.At(),
				"a header in a linked folder includes %s by way of `..`, which pulgo can't follow; "+
					"include that header by its real path, or put its folder on the include path", meant.Name())
		}
	}
	return faults
}

var hasInclude = regexp.MustCompile(`__has_include\s*\(\s*["<](?P<header>[^">\n]+)`)

// probedHeaders returns the files that __has_include asks about. -M names those only if they are included too.
func probedHeaders(view *files.View, includePaths []files.Path, texts []*files.File) (probed []*files.File) {
	for _, f := range texts {
		for _, match := range hasInclude.FindAllStringSubmatch(lang.TextOf(f.Content), -1) {
			for _, folder := range append([]files.Path{f.Path.Dir()}, includePaths...) {
				header := view.Find(folder.Join(match[hasInclude.SubexpIndex("header")]))
				if header != nil && !header.IsDir && !slices.Contains(texts, header) {
					probed = append(probed, header)
				}
			}
		}
	}
	return probed
}
