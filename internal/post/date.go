package post

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"
	"time"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files/plain"
)

var (
	errUnreadableDate = diag.Msgf("the date can't be read; write it like 2026-01-05 or 2026-01-05 21:30 +0900")
	errAmbiguousDate  = diag.Msgf("the date is ambiguous: day, month and year come in several orders; " +
		"write the whole year first, as in 2026-01-05")
	errNoSuchDate = diag.Msgf("the date does not exist; check its numbers")
)

// The patterns for a date's three parts, in lower case. Each starts where the one before it ended.
var (
	dayPattern = regexp.MustCompile(`^(?P<year>\d{4})` +
		`(?:\s*[-./년]\s*(?P<month>\d\d?)\s*[-./월]\s*(?P<day>\d\d?)` + // 2026-01-05, 2026년 1월 5
		`|(?P<month>\d\d)(?P<day>\d\d))` + // 20260105
		`(?:\b|t)\s*[.일]?\s*` +
		`(?:\(.\)|.요일)?`) // (월), 월요일
	clockPattern = regexp.MustCompile(`^[t\s]*(?P<halfBefore>오전|오후)?\s*` +
		`(?P<hour>\d\d?)[:시]\s*` +
		`(?:(?P<minute>\d\d?)[:분]?\s*(?:(?P<second>\d\d?)(?:\.\d+)?초?)?)?\s*` +
		`(?P<halfAfter>am|pm)?`)
	offsetPattern = regexp.MustCompile(`^(?:utc|gmt)?(?P<sign>[-+])(?P<hours>\d\d?):?(?P<minutes>\d\d)?` +
		`(?:\s+[a-z]{3,4})?$`) // the zone's name may follow: +0900 kst
)

var (
	englishLayouts = []string{"Jan 2, 2006", "January 2, 2006", "2 Jan 2006", "2 January 2006"}
	// shortNumberFirst matches 01/05/2026 and 26.01.05.
	shortNumberFirst = regexp.MustCompile(`^\d\d?\s*[-./]\s*\d\d?\s*[-./]\s*\d{2,4}\b`)
)

// ParseDate reads a date as authors spell it, with or without a time and a
// zone, and returns it in the blog's zone.
func ParseDate(text string, zone *time.Location) (time.Time, error) {
	text = strings.ToLower(plain.OneLine(text))
	day, rest := cutPattern(dayPattern, text)
	if day == nil {
		return parseEnglishDate(text, zone)
	}
	clock, rest := cutPattern(clockPattern, rest)
	zoneText := strings.TrimSpace(rest)

	// The 2 of 2026-01-05-2 numbers the day's second post, and is no zone.
	if clock == nil && strings.HasPrefix(zoneText, "-") && !strings.Contains(text, " -") {
		return time.Time{}, errUnreadableDate
	}
	givenZone, err := parseZone(zoneText, zone)
	if err != nil {
		return time.Time{}, err
	}
	date, err := makeDate(day, clock, givenZone)
	if err != nil {
		return time.Time{}, err
	}
	return date.In(zone), nil
}

// parseEnglishDate reads a date that does not start with its year. Only a month's name makes its order clear.
func parseEnglishDate(text string, zone *time.Location) (time.Time, error) {
	for _, layout := range englishLayouts {
		date, err := time.ParseInLocation(layout, text, zone)
		if err == nil {
			return date, nil
		}
	}
	if shortNumberFirst.MatchString(text) {
		return time.Time{}, errAmbiguousDate
	}
	return time.Time{}, errUnreadableDate
}

// parseZone reads a zone's name or its offset from UTC. No text means the blog's zone.
func parseZone(text string, blogZone *time.Location) (*time.Location, error) {
	const secondsPerHour = 60 * 60
	switch text {
	case "":
		return blogZone, nil
	case "z", "utc", "gmt":
		return time.UTC, nil
	case "kst":
		return time.FixedZone("", 9*secondsPerHour), nil
	}
	offset, _ := cutPattern(offsetPattern, text)
	if offset == nil {
		return nil, errUnreadableDate
	}
	hours := offset.number("hours")
	minutes := offset.number("minutes")
	if hours > 14 || minutes > 59 {
		return nil, errNoSuchDate
	}
	seconds := hours*secondsPerHour + minutes*60
	if offset["sign"] == "-" {
		seconds = -seconds
	}
	return time.FixedZone("", seconds), nil
}

// makeDate puts a day and a clock together. Without a clock, it is midnight.
func makeDate(day, clock groups, zone *time.Location) (time.Time, error) {
	year := day.number("year")
	month := time.Month(day.number("month"))
	minute := clock.number("minute")
	second := clock.number("second")
	if year == 0 || minute > 59 || second > 59 {
		return time.Time{}, errNoSuchDate
	}
	date := time.Date(year, month, day.number("day"), hourOfDay(clock), minute, second, 0, zone)

	// time.Date turns February 30 into a day of March, and 25:00 into the next day.
	if date.Month() != month || date.Day() != day.number("day") {
		return time.Time{}, errNoSuchDate
	}
	return date, nil
}

// hourOfDay returns a clock's hour as counted from midnight.
func hourOfDay(clock groups) int {
	hour := clock.number("hour")
	switch cmp.Or(clock["halfBefore"], clock["halfAfter"]) {
	case "오전", "am":
		if hour == 12 {
			return 0
		}
	case "오후", "pm":
		if hour < 12 {
			return hour + 12
		}
	}
	return hour
}

// groups holds what each named group of a pattern matched.
type groups map[string]string

// cutPattern returns the groups of a match at the start of a text, or nil, and the text that is left.
func cutPattern(pattern *regexp.Regexp, text string) (found groups, rest string) {
	match := pattern.FindStringSubmatch(text)
	if match == nil {
		return nil, text
	}
	found = groups{}
	for i, name := range pattern.SubexpNames() {
		if name != "" && match[i] != "" {
			found[name] = match[i]
		}
	}
	return found, text[len(match[0]):]
}

// number returns the value of a group of digits, or 0 if it matched nothing.
func (g groups) number(name string) int {
	n, _ := strconv.Atoi(g[name])
	return n
}
