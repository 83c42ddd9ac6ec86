package adopt

import (
	"regexp"
	"slices"
	"strings"

	"example.com/pulgo.git/internal/author/scaffold"
	"example.com/pulgo.git/internal/config/website"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/post"
	"example.com/pulgo.git/internal/problem/samples"
)

// A topic is the problem that a part of a post is about, with the samples that it quotes.
type topic struct {
	solves  website.ProblemID
	dir     files.Path // the problem's folder; "" if that is not clear
	samples samples.Set
}

// topicOf returns the zero topic for no problem, and for several.
func topicOf(problems []website.ProblemID, text string) topic {
	if len(problems) != 1 {
		return topic{}
	}
	dir, err := scaffold.FolderOf(problems[0])
	if err != nil {
		return topic{}
	}
	return topic{problems[0], dir, samples.InPost(text)}
}

var webAddress = regexp.MustCompile(`https?://[!#-&*-;=?-Z_a-z~]+`)

// topicsOf returns the topic of each of a post's lines: that of the innermost section which has its own, or else the post's.
func topicsOf(p *post.Post, o outline, websites website.List) []*topic {
	type part struct {
		problems []website.ProblemID
		text     strings.Builder // without that of the parts inside it
		end      int
		topic    topic
	}
	whole := &part{problems: p.Solves.Problems, end: len(o.lines)}
	all, open := []*part{whole}, []*part{whole}
	topics := make([]*topic, len(o.lines))
	for i, line := range o.lines {
		open = slices.DeleteFunc(open, func(each *part) bool { return each.end <= i })
		if o.levels[i] > 0 && !p.Solves.IsNone() {
			s := o.sectionAt(i)
			section := website.Section{Heading: o.headingOf(s), PostTitle: p.Title, Around: open[len(open)-1].problems}
			section.Links = webAddress.FindAllString(o.textOf(s), -1)
			own := websites.InSection(section)
			hasOthers := len(own) > 0 && !slices.EqualFunc(own, section.Around, website.ProblemID.Is)
			isUnclear := len(own) == 0 && p.Solves.Source != post.FromKey && websites.PointsElsewhere(section)
			if hasOthers || isUnclear {
				open = append(open, &part{problems: own, end: s.end})
				all = append(all, open[len(open)-1])
			}
		}
		innermost := open[len(open)-1]
		innermost.text.WriteString(line)
		topics[i] = &innermost.topic
	}
	for _, each := range all {
		each.topic = topicOf(each.problems, each.text.String())
	}
	return topics
}
