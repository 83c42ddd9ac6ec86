package post

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"regexp"
	"slices"
	"strings"
	"time"

	"example.com/pulgo.git/internal/config"
)

// Front matter in TOML or JSON is decoded as a whole, unlike YAML.

// readJSON reads the object with which a file begins, and returns the body after it.
func (m *frontMatter) readJSON(whole passage) (body passage) {
	decoder := json.NewDecoder(io.LimitReader(strings.NewReader(whole.text), maxFrontMatter))
	decoder.UseNumber()
	var values map[string]any
	err := decoder.Decode(&values)
	isCutShort := errors.Is(err, io.ErrUnexpectedEOF) && len(whole.text) > maxFrontMatter
	if isCutShort {
		m.faults.Errorf(codeLargeFrontMatter, m.file.At(1),
			"the front matter is larger than %d kB; end it with `}` before the post's text", maxFrontMatter>>10)
		return passage{line: 1}
	}
	if err != nil {
		m.faults.Errorf(codeBadFrontMatter, m.file.At(1),
			"the front matter is not valid JSON; mend it, or write it as YAML between two `---` lines")
		return passage{line: 1}
	}
	end := int(decoder.InputOffset())
	m.setDecoded(values, passage{whole.text[:end], whole.line})
	return whole.from(end)
}

func (m *frontMatter) readTOML(block passage) {
	values, line, err := config.ParseTOML(block.text)
	if err != nil {
		m.faults.Errorf(codeBadFrontMatter, m.file.At(block.line+line-1), "%v", err)
		return
	}
	m.setDecoded(values, block)
}

// setDecoded takes the values that were decoded from a block.
func (m *frontMatter) setDecoded(values map[string]any, block passage) {
	linesAbove := linesAboveKeys(block.text)
	for _, key := range slices.Sorted(maps.Keys(values)) {
		line := block.line + linesAbove[key]
		lowerKey := strings.ToLower(key)
		if slices.Contains(ownKeys, lowerKey) {
			m.setOwn(lowerKey, m.decodedField(key, values[key], line))
		} else {
			m.setOther(lowerKey, values[key], line)
		}
	}
}

var firstWord = regexp.MustCompile(`^[\s"'[{]*(?P<word>[\w-]*)`)

// linesAboveKeys says how many lines stand above the first that starts with each word. The decoders keep no positions.
func linesAboveKeys(text string) map[string]int {
	linesAbove := map[string]int{}
	for i, line := range slices.Backward(strings.Split(text, "\n")) {
		start, _ := cutPattern(firstWord, line)
		linesAbove[start["word"]] = i
	}
	return linesAbove
}

// decodedField turns the decoded value of one of pulgo's own keys into text.
func (m *frontMatter) decodedField(key string, value any, line int) field {
	_, isList := value.([]any)
	f := field{line: line, isList: isList}
	for _, item := range asList(value) {
		switch item := item.(type) {
		case nil:
		case time.Time:
			f.values = append(f.values, item.Format(time.RFC3339))
		case map[string]any, []any:
			m.faults.Errorf(codeBadPostValue, m.file.At(line), "`%s` must be text or a list of texts", key)
			f.isReported = true
		default:
			f.values = append(f.values, fmt.Sprint(item))
		}
	}
	return f
}
