package prose

import "example.com/pulgo.git/internal/diag"

const (
	codeStaleName      diag.Code = "stale-name"      // the prose has a name that the code which the post shows has lost
	codeStaleQuotation diag.Code = "stale-quotation" // the lines of a fence with `from=` are not in that file
	codeStaleOutput    diag.Code = "stale-output"    // the text of a link with the option `output` is not what the program prints
)

// IsStale reports whether a fault is that a post has fallen behind its code.
func IsStale(fault diag.Diagnostic) bool {
	return fault.Code == codeStaleName || fault.Code == codeStaleQuotation || fault.Code == codeStaleOutput
}
