package highlight

import "testing"

func TestMarksCountBytesOfCodeAndNestInSpans(t *testing.T) {
	line := Lines("go", `a < "가b" && c`, new(Budget))[0]
	got := Mark(line, func(offset int) bool { return 2 <= offset && offset < len(`a < "가`) })
	if want := `a <mark>&lt; </mark><span class="s"><mark>"가</mark>b"</span> &amp;&amp; c`; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}
