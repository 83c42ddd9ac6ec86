package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"time"
)

// A member is a file in an archive.
type member struct {
	name string
	data []byte
	mode int64
}

// modTime is the time of each archived file: fixed, so that a release can be made
// again byte for byte, and late enough that neither tar nor zip complains of it.
var modTime = time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)

// pack puts a binary and its papers into the kind of archive that is usual on its platform.
func pack(binary []byte, papers []member, p platform) (archive []byte, ext string, err error) {
	if p.system == "windows" {
		archive, err = zipFile(append([]member{{"pulgo.exe", binary, 0o755}}, papers...))
		return archive, ".zip", err
	}
	archive, err = tarball(append([]member{{"pulgo", binary, 0o755}}, papers...))
	return archive, ".tar.gz", err
}

func tarball(members []member) ([]byte, error) {
	var out bytes.Buffer
	compressed := gzip.NewWriter(&out)
	archive := tar.NewWriter(compressed)
	for _, m := range members {
		header := &tar.Header{Name: m.name, Mode: m.mode, Size: int64(len(m.data)), ModTime: modTime}
		if err := archive.WriteHeader(header); err != nil {
			return nil, err
		}
		if _, err := archive.Write(m.data); err != nil {
			return nil, err
		}
	}
	if err := archive.Close(); err != nil {
		return nil, err
	}
	if err := compressed.Close(); err != nil {
		return nil, err
	}
	return out.Bytes(), nil
}

func zipFile(members []member) ([]byte, error) {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, m := range members {
		file, err := archive.CreateHeader(&zip.FileHeader{Name: m.name, Method: zip.Deflate, Modified: modTime})
		if err != nil {
			return nil, err
		}
		if _, err := file.Write(m.data); err != nil {
			return nil, err
		}
	}
	if err := archive.Close(); err != nil {
		return nil, err
	}
	return out.Bytes(), nil
}
