package excerpt

import "example.com/pulgo.git/internal/diag"

const (
	codeBadTarget       diag.Code = "bad-target"       // an embed points at nothing that can be shown
	codeBadExcerpt      diag.Code = "bad-excerpt"      // the name after `#` is no declaration or region; a `from=` quotes nothing
	codeBadOption       diag.Code = "bad-option"       // an embed's option is unknown, or does not fit what is embedded
	codeGuessedSolution diag.Code = "guessed-solution" // several solutions could be meant, and the first was taken
	codeNotCompiled     diag.Code = "not-compiled"     // the code that is shown was no part of a program
	codeSkeleton        diag.Code = "skeleton"         // a published post shows a solution as `pulgo new` left it
)
