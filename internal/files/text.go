package files

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"example.com/pulgo.git/internal/diag"
)

// An EncodingError says that a file is not text in an encoding that pulgo reads.
type EncodingError struct{ Line int }

func (e *EncodingError) Error() string { return e.Unwrap().Error() }

func (*EncodingError) Unwrap() error {
	return diag.Msgf("this line is not text in UTF-8, CP949, or UTF-16 with a byte order mark; save the file again as UTF-8")
}

// Decode returns the text of a file saved as UTF-8, UTF-16 or CP949, without
// its byte order mark and with "\n" for every line end.
func Decode(data string) (string, error) {
	d := decode([]byte(data))
	return d.text, d.err
}

// EndLine gives a text its last line end, which editors drop and judges supply.
func EndLine(text string) string {
	if text == "" || strings.HasSuffix(text, "\n") {
		return text
	}
	return text + "\n"
}

// decoded is a file's text. The two forms share their memory, since a case may be very large.
type decoded struct {
	text  string
	ended string // with its last line end
	err   error
}

// decode is [Decode] for bytes that the caller gives up.
func decode(data []byte) decoded {
	data, err := toUTF8(data)
	if err != nil {
		return decoded{err: err}
	}
	if bytes.Contains(data, []byte("\r")) {
		data = []byte(lineEnds.Replace(asString(data)))
	}
	length := len(data)
	if length > 0 && data[length-1] != '\n' {
		data = append(data, '\n')
	}
	ended := asString(data)
	return decoded{text: ended[:length], ended: ended}
}

// ByteOrderMark is gone from a file's text, and is still on the first line that [EditLines] hands on.
const ByteOrderMark = "\uFEFF"

var lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n")

// toUTF8 goes by a byte order mark, and else takes bytes that are not UTF-8 for CP949, which x/text calls EUC-KR.
func toUTF8(data []byte) ([]byte, error) {
	notText := "\x00" // as in UTF-16 without its mark
	if !utf8.Valid(data) {
		data, _, _ = transform.Bytes(unicode.BOMOverride(korean.EUCKR.NewDecoder()), data)
		notText += "\uFFFD" // which a decoder puts for what it can't read
	}
	if at := bytes.IndexAny(data, notText); at >= 0 {
		return nil, &EncodingError{Line: 1 + bytes.Count(data[:at], []byte("\n"))}
	}
	return bytes.TrimPrefix(data, []byte(ByteOrderMark)), nil
}
