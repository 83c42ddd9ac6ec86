// Package builtin lists the languages that pulgo has built in.
package builtin

import (
	"example.com/pulgo.git/internal/lang"
	"example.com/pulgo.git/internal/lang/cpp"
	"example.com/pulgo.git/internal/lang/generic"
	"example.com/pulgo.git/internal/lang/golang"
	"example.com/pulgo.git/internal/lang/java"
	"example.com/pulgo.git/internal/lang/javascript"
	"example.com/pulgo.git/internal/lang/python"
)

// all has a row for each built-in language.
var all = []struct {
	// entry returns the language's entry, which pulgo.toml may then change.
	entry func() *lang.Entry
	// forEntry returns the language if it can serve an entry, be that its own or one of the blog's; else nil.
	forEntry func(*lang.Entry) lang.Language
	// readCrash also serves the languages that share its runtime, as Kotlin does Java's.
	readCrash func(stderr string) lang.Crash
}{
	{golang.Entry, golang.For, golang.ReadCrash},
	{cpp.Entry, cpp.For, cpp.ReadCrash},
	{cpp.EntryOfC, cpp.For, cpp.ReadCrash},
	{java.Entry, java.For, java.ReadCrash},
	{python.Entry, python.For, python.ReadCrash},
	{javascript.Entry, javascript.For, javascript.ReadCrash},
}

// Languages is what the settings are read with.
var Languages = lang.Registry{Entries: entries, For: languageFor, Foreign: generic.Foreign}

func entries() []*lang.Entry {
	var entries []*lang.Entry
	for _, row := range all {
		entries = append(entries, row.entry())
	}
	return entries
}

func languageFor(entry *lang.Entry) lang.Language {
	var crashReaders []func(string) lang.Crash
	for _, row := range all {
		if language := row.forEntry(entry); language != nil {
			return language
		}
		crashReaders = append(crashReaders, row.readCrash)
	}
	return generic.New(entry, crashReaders...)
}
