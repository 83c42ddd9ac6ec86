package cpp

import (
	_ "embed"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"example.com/pulgo.git/internal/lang"
	"example.com/pulgo.git/internal/lang/generic"
	"example.com/pulgo.git/internal/lang/lexer"
)

// allHeaders is GCC's header that includes the whole library. Most solutions start with it,
// and reading it is most of their compile time. This file stands in for it, and precompiles it.
const allHeaders = "bits/stdc++.h"

//go:embed sources/all-headers.h
var standIn string

const standInFolder = "pulgo-include"

// addStandIn gives a copy its own allHeaders, and returns the flags that find it only where the compiler has none.
func (l *language) addStandIn(c *generic.Copy) (flags []string) {
	if !l.isCpp() {
		return nil
	}
	c.AddOwn(standInFolder+"/"+allHeaders, standIn)
	return []string{"-idirafter", standInFolder}
}

// A precompiled is allHeaders, compiled ahead by one command. It lasts as long as the judge does.
type precompiled struct {
	dir     string
	command []string // the compiler, and the flags that a program must share with it
}

// precompiledFor returns for each build the header that it could use, or nil.
func (l *language) precompiledFor(w lang.Workspace, tools *lang.Toolchain, builds []*lang.Build) ([]*precompiled, error) {
	headers := make([]*precompiled, len(builds))
	byName := map[string]*precompiled{}
	for i, b := range builds {
		if !l.canUsePrecompiled(tools, b) {
			continue
		}
		command := l.headerCommand(tools, b)
		name := fmt.Sprint(tools.Identity, command)
		if byName[name] == nil {
			dir, err := w.Lasting(name)
			if err != nil {
				return nil, err
			}
			byName[name] = &precompiled{dir, command}
		}
		headers[i] = byName[name]
	}
	return headers, nil
}

var startsWithAllHeaders = regexp.MustCompile(`^\s*#\s*include\s*<` + regexp.QuoteMeta(allHeaders) + `>`)

// canUsePrecompiled reports whether a program is the same with the header read first: no
// macro or pragma stands above it, and none of the author's files could be part of it.
func (l *language) canUsePrecompiled(tools *lang.Toolchain, b *lang.Build) bool {
	isOneFile := len(b.Inputs.Texts()) == 1 && len(b.Inputs.Data) == 0
	if !l.isCpp() || !isOneFile || l.hasIncludePaths(tools) {
		return false
	}
	getsItFromPulgo := b.Function != nil && b.Function.HasOwnName()
	return getsItFromPulgo || startsWithAllHeaders.MatchString(lexer.CPP.OnlyCode(lang.TextOf(b.Main.Content)))
}

// headerCommand returns the entry's command without what it says of sources, libraries and output.
func (l *language) headerCommand(tools *lang.Toolchain, b *lang.Build) []string {
	compile := withoutOutput(l.Entry().Compile)
	command := []string{tools.Paths[compile[0]]}
	for _, word := range compile[1:] {
		isForLinker := strings.HasPrefix(word, "-l") || strings.HasPrefix(word, "-Wl,") || word == "-static"
		switch {
		case word == "{flags}":
			command = append(command, b.Flags()...)
		case !isForLinker && !strings.Contains(word, "{"):
			command = append(command, word)
		}
	}
	return command
}

// worthMaking returns the headers that are not made yet, and that enough builds wait for.
// Making one takes as long as compiling three solutions, so it must be over well before the others are.
func worthMaking(headers []*precompiled) (worth []*precompiled) {
	const usersPerCore, alwaysEnough = 4, 32
	fewestUsers := min(usersPerCore*runtime.GOMAXPROCS(0), alwaysEnough)
	users := map[*precompiled]int{}
	for _, header := range headers {
		users[header]++
		if header != nil && users[header] == fewestUsers && !header.isReady() {
			worth = append(worth, header)
		}
	}
	return worth
}

// GCC and Clang both take NAME.gch in place of the file that -include names.
const (
	headerName   = "pulgo-all.h"
	compiledName = headerName + ".gch"
)

// emptyFolder has an empty allHeaders, so that the program's own #include does not open every header again.
const emptyFolder = "empty"

// quickLinker takes a third of the usual one's time, which counts once compiling is quick.
const quickLinker = "ld.gold"

func (h *precompiled) flags(tools *lang.Toolchain) []string {
	flags := []string{"-include", filepath.Join(h.dir, headerName), "-I", filepath.Join(h.dir, emptyFolder), "-pipe"}
	if tools.Paths[quickLinker] != "" {
		flags = append(flags, "-fuse-ld=gold")
	}
	return flags
}

func (h *precompiled) isReady() bool {
	_, err := os.Stat(filepath.Join(h.dir, compiledName))
	return err == nil
}

// make compiles the header. If the compiler refuses, it just never gets ready.
func (h *precompiled) make(w lang.Workspace, tools *lang.Toolchain) error {
	texts := map[string]string{
		headerName:                       "#include <" + allHeaders + ">\n",
		standInFolder + "/" + allHeaders: standIn,
		emptyFolder + "/" + allHeaders:   "",
	}
	if err := lang.WriteFiles(h.dir, texts); err != nil {
		return err
	}
	const unfinished = "unfinished.gch"
	at := func(name string) string { return filepath.Join(h.dir, name) }
	rest := []string{"-idirafter", at(standInFolder), "-x", "c++-header", at(headerName), "-o", unfinished}
	out, err := w.RunTool(h.dir, tools.Env, slices.Concat(h.command, rest)...)
	if err != nil || out.Failed {
		return err
	}
	return os.Rename(at(unfinished), at(compiledName))
}
