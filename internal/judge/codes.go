package judge

import "example.com/pulgo.git/internal/diag"

const (
	codeNoToolchain       diag.Code = "no-toolchain"       // a language's compiler or runtime is missing, or does not work
	codeToolFailed        diag.Code = "tool-failed"        // a compiler failed through no fault in the code
	codeCannotRun         diag.Code = "cannot-run"         // a program needs a package or a name that is lacking here
	codeUnconfirmed       diag.Code = "unconfirmed"        // a pushed solution fails here, maybe through no fault of its own
	codeCompileError      diag.Code = "compile-error"      // a program does not compile
	codeFailingCase       diag.Code = "failing-case"       // a program fails on a case or an input
	codeUnexpectedVerdict diag.Code = "unexpected-verdict" // the verdict is not the one in `pulgo:expect`
	codeUnsteadyOutput    diag.Code = "unsteady-output"    // a program prints something else from run to run
	codeCheckerFailed     diag.Code = "checker-failed"     // the checker does not compile, or gives no verdict
	codeFailingTest       diag.Code = "failing-test"       // a unit test fails
	codeBrokenTest        diag.Code = "broken-test"        // the unit tests do not compile
	codeVet               diag.Code = "vet"                // go vet finds something, or can't run
	codeTraceFailed       diag.Code = "trace-failed"       // a traced run fails, records nothing or prints something else
	codeMisfit            diag.Code = "hint-does-not-fit"  // a frame's value can't be drawn as its `as`, `in` or `on` says
	codeNoRedraw          diag.Code = "no-redraw"          // the program that draws a reader's input can't be compiled
	codeWasmFailed        diag.Code = "wasm-failed"        // a solution with the option `run` can't be built for the browser
	codeBundleFailed      diag.Code = "bundle-failed"      // a solution can't be made one file, or that file does something else
	codeStressSetup       diag.Code = "stress-setup"       // a stress test's generator or brute force is missing or fails
	codeGeneratorFailed   diag.Code = "generator-failed"   // the generator fails, or its input is unsteady or does not grow
	codeCountFailed       diag.Code = "count-failed"       // a counted run fails or prints something else
	codeUnsteadyCounts    diag.Code = "unsteady-counts"    // a program takes other steps from run to run
	codeClaimOutgrown     diag.Code = "claim-outgrown"     // the steps grow faster than `pulgo:complexity` says
	codeClaimUnchecked    diag.Code = "claim-unchecked"    // the sizes are too large or too small to check a claim
)
