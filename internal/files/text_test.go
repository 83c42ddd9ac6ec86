package files

import (
	"errors"
	"strings"
	"testing"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/korean"
	wide "golang.org/x/text/encoding/unicode"
)

const savedText = "title: 똠방각하\n\n너비 우선 탐색 (BFS)\n" // 똠 is in CP949, and not in EUC-KR

func savedForms(tb testing.TB) map[string]string {
	encode := func(e encoding.Encoding) string {
		data, err := e.NewEncoder().String(strings.ReplaceAll(savedText, "\n", "\r\n"))
		if err != nil {
			tb.Fatal(err)
		}
		return data
	}
	return map[string]string{
		"UTF-8":                savedText,
		"UTF-8 with BOM":       "\uFEFF" + savedText,
		"CR":                   strings.ReplaceAll(savedText, "\n", "\r"),
		"CRLF converted twice": strings.ReplaceAll(savedText, "\n", "\r\r\n"),
		"CP949":                encode(korean.EUCKR),
		"UTF-16 LE":            encode(wide.UTF16(wide.LittleEndian, wide.UseBOM)),
		"UTF-16 BE":            encode(wide.UTF16(wide.BigEndian, wide.UseBOM)),
	}
}

func TestDecodeReadsEachSavedForm(t *testing.T) {
	for name, data := range savedForms(t) {
		if got, err := Decode(data); got != savedText || err != nil {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
	}
}

var undecodable = []struct {
	name, data string
	line       int
}{
	{"Latin-1", "a\ncaf\xe9 au lait\n", 2},
	{"UTF-16 without its mark", "a\x00\n\x00b\x00", 1},
	{"CP949 after a UTF-8 mark", "\uFEFFa\n\xb0\xa1\n", 2},
	{"UTF-16 cut in a character", "\xff\xfea\x00\n\x00b", 2},
	{"UTF-32", "\xff\xfe\x00\x00a\x00\x00\x00", 1},
}

func TestDecodeNamesTheLineThatIsNotText(t *testing.T) {
	for _, c := range undecodable {
		text, err := Decode(c.data)
		if e, ok := errors.AsType[*EncodingError](err); !ok || e.Line != c.line {
			t.Errorf("%s: got %q, %#v; want an error at line %d", c.name, text, err, c.line)
		}
	}
}

func FuzzDecode(f *testing.F) {
	for _, data := range savedForms(f) {
		f.Add([]byte(data))
	}
	for _, c := range undecodable {
		f.Add([]byte(c.data))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		text, err := Decode(string(data))
		if !utf8.ValidString(text) || strings.Contains(text, "\r") {
			t.Errorf("got %q", text)
		}
		if utf8.Valid(data) && !strings.ContainsAny(string(data), "\x00\r\uFEFF") && (text != string(data) || err != nil) {
			t.Errorf("plain UTF-8 became %q, %v", text, err)
		}
	})
}
