package tex

import (
	"slices"
	"strings"
)

// spellings has the text of each command that takes no argument.
var spellings = func() map[string]string {
	all := map[string]string{`\`: "; ", "cr": "; ", "mod": " mod ", "bmod": " mod "}
	for name, sign := range pairs(signs) {
		all[name] = sign
	}
	for name, sign := range pairs(operators) {
		all[name] = " " + sign + " "
	}
	for name := range strings.FieldsSeq(spaces) {
		all[name] = " "
	}
	for name := range strings.FieldsSeq(styles) {
		all[name] = ""
	}
	return all
}()

// pairs reads words that are in turn a command's name and its text.
func pairs(list string) map[string]string {
	byName := map[string]string{}
	words := strings.Fields(list)
	for i := 0; i < len(words); i += 2 {
		byName[words[i]] = words[i+1]
	}
	return byName
}

const signs = `
	alpha α beta β gamma γ delta δ epsilon ε varepsilon ε zeta ζ eta η theta θ vartheta θ iota ι kappa κ lambda λ mu μ
	nu ν xi ξ pi π rho ρ sigma σ tau τ upsilon υ phi φ varphi φ chi χ psi ψ omega ω
	Gamma Γ Delta Δ Theta Θ Lambda Λ Xi Ξ Pi Π Sigma Σ Phi Φ Psi Ψ Omega Ω
	sum ∑ prod ∏ int ∫ bigcup ⋃ bigcap ⋂ bigoplus ⨁ partial ∂ nabla ∇ infty ∞ emptyset ∅ varnothing ∅ ell ℓ
	forall ∀ exists ∃ neg ¬ lnot ¬ angle ∠ triangle △ square □ blacksquare ■ prime ′ circ ∘ degree ° ast * star ⋆
	cdots ⋯ ldots … dots … vdots ⋮ ddots ⋱ therefore ∴ because ∵ backslash \ colon : dagger † top ⊤ bot ⊥
	lfloor ⌊ rfloor ⌋ lceil ⌈ rceil ⌉ langle ⟨ rangle ⟩ lbrace { rbrace } lbrack [ rbrack ] | ‖ Vert ‖ lVert ‖ rVert ‖`

// operators stand between two things, with a space on each side.
const operators = `
	le ≤ leq ≤ leqslant ≤ ge ≥ geq ≥ geqslant ≥ lt < gt > ne ≠ neq ≠ ll ≪ gg ≫ approx ≈ sim ~ simeq ≃ cong ≅ equiv ≡
	propto ∝ prec ≺ succ ≻ preceq ⪯ succeq ⪰ mid | nmid ∤ parallel ∥ perp ⊥ coloneqq :=
	times × cdot · div ÷ pm ± mp ∓ oplus ⊕ otimes ⊗ land ∧ wedge ∧ lor ∨ vee ∨
	in ∈ notin ∉ ni ∋ subset ⊂ subseteq ⊆ subsetneq ⊊ supset ⊃ supseteq ⊇ cup ∪ cap ∩ setminus ∖
	to → rightarrow → longrightarrow → gets ← leftarrow ← longleftarrow ← leftrightarrow ↔ mapsto ↦ leadsto ⇝
	Rightarrow ⇒ implies ⇒ Longrightarrow ⇒ Leftarrow ⇐ iff ⇔ Leftrightarrow ⇔ Longleftrightarrow ⇔ uparrow ↑ downarrow ↓`

const spaces = `, ; : quad qquad space enspace`

// styles change only how a formula looks. What they apply to is then read as a plain group.
const styles = `! displaystyle textstyle scriptstyle limits nolimits big Big bigg Bigg bigl bigr Bigl Bigr middle
	tiny small large Large huge rm bf it hline nonumber underline underbrace overbrace boxed operatorname mbox
	text textrm textbf textit texttt textsf textsc mathrm mathbf mathit mathtt mathsf mathcal mathscr mathfrak boldsymbol bm`

// accents has the combining mark of each command that puts one on a letter.
var accents = pairs("hat \u0302 widehat \u0302 bar \u0304 overline \u0304 tilde \u0303 widetilde \u0303 dot \u0307 " +
	"vec \u20d7 overrightarrow \u20d7")

var doubleStruck = strings.NewReplacer("N", "ℕ", "Z", "ℤ", "Q", "ℚ", "R", "ℝ", "C", "ℂ")

// environments has the brackets of those that draw any.
var environments = map[string]struct{ opening, closing string }{
	"cases": {"{", "}"}, "pmatrix": {"(", ")"}, "bmatrix": {"[", "]"}, "vmatrix": {"|", "|"},
}

// A script is a way to raise or to lower text.
type script struct {
	sign         string // stands before text that Unicode can't raise or lower
	plain, moved []rune // the characters that it can, and what they become
}

var (
	superscript = script{"^",
		[]rune("0123456789+-=()abcdefghijklmnoprstuvwxyzABDEGHIJKLMNOPRTUVW∘′"),
		[]rune("⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻᴬᴮᴰᴱᴳᴴᴵᴶᴷᴸᴹᴺᴼᴾᴿᵀᵁⱽᵂ°′")}
	subscript = script{"_",
		[]rune("0123456789+-=()aehijklmnoprstuvx"),
		[]rune("₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ")}
)

// of returns text raised or lowered; or, if a character of it can't be, after the script's sign.
func (s script) of(text string) string {
	var moved []rune
	for _, r := range strings.ReplaceAll(text, " ", "") {
		i := slices.Index(s.plain, r)
		if i < 0 {
			return s.sign + enclosed(text)
		}
		moved = append(moved, s.moved[i])
	}
	return string(moved)
}
