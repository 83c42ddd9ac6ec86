package post

import (
	"cmp"
	"errors"
	"regexp"
	"strconv"
	"strings"
	"time"
)

var (
	yearFirst = regexp.MustCompile(`^(\d{4})(?:\s*[-./년]\s*(\d{1,2})\s*[-./월]\s*(\d{1,2})|(\d\d)(\d\d))(?:\b|t)\s*[.일]?\s*(?:\(.\)|.요일)?` +
		`(?:[t\s]*(오전|오후)?\s*(\d{1,2})(?::|시)\s*(?:(\d{1,2})[:분]?\s*(?:(\d{1,2})(?:\.\d+)?초?)?)?\s*(am|pm)?)?` +
		`\s*(?:(z|utc|gmt|kst)|(?:utc|gmt)?([-+])(\d\d?):?(\d\d)?(?:\s+[a-z]{3,4})?)?$`)
	yearLast = regexp.MustCompile(`^\d{1,2}\s*[-./]\s*\d{1,2}\s*[-./]\s*\d{2,4}\b`)
)

// ParseDate reads a date as authors spell it, with or without a time and a
// zone, and returns it in the blog's zone. Its error reads on from "the date".
func ParseDate(text string, zone *time.Location) (time.Time, error) {
	text = strings.ToLower(strings.Join(strings.Fields(text), " "))
	m := yearFirst.FindStringSubmatch(text)
	if m == nil || m[12] == "-" && m[7] == "" && !strings.Contains(text, " -") { // the 2 of 2026-01-05-2 is no zone
		for _, layout := range []string{"Jan 2, 2006", "January 2, 2006", "2 Jan 2006", "2 January 2006"} {
			if t, err := time.ParseInLocation(layout, text, zone); err == nil {
				return t, nil
			}
		}
		if yearLast.MatchString(text) {
			return time.Time{}, errors.New("is ambiguous: day, month and year come in several orders; write the whole year first, as in 2026-01-05")
		}
		return time.Time{}, errors.New("can't be read; write it like 2026-01-05 or 2026-01-05 21:30 +0900")
	}
	number := func(s string) int {
		n, _ := strconv.Atoi(s) // digits or nothing
		return n
	}
	year, month, day := number(m[1]), number(m[2]+m[4]), number(m[3]+m[5])
	hour, minute, second := number(m[7]), number(m[8]), number(m[9])
	switch half := cmp.Or(m[6], m[10]); {
	case hour == 12 && (half == "오전" || half == "am"):
		hour = 0
	case hour < 12 && (half == "오후" || half == "pm"):
		hour += 12
	}
	given := zone
	switch {
	case m[11] == "kst":
		given = time.FixedZone("", 9*60*60)
	case m[11] != "":
		given = time.UTC
	case m[12] != "":
		given = time.FixedZone("", number(m[12]+"60")*(number(m[13])*60+number(m[14])))
	}
	t := time.Date(year, time.Month(month), day, hour, minute, second, 0, given)
	if year == 0 || int(t.Month()) != month || t.Day() != day || minute > 59 || second > 59 || number(m[13]) > 14 || number(m[14]) > 59 {
		return time.Time{}, errors.New("does not exist; check its numbers")
	}
	return t.In(zone), nil
}
