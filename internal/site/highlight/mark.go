package highlight

import "strings"

// Mark puts <mark> around those bytes of code in one of the [Lines] whose offsets are marked.
// A mark ends and starts again at each span's edge, so that the elements nest.
func Mark(line string, isMarked func(offset int) bool) string {
	var out strings.Builder
	isOpen := false
	setOpen := func(open bool) {
		if open && !isOpen {
			out.WriteString("<mark>")
		} else if isOpen && !open {
			out.WriteString("</mark>")
		}
		isOpen = open
	}
	for offset := 0; line != ""; {
		length := 1
		switch line[0] {
		case '<':
			length = strings.IndexByte(line, '>') + 1
		case '&': // it stands for one byte
			length = strings.IndexByte(line, ';') + 1
		}
		isTag := line[0] == '<'
		setOpen(!isTag && isMarked(offset))
		if !isTag {
			offset++
		}
		out.WriteString(line[:length])
		line = line[length:]
	}
	setOpen(false)
	return out.String()
}
