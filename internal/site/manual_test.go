package site

import (
	"go/token"
	"os"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var quotedName = regexp.MustCompile("`([A-Z]\\w*)`")

func quotedNames(text string) (names []string) {
	for _, match := range quotedName.FindAllStringSubmatch(text, -1) {
		names = append(names, match[1])
	}
	return names
}

// gatherStructs adds the structs of this module that a template can reach from a type.
func gatherStructs(t reflect.Type, byName map[string]reflect.Type) {
	for t.Kind() == reflect.Pointer || t.Kind() == reflect.Slice {
		t = t.Elem()
	}
	isOurs := strings.Contains(t.PkgPath(), "pulgo")
	if t.Kind() != reflect.Struct || !isOurs || byName[t.Name()] == t {
		return
	}
	byName[t.Name()] = t
	for _, field := range reflect.VisibleFields(t) {
		if field.IsExported() && !field.Anonymous {
			gatherStructs(field.Type, byName)
		}
	}
}

func TestTheManualListsTheTemplateData(t *testing.T) {
	manual, err := os.ReadFile("../../docs/theme.md")
	if err != nil {
		t.Fatal(err)
	}
	types := map[string]reflect.Type{}
	for _, root := range []any{Page{}, Fence{}, Output{}, Embed{}, Growth{}} {
		gatherStructs(reflect.TypeOf(root), types)
	}
	_, table, _ := strings.Cut(string(manual), "| Type | Fields |")
	table, _, _ = strings.Cut(table, "\n\n")
	listed := map[string][]string{}
	for line := range strings.Lines(table) {
		if cells := strings.Split(line, "|"); len(cells) > 2 {
			for _, name := range quotedNames(cells[1]) {
				listed[name] = quotedNames(cells[2])
			}
		}
	}
	for name, each := range types {
		for _, field := range reflect.VisibleFields(each) {
			isOwn := len(field.Index) == 1 && !field.Anonymous
			if isOwn && token.IsExported(field.Name) && !slices.Contains(listed[name], field.Name) {
				t.Errorf("docs/theme.md does not list %s.%s (%s)", name, field.Name, field.Type)
			}
		}
	}
	for name, fields := range listed {
		if name == "Verdict" { // a string with methods
			continue
		}
		if types[name] == nil {
			t.Errorf("docs/theme.md lists %s, which no template gets", name)
			continue
		}
		for _, field := range fields {
			_, isField := types[name].FieldByName(field)
			_, isMethod := reflect.PointerTo(types[name]).MethodByName(field)
			if !isField && !isMethod {
				t.Errorf("docs/theme.md lists %s.%s, which does not exist", name, field)
			}
		}
	}
}
