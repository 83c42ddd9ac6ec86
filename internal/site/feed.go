package site

import (
	"cmp"
	"encoding/xml"
	"time"
)

// Naver takes a feed of under 10 MB, and readers want only what is recent.
const (
	feedPosts = 50
	feedBytes = 9 << 20
)

// addFeeds adds what other sites read. All of it but robots.txt needs whole addresses.
func (s *site) addFeeds() {
	robots := "User-agent: *\nAllow: /\n"
	if s.Config.Origin != "" {
		robots += "\nSitemap: " + s.absolute(s.url("sitemap.xml")) + "\n"
		s.addUnlessStatic("feed.xml", s.feed)
		s.addUnlessStatic("sitemap.xml", s.sitemap)
	}
	s.addUnlessStatic("robots.txt", constant([]byte(robots)))
	s.addUnlessStatic(".nojekyll", constant(nil)) // or GitHub Pages runs Jekyll over a pushed public/
}

// encoding/xml puts U+FFFD for each character that XML can't hold.
func marshalXML(document any) ([]byte, error) {
	data, err := xml.MarshalIndent(document, "", " ")
	return append(append([]byte(xml.Header), data...), '\n'), err
}

type feedItem struct {
	Title       string   `xml:"title"`
	Link        string   `xml:"link"`
	GUID        string   `xml:"guid"`
	Date        string   `xml:"pubDate,omitempty"`
	Categories  []string `xml:"category"`
	Description string   `xml:"description"`
}

func (s *site) feed() ([]byte, error) {
	var items []feedItem
	size := 0
	for _, e := range s.timeline() {
		if e.Draft {
			continue
		}
		body, _, err := s.body(e, true)
		if err != nil {
			return nil, err
		}
		address := s.absolute(e.view.URL)
		item := feedItem{Title: e.Title, Link: address, GUID: address, Categories: e.Tags, Description: string(body)}
		if !e.Date.IsZero() {
			item.Date = e.Date.Format(time.RFC1123Z)
		}
		if data, _ := xml.Marshal(item); size+len(data) <= feedBytes {
			items, size = append(items, item), size+len(data)
		}
		if len(items) == feedPosts || size > feedBytes*9/10 {
			break
		}
	}
	return marshalXML(struct {
		XMLName     xml.Name   `xml:"rss"`
		Version     string     `xml:"version,attr"`
		Title       string     `xml:"channel>title"`
		Link        string     `xml:"channel>link"`
		Description string     `xml:"channel>description"`
		Language    string     `xml:"channel>language"`
		Items       []feedItem `xml:"channel>item"`
	}{Version: "2.0", Title: s.info.Title, Link: s.absolute(s.info.URL), Description: cmp.Or(s.info.Description, s.info.Title), Language: "ko", Items: items})
}

func (s *site) sitemap() ([]byte, error) {
	type place struct {
		Address  string `xml:"loc"`
		Modified string `xml:"lastmod,omitempty"`
	}
	var places []place
	for _, e := range s.entries {
		p := place{Address: s.absolute(e.view.URL)}
		if date := cmp.Or(e.Updated, e.Date); !date.IsZero() {
			p.Modified = date.Format(time.RFC3339)
		}
		if !e.Draft {
			places = append(places, p)
		}
	}
	for _, address := range s.listed {
		places = append(places, place{Address: s.absolute(s.url(address))})
	}
	const most = 50_000 // that a sitemap may hold; posts come first
	return marshalXML(struct {
		XMLName xml.Name `xml:"http://www.sitemaps.org/schemas/sitemap/0.9 urlset"`
		Places  []place  `xml:"url"`
	}{Places: places[:min(most, len(places))]})
}
