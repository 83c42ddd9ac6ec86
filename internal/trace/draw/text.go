package draw

import (
	"slices"
	"strings"

	"example.com/pulgo.git/internal/trace"
	"example.com/pulgo.git/internal/trace/value"
	"example.com/pulgo.git/internal/trace/wire"
)

// nothing is the text of what is empty.
const nothing = "(없음)"

func drawText(t track) error {
	for _, s := range t {
		if len(s.marks) > 0 {
			return s.marks[0].misfit("`%s` is shown as text, which has no places; mark a list, a map, a graph or a tree", s.Label)
		}
		s.picture = trace.Picture{Kind: trace.Text, Text: textOf(s)}
	}
	t.markChangedTexts()
	return nil
}

func textOf(s *sample) string {
	v := s.value
	switch {
	case s.Role == trace.On && s.As == "":
		return "정점 안의 아래쪽 값"
	case s.As == trace.AsText && v.Type.IsNumber():
		return v.Name()
	case s.IsTuple:
		return "(" + strings.Join(spellAll(v.Items), ", ") + ")"
	case s.Role == trace.In && v.Exists() && isNode(v.Type):
		return briefly(v)
	case v.Exists() && v.Type.Is(wire.String) && v.Len == 0:
		return `""`
	}
	return v.String()
}

func spellAll(values []*value.Value) (texts []string) {
	for _, v := range values {
		texts = append(texts, v.String())
	}
	return texts
}

func (t track) markChangedTexts() {
	for i := 1; i < len(t); i++ {
		now, before := &t[i].picture, t[i-1].picture
		now.Changed = now.Text != before.Text || !slices.EqualFunc(now.Points, before.Points, slices.Equal)
	}
}

// drawFields draws maps and structs. A struct's lists become parts, each drawn as it would be alone.
func drawFields(t track) error {
	parts := make([][]*sample, len(t))
	for i, s := range t {
		s.picture = trace.Picture{Kind: trace.Fields, Cut: s.value.IsCut()}
		parts[i] = s.addFields()
		if err := s.markKeys(); err != nil {
			return err
		}
		if i > 0 {
			markChangedFields(&s.picture, t[i-1].picture)
		}
	}
	for _, part := range tracksOf(slices.Concat(parts...)) {
		if err := drawerOf(part[0].style)(part); err != nil {
			return err
		}
	}
	for i, s := range t {
		for _, part := range parts[i] {
			part.picture.Label = part.Label
			s.picture.Parts = append(s.picture.Parts, part.picture)
		}
	}
	return nil
}

// addFields adds a name and a text for each entry or field, and returns the fields that are lists.
func (s *sample) addFields() (parts []*sample) {
	for i, item := range s.value.Items {
		if s.value.Type.IsSet {
			s.picture.Cells = append(s.picture.Cells, []string{s.value.Keys[i].Name(), "있음"})
			continue
		}
		if s.value.Type.Is(wire.Map) {
			s.picture.Cells = append(s.picture.Cells, []string{s.value.Keys[i].Name(), item.String()})
			continue
		}
		name := s.value.Type.Fields[i].Name
		if !item.Type.IsList() {
			s.picture.Cells = append(s.picture.Cells, []string{name, item.String()})
			continue
		}
		part := &sample{Item: trace.Item{Label: s.Label + "." + name}, marker: s.marker, value: item}
		part.style = styleOf(part)
		parts = append(parts, part)
	}
	if len(s.value.Items) == 0 {
		s.picture.Text = nothing
	}
	return parts
}

func (s *sample) markKeys() error {
	for _, mark := range s.marks {
		if !s.value.Type.Is(wire.Map) {
			return mark.misfit("`%s` is a struct, which has no places; "+
				"add the field that you mean to the marker, and mark that", s.Label)
		}
		keyType := s.value.Type.Key
		keys, single := []*value.Value{mark.value}, true
		if mark.value.Type != keyType {
			keys, single = membersOf(mark.value)
		}
		pin := mark.pinOn(s, single)
		for _, key := range keys {
			if key.Type.Kind != keyType.Kind && !keyType.Is(wire.Any) {
				return mark.misfit("the keys of `%s` are %s, not %s; "+
					"mark it with a key, or a list of keys", s.Label, keyType, key.Type)
			}
			row := slices.IndexFunc(s.picture.Cells, func(entry []string) bool { return entry[0] == key.Name() })
			if row < 0 {
				mark.outside++
				continue
			}
			s.picture.Marks = append(s.picture.Marks, trace.Mark{Pin: pin, Row: row, Column: trace.Whole, Name: mark.Label})
		}
	}
	return nil
}

func markChangedFields(now *trace.Picture, before trace.Picture) {
	texts := map[string]string{}
	for _, entry := range before.Cells {
		texts[entry[0]] = entry[1]
	}
	for row, entry := range now.Cells {
		if text, ok := texts[entry[0]]; !ok || text != entry[1] {
			now.Changes = append(now.Changes, [2]int{row, 1})
		}
		delete(texts, entry[0])
	}
	for _, entry := range before.Cells {
		// Of a map that is cut, an entry may only have moved out of sight.
		if _, isLeftOver := texts[entry[0]]; isLeftOver && !now.Cut {
			now.Gone = append(now.Gone, entry[0]+": "+entry[1])
		}
	}
}
