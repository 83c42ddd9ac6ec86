package problem

import "example.com/pulgo.git/internal/diag"

const (
	codeEmptyCase     diag.Code = "empty-case"      // a case is a pair of empty files
	codeTwoAnswers    diag.Code = "two-answers"     // an input has two answer files that differ
	codeUnusedCase    diag.Code = "unused-case"     // a file or folder looks like cases, and is not judged
	codeUnusedSource  diag.Code = "unused-source"   // a source is no part of any program, or is in an unknown language
	codeInteractive   diag.Code = "interactive"     // the problem is interactive, so its solution is compiled and not run
	codeCaseMisfit    diag.Code = "case-misfit"     // a case does not fit the function's parameters or result
	codeBadToolFolder diag.Code = "bad-tool-folder" // checker/, gen/ or brute/ does not hold exactly one program
	codeBadExpect     diag.Code = "bad-expect"      // `pulgo:expect` names no verdict
	codeBadSubmitted  diag.Code = "bad-submitted"   // `pulgo:submitted` is no verdict with a time and a memory
	codeIgnoredMarker diag.Code = "ignored-marker"  // a `pulgo:frame` stands in a language that has no step player
	codeBadClaim      diag.Code = "bad-claim"       // `pulgo:complexity` names no class, or lacks what checking it needs
	codeBadGenerated  diag.Code = "bad-generated"   // a `.gen` case holds no arguments, or has no generator
)
