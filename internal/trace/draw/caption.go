package draw

import (
	"strings"

	"example.com/pulgo.git/internal/trace"
	"example.com/pulgo.git/internal/trace/value"
	"example.com/pulgo.git/internal/trace/wire"
	"example.com/pulgo.git/internal/wording"
)

// This file has the texts of a frame that are no item's.

func captionOf(m trace.Marker, values []*value.Value) string {
	var caption strings.Builder
	filled := ""
	for i, text := range m.Caption {
		caption.WriteString(withFittingParticle(filled, text))
		if i < m.Gaps() {
			filled = values[i].String()
			caption.WriteString(filled)
		}
	}
	return caption.String()
}

// withFittingParticle returns the text that follows a word.
func withFittingParticle(word, text string) string {
	typed, fit := wording.Particle(wording.EndingOf(word), strings.TrimLeft(text, wording.Closers))
	return strings.Replace(text, typed, fit, 1)
}

// outputSoFar returns the last lines of what a program has printed, after "…" if there is more.
func outputSoFar(sent, unsent string) string {
	const mostLines = 5
	const mostBytes = wire.MaxUnsent / 2 // so that none are missing between the two parts
	text := strings.TrimSuffix(sent[max(0, len(sent)-wire.MaxUnsent):]+unsent, "\n")
	lines := strings.Split(text[max(0, len(text)-mostBytes):], "\n")
	end := strings.Join(lines[max(0, len(lines)-mostLines):], "\n")
	switch {
	case end == text:
		return text
	case len(lines) > mostLines:
		return "…\n" + end
	}
	return "…" + strings.ToValidUTF8(end, "")
}
