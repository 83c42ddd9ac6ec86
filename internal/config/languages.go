package config

import (
	"path"
	"regexp"
	"slices"
	"strings"
	"time"

	"example.com/pulgo.git/internal/suggest"
)

// A Language says how to recognise, compile and run solutions.
//
// In a command, {source} is the file with the entry point, {sources} is all of
// the solution's files, {dir} the folder that holds them, {binary} a path for
// the compiler's output, {class} the entry point's Java class, and {memory} the
// memory limit in MB, ExtraMemory included. The first
// word may list alternatives, as in "python3|python".
type Language struct {
	Key         string
	Name        string
	Extensions  []string       // of the files that are compiled
	Headers     []string       // extensions of files that are only copied beside them
	Main        *regexp.Regexp // matches a file with an entry point; if nil, each file that no other imports has one
	Compile     []string
	Run         []string
	Version     []string // prints the toolchain's version
	Home        []string // prints the runtime's own file, then any folders that it needs to read
	ExtraTime   time.Duration
	ExtraMemory int64
}

// IsGo reports whether l is Go, which pulgo parses and builds without a table's help.
func (l *Language) IsGo() bool { return l.Key == "go" }

func defaultLanguages() []*Language {
	const python = "python3|python"
	return []*Language{
		{Key: "go", Name: "Go", Extensions: []string{".go"}, Run: []string{"{binary}"}},
		{
			Key: "cpp", Name: "C++", Extensions: []string{".cpp", ".cc", ".cxx"}, Headers: []string{".h", ".hpp"},
			Main:    regexp.MustCompile(`\bmain\s*\([^()]*\)\s*(->\s*int\s*)?\{`),
			Compile: []string{"g++|clang++", "-O2", "-std=gnu++17", "-DONLINE_JUDGE", "-o", "{binary}", "{sources}"},
			Run:     []string{"{binary}"},
			Version: []string{"g++|clang++", "--version"},
		},
		{
			Key: "java", Name: "Java", Extensions: []string{".java"},
			Main:    regexp.MustCompile(`\bvoid\s+main\s*\(`),
			Compile: []string{"javac", "-J-Duser.language=en", "-encoding", "UTF-8", "-d", "{dir}", "{sources}"},
			// The heap starts small, so garbage is collected before it counts, and nearly all of it can hold one array.
			Run: []string{"java", "-Xss64m", "-Xms64m", "-Xmn32m", "-Xmx{memory}m", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Dfile.encoding=UTF-8",
				"-Dstdout.encoding=UTF-8", "-cp", "{dir}", "{class}"},
			Version:   []string{"javac", "-version"},
			ExtraTime: 2 * time.Second, ExtraMemory: 128 << 20,
		},
		{
			Key: "python", Name: "Python", Extensions: []string{".py"},
			Compile:   []string{python, "-X", "utf8", "-m", "py_compile", "{sources}"},
			Run:       []string{python, "-X", "utf8", "-B", "{source}"},
			Version:   []string{python, "--version"},
			Home:      []string{python, "-X", "utf8", "-c", "import sys; print(sys.executable, sys.prefix, sys.base_prefix, sep='\\n')"},
			ExtraTime: 2 * time.Second, ExtraMemory: 32 << 20,
		},
	}
}

func readLanguages(t *Table) []*Language {
	languages := defaultLanguages()
	for _, key := range t.Keys() {
		i := slices.IndexFunc(languages, func(l *Language) bool { return l.Key == key })
		if i < 0 {
			i, languages = len(languages), append(languages, &Language{Key: key, Name: key})
		}
		l, sub := languages[i], t.Sub(key)
		sub.Duration("extra_time", &l.ExtraTime, 0)
		sub.Size("extra_memory", &l.ExtraMemory, 0)
		if !l.IsGo() {
			l.readCommands(sub)
		}
		sub.Close()
		if len(l.Extensions) == 0 || len(l.Run) == 0 {
			t.Errorf(key, `needs extensions and run, as in extensions = [".rb"] and run = ["ruby", "{source}"]`)
			languages = slices.Delete(languages, i, i+1)
		}
	}
	return languages
}

var commandPlaceholder = regexp.MustCompile(`\{[a-z]+\}`)

func (l *Language) readCommands(t *Table) {
	t.String("name", &l.Name)
	t.Strings("extensions", &l.Extensions)
	t.Strings("headers", &l.Headers)
	for _, list := range [][]string{l.Extensions, l.Headers} {
		for i, ext := range list {
			list[i] = "." + strings.ToLower(strings.TrimPrefix(ext, "."))
		}
	}
	if pattern := ""; t.String("main", &pattern) {
		var err error
		if l.Main, err = regexp.Compile(pattern); err != nil {
			t.Errorf("main", "must be a regular expression: %v", err)
		}
	}
	// Another compiler or runtime makes the built-in ways to ask about it wrong.
	if readCommand(t, "compile", &l.Compile) {
		l.Version = nil
	}
	if readCommand(t, "run", &l.Run) {
		l.Version, l.Home = nil, nil
	}
	readCommand(t, "version", &l.Version)
	readCommand(t, "home", &l.Home)
}

func readCommand(t *Table, key string, command *[]string) bool {
	if !t.Strings(key, command) {
		return false
	}
	known := []string{"{source}", "{sources}", "{dir}", "{binary}", "{class}", "{memory}"}
	for _, name := range commandPlaceholder.FindAllString(strings.Join(*command, " "), -1) {
		if !slices.Contains(known, name) {
			t.Errorf(key, "has no placeholder `%s`%s", name, suggest.Choices(name, known))
		}
	}
	if len(*command) == 1 && strings.Contains((*command)[0], " {") {
		t.Errorf(key, `is not run by a shell; give each argument apart, as in ["ruby", "{source}"]`)
	}
	return true
}

// LanguageOf returns the language of a source file, or nil. A later entry wins,
// so that the blog's own languages can take over an extension.
func (c *Config) LanguageOf(name string) *Language {
	ext := strings.ToLower(path.Ext(name))
	for _, l := range slices.Backward(c.Languages) {
		if slices.Contains(l.Extensions, ext) {
			return l
		}
	}
	return nil
}
