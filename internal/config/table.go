package config

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
	"golang.org/x/text/unicode/norm"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/suggest"
)

// A Table is a table of a TOML file, read key by key. Each getter stores the
// key's value if it is there and fits, and reports it with its line if it does
// not. The keys that were asked for are the valid ones; [Table.Close] reports the rest.
type Table struct {
	file   *files.File
	top    *Table // of the file; nil if this is it
	text   string
	prefix string
	values map[string]any
	asked  []string
	ds     *diag.List
}

// ReadTable reads a TOML file, and reports its faults to ds. A nil or broken
// file is an empty table.
func ReadTable(f *files.File, ds *diag.List) *Table {
	t := &Table{file: f, ds: ds}
	if f == nil {
		return t
	}
	text, err := f.Text()
	if err != nil {
		ds.Add(f.Fault(err))
		return t
	}
	t.text = plainSpaces(norm.NFC.String(text))
	var line int
	if t.values, line, err = ParseTOML(t.text); err != nil {
		ds.Errorf("", f.At(line), "%v", err)
	}
	return t
}

// Value returns a key's value as TOML gave it.
func (t *Table) Value(key string) (any, bool) {
	t.asked = append(t.asked, key)
	v, ok := t.values[key]
	return v, ok
}

// Errorf reports a fault in a key's value. The message follows the key's name.
func (t *Table) Errorf(key, format string, args ...any) {
	t.ds.Errorf("", t.At(key), "`%s` "+format, append([]any{t.prefix + key}, args...)...)
}

func get[T any](t *Table, key string, to *T, want string) bool {
	v, present := t.Value(key)
	value, ok := v.(T)
	if ok {
		*to = value
	} else if present {
		t.Errorf(key, "must be %s", want)
	}
	return ok
}

// String reads text, and reports whether it did, as all getters do.
func (t *Table) String(key string, to *string) bool { return get(t, key, to, "text in quotes") }

// Bool reads true or false.
func (t *Table) Bool(key string, to *bool) bool {
	return get(t, key, to, "true or false, without quotes")
}

// Map reads a table whose keys are free.
func (t *Table) Map(key string, to *map[string]any) bool {
	return get(t, key, to, "a table, as in ["+t.prefix+key+"]")
}

// Strings reads a list of texts; one text is a list of one.
func (t *Table) Strings(key string, to *[]string) bool {
	v, present := t.Value(key)
	if !present {
		return false
	}
	items, ok := v.([]any)
	if !ok {
		items = []any{v}
	}
	list := make([]string, len(items))
	for i, item := range items {
		if list[i], ok = item.(string); !ok {
			t.Errorf(key, `must be a list of texts, as in ["a", "b"]`)
			return false
		}
	}
	*to = list
	return true
}

// Sub returns the table under a key, which is empty if there is none. The caller closes it.
func (t *Table) Sub(key string) *Table {
	sub := &Table{file: t.file, top: cmp.Or(t.top, t), text: t.text, prefix: t.prefix + key + ".", ds: t.ds}
	t.Map(key, &sub.values)
	return sub
}

// Keys returns the keys that the table has, sorted.
func (t *Table) Keys() []string { return slices.Sorted(maps.Keys(t.values)) }

// Close reports every key that no getter asked for, with the nearest valid one.
func (t *Table) Close() {
	for _, key := range t.Keys() {
		switch {
		case slices.Contains(t.asked, key):
		case t.top != nil && slices.Contains(t.top.asked, key): // it was added at the file's end
			t.ds.Errorf("", t.At(key), "`%s` is read as a key of [%s] here; move it above the first [table]", key, strings.TrimSuffix(t.prefix, "."))
		default:
			t.ds.Errorf("", t.At(key), "unknown key `%s`%s", t.prefix+key, suggest.Choices(key, t.asked))
		}
	}
}

// At returns the line that sets a key, or else the inline table that holds it.
func (t *Table) At(key string) diag.Pos {
	want, table, line := t.prefix+key+".", "", 1
	var p unstable.Parser
	for p.Reset([]byte(t.text)); p.NextExpression(); {
		e, name, at := p.Expression(), "", 0
		for part := e.Key(); part.Next(); {
			name += string(part.Node().Data) + "."
			at = p.Shape(part.Node().Raw).Start.Line
		}
		if e.Kind == unstable.KeyValue {
			name = table + name
		} else {
			table = name
		}
		if strings.HasPrefix(name, want) {
			return t.file.At(at)
		}
		if strings.HasPrefix(want, name) {
			line = at
		}
	}
	return t.file.At(line)
}
