package post

import (
	"slices"
	"time"

	"example.com/pulgo.git/internal/config"
	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/post/frontmatter"
)

// A schedule is the times between which a post is published.
type schedule struct{ starts, ends []frontmatter.Date }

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
		if !end.After(now) {
			return diag.List{diag.Warnf(codeExpired, end.At, "this post is held back, as it expired at %s; "+
				"remove this line to publish it, or add `draft: true` if you mean it", end.Format(layout))}
		}
	}
	for _, start := range s.starts {
		if start.After(now) && !publishesFuture {
			return diag.List{diag.Warnf(codeScheduled, start.At, "this post is held back until a build after %s; "+
				"to publish it now, change its date, or set `publish_future = true` in pulgo.toml", start.Format(layout))}
		}
	}
	return nil
}
