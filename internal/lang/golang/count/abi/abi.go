// Package abi stands in for the standard library's internal package of that name, in a counting copy of package strings.
package abi

import "unsafe"

// NoEscape returns its pointer. The real one also hides it from escape analysis, which only saves time.
func NoEscape(p unsafe.Pointer) unsafe.Pointer { return p }
