package post

import (
	"regexp"
	"slices"
	"strings"

	"example.com/pulgo.git/internal/config"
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

// namedProblems returns the problems that a title names. Those that the post links settle a doubt.
func namedProblems(title string, linked []Solved, cfg *config.Config) (named []Solved) {
	var ownName string
	for _, at := range word.FindAllStringIndex(title, -1) {
		website := cfg.Website(title[at[0]:at[1]])
		if website == nil {
			continue
		}
		var numbers []string
		after := title[at[1]:]
		numbers, ownName = numbersAndName(after, website)
		for _, n := range numbers {
			s := Solved{Website: website, Number: n}
			if !mayBeYear(n, after) || slices.ContainsFunc(linked, s.isSameAs) {
				named = withProblem(named, s)
			}
		}
	}
	if len(named) == 1 {
		named[0].Title = ownName
	}
	return named
}

func namesWebsite(title string, website *config.Website, cfg *config.Config) bool {
	return slices.ContainsFunc(word.FindAllString(title, -1), func(name string) bool { return cfg.Website(name) == website })
}

// numbersAndName reads what follows a website's name in a title.
func numbersAndName(after string, website *config.Website) (numbers []string, name string) {
	rest := after[len(decoration.FindString(after)):]
	name = rest
	for {
		match := number.FindStringSubmatch(rest)
		if match == nil || !website.HasNumber(match[number.SubexpIndex("number")]) {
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
		if late := match[lateNumber.SubexpIndex("number")]; website.HasNumber(late) {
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
func titleAfterWebsite(title string, website *config.Website, cfg *config.Config) string {
	first, after := cutWebsite(strings.TrimLeft(title, "[("), cfg)
	if first != website {
		return ""
	}
	_, name := numbersAndName(after, website)
	return name
}
