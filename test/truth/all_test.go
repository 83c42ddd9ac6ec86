//go:build all

package truth

import "testing"

func TestAllLanguages(t *testing.T) {
	tryBlogs(t, plan{languages: []*language{golang, cpp, java, python}, blogs: 4, problems: 2, edits: 9})
}

func TestProseInAllLanguages(t *testing.T) { tryProse(t, []*language{golang, cpp, java, python}, 4, 8) }
