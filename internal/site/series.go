package site

import "slices"

// placeInSeries puts each series' posts in the order in which they are read, and tells each post its place.
func placeInSeries(series []*Term) {
	for _, s := range series {
		slices.Reverse(s.Posts)
		for i, p := range s.Posts {
			part := &SeriesPart{Term: s, Post: p, Number: i + 1}
			if i > 0 {
				part.Previous = s.Posts[i-1]
			}
			if i+1 < len(s.Posts) {
				part.Next = s.Posts[i+1]
			}
			p.Series = append(p.Series, part)
		}
	}
}
