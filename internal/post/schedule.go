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
			m.faults.Errorf(codeBadDate, m.file.At(s.line), "the date %q %v", text, err)
		}
	}
	return found
}

// HoldByDate makes a draft of each post whose time has not come at a moment, or is over, and warns of it.
func HoldByDate(posts []*Post, now time.Time, cfg *config.Config) {
	const layout = "2006-01-02 15:04 MST"
	for _, p := range posts {
		start := slices.IndexFunc(p.schedule.starts, func(d deadline) bool { return d.time.After(now) })
		end := slices.IndexFunc(p.schedule.ends, func(d deadline) bool { return !d.time.After(now) })
		var warning diag.Diagnostic
		switch {
		case p.Draft:
			continue
		case end >= 0:
			d := p.schedule.ends[end]
			warning = diag.Warnf(codeExpired, d.at, "this post is held back, as it expired at %s; "+
				"remove this line to publish it, or add `draft: true` if you mean it", d.time.Format(layout))
		case start >= 0 && !cfg.PublishFuture:
			d := p.schedule.starts[start]
			warning = diag.Warnf(codeScheduled, d.at, "this post is held back until a build after %s; "+
				"to publish it now, change its date, or set `publish_future = true` in pulgo.toml", d.time.Format(layout))
		default:
			continue
		}
		p.Draft = true
		p.Faults = append(slices.Clone(p.Faults), warning) // the list is shared with later builds
	}
}
