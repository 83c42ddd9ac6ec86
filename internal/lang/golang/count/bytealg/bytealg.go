// Package bytealg stands in for the standard library's internal package of that name,
// in a counting copy of packages strings and bytes. The real one is assembly, which has no
// statements to count, and it picks its way by the processor. This one is the same everywhere.
package bytealg

import "cmp"

type text interface{ string | []byte }

// MaxLen is the longest pattern for Index. With none, callers take their own portable way.
var MaxLen = 0

// MaxBruteForce is the longest text for Index.
const MaxBruteForce = 0

// PrimeRK is the base of the rolling hash.
const PrimeRK = 1_000_003

// Cutover is how many false starts a caller bears before it calls Index.
func Cutover(int) int { return 0 }

// MakeNoZero returns n bytes.
func MakeNoZero(n int) []byte { return make([]byte, n) }

// The library calls each function by one name for bytes, and by another for strings.
var (
	Index               = IndexRabinKarp[[]byte]
	IndexString         = IndexRabinKarp[string]
	IndexByte           = indexByte[[]byte]
	IndexByteString     = indexByte[string]
	LastIndexByte       = lastIndexByte[[]byte]
	LastIndexByteString = lastIndexByte[string]
	Count               = count[[]byte]
	CountString         = count[string]
	Compare             = compare[[]byte]
	CompareString       = compare[string]
)

func indexByte[T text](s T, b byte) int {
	for i := 0; i < len(s); i++ {
		if s[i] == b {
			return i
		}
	}
	return -1
}

func lastIndexByte[T text](s T, b byte) int {
	for i := len(s) - 1; i >= 0; i-- {
		if s[i] == b {
			return i
		}
	}
	return -1
}

func count[T text](s T, b byte) (found int) {
	for i := 0; i < len(s); i++ {
		if s[i] == b {
			found++
		}
	}
	return found
}

func compare[T text](a, b T) int {
	same := 0
	for same < len(a) && same < len(b) && a[same] == b[same] {
		same++
	}
	if same == len(a) || same == len(b) {
		return cmp.Compare(len(a), len(b))
	}
	return cmp.Compare(a[same], b[same])
}

// HashStrRev returns the hash of a pattern read backwards, and the weight of a byte that has just left a window of its length.
func HashStrRev[T text](pattern T) (hash, leaving uint32) {
	leaving = 1
	for i := len(pattern) - 1; i >= 0; i-- {
		hash = hash*PrimeRK + uint32(pattern[i])
		leaving *= PrimeRK
	}
	return hash, leaving
}

// IndexRabinKarp returns where a pattern first is in s, or -1.
func IndexRabinKarp[T text](s, pattern T) int { return search(s, pattern, false) }

// LastIndexRabinKarp returns where a pattern last is in s, or -1.
func LastIndexRabinKarp[T text](s, pattern T) int { return search(s, pattern, true) }

// search slides a window over s, and compares it with the pattern only where their hashes agree.
func search[T text](s, pattern T, backwards bool) int {
	// at returns a text's byte number i, in the order of the search.
	at := func(t T, i int) uint32 {
		if backwards {
			return uint32(t[len(t)-1-i])
		}
		return uint32(t[i])
	}
	var wanted, window, leaving uint32 = 0, 0, 1
	for i := 0; i < len(pattern); i++ {
		wanted = wanted*PrimeRK + at(pattern, i)
		leaving *= PrimeRK
	}
	for seen := 1; seen <= len(s); seen++ {
		window = window*PrimeRK + at(s, seen-1)
		if seen > len(pattern) {
			window -= leaving * at(s, seen-1-len(pattern))
		}
		start := seen - len(pattern)
		if backwards {
			start = len(s) - seen
		}
		if seen >= len(pattern) && window == wanted && string(s[start:start+len(pattern)]) == string(pattern) {
			return start
		}
	}
	return -1
}
