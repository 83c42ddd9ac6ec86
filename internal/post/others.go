package post

import (
	"fmt"
	"slices"
	"strings"

	"example.com/pulgo.git/internal/config"
	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files/plain"
)

// This file reads the keys that pulgo uses and that templates also get, in Params, just as they were typed.
// Other tools give them values of many shapes, so none is an error.

// otherTexts returns the names under a key: one, a list, or a table's `name`.
func (m *frontMatter) otherTexts(key string) (texts []string) {
	items, isList := m.others[key].([]any)
	if !isList {
		items = []any{m.others[key]}
	}
	for _, item := range items {
		if text := plain.OneLine(textOf(item)); text != "" {
			texts = append(texts, text)
		}
	}
	return texts
}

func textOf(value any) string {
	switch value := value.(type) {
	case map[string]any:
		return textOf(value["name"])
	case nil, bool, []any:
		return ""
	}
	return fmt.Sprint(value)
}

// atOther returns the position of a key that is there.
func (m *frontMatter) atOther(key string) diag.Pos {
	i := slices.IndexFunc(m.settings, func(s setting) bool { return s.key == key })
	return m.file.At(m.settings[i].line)
}

// image returns `image: PATH`, or the `path` under it, where Jekyll's theme Chirpy has it.
func (m *frontMatter) image() string {
	value := m.others["image"]
	if table, ok := value.(map[string]any); ok {
		value = table["path"]
	}
	text, _ := value.(string)
	return text
}

// mediaFolder returns the folder that Chirpy puts before each of a post's images, or "".
func (m *frontMatter) mediaFolder() string {
	folders := append(m.otherTexts("media_subpath"), m.otherTexts("img_path")...)
	if len(folders) == 0 {
		return ""
	}
	if config.IsWebAddress(folders[0]) {
		return folders[0]
	}
	return "/" + strings.TrimLeft(folders[0], "/")
}

// authors splits a text on its commas, as in `author: 가, 나`.
func (m *frontMatter) authors() (names []string) {
	for _, text := range append(m.otherTexts("author"), m.otherTexts("authors")...) {
		for typed := range strings.SplitSeq(text, ",") {
			if name := plain.OneLine(typed); name != "" {
				names = append(names, name)
			}
		}
	}
	return names
}
