package post

import (
	"slices"
	"time"

	"example.com/pulgo.git/internal/config"
	"example.com/pulgo.git/internal/diag"
)

// A schedule is the times between which a post is published.
type schedule struct{ starts, ends []deadline }

// A deadline is one of those times, and where it is stated.
type deadline struct {
	time time.Time
	at   diag.Pos
}

func (m *frontMatter) schedule(date time.Time, zone *time.Location) schedule {
	s := schedule{m.deadlines(zone, "publishdate", "pubdate", "publish"), m.deadlines(zone, "expirydate", "unpublishdate")}
	s.starts = append(s.starts, deadline{date, m.at("date")})
	if published, err := ParseDate(m.text("published"), zone); err == nil {
		s.starts = append(s.starts, deadline{published, m.at("published")})
	}
	return s
}

// deadlines reads the dates under a key, and under its other names. Those have further uses, and need hold no date.
func (m *frontMatter) deadlines(zone *time.Location, key string, otherNames ...string) (found []deadline) {
	for _, s := range m.settings {
		if s.key != key && !slices.Contains(otherNames, s.key) {
			continue
		}
		text := textsOf(s.value)[0]
		if exact, isTime := s.value.(time.Time); isTime {
			text = exact.Format(time.RFC3339)
		}
		date, err := ParseDate(text, zone)
		if err == nil {
			found = append(found, deadline{date, m.file.At(s.line)})
		} else if s.key == key && text != "" {
			m.faults.Errorf(codeBadDate, m.file.At(s.line), "%q: %v", text, err)
		}
	}
	return found
}

// HoldByDate makes a draft of each post whose time has not come at a moment, or is over, and warns of it.
func HoldByDate(posts []*Post, now time.Time, cfg *config.Config) {
	for _, p := range posts {
		if warnings := p.schedule.holdAt(now, cfg.PublishFuture); warnings != nil && !p.Draft {
			p.Draft = true
			p.Faults = slices.Concat(p.Faults, warnings) // the old list is shared with later builds
		}
	}
}

// holdAt returns the warning that says why a post is held back at a moment, or nil if it is not.
func (s schedule) holdAt(now time.Time, publishesFuture bool) diag.List {
	const layout = "2006-01-02 15:04 MST"
	for _, end := range s.ends {
		if !end.time.After(now) {
			return diag.List{diag.Warnf(codeExpired, end.at, "this post is held back, as it expired at %s; "+
				"remove this line to publish it, or add `draft: true` if you mean it", end.time.Format(layout))}
		}
	}
	for _, start := range s.starts {
		if start.time.After(now) && !publishesFuture {
			return diag.List{diag.Warnf(codeScheduled, start.at, "this post is held back until a build after %s; "+
				"to publish it now, change its date, or set `publish_future = true` in pulgo.toml", start.time.Format(layout))}
		}
	}
	return nil
}
