package post

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"example.com/pulgo.git/internal/config"
	"example.com/pulgo.git/internal/diag"
	source "example.com/pulgo.git/internal/files"
)

// An Address is a page's place in the site, and the line that gives it that place.
type Address struct {
	Path string // not escaped: "/posts/뱀/" or "/2026/01/05/bfs.html"; "" if it could not be made
	At   diag.Pos
}

var datedName = regexp.MustCompile(`^(\d{4}[-._]\d{1,2}[-._]\d{1,2})(?:[-._ ]+(.*))?$`)

// wholeName returns a post's file name less its extension. For an index.md, the folder's name counts.
func wholeName(f *source.File) string {
	name := f.Stem()
	if strings.EqualFold(name, "index") && f.Parent.Path != Folder {
		return f.Parent.Name
	}
	return name
}

// splitName returns a post's name less its date, and that date.
func splitName(f *source.File) (name, date string) {
	name = wholeName(f)
	if m := datedName.FindStringSubmatch(name); m != nil {
		return cmp.Or(m[2], name), strings.ReplaceAll(m[1], "_", "-")
	}
	return name, ""
}

// place gives the post its address and its aliases.
func (p *Post) place(front *frontMatter, cfg *config.Config, name string) {
	slug, at := cmp.Or(front.text("slug"), name), front.at("slug")
	if leavesSite(front.text("slug")) || slugify(slug) == "" {
		p.Faults.Errorf("", at, "%q can't be a slug; set `slug:` to a plain name, such as boj-2589", slug)
		return
	}
	folders := strings.Split(p.File.Parent.Path, "/")[1:]
	if strings.HasPrefix(strings.ToLower(p.File.Name), "index.") && len(folders) > 0 {
		folders = folders[:len(folders)-1]
	}
	if i := slices.Index(folders, "_posts"); i > 0 { // to Jekyll, the folders above _posts are categories
		p.Categories = slices.Concat(folders[:i], p.Categories)
	}
	var categories []string
	for _, c := range p.Categories {
		if c = strings.ToLower(c); !slices.Contains(categories, c) {
			categories = append(categories, c)
		}
	}
	parts := map[string]string{
		":slug": slugify(slug), ":title": slugify(slug), ":categories": strings.Join(categories, "/"),
		":filename": hugoPath(wholeName(p.File)), ":slugorfilename": hugoPath(cmp.Or(front.text("slug"), wholeName(p.File))),
		":section": hugoPath(path.Join(folders[:min(1, len(folders))]...)), ":sections": hugoPath(path.Join(folders...)),
		":year": "", ":month": "", ":day": "",
	}
	if !p.Date.IsZero() {
		parts[":year"], parts[":month"], parts[":day"] = p.Date.Format("2006"), p.Date.Format("01"), p.Date.Format("02")
	}
	pattern := cfg.Permalink
	if p.Standalone {
		pattern = "/" + path.Join(folders[min(1, len(folders)):]...) + "/:slug/"
	}
	// Some authors keep the problem's address in `url`, which to Hugo is the page's.
	if own := front.text("permalink", "url"); own != "" && !config.IsWebAddress(own) {
		pattern, at = own, front.at("permalink", "url")
	}
	address := config.Placeholder.ReplaceAllStringFunc(pattern, func(part string) string {
		if value, ok := parts[part]; ok {
			return value
		}
		return part
	})
	if cfg.Lowercase {
		address = strings.ToLower(address)
	}
	p.Address = p.address(address, at)
	for _, key := range []string{"aliases", "redirect_from"} {
		for _, alias := range front.items(key) {
			if alias = ParseReference(alias).Path; !strings.HasPrefix(alias, "/") && key == "aliases" && !leavesSite(alias) {
				alias = path.Dir(strings.TrimSuffix(p.Address.Path, "/")) + "/" + alias // as in Hugo: beside the post
			}
			if a := p.address(alias, front.at(key)); a.Path != "" && a.Path != p.Address.Path && !slices.Contains(p.Aliases, a) {
				p.Aliases = append(p.Aliases, a)
			}
		}
	}
}

// address checks a path, and gives it the form of [Address.Path].
func (p *Post) address(text string, at diag.Pos) Address {
	if leavesSite(text) || strings.Contains(text, "://") {
		p.Faults.Errorf("", at, "the address %q leads outside the site; give a plain path, such as /posts/boj-2589/", text)
		return Address{At: at}
	}
	clean := path.Clean("/" + strings.Map(func(r rune) rune {
		if strings.ContainsRune(`:*?"<>|`, r) || unicode.IsControl(r) { // Windows can't store these
			return '-'
		}
		return r
	}, text))
	if path.Base(clean) == "index.html" {
		clean = path.Dir(clean)
	}
	if ext := path.Ext(clean); clean != "/" && (ext != ".html" && ext != ".htm" || strings.HasSuffix(text, "/")) {
		clean += "/"
	}
	return Address{clean, at}
}

func leavesSite(text string) bool {
	return strings.Contains(text, `\`) || slices.Contains(strings.Split(text, "/"), "..")
}

// slugify makes a slug as Jekyll does, so that old addresses stay: letter case
// is kept, and each run of characters that an address can't hold becomes a hyphen.
func slugify(name string) string {
	words := strings.FieldsFunc(name, func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsNumber(r) && !unicode.IsMark(r) && !strings.ContainsRune(`._~!$&'()+,;=@/`, r)
	})
	return strings.TrimRight(strings.Join(words, "-"), "./") // Windows drops a name's last dot
}

// hugoPath spells the parts that only Hugo has as Hugo does, so that old addresses
// stay: each space becomes a hyphen, and most punctuation is dropped.
func hugoPath(name string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return '-'
		case unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r) || strings.ContainsRune("./_#+~-@", r):
			return r
		}
		return -1
	}, name)
}
