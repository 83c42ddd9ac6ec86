package site

import (
	"cmp"
	"net/url"
	"path"
	"slices"
	"strings"

	"example.com/pulgo.git/internal/blog/output"
	"example.com/pulgo.git/internal/config"
	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/diag/suggest"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/files/plain"
	"example.com/pulgo.git/internal/post"
	"example.com/pulgo.git/internal/post/markdown"
)

// A destination is where a link or an image of a post leads.
type destination struct {
	address string
	file    *files.File // if it leads to a file of the author's
	entry   *entry      // if it leads to a post
}

// postLinks are the destinations of one post.
type postLinks struct {
	byPart  map[markdown.Part]destination
	preview destination // its image for other sites to show, unless that is on another host
}

// A resolver finds destinations.
type resolver struct {
	*catalog
	table *table
	root  *files.File

	byName   map[string][]*entry    // by the last part of postName
	byPage   map[output.Path]*entry // by the file of its page, or of a redirect to it
	headings map[*entry]*headings   // of the posts into which links have led
}

// resolveLinks settles every link and image, and adds the files that they lead to.
// A broken one is a warning, and leads where it was typed to.
func resolveLinks(t *table, c *catalog, root *files.File) map[*entry]*postLinks {
	r := &resolver{catalog: c, table: t, root: root}
	r.byName = map[string][]*entry{}
	r.byPage = map[output.Path]*entry{}
	r.headings = map[*entry]*headings{}
	for _, e := range c.entries {
		name := path.Base(postName(string(e.File.Path)))
		r.byName[name] = append(r.byName[name], e)
		r.byPage[FileOf(e.Address.Path)] = e
		for _, alias := range e.Aliases {
			r.byPage[FileOf(alias.Path)] = e
		}
	}
	links := make(map[*entry]*postLinks, len(c.entries))
	for _, e := range c.entries {
		links[e] = r.resolvePost(e)
	}
	return links
}

// postName returns a post's path without its extension, and without "/index".
func postName(file string) string {
	if plain.IsMarkdown(file) {
		file = strings.TrimSuffix(file, path.Ext(file))
	}
	return strings.TrimSuffix(file, "/index")
}

func (r *resolver) resolvePost(e *entry) *postLinks {
	links := &postLinks{byPart: map[markdown.Part]destination{}}
	for _, part := range e.Body.Parts {
		switch part := part.(type) {
		case *markdown.Link:
			if em := e.embeds[part]; em != nil {
				links.byPart[part] = destination{address: sourceAddress(r.addresses, em.Linked.File, em.Code)}
			} else {
				links.byPart[part] = r.resolve(e, part.Line, codeBrokenLink, part.Target)
			}
		case *markdown.Image:
			links.byPart[part] = r.resolveImage(e, part.Line, part.Target)
		}
	}
	if e.Image != "" && !config.IsWebAddress(e.Image) {
		links.preview = r.resolveImage(e, 1, e.Image)
	}
	return links
}

// resolveImage looks in the post's media folder for an image that is not at its own path.
func (r *resolver) resolveImage(from *entry, line int, target string) destination {
	if from.MediaFolder == "" || r.fileAt(from, post.ParseReference(target)) != nil {
		return r.resolve(from, line, codeBrokenImage, target)
	}
	inFolder := strings.TrimRight(from.MediaFolder, "/") + "/" + strings.TrimLeft(target, "/")
	if config.IsWebAddress(inFolder) {
		return destination{address: inFolder}
	}
	return r.resolve(from, line, codeBrokenImage, inFolder)
}

func (r *resolver) resolve(from *entry, line int, code diag.Code, target string) destination {
	ref := post.ParseReference(target)
	to, err := r.find(from, ref)
	if to.entry != nil {
		ref.Fragment, err = r.findHeading(to.entry, ref.Fragment)
	}
	if err != nil {
		fault := diag.Warnf(code, from.File.At(line), "broken link: %v", err)
		if code == codeBrokenImage {
			fault.Message = diag.Msgf("broken image: %v", err)
		}
		r.table.report(fault, from.Post)
	}
	to.address += ref.Query + fragment(ref.Fragment)
	return to
}

// headings are the ids that a post has.
type headings struct {
	has   map[string]bool
	index *suggest.Index // made for the first broken link
}

// findHeading returns the id that a fragment means in a post; or the fragment itself, and why it means none.
func (r *resolver) findHeading(e *entry, typed string) (string, error) {
	if typed == "" || typed == "top" { // browsers know both
		return typed, nil
	}
	if match := frameLink.FindStringSubmatch(typed); match != nil {
		return typed, e.checkFrame(match[1], match[2])
	}
	h := r.headings[e]
	if h == nil {
		h = &headings{has: map[string]bool{}}
		for _, id := range e.Body.IDs {
			h.has[id] = true
		}
		r.headings[e] = h
	}
	asItReads := strings.ReplaceAll(strings.ToLower(typed), " ", "-")
	for _, id := range []string{typed, asItReads} {
		if h.has[id] {
			return id, nil
		}
	}
	if h.index == nil {
		h.index = suggest.NewIndex(e.Body.IDs)
	}
	return typed, diag.Join(diag.Msgf("%s has no heading `#%s`", e.File.Path, typed), h.index.Nearest(typed))
}

// find tries a reference as a file, as on GitHub, then as an address, as in a
// browser, and last as a post's name, as in Jekyll and Hugo.
func (r *resolver) find(from *entry, ref post.Reference) (destination, error) {
	if ref.Path == "" {
		return toPost(from), nil
	}
	f := r.fileAt(from, ref)
	if to := r.byFile[f]; to != nil {
		return toPost(to), nil
	}
	if published := r.publish(from, f, isRooted(ref)); published != "" {
		return destination{address: r.addresses.ofFile(published), file: f}, nil
	}
	typedPath := pathInSite(from, ref)
	if to, found := r.pageAt(typedPath); found {
		return to, nil
	}
	if to := r.postNamed(ref.Path); f == nil && to != nil {
		return toPost(to), nil
	}
	return destination{address: r.addresses.of(typedPath)}, r.whyBroken(f, from.Locate(ref), ref.Path)
}

func toPost(e *entry) destination { return destination{address: e.view.URL, entry: e} }

func isRooted(ref post.Reference) bool { return strings.HasPrefix(ref.Path, "/") }

// fileAt returns the file that a reference names, or nil. A folder stands for its index.md.
func (r *resolver) fileAt(from *entry, ref post.Reference) *files.File {
	located := from.Locate(ref)
	f := r.root.Find(located)
	if f != nil && f.IsDir {
		f = cmp.Or(f.Find("index.md"), f)
	}
	if !isRooted(ref) {
		return f
	}
	return cmp.Or(r.root.Find(staticFolder+"/"+located), f, r.root.Find(post.Folder+"/"+located))
}

// pathInSite returns the path that a browser on the post's page would make of a reference.
func pathInSite(from *entry, ref post.Reference) string {
	if isRooted(ref) {
		return path.Clean(ref.Path)
	}
	folder, _ := path.Split(from.Address.Path)
	return path.Clean(folder + ref.Path)
}

// pageAt finds a page or file of the site, whose path may lack its last slash or its ".html".
func (r *resolver) pageAt(typed string) (to destination, found bool) {
	subPath, _ := url.PathUnescape(r.config.BasePath)
	withoutSubPath := path.Clean("/" + strings.TrimPrefix(typed+"/", subPath)) // the author may have typed it
	for _, bare := range []string{typed, withoutSubPath} {
		for _, page := range []string{bare, strings.TrimSuffix(bare, "/") + "/", bare + ".html"} {
			if file := FileOf(page); r.table.has(file) {
				static := r.root.Find(staticFolder + "/" + files.Path(file))
				return destination{address: r.addresses.of(page), file: static, entry: r.byPage[file]}, true
			}
		}
	}
	return destination{}, false
}

// postNamed returns the one post whose path ends as typed, or nil.
func (r *resolver) postNamed(typed string) *entry {
	ending := "/" + strings.TrimLeft(postName(typed), "./")
	named := slices.DeleteFunc(slices.Clone(r.byName[path.Base(ending)]), func(e *entry) bool {
		return !strings.HasSuffix(postName(string(e.File.Path)), ending)
	})
	if len(named) != 1 {
		return nil
	}
	return named[0]
}

func (r *resolver) whyBroken(f *files.File, located files.Path, typed string) error {
	switch {
	case f == nil:
		hint := cmp.Or(r.root.Suggest(located), r.root.Find(staticFolder).Suggest(located), diag.Msgf("mend the path"))
		return diag.Join(diag.Msgf("no file or page %s", typed), hint)
	case f.Err() != nil:
		return diag.Msgf("%s: %w", f.Path, f.Err())
	case f.Path.Under(post.Folder) && plain.IsMarkdown(f.Name):
		return diag.Msgf("%s is not published; publish it, or remove the link", f.Path)
	}
	return diag.Msgf("%s can't be published; link to a file in content/ or static/, or to a solution", f.Path)
}

// publish returns the path in the site of a file that a post refers to, or "" if it may not have one.
// A file in content/ is copied only now, so one that no published post refers to stays private.
func (r *resolver) publish(from *entry, f *files.File, rooted bool) output.Path {
	if f == nil || f.IsDir || f.Err() != nil {
		return ""
	}
	if inStatic, ok := f.Path.From(staticFolder); ok {
		return output.Path(inStatic)
	}
	inContent, ok := f.Path.From(post.Folder)
	isHidden := strings.Contains(string(f.Path), "/.")
	if !ok || isHidden || plain.IsMarkdown(f.Name) {
		return ""
	}
	beside, isBeside := f.Path.From(from.File.Parent.Path)
	postHasFolder := strings.HasSuffix(from.Address.Path, "/")
	var published output.Path
	switch {
	case rooted:
		published = output.Path(inContent)
	case isBeside && postHasFolder:
		published = FileOf(from.Address.Path + beside)
	default:
		published = output.Path("files/" + inContent)
	}
	r.table.addOnce(claim{path: published, content: copyOf(f), at: f.At(1), post: from.Post})
	return published
}
