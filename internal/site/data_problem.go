package site

import (
	"time"

	"example.com/pulgo.git/internal/problem"
)

// A Problem is a problem's card, or its row in the table.
type Problem struct {
	Judge, Number, Title string
	URL                  string // on the judge's site, or ""
	Tier                 problem.Tier
	TimeLimit            string // "1초", or "" if problem.toml has none
	MemoryLimit          string
	Tags                 []string
	WriteUps             []Link    // the sections of posts that solve it
	Date                 time.Time // on which it was solved, by the author's clock; zero if not known
	Review               bool      // the author means to solve it again

	// Only a row has these.
	Solved       bool     // a page shows a solution that is not known to fail
	Rounds       []Link   // if it was solved again: "1차 풀이", "2차 풀이" and so on
	Days         []string // on which it was solved or written about, such as "2026-01-05"; the earliest first
	Page         string   // the address of its own page, or ""
	Languages    []string // of the solutions on that page and in posts
	Authors      []string // of those on that page, by {author} in solution_paths
	Older, Newer *Problem // among those with a page; or nil
}

// A ProblemList is the table of problems, with what it can be filtered by.
type ProblemList struct {
	Rows                    []*Problem
	Judges, Tags, Languages []*Count // the largest first
	TagsByName              []*Count
	Tiers                   []*Count // their families, the easiest first
	Scales                  []*Scale // the same for each website, and last the problems without a tier
	Review                  *Count   // of those to solve again, or nil
	Undated                 int      // how many rows have no days
	AllSolved               bool
}

// A Scale is the tiers of one website.
type Scale struct {
	Judge string // "" for the problems without a tier
	Tiers []*Count
}

// A Count is a bar of a chart.
type Count struct {
	Name    string
	Number  int
	Percent int    // of the longest bar
	Value   string // that the table's filter takes
	URL     string // of the table, filtered
}

// A Calendar is a year's weeks.
type Calendar struct {
	First, Last time.Time
	Active      int // how many of its days have something
	Weeks       []*CalendarWeek
}

// A CalendarWeek starts on a Sunday. The last one of all may end early.
type CalendarWeek struct {
	Month int // of which it has the first day, or 0
	Days  []*Day
}

// A Day is a square of a calendar.
type Day struct {
	Date            time.Time
	Problems, Posts int
	Level           int    // how deep its colour is, from 0 for an empty day to 4
	URL             string // of the table, filtered; of a post if it has no problems; or ""
}
