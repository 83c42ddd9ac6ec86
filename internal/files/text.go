package files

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
	data = unifyLineEnds(data)
	length := len(data)
	if length > 0 && data[length-1] != '\n' {
		data = append(data, '\n')
	}
	ended := asString(data)
	return decoded{text: ended[:length], ended: ended}
}

// toUTF8 relies on the decoders putting U+FFFD for what they can't read.
func toUTF8(data []byte) ([]byte, error) {
	if order, isUTF16 := utf16Order(data); isUTF16 {
		data, _ = wide.UTF16(order, wide.UseBOM).NewDecoder().Bytes(data)
		if at := bytes.IndexAny(data, "\x00\uFFFD"); at >= 0 {
			return nil, &EncodingError{lineAt(data, at)}
		}
	}
	data, markedAsUTF8 := bytes.CutPrefix(data, []byte("\uFEFF"))
	if utf8.Valid(data) {
		return data, nil
	}
	firstBroken, damaged := damagedUTF8(data)
	if damaged || markedAsUTF8 {
		return nil, &EncodingError{lineAt(data, firstBroken)}
	}
	data, _ = korean.EUCKR.NewDecoder().Bytes(data) // x/text's EUC-KR is CP949
	if at := bytes.Index(data, []byte("\uFFFD")); at >= 0 {
		return nil, &EncodingError{lineAt(data, at)}
	}
	return data, nil
}

// unifyLineEnds turns each "\r\r\n", "\r\n" and "\r" into "\n", in place.
func unifyLineEnds(data []byte) []byte {
	if bytes.IndexByte(data, '\r') < 0 {
		return data
	}
	unified := data[:0]
	for rest := data; len(rest) > 0; {
		line, after, found := bytes.Cut(rest, []byte("\r"))
		rest = bytes.TrimPrefix(after, []byte("\r\n"))
		if len(rest) == len(after) {
			rest = bytes.TrimPrefix(after, []byte("\n"))
		}
		unified = append(unified, line...)
		if found {
			unified = append(unified, '\n')
		}
	}
	return unified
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
	var zeros [2]int // at even offsets, and at odd ones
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
func damagedUTF8(data []byte) (firstBroken int, damaged bool) {
	hangul, broken := 0, 0
	for i := 0; i < len(data); {
		r, size := utf8.DecodeRune(data[i:])
		if r == utf8.RuneError && size == 1 {
			if broken == 0 {
				firstBroken = i
			}
			broken++
		} else if unicode.Is(unicode.Hangul, r) {
			hangul++
		}
		i += size
	}
	return firstBroken, hangul > broken
}

func lineAt(data []byte, offset int) int { return 1 + bytes.Count(data[:offset], []byte("\n")) }
