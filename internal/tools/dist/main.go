// Dist builds pulgo's release archives, and their checksums, in dist/.
//
// Its one argument is the version; by default, what `git describe` says.
package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

func main() {
	version := "dev"
	if len(os.Args) > 1 {
		version = os.Args[1]
	} else if out, err := exec.Command("git", "describe", "--tags", "--always", "--dirty").Output(); err == nil {
		version = strings.TrimSpace(string(out))
	}
	if err := release("dist", version); err != nil {
		log.Fatal(err)
	}
}

func release(dir, version string) error {
	if err := errors.Join(os.RemoveAll(dir), os.MkdirAll(dir, 0o777)); err != nil {
		return err
	}
	var sums []byte
	for _, system := range []string{"linux", "darwin", "windows"} {
		for _, arch := range []string{"amd64", "arm64"} {
			binary, err := compile(filepath.Join(dir, "binary"), version, system, arch)
			if err != nil {
				return err
			}
			name, pack := fmt.Sprintf("pulgo_%s_%s_%s.tar.gz", version, system, arch), tarball
			if system == "windows" {
				name, pack = strings.TrimSuffix(name, "tar.gz")+"zip", zipFile
			}
			archive, err := pack(binary)
			if err := errors.Join(err, os.WriteFile(filepath.Join(dir, name), archive, 0o666)); err != nil {
				return err
			}
			sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(archive), name)
			fmt.Println(filepath.Join(dir, name))
		}
	}
	return os.WriteFile(filepath.Join(dir, "checksums.txt"), sums, 0o666)
}

func compile(temp, version, system, arch string) ([]byte, error) {
	build := exec.Command("go", "build", "-trimpath", "-ldflags=-s -w -X main.version="+version, "-o", temp, "./cmd/pulgo")
	build.Env, build.Stderr = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+system, "GOARCH="+arch), os.Stderr
	if err := build.Run(); err != nil {
		return nil, fmt.Errorf("building for %s/%s: %w", system, arch, err)
	}
	binary, err := os.ReadFile(temp)
	return binary, errors.Join(err, os.Remove(temp))
}

func tarball(binary []byte) ([]byte, error) {
	var out bytes.Buffer
	compressed := gzip.NewWriter(&out)
	archive := tar.NewWriter(compressed)
	if err := archive.WriteHeader(&tar.Header{Name: "pulgo", Mode: 0o755, Size: int64(len(binary))}); err != nil {
		return nil, err
	}
	_, err := archive.Write(binary)
	err = errors.Join(err, archive.Close(), compressed.Close())
	return out.Bytes(), err
}

func zipFile(binary []byte) ([]byte, error) {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	file, err := archive.Create("pulgo.exe")
	if err != nil {
		return nil, err
	}
	_, err = file.Write(binary)
	err = errors.Join(err, archive.Close())
	return out.Bytes(), err
}
