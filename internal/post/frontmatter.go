package post

import (
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"time"

	"example.com/pulgo.git/internal/config"
	"example.com/pulgo.git/internal/diag"
	source "example.com/pulgo.git/internal/files"
)

// maxFrontMatter bounds the front matter, in bytes.
const maxFrontMatter = 64 << 10

// ownKeys are the keys that pulgo uses. A fault in any other can't make it misread a post.
var ownKeys = []string{"title", "description", "summary", "excerpt", "date", "lastmod", "last_modified_at", "updated",
	"tags", "tag", "categories", "category", "draft", "published", "slug", "permalink", "url", "aliases", "redirect_from"}

// frontMatter is the keys of a post, in lower case, whatever syntax they came in.
type frontMatter struct {
	file   *source.File
	own    map[string]field
	others map[string]any
	faults *diag.List
	doubts diag.List // signs that a draft was meant; they count only if the post is none
}

// A field is the value of one of pulgo's own keys, as typed: 010 and 1.10 stay as they are.
type field struct {
	line   int
	values []string
	isList bool
}

var (
	opening   = regexp.MustCompile(`\A\s*(-{3,}|\+{3,})[ \t]*\n`)
	jsonStart = regexp.MustCompile(`\A\s*\{\s*"[\w-]+"\s*:`)
	keyLine   = regexp.MustCompile(`(?m)^[ \t]*["']?[A-Za-z_][\w.-]*["']?[ \t]*[:=：]`)
	firstWord = regexp.MustCompile(`^[\s"'[{]*([\w-]*)`)
)

// readFrontMatter returns a post's front matter, its body, and the line on which the body starts.
func readFrontMatter(f *source.File, text string, faults *diag.List) (front *frontMatter, body string, line int) {
	front = &frontMatter{file: f, own: map[string]field{}, others: map[string]any{}, faults: faults}
	lineAt := func(offset int) int { return 1 + strings.Count(text[:offset], "\n") }
	head := text[:min(len(text), 2048)]
	if jsonStart.MatchString(head) {
		var values map[string]any
		d := json.NewDecoder(strings.NewReader(text))
		if d.UseNumber(); d.Decode(&values) != nil {
			faults.Errorf("", f.At(1), "the front matter is not valid JSON; mend it, or write it as YAML between two `---` lines")
			return front, "", 1
		}
		end := int(d.InputOffset())
		front.setAll(values, text[:end], 1)
		return front, text[end:], lineAt(end)
	}
	m := opening.FindStringSubmatchIndex(text)
	if m == nil {
		front.mindStrayDraft(head)
		return front, text, 1
	}
	start, mark := m[1], text[m[2]:m[2]+3]
	block, body, closed := cutAtMark(text[start:], mark)
	firstParagraph, _, _ := strings.Cut(strings.TrimSpace(block), "\n\n")
	switch {
	case strings.TrimSpace(block) != "" && !keyLine.MatchString(block), !closed && !keyLine.MatchString(firstParagraph):
		front.mindStrayDraft(head)
		return front, text, 1 // the post begins with a rule
	case !closed:
		faults.Errorf("", f.At(lineAt(m[2])), "the front matter is never closed; end it with a line of `%s`", mark)
	case len(block) > maxFrontMatter:
		faults.Errorf("", f.At(lineAt(m[2])), "the front matter is larger than %d kB; end it with a line of `%s` before the post's text", maxFrontMatter>>10, mark)
	case mark == "+++":
		front.readTOML(block, lineAt(start))
	default:
		front.readYAML(block, lineAt(start))
	}
	line = lineAt(len(text) - len(body))
	front.mindDraftAfterEnd(body, line)
	return front, body, line
}

func cutAtMark(text, mark string) (before, after string, found bool) {
	offset := 0
	for line := range strings.Lines(text) {
		if bare := strings.TrimRight(line, " \t\u00a0\n"); strings.HasPrefix(bare, mark) && strings.Trim(bare, mark) == "" || bare == "..." {
			return text[:offset], text[offset+len(line):], true
		}
		offset += len(line)
	}
	return text, "", false
}

func (m *frontMatter) readTOML(block string, first int) {
	values, line, err := config.ParseTOML(block)
	if err != nil {
		m.faults.Errorf("", m.file.At(first+line-1), "the front matter is %v", err)
		return
	}
	m.setAll(values, block, first)
}

// setAll takes the decoded values of a block that starts on the line first.
func (m *frontMatter) setAll(values map[string]any, block string, first int) {
	lines := map[string]int{}
	for i, line := range slices.Backward(strings.Split(block, "\n")) {
		lines[firstWord.FindStringSubmatch(line)[1]] = i
	}
	for _, key := range slices.Sorted(maps.Keys(values)) {
		f := field{line: first + lines[key]}
		if !slices.Contains(ownKeys, strings.ToLower(key)) {
			m.setOther(strings.ToLower(key), values[key], f.line)
			continue
		}
		var items []any
		if items, f.isList = values[key].([]any); !f.isList {
			items = []any{values[key]}
		}
		for _, item := range items {
			switch item := item.(type) {
			case nil:
			case time.Time:
				f.values = append(f.values, item.Format(time.RFC3339))
			case map[string]any, []any:
				m.faults.Errorf("", m.file.At(f.line), "`%s` must be text or a list of texts", key)
			default:
				f.values = append(f.values, fmt.Sprint(item))
			}
		}
		m.set(strings.ToLower(key), f)
	}
}

func (m *frontMatter) set(key string, f field) {
	switch old, twice := m.own[key]; {
	case !twice:
		m.own[key] = f
	case slices.Equal(old.values, f.values):
		m.faults.Warnf("", m.file.At(f.line), "line %d already sets `%s`; remove one", old.line, key)
	default:
		m.faults.Errorf("", m.file.At(f.line), "line %d already sets `%s`, to something else; remove one", old.line, key)
		m.own[key] = field{line: f.line} // neither value is believed
	}
}
