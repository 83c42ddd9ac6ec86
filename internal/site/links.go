package site

import (
	"cmp"
	"fmt"
	"net/url"
	"path"
	"slices"
	"strings"

	"example.com/pulgo.git/internal/config"
	source "example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/markdown"
	"example.com/pulgo.git/internal/post"
	"example.com/pulgo.git/internal/suggest"
)

// A link is where a link or an image of a post leads.
type link struct {
	url  string
	file *source.File // if it leads to a file of the author's
}

// resolveLinks settles every link and image, and adds the files that they lead to.
// A broken one is a warning, and leads where it was typed to.
func (s *site) resolveLinks() {
	r := &resolver{site: s, byName: map[string][]*entry{}, byAddress: map[string]*entry{}, copied: map[string]*source.File{}}
	for _, e := range s.entries {
		name := postName(e.File.Path)
		r.byName[path.Base(name)] = append(r.byName[path.Base(name)], e)
		for _, a := range append([]post.Address{e.Address}, e.Aliases...) {
			r.byAddress[fileOf(a.Path)] = e
		}
	}
	for _, e := range s.entries {
		e.links = map[markdown.Part]link{}
		for _, part := range e.Body.Parts {
			switch part := part.(type) {
			case *markdown.Link:
				if t := s.Targets[part]; t != nil {
					e.links[part] = link{url: s.sourceURL(t.File(), t.Code)}
				} else {
					e.links[part] = r.resolve(e, part.Line, "link", part.Target)
				}
			case *markdown.Image:
				e.links[part] = r.resolve(e, part.Line, "image", part.Target)
			}
		}
		if e.Image != "" && !config.IsWebAddress(e.Image) {
			e.preview = r.resolve(e, 1, "image", e.Image)
		}
	}
}

type resolver struct {
	*site
	byName    map[string][]*entry // by the last part of postName
	byAddress map[string]*entry   // by the file of its page or of a redirect to it
	copied    map[string]*source.File
}

// postName returns a post's path without its extension, and without "/index".
func postName(file string) string {
	if post.IsMarkdown(file) {
		file = strings.TrimSuffix(file, path.Ext(file))
	}
	return strings.TrimSuffix(file, "/index")
}

func (r *resolver) resolve(e *entry, line int, kind, target string) link {
	ref := post.ParseReference(target)
	l, to, broken := r.find(e, ref)
	if to != nil && ref.Fragment != "" && ref.Fragment != "top" {
		i := slices.Index(to.Body.IDs, ref.Fragment)
		if i < 0 { // the heading as it reads, not as its id is spelt
			i = slices.Index(to.Body.IDs, strings.ReplaceAll(strings.ToLower(ref.Fragment), " ", "-"))
		}
		if i >= 0 {
			ref.Fragment = to.Body.IDs[i]
		} else {
			broken = fmt.Sprintf("%s has no heading `#%s`%s", to.File.Path, ref.Fragment, suggest.Nearest(ref.Fragment, to.Body.IDs))
		}
	}
	if broken != "" {
		r.faults.Warnf("", e.File.At(line), "broken %s: %s", kind, broken)
	}
	l.url += ref.Query + fragment(ref.Fragment)
	return l
}

func fragment(id string) string {
	if id == "" {
		return ""
	}
	return "#" + (&url.URL{Fragment: id}).EscapedFragment()
}

// find returns where a reference leads, the post that it leads to if any, and what is wrong with it.
// It is tried as a file, as on GitHub, then as an address, as in a browser, and last as a post's name, as in Jekyll and Hugo.
func (r *resolver) find(e *entry, ref post.Reference) (l link, to *entry, broken string) {
	if ref.Path == "" {
		return link{url: e.view.URL}, e, ""
	}
	name, rooted := e.Locate(ref), strings.HasPrefix(ref.Path, "/")
	f := r.Root.Find(name)
	if f != nil && f.IsDir {
		f = cmp.Or(f.Find("index.md"), f)
	}
	if rooted {
		f = cmp.Or(r.Root.Find("static/"+name), f, r.Root.Find(post.Folder+"/"+name))
	}
	if to = r.byFile[f]; to != nil {
		return link{url: to.view.URL}, to, ""
	}
	if address := r.publish(e, f, rooted); address != "" {
		return link{r.url(address), f}, nil, ""
	}
	address := ref.Path
	if !rooted {
		address = e.Address.Path[:strings.LastIndex(e.Address.Path, "/")+1] + address
	}
	address = path.Clean(address)
	base, _ := url.PathUnescape(r.Config.BasePath)
	for _, address := range []string{address, "/" + strings.TrimPrefix(address+"/", base)} { // the author may have typed the sub-path
		address = path.Clean(address)
		for _, form := range []string{address, strings.TrimSuffix(address, "/") + "/", address + ".html"} {
			if file := fileOf(form); r.files[file] != nil {
				return link{r.url(form), r.Root.Find("static/" + file)}, r.byAddress[file], ""
			}
		}
	}
	if f == nil {
		want := "/" + strings.TrimLeft(postName(ref.Path), "./")
		named := slices.DeleteFunc(slices.Clone(r.byName[path.Base(want)]), func(e *entry) bool { return !strings.HasSuffix(postName(e.File.Path), want) })
		if len(named) == 1 {
			return link{url: named[0].view.URL}, named[0], ""
		}
	}
	return link{url: r.url(address)}, nil, r.whyNot(f, name, ref.Path)
}

func (r *resolver) whyNot(f *source.File, name, typed string) string {
	switch {
	case f == nil:
		return fmt.Sprintf("no file or page %s%s", typed, cmp.Or(r.Root.Suggest(name), r.Root.Find("static").Suggest(name), "; mend the path"))
	case f.Err() != nil:
		return fmt.Sprintf("%s %v", f.Path, f.Err())
	case strings.HasPrefix(f.Path, post.Folder+"/") && post.IsMarkdown(f.Name):
		return f.Path + " is not published; publish it, or remove the link"
	}
	return f.Path + " can't be published; link to a file in content/ or static/, or to a solution"
}

// publish returns the path in the site of a file that a post refers to, or "" if it may not have one.
// A file in content/ is copied only now, so one that no published post refers to stays private.
func (r *resolver) publish(e *entry, f *source.File, rooted bool) string {
	if f == nil || f.IsDir || f.Err() != nil {
		return ""
	}
	if name, ok := strings.CutPrefix(f.Path, "static/"); ok {
		return name
	}
	name, ok := strings.CutPrefix(f.Path, post.Folder+"/")
	if !ok || post.IsMarkdown(name) || strings.Contains(f.Path, "/.") {
		return ""
	}
	if beside, ok := strings.CutPrefix(f.Path, e.File.Parent.Path+"/"); ok && !rooted && strings.HasSuffix(e.Address.Path, "/") {
		name = e.Address.Path[1:] + beside
	} else if !rooted {
		name = "files/" + name
	}
	if r.copied[name] != f {
		r.copied[name] = f
		r.add(claim{name, f.At(1), e.Draft}, copyOf(f))
	}
	return name
}
