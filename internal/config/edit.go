package config

import (
	"encoding/json"
	"regexp"
	"strings"

	"example.com/pulgo.git/internal/files"
)

// This file changes the text of a TOML file, and keeps its comments and its order.

// Quote quotes a text as JSON does, which YAML and TOML both read.
func Quote(text string) string {
	var out strings.Builder
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(text) // any string can be encoded
	return strings.TrimSpace(out.String())
}

var (
	keyOfLine  = regexp.MustCompile(`^\w+`)
	firstTable = regexp.MustCompile(`(?m)^(?:#.*\n)*[ \t]*\[[\w"'.\[\] -]+\][ \t]*(?:#.*)?$`)
)

// WithSetting adds a line such as `url = "…"` to a file's first table, unless that
// has the key: in place of the comment that stands for it, or else at the table's end.
func WithSetting(text, line string) string {
	top, tables := text, ""
	if at := firstTable.FindStringIndex(text); at != nil {
		top, tables = text[:at[0]], text[at[0]:]
	}
	key := keyOfLine.FindString(line)
	if regexp.MustCompile(`(?m)^\s*["']?` + key + `["']?\s*=`).MatchString(top) {
		return text
	}
	if comment := regexp.MustCompile(`(?m)^# ` + key + ` = .*$`).FindStringIndex(top); comment != nil {
		return top[:comment[0]] + line + top[comment[1]:] + tables
	}
	return files.EndLine(top) + line + "\n" + tables
}
