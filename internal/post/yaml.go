package post

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/parser"
)

// An entry is a top-level key of YAML with the lines that belong to it. Each is
// parsed alone, so a fault in one leaves no doubt about the others.
type entry struct {
	line int
	key  string   // in lower case
	rest string   // of the key's line, after the colon
	more []string // the following lines
}

var (
	yamlKey = regexp.MustCompile(`^["']?([\pL\d_][\pL\d_ .:-]*?)["']?[ \t]*:(.*)$`)
	// ownKey finds one of pulgo's keys where no key can stand.
	ownKey = regexp.MustCompile(`(?im)^[\s-]*["']?(` + strings.Join(ownKeys, "|") + `)["']?\s*([:=：]|\s(true|false)\s*$)`)
	// plainText is a value that YAML would read as it stands.
	plainText = regexp.MustCompile(`^[\pL\d/][^#]*$`)
	closedUp  = regexp.MustCompile(`^('[^']+'|"(?:[^"\\]|\\.)+")\s*[^\s#'"]`) // '뱀'을 풀다: a title that only starts with a quotation
)

func (m *frontMatter) readYAML(block string, first int) {
	var entries []*entry
	indent, started := "", false // all of it may be indented
	for i, line := range strings.Split(strings.ReplaceAll(block, "\u00a0", " "), "\n") {
		bare := strings.TrimSpace(line)
		if entries == nil && (bare == "" || bare[0] == '#') {
			continue
		}
		if !started {
			indent, started = line[:strings.Index(line, bare)], true
		}
		line = strings.TrimPrefix(line, indent)
		at := m.file.At(first + i)
		var last *entry
		if len(entries) > 0 {
			last = entries[len(entries)-1]
		}
		switch key := yamlKey.FindStringSubmatch(line); {
		case key != nil:
			if key[2] != "" && key[2][0] != ' ' && key[2][0] != '\t' {
				m.faults.Warnf("", at, "YAML wants a space after the colon; write `%s: %s`", key[1], key[2])
			}
			entries = append(entries, &entry{line: at.Line, key: strings.ToLower(key[1]), rest: strings.TrimSpace(key[2])})
		case last != nil && (bare == "" || strings.ContainsRune(" \t-]}#", rune(line[0])) || last.open()):
			last.more = append(last.more, line)
		case ownKey.MatchString(line) || last != nil && last.key == "title":
			m.faults.Errorf("", at, "this line of the front matter is not `key: value`; mend it, or indent it if it continues the line above")
		default:
			m.faults.Warnf("", at, "this line of the front matter is not `key: value`, and is passed over; mend or remove it")
		}
	}
	for _, e := range entries {
		if slices.Contains(ownKeys, e.key) {
			m.readOwn(e)
		} else {
			m.readOther(e)
		}
	}
}

// open reports whether the entry's first line leaves a quotation or a list open.
func (e *entry) open() bool {
	return e.rest != "" && (strings.Contains(`"'`, e.rest[:1]) && strings.Count(e.rest, e.rest[:1]) == 1 ||
		e.rest[0] == '[' && !strings.Contains(e.rest, "]"))
}

// continuation returns the following lines that are neither blank nor comments.
func (e *entry) continuation() string {
	var lines []string
	for _, line := range e.more {
		if bare := strings.TrimSpace(line); bare != "" && bare[0] != '#' {
			lines = append(lines, bare)
		}
	}
	return strings.Join(lines, "\n")
}

func (e *entry) parse() (ast.Node, error) {
	text := "key: " + e.rest + "\n"
	for _, line := range e.more {
		bare := strings.TrimLeft(line, "\t") // YAML forbids indenting by tabs, but what they mean is clear
		text += strings.Repeat("  ", 1+len(line)-len(bare)) + bare + "\n"
	}
	if strings.Count(text, "[")+strings.Count(text, "{")+strings.Count(text, "- -") > 1000 {
		return nil, errors.New("it is nested too deeply")
	}
	file, err := parser.ParseBytes([]byte(text), 0)
	if e, ok := errors.AsType[yaml.Error](err); ok {
		return nil, errors.New(e.GetMessage())
	} else if err != nil {
		return nil, err
	}
	if len(file.Docs) == 1 {
		if mapping, ok := file.Docs[0].Body.(*ast.MappingNode); ok && len(mapping.Values) == 1 {
			return mapping.Values[0].Value, nil
		}
	}
	return nil, errors.New("its lines are not indented alike")
}

func (m *frontMatter) readOwn(e *entry) {
	at, more := m.file.At(e.line), e.continuation()
	prose := e.key == "title" || e.key == "description" || e.key == "summary" || e.key == "excerpt"
	quoted := strings.IndexAny(e.rest, `"'`) == 0 && !closedUp.MatchString(e.rest)
	literal := strings.IndexAny(e.rest, "|>") == 0 && len(e.rest) <= 3
	asTyped := field{line: e.line, values: []string{e.rest + " " + more}}
	switch {
	case !literal && ownKey.MatchString(more):
		m.faults.Errorf("", at, "a key is indented under `%s`, and would be read as a part of it; start each key at the margin", e.key)
		return
	case e.key == "title" && e.rest != "" && !quoted && !literal,
		more == "" && plainText.MatchString(e.rest) && !strings.Contains(e.rest, ": ") && e.rest != "null":
		m.set(e.key, asTyped)
		return
	case e.key == "tags" && more == "" && len(e.rest) > 1 && e.rest[0] == '#' && e.rest[1] != ' ': // hashtags, not a comment
		m.set(e.key, field{line: e.line, values: []string{strings.ReplaceAll(" "+e.rest, " #", " ")}})
		return
	}
	f := field{line: e.line}
	node, err := e.parse()
	items := []ast.Node{node}
	if list, ok := node.(*ast.SequenceNode); ok {
		items, f.isList = list.Values, true
	}
	for i := 0; i < len(items) && err == nil; i++ {
		switch item := items[i].(type) {
		case *ast.NullNode:
		case *ast.LiteralNode:
			f.values = append(f.values, item.Value.Value)
		case *ast.StringNode, *ast.IntegerNode, *ast.FloatNode, *ast.BoolNode, *ast.InfinityNode, *ast.NanNode:
			f.values = append(f.values, item.GetToken().Value)
		default:
			err = errors.New("it must be text or a list of texts")
		}
	}
	switch {
	case (err != nil || f.isList) && prose && e.rest != "" && !quoted:
		m.faults.Warnf("", at, "`%s` is not valid YAML, and is read as typed; put it in quotes", e.key)
		m.set(e.key, asTyped)
	case err != nil:
		m.faults.Errorf("", at, "`%s` can't be read: %v; check its quotes and brackets", e.key, err)
	default:
		m.set(e.key, f)
	}
}

func (m *frontMatter) readOther(e *entry) {
	at := m.file.At(e.line)
	var value any
	node, err := e.parse()
	if err == nil {
		err = yaml.NodeToValue(node, &value)
	}
	switch hidesKey := ownKey.MatchString(e.continuation()); {
	case hidesKey && (err != nil || e.rest != "" && !strings.ContainsAny(e.rest[:1], "|>#")):
		m.faults.Errorf("", at, "a key is indented under `%s`, and would be read as a part of it; start each key at the margin", e.key)
		return
	case err != nil:
		reason, _, _ := strings.Cut(err.Error(), "\n")
		m.faults.Warnf("", at, "`%s` is not valid YAML (%s), and is kept as typed; put it in quotes", e.key, reason)
		value = e.rest
	}
	m.setOther(e.key, value, e.line)
}
