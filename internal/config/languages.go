package config

import (
	"regexp"
	"slices"
	"strings"

	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/lang"
	"example.com/pulgo.git/internal/lang/builtin"
	"example.com/pulgo.git/internal/suggest"
)

// readLanguages returns the built-in languages, as the table changes them, and then those that it adds.
func readLanguages(t *Table) []lang.Language {
	entries := builtin.Entries()
	for _, key := range t.Keys() {
		i := slices.IndexFunc(entries, func(e *lang.Entry) bool { return e.Key == key })
		if i < 0 {
			i = len(entries)
			entries = append(entries, &lang.Entry{Key: key, Name: key})
		}
		entry := entries[i]
		readEntry(t.Sub(key), entry)
		canRun := entry.Fixed || len(entry.Extensions) > 0 && len(entry.Run) > 0
		if !canRun {
			t.Errorf(key, `needs extensions and run, as in extensions = [".rb"] and run = ["ruby", "{source}"]`)
			entries = slices.Delete(entries, i, i+1)
		}
	}
	var languages []lang.Language
	for _, entry := range entries {
		languages = append(languages, builtin.For(entry))
	}
	return languages
}

func readEntry(t *Table, e *lang.Entry) {
	defer t.Close()
	t.Duration("extra_time", &e.ExtraTime, 0)
	t.Size("extra_memory", &e.ExtraMemory, 0)
	if e.Fixed {
		return
	}
	t.String("name", &e.Name)
	readExtensions(t, "extensions", &e.Extensions)
	readExtensions(t, "headers", &e.Headers)
	readPattern(t, "main", &e.Main)
	// Another compiler or runtime makes the built-in ways to ask about it wrong.
	if readCommand(t, "compile", &e.Compile) {
		e.Version = nil
	}
	if readCommand(t, "run", &e.Run) {
		e.Version = nil
		e.Home = nil
	}
	readCommand(t, "version", &e.Version)
	readCommand(t, "home", &e.Home)
}

// readExtensions gives each extension its dot, and puts it in lower case.
func readExtensions(t *Table, key string, extensions *[]string) {
	t.Strings(key, extensions)
	for i, extension := range *extensions {
		(*extensions)[i] = "." + strings.ToLower(strings.TrimPrefix(extension, "."))
	}
}

func readPattern(t *Table, key string, to **regexp.Regexp) {
	var text string
	if !t.String(key, &text) {
		return
	}
	pattern, err := regexp.Compile(text)
	if err != nil {
		t.Errorf(key, "must be a regular expression: %v", err)
		return
	}
	*to = pattern
}

var commandPlaceholder = regexp.MustCompile(`\{[a-z]+\}`)

func readCommand(t *Table, key string, command *[]string) bool {
	if !t.Strings(key, command) {
		return false
	}
	for _, name := range commandPlaceholder.FindAllString(strings.Join(*command, " "), -1) {
		if !slices.Contains(lang.Placeholders, name) {
			t.Errorf(key, "has no placeholder `%s`%s", name, suggest.Choices(name, lang.Placeholders))
		}
	}
	isShellLine := len(*command) == 1 && strings.Contains((*command)[0], " {")
	if isShellLine {
		t.Errorf(key, `is not run by a shell; give each argument apart, as in ["ruby", "{source}"]`)
	}
	return true
}

// LanguageOf returns the language of a source file, or nil. A later entry wins,
// so that the blog's own languages can take over an extension.
func (c *Config) LanguageOf(f *files.File) lang.Language {
	if f.IsDir {
		return nil
	}
	extension := f.Ext()
	for _, language := range slices.Backward(c.Languages) {
		if slices.Contains(language.Entry().Extensions, extension) {
			return language
		}
	}
	return nil
}
