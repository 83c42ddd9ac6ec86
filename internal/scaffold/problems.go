package scaffold

import (
	"cmp"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"
	"time"

	"example.com/pulgo.git/internal/config"
	source "example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/post"
	"example.com/pulgo.git/internal/problem"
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

// A Request asks for problems to be started.
type Request struct {
	Problems []Problem
	Title    string // of the problem if there is one, else of the post
	Post     string // the path of a post to add them to; "" for a new draft
	RoundUp  bool   // the new draft is for several problems, even if only one is here yet
	// Reuse says that a post which has all the problems already is theirs, and needs no new draft beside it.
	Reuse bool
	Now   time.Time
}

// Start makes each problem's folder, and a post for them. It returns the post's path.
func Start(root *source.File, cfg *config.Config, r Request) (string, []Change, error) {
	s := &starting{writer: writer{root: root.Disk()}, blog: root, cfg: cfg}
	target := root.Find(r.Post)
	if r.Post != "" {
		if err := CheckPost(root, r.Post); err != nil {
			return "", nil, err
		}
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
		named := regexp.MustCompile(`^(\d{4}-\d\d-\d\d-)?` + regexp.QuoteMeta(slug) + `\.md$`) // by an earlier call, on whatever day
		if target = findPost(root, func(f *source.File) bool { return named.MatchString(f.Name) }); target == nil && r.Reuse {
			target = findPost(root, func(f *source.File) bool {
				text, _ := f.Text()
				return !slices.ContainsFunc(r.Problems, func(p Problem) bool { return !p.linkedIn(text) })
			})
		}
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
	cfg  *config.Config
}

// CheckPost says why problems can't be added to the file at a path from the blog's root.
func CheckPost(root *source.File, name string) error {
	switch f := root.Find(name); {
	case f == nil:
		return fmt.Errorf("no post %s%s", name, root.Suggest(name))
	case f.IsDir || !post.IsMarkdown(f.Name) || !strings.HasPrefix(f.Path, post.Folder+"/"):
		return fmt.Errorf("%s is no post; name a Markdown file in %s/", name, post.Folder)
	}
	return nil
}

// findPost returns the last post by name, which is usually the newest, that matches; or nil.
func findPost(root *source.File, matches func(*source.File) bool) (found *source.File) {
	root.Find(post.Folder).Walk(func(f *source.File) bool {
		if !f.IsDir && !f.Hidden() && post.IsMarkdown(f.Name) && matches(f) {
			found = f
		}
		return !f.Hidden()
	})
	return found
}

func (p Problem) linkedIn(text string) bool {
	return strings.Contains(text, p.Dir()+"/") || strings.Contains(text, p.Dir()+")") || strings.Contains(text, p.Dir()+` "`)
}

// withSections adds a section for each problem that a post's text does not embed yet.
func (s *starting) withSections(text string, problems []Problem) string {
	for _, p := range problems {
		if !p.linkedIn(text) {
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
	code := "main.go"
	if p.IsFunction() {
		code = "function.go"
	}
	// Beside the author's own solution, a skeleton would take its place in the posts, and fail.
	if own := s.ownCode(p); own != nil {
		s.changes = append(s.changes, Change{"kept", own.Path})
	} else {
		s.create(p.Dir()+"/main.go", s.skeleton(code, p))
	}
	switch {
	case p.IsFunction():
		s.create(p.Dir()+"/"+problem.TableFile, s.skeleton("samples.md", p))
	case p.samples == nil && dir.Find("samples") == nil && dir.Find("test") == nil:
		s.create(p.Dir()+"/samples/1.in", "")
		s.create(p.Dir()+"/samples/1.out", "")
	}
	s.addSamples(dir.Find("samples"), p.Dir()+"/samples", p.samples)
}

// ownCode returns the source file that the problem's folder had before, or nil.
func (s *starting) ownCode(p Problem) *source.File {
	dir := s.blog.Find(p.Dir())
	files, _ := dir.Files()
	i := slices.IndexFunc(files, func(f *source.File) bool {
		return !f.IsDir && s.cfg.LanguageOf(f.Name) != nil && !strings.HasSuffix(f.Name, "_test.go")
	})
	if i < 0 {
		return nil
	}
	return cmp.Or(dir.Find("main.go"), files[i])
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
