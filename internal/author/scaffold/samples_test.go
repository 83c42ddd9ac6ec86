package scaffold

import (
	"maps"
	"os"
	"path/filepath"
	"testing"

	"example.com/pulgo.git/internal/files/filestest"
	"example.com/pulgo.git/internal/problem"
)

type tree = filestest.Files

// samplesFolder returns a blog whose problem p has these samples, and their folder.
func samplesFolder(t *testing.T, samples tree) (blog, dir string) {
	t.Helper()
	blog = t.TempDir()
	dir = filepath.Join(blog, "p", problem.SamplesFolder)
	if err := os.MkdirAll(dir, 0o777); err != nil {
		t.Fatal(err)
	}
	filestest.Write(t, dir, samples)
	return blog, dir
}

func TestAddSample(t *testing.T) {
	both := Sample{"a\r\nb", "c"}
	for name, c := range map[string]struct {
		before tree
		sample Sample
		added  tree
	}{
		"the first":          {tree{}, both, tree{"1.in": "a\nb\n", "1.out": "c\n"}},
		"into an empty pair": {tree{"1.in": "", "1.out": "\n"}, both, tree{"1.in": "a\nb\n", "1.out": "c\n"}},
		"after other text":   {tree{"1.in": "x", "2.ans": "x"}, both, tree{"3.in": "a\nb\n", "3.out": "c\n"}},
		"again":              {tree{"7.in": "a\nb", "7.out": "c\n\n"}, both, nil},
		"without an answer":  {tree{"1.in": "", "1.out": ""}, Sample{Input: "a"}, tree{"2.in": "a\n"}},
	} {
		blog, dir := samplesFolder(t, c.before)
		_, err := AddSample(filestest.Open(t, blog), &problem.Problem{Path: "p"}, c.sample)
		want := maps.Clone(c.before)
		maps.Copy(want, c.added)
		if got := filestest.Read(t, dir); !maps.Equal(got, want) || err != nil {
			t.Errorf("%s: got %q, %v; want %q", name, got, err, want)
		}
	}
}

// A folder in the way makes a step fail, as a full disk or a file that another program holds open would.
func TestASampleIsSavedWholeOrNotAtAll(t *testing.T) {
	for _, c := range []struct {
		before   tree
		obstacle string
	}{
		{tree{}, ".pulgo.tmp"},
		{tree{"1.in": "", "1.out": ""}, ".pulgo.tmp"},
		{tree{"1.in": ""}, "1.out"},
		{tree{}, "1.in"},
		{tree{}, "1.out"},
	} {
		blog, dir := samplesFolder(t, c.before)
		root := filestest.Open(t, blog)
		if _, err := root.Find("p/samples").Files(); err != nil { // the obstacle comes after the name is found free
			t.Fatal(err)
		}
		c.before[c.obstacle+"/x"] = ""
		filestest.Write(t, dir, c.before)
		changes, err := AddSample(root, &problem.Problem{Path: "p"}, Sample{"a", "b"})
		if got := filestest.Read(t, dir); err == nil || len(changes) > 0 || !maps.Equal(got, c.before) {
			t.Errorf("with %s in the way: got %q, %v, %v; want an error and no change", c.obstacle, got, changes, err)
		}
	}
}
