package post

import (
	"slices"
	"strings"
	"time"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files/plain"
)

// ownKeys are the keys that pulgo uses. A fault in any other can't make it misread a post.
var ownKeys = []string{
	"title", "description", "summary", "excerpt",
	"date", "lastmod", "last_modified_at", "updated",
	"tags", "tag", "categories", "category",
	"draft", "published",
	"slug", "permalink", "url", "aliases", "redirect_from",
}

// A field is the value of one of pulgo's own keys, as typed: 010 and 1.10 stay as they are.
type field struct {
	line       int
	values     []string
	isList     bool
	isReported bool // it has no values because of an error
}

func (f field) isEmpty() bool {
	if len(f.values) == 0 {
		return true
	}
	return !f.isList && f.values[0] == ""
}

// setOwn keeps the value of one of pulgo's own keys.
func (m *frontMatter) setOwn(key string, f field) {
	if key == "permalink" {
		m.settings = append(m.settings, setting{key, strings.TrimSpace(strings.Join(f.values, " ")), f.line})
	}
	earlier, isRepeated := m.own[key]
	switch {
	case !isRepeated:
		m.own[key] = f
	case slices.Equal(earlier.values, f.values):
		m.faults.Warnf(codeRepeatedKey, m.file.At(f.line), "line %d already sets `%s`; remove one", earlier.line, key)
	default:
		m.faults.Errorf(codeRepeatedKey, m.file.At(f.line),
			"line %d already sets `%s`, to something else; remove one", earlier.line, key)
		m.own[key] = field{line: f.line, isReported: true} // neither value is believed
	}
}

// setOther keeps the value of a key that is left to templates.
func (m *frontMatter) setOther(key string, value any, line int) {
	m.others[key] = value
	m.settings = append(m.settings, setting{key, value, line})
}

// find returns the first of the keys that has a value, or else an empty field on the file's first line.
func (m *frontMatter) find(keys ...string) (string, field) {
	for _, key := range keys {
		if f := m.own[key]; !f.isEmpty() {
			return key, f
		}
	}
	return "", field{line: 1}
}

// at returns the position of the first of the keys that has a value, or else line 1.
func (m *frontMatter) at(keys ...string) diag.Pos {
	_, f := m.find(keys...)
	return m.file.At(f.line)
}

// text returns the value of the first of the keys that has one, on one line.
func (m *frontMatter) text(keys ...string) string {
	key, f := m.find(keys...)
	if f.isList {
		m.faults.Errorf(codeBadPostValue, m.file.At(f.line), "`%s` must be one text, not a list; put it in quotes", key)
		return ""
	}
	return plain.OneLine(strings.Join(f.values, " "))
}

// items returns a list's items; one text is a list of one.
func (m *frontMatter) items(key string) []string {
	var items []string
	for _, value := range m.own[key].values {
		if item := strings.TrimSpace(value); item != "" {
			items = append(items, item)
		}
	}
	return items
}

// list returns the names under a key and under its singular. Only under the plural may one text hold several names.
func (m *frontMatter) list(plural, singular string) []string {
	items := m.items(plural)
	if !m.own[plural].isList && len(items) == 1 {
		items = splitNames(items[0])
	}
	items = append(items, m.items(singular)...)
	var names []string
	for _, item := range items {
		if name := plain.OneLine(item); name != "" {
			names = append(names, name)
		}
	}
	return names
}

// splitNames splits a text on commas if it has any, and otherwise on spaces.
func splitNames(text string) []string {
	if strings.Contains(text, ",") {
		return strings.Split(text, ",")
	}
	return strings.Fields(text)
}

// flag returns the value of a key that is true or false, or otherwise if it is neither.
func (m *frontMatter) flag(key string, otherwise bool) bool {
	text := m.text(key)
	switch strings.ToLower(text) {
	case "":
		m.mindEmptyFlag(key)
		return otherwise
	case "true", "yes", "on":
		return true
	case "false", "no", "off":
		return false
	}
	isHugoDate := key == "published" && isDate(text) // to Hugo, `published` may be a date
	if !isHugoDate {
		m.faults.Errorf(codeUnclearDraft, m.at(key), "`%s` must be true or false, not %q", key, text)
	}
	return otherwise
}

// mindEmptyFlag reports a bare `draft:`, unless an error already says why the key has no value.
func (m *frontMatter) mindEmptyFlag(key string) {
	f, isGiven := m.own[key]
	hasItems := f.isList && !f.isEmpty() // reported as a list
	if isGiven && !f.isReported && !hasItems {
		m.faults.Errorf(codeUnclearDraft, m.file.At(f.line), "`%s` has no value; write true or false after it", key)
	}
}

func isDate(text string) bool {
	_, err := ParseDate(text, time.UTC)
	return err == nil
}

// date returns the post's date, or the zero time.
func (m *frontMatter) date(zone *time.Location) time.Time {
	text := m.text("date")
	if text == "" {
		return time.Time{}
	}
	date, err := ParseDate(text, zone)
	if err != nil {
		m.faults.Errorf(codeBadDate, m.at("date"), "%q: %v", text, err)
	}
	return date
}

// lastChange returns the date of the last change, or the zero time. No address depends on it, so a bad one only warns.
func (m *frontMatter) lastChange(zone *time.Location) time.Time {
	keys := []string{"lastmod", "last_modified_at", "updated"}
	text := m.text(keys...)
	if text == "" {
		return time.Time{}
	}
	date, err := ParseDate(text, zone)
	if err != nil {
		m.faults.Warnf(codeBadDate, m.at(keys...), "%q: %v", text, err)
	}
	return date
}
