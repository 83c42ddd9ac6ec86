package search

import (
	"strings"
	"unicode"
)

// The browser gets these lists from index.json, so that it reads a query just as the index read the text.

// gaps are the signs that count for no more than a space does: 2-SAT is 2sat. Others, as in c++, are letters.
const gaps = `-‐‑–—_·.,:;!?…~'"‘’“”` + "`" + `()[]{}<>「」『』〈〉《》/\|$`

// endings are the particles and the common endings of verbs that a word of a query may have, where the text has
// another or none. Two may follow one another, as in 에서는 and 들을.
var endings = strings.Fields(`
	은 는 이 가 을 를 의 에 와 과 도 만 로 나 랑 란 들 요 야 서 고 며 면 든 으로 에서 에게 한테 께서 부터 까지 보다 처럼 마다 조차 밖에
	이나 이랑 이란 이든 이야 이고 이며 이면 라는 이라는 라고 이라고 라면 이라면 로서 으로서 로써 으로써 에대해 에대한
	다 이다 인 인가 인지 일까 입니다 예요 이에요 였다 이었다
	하다 한다 했다 하기 하는 하고 하여 하면 하자 하지 하며 해 해서 해요 했던 한 할 함 합니다 했습니다 해보기 해보자 하려면 할까
	되다 된다 됐다 되기 되는 되어 되면 된 될 됩니다`)

// startsEnding has the first syllable of each ending.
var startsEnding = func() map[rune]bool {
	starts := map[rune]bool{}
	for _, ending := range endings {
		starts[[]rune(ending)[0]] = true
	}
	return starts
}()

func isGap(r rune) bool {
	if isSyllable(r) || isLatin(r) { // most characters are, and need no search of the list
		return false
	}
	return unicode.IsSpace(r) || strings.ContainsRune(gaps, r)
}
