package config

import (
	"slices"
	"strconv"

	"example.com/pulgo.git/internal/diag/suggest"
)

// Giscus holds the settings for comments, as giscus.app gives them.
type Giscus struct {
	Repo, RepoID, Category, CategoryID string

	Mapping string // how a page finds its discussion
	Term    string // the discussion's title or number, for the mappings that take one
	Strict  bool   // whether a discussion must hold the hash of its title to be found
}

var giscusMappings = []string{"pathname", "url", "title", "og:title", "specific", "number"}

func (c *Config) readGiscus(parent *Table) {
	t := parent.Sub("giscus")
	if len(t.Keys()) == 0 {
		return
	}
	g := &Giscus{Mapping: "pathname", Strict: true}
	t.String("repo", &g.Repo)
	t.String("repo_id", &g.RepoID)
	t.String("category", &g.Category)
	t.String("category_id", &g.CategoryID)
	t.String("mapping", &g.Mapping)
	t.String("term", &g.Term)
	t.Bool("strict", &g.Strict)
	t.Close()
	if g.Repo == "" || g.RepoID == "" || g.CategoryID == "" {
		parent.Errorf("giscus", "`giscus` needs repo, repo_id and category_id; https://giscus.app shows yours")
		return
	}
	g.checkMapping(t)
	c.Giscus = g
}

// checkMapping warns of a mapping and a term that giscus would not use as they are meant.
func (g *Giscus) checkMapping(t *Table) {
	warn := func(key, format string, args ...any) {
		t.faults.Warnf(codeBadSetting, t.At(key), format, args...)
	}
	takesTerm := g.Mapping == "specific" || g.Mapping == "number"
	_, notNumber := strconv.ParseUint(g.Term, 10, 0)
	switch {
	case !slices.Contains(giscusMappings, g.Mapping):
		warn("mapping", "giscus has no mapping `%s`, and uses `pathname` instead; %v",
			g.Mapping, suggest.Choices(g.Mapping, giscusMappings))
	case takesTerm && g.Term == "":
		warn("mapping", "with mapping = %q, giscus finds no discussion without `giscus.term`; "+
			"add the data-term that https://giscus.app shows", g.Mapping)
	case g.Mapping == "number" && notNumber != nil:
		warn("term", "with mapping = \"number\", `giscus.term` must be a discussion's number, as in \"12\"")
	case !takesTerm && g.Term != "":
		warn("term", "`giscus.term` does nothing with mapping = %q; "+
			"remove it, or set mapping to \"specific\" or \"number\"", g.Mapping)
	}
}
