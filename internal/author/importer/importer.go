// Package importer brings an old blog into this one. Each folder below it but old/ converts one kind of source, from
// files to posts in memory; this package opens the source, and gives the posts their places.
//
// It promises never to change the source, never to overwrite a file, and to publish no post
// that the source does not say was public, unless it is told to. Nothing in a build imports it.
package importer

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"example.com/pulgo.git/internal/author/importer/hugo"
	"example.com/pulgo.git/internal/author/importer/jekyll"
	"example.com/pulgo.git/internal/author/importer/obsidian"
	"example.com/pulgo.git/internal/author/importer/old"
	"example.com/pulgo.git/internal/author/importer/other"
	"example.com/pulgo.git/internal/author/importer/tistory"
	"example.com/pulgo.git/internal/author/importer/velog"
	"example.com/pulgo.git/internal/config"
	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/post"
)

// A converter reads one kind of source.
type converter struct {
	recognises func(*old.Tree) bool
	read       func(*old.Tree, old.Options) (*old.Blog, error)
}

// converters are in the order in which they are tried. A site that is edited in Obsidian is still a site,
// and one that was Jekyll's may have _posts/ left in it.
var converters = []converter{
	{other.Recognises, other.Read},
	{hugo.Recognises, readHugo},
	{jekyll.Recognises, jekyll.Read},
	{obsidian.Recognises, obsidian.Read},
	{tistory.Recognises, tistory.Read},
	{velog.Recognises, velog.Read},
}

func readHugo(tree *old.Tree, o old.Options) (*old.Blog, error) {
	if jekyll.HasSettings(tree) {
		return nil, diag.Msgf("it has the settings of both Hugo and Jekyll; " +
			"in a copy of it, remove those that the old site was not built with, and import that")
	}
	return hugo.Read(tree, o)
}

// A Request asks for a blog to be brought in.
type Request struct {
	Source   string // the absolute path of a folder or a zip
	Publish  bool
	Public   string // the absolute path of the old site's sitemap or its built folder, or ""
	Now      time.Time
	Progress func(done, total int)
}

// An Account says what came of a request.
type Account struct {
	Kind              diag.Message
	Published, Drafts int // of the posts that came in
	Unstated          int // of the drafts, those that --publish would have published
	Risked            int // of the published ones, those that only --publish published
	Earlier           int // posts that had come in before
	Files             int
	Settings          []string   // the keys of pulgo.toml that were set
	Example           files.Path // the post that the blog started with, if it was made a draft
	old.Notes
}

// A SourceError says that a path holds no blog that pulgo can import.
type SourceError struct{ error }

func (e SourceError) Unwrap() error { return e.error }

func wrongSource(path string, cause error) error {
	return SourceError{diag.Msgf("can't import %s: %w", path, cause)}
}

// Import brings a source into the blog at root. After an error, the account says what was done until then.
func Import(ctx context.Context, root *files.File, cfg *config.Config, r Request) (*Account, error) {
	account := &Account{}
	source, err := open(r.Source, root.Disk(), &account.Notes)
	if err != nil {
		return account, wrongSource(r.Source, err)
	}
	defer source.close()
	tree, c, err := recognise(source.tree)
	if err != nil {
		return account, wrongSource(r.Source, err)
	}
	options := old.Options{Config: cfg, Publish: r.Publish, HasWitness: r.Public != "", Now: r.Now}
	blog, err := c.convert(tree, options, r.Public)
	if err != nil {
		return account, err
	}
	account.Kind = blog.Kind
	existing, _ := post.Load(root, cfg) // their faults are for `check` to report
	options.Config, account.Settings, err = takeSettings(root, cfg, blog.Settings, existing)
	if err != nil {
		return account, err
	}
	m := newMove(root, tree, blog, options, account)
	return account, m.bringAll(ctx, r.Progress)
}

// convert reads a blog, and settles which of its posts were public.
func (c converter) convert(tree *old.Tree, o old.Options, public string) (*old.Blog, error) {
	blog, err := c.read(tree, o)
	if err != nil {
		return nil, err
	}
	holdDemos(blog, !o.HasWitness)
	if o.HasWitness {
		w, err := readWitness(public)
		if err != nil {
			return nil, SourceError{diag.Msgf("--public can't be %s: %w", public, err)}
		}
		publishListed(blog, w.fromRoot(cmp.Or(blog.Settings.BaseURL, o.Config.BasePath)))
	}
	if blog.Finish != nil {
		blog.Finish()
	}
	return blog, nil
}

// recognise returns the blog in a tree, which may lie a few folders down, as in a zip.
func recognise(top *old.Tree) (*old.Tree, converter, error) {
	const deepest = 3
	level := []*old.Tree{top}
	for range deepest {
		var found, below []*old.Tree
		var names []string
		var chosen converter
		for _, tree := range level {
			if i := slices.IndexFunc(converters, func(c converter) bool { return c.recognises(tree) }); i >= 0 {
				found = append(found, tree)
				names = append(names, tree.Name)
				chosen = converters[i]
			}
			below = append(below, tree.Folders()...)
		}
		if len(found) == 1 {
			return found[0], chosen, nil
		}
		if len(found) > 1 {
			return nil, converter{}, diag.Msgf("it holds several blogs; name one of %s", strings.Join(names, ", "))
		}
		level = below
	}
	return nil, converter{}, diag.Msgf("it is no Jekyll site (_config.yml), Hugo site (hugo.toml), " +
		"Tistory backup (1/1-title.html), " +
		"velog backup (content/*.md) or Obsidian vault (.obsidian/)")
}
