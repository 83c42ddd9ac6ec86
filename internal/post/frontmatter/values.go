package frontmatter

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files/plain"
)

// find returns the entry of the first of some keys that has a value, or else an empty one on the file's first line.
func (m *Front) find(keys ...string) entry {
	for _, key := range keys {
		for _, e := range slices.Backward(m.entries) {
			if e.key == key && e.value != "" && len(ListOf(e.value)) > 0 {
				return e
			}
		}
	}
	return entry{at: m.file.At(1)}
}

// At returns the position of the first of the keys that has a value, or else line 1.
func (m *Front) At(keys ...string) diag.Pos { return m.find(keys...).at }

// Text returns, on one line, the value of the first that has one of some of pulgo's own keys.
func (m *Front) Text(keys ...string) string {
	e := m.find(keys...)
	if _, isList := e.value.([]any); isList {
		m.Faults.Errorf(codeBadPostValue, e.at, "`%s` must be one text, not a list; put it in quotes", e.key)
	}
	return plain.OneLine(TextOf(e.value))
}

// Texts returns the items under some keys: one text, a list, or a table's `name`.
// Other tools give their keys values of many shapes, so none is an error.
func (m *Front) Texts(keys ...string) (texts []string) {
	for _, key := range keys {
		for _, item := range ListOf(m.find(key).value) {
			if table, isTable := item.(map[string]any); isTable {
				item = table["name"]
			}
			_, isFlag := item.(bool)
			if text := plain.OneLine(TextOf(item)); text != "" && !isFlag {
				texts = append(texts, text)
			}
		}
	}
	return texts
}

// Names returns those under a key and under its singular. Under the plural, one text is split at its commas, or else its spaces.
func (m *Front) Names(plural, singular string) []string {
	text, isOneText := m.find(plural).value.(string)
	switch {
	case !isOneText:
		return m.Texts(plural, singular)
	case strings.Contains(text, ","):
		return append(SplitNames(text), m.Texts(singular)...)
	}
	return append(strings.Fields(text), m.Texts(singular)...)
}

// SplitNames splits texts at their commas, as in `author: 가, 나`.
func SplitNames(texts ...string) (names []string) {
	for typed := range strings.SplitSeq(strings.Join(texts, ","), ",") {
		if name := plain.OneLine(typed); name != "" {
			names = append(names, name)
		}
	}
	return names
}

// Params returns the values of the keys that are not pulgo's own, for templates.
func (m *Front) Params() map[string]any {
	params := map[string]any{}
	for _, e := range m.entries {
		if !isOwn(e.key) {
			params[e.key] = e.value
		}
	}
	return params
}

// ListOf returns a list's items. Any other value is a list of one, but for nil.
func ListOf(value any) []any {
	if list, isList := value.([]any); isList || value == nil {
		return list
	}
	return []any{value}
}

// TextOf returns a decoded value as text; "" for nil, a list or a table.
func TextOf(value any) string {
	switch value := value.(type) {
	case nil, []any, map[string]any:
		return ""
	case time.Time:
		return value.Format(time.RFC3339)
	}
	return strings.TrimSpace(fmt.Sprint(value))
}

func isNested(value any) bool {
	_, isList := value.([]any)
	_, isTable := value.(map[string]any)
	return isList || isTable
}

// textsOf returns a value as text, or each item of a list.
func textsOf(value any) (texts []string) {
	for _, item := range ListOf(value) {
		if isNested(item) {
			texts = append(texts, "…")
		} else if item != nil {
			texts = append(texts, TextOf(item))
		}
	}
	return texts
}
