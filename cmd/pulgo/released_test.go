package main

import (
	"encoding/json"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/rogpeppe/go-internal/txtar"

	"example.com/pulgo.git/internal/files/filestest"
)

var assetHash = regexp.MustCompile(`\.[0-9a-f]{10}\.`)

func TestABlogOfTheReleaseStillWorks(t *testing.T) {
	t.Parallel()
	archive, err := txtar.ParseFile("testdata/released/blog.txtar")
	if err != nil {
		t.Fatal(err)
	}
	top := t.TempDir()
	if err := txtar.Write(archive, top); err != nil {
		t.Fatal(err)
	}
	released := filestest.Read(t, top)
	dir := filepath.Join(top, "blog")

	succeed(t, commandIn(t, dir, "pulgo", "build"))
	site := filestest.Files{}
	for name, text := range filestest.Read(t, filepath.Join(dir, "public")) {
		site[assetHash.ReplaceAllString(name, ".HASH.")] = text
	}
	for address := range strings.FieldsSeq(released["addresses.txt"]) {
		if _, isKept := site[address]; !isKept {
			t.Errorf("the site no longer has %s", address)
		}
	}

	// The release's templates leave these out where .Feed is set.
	for _, control := range []string{"코드 복사", "입력 복사", "data-trace"} {
		if !strings.Contains(site["posts/boj-2588/index.html"], control) || strings.Contains(site["feed.xml"], control) {
			t.Errorf("%q must be in the post, and not in the feed", control)
		}
	}
	if feed := site["feed.xml"]; !strings.Contains(feed, "181720") || strings.Contains(feed, "button") {
		t.Errorf("the feed lacks the output, or has a button:\n%s", feed)
	}
	for asset, own := range map[string]string{"assets/copy.HASH.js": "js/copy.js", "assets/style.HASH.css": "mine.css"} {
		if !strings.Contains(site[asset], strings.TrimSpace(released["blog/templates/"+own])) {
			t.Errorf("%s lacks the blog's own %s", asset, own)
		}
	}

	printed, err := commandIn(t, dir, "pulgo", "check", "--json").Output()
	if err != nil {
		t.Fatalf("%v\n%s", err, printed)
	}
	if diff := cmp.Diff(releasedFields(t, released["check.json"]), releasedFields(t, string(printed))); diff != "" {
		t.Errorf("the JSON differs (-released +now):\n%s", diff)
	}
}

// releasedJSON has the fields that `check --json` had in the release. More may be added.
type releasedJSON struct {
	OK        bool
	Solutions []struct {
		Path, Verdict, Expected string
		Cases                   []struct{ Name, Verdict string }
	}
	Diagnostics []struct {
		Severity, File  string
		Line            int
		Message, Detail wording
	}
}

// A wording is whether a text is there. What it says may change.
type wording bool

func (w *wording) UnmarshalText(text []byte) error { //nolint:unparam // as encoding.TextUnmarshaler has it
	*w = len(text) > 0
	return nil
}

func releasedFields(t *testing.T, text string) (fields releasedJSON) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), &fields); err != nil {
		t.Fatalf("%v in %s", err, text)
	}
	return fields
}
