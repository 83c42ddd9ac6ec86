// Package pushed reads the README.md that the BaekjoonHub browser extension pushes beside each solution.
//
// That file has the problem's statement, which is not the author's to publish.
// This package promises that nothing of it gets out but the samples.
package pushed

import (
	"html"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/text/width"

	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/files/plain"
	"example.com/pulgo.git/internal/problem/samples"
)

// FileName is that of the file.
const FileName = "README.md"

// Facts are what it says. Any but the title and the number may be missing.
type Facts struct {
	Title, Number string
	Tier          string // as it is written
	URL           string
	Tags          []string
	Date          time.Time // of the submission, as the author's clock showed it
	Usage         string    // what the website measured: "메모리: 31120 KB, 시간: 44 ms"
	PartialScore  string    // "18.0 / 100.0"; "" for full marks, and where the file gives none
	IsInteractive bool
	Samples       samples.Set
}

// In returns the facts of a problem's folder, or nil if it has no such file.
func In(dir *files.File) *Facts {
	file := dir.Find(FileName)
	if file == nil || file.IsDir {
		return nil
	}
	return factsOf.Of(file.Content)
}

var (
	// title matches "# [Bronze V] A/B - 1008".
	title = regexp.MustCompile(`^\s*# \[(?P<tier>.*?)\] (?P<title>.+) - (?P<number>\d+[A-Za-z]?\d?) *(?:\n|$)`)
	link  = regexp.MustCompile(`\[문제 링크\]\((?P<address>[^\s)]+)\)`)
	// statementHeading ends what the extension wrote itself.
	statementHeading = regexp.MustCompile(`(?m)^#+ 문제 설명`)
	interactive      = regexp.MustCompile(`(?i)이 문제는 인터랙티브|인터랙티브 문제(?:이다|입니다)|this is an interactive (?:problem|task)`)
)

var factsOf = files.NewMemo(func(file *files.Content) *Facts {
	saved, _ := file.Peek() // it is not kept in memory; pulgo does without one that it can't read
	text, _ := files.Decode(saved)
	match := title.FindStringSubmatch(text)
	if match == nil {
		return nil
	}
	part := func(name string) string { return strings.Clone(match[title.SubexpIndex(name)]) }
	f := &Facts{Title: plain.OneLine(html.UnescapeString(part("title"))), Number: part("number")}
	f.Tier = strings.TrimPrefix(part("tier"), "Codeforces ")
	head := text
	if at := statementHeading.FindStringIndex(text); at != nil {
		head = text[:at[0]]
	}
	if match := link.FindStringSubmatch(head); match != nil {
		f.URL = strings.Clone(match[link.SubexpIndex("address")])
	}
	f.Tags = tagsIn(head)
	f.Date = dateIn(lineBelow(head, "제출 일자"))
	f.Usage = strings.Clone(plain.OneLine(lineBelow(head, "성능 요약")))
	f.PartialScore = partialScoreIn(lineBelow(head, "채점결과"))
	f.IsInteractive = slices.ContainsFunc(f.Tags, isInteractiveTag) || mentionsInteraction(text) && interactive.MatchString(text)
	f.Samples = samples.ReadHTML(text, file.At(1))
	return f
})

// lineBelow returns the first line with text below a heading, or "".
func lineBelow(text, heading string) string {
	_, below, _ := strings.Cut(text, "# "+heading)
	_, below, _ = strings.Cut(below, "\n")
	line, _, _ := strings.Cut(strings.TrimSpace(below), "\n")
	if strings.HasPrefix(line, "#") {
		return ""
	}
	return line
}

var (
	// englishName matches the end of "구현(implementation)", as older files have it.
	englishName = regexp.MustCompile(`\([a-z\d_]+\)$`)
	noTags      = []string{"", "Empty", "분류 없음"}
)

// tagsIn returns BOJ's list of tags, or the last part of Programmers' "코딩테스트 연습 > 해시".
func tagsIn(head string) (tags []string) {
	section := lineBelow(head, "구분")
	listed := append(strings.Split(lineBelow(head, "분류"), ","), section[strings.LastIndex(section, ">")+1:])
	for _, tag := range listed {
		tag = width.Fold.String(tag) // the extension widens punctuation, as it does for file names
		tag = englishName.ReplaceAllString(strings.Trim(plain.OneLine(tag), "`"), "")
		if !slices.Contains(noTags, tag) {
			tags = append(tags, strings.Clone(tag))
		}
	}
	return tags
}

var score = regexp.MustCompile(`합계: (?P<got>[\d.]+) / (?P<full>[\d.]+)`)

func partialScoreIn(line string) string {
	match := score.FindStringSubmatch(line)
	if match == nil {
		return ""
	}
	got, full := match[score.SubexpIndex("got")], match[score.SubexpIndex("full")]
	if got == full {
		return ""
	}
	return got + " / " + full
}

// Pushed reports whether the extension wrote a file, which it names after the problem: 1000. A＋B/A＋B.py.
func Pushed(f *files.File) bool {
	return strings.HasSuffix(f.Parent.Name, f.Stem()) && In(f.Parent) != nil
}

func isInteractiveTag(tag string) bool {
	return tag == "인터랙티브" || strings.EqualFold(tag, "interactive")
}

// mentionsInteraction is a quick test that spares most files the slow pattern.
func mentionsInteraction(text string) bool {
	return strings.Contains(text, "인터랙티브") || strings.Contains(text, "nteractive") || strings.Contains(text, "NTERACTIVE")
}

var number = regexp.MustCompile(`\d+`)

// dateIn reads "2024년 1월 28일 10:20:04" and "2024-11-18 09:26". It returns the zero time for anything else.
func dateIn(text string) time.Time {
	var parts [6]int // year, month, day, hour, minute, second
	for i, digits := range number.FindAllString(text, len(parts)) {
		parts[i], _ = strconv.Atoi(digits) // one that is too long makes no date
	}
	year, month, day := parts[0], time.Month(parts[1]), parts[2]
	date := time.Date(year, month, day, 0, 0, 0, 0, time.UTC)
	isReal := 1000 <= year && year <= 9999 && date.Month() == month && date.Day() == day
	if !isReal {
		return time.Time{}
	}
	return time.Date(year, month, day, parts[3]%24, parts[4]%60, parts[5]%60, 0, time.UTC)
}

// Folders returns the folders at a repository's root that the extension pushes to.
func Folders(root *files.File) []*files.File {
	const deepest = 4         // Python/백준/Bronze/1000. A＋B
	inside, _ := root.Files() // a root that can't be read has none
	return files.Filter(inside, func(f *files.File) bool { return In(f) == nil && holdsProblem(f, deepest) })
}

func holdsProblem(dir *files.File, depth int) bool {
	if !dir.IsDir || dir.Hidden() || depth == 0 {
		return false
	}
	inside, _ := dir.Files()
	return In(dir) != nil || slices.ContainsFunc(inside, func(f *files.File) bool { return holdsProblem(f, depth-1) })
}
