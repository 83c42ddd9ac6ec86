package importer

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"net/url"
	"path"
	"regexp"
	"strings"

	"example.com/pulgo.git/internal/author/importer/old"
	"example.com/pulgo.git/internal/config"
	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/files/plain"
	"example.com/pulgo.git/internal/post"
	"example.com/pulgo.git/internal/post/markdown"
)

// copyAttachments copies the files that a post links to, to places where its links work unchanged.
func (m *move) copyAttachments(p *placedPost) error {
	isImage := map[string]bool{p.read.Image: true}
	for _, part := range p.read.Body.Parts {
		if image, ok := part.(*markdown.Image); ok {
			isImage[image.Target] = true
		}
	}
	for _, target := range append(p.read.Targets(), m.ownAddressesIn(p.Body)...) {
		from, to := m.locate(p, post.ParseReference(target).Path)
		if from == nil && p.read.MediaFolder != "" {
			from, to = m.locate(p, path.Join(p.read.MediaFolder, post.ParseReference(target).Path))
		}
		switch {
		case from != nil && m.mustStay(p, from, to):
			m.isRefused[from] = true
			m.account.Note(string(p.file), diag.Msgf("a link leads to a file that was not public, which did not come in"),
				diag.Verbatim(from.Path))
		case from != nil:
			if err := m.copy(from, to); err != nil {
				return err
			}
		case isImage[target] && !config.IsWebAddress(p.read.MediaFolder):
			m.account.Note(string(p.file), diag.Msgf("an image is not in the source"), diag.Verbatim(target))
		}
	}
	return nil
}

// mustStay reports whether the source hides a file, and a copy could be published. A draft may have
// its copy in content/, unless a published post links to the same file. Published posts come in first.
func (m *move) mustStay(p *placedPost, from *old.File, to files.Path) bool {
	isHidden := m.blog.Hides != nil && m.blog.Hides(from)
	isOnlyForDraft := p.read.Draft && to.Under(post.Folder) && !m.isRefused[from]
	return isHidden && !isOnlyForDraft
}

// ownAddressesIn returns the paths of the whole addresses that lead into the old site, which this blog is to replace.
func (m *move) ownAddressesIn(text string) (paths []string) {
	site, err := url.Parse(m.blog.Settings.BaseURL)
	if err != nil || site.Host == "" {
		return nil
	}
	address := regexp.MustCompile(`(?i)//` + regexp.QuoteMeta(site.Host) + `(/[^\s"'<>)]+)`)
	for _, match := range address.FindAllStringSubmatch(text, -1) {
		paths = append(paths, match[1])
	}
	return paths
}

// locate returns the file that a path in a post names, and its place in the blog; or nil.
// It tries the path as an editor does, from the post's file, and then as a browser did, from the post's address.
func (m *move) locate(p *placedPost, typed string) (*old.File, files.Path) {
	if typed == "" {
		return nil, ""
	}
	served := path.Clean(typed)
	if !strings.HasPrefix(typed, "/") {
		beside := p.file.Dir().Join(typed)
		if f := m.tree.Find(path.Join(path.Dir(p.Source.Path), typed)); m.isAttachment(f) && beside.Under(post.Folder) {
			return f, beside
		}
		folder, _ := path.Split(p.read.Address.Path)
		served = path.Join(folder, typed)
	}
	if site, err := url.Parse(m.blog.Settings.BaseURL); err == nil {
		served = "/" + strings.TrimPrefix(strings.TrimPrefix(served, strings.TrimSuffix(site.Path, "/")+"/"), "/")
	}
	for _, root := range m.blog.Roots {
		f := m.tree.Find(path.Join(root, served))
		switch {
		case !m.isAttachment(f) || strings.HasPrefix(served, "/_") && strings.Count(served, "/") == 1: // as _config.yml is
		case p.read.Draft && root != "static": // from here it is published only with its post
			return f, files.Path(post.Folder).Join(served)
		default:
			return f, files.Path("static").Join(served)
		}
	}
	return nil, ""
}

func (m *move) isAttachment(f *old.File) bool {
	return f != nil && !f.IsHidden() && !m.isPost[f] && !plain.IsMarkdown(f.Path) && !bareLayout.MatchString(f.Path)
}

// bareLayout matches a page that the old generator had yet to fill in.
var bareLayout = regexp.MustCompile(`(?:^|/)index\.html$`)

var keptAsItIs = diag.Msgf("the file is kept as it is here, though the source has another of that name")

func (m *move) copy(from *old.File, to files.Path) error {
	if m.isCopied[to] {
		return nil
	}
	m.isCopied[to] = true
	content, err := from.Open()
	if err != nil {
		m.account.Note(from.Path, diag.Msgf("the file could not be read, and did not come in"), err)
		return nil
	}
	defer content.Close() //nolint:errcheck // only read
	if there := m.root.Find(to); there != nil {
		if !hasSameBytes(there, content) {
			m.account.Note(string(to), keptAsItIs, diag.Verbatim(from.Path))
		}
		return nil
	}
	err = files.Create(m.root.DiskFor(to), content)
	switch {
	case errors.Is(err, fs.ErrExist): // on a disk that does not tell letter case apart
		m.account.Note(string(to), keptAsItIs, diag.Verbatim(from.Path))
	case err != nil:
		return diag.Msgf("copying %s: %w", from.Path, err)
	default:
		m.account.Files++
	}
	return nil
}

func hasSameBytes(f *files.File, other io.Reader) bool {
	own, _ := f.Peek() // one that can't be read is not the same
	theirs, err := io.ReadAll(io.LimitReader(other, int64(len(own))+1))
	return err == nil && bytes.Equal(theirs, []byte(own))
}
