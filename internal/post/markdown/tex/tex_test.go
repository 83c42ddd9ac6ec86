package tex

import (
	"strings"
	"testing"
)

func TestPlain(t *testing.T) {
	for formula, want := range map[string]string{
		`N \le 10^5`:                          "N ≤ 10⁵",
		`1\leq N\leq10^{18}`:                  "1 ≤ N ≤ 10¹⁸",
		`O(N\log N)`:                          "O(N log N)",
		`O(\log^2 N + \log(M))`:               "O(log² N + log(M))",
		`\log_2{N}`:                           "log₂N",
		`A_{i+1} \times B_Q`:                  "Aᵢ₊₁ × B_Q",
		`2^{N/2}`:                             "2^(N/2)",
		`\frac{N(N+1)}{2}`:                    "(N(N+1))/2",
		`\frac12x`:                            "1/2 x",
		`\frac{1}{2a}`:                        "1/(2a)",
		`O(N\sqrt N), \sqrt{a+b}`:             "O(N√N), √(a+b)",
		`\sqrt[3]{x^2}`:                       "³√x²",
		`\left\lfloor \frac N2 \right\rfloor`: "⌊N/2⌋",
		`{n \choose k} = \binom{n}{n-k}`:      "C(n, k) = C(n, n-k)",
		`\sum_{i=1}^{n} i`:                    "∑ᵢ₌₁ⁿ i",
		`O(\vert S \vert + \vert T\vert)`:     "O(|S| + |T|)",
		`a \equiv b \pmod m`:                  "a ≡ b (mod m)",
		`x \not\in \mathbb{Z}`:                "x ∉ ℤ",
		`\text{가로} \times \mathrm{dp}[i]`:     "가로 × dp[i]",
		`\{1, \cdots, 100\,000\} 50\%`:        "{1, ⋯, 100 000} 50%",
		`\color{red}{\hat x}`:                 "x\u0302",
		`\nosuch{x}`:                          "nosuch x",
		`a} {b^`:                              "a b",
		`\`:                                   "",

		"f = \\begin{cases} 1 & x>0 \\\\\n 0 & x=0 \\end{cases}": "f = {1 x>0; 0 x=0}",
	} {
		if got := Plain(formula); got != want {
			t.Errorf("%s gives %q; want %q", formula, got, want)
		}
	}
}

func TestEachScriptHasAsManyMovedAsPlain(t *testing.T) {
	for _, s := range []script{superscript, subscript} {
		if len(s.plain) != len(s.moved) {
			t.Errorf("%s has %d and %d", s.sign, len(s.plain), len(s.moved))
		}
	}
}

func TestDeepNestingEndsAndKeepsItsText(t *testing.T) {
	for _, opening := range []string{"{", "^", `\sqrt[`, `\frac{`, `\not`, `a\choose `} {
		if got := Plain(strings.Repeat(opening, 20_000) + " 끝"); !strings.Contains(got, "끝") {
			t.Errorf("after many of %s, the text is lost", opening)
		}
	}
}
