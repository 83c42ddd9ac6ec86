package site

import (
	"cmp"
	"encoding/xml"
	"time"
)

const (
	feedFile    = "feed.xml"
	sitemapFile = "sitemap.xml"
)

// Naver takes a feed of under 10 MB, and readers want only what is recent.
const (
	feedPosts = 50
	feedBytes = 9 << 20
)

// addFeeds adds what other sites read. All of it but robots.txt needs whole addresses.
func addFeeds(t *table, c *catalog, lists []list) {
	robots := "User-agent: *\nAllow: /\n"
	if c.config.Origin != "" {
		robots += "\nSitemap: " + c.addresses.whole(c.addresses.of(sitemapFile)) + "\n"
		t.addUnlessStatic(feedFile, (*renderer).feed)
		t.addUnlessStatic(sitemapFile, func(*renderer) (string, error) { return sitemap(c, lists) })
	}
	t.addUnlessStatic("robots.txt", constant(robots))
	t.addUnlessStatic(".nojekyll", constant("")) // or GitHub Pages runs Jekyll over a pushed public/
}

// xmlDocument returns root as the text of an XML file. encoding/xml puts U+FFFD for each character that XML can't hold.
func xmlDocument(root any) (string, error) {
	data, err := xml.MarshalIndent(root, "", " ")
	return xml.Header + string(data) + "\n", err
}

type rss struct {
	XMLName     xml.Name   `xml:"rss"`
	Version     string     `xml:"version,attr"`
	Title       string     `xml:"channel>title"`
	Link        string     `xml:"channel>link"`
	Description string     `xml:"channel>description"`
	Language    string     `xml:"channel>language"`
	Items       []feedItem `xml:"channel>item"`
}

type feedItem struct {
	Title       string   `xml:"title"`
	Link        string   `xml:"link"`
	GUID        string   `xml:"guid"`
	Date        string   `xml:"pubDate,omitempty"`
	Authors     []string `xml:"http://purl.org/dc/elements/1.1/ creator"`
	Categories  []string `xml:"category"`
	Description string   `xml:"description"`
}

func (r *renderer) feed() (string, error) {
	feed := rss{
		Version:     "2.0",
		Title:       r.info.Title,
		Link:        r.addresses.whole(r.info.URL),
		Description: cmp.Or(r.info.Description, r.info.Title),
		Language:    "ko",
	}
	size := 0
	for _, e := range r.timeline {
		if e.Draft {
			continue
		}
		item, err := r.feedItem(e)
		if err != nil {
			return "", err
		}
		data, _ := xml.Marshal(item) // it holds only strings
		if size+len(data) <= feedBytes {
			feed.Items = append(feed.Items, item)
			size += len(data)
		}
		isNearlyFull := size > feedBytes*9/10
		if len(feed.Items) == feedPosts || isNearlyFull {
			break
		}
	}
	return xmlDocument(feed)
}

func (r *renderer) feedItem(e *entry) (feedItem, error) {
	body, _, err := r.body(e, forFeed)
	address := r.addresses.whole(e.view.URL)
	item := feedItem{Title: e.Title, Link: address, GUID: address, Categories: e.Tags, Description: string(body)}
	item.Authors = e.Authors
	if !e.Date.IsZero() {
		item.Date = e.Date.Format(time.RFC1123Z)
	}
	return item, err
}

type urlSet struct {
	XMLName xml.Name `xml:"http://www.sitemaps.org/schemas/sitemap/0.9 urlset"`
	Places  []place  `xml:"url"`
}

type place struct {
	Address  string `xml:"loc"`
	Modified string `xml:"lastmod,omitempty"`
}

func sitemap(c *catalog, lists []list) (string, error) {
	var places []place
	for _, e := range c.listed {
		if e.Draft {
			continue
		}
		p := place{Address: c.addresses.whole(e.view.URL)}
		if date := cmp.Or(e.Updated, e.Date); !date.IsZero() {
			p.Modified = date.Format(time.RFC3339)
		}
		places = append(places, p)
	}
	for _, l := range lists {
		places = append(places, place{Address: c.addresses.whole(c.addresses.of(l.path))})
	}
	for _, s := range c.cards.solved {
		places = append(places, place{Address: c.addresses.whole(s.row.Page)})
	}
	const mostPlaces = 50_000 // that a sitemap may hold; posts come first
	return xmlDocument(urlSet{Places: places[:min(mostPlaces, len(places))]})
}
