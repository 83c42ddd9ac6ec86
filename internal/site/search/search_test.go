package search

import (
	"encoding/binary"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/samber/lo"
)

type site map[string]func() ([]byte, error)

func (s site) read(t *testing.T, name string) []byte {
	t.Helper()
	if s[name] == nil {
		t.Fatalf("no file %s", name)
	}
	data, err := s[name]()
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func decode[T any](t *testing.T, s site, name string) (value T) {
	t.Helper()
	if err := json.Unmarshal(s.read(t, name), &value); err != nil {
		t.Fatal(err)
	}
	return value
}

// postsWith looks a gram up as the browser does.
func (s site) postsWith(t *testing.T, wanted gram) []int {
	t.Helper()
	shards := decode[index](t, s, "index.json").Shards
	data := s.read(t, fmt.Sprintf("grams-%d.bin", int(wanted)%shards))
	next := func() int {
		value, n := binary.Uvarint(data)
		data = data[n:]
		return int(value)
	}
	for h := 0; len(data) > 0; {
		h += next()
		posts := make([]int, next())
		post := 0
		for i := range posts {
			post += next()
			posts[i] = post
		}
		if h == int(wanted) {
			return posts
		}
	}
	return nil
}

func marked(m mark, g gram) gram { return gram(m)<<gramBits | g }

func TestGramsLeadToTheirPosts(t *testing.T) {
	s := site(Files([]Post{
		{Title: "보물섬", Text: "너비 \n우선 2-SAT 큐를 힙스터"},
		{Text: strings.Repeat("긴 글 ", shardBytes)}, // so that there are several shards
		{Tags: []string{"BFS"}, Problems: []string{"2589 보물섬"}, Text: "관광"},
		{Text: "트리\n" + strings.Repeat("정점 ", manyTimes) + "간선 간선 간선", Headings: []Heading{{Text: "트리"}}},
	}, Vocabulary{}))
	if n := decode[index](t, s, "index.json").Shards; n < 2 {
		t.Errorf("%d shards for a large blog", n)
	}
	for _, c := range []struct {
		why  string
		gram gram
		want []int
	}{
		{"a title and a problem", hash('보', '물'), []int{0, 2}},
		{"one character", hash(alone, '섬'), []int{0, 2}},
		{"across white space", hash('비', '우'), []int{0}},
		{"a tag, in lower case", hash('b', 'f'), []int{2}},
		{"the next syllable's first consonant", hash('너', '\u1107'), []int{0}},
		{"a syllable's first two keys", hash(asOpening, '고'), []int{2}},
		{"across a hyphen", hash('2', 's'), []int{0}},
		{"a word of one syllable", hash(asWord, '큐'), []int{0}},
		{"the start of a longer word", hash(asWord, '힙'), nil},
		{"many times", marked(many, hash('정', '점')), []int{3}},
		{"several times", marked(several, hash('간', '선')), []int{3}},
		{"several times are not many", marked(many, hash('간', '선')), nil},
		{"in a heading", marked(inHeading, hash('트', '리')), []int{3}},
		{"in no heading", marked(inHeading, hash('정', '점')), nil},
		{"the wrong order", hash('물', '보'), nil},
	} {
		if got := s.postsWith(t, c.gram); !slices.Equal(got, c.want) {
			t.Errorf("%s: posts %v; want %v", c.why, got, c.want)
		}
	}
}

func TestOpening(t *testing.T) {
	const want = "가다고오호우부흐히"
	if got := strings.Map(opening, "가닭관왜회웬뷔흰힣"); got != want {
		t.Errorf("got %s; want %s", got, want)
	}
}

func TestEachTextIsInItsChunk(t *testing.T) {
	var posts []Post
	for i, size := range []int{0, 10, 2 * chunkBytes, 0, chunkBytes / 3, chunkBytes / 3, chunkBytes / 2} {
		posts = append(posts, Post{Text: strings.Repeat(fmt.Sprint(i), size)})
	}
	s := site(Files(posts, Vocabulary{}))
	listed := decode[index](t, s, "index.json").Posts
	for i, p := range listed {
		first := slices.IndexFunc(listed, func(q Post) bool { return q.Chunk == p.Chunk })
		items := decode[[]any](t, s, fmt.Sprintf("text-%d.json", p.Chunk))
		var texts []string
		for _, item := range items[:len(items)-1] {
			texts = append(texts, item.(string))
		}
		if texts[i-first] != posts[i].Text {
			t.Errorf("post %d has another's text", i)
		}
		if size := len(strings.Join(texts, "")); len(texts) > 1 && size > chunkBytes {
			t.Errorf("chunk %d has %d bytes of several posts", p.Chunk, size)
		}
	}
}

func TestVersionFollowsTheText(t *testing.T) {
	version := func(text string) uint32 {
		return decode[index](t, Files([]Post{{Text: text}}, Vocabulary{}), "index.json").Version
	}
	if a, again, b := version("가"), version("가"), version("나"); a != again || a == b {
		t.Errorf("versions %d, %d and %d; want only the first two equal", a, again, b)
	}
}

func TestAnEmptyBlogCanBeSearched(t *testing.T) {
	s := site(Files(nil, Vocabulary{}))
	if decode[index](t, s, "index.json").Posts == nil || s.postsWith(t, hash(alone, '가')) != nil {
		t.Errorf("index.json is %s; want an empty list of posts", s.read(t, "index.json"))
	}
}

func TestTopicsAndNamesLeadToTheirPosts(t *testing.T) {
	own := [][]string{{"디셋", "union-find"}, {"숨긴 주제", "hidden topic"}}
	s := site(Files([]Post{
		{Text: "유니온 파인드를 쓴다"},
		{Text: "Disjoint-Set", Code: []string{"while (next_permutation(a, a + 10));"}},
		{Text: "유파운드, reunion finder", Code: []string{"// 다음 순열", "nextPermutation()"}},
		{Text: "디셋과 유파운드"},
	}, Vocabulary{Same: own}))
	same := decode[index](t, s, "index.json").Same
	builtIn := slices.IndexFunc(same, func(names []string) bool { return slices.Contains(names, "DSU") })
	for why, c := range map[string]struct {
		gram gram
		want []int
	}{
		"any name, with a particle":   {topicGram(builtIn), []int{0, 1}},
		"the author's own joins them": {topicGram(len(same) - 2), []int{0, 1, 3}},
		"a name in either style":      {nameGram("nextpermutation"), []int{1, 2}},
		"a part of one":               {nameGram("permutation"), []int{1}},
		"code is not text":            {hash('순', '열'), nil},
	} {
		if got := s.postsWith(t, c.gram); !slices.Equal(got, c.want) {
			t.Errorf("%s: posts %v; want %v", why, got, c.want)
		}
	}
	if unused := same[len(same)-1]; len(unused) > 0 {
		t.Errorf("the index has %q, which no post names", unused)
	}
}

func TestEachTopicOfTheGlossaryHasSeveralNames(t *testing.T) {
	for _, names := range newGlossary(nil) {
		isBadName := func(name string) bool { return folded(name) == "" || strings.Contains(name, ",") }
		if len(lo.UniqBy(names, folded)) != len(names) || len(names) < 2 || slices.ContainsFunc(names, isBadName) {
			t.Errorf("%q must be two or more names that differ by more than gaps and case", names)
		}
	}
}
