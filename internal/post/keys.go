package post

import (
	"slices"
	"strings"
	"time"

	"example.com/pulgo.git/internal/diag"
)

// find returns the first of the keys that has a value.
func (m *frontMatter) find(keys ...string) (string, field) {
	for _, key := range keys {
		if f := m.own[key]; len(f.values) > 0 && (f.isList || f.values[0] != "") {
			return key, f
		}
	}
	return "", field{line: 1}
}

func (m *frontMatter) at(keys ...string) diag.Pos {
	_, f := m.find(keys...)
	return m.file.At(f.line)
}

func (m *frontMatter) text(keys ...string) string {
	key, f := m.find(keys...)
	if f.isList {
		m.faults.Errorf("", m.file.At(f.line), "`%s` must be one text, not a list; put it in quotes", key)
		return ""
	}
	return strings.Join(strings.Fields(strings.Join(f.values, " ")), " ")
}

// items returns a list's items; one text is a list of one.
func (m *frontMatter) items(key string) []string {
	var items []string
	for _, item := range m.own[key].values {
		if item = strings.TrimSpace(item); item != "" {
			items = append(items, item)
		}
	}
	return items
}

// list returns the names under a key and its singular. Under the plural, one
// text is split on commas if it has any, and otherwise on spaces.
func (m *frontMatter) list(plural, singular string) []string {
	names := m.items(plural)
	if f := m.own[plural]; !f.isList && len(names) == 1 {
		text := names[0]
		if names = strings.Fields(text); strings.Contains(text, ",") {
			names = strings.Split(text, ",")
		}
	}
	names = append(names, m.items(singular)...)
	for i, name := range names {
		names[i] = strings.Join(strings.Fields(name), " ")
	}
	return slices.DeleteFunc(names, func(name string) bool { return name == "" })
}

func (m *frontMatter) flag(key string, otherwise bool) bool {
	switch text := m.text(key); strings.ToLower(text) {
	case "":
	case "true", "yes", "on":
		return true
	case "false", "no", "off":
		return false
	default:
		if _, err := ParseDate(text, time.UTC); err != nil || key != "published" { // to Hugo, published may be a date
			m.faults.Errorf("", m.at(key), "`%s` must be true or false, not %q", key, text)
		}
	}
	return otherwise
}

func (m *frontMatter) date(zone *time.Location, keys ...string) time.Time {
	text := m.text(keys...)
	if text == "" {
		return time.Time{}
	}
	t, err := ParseDate(text, zone)
	if err != nil && keys[0] == "date" {
		m.faults.Errorf("", m.at(keys...), "the date %q %v", text, err)
	} else if err != nil {
		m.faults.Warnf("", m.at(keys...), "the date of the last change, %q, %v", text, err)
	}
	return t
}

// image returns `image: PATH`, or the path under it, where Chirpy has it.
func (m *frontMatter) image() string {
	value := m.others["image"]
	if table, ok := value.(map[string]any); ok {
		value = table["path"]
	}
	text, _ := value.(string)
	return text
}
