package samples

import (
	"cmp"
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"example.com/pulgo.git/internal/config"
	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/lang"
)

// TypeIn returns the type that a column's cells are read as. Where the function
// does not say, a word without quotes shows that the numbers around it are strings too.
func (t *Table) TypeIn(column int, declared string) string {
	hasBareWord := slices.ContainsFunc(t.Rows, func(row Row) bool { return isBareWord(row.Cells[column].Text) })
	if declared == lang.AnyType && hasBareWord {
		return "string"
	}
	return declared
}

// JSON returns the value that a cell means as one of a type. One that is written as JSON stays as it is.
func (c Cell) JSON(typeName string) (string, error) {
	if c.IsMangled {
		return "", diag.Msgf("the website shows %#.40q in italics or the like, so signs such as * or ^ may be lost", c.Text)
	}
	misfit := Fits(c.Text, typeName)
	if misfit == nil {
		return c.Text, nil
	}
	if respelt, ok := respell(c.Text, typeName); ok && Fits(respelt, typeName) == nil {
		return respelt, nil
	}
	if typeName == lang.AnyType && numberLike.MatchString(c.Text) {
		return "", diag.Msgf("`%s` could be a number, a list or a string; write it as JSON, with brackets or quotes", c.Text)
	}
	return "", misfit
}

var (
	thousands  = regexp.MustCompile(`^-?[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?$`)
	numberLike = regexp.MustCompile(`^[-+\d.,\s^]{1,40}$`)
	// constants are JSON's, as other languages spell them.
	constants = map[string]string{"True": "true", "False": "false", "TRUE": "true", "FALSE": "false", "None": "null"}
	// closingQuotes are by the opening ones. A word processor or a website may have curled them.
	closingQuotes = map[rune]string{'"': `"`, '\'': `'`, '“': `”`, '‘': `’`}
)

func opensQuoteOrList(text string) bool {
	return strings.IndexAny(text, `"'“‘[{`) == 0
}

// isBareWord reports whether a text can only be a string without its quotes.
func isBareWord(text string) bool {
	isOtherValue := json.Valid([]byte(text)) || constants[text] != ""
	return strings.ContainsFunc(text, unicode.IsLetter) && !opensQuoteOrList(text) && !isOtherValue
}

func isText(typeName string) bool {
	return typeName == "string" || typeName == "byte" || typeName == "rune"
}

// respell returns a cell as JSON, if it is written in one of the other usual ways.
func respell(text, typeName string) (string, bool) {
	switch {
	case text == "":
		return "", false
	case opensQuoteOrList(text):
		return respellPieces(text, strings.TrimLeft(typeName, "[]"))
	case isText(typeName):
		return config.Quote(text), true
	case thousands.MatchString(text):
		return strings.ReplaceAll(text, ",", ""), true
	case constants[text] != "":
		return constants[text], true
	}
	isSigns := typeName == lang.AnyType && strings.Trim(text, "-+.,^ 0123456789") != ""
	return config.Quote(text), isSigns
}

// respellPieces respells each string and word between a value's brackets and commas.
func respellPieces(text, itemType string) (string, bool) {
	var out strings.Builder
	hasWords, hasOthers := false, false // without quotes
	for text != "" {
		first := []rune(text[:min(len(text), len("“"))])[0]
		length := len(string(first))
		closer := closingQuotes[first]
		switch {
		case strings.ContainsRune("[], ", first):
			out.WriteRune(first)
		case first == '"':
			length = len(jsonString.FindString(text))
			out.WriteString(text[:length])
		case closer != "":
			inside, _, isClosed := strings.Cut(text[length:], closer)
			if !isClosed {
				return "", false
			}
			length += len(inside) + len(closer)
			out.WriteString(config.Quote(inside))
		default:
			length = strings.IndexAny(text, "[],")
			if length < 0 {
				length = len(text)
			}
			word := strings.TrimSpace(text[:length])
			isString := isText(itemType) && word != "..." && word != "…" || itemType == lang.AnyType && isBareWord(word)
			hasWords = hasWords || isString
			hasOthers = hasOthers || !isString
			if isString {
				word = config.Quote(word)
			}
			out.WriteString(cmp.Or(constants[word], word))
		}
		text = text[length:]
	}
	return out.String(), !hasWords || !hasOthers
}

// jsonString matches a string in double quotes, or as much of one as its line has.
var jsonString = regexp.MustCompile(`^"(?:[^"\\\n]|\\(?s:.)?)*"?`)
