package frontmatter

import (
	"fmt"
	"strings"
	"testing"
)

// BenchmarkAsksToHold shows that the search is linear: each line has about the same MB/s at both sizes.
func BenchmarkAsksToHold(b *testing.B) {
	for _, piece := range []string{"<!--", `"`, "'", "`", "{", " a:", "a", ",", `\",`, " 'a,"} {
		for _, size := range []int{20_000, 200_000} {
			line := "{draft: " + strings.Repeat(piece, size/len(piece))
			b.Run(fmt.Sprintf("%q/%d", piece, size), func(b *testing.B) {
				b.SetBytes(int64(size))
				for b.Loop() {
					asksToHold(line, false)
				}
			})
		}
	}
}
