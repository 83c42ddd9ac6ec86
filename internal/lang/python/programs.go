package python

import (
	"regexp"
	"slices"
	"strings"

	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/lang"
	"example.com/pulgo.git/internal/lang/generic"
	"example.com/pulgo.git/internal/lang/lexer"
)

// Programs tells scripts from their helpers. It must work on a machine without
// Python, so it goes by the text; [language.List] asks Python what really goes into each.
func (l *language) Programs(sources []*files.File, wantedOf lang.WantedOf) []*lang.Program {
	if l.Entry().Main != nil {
		return l.Language.Programs(sources, wantedOf)
	}
	programs := generic.Scripts(sources, likelyHelpers, hasMainGuard)
	packages := importedPackages(programs)
	programs = slices.DeleteFunc(programs, func(p *lang.Program) bool {
		return p.Main.Name == "__init__.py" || packages[p.Main.Parent]
	})
	generic.CallScripts(programs, wantedOf, functionsIn, readsInput)
	return programs
}

// likelyHelpers returns the files that a script imports, directly or not, as far as the text tells.
func likelyHelpers(script *files.File) []*files.File {
	path := likelySearchPath(script)
	return lang.Reach([]*files.File{script}, func(source *files.File) []*files.File {
		var imported []*files.File
		for _, statement := range importsInText.Of(source.Content) {
			imported = append(imported, path.resolve(source, statement)...)
		}
		return imported
	})
}

var mainGuard = regexp.MustCompile(`(?m)^if\b.*\b__name__\b.*["']__main__["']`)

func hasMainGuard(source *files.File) bool { return mainGuard.MatchString(lang.TextOf(source.Content)) }

// importedPackages returns the folders whose __init__.py a script above them
// imports. A module in one is no program, even if nothing uses it yet.
func importedPackages(programs []*lang.Program) map[*files.File]bool {
	packages := map[*files.File]bool{}
	for _, p := range programs {
		for _, helper := range p.Nearby {
			if helper.Name == "__init__.py" && !p.Main.Path.Under(helper.Parent.Path) {
				packages[helper.Parent] = true
			}
		}
	}
	return packages
}

// likelySearchPath returns a script's folder. If the script changes sys.path,
// it adds the folders that are usually meant: those inside, and the one above.
func likelySearchPath(script *files.File) searchPath {
	own := script.Parent
	if !strings.Contains(lang.TextOf(script.Content), "sys.path") {
		return searchPath{own}
	}
	inside, _ := own.Files() // the walk through solutions/ reports a folder that can't be read
	folders := files.Filter(inside, func(f *files.File) bool { return f.IsDir })
	return slices.Concat(searchPath{own}, folders, searchPath{own.Parent})
}

// Outside strings and comments, `import` is always the keyword, wherever in a line it stands.
var (
	importKeyword = regexp.MustCompile(`(?:\bfrom\b(?P<dots>[. \t]*)(?P<module>[\pL\w.]*)[ \t]*)?` +
		`\bimport\b[ \t]*(?P<names>\([^)]*\)|[^;\n]*)`)
	importCall = regexp.MustCompile(`(?m)^[^#\n]*\b(?:__import__|import_module)\(\s*["'](?P<module>[\pL\w.]+)["']`)
)

var importsInText = files.NewMemo(func(source *files.Content) []importStatement {
	text := lang.TextOf(source)
	code := strings.ReplaceAll(lexer.Python.OnlyCode(text), "\\\n", " ")
	var statements []importStatement
	for _, match := range importKeyword.FindAllStringSubmatch(code, -1) {
		group := func(name string) string { return match[importKeyword.SubexpIndex(name)] }
		from := importStatement{Module: group("module"), Level: strings.Count(group("dots"), "."), Names: namesIn(group("names"))}
		if from.Module != "" || from.Level > 0 {
			statements = append(statements, from)
			continue
		}
		for _, module := range from.Names {
			statements = append(statements, importStatement{Module: module})
		}
	}
	for _, match := range importCall.FindAllStringSubmatch(text, -1) {
		statements = append(statements, importStatement{Module: match[importCall.SubexpIndex("module")]})
	}
	return statements
})

// namesIn returns a and b for "(a as x, b)".
func namesIn(list string) []string {
	var names []string
	for item := range strings.SplitSeq(strings.Trim(list, "()"), ",") {
		if words := strings.Fields(item); len(words) > 0 {
			names = append(names, words[0])
		}
	}
	return names
}
