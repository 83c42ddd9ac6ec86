package value

import "testing"

func TestADamagedRecordingIsRefused(t *testing.T) {
	const types = `"Types":[{"Kind":"integer"},{"Kind":"struct","Fields":[{"Name":"a","Type":1}]},{"Kind":"slice","Elem":1}]`
	withValue := func(value string) string { return `{` + types + `,"Values":[` + value + "]}\n" }
	whole := withValue(`{"t":2,"i":[{"s":"7"}]}`)
	for data, isCut := range map[string]bool{whole: false, whole + "null\n": true} {
		if got, err := Read(data); err != nil || got.Snapshots[0].Values[0].String() != "{a:7}" || got.Cut != isCut {
			t.Errorf("%q gives %+v, %v", data, got, err)
		}
	}
	for name, data := range map[string]string{
		"half a line":           whole[:20],
		"an unknown type":       withValue(`{"t":9}`),
		"a field too few":       withValue(`{"t":2}`),
		"items of an integer":   withValue(`{"t":1,"i":[{}]}`),
		"nothing to repeat":     withValue(`{"t":3,"n":5,"r":true}`),
		"a node that never was": withValue(`{"t":2,"p":1,"a":true}`),
	} {
		if _, err := Read(data); err == nil {
			t.Errorf("%s was taken for a recording", name)
		}
	}
}
