package site

import (
	"strings"

	"example.com/pulgo.git/internal/blog/output"
	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/post"
	"example.com/pulgo.git/internal/site/theme"
)

// A table holds each file of the site, and sees to it that no two have one path.
type table struct {
	claims map[output.Path]claim // by folded path, as some disks don't tell letter case apart
	faults []Fault
}

// A claim is a file's hold on its path.
type claim struct {
	path    output.Path
	content content
	at      diag.Pos   // the line that asks for it; zero for what pulgo adds by itself
	post    *post.Post // for whose sake it is there, or nil
	namedBy *post.Post // for the page of a tag or the like, a post that has it
}

// content renders a file.
type content func(*renderer) (string, error)

func constant(text string) content { return func(*renderer) (string, error) { return text, nil } }

func copyOf(f *files.File) content {
	return func(*renderer) (string, error) {
		if size, _ := f.Size(); size > output.MaxSize {
			return "", f.Fault(diag.Msgf("this file has %d MB, which is more than a whole site may; host it elsewhere", size>>20))
		}
		data, err := f.Peek()
		if err != nil {
			return "", f.Fault(err)
		}
		return data, nil
	}
}

func newTable() *table { return &table{claims: map[output.Path]claim{}} }

// add puts a file into the site, and reports whether its path was free.
func (t *table) add(c claim) bool {
	holder, taken := t.claims[c.path.Folded()]
	if c.path.DeviceName() != "" {
		t.reportDeviceName(c)
	}
	switch {
	case !c.path.Storable() && c.path.DeviceName() != "":
		return false
	case !c.path.Storable():
		t.report(diag.Errorf(codeBadAddress, c.at,
			"/%s can't be an address: its name is too long, reserved, or not allowed on disk; choose another", c.path), c.post)
		return false
	case taken:
		t.reportClash(c, holder)
		return false
	}
	t.claims[c.path.Folded()] = c
	return true
}

// addOnce is [table.add] for a file that several embeds or links may ask for.
func (t *table) addOnce(c claim) {
	holder := t.claims[c.path.Folded()]
	isSameFile := holder.path == c.path && holder.at == c.at
	if !isSameFile {
		t.add(c)
	}
}

// addUnlessStatic adds a file that the author may replace with one in static/.
func (t *table) addUnlessStatic(path output.Path, content content) {
	if !t.has(path) {
		t.add(claim{path: path, content: content})
	}
}

// isFree reports whether [table.add] would take a path.
func (t *table) isFree(path output.Path) bool {
	_, taken := t.claims[path.Folded()]
	return path.Storable() && !taken
}

// has reports whether the site has a file at exactly this path.
func (t *table) has(path output.Path) bool {
	c, taken := t.claims[path.Folded()]
	return taken && c.path == path
}

// report notes a fault that these posts cause. A nil among them is passed over.
func (t *table) report(d diag.Diagnostic, posts ...*post.Post) {
	fault := Fault{Diagnostic: d}
	for _, p := range posts {
		if p != nil {
			fault.Posts = append(fault.Posts, p)
		}
	}
	t.faults = append(t.faults, fault)
}

// reportDeviceName reports a path that Windows can't store. Where this system can, it only warns.
func (t *table) reportDeviceName(c claim) {
	at := c.at
	if c.namedBy != nil {
		at = c.namedBy.File.At(1)
	}
	newFault := diag.Errorf
	if c.path.Storable() {
		newFault = diag.Warnf
	}
	address := strings.TrimSuffix(string(c.path), "index.html")
	fault := newFault(codeBadAddress, at, "Windows can't store /%s, since it keeps the name %q for a device; "+
		"change the slug, tag or file that gives it this name", address, c.path.DeviceName())
	t.report(fault, c.post, c.namedBy)
}

func (t *table) reportClash(loser, holder claim) {
	if loser.at.File == "" { // only the author's own line can be mended
		loser, holder = holder, loser
	}
	address := strings.TrimSuffix(string(loser.path), "index.html")
	clash := diag.Msgf("the address /%s is taken by one of the site's own pages", address)
	if holder.at.File != "" {
		clash = diag.Msgf("the address /%s is taken by %s", address, holder.at)
	}
	fault := diag.Errorf(codeAddressTaken, loser.at, "%v; change a slug, an alias or a file's name", clash)
	t.report(fault, loser.post, holder.post)
}

// checkFolders reports a file whose path another file needs as a folder.
func (t *table) checkFolders() {
	for folded, c := range t.claims {
		for dir := folded.Dir(); dir != "."; dir = dir.Dir() {
			if file, taken := t.claims[dir]; taken {
				t.reportClash(file, c)
			}
		}
	}
}

func (t *table) filesFor(r *renderer) output.Files {
	site := make(output.Files, len(t.claims))
	for _, c := range t.claims {
		site[c.path] = func() (string, error) { return c.content(r) }
	}
	return site
}

func addAssets(t *table, siteTheme *theme.Theme) {
	for path, data := range siteTheme.Assets {
		t.add(claim{path: output.Path(path), content: constant(string(data))})
	}
}

const staticFolder = "static"

func addStatic(t *table, root *files.File) {
	unreadable := root.Find(staticFolder).Walk(func(f *files.File) bool {
		if !f.IsDir {
			path, _ := f.Path.From(staticFolder)
			t.add(claim{path: output.Path(path), content: copyOf(f), at: f.At(1)})
		}
		return true
	})
	t.faults = append(t.faults, faultsOfBlog(unreadable)...)
}
