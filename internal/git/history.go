package git

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// A Blob is the hash of a file's content.
type Blob string

// Head returns a text that changes whenever the folder's history does, and whether that history is cut short.
func (f Folder) Head() (head string, isShallow bool, err error) {
	head, err = f.Run("rev-parse", "--is-shallow-repository", "--show-prefix", "HEAD")
	return head, strings.HasPrefix(head, "true"), err
}

// Versions returns what has been committed of each file below the folder, newest first, through any moves.
// Its keys are the files' last paths from the folder, with composed letters.
func (f Folder) Versions() (map[string][]Blob, error) {
	// Unlike `git log`, these two heed none of the author's settings.
	commits, err := f.Run("rev-list", "--date-order", "HEAD", "--")
	if err != nil {
		return nil, err
	}
	changes, err := f.RunWithInput(strings.NewReader(commits+"\n"),
		"diff-tree", "--stdin", "--no-commit-id", "--root", "-r", "-M", "-z", "--relative", "--", ".")
	versions := map[string][]Blob{}
	movedTo := map[string]string{}
	// A change is ":MODE MODE BLOB BLOB STATUS" and a path; a move has its old path before that.
	fields := strings.Split(norm.NFC.String(changes), "\x00")
	for len(fields) > 2 {
		words := strings.Fields(fields[0])
		blob, status, path := Blob(words[3]), words[4], fields[1]
		fields = fields[2:]
		if strings.HasPrefix(status, "R") {
			movedTo[path] = cmp.Or(movedTo[fields[0]], fields[0])
			fields = fields[1:]
		}
		lastPath := cmp.Or(movedTo[path], path)
		if status != "D" {
			versions[lastPath] = append(versions[lastPath], blob)
		}
	}
	return versions, err
}

// StagedMoves returns the committed path of each file that `git mv` has moved since, by its new one.
func (f Folder) StagedMoves() (map[string]string, error) {
	changes, err := f.Run("diff-index", "--cached", "-M", "--diff-filter=R", "-z", "--relative", "HEAD", "--", ".")
	moves := map[string]string{}
	for move := range slices.Chunk(strings.Split(norm.NFC.String(changes), "\x00"), 3) {
		if len(move) == 3 {
			moves[move[2]] = move[1]
		}
	}
	return moves, err
}

// Contents returns the bytes of some blobs. One that git lacks is empty.
func (f Folder) Contents(blobs []Blob) (map[Blob]string, error) {
	var asked strings.Builder
	for _, blob := range blobs {
		asked.WriteString(string(blob) + "\n")
	}
	rest, err := f.RunWithInput(strings.NewReader(asked.String()), "cat-file", "--batch=%(objectsize)")
	if err != nil {
		return nil, err
	}
	contents := map[Blob]string{}
	for _, blob := range blobs {
		header, after, _ := strings.Cut(rest, "\n")
		size, err := strconv.Atoi(header)
		if err != nil { // it reads "BLOB missing"
			contents[blob], rest = "", after
			continue
		}
		contents[blob], rest = after[:size], strings.TrimPrefix(after[size:], "\n")
	}
	return contents, nil
}
