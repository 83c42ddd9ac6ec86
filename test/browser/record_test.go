//go:build all

package browser

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

// pushProblem writes a problem as BaekjoonHub does. The extension is of a language that pulgo need not run.
func pushProblem(t *testing.T, b blog, judge, tier string, number int, title, tags, date, extension string) (folder string) {
	t.Helper()
	address := map[string]string{
		"백준":     "https://www.acmicpc.net/problem/",
		"프로그래머스": "https://school.programmers.co.kr/learn/courses/30/lessons/",
	}[judge]
	readme := fmt.Sprintf("# [%s] %s - %d\n\n[문제 링크](%s%[3]d)\n\n### 분류\n\n%[5]s\n\n", tier, title, number, address, tags)
	if date != "" {
		readme += "### 제출 일자\n\n" + date + " 10:00:00\n\n"
	}
	folder = fmt.Sprintf("%s/x/%d. 문제/", judge, number)
	b.write(t, folder+"README.md", readme+"### 문제 설명\n")
	b.write(t, folder+"문제"+extension, "fun main() {}\n")
	return folder
}

var study builtOnce

// studyBlog returns a blog of 69 problems and a long series, built once. Tests only read it.
func studyBlog(t *testing.T) blog {
	t.Helper()
	return study.get(t, "study", func(b blog) {
		b.write(t, "pulgo.toml", "solution_folders = [\"백준\", \"프로그래머스\"]\npublish_solutions = true\n")
		pushProblem(t, b, "백준", "Silver I", 1000, "더하기", "너비 우선 탐색", "2026년 3월 4일", ".kt")
		pushProblem(t, b, "백준", "Silver II", 11000, "2 빼기", "수학", "2026년 3월 4일", ".kt")
		pushProblem(t, b, "백준", "Silver III", 1002, "$N^2$ 곱하기", "수학, C++", "2026년 3월 2일", ".swift")
		again := pushProblem(t, b, "백준", "Gold IV", 1003, "나누기", "너비 우선 탐색", "2024년 2월 29일", ".kt")
		b.write(t, again+"problem.toml", "review = true\n")
		pushProblem(t, b, "백준", "Unrated", 1004, "숫자 박스 대문자 바꾸기 리스트", "수학", "", ".kt")
		pushProblem(t, b, "프로그래머스", "level 2", 1000, "묶기", "", "2026년 3월 1일", ".sql")
		pushProblem(t, b, "프로그래머스", "level 1", 2002, "2개 뽑기", "", "2026년 3월 1일", ".sql")
		b.write(t, "solutions/boj/1005/main.py", "print(1)\n")
		b.write(t, "solutions/boj/1006/main.js", "console.log(1)\n")
		for i := range 60 {
			tags := strings.Join([]string{"구현", "아주 길어서 줄을 바꾸는 태그", "그만큼 길어서 줄을 바꾸는 태그", "또 하나의 긴 태그"}[:1+i%4], ", ")
			date := fmt.Sprintf("2025년 %d월 5일", 4+i%9)
			pushProblem(t, b, "백준", "Bronze V", 5000+i, fmt.Sprint("연습 ", 5000+i), tags, date, ".kt")
		}
		for day := 1; day <= 20; day++ {
			front := fmt.Sprintf("---\ntitle: %d일째\nseries: 매일\nlastmod: 2026-01-15 21:00\n---\n\n", day)
			b.write(t, fmt.Sprintf("content/2026-01-%02d-day-%[1]d.md", day), front+"쉬었다.\n")
		}
		b.write(t, "content/2026-03-05-about.md", "---\ntitle: 나누기 다시 보기\nproblem: boj 1003\n---\n\n"+
			strings.Repeat("앞의 문단.\n\n", 60)+"<details><summary>힌트</summary>\n\n**몫**과 비둘기를 본다.\n\n</details>\n")
		b.write(t, "content/2026-03-20-hidden.md", "---\ntitle: 숨은 글\nproblem: boj 9999\nhidden: true\n---\n")
	})
}

const (
	filterField = "[name=q]"
	rowCount    = ".filters output"
)

func TestTheTableReadsAQueryAsTheSearchDoes(t *testing.T) {
	t.Parallel()
	p := host(t, studyBlog(t))
	p.open("problems/?sort=number")
	for _, c := range [][]string{
		{"Lv. 2", "1000"},
		{"Silver II", "11000"},
		{"Silver I", "1000"},
		{"실버", "1000", "1002", "11000"},
		{"s3", "1002"},
		{"boj 1000", "1000"},
		{"1000", "1000", "1000", "11000"},
		{"골드", "1003"},
		{"bfs", "1000", "1003"},
		{"백준 골드 4", "1003"},
		{"python", "1005"},
		{"java"},
		{"파이썬", "1005"},
		{"go"},
		{"자바"},
		{"러스트"},
		{"tngkr", "1002", "1004", "11000"},
	} {
		p.fill(filterField, c[0])
		p.shows(numbers, c[1:]...)
	}
	p.shows(rowCount, "‘tngkr’ 대신 ‘수학’ 검색 결과: 3문제")
	p.click("[type=reset]")
	p.shows(rowCount, "69문제")
	p.expect(`location.search`, "?sort=number")
}

func TestWhatANumberMeansBesideAWebsitesName(t *testing.T) {
	t.Parallel()
	b := blog(t.TempDir())
	b.write(t, "pulgo.toml", "publish_solutions = true\n")
	for number, rating := range map[string]string{"4A": "800", "5B": "1800", "1800C": "1200"} {
		b.write(t, "solutions/codeforces/"+number+"/main.kt", "fun main() {}\n")
		b.write(t, "solutions/codeforces/"+number+"/problem.toml", fmt.Sprintf("title = 'A + B'\ntier = %q\n", rating))
	}
	b.write(t, "solutions/practice/sum/main.kt", "fun main() {}\n")
	b.build(t)
	p := host(t, b)
	p.open("problems/?sort=number")
	for _, c := range [][]string{
		{"cf 800", "4A"},
		{"cf 1800", "5B"},
		{"cf 1800c", "1800C"},
		{"*800", "4A"},
		{"cf 180", "5B", "1800C"},
		{"cf a + b", "4A", "5B", "1800C"}, // the sign is no number, of a problem that has none
	} {
		p.fill(filterField, c[0])
		p.shows(numbers, c[1:]...)
	}
}

func TestTheTableSaysThatItCouldNotReadAQuery(t *testing.T) {
	t.Parallel()
	p := host(t, studyBlog(t))
	p.open("problems/")
	p.refuse("search/")
	p.fill(filterField, "골드")
	p.mentions(rowCount, "불러오지 못했습니다")
	p.refuse("")
	p.press(kb.Enter)
	p.shows(numbers, "1003")
}

func TestBackFromTheChartsReturnsToTheTop(t *testing.T) {
	t.Parallel()
	p := host(t, studyBlog(t))
	p.resize(360)
	p.open("problems/")
	p.shows(rowCount, "69문제")
	p.click(".to-charts a")
	p.expect(`scrollY > 1000`, true)
	p.back()
	p.expect(`scrollY < 2`, true)
}

func TestTiersSortWithinTheirWebsiteAndNoneComesLast(t *testing.T) {
	t.Parallel()
	p := host(t, studyBlog(t))
	const tiers = `[...new Set($$("tbody td:nth-child(4)").map((cell) => cell.textContent))].join()`
	p.open("problems/?sort=tier")
	p.expect(tiers, "Bronze V,Silver III,Silver II,Silver I,Gold IV,Lv. 1,Lv. 2,")
	p.click("[data-name=tier] button")
	p.expect(tiers, "Gold IV,Silver I,Silver II,Silver III,Bronze V,Lv. 2,Lv. 1,")
	p.click("[data-name=date] button")
	p.expect(`[0, -1].map((i) => $$("tbody td:last-child").at(i).textContent)`, []string{"2024-02-29", ""})
}

func TestEachPartOfTheRecordLeadsToAsManyRowsAsItCounts(t *testing.T) {
	t.Parallel()
	p := host(t, studyBlog(t))
	p.open("")
	p.shows(".totals a", "푼 문제 69", "백준 67", "프로그래머스 2", "다시 풀기 1")
	p.mentions(".charts", "난이도 없음3")
	p.mentions(".record", "날짜를 알 수 없는 3문제")
	p.shows(".calendar figcaption span:first-child", "2025.3.2 – 2026.3.5 · 공부한 날 33일")
	p.expect(`$$("details .calendar a").map((day) => day.title)`, []string{"2024년 2월 29일: 1문제"})
	p.expect(`$('[title="2026년 1월 3일: 글 1편"]').pathname`, subPath+"posts/day-3/")
	p.expect(`[...$('[title^="2026년 3월 4일"]').parentNode.children].findIndex((day) => day.title.includes("3월 4일"))`, 4)

	counted := eval[map[string]int](p, `Object.fromEntries([
		...$$(".totals a").map((a) => [a.href, Number(a.lastChild.textContent)]),
		...$$(".chart a").map((a) => [a.href, Number(a.parentNode.nextSibling.textContent)]),
		...$$(".calendar a[title*=문제]").map((a) => [a.href, Number(a.title.match(/(\d+)문제/)[1])]),
	])`)
	if len(counted) < 30 {
		t.Errorf("the record has only these links: %v", counted)
	}
	for address, number := range counted {
		p.open(strings.TrimPrefix(address, p.origin+subPath))
		p.shows(rowCount, strconv.Itoa(number)+"문제")
	}
}

func TestWithFewProblemsTheRecordIsALine(t *testing.T) {
	t.Parallel()
	p := visit(t, "")
	p.mentions(".totals", "푼 문제")
	p.shows(".calendar, .charts")
	p.open("page/2/")
	p.shows(".totals")
}

func TestTheRecordIsAccessibleAndFitsAPhone(t *testing.T) {
	t.Parallel()
	p := host(t, studyBlog(t))
	p.loadAxe()
	p.resize(360)
	for _, scheme := range []string{"light", "dark"} {
		p.prefer("color-scheme", scheme)
		for _, page := range []string{"", "problems/?review=on", "problems/boj/1003/"} {
			p.open(page)
			p.expect(`document.documentElement.scrollWidth`, 360)
			p.passesAxe("/" + page + ", " + scheme)
		}
	}
}

func TestAProblemsPageIsNoDeadEnd(t *testing.T) {
	t.Parallel()
	p := host(t, studyBlog(t))
	p.open("problems/boj/1002/")
	p.shows("h1, .pulgo-card .title", "N² 곱하기", "N² 곱하기")
	p.click("[rel=prev]")
	p.mentions(".pulgo-card", "프로그래머스")
	p.click("[rel=next]")
	p.isAt("problems/boj/1002/")
	p.click(".pulgo-card .tags li:last-child a")
	p.shows(numbers, "1002")
	p.expect(`$("[name=tag]").selectedOptions[0].text`, "C++ (1)")
}

func TestAPostInALongSeries(t *testing.T) {
	t.Parallel()
	p := host(t, studyBlog(t))
	p.open("posts/day-15/")
	p.click(".series summary")
	p.expect(`{
		const {x, y} = $(".series [aria-current]").getBoundingClientRect();
		document.elementFromPoint(x + 2, y + 2).textContent
	}`, "15일째")

	const isRevised = `$(".post .byline").textContent.includes("고침")`
	p.expect(isRevised, false)
	p.open("posts/day-14/")
	p.expect(isRevised, true)
}

func TestAFunctionsTableShowsThatItScrolls(t *testing.T) {
	t.Parallel()
	p := visit(t, "posts/tabs/")
	const hint = `getComputedStyle($(".pulgo-case th:last-child"), "::before").opacity`
	p.expect(hint, "0")
	p.resize(240)
	p.expect(hint, "1")
	eval[any](p, `$(".pulgo-case > .table").scrollLeft = 9999`)
	p.expect(hint+" < 0.1", true)
}
