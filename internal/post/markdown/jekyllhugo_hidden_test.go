package markdown

import (
	"strings"
	"testing"

	"example.com/pulgo.git/internal/diag"
)

func TestTemplateCommentsNeverShow(t *testing.T) {
	for body, want := range map[string]string{
		"a {% comment %}x{% endcomment %}b":                                      "a b",
		"a {%- comment -%}\n\n# x\n\n{%- endcomment -%} b":                       "a b",
		"{% comment %}{% comment %}x{% endcomment %}x{% endcomment %}a":          "a",
		"{% comment %}\n```\n{% endcomment %}\na {% comment %}x{% endcomment %}": "a",
		"> a {% # x %}\n\n| b {::comment}x{:/} |\n|---|":                         "a b",
		"{::comment}\nx\n{:/comment}\na {::comment /}b":                          "a b",
		"`{% comment %}` a `{% endcomment %}`":                                   "{% comment %} a {% endcomment %}",
		"{% raw %}{% comment %} a{% endraw %}":                                   "{% comment %} a",
		"{% raw %} a {% comment %}x{% endcomment %}":                             "a",
	} {
		doc, faults := Parse(body, diag.Pos{Line: 1}, Options{})
		if got := strings.Join(strings.Fields(doc.Text), " "); got != want || faults != nil {
			t.Errorf("%q shows %q, with %v; want %q", body, got, faults, want)
		}
	}
}

func TestLinesKeepTheirNumbersBelowAComment(t *testing.T) {
	doc, _ := Parse("{% comment %}\nx\n{% endcomment %}\n```\n{::comment}\n```\n", diag.Pos{Line: 1}, Options{})
	if fence := doc.Parts[0].(*Fence); fence.Line != 4 || fence.Code != "{::comment}\n" {
		t.Errorf("got %+v", fence)
	}
}

func TestAnUnclosedTemplateCommentIsAnError(t *testing.T) {
	for _, opener := range []string{"{% comment %}", "{::comment}"} {
		doc, faults := Parse("a\n\n"+opener+"\nx", diag.Pos{Line: 1}, Options{})
		if len(faults) != 1 || faults[0].Code != codeUnclosedComment || faults[0].Line != 3 || doc.Parts != nil {
			t.Errorf("%s: %v, and the parts %v", opener, faults, doc.Parts)
		}
	}
}
