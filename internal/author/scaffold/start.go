package scaffold

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"example.com/pulgo.git/internal/config"
	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/files/plain"
	"example.com/pulgo.git/internal/lang"
	"example.com/pulgo.git/internal/post"
	"example.com/pulgo.git/internal/post/markdown"
	"example.com/pulgo.git/internal/problem"
	"example.com/pulgo.git/internal/problem/pushed"
)

// A Request asks for problems to be started.
type Request struct {
	Problems []Problem
	Title    string     // of the problem if there is one, else of the post
	Post     files.Path // of a post to add them to; "" for a draft
	RoundUp  bool       // a new draft is for several problems, even if only one is here yet
	// Reuse says that any post which has all the problems already is theirs, and needs no new draft beside it.
	Reuse bool
	Again bool // the problems are solved already, and each gets a blank solution in a sub-folder
	Now   time.Time
	// Language is that of the solutions, even where the problem is solved in another. If it is nil, any will do.
	Language lang.Language
}

// Started is what came of a request.
type Started struct {
	Post        files.Path
	IsPublished bool       // that post is no draft
	Dir         files.Path // of the first problem
	WorkDir     files.Path // of its code, which is another only if it is solved again
	Samples     string     // the way from Dir to where its samples go; "" if they are there already
	Changes     []Change
}

// A starter answers one request.
type starter struct {
	writer
	blog      *files.File
	solutions *problem.Set
	posts     []*post.Post // newest first

	language, usualLanguage lang.Language // as the request and the blog have them
}

// Start makes each problem's folder, and a post for them. It changes a published post only if the request names it.
func Start(root *files.File, cfg *config.Config, r Request) (Started, error) {
	if r.Post != "" {
		if err := CheckPost(root, r.Post); err != nil {
			return Started{}, err
		}
	}
	s := &starter{writer: writer{root: root.Disk()}, blog: root, solutions: problem.Load(root, cfg)}
	s.language = r.Language
	s.usualLanguage = cfg.Language
	s.posts, _ = post.Load(root, cfg) // their faults are for `check` to report
	var homes []*home
	for _, p := range r.Problems {
		if len(r.Problems) == 1 {
			p.Title = cmp.Or(r.Title, p.Title)
		}
		h, err := s.findHome(p, r.Again)
		if err != nil {
			return Started{}, err
		}
		homes = append(homes, h)
	}
	for _, h := range homes {
		s.addMissingFiles(h)
	}

	started := Started{Dir: homes[0].dir, WorkDir: homes[0].workDir(), Samples: homes[0].samples}
	if homes[0].hasCases || started.Samples == pushed.FileName {
		started.Samples = ""
	}
	if existing := s.existingPost(r, homes); existing != nil {
		started.Post = existing.File.Path
		started.IsPublished = !existing.Draft
		s.rewrite(existing.File, func(text string) string { return s.withSections(text, s.notShownIn(existing, homes)) })
	} else {
		today := r.Now.In(cfg.Zone)
		started.Post = s.freePostPath(slugOf(homes), today)
		s.create(started.Post, s.newDraft(r, homes, today))
	}
	started.Changes = s.changes
	return started, s.err
}

// CheckPost says why problems can't be added to the file at a path.
func CheckPost(root *files.File, path files.Path) error {
	f := root.Find(path)
	if f == nil {
		return diag.Join(diag.Msgf("no post %s", path), root.Suggest(path))
	}
	isHidden := strings.Contains(string(f.Path), "/.") || strings.HasPrefix(f.Name, "_index.")
	if f.IsDir || isHidden || !plain.IsMarkdown(f.Name) || !f.Path.Under(post.Folder) {
		return diag.Msgf("%s is no post; name a Markdown file in %s/", path, post.Folder)
	}
	return nil
}

// slugOf names a post after its first problems: boj-7562-11559.
func slugOf(homes []*home) string {
	const mostNumbers = 5
	slug := homes[0].Website.Key
	for _, h := range homes[:min(len(homes), mostNumbers)] {
		slug += "-" + h.Number
	}
	if round := homes[0].round; round > 1 {
		slug += "-" + problem.RoundFolder(round)
	}
	return slug
}

// undatedName returns a post's file name less its date and extension.
func undatedName(p *post.Post) string {
	_, name := plain.CutDate(p.File.Stem())
	return name
}

// existingPost returns the post that the problems belong in, or nil if they need a new draft.
func (s *starter) existingPost(r Request, homes []*home) *post.Post {
	slug := slugOf(homes)
	for _, p := range s.posts {
		if r.Post != "" {
			if p.File.Path == r.Post {
				return p
			}
			continue
		}
		showsAll := len(s.notShownIn(p, homes)) == 0
		// An earlier call may have made it, on whatever day, and have had to number its name.
		name := undatedName(p)
		isLaterPart := showsAll && strings.HasPrefix(name, slug+"-part-")
		isTheirs := name == slug || isLaterPart
		canTakeMore := isTheirs && p.Draft
		servesAsItIs := showsAll && (isTheirs || r.Reuse)
		if canTakeMore || servesAsItIs {
			return p
		}
	}
	return nil
}

// notShownIn returns the problems that a post neither embeds nor links to.
func (s *starter) notShownIn(p *post.Post, homes []*home) []*home {
	var targets []files.Path
	for _, part := range p.Body.Parts {
		switch part := part.(type) {
		case *markdown.Embed:
			targets = append(targets, p.Locate(post.ParseReference(part.Target)))
		case *markdown.Link:
			targets = append(targets, p.Locate(post.ParseReference(part.Target)))
		}
	}
	return slices.DeleteFunc(slices.Clone(homes), func(h *home) bool {
		return slices.ContainsFunc(targets, func(typed files.Path) bool {
			target := s.blog.Respell(typed)
			return target.Under(h.workDir()) || target == h.code
		})
	})
}

// freePostPath returns the path for a new draft, with a name that gives it an address of its own.
func (s *starter) freePostPath(slug string, today time.Time) files.Path {
	name := slug
	hasName := func(p *post.Post) bool { return strings.EqualFold(undatedName(p), name) } // as addresses are compared
	for n := 2; slices.ContainsFunc(s.posts, hasName); n++ {
		name = fmt.Sprintf("%s-part-%d", slug, n)
	}
	return files.Path(post.Folder).Join(today.Format(time.DateOnly) + "-" + name + ".md")
}

func (s *starter) newDraft(r Request, homes []*home, today time.Time) string {
	first := homes[0]
	head := func(skeleton, title string) string { return s.fill(skeleton, first, headValues(title, today)...) }
	if len(homes) == 1 && !r.RoundUp {
		title := fmt.Sprintf("[%s] %s - %s", first.Website.Name, first.Number, printable(first.Title))
		title = strings.TrimSuffix(title, " - ")
		if first.round > 1 {
			title += " (" + problem.RoundName(first.round) + ")"
		}
		return head("post.md", title)
	}
	weekOfMonth := (today.Day() + 6) / 7
	title := cmp.Or(printable(r.Title), fmt.Sprintf("%d월 %d주차 문제 풀이", today.Month(), weekOfMonth))
	return s.withSections(head("round-up.md", title), homes)
}

// withSections adds a section for each problem to a post's text.
func (s *starter) withSections(text string, homes []*home) string {
	for _, h := range homes {
		text = strings.TrimRight(text, "\n") + "\n\n" + s.fill("section.md", h)
	}
	return text
}
