package value

import (
	"testing"

	"example.com/pulgo.git/internal/trace/wire"
)

func withValue(value string) string {
	const types = `"Types":[{"Kind":"integer"},{"Kind":"struct","Fields":[{"Name":"a","Type":1}]},{"Kind":"slice","Elem":1}]`
	return wire.Prefix + `{` + types + `,"Values":[` + value + "]}\n"
}

func TestRecordsArePartedFromTheProgramsOutput(t *testing.T) {
	whole := "a\x00" + withValue(`{"t":2,"i":[{"s":"7"}]}`) + "b\n"
	for end, isCut := range map[string]bool{"": false, wire.Prefix + "null\n": true, wire.Prefix + `{"Ma`: true} {
		data := whole + end
		got, ok := Read(data, nil)
		if !ok || len(got.Snapshots) != 1 || got.Cut != isCut || got.Output != "a\x00b\n" {
			t.Fatalf("%q gives %+v, %t", data, got, ok)
		}
		if frame := got.Snapshots[0]; frame.Values[0].String() != "{a:7}" || frame.Printed != 2 {
			t.Errorf("%q has the frame %+v", data, frame)
		}
	}
}

func TestADamagedRecordingIsRefused(t *testing.T) {
	for name, data := range map[string]string{
		"half a line":           withValue("")[:20] + "\n",
		"an unknown type":       withValue(`{"t":9}`),
		"a field too few":       withValue(`{"t":2}`),
		"items of an integer":   withValue(`{"t":1,"i":[{}]}`),
		"nothing to repeat":     withValue(`{"t":3,"n":5,"r":true}`),
		"a node that never was": withValue(`{"t":2,"p":1,"a":true}`),
	} {
		if _, ok := Read(data, nil); ok {
			t.Errorf("%s was taken for a recording", name)
		}
	}
}
