package files

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// Create writes a new file at an absolute path. The file appears whole or not at all, whenever
// the process ends. If something has that name, it is left alone, and the error is [fs.ErrExist].
func Create(disk string, content io.Reader) error {
	if _, err := os.Lstat(disk); err == nil {
		return fs.ErrExist
	}
	if err := os.MkdirAll(filepath.Dir(disk), 0o777); err != nil {
		return err
	}
	return putInPlace(disk, content, 0)
}

// Replace gives a file that is there new bytes, in one step. It keeps its permissions.
func Replace(disk, data string) error {
	old, err := os.Stat(disk)
	if err != nil {
		return err
	}
	return putInPlace(disk, strings.NewReader(data), old.Mode())
}

// putInPlace writes a hidden file beside a path, and renames it. A mode of 0 stands for the usual one.
func putInPlace(disk string, content io.Reader, mode fs.FileMode) error {
	temp := filepath.Join(filepath.Dir(disk), ".pulgo.tmp")
	_ = os.Remove(temp) // one that a killed process left
	file, err := os.OpenFile(temp, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_, err = io.Copy(file, content)
	err = errors.Join(err, file.Close())
	if err == nil && mode != 0 {
		err = os.Chmod(temp, mode)
	}
	if err == nil {
		err = os.Rename(temp, disk)
	}
	if err != nil {
		_ = os.Remove(temp) // the first error says more
	}
	return err
}

// DiskFor returns the absolute path at which to create a file below f. The folders
// that are there already are spelt as the disk has them, which may be with decomposed letters.
func (f *File) DiskFor(rel Path) string {
	if dir := f.Find(rel.Dir()); dir != nil {
		return filepath.Join(dir.Disk(), rel.Base())
	}
	return filepath.Join(f.DiskFor(rel.Dir()), rel.Base())
}
