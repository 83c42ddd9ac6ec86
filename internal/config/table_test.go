package config_test

import (
	"strings"
	"testing"
	"time"

	"example.com/pulgo.git/internal/config"
	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files/filestest"
)

func TestQuantities(t *testing.T) {
	for _, c := range []struct {
		toml  string
		time  time.Duration
		size  int64
		fault string
	}{
		{toml: "t = 0.5\nm = 512", time: 500 * time.Millisecond, size: 512 << 20},
		{toml: `t = "2 초"` + "\n" + `m = "512 MB"`, time: 2 * time.Second, size: 512 << 20},
		{toml: `t = "750ms"` + "\n" + `m = "1gb"`, time: 750 * time.Millisecond, size: 1 << 30},
		{toml: "\nt = 2000", fault: "p.toml:2: `t` must be a time from 1ms to 600s"},
		{toml: "t = nan", fault: "p.toml:1: `t` must be a time"},
		{toml: `t = "0,5"`, fault: "p.toml:1: `t` must be a time"},
		{toml: `m = "lots"`, fault: "p.toml:1: `m` must be a size"},
	} {
		var faults diag.List
		var took time.Duration
		var size int64
		table := config.ReadTable(filestest.Blog(t, filestest.Files{"p.toml": c.toml}).Find("p.toml").Content, &faults)
		table.Duration("t", &took, time.Millisecond)
		table.Size("m", &size, 1<<20)
		filestest.WantFault(t, faults, c.fault)
		if took != c.time || size != c.size {
			t.Errorf("%q: got %v and %d", c.toml, took, size)
		}
	}
}

func TestPastedSpacesCountOnlyInsideStrings(t *testing.T) {
	for text, want := range map[string]string{
		"a_=_\"x_y\"_":                 "x_y",
		"_a = 'x_y'_#_it's":            "x_y",
		"# it's\na =_\"x\\\"_y\"":      "x\"_y",
		"a =_\"\"\"x\n\"_y\"\"\"_":     "x\n\"_y",
		"b = ''\na =_'''x\n'_y'''_# z": "x\n'_y",
	} {
		for _, space := range []string{"\u00a0", "\u3000"} {
			values, _, err := config.ParseTOML(strings.ReplaceAll(text, "_", space))
			if want := strings.ReplaceAll(want, "_", space); values["a"] != want {
				t.Errorf("%q: got %q, %v; want %q", text, values["a"], err, want)
			}
		}
	}
}

func TestATOMLFaultNamesTheCharacterAsTyped(t *testing.T) {
	for text, want := range map[string]string{"a = 1\nb = “풀이”": "'“'", "a = 1\nb = 풀이": "'풀'", "a = 1\n제목 = 1": "'제'"} {
		if _, line, err := config.ParseTOML(text); line != 2 || err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got line %d, %v; want line 2 and %s", text, line, err, want)
		}
	}
}
