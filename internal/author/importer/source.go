package importer

import (
	"archive/zip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"example.com/pulgo.git/internal/author/importer/old"
	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/post"
)

// A source is a folder or a zip, opened.
type source struct {
	tree  *old.Tree
	close func()
}

func open(disk, blog string, notes *old.Notes) (source, error) {
	disk, err := filepath.EvalSymlinks(disk)
	if err != nil {
		return source{}, diag.Msgf("there is no such file or folder")
	}
	info, err := os.Stat(disk)
	switch {
	case err != nil:
		return source{}, err
	case files.Within(disk, blog):
		return source{}, diag.Msgf("this blog lies inside it, and import never changes its source; " +
			"start the blog in another folder")
	case files.Within(filepath.Join(blog, post.Folder), disk), files.Within(filepath.Join(blog, "static"), disk):
		return source{}, diag.Msgf("it lies where this blog would publish all of it; move it out of the blog first")
	case info.IsDir():
		return openFolder(disk, notes)
	case !info.Mode().IsRegular():
		return source{}, diag.Msgf("it is neither a folder nor a zip")
	}
	return openZip(disk, notes)
}

// isOtherToolsFolder reports whether a folder holds nothing of the author's.
func isOtherToolsFolder(name string) bool {
	return slices.Contains([]string{".git", "node_modules", "__MACOSX"}, name)
}

func openFolder(top string, notes *old.Notes) (source, error) {
	var list []*old.File
	err := filepath.WalkDir(top, func(disk string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		rel, _ := filepath.Rel(top, disk) // it lies below
		name := norm.NFC.String(filepath.ToSlash(rel))
		info, err := entry.Info()
		switch {
		case err != nil:
			return err
		case entry.IsDir() && isOtherToolsFolder(entry.Name()):
			return fs.SkipDir
		case entry.IsDir() && entry.Name() == ".obsidian": // which tells a vault, even if it is empty
			list = append(list, &old.File{Path: name, Open: func() (io.ReadCloser, error) { return nil, fs.ErrInvalid }})
		case entry.IsDir() || files.IsLitter(entry.Name()):
		case !info.Mode().IsRegular():
			notes.Note(name, diag.Msgf("the file is left out, as a symbolic link may lead to anything"))
		default:
			open := func() (io.ReadCloser, error) { return os.Open(disk) }
			list = append(list, &old.File{Path: name, Changed: info.ModTime(), Open: open})
		}
		return nil
	})
	return source{old.NewTree(norm.NFC.String(filepath.Base(top)), list), func() {}}, err
}

// The bounds on a zip, as its own directory states them. Reading stops where a file has more than that says.
const (
	mostUnpacked = 1 << 30
	mostEntries  = 100_000
)

func openZip(disk string, notes *old.Notes) (source, error) {
	archive, err := zip.OpenReader(disk)
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return source{}, diag.Msgf("it is neither a folder nor a zip that can be read")
	}
	s := source{close: func() { _ = archive.Close() }} // it was only read
	var list []*old.File
	var size uint64
	for _, entry := range archive.File {
		size += min(entry.UncompressedSize64, mostUnpacked+1)
		name := nameInZip(entry)
		isOtherTools := slices.ContainsFunc(strings.Split(name, "/"), isOtherToolsFolder)
		switch {
		case strings.HasSuffix(name, "/") || isOtherTools || files.IsLitter(path.Base(name)):
		case !fs.ValidPath(name) || !filepath.IsLocal(filepath.FromSlash(name)) || !entry.Mode().IsRegular():
			notes.Note(fmt.Sprintf("%q", entry.Name),
				diag.Msgf("the file is left out, as its path or a link in it may lead out of the zip"))
		default:
			list = append(list, &old.File{Path: name, Changed: entry.Modified, Open: entry.Open})
		}
	}
	if size > mostUnpacked || len(archive.File) > mostEntries {
		s.close()
		return source{}, diag.Msgf("it unpacks to more than 1 GB or %d files; "+
			"if you trust it, unpack it and import the folder", mostEntries)
	}
	s.tree = old.NewTree(strings.TrimSuffix(filepath.Base(disk), filepath.Ext(disk)), list)
	return s, nil
}

// nameInZip also reads a name as Korean Windows packs it: in CP949, and maybe with backslashes.
func nameInZip(entry *zip.File) string {
	name, _ := files.Decode(entry.Name) // one that is no text becomes "", which is no valid path
	return strings.TrimPrefix(norm.NFC.String(strings.ReplaceAll(name, `\`, "/")), "./")
}
