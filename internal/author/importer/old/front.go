package old

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"example.com/pulgo.git/internal/config"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/post"
)

// A Front is a post's front matter. It stays as its author typed it, but for the keys that are set or removed.
type Front struct{ yaml string }

// FrontOf returns a post's front matter. One in TOML or JSON becomes YAML.
func FrontOf(parts post.Parts) Front {
	if parts.YAML != "" || len(parts.Values) == 0 {
		return Front{files.EndLine(parts.YAML)}
	}
	var text []byte
	first := []string{"title", "date"}
	for i, key := range slices.Concat(first, slices.Sorted(maps.Keys(parts.Values))) {
		value, isThere := parts.Values[key]
		if !isThere || i >= len(first) && slices.Contains(first, key) {
			continue
		}
		if value == "true" || value == "false" { // pulgo's own keys come as text
			value = value == "true"
		}
		entry, _ := yaml.Dump(map[string]any{key: value}, yaml.WithLineWidth(-1)) // it holds what TOML or JSON gave
		text = append(text, entry...)
	}
	return Front{string(text)}
}

// Set gives a key a value, which is YAML already, in place of any that it has.
func (f *Front) Set(key, value string) {
	f.Remove(key)
	f.yaml += key + ": " + value + "\n"
}

// SetText is [Front.Set] for a text. It leaves the key alone if that is empty.
func (f *Front) SetText(key, text string) {
	if text != "" {
		f.Set(key, asYAML(text))
	}
}

// SetList is [Front.SetText] for several.
func (f *Front) SetList(key string, texts []string) {
	var items []string
	for _, text := range texts {
		if item := strings.TrimSpace(text); item != "" {
			items = append(items, asYAML(item))
		}
	}
	if items != nil {
		f.Set(key, "["+strings.Join(items, ", ")+"]")
	}
}

var (
	needsNoQuotes = regexp.MustCompile(`^[\pL/_](?:[\pL\d/_. +()-]*[\pL\d/_.+)])?$`)
	yamlWords     = []string{"true", "false", "yes", "no", "on", "off", "null", "y", "n"}
)

func asYAML(text string) string {
	if needsNoQuotes.MatchString(text) && !slices.Contains(yamlWords, strings.ToLower(text)) {
		return text
	}
	return config.Quote(text)
}

// Remove takes out a key at the top level, with the lines that its value goes on in.
func (f *Front) Remove(key string) {
	margin := f.yaml[:len(f.yaml)-len(strings.TrimLeft(f.yaml, " "))]
	entry := regexp.MustCompile(`(?im)^` + margin + `["']?` + key + `["']?[ \t]*:.*\n(?:` + margin + `[ \t-].*\n)*`)
	f.yaml = entry.ReplaceAllString(f.yaml, "")
}

// Line returns what follows a key's colon, as it was typed; or "".
func (f *Front) Line(key string) string {
	match := regexp.MustCompile(`(?m)^` + key + `[ \t]*:(.*)`).FindStringSubmatch(f.yaml)
	if match == nil {
		return ""
	}
	return strings.TrimSpace(match[1])
}
