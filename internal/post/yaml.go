package post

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
	// ownKeyLine matches a line that starts with one of pulgo's keys, however it is indented or punctuated.
	ownKeyLine = regexp.MustCompile(`(?im)^[\s-]*["']?(` + strings.Join(ownKeys, "|") + `)["']?\s*([:=：]|\s(true|false)\s*$)`)
)

func (m *frontMatter) readYAML(block passage) {
	for _, e := range m.splitEntries(block) {
		if slices.Contains(ownKeys, e.key) {
			m.readOwn(e)
		} else {
			m.readOther(e)
		}
	}
}

// splitEntries also reports the lines that belong to no entry.
func (m *frontMatter) splitEntries(block passage) []*entry {
	lines := strings.Split(strings.ReplaceAll(block.text, "\u00a0", " "), "\n")
	margin := marginOf(lines)
	var entries []*entry
	var current *entry
	for i, line := range lines {
		line = strings.TrimPrefix(line, margin)
		start, afterColon := cutPattern(yamlKey, line)
		switch {
		case start != nil:
			current = m.startEntry(block.line+i, start["key"], afterColon)
			entries = append(entries, current)
		case current != nil && current.continuesWith(line):
			current.more = append(current.more, line)
		case current == nil && isBlankOrComment(line):
		default:
			m.reportStrayLine(passage{line, block.line + i}, current)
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

func (m *frontMatter) startEntry(line int, key, afterColon string) *entry {
	if afterColon != "" && !startsWithAny(afterColon, " \t") {
		m.faults.Warnf(codeBadFrontMatter, m.file.At(line), "YAML wants a space after the colon; write `%s: %s`", key, afterColon)
	}
	return &entry{line: line, key: strings.ToLower(key), value: strings.TrimSpace(afterColon)}
}

// reportStrayLine reports a line that is no key and continues none. It is an
// error if passing it over would lose one of pulgo's keys, a part of the title, or a word such as "draft".
func (m *frontMatter) reportStrayLine(line passage, above *entry) {
	const fault = "this line of the front matter is not `key: value`"
	at := m.file.At(line.line)
	followsTitle := above != nil && above.key == "title"
	opening, _, _ := strings.Cut(undecorated(plainLetters(line.text)), " ")
	namesHold := isBareWish(opening) || isBareWish(line.text)
	if followsTitle || namesHold || ownKeyLine.MatchString(line.text) {
		m.faults.Errorf(codeBadFrontMatter, at, fault+"; mend it, or indent it if it continues the line above")
	} else {
		m.faults.Warnf(codeBadFrontMatter, at, fault+", and is passed over; mend or remove it")
	}
}

// readOwn reads the entry of one of pulgo's own keys.
func (m *frontMatter) readOwn(e *entry) {
	switch {
	case e.hidesOwnKey() && !e.isTextBlock():
		m.reportIndentedKey(e)
	case e.isBareTitle() || e.isPlainText():
		m.setOwn(e.key, e.asTyped())
	case e.isHashtags():
		names := strings.ReplaceAll(" "+e.value, " #", " ")
		m.setOwn(e.key, field{line: e.line, values: []string{names}})
	default:
		m.parseOwn(e)
	}
}

// parseOwn reads an entry that takes the YAML parser: a list, a quotation or a block of text.
func (m *frontMatter) parseOwn(e *entry) {
	at := m.file.At(e.line)
	f, err := e.parseField()
	isOneText := err == nil && !f.isList
	switch {
	case e.isBareProse() && !isOneText:
		m.faults.Warnf(codeBadFrontMatter, at, "`%s` is not valid YAML, and is read as typed; put it in quotes", e.key)
		m.setOwn(e.key, e.asTyped())
	case err != nil:
		m.faults.Errorf(codeBadFrontMatter, at, "`%s` can't be read: %v; check its quotes and brackets", e.key, err)
	default:
		m.setOwn(e.key, f)
	}
}

// readOther reads the entry of a key that is kept for templates.
func (m *frontMatter) readOther(e *entry) {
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
		m.faults.Warnf(codeBadFrontMatter, m.file.At(e.line),
			"`%s` is not valid YAML (%s), and is kept as typed; put it in quotes", e.key, reason)
		value = e.value
	}
	m.setOther(e.key, value, e.line)
}

func (m *frontMatter) reportIndentedKey(e *entry) {
	m.faults.Errorf(codeIndentedKey, m.file.At(e.line),
		"a key is indented under `%s`, and would be read as a part of it; start each key at the margin", e.key)
}
