package post

import (
	"cmp"
	"slices"
	"time"

	"example.com/pulgo.git/internal/config"
	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/post/markdown"
)

// A reading is what one file says about its post. It is kept until the file changes.
type reading struct {
	post   Post // without its File
	wishes wishes
	// takenAsMissing holds the files that would make an embed a plain link, if they were there.
	takenAsMissing []files.Path
}

// surroundings is all that a reading depends on besides its file.
type surroundings struct {
	cfg      *config.Config
	existing pathList // see [embedFinder]
}

// A memo keeps one value for each file, so each of a post's two readings has its own.
var (
	firstReading  = files.NewMemoWith(read)
	secondReading = files.NewMemoWith(read)
)

// readInBlog reads a post, first as if it were the blog's only file. In the
// rare case that this took a file for missing that is there, it reads it again.
func readInBlog(root, f *files.File, cfg *config.Config) *reading {
	first := firstReading.Of(f.Content, surroundings{cfg: cfg})
	var existing []files.Path
	for _, name := range first.takenAsMissing {
		if root.Find(name) != nil {
			existing = append(existing, name)
		}
	}
	if len(existing) == 0 {
		return first
	}
	return secondReading.Of(f.Content, surroundings{cfg, joinPaths(existing)})
}

func read(file *files.Content, around surroundings) *reading {
	p := Post{Standalone: file.Path.Under(Folder + "/pages")}
	text, err := file.Text()
	if err != nil {
		p.Faults.Add(file.Fault(err))
	}
	front, head, body := readFrontMatter(file, text, &p.Faults)
	p.Title = front.text("title")
	p.Description = markdown.ReadableExcerpt(front.text("description", "summary", "excerpt"))
	p.Tags = front.list("tags", "tag")
	p.Categories = append(jekyllCategories(file), front.list("categories", "category")...)
	p.Series = front.otherTexts("series")
	p.Authors = front.authors()
	p.MediaFolder = front.mediaFolder()
	p.Image = front.image()
	p.Params = front.others
	wished := findWishes(front, head, body)
	p.Draft = len(wished.holds) > 0
	name := nameOf(file)
	p.setDates(name, front, around.cfg.Zone)
	p.schedule = front.schedule(p.Date, around.cfg.Zone)
	p.Unlisted = slices.ContainsFunc(front.settings, setting.unlists)
	mayHaveLostDate := p.Faults.HasErrors() || wished.doubts.HasErrors()
	if p.Date.IsZero() && !p.Standalone && !mayHaveLostDate {
		p.Faults.Warnf(codeNoDate, file.At(1), "this post has no date, so it is listed last; "+
			"add `date: 2026-01-05` to its front matter, or put the date before its name")
	}
	p.setAddresses(name, front, around.cfg)

	embeds := newEmbedFinder(file.Path, around.cfg.SolutionFolders, around.existing)
	options := markdown.Options{UnsafeHTML: around.cfg.UnsafeHTML, Title: p.Title, IsEmbed: embeds.pointsIntoSolutions}
	var bodyFaults diag.List
	p.Body, bodyFaults = markdown.Parse(body.text, file.At(body.line), options)
	p.Faults.Add(bodyFaults...)
	p.Title = cmp.Or(markdown.Readable(p.Title), p.Body.Title, name.undated)
	p.Solves = p.findSolves(front, around.cfg.Websites)
	return &reading{post: p, wishes: wished, takenAsMissing: embeds.takenAsMissing}
}

// setDates takes the post's date from its front matter, or else from its file's name.
func (p *Post) setDates(name fileName, front *frontMatter, zone *time.Location) {
	p.Date = front.date(zone)
	p.Updated = front.lastChange(zone)
	if front.text("date") == "" && name.date != "" {
		date, err := ParseDate(name.date, zone)
		if err != nil {
			p.Faults.Errorf(codeBadDate, front.file.At(1), "%q, in the file's name: %v", name.date, err)
		}
		p.Date = date
	}
}
