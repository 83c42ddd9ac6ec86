package config

import (
	"testing"

	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files/filestest"
	"example.com/pulgo.git/internal/lang/builtin"
)

func load(t *testing.T, text string) (*Config, diag.List) {
	return Load(filestest.Blog(t, filestest.Files{FileName: text}), builtin.Languages)
}

func TestSettingsAsTheyAreSaved(t *testing.T) {
	const text = "# 설정\r\ntitle = \"알고리즘 공책\"\r\n"
	cp949, _ := korean.EUCKR.NewEncoder().String(text)
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	for _, saved := range []string{text, "\uFEFF" + text, cp949, utf16, norm.NFD.String(text), "title\u00a0=\u00a0'알고리즘 공책'"} {
		if c, faults := load(t, saved); c.Title != "알고리즘 공책" || faults != nil {
			t.Errorf("%q: got %q, %v", saved, c.Title, faults)
		}
	}
}

func TestFaults(t *testing.T) {
	for text, want := range map[string]string{
		"\ntitel = 'a'":                       "2: unknown key `titel`; did you mean `title`?",
		"baseURL = 'https://a.example/'":      "1: unknown key `baseURL`; did you mean `base_url`?",
		"title = 'a'\ntitle = 'b'":            "2: this is not valid TOML",
		"title: 풀이":                           "1: this is not valid TOML",
		"title = 3":                           "1: `title` must be text in quotes",
		"unsafe_html = 'true'":                "1: `unsafe_html` must be true or false",
		"posts_per_page = 0":                  "1: `posts_per_page` must be a number from 1 to 1000",
		"posts_per_page = 2.5":                "1: `posts_per_page` must be a whole number",
		"base_url = 'name.github.io'":         "1: `base_url` must be the site's whole address",
		"base_url = 'https://a.example/..'":   "1: `base_url` must be the site's whole address",
		"timezone = 'KST'":                    "1: `timezone` must be the name of a zone",
		"timezone = 'Local'":                  "1: `timezone` must be the name of a zone",
		"timezone = ''":                       "1: `timezone` must be the name of a zone",
		"permalink = '/:yaer/:slug/'":         "1: `permalink` has no part `:yaer`; did you mean `:year`?",
		"permalink = 'pretty'":                "1: `permalink` needs :slug",
		"permalink = '/../:slug/'":            "1: `permalink` must be a plain path",
		"permalink = 'https://a.b/:slug/'":    "1: `permalink` must be a plain path",
		"katex = 'katex'":                     "1: `katex` must name a folder in static/",
		"mermaid = 'm'":                       "1: `mermaid` must name a folder in static/",
		"[profile]\nimage = 'me.png'":         "2: `profile.image` must be a file in static/",
		"[profile.links]\nX = 'javascript:1'": "2: `profile.links.X` must be a whole address",
		"[giscus]\nrepo = 'a/b'":              "1: `giscus` needs repo, repo_id and category_id",
		"[judges.boj]\n\ntitle = 'a'":         "3: `title` is read as a key of [judges.boj] here; move it above",
		"[judges.boj]\nulr = 'a'":             "2: unknown key `judges.boj.ulr`; did you mean `url`?",
		"[judges.x]\nurl = 'https://a.b/'":    "2: `judges.x.url` must be a problem's address with {id}",
		"[search]\nsame = ['a', 'b']":         "2: `search.same` must be a list of lists",
		"[search]\nsame = [['a', 1]]":         "2: `search.same` must be a list of lists",
		"[search]\nsame = [['a', ' - ']]":     "2: `search.same` must be a list of lists",
		"[search]\nsame = [['a, b']]":         "2: `search.same` must be a list of lists, each of two or more names",
		"[judges.'../x']":                     "1: `judges.../x` can't name a folder",
		"[languages.ruby]\nname = 'Ruby'":     "1: `languages.ruby` needs extensions and run",
		"[languages.cpp]\nrun = '{binry}'":    "2: `languages.cpp.run` has no placeholder `{binry}`; did you mean `{binary}`?",
	} {
		c, faults := load(t, text)
		filestest.WantFault(t, faults, "pulgo.toml:"+want)
		if c.Zone.String() != "Asia/Seoul" || c.Permalink != "/posts/:slug/" || c.BasePath != "/" || c.PerPage < 1 {
			t.Errorf("%q: a faulty key must keep its default: %+v", text, c)
		}
	}
}

func TestBaseURL(t *testing.T) {
	for base, want := range map[string][2]string{
		"":                          {"", "/"},
		"https://a.example":         {"https://a.example", "/"},
		"https://a.example/blog":    {"https://a.example", "/blog/"},
		"https://a.example//blog//": {"https://a.example", "/blog/"},
		"http://a.example:81/글/":    {"http://a.example:81", "/%EA%B8%80/"},
	} {
		var c Config
		if err := c.SetBaseURL(base); err != nil || [2]string{c.Origin, c.BasePath} != want {
			t.Errorf("%q: got %q, %q, %v", base, c.Origin, c.BasePath, err)
		}
	}
}

func TestVerificationMayBeTheWholeTag(t *testing.T) {
	const naver = `naver_site_verification = '<meta name="naver-site-verification" content="ab12" />'`
	c, _ := load(t, naver+"\ngoogle_site_verification = 'cd34'")
	if c.NaverVerification != "ab12" || c.GoogleVerification != "cd34" {
		t.Errorf("got %q and %q", c.NaverVerification, c.GoogleVerification)
	}
}

func TestATableChangesABuiltInLanguageAndAnotherNameReplacesIt(t *testing.T) {
	const table = "extensions = [\".c\"]\nrun = [\"tcc\", \"-run\", \"{source}\"]\n"
	source := filestest.Blog(t, filestest.Files{"main.c": ""}).Find("main.c")
	for name, keepsCompiler := range map[string]bool{"c": true, "my-c": false} {
		cfg, faults := load(t, "[languages."+name+"]\n"+table)
		entry := cfg.LanguageOf(source).Entry()
		if faults != nil || entry.Run[0] != "tcc" || (entry.Compile != nil) != keepsCompiler {
			t.Errorf("%s: got %+v, %v", name, entry, faults)
		}
	}
}
