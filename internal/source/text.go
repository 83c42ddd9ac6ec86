package source

import (
	"bytes"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/korean"
	wide "golang.org/x/text/encoding/unicode"
)

// An EncodingError says that a file is not text in an encoding that pulgo reads.
type EncodingError struct{ Line int }

func (*EncodingError) Error() string {
	return "this line is not text in UTF-8, UTF-16 or CP949; save the file again as UTF-8"
}

// Decode returns the text of a file saved as UTF-8, UTF-16 or CP949, without
// its byte order mark and with "\n" for every line end.
func Decode(data []byte) (string, error) {
	if order, ok := utf16Order(data); ok {
		decoded, _ := wide.UTF16(order, wide.UseBOM).NewDecoder().Bytes(data) // a fault becomes U+FFFD
		if i := bytes.IndexAny(decoded, "\x00\uFFFD"); i >= 0 {
			return "", &EncodingError{lineAt(decoded, i)}
		}
		data = decoded
	}
	data, marked := bytes.CutPrefix(data, []byte("\uFEFF"))
	if !utf8.Valid(data) {
		decoded, _ := korean.EUCKR.NewDecoder().Bytes(data) // x/text's EUC-KR is CP949
		if first, damaged := damagedUTF8(data); damaged || marked {
			return "", &EncodingError{lineAt(data, first)}
		}
		if i := bytes.Index(decoded, []byte("\uFFFD")); i >= 0 {
			return "", &EncodingError{lineAt(decoded, i)}
		}
		data = decoded
	}
	text := string(data)
	if strings.IndexByte(text, '\r') >= 0 {
		text = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n").Replace(text)
	}
	return text, nil
}

// utf16Order recognises UTF-16 by its byte order mark, or else by the zero
// half of each ASCII character, which always falls on the same side.
func utf16Order(data []byte) (wide.Endianness, bool) {
	switch {
	case bytes.HasPrefix(data, []byte{0xFF, 0xFE}):
		return wide.LittleEndian, true
	case bytes.HasPrefix(data, []byte{0xFE, 0xFF}):
		return wide.BigEndian, true
	}
	head := data[:min(len(data), 512)]
	var zeros [2]int
	for i, b := range head {
		if b == 0 {
			zeros[i%2]++
		}
	}
	if len(data)%2 != 0 || max(zeros[0], zeros[1]) <= len(head)/10 {
		return wide.LittleEndian, false
	}
	if zeros[0] > zeros[1] {
		return wide.BigEndian, true
	}
	return wide.LittleEndian, true
}

// damagedUTF8 tells Korean UTF-8 with a few broken bytes from CP949, as which it
// might decode without complaint. It returns where the first broken byte is.
func damagedUTF8(data []byte) (first int, damaged bool) {
	hangul, broken := 0, 0
	for i := 0; i < len(data); {
		r, size := utf8.DecodeRune(data[i:])
		if r == utf8.RuneError && size == 1 {
			if broken++; broken == 1 {
				first = i
			}
		} else if unicode.Is(unicode.Hangul, r) {
			hangul++
		}
		i += size
	}
	return first, hangul > broken
}

func lineAt(data []byte, offset int) int { return 1 + bytes.Count(data[:offset], []byte("\n")) }
