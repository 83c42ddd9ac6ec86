package files

import (
	"cmp"
	"strings"
)

// CompareNames orders names as people count: 1, 2, 10.
func CompareNames[S ~string](a, b S) int {
	restA, restB := string(a), string(b)
	for restA != "" && restB != "" {
		var pieceA, pieceB string
		pieceA, restA = cutPiece(restA)
		pieceB, restB = cutPiece(restB)
		if order := comparePieces(pieceA, pieceB); order != 0 {
			return order
		}
	}
	// The name that ran out comes first. Only leading zeros tell apart two that ran out together.
	return cmp.Or(cmp.Compare(len(restA), len(restB)), cmp.Compare(a, b))
}

// cutPiece cuts a number, or else one byte, from the start of a name.
func cutPiece(name string) (piece, rest string) {
	length := 1
	for isDigit(name[0]) && length < len(name) && isDigit(name[length]) {
		length++
	}
	return name[:length], name[length:]
}

// comparePieces compares two pieces from [cutPiece], each a number or one byte.
func comparePieces(a, b string) int {
	if !isDigit(a[0]) || !isDigit(b[0]) {
		return cmp.Compare(a[0], b[0])
	}
	a = strings.TrimLeft(a, "0")
	b = strings.TrimLeft(b, "0")
	return cmp.Or(cmp.Compare(len(a), len(b)), cmp.Compare(a, b))
}

func isDigit(b byte) bool { return '0' <= b && b <= '9' }
