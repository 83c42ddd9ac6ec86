package highlight

import (
	"fmt"
	"html"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// written matches a span as the cases write it: k‹if›.
var written = regexp.MustCompile(`[ktfbsncp]‹([^›]*)›`)

// Each case is code with its spans written in. A span that goes on in the next line is written anew there.
var scanCases = map[string][]string{
	"c": {
		`k‹struct› t‹node› *f‹make›(t‹void›) { k‹return› f‹malloc›(k‹sizeof› *p) ? b‹NULL› : new; }`,
		"p‹#include›s‹<a//b.h>› c‹// 헤더›\np‹# include ›s‹\"a.h\"›\np‹#include ›s‹<open›\nt‹int›",
		"p‹#define F(x) \\›\np‹  g(x, \"//\", '\"') ›c‹/* a›\nc‹b */›p‹ + 1 ›c‹// c›\nt‹int›",
		"p‹#define A \\\r›\np‹1\r›\nn‹2›",
		"p‹#error don't›\nt‹int›",
		"p‹#if 0›\nc‹#ifdef A›\nc‹#else›\nc‹#endif›\nc‹it's›\np‹#else›\nt‹int›\np‹#endif›",
		"p‹#if 0 || A›\nt‹int›",
		"c‹// a \\›\nc‹b›\nt‹int›",
		"s‹\"open›\ns‹'\\''› s‹'›\nc‹/*/ open›\nc‹int›",
	},
	"c++": {
		`n‹1'000'000LL› n‹0xFF'FFu› n‹1e-9›+n‹.5f› n‹0x1p+3› n‹0xE›+n‹1› n‹0b11› n‹1›s‹'a'›`,
		"s‹R\"x(a)\"›\ns‹\\)x\"› s‹u8R\"(\")\"› s‹L'가'› R BAR" + `s‹"("› s‹R"no raw"›`,
		"s‹R\"(open›\ns‹int›",
		`vector<t‹int›> v(n); vector<t‹int›> f‹f›(ll a) { g(a); } ll T::f‹get›() k‹const›; t‹int› f‹h›();`,
		`k‹else› rep(i, n) { a.k(); } k‹enum› k‹class› t‹E›; p‹[[nodiscard]]› a[b[n‹0›]]`,
		"t‹int›\u00a0f‹최댓값›(t‹int› 값1, int형);",
	},
	"java": {
		"k‹import› k‹static› java.lang.Math.max;\np‹@Override› k‹public› List<T>[] f‹f›(T... a) k‹throws› E {",
		`k‹public› f‹Node›() { k‹var› var = k‹new› Node(n‹1_000L›) {}; System.p‹out›.p‹println›(b‹null›); }`,
		`k‹record› t‹P›(t‹int› record) {}`,
		"s‹\"\"\"›\ns‹  \"가\" \\\"\"\" // b›\ns‹  \"\"\"› + s‹\"\"›; c‹// a \\›\nt‹int›",
	},
	"python": {
		"p‹@functools.cache›\nk‹def› f‹풀이›(b‹self›): k‹return› a @ b.max + b‹max›(n‹1_0j›, n‹1›k‹if› a k‹else› n‹2›) c‹# 끝›",
		"s‹'''a'›\ns‹# b'''› s‹rb'\\''› s‹\"{a}\"› s‹\"open›\nk‹pass›",
		`s‹f"{{a}} {›b[n‹1›:] != {n‹2›: s‹"c"›}s‹!r:>{›ws‹}} 끝"› s‹Rf'\{›as‹}'›`,
		"s‹f'{›a\nk‹if› b: k‹pass›",
		"s‹f\"\"\"{›a\ns‹}›\ns‹\"\"\"› a",
		"k‹match› a:\n  k‹case› n‹1›: match = a[n‹1›:]\nmatch = a[:]\ncase[:] = matches",
		"k‹from› . k‹import› a\nk‹class› t‹E›(t‹ValueError›): ...\nk‹pass›",
	},
	"javascript": {
		"c‹#!/usr/bin/env node›\nk‹function› f‹풀이›($a) { k‹return› a.default + b‹Math›.max(...b‹Array›(n‹10n›)) }",
		"s‹`a${›{b: s‹`${/}/}`›}.bs‹}›\ns‹\\${c} \\``› + n‹1›",
		`a = s‹/[/"]\/'/gi›; k‹return› s‹/a/›.test(b)`,
		`a / b / c; (a) / n‹2› / a[n‹0›] / a++ / k‹this› / s‹"a"› / a.in / <b></b>`,
		"s‹/[open›\nk‹let› a = s‹`open›\ns‹let›",
	},
}

func TestScan(t *testing.T) {
	for language, cases := range scanCases {
		for _, want := range cases {
			code := written.ReplaceAllString(want, "$1")
			got := strings.Join(Lines(language, code, new(Budget)), "\n")
			got = html.UnescapeString(span.ReplaceAllString(got, "$1‹$2›"))
			if diff := cmp.Diff(want, got); diff != "" {
				t.Errorf("%s: %s", language, diff)
			}
		}
	}
}

// BenchmarkHostile repeats what could make a scanner read the same code again and again.
// Time is linear if each piece is as many MB/s at both sizes.
func BenchmarkHostile(b *testing.B) {
	pieces := []string{
		"/*", `"\`, "a f(", "a f() ", "[[a", `R"(`, `R"`, "=/[", "`${", `f"{`, "#if 0\n", "#a/**/", "#include<",
		"match ", " @", "1'", "1e", "a.", "\\\n", " ",
	}
	for _, piece := range pieces {
		for _, size := range []int{1 << 16, 1 << 20} {
			code := strings.Repeat(piece, size/len(piece))
			b.Run(fmt.Sprintf("%q/%d", piece, size), func(b *testing.B) {
				languages := ownLanguages()
				b.SetBytes(int64(len(languages) * len(code)))
				for b.Loop() {
					for _, language := range languages {
						Lines(language, code, new(Budget))
					}
				}
			})
		}
	}
}
