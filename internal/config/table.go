package config

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
	"github.com/samber/lo"
	"golang.org/x/text/unicode/norm"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/diag/suggest"
	"example.com/pulgo.git/internal/files"
)

// A Table is a table of a TOML file, read key by key. Each getter stores the
// key's value if it is there and fits, and reports it with its line if it does
// not. The keys that were asked for are the valid ones; [Table.Close] reports the rest.
type Table struct {
	file   *files.Content
	top    *Table // of the file; nil if this is it
	text   string
	prefix string // of its keys' full names: "judges.boj."
	item   int    // its place in a list of tables, from 1; else 0
	values map[string]any
	asked  []string
	faults *diag.List
}

// ReadTable reads a TOML file, and adds its faults to a list. A broken file is an empty table.
func ReadTable(file *files.Content, faults *diag.List) *Table {
	t := &Table{file: file, faults: faults}
	text, err := file.Text()
	if err != nil {
		faults.Add(file.Fault(err))
		return t
	}
	t.text = norm.NFC.String(text)
	values, line, err := ParseTOML(t.text)
	if err != nil {
		faults.Errorf(codeBadTOML, file.At(line), "%v", err)
	}
	t.values = values
	return t
}

// Value returns a key's value as TOML gave it.
func (t *Table) Value(key string) (any, bool) {
	t.asked = append(t.asked, key)
	v, ok := t.values[key]
	return v, ok
}

// Name returns a key's full name, such as judges.boj.url.
func (t *Table) Name(key string) string { return t.prefix + key }

// Errorf reports a fault in a key's value.
func (t *Table) Errorf(key, format string, args ...any) { t.Report(key, diag.Msgf(format, args...)) }

// Report is [Table.Errorf] for sentences that are made already.
func (t *Table) Report(key string, sentences ...diag.Message) {
	t.faults.Add(BadSetting(t.At(key), sentences...))
}

// BadSetting returns the fault that [Table.Report] reports, for a value that can be checked only after its table is closed.
func BadSetting(at diag.Pos, sentences ...diag.Message) diag.Diagnostic {
	return diag.Errorf(codeBadSetting, at, "%v", diag.Join(sentences...))
}

func get[T any](t *Table, key string, to *T, misfit diag.Message) bool {
	v, present := t.Value(key)
	value, fits := v.(T)
	if fits {
		*to = value
	} else if present {
		t.Report(key, misfit)
	}
	return fits
}

// String reads text, and reports whether it did, as all getters do.
func (t *Table) String(key string, to *string) bool {
	return get(t, key, to, diag.Msgf("`%s` must be text in quotes", t.Name(key)))
}

// Bool reads true or false.
func (t *Table) Bool(key string, to *bool) bool {
	return get(t, key, to, diag.Msgf("`%s` must be true or false, without quotes", t.Name(key)))
}

// Map reads a table whose keys are free.
func (t *Table) Map(key string, to *map[string]any) bool {
	return get(t, key, to, diag.Msgf("`%s` must be a table, as in [%[1]s]", t.Name(key)))
}

// Strings reads a list of texts; one text is a list of one.
func (t *Table) Strings(key string, to *[]string) bool {
	v, present := t.Value(key)
	if !present {
		return false
	}
	items, isList := v.([]any)
	if !isList {
		items = []any{v}
	}
	texts, areTexts := lo.FromAnySlice[string](items)
	if !areTexts {
		t.Errorf(key, "`%s` must be a list of texts, as in [\"a\", \"b\"]", t.Name(key))
		return false
	}
	*to = texts
	return true
}

// Sub returns the table under a key, which is empty if there is none. The caller closes it.
func (t *Table) Sub(key string) *Table {
	sub := t.emptySub(key)
	t.Map(key, &sub.values)
	return sub
}

// List returns the tables that each stand under a header such as [[key]]. The caller closes them.
func (t *Table) List(key string) (list []*Table) {
	misfit := diag.Msgf("`%s` must be a list of tables; write [[%[1]s]] above each", t.Name(key))
	var items []any
	get(t, key, &items, misfit)
	tables, areTables := lo.FromAnySlice[map[string]any](items)
	if !areTables {
		t.Report(key, misfit)
	}
	for i, values := range tables {
		sub := t.emptySub(key)
		sub.item = i + 1
		sub.values = values
		list = append(list, sub)
	}
	return list
}

func (t *Table) emptySub(key string) *Table {
	return &Table{file: t.file, top: cmp.Or(t.top, t), text: t.text, prefix: t.prefix + key + ".", faults: t.faults}
}

// Keys returns the keys that the table has, sorted.
func (t *Table) Keys() []string { return slices.Sorted(maps.Keys(t.values)) }

// Close reports every key that no getter asked for, with the nearest valid one.
func (t *Table) Close() {
	for _, key := range t.Keys() {
		switch {
		case slices.Contains(t.asked, key):
		case t.top != nil && slices.Contains(t.top.asked, key): // it was added at the file's end
			t.faults.Errorf(codeUnknownKey, t.At(key),
				"`%s` is read as a key of [%s] here; move it above the first [table]", key, strings.TrimSuffix(t.prefix, "."))
		default:
			fault := diag.Errorf(codeUnknownKey, t.At(key), "unknown key `%s`", t.Name(key))
			t.faults.Add(fault.WithHint(suggest.Choices(key, lo.Uniq(t.asked))))
		}
	}
}

// At returns the line that sets a key, or else the inline table that holds it.
func (t *Table) At(key string) diag.Pos {
	wanted := t.prefix + key + "." // each name here ends with a dot, so that one is a prefix of another only as a whole
	table := ""
	holder := 1
	item := 0
	var parser unstable.Parser
	parser.Reset([]byte(plainSpaces.Replace(t.text)))
	for parser.NextExpression() {
		name, line := nameAndLine(&parser)
		if parser.Expression().Kind == unstable.KeyValue {
			name = table + name
		} else {
			table = name
		}
		if parser.Expression().Kind == unstable.ArrayTable && name == t.prefix {
			item++
		}
		isOfOtherItem := item > 0 && item != t.item
		if isOfOtherItem {
			continue
		}
		if strings.HasPrefix(name, wanted) {
			return t.file.At(line)
		}
		if strings.HasPrefix(wanted, name) {
			holder = line
		}
	}
	return t.file.At(holder)
}

// nameAndLine returns the key or the table's name that the parser is at, with a dot after each part.
func nameAndLine(parser *unstable.Parser) (name string, line int) {
	parts := parser.Expression().Key()
	for parts.Next() {
		name += string(parts.Node().Data) + "."
		line = parser.Shape(parts.Node().Raw).Start.Line
	}
	return name, line
}
