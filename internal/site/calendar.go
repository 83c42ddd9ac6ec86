package site

import (
	"maps"
	"slices"
	"time"
)

const (
	daysAWeek  = 7
	weeksAYear = 53 // so that each day of a year is in it, on whichever weekday it ends
)

// calendars returns the years in which anything was solved or written, the newest first.
// They end on the last such day and not today, so that they depend on no clock.
func calendars(c *catalog) (years []*Calendar) {
	active := activeDays(c)
	for _, date := range slices.Backward(slices.SortedFunc(maps.Keys(active), time.Time.Compare)) {
		if years == nil {
			years = append(years, calendarUpTo(date, active))
		} else if date.Before(years[len(years)-1].First) {
			saturday := date.AddDate(0, 0, int(time.Saturday-date.Weekday()))
			years = append(years, calendarUpTo(saturday, active))
		}
	}
	return years
}

// activeDays returns the days that have something, by their midnight in UTC.
func activeDays(c *catalog) map[time.Time]*Day {
	active := map[time.Time]*Day{}
	on := func(written string) *Day {
		date, _ := time.Parse(time.DateOnly, written) // it was formatted so
		if active[date] == nil {
			active[date] = &Day{Date: date}
		}
		return active[date]
	}
	for _, e := range c.timeline {
		if !e.Date.IsZero() {
			day := on(e.Date.Format(time.DateOnly))
			day.Posts++
			day.URL = e.view.URL
		}
	}
	for _, row := range c.cards.rows {
		for _, written := range row.Days {
			day := on(written)
			day.Problems++
			day.URL = c.tableOf(choice{"date": written})
		}
	}
	for _, day := range active {
		day.Level = levelOf(max(day.Problems, day.Posts))
	}
	return active
}

func levelOf(count int) int {
	mostOfEachLevel := []int{0, 1, 2, 4}
	level, _ := slices.BinarySearch(mostOfEachLevel, count)
	return level
}

func calendarUpTo(last time.Time, active map[time.Time]*Day) *Calendar {
	first := last.AddDate(0, 0, -int(last.Weekday())-(weeksAYear-1)*daysAWeek)
	year := &Calendar{First: first, Last: last}
	var week *CalendarWeek
	for date := first; !date.After(last); date = date.AddDate(0, 0, 1) {
		if date.Weekday() == time.Sunday {
			week = &CalendarWeek{}
			year.Weeks = append(year.Weeks, week)
		}
		if date.Day() == 1 {
			week.Month = int(date.Month())
		}
		day := &Day{Date: date}
		if active[date] != nil {
			day = active[date]
			year.Active++
		}
		week.Days = append(week.Days, day)
	}
	return year
}
