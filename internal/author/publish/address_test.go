package publish

import (
	"testing"

	"example.com/pulgo.git/internal/files/filestest"
)

func TestTheAddressComesFromTheRemote(t *testing.T) {
	root := filestest.Blog(t, nil)
	for remote, want := range map[string]string{
		"https://github.com/Name/Blog.git":             "https://name.github.io/Blog/",
		"https://name:secret@github.com/name/blog/":    "https://name.github.io/blog/",
		"git@github.com:name/my.blog.git":              "https://name.github.io/my.blog/",
		"git@github.com:123/blog":                      "https://123.github.io/blog/",
		"ssh://git@ssh.github.com:443/name/blog.git":   "https://name.github.io/blog/",
		"git@github.com:Name/Name.github.io.git":       "https://name.github.io/",
		"https://github.com/name/other.github.io":      "https://name.github.io/other.github.io/",
		"https://github.com.example/name/blog.git":     "",
		"https://git.example/github.com/name/blog.git": "",
		"../host.git": "",
	} {
		if got := (&Branch{GitHub: gitHubAt(remote)}).Address(root); got != want {
			t.Errorf("%s: got %q, want %q", remote, got, want)
		}
	}
}
