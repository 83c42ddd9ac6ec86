package website

import (
	"regexp"
	"slices"
	"strings"
)

// This file finds problems in titles such as "백준1753 최단경로", "[BOJ/Go] 1753번: 최단경로" and "[백준] 최단경로 (1753)".

var (
	word = regexp.MustCompile(`\p{Hangul}+|[A-Za-z]+`)
	// decoration matches what may stand between a website's name and the number.
	decoration = regexp.MustCompile(`^(?:\s*[/|,-][^\]\d]*\d?\])?` + // the rest of "[백준/골드4]"
		`(?:[\]\s]*\[[^\]\d]*\d?\])*` + // "[Python]"
		`(?:[\s\[\]():#._/-]|문제|알고리즘|온라인 저지|(?i:no\b))*`)
	// number matches one with what ends it. So 1000문제 is none, and neither is the 2025 of "Hello, BOJ 2025!".
	number = regexp.MustCompile(`^(?P<number>[A-Za-z]*\d\w*)(?:번(?:\s*문제)?|[\s\]):.,/&+-]|$)`)
	// lateNumber matches a number after the problem's name.
	lateNumber  = regexp.MustCompile(`[\s(\[#](?P<number>\d\w*)(?:번|[)\]]|$)`)
	conjunction = regexp.MustCompile(`^\s*(?:[,/&+와과]\s*)?`)
	year        = regexp.MustCompile(`^20[1-3]\d$`)
)

// InTitle returns the problems that a post's title names.
func (l List) InTitle(title string, links []string) []ProblemID {
	return l.inTitle(title, l.linked(links))
}

// AtOnlyLink returns the problem of a post's one link to a problem, if its title names that website.
func (l List) AtOnlyLink(title string, links []string) []ProblemID {
	linked := l.linked(links)
	if len(linked) != 1 || !l.namesWebsite(title, linked[0].Website) {
		return nil
	}
	linked[0].Title = l.titleAfterWebsite(title, linked[0].Website)
	return linked
}

// inTitle returns the problems that a title names. Those that the post links settle a doubt.
func (l List) inTitle(title string, linked []ProblemID) (named []ProblemID) {
	var ownName string
	for _, at := range word.FindAllStringIndex(title, -1) {
		w := l.Named(title[at[0]:at[1]])
		if w == nil {
			continue
		}
		var numbers []string
		after := title[at[1]:]
		numbers, ownName = numbersAndName(after, w)
		for _, n := range numbers {
			p := ProblemID{Website: w, Number: n}
			if !mayBeYear(n, after) || slices.ContainsFunc(linked, p.Is) {
				named = With(named, p)
			}
		}
	}
	if len(named) == 1 {
		named[0].Title = ownName
	}
	return named
}

func (l List) namesWebsite(title string, w *Website) bool {
	return slices.ContainsFunc(word.FindAllString(title, -1), func(name string) bool { return l.Named(name) == w })
}

// numbersAndName reads what follows a website's name in a title.
func numbersAndName(after string, w *Website) (numbers []string, name string) {
	rest := after[len(decoration.FindString(after)):]
	name = rest
	for {
		match := number.FindStringSubmatch(rest)
		if match == nil || !w.hasNumber(match[number.SubexpIndex("number")]) {
			break
		}
		numbers = append(numbers, match[number.SubexpIndex("number")])
		name = rest[len(match[0]):]
		joiner := conjunction.FindString(name)
		isJoinedToNext := strings.ContainsAny(match[0]+joiner, ",/&+와과")
		if !isJoinedToNext {
			break
		}
		rest = name[len(joiner):]
	}
	if len(numbers) > 0 {
		return numbers, trimName(name)
	}
	if match := lateNumber.FindStringSubmatch(name); match != nil {
		before, _, _ := strings.Cut(name, match[0])
		if late := match[lateNumber.SubexpIndex("number")]; w.hasNumber(late) {
			return []string{late}, trimName(before)
		}
	}
	return nil, trimName(name)
}

// mayBeYear reports whether a number stands as in "BOJ 2021 후기", and not as in "백준2021", "[BOJ] 2021" or "2021번".
func mayBeYear(number, afterWebsite string) bool {
	isJoined := strings.HasPrefix(afterWebsite, number)
	isTagged := strings.HasPrefix(afterWebsite, "]")
	isNumbered := strings.Contains(afterWebsite, number+"번")
	return year.MatchString(number) && !isJoined && !isTagged && !isNumbered
}

func trimName(name string) string {
	return strings.TrimRight(strings.TrimLeft(name, " ]):.-–—"), " (:-–—")
}

// titleAfterWebsite returns the 타겟 넘버 of "[프로그래머스] 타겟 넘버", or "" if the title does not start with that website.
func (l List) titleAfterWebsite(title string, w *Website) string {
	first, after := l.cutWebsite(strings.TrimLeft(title, "[("))
	if first != w {
		return ""
	}
	_, name := numbersAndName(after, w)
	return name
}

// hasNumber reports whether a word of a title has the form of the website's numbers.
func (w *Website) hasNumber(word string) bool { return w.numbers != nil && w.numbers.MatchString(word) }
