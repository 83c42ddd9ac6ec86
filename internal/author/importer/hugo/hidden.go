package hugo

import (
	"path"
	"slices"
	"strings"
	"time"

	"example.com/pulgo.git/internal/author/importer/old"
	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/post/frontmatter"
	"example.com/pulgo.git/internal/post/markdown"
)

// This file has what Hugo reads and does not publish. Where several keys could decide, any of them holds a page back.

func (s *site) setStanding(converted *old.Post, p *page) {
	cascades := s.cascadesOn(p)
	stated := []old.Values{p.front}
	isHeld, isUnlisted := false, false
	for _, c := range cascades {
		stated = append(stated, c.Values)
		isHeld = isHeld || c.All != nil
		isUnlisted = isUnlisted || c.Unlists
	}
	isToCome := func(date time.Time) bool { return date.After(s.now) }
	isPast := func(date time.Time) bool { return !date.After(s.now) }
	switch {
	case p.front.IsTrue("draft") || s.isInDraftSection(p) || isHeld:
		converted.Standing = old.Private
	case s.isDisabled(p.language) || s.makesNoHTML(p, stated):
		s.Hold(converted, diag.Msgf("the post came in as a draft, since the settings give it no page"))
	case slices.ContainsFunc(s.datesOf(p, stated, s.publishKeys()), isToCome) && !s.settings.IsTrue("buildFuture"):
		s.Hold(converted, diag.Msgf("the post came in as a draft, since its date is still to come"))
	case slices.ContainsFunc(s.datesOf(p, stated, s.expiryKeys()), isPast) && !s.settings.IsTrue("buildExpired"):
		s.Hold(converted, diag.Msgf("the post came in as a draft, since it has expired"))
	default:
		s.isPublic[path.Dir(p.Path)] = true
		if shortcode := markdown.UnrunShortcode(p.Body); shortcode != "" {
			s.Hold(converted, diag.Msgf("the post came in as a draft, since "+
				"pulgo would show the text in a shortcode, which may have hidden it"), diag.Verbatim(shortcode))
		}
	}
	if isUnlisted {
		converted.Front.Set("hidden", true)
	}
}

func (s *site) isInDraftSection(p *page) bool {
	return slices.ContainsFunc(old.WithFolders(p.folder), func(folder string) bool {
		return slices.ContainsFunc(s.sections[folder], func(section old.Values) bool { return section.IsTrue("draft") })
	})
}

// cascadesOn returns those of the settings and of the sections above a page that may aim at it.
func (s *site) cascadesOn(p *page) []frontmatter.Cascade {
	items := s.valuesIn(p.language, "cascade")
	for _, folder := range append(old.WithFolders(p.folder), ".") {
		for _, section := range s.sections[folder] {
			items = append(items, frontmatter.ListOf(section.At("cascade"))...)
		}
	}
	file := path.Join(p.folder, p.name+path.Ext(p.Path))
	return slices.DeleteFunc(frontmatter.Cascades(items, diag.Pos{}), func(c frontmatter.Cascade) bool { return !c.AimsAt(file) })
}

func hasWord(items []any, word string) bool {
	return slices.ContainsFunc(items, func(item any) bool {
		text, _ := item.(string)
		return slices.Contains(strings.Fields(strings.ToLower(text)), strings.ToLower(word))
	})
}

func (s *site) isDisabled(language string) bool {
	return s.settings.IsTrue("languages."+language+".disabled") || hasWord(s.valuesIn(language, "disableLanguages"), language)
}

func (s *site) makesNoHTML(p *page, stated []old.Values) bool {
	formats := []any{s.settings.At("outputs.page"), s.settings.At("languages." + p.language + ".outputs.page")}
	for _, values := range stated {
		formats = append(formats, values.At("outputs"))
	}
	lacksHTML := func(listed any) bool { return listed != nil && !hasWord(frontmatter.ListOf(listed), "html") }
	return hasWord(s.valuesIn(p.language, "disableKinds"), "page") || slices.ContainsFunc(formats, lacksHTML)
}

func (s *site) publishKeys() []string {
	usual := []string{"date", "publishDate", "pubdate", "published"}
	return slices.Concat(usual, s.settings.Texts("frontmatter.date"), s.settings.Texts("frontmatter.publishDate"))
}

func (s *site) expiryKeys() []string {
	return append(s.settings.Texts("frontmatter.expiryDate"), "expiryDate", "unpublishdate")
}

// datesOf returns all the dates that a page has under some keys.
func (s *site) datesOf(p *page, stated []old.Values, keys []string) (dates []time.Time) {
	var typed []string
	for _, key := range keys {
		switch strings.ToLower(key) {
		case ":filename":
			inName, _ := cutDate(p.baseName())
			typed = append(typed, inName)
		case ":git", ":filemodtime":
			dates = append(dates, time.Time{}) // they are past
		}
		for _, values := range stated {
			typed = append(typed, values.Text(key, "params."+key))
		}
	}
	for _, text := range typed {
		if date, err := frontmatter.ParseDate(text, s.zone); err == nil {
			dates = append(dates, date)
		}
	}
	return dates
}

// hidesAttachment is true of one that Hugo does not read, or that belongs to a page which it does not publish.
func (s *site) hidesAttachment(f *old.File) bool {
	if seen, _ := s.mounted(f); seen == "" {
		return true
	}
	return slices.ContainsFunc(old.WithFolders(f.Path), func(dir string) bool { return s.isBundle[dir] && !s.isPublic[dir] })
}

// unfollowed are the settings that can hide pages in ways of their own.
var unfollowed = []string{"renderSegments", "roles", "versions", "configDir"}
