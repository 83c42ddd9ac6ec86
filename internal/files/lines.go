package files

import (
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/korean"
	wide "golang.org/x/text/encoding/unicode"

	"example.com/pulgo.git/internal/diag"
)

// lineWithEnd matches a line as [Decode] counts them.
var lineWithEnd = regexp.MustCompile(`[^\r\n]*(?:\r\r\n|\r\n|\r|\n)|[^\r\n]+`)

// EditLines returns a file's bytes after a change to its lines, which come with the ends that they were
// saved with. The file keeps its encoding, and each line that the change hands back keeps its bytes.
func EditLines(saved string, change func(lines []string) []string) (string, error) {
	coding := encodingOf(saved)
	text, _ := coding.NewDecoder().String(saved) // what it can't read is found out below
	if again, err := coding.NewEncoder().String(text); err != nil || again != saved {
		return "", diag.Msgf("its encoding can't be kept; save it again as UTF-8")
	}
	var changed []byte
	for _, line := range change(lineWithEnd.FindAllString(text, -1)) {
		changed = append(changed, line...)
	}
	return coding.NewEncoder().String(string(changed))
}

// EndOf returns the end that a line was saved with, or "".
func EndOf(line string) string { return line[len(strings.TrimRight(line, "\r\n")):] }

func encodingOf(saved string) encoding.Encoding {
	switch {
	case utf8.ValidString(saved):
		return encoding.Nop
	case strings.HasPrefix(saved, "\xff\xfe"):
		return wide.UTF16(wide.LittleEndian, wide.IgnoreBOM)
	case strings.HasPrefix(saved, "\xfe\xff"):
		return wide.UTF16(wide.BigEndian, wide.IgnoreBOM)
	}
	return korean.EUCKR
}
