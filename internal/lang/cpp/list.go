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

// List asks the preprocessor, with -M, for every file that each program's sources include.
func (l *language) List(w lang.Workspace, tools *lang.Toolchain, programs []*lang.Program) ([]lang.Listing, error) {
	return parallel.Try(programs, func(p *lang.Program) (lang.Listing, error) { return l.list(w, tools, p) })
}

// list leaves out the other sources of the folder if the program links without them. They are then old attempts.
func (l *language) list(w lang.Workspace, tools *lang.Toolchain, p *lang.Program) (lang.Listing, error) {
	if l.includesOnlyStandard(tools, p) {
		data := slices.Concat(l.FilesInCommands(w), includePaths{w.View(), tools, p.Main.Parent}.libraries(l.Entry().Compile))
		return lang.Listing{Inputs: lang.Inputs{Sources: p.Files, Data: data}}, nil
	}
	whole, err := l.listSources(w, tools, p)
	if err != nil || len(p.Files) == 1 || len(whole.Sources) == 1 {
		return whole, err
	}
	onlyMain := *p
	onlyMain.Files = []*files.File{p.Main}
	alone, err := l.listSources(w, tools, &onlyMain)
	if err != nil || alone.Failure != nil {
		return alone, err
	}
	binaries, err := l.Compile(w, tools, []*lang.Build{{Program: &onlyMain, Inputs: alone.Inputs}})
	if err != nil || binaries[0].Failure != nil {
		return whole, err
	}
	return alone, nil
}

// listSources finds all that the program's own files include.
func (l *language) listSources(w lang.Workspace, tools *lang.Toolchain, p *lang.Program) (lang.Listing, error) {
	// The program's own files are copied, since they may not be UTF-8. All others are read where they are.
	c, err := generic.NewCopy(w, tools, &lang.Build{Program: p})
	if err != nil {
		return lang.Listing{}, err
	}
	c.AddInputs(lang.Inputs{Sources: p.Files, Included: p.Nearby})
	view := w.View()
	paths := includePaths{view, tools, p.Main.Parent}
	searched := paths.searched(l.Entry().Compile)
	inPlace := func(path files.Path) string { return view.Find(path).Disk() }
	command, env := paths.rewrite(withoutOutput(l.Entry().Compile), inPlace)
	c.Env = append(c.Env, env...)
	flags := append(l.addStandIn(c), "-M", "-MT", ruleTarget, "-iquote", p.Main.Parent.Disk())
	out, err := c.Run(slices.Insert(command, 1, flags...))
	if err != nil {
		return lang.Listing{}, err
	}

	find := func(spelt string) *files.File {
		disk := filepath.Clean(spelt)
		if !filepath.IsAbs(disk) {
			disk = filepath.Join(c.Dir, disk)
		}
		if original, isCopy := c.Original(disk); isCopy {
			return view.Find(original)
		}
		if tools.Owns(disk) {
			return nil
		}
		return view.Find(view.PathOf(disk))
	}
	if out.Failed {
		failure := listingFailure(c, out.Stderr, find)
		noteMissingHeaders(view, failure)
		return lang.Listing{Failure: failure, Searches: l.searches(p, searched, nil)}, nil
	}
	rules := readRules(out.Stdout)
	listing := lang.Listing{Asked: true, Inputs: inputsOf(p, rules, find), Faults: checkLinkedIncludes(p, tools, rules)}
	probed := probedHeaders(view, searched, listing.Texts())
	listing.Data = slices.Concat(listing.Data, probed, l.FilesInCommands(w), paths.libraries(command))
	listing.Searches = l.searches(p, searched, listing.Included)
	return listing, nil
}

// topFolder returns the folder of the blog that a file is in.
func topFolder(f *files.File) files.Path {
	top, _, _ := strings.Cut(string(f.Path), "/")
	return files.Path(top)
}

// withoutOutput drops a command's -o and its file, so that the preprocessor prints its answer.
func withoutOutput(command []string) []string {
	return slices.DeleteFunc(slices.Clone(command), func(word string) bool {
		return word == "-o" || strings.Contains(word, "{binary}")
	})
}

// inputsOf turns the preprocessor's rules, one for each source, into inputs. A
// source that another includes is not compiled again by itself.
func inputsOf(p *lang.Program, rules [][]string, find func(spelt string) *files.File) lang.Inputs {
	var included []*files.File
	isIncluded := map[*files.File]bool{p.Main: true}
	for _, rule := range rules {
		for _, spelt := range rule[1:] { // the first is the source itself
			if f := find(spelt); f != nil && !isIncluded[f] {
				isIncluded[f] = true
				included = append(included, f)
			}
		}
	}
	return lang.Inputs{
		Sources:  files.Filter(p.Files, func(f *files.File) bool { return f == p.Main || !isIncluded[f] }),
		Included: files.Filter(included, func(f *files.File) bool { return !lang.IsUnreadable(f) }),
		Data:     files.Filter(included, lang.IsUnreadable), // a library's header may be in any encoding
	}
}

// searches returns where a new file could be included in place of the present one, or turn a __has_include.
func (l *language) searches(p *lang.Program, includePaths []files.Path, included []*files.File) []lang.Search {
	extensions := slices.Concat(l.Entry().Headers, []string{".h"})
	for _, f := range included {
		extensions = append(extensions, f.Ext())
	}
	slices.Sort(extensions)
	var searches []lang.Search
	for _, extension := range slices.Compact(extensions) {
		searches = append(searches, lang.Search{Folder: topFolder(p.Main), Pattern: "*" + extension, Deep: true})
	}
	for _, folder := range includePaths { // on an include path, any name can hide a standard header
		searches = append(searches, lang.Search{Folder: folder, Pattern: "*", Deep: true})
	}
	return searches
}

// placeInLog matches the file at the start of a compiler's message.
var placeInLog = regexp.MustCompile(`(?m)^(?:In file included from |\s+from )?(?P<file>.+?):\d+[:,]`)

// listingFailure reads the preprocessor's complaint, which may be about any file that it had reached.
func listingFailure(c *generic.Copy, log string, find func(spelt string) *files.File) *lang.Failure {
	var named []*files.File
	for _, match := range placeInLog.FindAllStringSubmatch(log, -1) {
		spelt := match[placeInLog.SubexpIndex("file")]
		f := find(spelt)
		if f == nil {
			continue
		}
		named = append(named, f)
		if filepath.IsAbs(spelt) { // it was read in place; noting it like a copy gets its path from the blog's root into the log
			c.Copies.Add(filepath.Clean(spelt), f.Path)
		}
	}
	return c.Failure(log, named)
}

// missingHeader matches GCC's and Clang's words for a header that is not there.
var missingHeader = regexp.MustCompile(`^'?(?P<header>.+?)(?:: No such file|' file not found)`)

// noteMissingHeaders has the view stamp the places of missing headers, so that `serve` sees one appear.
func noteMissingHeaders(view *files.View, failure *lang.Failure) {
	for _, m := range failure.Errors {
		match := missingHeader.FindStringSubmatch(m.Text)
		if match != nil {
			includer := files.Path(m.At.File)
			view.Find(includer.Dir().Join(match[missingHeader.SubexpIndex("header")]))
		}
	}
}

// ruleTarget heads each rule, in place of the name of an object file.
const ruleTarget = "pulgo-rule"

var (
	// ruleWord matches a path in a Makefile's rule, where a backslash escapes a space.
	ruleWord    = regexp.MustCompile(`(?:\\ |[^ \t\r\n])+`)
	ruleEscapes = strings.NewReplacer(`\ `, " ", `\#`, "#", `\:`, ":", "$$", "$")
)

// readRules returns the paths in each of the rules that -M printed. No rule is empty.
func readRules(makefile string) [][]string {
	var rules [][]string
	for _, rule := range strings.Split(makefile, ruleTarget+":")[1:] {
		var paths []string
		for _, word := range ruleWord.FindAllString(rule, -1) {
			if word != `\` { // it only continues the line
				paths = append(paths, ruleEscapes.Replace(word))
			}
		}
		if paths != nil {
			rules = append(rules, paths)
		}
	}
	return rules
}
