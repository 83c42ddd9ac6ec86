package judge

import (
	"os"
	"reflect"
	"strings"
	"testing"
	"time"

	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/files/filestest"
	"example.com/pulgo.git/internal/problem"
)

// openCache returns the cache that a new process would have.
func openCache(root string, fresh bool) *cache {
	c := newCache(root, fresh)
	c.nextRound()
	return c
}

func TestKeysTellListsApart(t *testing.T) {
	seen := map[key][]any{}
	for _, things := range [][]any{{}, {""}, {"", ""}, {"ab"}, {"a", "b"}, {"b", "a"}, {"1:a1:b"}, {1, 2}, {12}, {1.2}} {
		k := key("").with(things...)
		if other, taken := seen[k]; taken {
			t.Errorf("%#v and %#v have one key", things, other)
		}
		seen[k] = things
	}
}

func TestAnOutputComesBackByteForByte(t *testing.T) {
	root := t.TempDir()
	for _, output := range []string{"", "\n", "no line end", "a\r\n\xff\x00\"<\n", strings.Repeat("\x01\n", 100_000)} {
		k := key("").with(output)
		stored := &Run{Verdict: problem.WA, Output: output, HasOutput: true, Difference: &Difference{1, 2}, Stderr: "a\nb"}
		c := openCache(root, false)
		c.store(k, stored, forever)
		if got := recall[Run](openCache(root, false), k); !reflect.DeepEqual(got, stored) {
			t.Errorf("the run with the output %.20q comes back changed, or not at all", output)
		}
		if entry, err := files.ReadDisk(c.disk(k)); err != nil || len(entry) > len(output)+1000 {
			t.Errorf("an output of %d bytes takes %d: %v", len(output), len(entry), err)
		}
	}
}

func TestADamagedEntryIsAMiss(t *testing.T) {
	root, k, other := t.TempDir(), key("").with("a"), key("").with("b")
	c := openCache(root, false)
	c.store(k, &Run{Verdict: problem.WA, Output: "one\ntwo\n"}, forever)
	entry := filestest.Read(t, c.dir)[string(k)]
	isHit := func(k key, entry string) bool {
		filestest.Write(t, c.dir, filestest.Files{string(k): entry})
		return recall[Run](openCache(root, false), k) != nil
	}
	if !isHit(k, entry) {
		t.Fatal("the whole entry is a miss")
	}
	for name, damaged := range map[string]string{
		"empty":             "",
		"half a checksum":   entry[:keyLength/2],
		"only the checksum": entry[:keyLength],
		"half an output":    strings.TrimSuffix(entry, "two\n"),
		"a longer output":   entry + "three\n",
		"another output":    strings.Replace(entry, "two", "owt", 1),
		"another verdict":   strings.Replace(entry, `"WA"`, `"AC"`, 1),
		"zeros":             strings.Repeat("\x00", len(entry)),
	} {
		if isHit(k, damaged) {
			t.Errorf("%s: a hit", name)
		}
	}
	if isHit(other, entry) {
		t.Error("an entry counts under another key")
	}
}

func TestWhatHoldsOnlyWhileOpenStaysOffTheDisk(t *testing.T) {
	root, k := t.TempDir(), key("").with("a")
	openCache(root, false).store(k, &Run{Verdict: problem.AC}, forever)
	fresh := openCache(root, true)
	if got := recall[Run](fresh, k); got != nil {
		t.Errorf("a fresh cache has %+v", got)
	}
	slow := &Run{Verdict: problem.TLE}
	fresh.store(k, slow, whileOpen)
	fresh.nextRound()
	if got := recall[Run](fresh, k); got != slow {
		t.Errorf("the next round gets %+v", got)
	}
	if got := recall[Run](openCache(root, false), k); got != nil {
		t.Errorf("the next process gets %+v", got)
	}
}

func TestPruningRemovesWhatIsOldAndUnused(t *testing.T) {
	root := t.TempDir()
	used, unused, recent := key("").with("used"), key("").with("unused"), key("").with("recent")
	c := openCache(root, false)
	for k, daysAgo := range map[key]int{used: 15, unused: 15, recent: 13} {
		c.store(k, &Run{}, forever)
		then := time.Now().AddDate(0, 0, -daysAgo)
		if err := os.Chtimes(c.disk(k), then, then); err != nil {
			t.Fatal(err)
		}
	}
	c = openCache(root, false)
	recall[Run](c, used)
	c.prune()
	if left := filestest.Read(t, c.dir); len(left) != 2 || left[string(unused)] != "" {
		t.Errorf("%d entries are left, and the unused one is %q", len(left), left[string(unused)])
	}
}
