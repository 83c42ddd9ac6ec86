//go:build all

package browser

import (
	"testing"

	"github.com/chromedp/chromedp/kb"
)

const numbers = "tbody td:nth-child(2)"

func TestProblemTable(t *testing.T) {
	t.Parallel()
	p := visit(t, "problems/")
	choose := func(name, value string) {
		eval[any](p, `{
			const select = $("select[name=%s]");
			select.value = %q;
			select.dispatchEvent(new Event("change", {bubbles: true}));
		}`, name, value)
	}
	choose("judge", "백준")
	p.click("th:nth-child(2) button")
	p.shows(numbers, "9", "1000", "2589")
	p.press(kb.Enter)
	p.shows(numbers, "2589", "1000", "9")
	p.shows("[aria-sort=descending]", "번호")
	p.click("th:nth-child(4) button")
	p.shows("tbody .tier", "Bronze V", "Silver I", "Gold V")
	choose("tag", "수학")
	p.shows(numbers, "1000")
	choose("judge", "")
	p.shows(numbers, "1000", "120") // which has no tier
	choose("tier", "Gold")
	p.shows(".filters output", "0문제")
	choose("tag", "")
	p.shows(numbers, "2589")
	p.click("tbody tr:not([hidden]) td:nth-child(3) a")
	p.isAt("posts/island/#풀이")
	p.mentions(":target", "풀이")
	p.back()
	p.shows(numbers, "2589")
}

func TestTheAddressHoldsTheTablesChoices(t *testing.T) {
	t.Parallel()
	p := visit(t, "problems/")
	for text, want := range map[string]string{"ㅂㅁㅅ": "2589", "#2589번": "2589", "수학 bronze": "1000", "보물서": "2589"} {
		p.fill(".filters input", text)
		p.shows(numbers, want)
	}
	p.fill(".filters input", "수학")
	p.click("th:nth-child(2) button")
	p.press(kb.Enter)
	p.expect(`decodeURIComponent(location.search)`, "?q=수학&sort=-number")

	other := visit(t, "problems/?q=수학&sort=-number&tier=Wood")
	other.shows(numbers, "1000", "120")
	other.expect(`[$(".filters input").value, $("[name=tier]").selectedOptions[0].text]`, []string{"수학", "모두"})
}

func TestOnAPhoneTheTableComesFirstAndWhole(t *testing.T) {
	t.Parallel()
	p := visit(t, "problems/")
	const isTableFirst = `$("table").getBoundingClientRect().top < $(".charts").getBoundingClientRect().top`
	p.expect(isTableFirst, false)
	p.resize(360)
	p.expect(isTableFirst, true)
	p.expect(`$$("tbody .tier").map((tier) => tier.getBoundingClientRect().right <= 360)`, []bool{true, true, true})
}
