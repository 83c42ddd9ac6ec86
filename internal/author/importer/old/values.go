package old

import (
	"encoding/json"
	"maps"
	"path"
	"slices"
	"strings"

	"example.com/pulgo.git/internal/config"
	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/post/frontmatter"
)

// Values are settings or front matter, decoded. Keys are found in any letter case.
type Values map[string]any

// ReadValues reads a file of YAML, TOML or JSON, by its extension.
func ReadValues(f *File) (values Values, err error) {
	text, err := f.Text()
	switch {
	case err != nil:
	case path.Ext(f.Path) == ".toml":
		values, _, err = config.ParseTOML(text)
	case path.Ext(f.Path) == ".json":
		err = json.Unmarshal([]byte(text), &values)
	default:
		values, err = ParseYAML(text)
	}
	return values, err
}

// ParseYAML decodes a text strictly, as other generators do.
func ParseYAML(text string) (Values, error) {
	node, line, err := config.ParseYAML(text)
	if err != nil {
		return nil, diag.Msgf("this is not valid YAML, at line %d: %w", line, err)
	}
	var values map[string]any // not Values, or the tables inside would have that type too
	if err := config.DecodeYAML(node, &values); err != nil {
		return nil, diag.Msgf("this is no table of settings: %w", err)
	}
	return values, nil
}

// At returns the value at a path of keys such as "params.author", or nil.
func (v Values) At(keys string) any {
	first, rest, goesOn := strings.Cut(keys, ".")
	for _, key := range slices.Sorted(maps.Keys(v)) {
		switch {
		case !strings.EqualFold(key, first):
		case goesOn:
			return TableOf(v[key]).At(rest)
		default:
			return v[key]
		}
	}
	return nil
}

// TableOf returns a value as a table, or nil if it is none.
func TableOf(value any) Values {
	table, _ := value.(map[string]any)
	return table
}

// Text returns the first value at some paths that is a text or a number, or "".
func (v Values) Text(paths ...string) string {
	for _, keys := range paths {
		if text := frontmatter.TextOf(v.At(keys)); text != "" {
			return text
		}
	}
	return ""
}

// Texts returns the texts of a list.
func (v Values) Texts(keys string) (texts []string) {
	for _, item := range frontmatter.ListOf(v.At(keys)) {
		if text := frontmatter.TextOf(item); text != "" {
			texts = append(texts, text)
		}
	}
	return texts
}

// IsTrue reports whether a value is true, in any usual spelling.
func (v Values) IsTrue(keys string) bool {
	return slices.Contains([]string{"true", "yes", "on", "t", "1"}, strings.ToLower(v.Text(keys)))
}

// IsFalse reports whether a value is false, as Jekyll's YAML spells it.
func (v Values) IsFalse(keys string) bool {
	return slices.Contains([]string{"false", "no", "off"}, strings.ToLower(v.Text(keys)))
}
