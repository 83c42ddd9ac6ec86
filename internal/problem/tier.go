package problem

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/samber/lo"

	"example.com/pulgo.git/internal/config/website"
)

// A Tier is a problem's difficulty. The zero Tier is none.
type Tier struct {
	Name   string // "Gold V", "Lv. 2"
	Family string // "Gold", "Lv. 2": what the chart counts, and what names its colour
	Rank   int    // ascends with difficulty
}

// Each scale has its own range of ranks, so that the table of problems keeps them apart.
const (
	ranksPerMetal    = 10
	firstLevelRank   = 100
	firstWordRank    = 200
	firstLevelDRank  = 300
	firstRatingsRank = 1000
)

var (
	// metals has the spellings of each of solved.ac's families, its own name first.
	metals = [][]string{
		{"Bronze", "b", "브론즈", "브"},
		{"Silver", "s", "실버", "실"},
		{"Gold", "g", "골드", "골"},
		{"Platinum", "p", "plat", "플래티넘", "플레티넘", "플래", "플레", "플"},
		{"Diamond", "d", "dia", "다이아몬드", "다이아", "다"},
		{"Ruby", "r", "루비", "루"},
	}
	numerals   = []string{"I", "II", "III", "IV", "V"}
	levelWords = []string{"lv", "level", "레벨"}

	level  = regexp.MustCompile(`^(?:` + strings.Join(levelWords, "|") + `)\d$`) // Programmers
	levelD = regexp.MustCompile(`^d[1-8]$`)                                      // SWEA
	rating = regexp.MustCompile(`^\*?\d{3,4}$`)                                  // Codeforces
	words  = []string{"easy", "medium", "hard", "쉬움", "보통", "어려움"}               // LeetCode and Codetree

	// Roman numerals also exist as single characters, which Korean keyboards offer.
	plainSpelling = strings.NewReplacer(".", "", "-", "", "_", "", "ⅰ", "1", "ⅱ", "2", "ⅲ", "3", "ⅳ", "4", "ⅴ", "5")
)

// ParseTier reads a tier in any usual spelling: "Gold IV", "골드 4", "gold4", "G4". The website may be nil.
func ParseTier(text string, on *website.Website) (Tier, bool) {
	key := plainSpelling.Replace(strings.ToLower(strings.Join(strings.Fields(text), "")))
	number, _ := strconv.Atoi(strings.TrimLeftFunc(key, func(r rune) bool { return r < '0' || r > '9' }))
	alone := func(name string, rank int) (Tier, bool) { return Tier{name, name, rank}, true }
	switch {
	case key == "" || key == "unrated":
		return Tier{}, true
	case on != nil && on.HasLevelsD && levelD.MatchString(key):
		return alone(strings.ToUpper(key), firstLevelDRank+number)
	case level.MatchString(key):
		return alone("Lv. "+strconv.Itoa(number), firstLevelRank+number)
	case slices.Contains(words, key):
		return alone(lo.Capitalize(key), firstWordRank+slices.Index(words, key))
	case rating.MatchString(key):
		return alone("*"+strings.TrimPrefix(key, "*"), firstRatingsRank+number)
	}
	return parseMetal(key)
}

func parseMetal(key string) (Tier, bool) {
	for i, spellings := range metals {
		family := spellings[0]
		lowestRank := i*ranksPerMetal + 1
		for _, spelling := range spellings {
			step, found := strings.CutPrefix(key, strings.ToLower(spelling))
			if !found {
				continue
			}
			isOneLetter := len([]rune(spelling)) == 1
			if step == "" && !isOneLetter {
				return Tier{family, family, lowestRank}, true
			}
			for n, numeral := range numerals { // I is the hardest
				if step == strconv.Itoa(n+1) || step == strings.ToLower(numeral) {
					return Tier{family + " " + numeral, family, lowestRank + len(numerals) - n}, true
				}
			}
		}
	}
	return Tier{}, false
}

func tierNames() []string {
	var names []string
	for _, spellings := range metals {
		for _, numeral := range numerals {
			names = append(names, spellings[0]+" "+numeral)
		}
	}
	return names
}

// TierSpellings returns the name of each tier that has a step or a level, and then the other ways to type it.
func TierSpellings() (tiers [][]string) {
	withEach := func(words []string, step string) []string {
		return lo.Map(words, func(word string, _ int) string { return word + step })
	}
	for _, spellings := range metals {
		for n, numeral := range numerals {
			tiers = append(tiers, slices.Concat(withEach(spellings, " "+numeral), withEach(spellings, strconv.Itoa(n+1))))
		}
	}
	for _, digit := range "0123456789" {
		tiers = append(tiers, append([]string{"Lv. " + string(digit)}, withEach(levelWords, string(digit))...))
	}
	return tiers
}
