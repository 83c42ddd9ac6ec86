package site

import (
	"cmp"
	"net/url"
	"slices"

	"github.com/samber/lo"

	"example.com/pulgo.git/internal/files"
)

// none is the value with which a filter of the table takes the problems that have no website, or no tier.
const none = "none"

// A facet is what problems are counted and filtered by.
type facet struct {
	filter string // its name in the table's address
	values func(*Problem) []string
	ofNone string // what readers see for none
}

var (
	byJudge    = facet{"judge", func(p *Problem) []string { return []string{cmp.Or(p.Judge, none)} }, "기타"}
	byTier     = facet{"tier", func(p *Problem) []string { return []string{cmp.Or(p.Tier.Family, none)} }, "난이도 없음"}
	byTag      = facet{"tag", func(p *Problem) []string { return p.Tags }, none}
	byLanguage = facet{"language", func(p *Problem) []string { return p.Languages }, none}
)

func problemList(c *catalog) *ProblemList {
	rows := c.cards.rows
	easiestFirst := slices.SortedStableFunc(slices.Values(rows), func(a, b *Problem) int { return a.Tier.Rank - b.Tier.Rank })
	tiered, untiered := lo.FilterReject(easiestFirst, func(p *Problem, _ int) bool { return p.Tier.Name != "" })
	list := &ProblemList{
		Rows:      rows,
		Judges:    mostFirst(c.count(rows, byJudge, nil)),
		Tags:      mostFirst(c.count(rows, byTag, nil)),
		Languages: mostFirst(c.count(rows, byLanguage, nil)),
		Tiers:     c.count(tiered, byTier, nil),
		Undated:   lo.CountBy(rows, func(p *Problem) bool { return len(p.Days) == 0 }),
		AllSolved: lo.EveryBy(rows, func(p *Problem) bool { return p.Solved }),
	}
	list.TagsByName = slices.SortedFunc(slices.Values(list.Tags), byName)

	ofJudge := lo.GroupBy(tiered, func(p *Problem) string { return byJudge.values(p)[0] })
	for _, judge := range list.Judges {
		if own := ofJudge[judge.Value]; own != nil {
			list.Scales = append(list.Scales, &Scale{judge.Name, c.count(own, byTier, choice{byJudge.filter: judge.Value})})
		}
	}
	if len(tiered) > 0 && len(untiered) > 0 {
		list.Scales = append(list.Scales, &Scale{Tiers: c.count(untiered, byTier, nil)})
	}
	scaleBars(lo.FlatMap(list.Scales, func(s *Scale, _ int) []*Count { return s.Tiers }))

	if number := lo.CountBy(rows, func(p *Problem) bool { return p.Review }); number > 0 {
		list.Review = &Count{Name: "다시 풀기", Number: number, Value: "on", URL: c.tableOf(choice{"review": "on"})}
	}
	return list
}

// A choice holds values for the table's filters, by their names.
type choice map[string]string

// tableOf returns the address of the table, filtered.
func (c *catalog) tableOf(chosen choice) string {
	query := url.Values{}
	for filter, value := range chosen {
		query.Set(filter, value)
	}
	return c.addresses.of(problemsPath) + "?" + query.Encode() + "#pulgo-filters"
}

// count counts a facet's values, in the order in which they first come. The rows are those of an earlier choice.
func (c *catalog) count(rows []*Problem, by facet, earlier choice) (counts []*Count) {
	values := lo.FlatMap(rows, func(p *Problem, _ int) []string { return by.values(p) })
	numbers := lo.CountValues(values)
	for _, value := range lo.Uniq(values) {
		count := &Count{Name: value, Number: numbers[value], Value: value}
		count.URL = c.tableOf(lo.Assign(earlier, choice{by.filter: value}))
		if value == none {
			count.Name = by.ofNone
		}
		counts = append(counts, count)
	}
	scaleBars(counts)
	return counts
}

// scaleBars gives the bars of one chart their lengths.
func scaleBars(counts []*Count) {
	most := lo.Max(lo.Map(counts, func(count *Count, _ int) int { return count.Number }))
	for _, count := range counts {
		count.Percent = max(1, 100*count.Number/most)
	}
}

func mostFirst(counts []*Count) []*Count {
	slices.SortFunc(counts, func(a, b *Count) int { return cmp.Or(b.Number-a.Number, byName(a, b)) })
	return counts
}

func byName(a, b *Count) int { return files.CompareNames(a.Name, b.Name) }
