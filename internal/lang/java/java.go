// Package java is the language Java: any package and class name, in a file of any name.
package java

import (
	"regexp"
	"slices"
	"strings"
	"time"

	"example.com/pulgo.git/internal/config/website"
	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/lang"
	"example.com/pulgo.git/internal/lang/generic"
	"example.com/pulgo.git/internal/lang/lexer"
)

var mainMethod = regexp.MustCompile(`\bvoid\s+main\s*\(`)

// Entry returns Java's built-in entry.
func Entry() *lang.Entry {
	return &lang.Entry{
		Key:        "java",
		Name:       "Java",
		Extensions: []string{".java"},
		Main:       mainMethod,
		Compile:    usualCompile(),
		// The heap starts small, so garbage is collected before it counts, and nearly all of it can hold one array.
		Run: []string{
			"java", "-Xss64m", "-Xms64m", "-Xmn32m", "-Xmx{memory}m", "-XX:+UseSerialGC", "-XX:-UsePerfData",
			"-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "{flags}", "-cp", "{dir}", "{class}",
		},
		Version:     []string{"javac", "-version"},
		ExtraTime:   2 * time.Second,
		ExtraMemory: 128 << 20,
		Websites: map[string]lang.Rules{website.BOJ: {
			TimeFactor: 2, ExtraTime: time.Second, MemoryFactor: 2, ExtraMemory: 16 << 20,
			Flags: []string{"-Xss512m", "-DONLINE_JUDGE=1", "-DBOJ=1"},
		}},
		Conventions: lang.Conventions{
			Aliases:     []string{"자바"},
			Comment:     "//",
			EntryPoint:  diag.Msgf("a program needs a `public static void main`"),
			Unordered:   diag.Msgf("the order of `Set.of`, `Map.of` or a HashSet of objects differs, so sort its keys"),
			ProgramStem: "Main", FunctionStem: lang.UsualClass, Telltale: telltale,
		},
		Obstacles: []lang.Obstacle{
			lang.MissingPackage(`package (\S+) does not exist\n\s*import\b`),
			lang.MissingName(`symbol:\s+class (\w+)`),
		},
		CallsFunctions: true,
	}
}

type language struct{ generic.Outlined }

// For returns Java with an entry's commands, or nil if the entry is not for Java.
func For(entry *lang.Entry) lang.Language {
	if !slices.Contains(entry.Extensions, ".java") {
		return nil
	}
	return &language{generic.Outlined{Language: generic.New(entry, ReadCrash), Syntax: lexer.Java, Outlines: outlines}}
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

var telltale = regexp.MustCompile(`(?m)^\s*(?:public|private) (?:static |final |abstract )*(?:class|interface|enum|void) |` +
	`\bSystem\.out\.|^import java\.`)
