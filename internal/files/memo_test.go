package files_test

import (
	"path/filepath"
	"slices"
	"sync/atomic"
	"testing"

	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/files/filestest"
	"example.com/pulgo.git/internal/parallel"
)

func TestAMemoWorksOnceUntilItsFileIsForgotten(t *testing.T) {
	var calls atomic.Int32
	memo := files.NewMemo(func(c *files.Content) string {
		calls.Add(1)
		text, _ := c.Text() // which is a memo itself
		return text + "!"
	})
	root := filestest.Blog(t, filestest.Files{"a": "old", "b": "other"})
	ask := func(wantCalls int32, want ...string) {
		t.Helper()
		got := parallel.Map([]files.Path{"a", "a", "b"}, func(p files.Path) string { return memo.Of(root.Find(p).Content) })
		if !slices.Equal(got, want) || calls.Load() != wantCalls {
			t.Errorf("got %q after %d calls, want %q after %d", got, calls.Load(), want, wantCalls)
		}
	}
	ask(2, "old!", "old!", "other!")
	filestest.Write(t, root.Disk(), filestest.Files{"a": "new"})
	ask(2, "old!", "old!", "other!")
	root.Forget(filepath.Join(root.Disk(), "a"))
	ask(3, "new!", "new!", "other!")
}

func TestAMemoFollowsItsArgumentAndKeepsToItself(t *testing.T) {
	c := filestest.Blog(t, filestest.Files{"a": ""}).Find("a").Content
	after := files.NewMemoWith(func(c *files.Content, more string) string { return c.Name + more })
	before := files.NewMemoWith(func(c *files.Content, more string) string { return more + c.Name })
	got := []string{after.Of(c, "1"), before.Of(c, "1"), after.Of(c, "2"), after.Of(c, "1")}
	if want := []string{"a1", "1a", "a2", "a1"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestEndedText(t *testing.T) {
	for saved, want := range map[string][2]string{
		"":       {"", ""},
		"\uFEFF": {"", ""},
		"a":      {"a", "a\n"},
		"a\n\n":  {"a\n\n", "a\n\n"},
		"a\r":    {"a\n", "a\n"},
		"a\r\n가": {"a\n가", "a\n가\n"},
	} {
		f := filestest.Blog(t, filestest.Files{"a": saved}).Find("a")
		ended, err := f.EndedText()
		text, _ := f.Text()
		if got := [2]string{text, ended}; got != want || err != nil {
			t.Errorf("%q: got %q, %v; want %q", saved, got, err, want)
		}
	}
}
