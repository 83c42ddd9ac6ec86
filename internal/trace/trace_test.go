package trace

import "testing"

func TestRead(t *testing.T) {
	const frame = `{"marker":0,"values":[{"kind":"text","text":"1"}]}` + "\n"
	markers := []Marker{{Labels: []string{"a"}}}
	for data, cut := range map[string]bool{frame + frame: false, frame + frame + "null\n": true} {
		if got, err := Read(markers, data); err != nil || len(got.Frames) != 2 || got.Cut != cut {
			t.Errorf("%q gives %+v, %v", data, got, err)
		}
	}
	for _, data := range []string{frame[:20], `{"marker":1,"values":[{}]}`, `{"marker":-1}`, `{"marker":0,"values":[]}`} {
		if _, err := Read(markers, data); err == nil {
			t.Errorf("%q was taken for a trace", data)
		}
	}
}
