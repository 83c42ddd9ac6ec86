package frontmatter

import (
	"encoding/json"
	"regexp"
	"strings"

	"github.com/samber/lo"

	"go.yaml.in/yaml/v4"

	"example.com/pulgo.git/internal/config"
	"example.com/pulgo.git/internal/diag"
)

// A yamlEntry is a top-level key of YAML with the lines that belong to it.
type yamlEntry struct {
	line, last int      // the first, and the last that has a part of its value
	key        string   // in lower case
	value      string   // the rest of the key's line, after the colon
	more       []string // the following lines
}

var (
	// wordFirst matches a value that starts with none of YAML's marks, and has no comment.
	wordFirst = regexp.MustCompile(`^[\pL\d/][^#]*$`)
	// textAfterQuotation matches a value that only starts with a quotation: '뱀'을 풀다.
	textAfterQuotation = regexp.MustCompile(`^('[^']+'|"(?:[^"\\]|\\.)+")\s*[^\s#'"]`)
)

// startsWithAny reports whether a text starts with one of some ASCII characters.
func startsWithAny(text, characters string) bool {
	return text != "" && strings.IndexByte(characters, text[0]) >= 0
}

// continuesWith reports whether a line that starts no entry belongs to this one.
func (e *yamlEntry) continuesWith(line string) bool {
	return strings.TrimSpace(line) == "" || startsWithAny(line, " \t-]}#") || e.isLeftOpen()
}

// isLeftOpen reports whether the key's line leaves a quotation or a list open.
func (e *yamlEntry) isLeftOpen() bool {
	if startsWithAny(e.value, `"'`) {
		quote := e.value[:1]
		return strings.Count(e.value, quote) == 1
	}
	return strings.HasPrefix(e.value, "[") && !strings.Contains(e.value, "]")
}

// continuation returns the following lines that are neither blank nor comments.
func (e *yamlEntry) continuation() string {
	var lines []string
	for _, line := range e.more {
		if !isBlankOrComment(line) {
			lines = append(lines, strings.TrimSpace(line))
		}
	}
	return strings.Join(lines, "\n")
}

// hidesOwnKey reports whether one of the following lines starts with one of pulgo's keys.
func (e *yamlEntry) hidesOwnKey() bool { return hasOwnKey(e.continuation()) }

// startsBelow reports whether the key's line leaves all of the value to the following lines.
func (e *yamlEntry) startsBelow() bool { return e.value == "" || startsWithAny(e.value, "|>#") }

// isTextBlock reports whether the key's line ends in a mark such as | or >-, which makes the following lines text.
func (e *yamlEntry) isTextBlock() bool {
	return startsWithAny(e.value, "|>") && len(e.value) <= len("|2-")
}

func (e *yamlEntry) isQuoted() bool {
	return startsWithAny(e.value, `"'`) && !textAfterQuotation.MatchString(e.value)
}

// isBareProse reports whether the entry is a sentence that starts on the key's line, without quotes.
func (e *yamlEntry) isBareProse() bool {
	return keys[e.key].isProse && e.value != "" && !e.isQuoted()
}

// isBareTitle reports whether the entry is a title without quotes, in which even # and : are text.
func (e *yamlEntry) isBareTitle() bool {
	return e.key == "title" && e.isBareProse() && !e.isTextBlock()
}

// isPlainText reports whether YAML would read the value as it stands.
func (e *yamlEntry) isPlainText() bool {
	if e.continuation() != "" || e.value == "null" {
		return false
	}
	return wordFirst.MatchString(e.value) && !strings.Contains(e.value, ": ")
}

// isHashtags reports whether the entry is like `tags: #BFS #DP`, which to YAML is a comment.
func (e *yamlEntry) isHashtags() bool {
	if e.key != "tags" || e.continuation() != "" {
		return false
	}
	afterHash, hasHash := strings.CutPrefix(e.value, "#")
	return hasHash && afterHash != "" && afterHash[0] != ' '
}

func (e *yamlEntry) asTyped() string { return e.value + " " + e.continuation() }

// parseTexts parses the entry as a text or a list of texts, which stay as they are typed.
func (e *yamlEntry) parseTexts() (any, error) {
	node, err := e.parse()
	if err != nil {
		return nil, err
	}
	isList := node.Kind == yaml.SequenceNode
	items := []*yaml.Node{node}
	if isList {
		items = node.Content
	}
	var texts []any
	for _, item := range items {
		if item.Kind != yaml.ScalarNode {
			return nil, diag.Msgf("it must be text or a list of texts")
		}
		if item.ShortTag() != "!!null" {
			texts = append(texts, item.Value)
		}
	}
	if isList {
		return texts, nil
	}
	return lo.FirstOrEmpty(texts), nil
}

// parse returns the syntax tree of the entry's value.
func (e *yamlEntry) parse() (*yaml.Node, error) {
	table, _, err := config.ParseYAML(e.document())
	if err != nil {
		return nil, err
	}
	if table.Kind != yaml.MappingNode || len(table.Content) != 2 {
		return nil, diag.Msgf("its lines are not indented alike")
	}
	return table.Content[1], nil
}

// document spells the entry as a YAML document with one key.
func (e *yamlEntry) document() string {
	var text strings.Builder
	text.WriteString("key: " + e.value + "\n")
	for _, line := range e.more {
		// YAML forbids indenting by tabs, but what they mean is clear.
		afterTabs := strings.TrimLeft(line, "\t")
		tabs := len(line) - len(afterTabs)
		text.WriteString(strings.Repeat("  ", 1+tabs) + afterTabs + "\n")
	}
	document := unprintable.ReplaceAllString(text.String(), "")
	if !startsWithAny(e.value, `"`) {
		return document
	}
	document = surrogatePair.ReplaceAllStringFunc(document, func(escapes string) (character string) {
		_ = json.Unmarshal([]byte(`"`+escapes+`"`), &character) // the pattern matches only what is JSON
		return character
	})
	if keys[e.key].isProse {
		return backslash.ReplaceAllStringFunc(document, keepingItsText)
	}
	return document
}

var (
	// unprintable matches what YAML refuses, such as the backspace that typing Korean on macOS leaves behind.
	unprintable = regexp.MustCompile(`[^\P{Cc}\t\n]|[\x{FFFE}\x{FFFF}]`)
	// surrogatePair matches an emoji as JSON escapes it, and YAML does not.
	surrogatePair = regexp.MustCompile(`\\u[dD][89abAB][[:xdigit:]]{2}\\u[dD][c-fC-F][[:xdigit:]]{2}`)
)

// backslash matches one, with what follows if that makes it an escape that a sentence has any use for.
var backslash = regexp.MustCompile(`\\(?:["\\/ \nn]|[rt]\b|x[[:xdigit:]]{2}|u[[:xdigit:]]{4}|U[[:xdigit:]]{8})?`)

// keepingItsText doubles a backslash that is Markdown's or TeX's, as in \* and \times. YAML would refuse or misread it.
func keepingItsText(match string) string {
	if match == `\` {
		return `\\`
	}
	return match
}
