package config

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2"

	"example.com/pulgo.git/internal/diag"
)

// oddSpaceOrString matches a no-break or full-width space, or else a whole string or comment, in which such a space stays.
var oddSpaceOrString = regexp.MustCompile(`(?s)` + strings.Join([]string{
	`"""(?:\\.|[^\\])*?"{3,5}`,
	`'''.*?'{3,5}`,
	`"(?:\\.|[^"\\\n])*"`,
	`'[^'\n]*'`,
	`#[^\n]*`,
	`[\x{a0}\x{3000}]`,
}, "|"))

// plainSpaces turns the spaces that come with text copied from a web page into the ones that TOML knows.
func plainSpaces(text string) string {
	if !strings.ContainsAny(text, "\u00a0\u3000") {
		return text
	}
	return oddSpaceOrString.ReplaceAllStringFunc(text, func(match string) string {
		if first, _ := utf8.DecodeRuneInString(match); unicode.IsSpace(first) {
			return " "
		}
		return match
	})
}

// ParseTOML decodes a text. If it is not TOML, it returns the line at fault, counted from 1, and the cause.
func ParseTOML(text string) (values map[string]any, line int, err error) {
	text = plainSpaces(text)
	err = toml.Unmarshal([]byte(text), &values)
	if err == nil {
		return values, 0, nil
	}
	line = 1
	cause := strings.TrimPrefix(err.Error(), "toml: ")
	if e, ok := errors.AsType[*toml.DecodeError](err); ok {
		var column int
		line, column = e.Position()
		cause = withWholeCharacter(cause, text, line, column)
	}
	return nil, line, diag.Msgf(`this is not valid TOML: %s; write each key once, as key = "text in straight quotes"`, cause)
}

// namedByte is how the parser names a character: by its first byte, which for Hangul or “ is another character.
var namedByte = regexp.MustCompile(`U\+00[89A-F][0-9A-F]( '.')?`)

// withWholeCharacter makes the parser's message name the character that is really at a line and column.
func withWholeCharacter(cause, text string, line, column int) string {
	lines := strings.Split(text, "\n")
	if line > len(lines) || column > len(lines[line-1]) {
		return cause
	}
	r, _ := utf8.DecodeRuneInString(lines[line-1][column-1:])
	return namedByte.ReplaceAllLiteralString(cause, fmt.Sprintf("%#U", r))
}
