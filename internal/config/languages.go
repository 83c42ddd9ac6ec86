package config

import (
	"regexp"
	"slices"
	"strings"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/diag/suggest"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/lang"
)

// readLanguages returns the built-in languages, as the table changes them, and then those that it adds.
func readLanguages(t *Table, builtIn lang.Registry) []lang.Language {
	entries := builtIn.Entries()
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
			t.Errorf(key, "`%s` needs extensions and run, as in extensions = [\".rb\"] and run = [\"ruby\", \"{source}\"]",
				t.Name(key))
			entries = slices.Delete(entries, i, i+1)
		}
	}
	var languages []lang.Language
	for _, entry := range entries {
		languages = append(languages, builtIn.For(entry))
	}
	return languages
}

func readEntry(t *Table, e *lang.Entry) {
	defer t.Close()
	readExtras(t, e)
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

// readExtras reads a language's allowances. One that the blog states counts on every website.
func readExtras(t *Table, e *lang.Entry) {
	statesTime := t.Duration("extra_time", &e.ExtraTime, 0)
	statesMemory := t.Size("extra_memory", &e.ExtraMemory, 0)
	for website, rules := range e.Websites {
		if statesTime {
			rules.TimeFactor = 0
			rules.ExtraTime = 0
		}
		if statesMemory {
			rules.MemoryFactor = 0
			rules.ExtraMemory = 0
		}
		e.Websites[website] = rules
	}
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
		t.Errorf(key, "`%s` must be a regular expression: %v", t.Name(key), err)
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
			t.Report(key, diag.Msgf("`%s` has no placeholder `%s`", t.Name(key), name), suggest.Choices(name, lang.Placeholders))
		}
	}
	isShellLine := len(*command) == 1 && strings.Contains((*command)[0], " {")
	if isShellLine {
		t.Errorf(key, "`%s` is not run by a shell; give each argument apart, as in [\"ruby\", \"{source}\"]", t.Name(key))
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

// LanguageNamed returns the language that goes by a name.
func (c *Config) LanguageNamed(name string) (lang.Language, error) {
	var keys []string
	for _, language := range slices.Backward(c.Languages) {
		if language.Entry().GoesBy(name) {
			return language, nil
		}
		keys = slices.Insert(keys, 0, language.Entry().Key)
	}
	return nil, diag.Join(diag.Msgf("the language `%s` is neither built in nor under [languages] in pulgo.toml", name),
		suggest.Choices(name, keys))
}

// ForeignLanguage returns a language in which a file is shown, and not run.
func (c *Config) ForeignLanguage(f *files.File) lang.Language { return c.builtIn.Foreign(f.Ext()) }

// GuessLanguage returns the first language that code has the telltale signs of, or nil.
func (c *Config) GuessLanguage(code string) lang.Language {
	for _, language := range c.Languages {
		if telltale := language.Entry().Telltale; telltale != nil && telltale.MatchString(code) {
			return language
		}
	}
	return nil
}
