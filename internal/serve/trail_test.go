package serve

import (
	"os"
	"path/filepath"
	"testing"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/files/filestest"
)

func TestWhichPostAnAddressLeadsTo(t *testing.T) {
	type build = map[files.Path]postState
	at := func(address, title, text string) postState {
		return postState{address: address, title: title, text: text}
	}
	a, other := at("/a/", "뱀", "글"), at("/other/", "뱀", "다른 글")
	for name, c := range map[string]struct {
		builds []build // after one that saw a.md and other.md
		want   string  // the address to which /a/ leads; "" for none
	}{
		"another slug":          {[]build{{"a.md": at("/b/", "새 제목", "새 글")}}, "/b/"},
		"another name":          {[]build{{"b.md": at("/b/", "뱀", "글"), "c.md": at("/c/", "뱀", "새 글")}}, "/b/"},
		"renamed and edited":    {[]build{{"b.md": at("/b/", "뱀", "새 글"), "other.md": other}}, "/b/"},
		"removed, then written": {[]build{{}, {"b.md": at("/b/", "뱀", "새 글")}}, "/b/"},
		"copied, then removed":  {[]build{{"a.md": a, "b.md": at("/b/", "뱀", "글")}, {"b.md": at("/b/", "뱀", "글")}}, "/b/"},
		"renamed twice, and rewritten between": {
			[]build{{"b.md": at("/b/", "뱀", "글")}, {"b.md": at("/b/", "큐", "새 글")}, {"c.md": at("/c/", "큐", "새 글")}}, "/c/"},
		"without an address for a while": {[]build{{"a.md": at("", "뱀", "글")}, {"a.md": at("/b/", "뱀", "글")}}, "/b/"},

		"only copied":               {[]build{{"a.md": a, "b.md": at("/b/", "뱀", "글")}}, "/a/"},
		"removed beside a namesake": {[]build{{"other.md": other}}, ""},
		"replaced by a stranger":    {[]build{{"b.md": at("/b/", "큐", "새 글")}}, ""},
		"split into two namesakes":  {[]build{{"b.md": at("/b/", "뱀", "앞"), "c.md": at("/c/", "뱀", "뒤")}}, ""},
		"succeeded at its address":  {[]build{{"a.md": at("/b/", "뱀", "글"), "c.md": at("/a/", "큐", "새 글")}}, "/a/"},
	} {
		followed := trail{}.extended(build{"a.md": a, "other.md": other})
		for _, posts := range c.builds {
			followed = followed.extended(posts)
		}
		if _, got := followed.follow("/a/"); got.address != c.want {
			t.Errorf("%s: /a/ leads to %q, want %q", name, got.address, c.want)
		}
	}
}

func TestAnOpenPageFollowsItsPost(t *testing.T) {
	t.Parallel()
	const renamed = "content/2026-01-05-뱀.md"
	dir := filestest.Blog(t, filestest.Files{postFile: "글", "content/taken.md": "다른 글"}).Disk()
	post := startPreview(t, dir).open(postPage)
	post.awaitText("글")

	must(t, os.Rename(filepath.Join(dir, postFile), filepath.Join(dir, renamed)))
	post.awaitMove("/posts/뱀/")
	save(t, dir, renamed, "---\nslug: b\naliases: [/posts/a/]\n---\n")
	post.awaitMove("/posts/b/")

	for slug, code := range map[string]diag.Code{"../b": "bad-slug", "taken": "address-taken"} {
		save(t, dir, renamed, "---\nslug: "+slug+"\n---\n")
		if to := post.awaitFault(code).MovedTo; to != "" {
			t.Errorf("after %s, the post has no page, but is followed to %s", code, to)
		}
	}
	save(t, dir, renamed, "글")
	save(t, dir, "pulgo.toml", "base_url = 'https://name.example/blog/'")
	post.awaitMove("/blog/posts/뱀/")
}
