package frontmatter

import (
	"regexp"
	"slices"
	"strings"

	"example.com/pulgo.git/internal/config"
)

// Authors seldom type valid YAML. So the front matter is split into entries, one
// for each key, and each is read alone: a fault in one leaves no doubt about the others.

var (
	yamlKey = regexp.MustCompile(`^["']?(?P<key>[\pL\d_][\pL\d_ .:-]*?)["']?[ \t]*:`)
	// keyLike matches a line that starts with a key, however it is indented or punctuated.
	keyLike = regexp.MustCompile(`(?im)^[\s-]*["']?(?P<key>\w+)["']?\s*(?:[:=：]|\s(?:true|false)\s*$)`)
)

// hasOwnKey reports whether one of a text's lines starts with one of pulgo's own keys.
func hasOwnKey(text string) bool {
	return slices.ContainsFunc(keyLike.FindAllStringSubmatch(text, -1), func(match []string) bool {
		return isOwn(strings.ToLower(match[keyLike.SubexpIndex("key")]))
	})
}

func (m *Front) readYAML(block Passage) {
	for _, e := range m.splitEntries(block) {
		if isOwn(e.key) {
			m.readOwn(e)
		} else {
			m.readOther(e)
		}
	}
}

// splitEntries also reports the lines that belong to no entry.
func (m *Front) splitEntries(block Passage) []*yamlEntry {
	lines := strings.Split(strings.ReplaceAll(block.Text, "\u00a0", " "), "\n")
	margin := marginOf(lines)
	var entries []*yamlEntry
	var current *yamlEntry
	for i, line := range lines {
		line = strings.TrimPrefix(line, margin)
		start := yamlKey.FindStringSubmatch(line)
		switch {
		case start != nil:
			current = m.startEntry(block.Line+i, start[yamlKey.SubexpIndex("key")], line[len(start[0]):])
			entries = append(entries, current)
		case current != nil && current.continuesWith(line):
			current.more = append(current.more, line)
			if !isBlankOrComment(line) {
				current.last = block.Line + i
			}
		case current == nil && isBlankOrComment(line):
		default:
			m.reportStrayLine(Passage{line, block.Line + i}, current)
		}
	}
	return entries
}

// marginOf returns the indentation of the first key, since all of the front matter may be indented.
func marginOf(lines []string) string {
	for _, line := range lines {
		if !isBlankOrComment(line) {
			return line[:strings.Index(line, strings.TrimSpace(line))]
		}
	}
	return ""
}

func isBlankOrComment(line string) bool {
	line = strings.TrimSpace(line)
	return line == "" || line[0] == '#'
}

func (m *Front) startEntry(line int, key, afterColon string) *yamlEntry {
	if afterColon != "" && !startsWithAny(afterColon, " \t") {
		m.Faults.Warnf(codeBadFrontMatter, m.file.At(line), "YAML wants a space after the colon; write `%s: %s`", key, afterColon)
	}
	return &yamlEntry{line: line, last: line, key: strings.ToLower(key), value: strings.TrimSpace(afterColon)}
}

// reportStrayLine reports a line that is no key and continues none. It is an
// error if passing it over would lose one of pulgo's keys, a part of the title, or a word such as "draft".
func (m *Front) reportStrayLine(line Passage, above *yamlEntry) {
	at := m.file.At(line.Line)
	followsTitle := above != nil && above.key == "title"
	opening, _, _ := strings.Cut(undecorated(plainLetters(line.Text)), " ")
	namesHold := isHoldWord(opening) || isHoldWord(line.Text)
	if followsTitle || namesHold || hasOwnKey(line.Text) {
		m.Faults.Errorf(codeBadFrontMatter, at,
			"this line of the front matter is not `key: value`; mend it, or indent it if it continues the line above")
	} else {
		m.Faults.Warnf(codeBadFrontMatter, at,
			"this line of the front matter is not `key: value`, and is passed over; mend or remove it")
	}
}

// readOwn reads the entry of one of pulgo's own keys.
func (m *Front) readOwn(e *yamlEntry) {
	switch {
	case e.hidesOwnKey() && !e.isTextBlock():
		m.reportIndentedKey(e)
	case e.isBareTitle() || e.isPlainText():
		m.add(e.key, e.asTyped(), e.line)
	case e.isHashtags():
		names := strings.ReplaceAll(" "+e.value, " #", " ")
		m.add(e.key, names, e.line)
	default:
		m.parseOwn(e)
	}
}

// parseOwn reads an entry that takes the YAML parser: a list, a quotation or a block of text.
func (m *Front) parseOwn(e *yamlEntry) {
	at := m.file.At(e.line)
	value, err := e.parseTexts()
	isOneText := err == nil && !isNested(value)
	switch {
	case e.isBareProse() && !isOneText:
		m.Faults.Warnf(codeBadFrontMatter, at, "`%s` is not valid YAML, and is read as typed; put it in quotes", e.key)
		m.add(e.key, e.asTyped(), e.line)
	case err != nil:
		m.Faults.Errorf(codeBadFrontMatter, at, "`%s` can't be read: %v; check its quotes and brackets", e.key, err)
	default:
		m.add(e.key, value, e.line)
	}
}

// readOther reads the entry of a key that is kept for templates.
func (m *Front) readOther(e *yamlEntry) {
	var value any
	node, err := e.parse()
	if err == nil {
		err = config.DecodeYAML(node, &value)
	}
	mayNestKeys := err == nil && e.startsBelow()
	if e.hidesOwnKey() && !mayNestKeys {
		m.reportIndentedKey(e)
		return
	}
	if err != nil {
		reason, _, _ := strings.Cut(err.Error(), "\n")
		m.Faults.Warnf(codeBadFrontMatter, m.file.At(e.line),
			"`%s` is not valid YAML (%s), and is kept as typed; put it in quotes", e.key, reason)
		value = e.value
	}
	m.add(e.key, value, e.line)
}

func (m *Front) reportIndentedKey(e *yamlEntry) {
	m.Faults.Errorf(codeIndentedKey, m.file.At(e.line),
		"a key is indented under `%s`, and would be read as a part of it; start each key at the margin", e.key)
}
