// Package java is the language Java: any package and class name, in a file of any name.
package java

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/lang"
	"example.com/pulgo.git/internal/lang/generic"
	"example.com/pulgo.git/internal/parallel"
)

var mainMethod = regexp.MustCompile(`\bvoid\s+main\s*\(`)

// Entry returns Java's built-in entry.
func Entry() *lang.Entry {
	return &lang.Entry{
		Key:        "java",
		Name:       "Java",
		Extensions: []string{".java"},
		Main:       mainMethod,
		Compile:    []string{"javac", "-J-Duser.language=en", "-encoding", "UTF-8", "-d", "{dir}", "{sources}"},
		// The heap starts small, so garbage is collected before it counts, and nearly all of it can hold one array.
		Run: []string{
			"java", "-Xss64m", "-Xms64m", "-Xmn32m", "-Xmx{memory}m", "-XX:+UseSerialGC", "-XX:-UsePerfData",
			"-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-cp", "{dir}", "{class}",
		},
		Version:     []string{"javac", "-version"},
		ExtraTime:   2 * time.Second,
		ExtraMemory: 128 << 20,
	}
}

type language struct{ *generic.Language }

// For returns Java with an entry's commands, or nil if the entry is not for Java.
func For(entry *lang.Entry) lang.Language {
	if !slices.Contains(entry.Extensions, ".java") {
		return nil
	}
	return &language{generic.New(entry, ReadCrash)}
}

func syntax(text string) (lang.Piece, int) {
	const textBlock = `"""`
	if strings.HasPrefix(text, textBlock) {
		return lang.Literal, lang.Quoted(text, textBlock)
	}
	return lang.CLike(text)
}

func (*language) Comments(source *files.Content) []lang.Comment {
	return lang.Syntax(syntax).Comments(lang.TextOf(source))
}

func (l *language) Toolchain(host lang.Host) (*lang.Toolchain, error) {
	tools, err := l.Language.Toolchain(host)
	if err != nil {
		return nil, err
	}
	// Through this, javac would read classes that are not in the copy, and copy their constants into the program.
	tools.Env = append(tools.Env, "CLASSPATH=.")
	return tools, nil
}

func (l *language) Compile(w lang.Workshop, tools *lang.Toolchain, builds []*lang.Build) ([]lang.Binary, error) {
	return parallel.Try(builds, func(b *lang.Build) (lang.Binary, error) {
		c, err := generic.NewCopy(w, tools, b)
		if err != nil {
			return lang.Binary{}, err
		}
		taken := map[string]*files.File{}
		for _, f := range b.Inputs.Sources {
			place := filepath.Join(c.Place(f.Parent.Path), fileName(f.Content))
			if other := taken[place]; other != nil {
				log := fmt.Sprintf("%s:1: error: %s has a class of the same name; move one to another folder\n",
					f.Path, other.Path)
				return lang.Binary{Failure: c.Failure(log, b.Inputs.Sources)}, nil
			}
			taken[place] = f
			c.AddSource(f, place, lang.TextOf(f.Content))
		}
		c.Class = mainClass(b.Main.Content)
		return c.Compile(l.Entry().Compile, l.Entry().Run)
	})
}

var uncaught = regexp.MustCompile(`(?m)^Exception in thread .*`)

// ReadCrash reads the Java machine's report of an exception that nothing caught.
func ReadCrash(stderr string) lang.Crash {
	at := uncaught.FindStringIndex(stderr)
	if at == nil {
		return lang.Crash{}
	}
	reason := stderr[at[0]:at[1]]
	return lang.Crash{Reason: reason, Stack: stderr[at[0]:], OutOfMemory: strings.Contains(reason, " java.lang.OutOfMemoryError")}
}
