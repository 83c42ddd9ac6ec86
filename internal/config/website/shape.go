package website

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/samber/lo"

	"example.com/pulgo.git/internal/files"
)

// This file guesses, for `pulgo init`, the pattern that a path follows.

// A Shape is a path, cut at the file or folder that names its problem.
type Shape struct {
	ProblemID
	Folders     []string // above that
	Prefix      string   // what stands before the number in that name, if it is no website's
	name        string   // as a pattern
	judgeFolder string   // the one of the folders that tells the website, or ""
}

var (
	// nameWithNumber matches "BOJ_2096_내려가기", "2096" and "AB_2096".
	nameWithNumber = regexp.MustCompile(`^(?:(?P<word>.*?[^\d\s_.#-])(?P<joint>[\s_.#-]*))??(?P<number>\d{1,6})` +
		`(?:(?P<gap>번?[\s_.-]+)(?P<title>.*)|(?P<rest>\D.*))?$`)
	leadingWords = regexp.MustCompile(`^\D+|^\d`)
	// literalSigns would mean something else in a pattern.
	literalSigns = strings.NewReplacer("{", "*", "}", "*", `\`, "*")
)

// ShapeOf returns that of a source, or nil if its path names no problem. With hasReadme, its folder is known to be one's.
func (l List) ShapeOf(source files.Path, hasReadme bool) *Shape {
	names := strings.Split(withoutExtension(source), "/")
	last := len(names) - 1
	switch {
	case hasReadme && last > 1:
		return &Shape{Folders: names[:last-1], name: "*", judgeFolder: l.firstNamed(names[:last-1])}
	case hasReadme && last == 1: // at the root, a * would match any folder
		return l.numberedShape(nil, names[0], true)
	}
	var found *Shape
	for depth, name := range slices.Backward(names) { // a folder above with the same number takes the file's place
		s := l.numberedShape(names[:depth], name, false)
		if s != nil && (found == nil || s.Number == found.Number) {
			found = s
		}
	}
	if found != nil {
		return found
	}
	// On a website that calls functions, authors go by titles.
	judgeFolder := l.firstNamed(names[:last])
	w := l.Named(judgeFolder)
	if IsUsualStem(names[last]) {
		last--
	}
	if w == nil || !w.CallsFunction || l.Named(names[last]) != nil {
		return nil
	}
	return &Shape{Folders: names[:last], name: "{title}", judgeFolder: judgeFolder}
}

func (l List) firstNamed(folders []string) string {
	folder, _ := lo.Find(folders, func(name string) bool { return l.Named(name) != nil })
	return folder
}

// numberedShape returns nil unless a name has a number that is a problem's: it is sure to be, or a website is named
// before it, or it opens the name and could be one of BOJ's.
func (l List) numberedShape(folders []string, name string, isSure bool) *Shape {
	judgeFolder := l.firstNamed(folders)
	if w := l.Named(judgeFolder); w != nil && w.hasNumber(name) && !digits.MatchString(name) { // as in atcoder/abc300_a
		return &Shape{ProblemID: ProblemID{w, name, ""}, Folders: folders, name: "{number}", judgeFolder: judgeFolder}
	}
	match := nameWithNumber.FindStringSubmatch(name)
	part := func(group string) string { return lo.NthOrEmpty(match, nameWithNumber.SubexpIndex(group)) }
	if isSure && (part("gap") == "" || part("word") != "") { // only 0015-3sum has a form that its likes will follow
		return &Shape{name: literalSigns.Replace(name)}
	}
	if match == nil || IsRange(name) || isInTitle(part("number"), name) {
		return nil
	}
	cut := strings.LastIndexAny(part("word"), "_ .-") + 1 // as in Main_BOJ_1476
	s := &Shape{ProblemID: ProblemID{l.Named(part("word")[cut:]), part("number"), ""}, Folders: folders}
	hasJudgeInName := s.Website != nil
	switch {
	case hasJudgeInName:
		s.name = lo.Ternary(cut > 0, "*", "") + "{judge}" + part("joint")
	case part("word") != "":
		s.Prefix, s.name = part("word"), "*"+part("joint")
	}
	if s.Website == nil {
		s.judgeFolder = judgeFolder
		s.Website = l.Named(s.judgeFolder)
	}
	mayBeBOJs := part("word") == "" && fourDigits.MatchString(s.Number) && len(s.Number) <= 5 && !year.MatchString(s.Number)
	isNamed := hasJudgeInName || s.Website != nil && len(s.Number) >= 3 // a smaller one counts weeks or tries
	if !isSure && !isNamed && !mayBeBOJs {
		return nil
	}
	s.name += "{number}"
	if strings.ContainsFunc(part("title"), unicode.IsLetter) && !IsUsualStem(part("title")) {
		s.name += part("gap") + "{title}"
	} else if part("gap")+part("rest") != "" {
		s.name += "*"
	}
	return s
}

// startOf returns a pattern for a folder's name and those that will follow it: week* for week1, and 2* for 240116.
func startOf(name string) string {
	start := leadingWords.FindString(name)
	if start != name {
		start += "*"
	}
	return literalSigns.Replace(start)
}

// Pattern returns one that matches the path, and its likes. The
// folder or the prefix at the depth of members, which may be -1, is {author}.
func (s *Shape) Pattern(members int) string {
	var parts []string
	for depth, folder := range s.Folders {
		isTop := depth == 0 && !strings.Contains(s.name, "{judge}") // which is sign enough in any folder
		switch {
		case depth == members && s.Number != "":
			parts = append(parts, "{author}")
		case folder == s.judgeFolder && s.Number != "":
			parts = append(parts, "{judge}")
		case isTop || folder == s.judgeFolder:
			parts = append(parts, startOf(folder))
		default:
			parts = append(parts, "*")
		}
	}
	name := s.name
	if members == len(s.Folders) && s.Prefix != "" {
		name = "{author}" + strings.TrimPrefix(name, "*")
	}
	return strings.Join(append(parts, name), "/")
}
