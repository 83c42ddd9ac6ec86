package frontmatter

import (
	"testing"
	"time"
)

var seoul = time.FixedZone("", 9*60*60)

// dates has each spelling with its time in Seoul, or with the text of its error.
var dates = map[string]string{
	"2026-01-05":                    "2026-01-05 00:00:00",
	"2026-1-5":                      "2026-01-05 00:00:00",
	"2026.01.05":                    "2026-01-05 00:00:00",
	"2026. 1. 5.":                   "2026-01-05 00:00:00",
	"2026/01/05":                    "2026-01-05 00:00:00",
	"20260105":                      "2026-01-05 00:00:00",
	"2026년 1월 5일":                   "2026-01-05 00:00:00",
	"2026년 1월 5일 월요일":               "2026-01-05 00:00:00",
	"Jan 5, 2026":                   "2026-01-05 00:00:00",
	"2026-01-05 +0900":              "2026-01-05 00:00:00",
	"2026-01-05 9:05":               "2026-01-05 09:05:00",
	"2026-01-05 21:30:15 +0900":     "2026-01-05 21:30:15",
	"2026-01-05T21:30:15+09:00":     "2026-01-05 21:30:15",
	"2026-01-05T21:30:15.123Z":      "2026-01-06 06:30:15",
	"2026-01-05 21:30 -0330":        "2026-01-06 10:00:00",
	"2026-01-05 21:30 KST":          "2026-01-05 21:30:00",
	"2026-01-05 21:30:00 +0900 KST": "2026-01-05 21:30:00",
	"2026. 1. 5. 오후 9:30":           "2026-01-05 21:30:00",
	"2026년 1월 5일 (월) 오전 12시 5분":     "2026-01-05 00:05:00",
	"2026-01-05 12:10 PM":           "2026-01-05 12:10:00",
	"2028-02-29":                    "2028-02-29 00:00:00",

	"01/05/2026":             errAmbiguousDate.Error(),
	"26.01.05":               errAmbiguousDate.Error(),
	"2026-02-29":             errNoSuchDate.Error(),
	"2026-13-01":             errNoSuchDate.Error(),
	"2026-01-05 25:00":       errNoSuchDate.Error(),
	"2026-01-05 10:60":       errNoSuchDate.Error(),
	"2026-01-05 10:00 +2500": errNoSuchDate.Error(),
	"2026-01":                errUnreadableDate.Error(),
	"2026-01-05-2":           errUnreadableDate.Error(), // the day's second post, not a zone
	"2026-01-123:00":         errUnreadableDate.Error(),
	"2026-01-05 10:00 EST":   errUnreadableDate.Error(),
	"어제":                     errUnreadableDate.Error(),
}

func TestParseDate(t *testing.T) {
	for text, want := range dates {
		date, err := ParseDate(text, seoul)
		got := date.Format(time.DateTime)
		if err != nil {
			got = err.Error()
		}
		if got != want {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
}

func FuzzParseDate(f *testing.F) {
	for text := range dates {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		date, err := ParseDate(text, seoul)
		if err != nil || date.Year() < 1 || date.Year() > 9999 {
			return
		}
		again, err := ParseDate(date.Format(time.RFC3339), time.UTC)
		if err != nil || !again.Equal(date) || date.Location() != seoul {
			t.Errorf("%q is %v, which reads as %v, %v", text, date, again, err)
		}
	})
}
