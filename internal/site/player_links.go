package site

import (
	"regexp"
	"strconv"

	"github.com/samber/lo"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/post/markdown"
)

// frameLink matches the fragments that templates/builtin/js/frame-link.js makes: a case's id, and a frame's number.
var frameLink = regexp.MustCompile(`^(pulgo-[\d-]+)-frame-([1-9]\d*)$`)

// checkFrame says why a post has no such frame.
func (e *entry) checkFrame(caseID, frame string) error {
	number, _ := strconv.Atoi(frame) // one that is too large becomes the largest
	if number <= e.frameCounts()[caseID] {
		return nil
	}
	return diag.Msgf("%s has no player `%s` with %s frames; copy the link anew from the player", e.File.Path, caseID, frame)
}

// frameCounts returns the number of frames of each of a post's players, by the id of its case.
func (e *entry) frameCounts() map[string]int {
	counts := map[string]int{}
	blocks := lo.Filter(e.Body.Parts, func(part markdown.Part, _ int) bool {
		embed, isEmbed := part.(*markdown.Embed)
		return isEmbed && embed.Output == nil
	})
	for i, part := range blocks {
		shown := e.embeds[part]
		if shown == nil || !shown.Trace {
			continue
		}
		for index, panel := range shown.Panels {
			for _, place := range panel.Runs {
				if t := panel.Result.Traces[panel.Result.Runs[place].Case]; t != nil {
					counts[partID(partID(embedID(i+1), index), place)] = len(t.Frames)
				}
			}
		}
	}
	return counts
}
