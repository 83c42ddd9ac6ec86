package config

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2"

	"example.com/pulgo.git/internal/diag"
)

// plainSpaces replaces the spaces that come with text copied from a web page, which TOML does not know.
var plainSpaces = strings.NewReplacer("\u00a0", " ", "\u3000", " ")

// ParseTOML decodes a text. If it is not TOML, it returns the line at fault, counted from 1, and the cause.
// A pasted space at which the parser stops is taken for a plain one, so those inside strings stay.
func ParseTOML(text string) (values map[string]any, line int, err error) {
	for {
		values = nil
		err = toml.Unmarshal([]byte(text), &values)
		if err == nil {
			return values, 0, nil
		}
		line, offset := placeOf(err, text)
		r, size := utf8.DecodeRuneInString(text[offset:])
		if plainSpaces.Replace(string(r)) == string(r) {
			cause := namedByte.ReplaceAllLiteralString(strings.TrimPrefix(err.Error(), "toml: "), fmt.Sprintf("%#U", r))
			return nil, line,
				diag.Msgf(`this is not valid TOML: %s; write each key once, as key = "text in straight quotes"`, cause)
		}
		text = text[:offset] + " " + text[offset+size:]
	}
}

// namedByte is how the parser names a character: by its first byte, which for Hangul or “ is another character.
var namedByte = regexp.MustCompile(`U\+00[89A-F][0-9A-F]( '.')?`)

// placeOf returns the line and the offset at which the parser stopped, or the start of the text if it does not say.
func placeOf(err error, text string) (line, offset int) {
	e, hasPlace := errors.AsType[*toml.DecodeError](err)
	if !hasPlace {
		return 1, 0
	}
	line, column := e.Position()
	above := strings.SplitAfter(text, "\n")[:line-1]
	return line, min(len(text), len(strings.Join(above, ""))+column-1)
}
