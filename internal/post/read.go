package post

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"example.com/pulgo.git/internal/config"
	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/post/frontmatter"
	"example.com/pulgo.git/internal/post/markdown"
)

// A reading is what one file says about its post. It is kept until the file changes.
type reading struct {
	post  Post // without its File
	holds frontmatter.Holds
	// takenAsMissing holds the files that would make an embed a plain link, if they were there.
	takenAsMissing []files.Path
}

var readingAlone = files.NewMemoWith(func(file *files.Content, cfg *config.Config) *reading { return read(file, cfg, nil) })

// readInBlog reads a post as if it were the blog's only file. In the rare case that
// this took a file for missing that is there, it reads it again, and keeps nothing of that.
func readInBlog(root, f *files.File, cfg *config.Config) *reading {
	alone := readingAlone.Of(f.Content, cfg)
	existing := slices.DeleteFunc(slices.Clone(alone.takenAsMissing),
		func(name files.Path) bool { return root.Find(name) == nil })
	if len(existing) == 0 {
		return alone
	}
	return read(f.Content, cfg, existing)
}

// Preview returns the post that a text would be at a path, if it were the blog's only file. Its File is nil.
// It serves the commands that write posts, and must know how a text will read before they save it.
func Preview(path files.Path, text string, cfg *config.Config) *Post {
	r := read(files.Unsaved(path, text), cfg, nil)
	if !r.post.Draft {
		r.post.Faults.Add(r.holds.Doubts...)
	}
	return &r.post
}

// read reads a post, given which files exist of those that [embedsAmong] asks about.
func read(file *files.Content, cfg *config.Config, existing []files.Path) *reading {
	p := Post{Standalone: file.Path.Under(Folder + "/pages")}
	text, err := file.Text()
	if err != nil {
		p.Faults.Add(file.Fault(err))
	}
	front := frontmatter.Read(file, text)
	name := nameOf(file)
	p.readKeys(file, front)
	p.readDates(name, front, cfg.Zone)

	body := markdown.Read(front.Body.Text, file.At(front.Body.Line), markdown.Options{UnsafeHTML: cfg.UnsafeHTML, Title: p.Title})
	holds := p.readHolds(file, front, body)
	mayHaveLostDate := p.Faults.HasErrors() || front.Faults.HasErrors() || holds.Doubts.HasErrors()
	if p.Date.IsZero() && !p.Standalone && !mayHaveLostDate {
		p.Faults.Warnf(codeNoDate, file.At(1), "this post has no date, so it is listed last; "+
			"add `date: 2026-01-05` to its front matter, or put the date before its name")
	}
	p.setAddresses(file, name, front, cfg)

	embeds, takenAsMissing := embedsAmong(body.Targets(), file.Path, cfg.SolutionFolders, existing)
	var bodyFaults diag.List
	p.Body, bodyFaults = body.Render(embeds)
	p.Title = cmp.Or(markdown.Readable(p.Title), p.Body.Title, name.undated)
	p.Solves = p.findSolves(front, cfg.Websites)
	p.Faults = slices.Concat(front.Faults, p.Faults, bodyFaults)
	return &reading{p, holds, takenAsMissing}
}

// readKeys takes the keys that are only text.
func (p *Post) readKeys(file *files.Content, front *frontmatter.Front) {
	p.Title = front.Text("title")
	p.Description = markdown.ReadableExcerpt(front.Text("description", "summary", "excerpt"))
	p.Tags = front.Names("tags", "tag")
	p.Categories = append(jekyllCategories(file), front.Names("categories", "category")...)
	p.Series = front.Texts("series")
	p.Authors = frontmatter.SplitNames(front.Texts("author", "authors")...)
	p.OldNames = front.Names("old_names", "old_name")
	p.Unlisted = front.IsUnlisted()
	p.Params = front.Params()

	// Jekyll's theme Chirpy has the image under `path`, and puts a folder before each image.
	image := p.Params["image"]
	if table, isTable := image.(map[string]any); isTable {
		image = table["path"]
	}
	p.Image, _ = image.(string)
	if folders := front.Texts("media_subpath", "img_path"); folders != nil {
		p.MediaFolder = folders[0]
		if !config.IsWebAddress(p.MediaFolder) {
			p.MediaFolder = "/" + strings.TrimLeft(p.MediaFolder, "/")
		}
	}
}

// readDates takes the post's date from its front matter, or else from its file's name.
func (p *Post) readDates(name fileName, front *frontmatter.Front, zone *time.Location) {
	date, faults := frontmatter.ReadDate(cmp.Or(front.Text("date"), name.date), front.At("date"), zone)
	p.Date = date.Time
	p.Faults.Add(faults...)

	changeKeys := []string{"lastmod", "last_modified_at", "updated"}
	updated, faults := frontmatter.ReadDate(front.Text(changeKeys...), front.At(changeKeys...), zone)
	p.Updated = updated.Time
	p.Faults.Add(faults.AsWarnings()...) // no address depends on it

	p.schedule = schedule{
		starts: append(front.Dates(zone, "publishdate", "pubdate", "publish", "published"), date),
		ends:   front.Dates(zone, "expirydate", "unpublishdate"),
	}
}

// readHolds makes a draft of a post that its own file holds back, and tells its author of a key that is not pulgo's own.
func (p *Post) readHolds(file *files.Content, front *frontmatter.Front, body *markdown.Tree) frontmatter.Holds {
	holds := front.Holds(body)
	p.Draft = holds.All != nil
	switch {
	case !p.Draft:
		holds.Doubts.Add(draftsFolderFaults(file, front)...)
	case !holds.IsPlain:
		p.Faults.Warnf(codeHeldBack, holds.All[0].At,
			"`%s` holds this post back; remove it to publish the post, or add `draft: true` if you mean it", holds.All[0].Words)
	}
	return holds
}
