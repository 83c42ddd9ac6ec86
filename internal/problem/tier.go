package problem

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// A Tier is a problem's difficulty. The zero Tier is none.
type Tier struct {
	Name   string // "Gold V", "Lv. 2"
	Family string // "Gold", "Lv. 2": what the chart counts, and what names its colour
	Rank   int    // ascends with difficulty
}

var (
	metals = [][]string{
		{"Bronze", "b", "브론즈", "브"}, {"Silver", "s", "실버", "실"}, {"Gold", "g", "골드", "골"},
		{"Platinum", "p", "plat", "플래티넘", "플레티넘", "플래", "플레", "플"},
		{"Diamond", "d", "dia", "다이아몬드", "다이아", "다"}, {"Ruby", "r", "루비", "루"},
	}
	numerals = []string{"I", "II", "III", "IV", "V"}
	// Other judges' scales: Programmers' levels, and Codeforces' ratings.
	level  = regexp.MustCompile(`^(?:lv|level|레벨)(\d)$`)
	rating = regexp.MustCompile(`^\*?(\d{3,4})$`)
)

// ParseTier reads a tier in any usual spelling: "Gold IV", "골드 4", "gold4", "G4".
func ParseTier(text string) (Tier, bool) {
	// Roman numerals also exist as single characters, which Korean keyboards offer.
	key := strings.NewReplacer(".", "", "-", "", "_", "", "ⅰ", "1", "ⅱ", "2", "ⅲ", "3", "ⅳ", "4", "ⅴ", "5").
		Replace(strings.ToLower(strings.Join(strings.Fields(text), "")))
	for i, names := range metals {
		for _, name := range names {
			step, ok := strings.CutPrefix(key, strings.ToLower(name))
			if !ok {
				continue
			}
			if step == "" && len(name) > 3 {
				return Tier{names[0], names[0], i*10 + 1}, true
			}
			for n, numeral := range numerals {
				if step == strconv.Itoa(n+1) || step == strings.ToLower(numeral) {
					return Tier{names[0] + " " + numeral, names[0], i*10 + 6 - n}, true
				}
			}
		}
	}
	if m := level.FindStringSubmatch(key); m != nil {
		return Tier{"Lv. " + m[1], "Lv. " + m[1], 100 + int(m[1][0]-'0')}, true
	}
	if i := slices.Index([]string{"easy", "medium", "hard"}, key); i >= 0 {
		name := strings.ToUpper(key[:1]) + key[1:]
		return Tier{name, name, 200 + i}, true
	}
	if m := rating.FindStringSubmatch(key); m != nil {
		n, _ := strconv.Atoi(m[1])
		return Tier{"*" + m[1], "*" + m[1], 1000 + n}, true
	}
	return Tier{}, key == "" || key == "unrated"
}

func tierNames() []string {
	var names []string
	for _, metal := range metals {
		for _, numeral := range numerals {
			names = append(names, metal[0]+" "+numeral)
		}
	}
	return names
}
