// Package site turns posts and the judge's results into the files of a site:
// pages, lists, the feed and the search index.
//
// It promises that the same input gives the same bytes, that no two things
// share an address, and that an author's or a program's text stays text. [New]
// settles every address and link; a file is rendered when its content is asked for.
package site

import (
	"example.com/pulgo.git/internal/blog/output"
	"example.com/pulgo.git/internal/config"
	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/excerpt"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/judge"
	"example.com/pulgo.git/internal/post"
	"example.com/pulgo.git/internal/post/markdown"
	"example.com/pulgo.git/internal/problem"
	"example.com/pulgo.git/internal/site/theme"
)

// Input is what a site is made from.
type Input struct {
	Root   *files.File
	Config *config.Config
	Posts  []*post.Post // those to put into the site, newest first
	Embeds map[*post.Post]map[markdown.Part]*excerpt.Shown
	Solved []*problem.Solution // those to put on their problems' own pages
	// SolvedPanels has what each of those shows there. It is nil if they were not judged, as when only one post is checked.
	SolvedPanels map[*problem.Solution]excerpt.Panel
	Report       *judge.Report // answers the needs of all those

	CountsVisits bool // pages load the analytics that the settings ask for
}

// A Site is a site whose addresses and links are settled.
type Site struct {
	Files  output.Files // nil if the theme is broken
	Faults []Fault
	// Guesses counts the posts whose problems were taken from a title or a link.
	Guesses int

	renderer *renderer
}

// A Fault is a diagnostic, and the posts that cause it. With none, it is the whole blog's.
type Fault struct {
	diag.Diagnostic
	Posts []*post.Post
}

func faultsOfBlog(list diag.List) (faults []Fault) {
	for _, d := range list {
		faults = append(faults, Fault{Diagnostic: d})
	}
	return faults
}

// New settles the site. Whatever is added to the table first keeps its address, so the order of these steps is their rank.
func New(in Input) Site {
	addresses := addresses{in.Config}
	siteTheme, themeFaults := theme.Load(in.Root, addresses.of)
	if themeFaults.HasErrors() {
		return Site{Faults: faultsOfBlog(themeFaults)}
	}

	table := newTable()
	addAssets(table, siteTheme)
	addStatic(table, in.Root)
	placed := addPosts(table, in.Posts)
	catalog := newCatalog(in, addresses, placed)
	addShownFiles(table, catalog)
	addSolved(table, catalog, in.SolvedPanels)
	listRounds(catalog)
	lists := addLists(table, catalog)
	addFeeds(table, catalog, lists)
	links := resolveLinks(table, catalog, in.Root) // last, since a link may lead to any of those
	checkMenu(table, in.Config.Menu)
	showImages(links)
	table.checkFolders()

	r := &renderer{theme: siteTheme, catalog: catalog, links: links}
	return Site{Files: table.filesFor(r), Faults: table.faults, Guesses: countGuesses(catalog.entries), renderer: r}
}
