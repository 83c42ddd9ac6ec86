package config

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2"
)

var (
	// spaceOrString finds the spaces that come with text copied from a web page, and the places where they mean something.
	spaceOrString = regexp.MustCompile(`(?s)"""(?:\\.|[^\\])*?"{3,5}|'''.*?'{3,5}|"(?:\\.|[^"\\\n])*"|'[^'\n]*'|#[^\n]*|[\x{a0}\x{3000}]`)
	// namedByte is how the parser names a character: by its first byte, which for Hangul or “ is another character.
	namedByte = regexp.MustCompile(`U\+00[89A-F][0-9A-F]( '.')?`)
)

// plainSpaces turns no-break and full-width spaces outside strings into the ones that TOML knows.
func plainSpaces(text string) string {
	return spaceOrString.ReplaceAllStringFunc(text, func(match string) string {
		if first, _ := utf8.DecodeRuneInString(match); unicode.IsSpace(first) {
			return " "
		}
		return match
	})
}

// ParseTOML decodes a text. If it is not TOML, it returns the line at fault, counted from 1, and the cause.
func ParseTOML(text string) (values map[string]any, line int, err error) {
	text = plainSpaces(text)
	if err = toml.Unmarshal([]byte(text), &values); err == nil {
		return values, 0, nil
	}
	line, cause := 1, strings.TrimPrefix(err.Error(), "toml: ")
	if e, ok := errors.AsType[*toml.DecodeError](err); ok {
		var column int
		line, column = e.Position()
		if lines := strings.Split(text, "\n"); line <= len(lines) && column <= len(lines[line-1]) {
			r, _ := utf8.DecodeRuneInString(lines[line-1][column-1:])
			cause = namedByte.ReplaceAllLiteralString(cause, fmt.Sprintf("%#U", r))
		}
	}
	return nil, line, fmt.Errorf(`not valid TOML: %s; write each key once, as key = "text in straight quotes"`, cause)
}
