package colour

import (
	"math/rand/v2"
	"os"
	"strings"
	"testing"
)

func TestStyle(t *testing.T) {
	for _, c := range []struct{ why, text, background, want string }{
		{"no colours", "inherit", "transparent", ""},
		{"a highlighter", "", "#fff5b1", "color:#22262b;color-scheme:light"},
		{"a dark box", "", "rgb(0, 0, 0)", "color:#dfe3e1;color-scheme:dark"},
		{"black text", "Black", "", "color:#000000;color:light-dark(#000000,#adadad)"},
		{"a pair that is readable as it is", "navy", "white !important", "color:#000080;color-scheme:light"},
		{"a mid-tone", "", "gray", "color:#131518;color-scheme:light;--accent:currentColor"},
		{"a faint wash follows the page", "", "rgba(0,0,255,.05)", "color:#22262b;color:light-dark(#22262b,#dfe3e1)"},
		{"a spoiler", "#000", "black", ""},
	} {
		if got := (Paint{}).With(Parse(c.text), Parse(c.background)).Style(); got != c.want {
			t.Errorf("%s: %q; want %q", c.why, got, c.want)
		}
	}
}

func TestAnyTextIsReadableOnAnyBackground(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		text, background := hex(random.Uint32()), hex(random.Uint32())
		got := readable(text, background)
		if contrast(got, background) < 4.5 {
			t.Fatalf("%s on %s becomes %s", text.HexString(), background.HexString(), got.HexString())
		}
		if contrast(text, background) > 4.6 && got != text {
			t.Fatalf("%s on %s was changed for no reason", text.HexString(), background.HexString())
		}
	}
}

func TestTheSchemesAreTheThemes(t *testing.T) {
	css, err := os.ReadFile("../../../../templates/builtin/css/base.css")
	if err != nil {
		t.Fatal(err)
	}
	for name, pair := range map[string][2]Colour{
		"paper": {light.paper, dark.paper}, "ink": {light.ink, dark.ink}, "marker": {light.hardest, dark.hardest},
	} {
		want := "--" + name + ": light-dark(" + pair[0].HexString() + ", " + pair[1].HexString() + ")"
		if !strings.Contains(string(css), want) {
			t.Errorf("base.css lacks %s", want)
		}
	}
}
