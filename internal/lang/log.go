package lang

import (
	"path/filepath"
	"regexp"
	"strconv"
	"strings"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
)

// Copies knows which of the author's files each compiled copy stands for.
type Copies struct {
	dir    string // in which the tool ran, where a relative path starts
	byDisk map[string]files.Path
	byName map[string]files.Path // "" for a name that several files share
	madeUp map[string]bool       // the names that pulgo gave, which no other file on the machine has
}

// NewCopies returns an empty set of copies, for a tool that runs in dir.
func NewCopies(dir string) *Copies {
	return &Copies{dir: dir, byDisk: map[string]files.Path{}, byName: map[string]files.Path{}, madeUp: map[string]bool{}}
}

// Add notes that the file at an absolute path stands for one of the author's.
func (c *Copies) Add(disk string, original files.Path) {
	c.byDisk[disk] = original
	name := filepath.Base(disk)
	other, taken := c.byName[name]
	if taken && other != original {
		original = ""
	}
	c.byName[name] = original
}

// AddRenamed is Add for a copy whose name is made up for it alone. Such a copy is known by its name in any folder.
func (c *Copies) AddRenamed(disk string, original files.Path) {
	c.Add(disk, original)
	c.madeUp[filepath.Base(disk)] = true
}

// MadeUpNames returns the name of each of some sources, by the name that was made up for its copy.
func (c *Copies) MadeUpNames(sources []*files.File) map[string]string {
	names := map[string]string{}
	for madeUp := range c.madeUp {
		for _, f := range sources {
			if c.byName[madeUp] == f.Path {
				names[madeUp] = f.Name
			}
		}
	}
	return names
}

// fileEnd matches the end of a source's name where a tool goes on to give a line or a message.
var fileEnd = regexp.MustCompile(`\.\w+(?::|"|\)|,)`)

// InAuthorsTerms puts the author's paths for the copies' in what a compiler or a crash printed.
func (c *Copies) InAuthorsTerms(log string) string {
	log = strings.ReplaceAll(strings.ToValidUTF8(log, "\uFFFD"), "\r\n", "\n")
	var out strings.Builder
	for line := range strings.Lines(log) {
		done := 0
		for _, match := range fileEnd.FindAllStringIndex(line, -1) {
			end := match[1] - 1
			start, original := c.pathAtEnd(line[done:end])
			if original != "" {
				out.WriteString(line[done : done+start])
				out.WriteString(string(original))
				done = end
			}
		}
		out.WriteString(line[done:])
	}
	return strings.ReplaceAll(out.String(), c.dir, ".")
}

// pathAtEnd finds the path of a copy with which a text ends. It returns where that starts, and the original; or "".
//
// A path may hold spaces and brackets, so each place where one could start is tried, the earliest first.
func (c *Copies) pathAtEnd(text string) (start int, original files.Path) {
	const longestPath = 1024
	inAbsolutePath := false // what follows a space in "/Program Files/a.py" is no path of its own
	for start = max(0, len(text)-longestPath); start < len(text); start++ {
		couldStart := start == 0 || strings.IndexByte(" \t\"'(", text[start-1]) >= 0
		spelt := text[start:]
		if !couldStart || inAbsolutePath && couldContinuePath(spelt) {
			continue
		}
		inAbsolutePath = inAbsolutePath || filepath.IsAbs(spelt)
		original = c.original(spelt)
		if original != "" {
			return start, original
		}
	}
	return 0, ""
}

// couldContinuePath is true of "Files/a.py", and not of "a.py", "./a.py" or "/Files/a.py".
func couldContinuePath(spelt string) bool {
	return strings.ContainsAny(spelt, `/\`) && !filepath.IsAbs(spelt) && !strings.HasPrefix(spelt, ".")
}

func (c *Copies) original(spelt string) files.Path {
	folder, name := filepath.Split(spelt)
	if filepath.IsAbs(spelt) && c.madeUp[name] {
		return c.byName[name] // a tool may repeat, from its own cache, what it said of an earlier copy
	}
	if filepath.IsAbs(spelt) {
		return c.byDisk[filepath.Clean(spelt)]
	}
	if original := c.byDisk[filepath.Join(c.dir, spelt)]; original != "" {
		return original
	}
	// A stack trace may give only the name, or put an import path before it.
	if strings.ContainsAny(folder, " \t\"'(") {
		return ""
	}
	return c.byName[name]
}

// A Mention is a line of a log that names a line of the author's.
type Mention struct {
	At     diag.Pos
	Prefix string // what stands before the path
	Text   string // what follows the position
	More   string // the indented lines below it, in which a compiler explains
}

// position matches what follows a path: ":12:5: message", or Python's `", line 12`.
var position = regexp.MustCompile(`^(?::|"?, line )(?P<line>\d+)(?::\d+)?:? ?(?P<text>.*)`)

// Mentions returns the places in these sources that a log speaks of, in order.
func Mentions(log string, sources []*files.File) []Mention {
	const longestExplanation = 1000
	var found []Mention
	for line := range strings.Lines(log) {
		explains := line[0] == '\t' || strings.HasPrefix(line, "  symbol:") // javac names only there what it can't find
		if len(found) > 0 && explains {
			last := &found[len(found)-1]
			if len(last.More) < longestExplanation {
				last.More += diag.Clip(strings.TrimSpace(line)) + "\n"
			}
		}
		for _, f := range sources {
			prefix, rest, _ := strings.Cut(line, string(f.Path))
			m := position.FindStringSubmatch(rest)
			if m == nil {
				continue
			}
			number, _ := strconv.Atoi(m[position.SubexpIndex("line")]) // it is digits
			text := m[position.SubexpIndex("text")]
			found = append(found, Mention{At: f.At(max(1, number)), Prefix: strings.TrimSpace(prefix), Text: text})
			break
		}
	}
	return found
}
