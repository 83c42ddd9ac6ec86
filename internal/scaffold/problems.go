package scaffold

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"
	"time"
	"unicode"

	"example.com/pulgo.git/internal/config"
	"example.com/pulgo.git/internal/post"
	"example.com/pulgo.git/internal/problem"
	"example.com/pulgo.git/internal/source"
	"example.com/pulgo.git/templates"
)

// A Problem is one to start.
type Problem struct {
	Judge  *config.Judge
	Number string // only letters, digits, "_" and "-", as it names a folder
	Title  string
	URL    string

	// What Competitive Companion tells besides.
	settings []string // lines for problem.toml
	samples  []Sample
}

// Dir returns the problem's folder.
func (p Problem) Dir() string { return path.Join(problem.Folder, p.Judge.Key, p.Number) }

// IsFunction reports whether the judge calls a function, and runs no program.
func (p Problem) IsFunction() bool {
	return p.samples == nil && (p.Judge.Key == "programmers" || p.Judge.Key == "leetcode")
}

var number = regexp.MustCompile(`^\w[\w-]{0,99}$`)

// ParseProblems reads a command line's words: addresses, and judges, each followed by numbers.
func ParseProblems(cfg *config.Config, words []string) ([]Problem, error) {
	var problems []Problem
	var judge *config.Judge
	for _, word := range strings.FieldsFunc(strings.Join(words, " "), func(r rune) bool { return unicode.IsSpace(r) || r == ',' }) {
		p := Problem{Judge: judge, Number: strings.TrimSuffix(word, "번")}
		switch {
		case cfg.Judge(word) != nil:
			judge = cfg.Judge(word)
			continue
		case strings.Contains(word, "/") && strings.Contains(word, "."):
			if p.Judge, p.Number = cfg.ProblemAt(word); p.Judge == nil {
				return nil, fmt.Errorf("%s is no problem's address on a judge that pulgo knows; give the judge and the number, or add it under [judges] in pulgo.toml", word)
			}
			if judge = p.Judge; strings.Contains(word, "?") && p.Judge.Key == "swea" || p.Judge.Key == "codetree" { // their numbers do not tell the address
				p.URL = "https://" + strings.TrimPrefix(strings.TrimPrefix(word, "https://"), "http://")
			}
		case judge == nil && strings.Trim(p.Number, "0123456789") == "":
			return nil, fmt.Errorf("say which judge %s is from, as in `pulgo new boj %[1]s`", word)
		case judge == nil:
			return nil, fmt.Errorf("unknown judge `%s`%s", word, source.Choices(word, cfg.JudgeKeys()))
		}
		if !number.MatchString(p.Number) || p.Judge.Key == "boj" && strings.Trim(p.Number, "0123456789") != "" {
			return nil, fmt.Errorf("`%s` is no problem's number; give a title with --title", word)
		}
		if !slices.ContainsFunc(problems, func(other Problem) bool { return other.Dir() == p.Dir() }) {
			problems = append(problems, p)
		}
	}
	if problems == nil {
		return nil, errors.New("name a problem, as in `pulgo new boj 2589`, or use --listen")
	}
	return problems, nil
}

// A Request asks for problems to be started.
type Request struct {
	Problems []Problem
	Title    string // of the problem if there is one, else of the post
	Post     string // the path of a post to add them to; "" for a new draft
	RoundUp  bool   // the new draft is for several problems, even if only one is here yet
	Now      time.Time
}

// Start makes each problem's folder, and a post for them. It returns the post's path.
func Start(root *source.File, cfg *config.Config, r Request) (string, []Change, error) {
	s := &starting{writer: writer{root: root.Disk()}, blog: root}
	target := root.Find(r.Post)
	if r.Post != "" && (target == nil || target.IsDir || !post.IsMarkdown(target.Name)) {
		return "", nil, fmt.Errorf("no post %s%s", r.Post, root.Suggest(r.Post))
	}
	if len(r.Problems) == 1 {
		r.Problems[0].Title = cmp.Or(r.Title, r.Problems[0].Title)
	}
	slug := r.Problems[0].Judge.Key
	for i, p := range r.Problems {
		if s.problem(p); i < 5 {
			slug += "-" + p.Number
		}
	}
	date := r.Now.In(cfg.Zone)
	if r.Post == "" {
		target = postNamed(root, slug)
		r.Post = fmt.Sprintf("%s/%s-%s.md", post.Folder, date.Format(time.DateOnly), slug)
	}
	switch {
	case target != nil:
		r.Post = target.Path
		s.rewrite(target, func(text string) string { return s.withSections(text, r.Problems) })
	case len(r.Problems) == 1 && !r.RoundUp:
		p := r.Problems[0]
		title := strings.TrimSuffix(fmt.Sprintf("[%s] %s - %s", p.Judge.Name, p.Number, oneLine(p.Title)), " - ")
		s.create(r.Post, s.skeleton("post.md", p, "${post_title}", quote(title), "${date}", date.Format(time.DateOnly)))
	default:
		title := cmp.Or(oneLine(r.Title), fmt.Sprintf("%d월 %d주차 문제 풀이", date.Month(), (date.Day()+6)/7))
		head := s.skeleton("round-up.md", r.Problems[0], "${post_title}", quote(title), "${date}", date.Format(time.DateOnly))
		s.create(r.Post, s.withSections(head, r.Problems))
	}
	return r.Post, s.changes, s.err
}

type starting struct {
	writer
	blog *source.File
}

// postNamed returns the post that an earlier call started, on whatever day, or nil.
func postNamed(root *source.File, slug string) (found *source.File) {
	name := regexp.MustCompile(`^(\d{4}-\d\d-\d\d-)?` + regexp.QuoteMeta(slug) + `\.md$`)
	root.Find(post.Folder).Walk(func(f *source.File) bool {
		if name.MatchString(f.Name) {
			found = f
		}
		return found == nil
	})
	return found
}

// withSections adds a section for each problem that a post's text does not embed yet.
func (s *starting) withSections(text string, problems []Problem) string {
	for _, p := range problems {
		if !strings.Contains(text, p.Dir()+"/") && !strings.Contains(text, p.Dir()+")") {
			text = strings.TrimRight(text, "\n") + "\n\n" + s.skeleton("section.md", p)
		}
	}
	return text
}

func (s *starting) problem(p Problem) {
	dir := s.blog.Find(p.Dir())
	settings := p.settings
	if address := cmp.Or(p.URL, p.Judge.Address(p.Number)); address != "" {
		settings = slices.Insert(settings, 0, "url = "+quote(address))
	}
	if p.Title != "" {
		settings = slices.Insert(settings, 0, "title = "+quote(oneLine(p.Title)))
	}
	if f := dir.Find(problem.SettingsFile); f != nil {
		s.rewrite(f, func(text string) string { return withSettings(text, settings) })
	} else {
		s.create(p.Dir()+"/"+problem.SettingsFile, withSettings(s.skeleton("problem.toml", p), settings))
	}
	if p.IsFunction() {
		s.create(p.Dir()+"/main.go", s.skeleton("function.go", p))
		s.create(p.Dir()+"/"+problem.TableFile, s.skeleton("samples.md", p))
		return
	}
	s.create(p.Dir()+"/main.go", s.skeleton("main.go", p))
	if p.samples == nil && dir.Find("samples") == nil {
		s.create(p.Dir()+"/samples/1.in", "")
		s.create(p.Dir()+"/samples/1.out", "")
	}
	s.addSamples(dir.Find("samples"), p.Dir()+"/samples", p.samples)
}

// withSettings sets each key that a problem.toml does not set yet: in place of
// the comment that stands for it, or else at the end.
func withSettings(text string, settings []string) string {
	for _, line := range settings {
		key, _, _ := strings.Cut(line, " ")
		switch at := regexp.MustCompile(`(?m)^# ` + key + ` = .*$`).FindStringIndex(text); {
		case regexp.MustCompile(`(?m)^\s*["']?` + key + `["']?\s*=`).MatchString(text):
		case at != nil:
			text = text[:at[0]] + line + text[at[1]:]
		default:
			text = problem.EndLine(text) + line + "\n"
		}
	}
	return text
}

// skeleton returns a file of templates/new/, the blog's own or the built-in one,
// with its placeholders filled. It is no template, so {{0, 1}} in it is text.
func (s *starting) skeleton(name string, p Problem, more ...string) string {
	data, _ := templates.FS.ReadFile("new/" + name + ".txt")
	text := string(data)
	if f := cmp.Or(s.blog.Find("templates/new/"+name+".txt"), s.blog.Find("templates/new/"+name)); f != nil {
		var err error
		if text, err = f.Text(); err != nil {
			s.err = f.Fault(err)
		}
	}
	title, samples := oneLine(p.Title), "samples/"
	if path.Ext(name) == ".md" {
		title = markdownSigns.ReplaceAllString(title, `\$0`)
	}
	if p.IsFunction() {
		samples = problem.TableFile
	}
	return strings.NewReplacer(append(more, "${judge}", p.Judge.Name, "${number}", p.Number, "${title}", title,
		"${name}", strings.TrimSpace(p.Number+" "+title), "${url}", oneLine(cmp.Or(p.URL, p.Judge.Address(p.Number))),
		"${dir}", "/"+p.Dir(), "${samples}", "/"+p.Dir()+"/"+samples)...).Replace(text)
}

var markdownSigns = regexp.MustCompile("[\\\\`*_\\[\\]<>$~{}#&|]")

// oneLine makes a text fit for a title or a comment.
func oneLine(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || !unicode.IsPrint(r) }), " ")
}

// quote quotes a text as JSON does, which YAML and TOML both read.
func quote(text string) string {
	var out strings.Builder
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(text) // any string can be encoded
	return strings.TrimSpace(out.String())
}
