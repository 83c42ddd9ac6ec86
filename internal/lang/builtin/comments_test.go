package builtin

import (
	"path"
	"slices"
	"strings"
	"testing"

	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/files/filestest"
	"example.com/pulgo.git/internal/lang"
)

// languageOf returns the built-in language of a file's name, or else one that pulgo.toml could add for it.
func languageOf(name string) lang.Language {
	extension := path.Ext(name)
	for _, entry := range entries() {
		if slices.Contains(entry.Extensions, extension) {
			return languageFor(entry)
		}
	}
	return languageFor(&lang.Entry{Key: "own", Extensions: []string{extension}, Run: []string{"own", "{source}"}})
}

// In each text, § stands where a line comment starts.
func TestComments(t *testing.T) {
	for name, texts := range map[string][]string{
		"a.go": {
			"§// a // b\nx++ §// c",
			`s := "가 \" // no" §// yes`,
			"s := `\\\n// no\n\\` §// yes",
			`c := '"' §// "yes"`,
			"/* // no\n// no */ §// yes",
			"§//line x.go:900\n§// yes \\\n§// yes",
			"s := \"not closed // no\n§// yes",
		},
		"a.cpp": {
			`s = "\" // no"; t = "\\"; §// yes`,
			"s = R\"(\n// no \"\n)\"; §// yes",
			"s = u8R\"end(\n)\" // no\n)end\"; §// yes",
			`s = R"(\)"; §// yes`,
			`s = FOOR"("; §// yes`,
			"n = 1'000; §// yes\nn = 0xFF'FF'FF'FF; §// yes",
			`c = '"'; d = '\''; e = u8'"'; §// yes`,
			"§// goes on \\\n// no \\\n// no\n§// yes",
			"s = \"goes on \\\n// no\"; §// yes",
			"/*/ // no */ §// yes\n/* not closed\n// no",
			"#error don't\n§// yes \\",
		},
		"A.java": {
			"s = \"\"\"\n// no \"\n\\\"\"\" // no\n\"\"\"; §// yes",
			`s = ""; c = '"'; §// yes`,
			"/** // no\n*/ §// yes \\\n§// yes",
		},
		"a.py": {
			"a = b // c §# yes # no",
			`s = '# no' + "it's # no" §# yes`,
			"'''\n# no \"\"\"\n''' §# yes\n\"\"\"\n# no\n\"\"\"\n§# yes",
			`s = r'\' # no' + f"{n:#x}" + '' §# yes`,
			"s = 'goes on \\\n# no' §# yes \\\n§# yes",
		},

		// The highlighter has lexers for these.
		"a.js":  {"s = `\n// no\n`; §// yes\n/*\n// no\n*/\n§// yes\n  §// yes"},
		"a.rs":  {"fn f<'a>() { §// yes\nlet s = r#\"\n// no\n\"#;\n/*\n// no\n*/\n§// yes\n}"},
		"a.kt":  {"val s = \"\"\"\n// no\n\"\"\"\n§// yes\nval 가 = 1 §// yes"},
		"a.rb":  {"s = \"#{a} # no\" §# yes\n=begin\n# no\n=end\n§# yes\n§# yes"},
		"a.lua": {"--[[\n-- no\n]]\ns = '-- no' §-- yes"},
		"a.hs":  {"{-\n-- no\n-}\nx = \"-- no\" §-- yes"},

		"a.unheard": {
			"§// yes\n§# yes\nx §-- yes",
			"i-- a#b http://no",
			"\" # no\" §# yes\n\"\"\"\n# no\n\"\"\"",
			"it's §# yes",
		},
	} {
		for _, want := range texts {
			text := strings.ReplaceAll(want, "§", "")
			source := filestest.Blog(t, filestest.Files{name: text}).Find(files.Path(name))
			lines := strings.Split(text, "\n")
			for _, c := range languageOf(name).Comments(source.Content) {
				line := lines[c.Line-1]
				lines[c.Line-1] = line[:c.Offset] + "§" + line[c.Offset:]
			}
			if got := strings.Join(lines, "\n"); got != want {
				t.Errorf("%s: got %q\nwant %q", name, got, want)
			}
		}
	}
}
