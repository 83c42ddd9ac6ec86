//go:build all

package main

import "testing"

// TestSlowScripts runs the scenarios that take long, or need more than Go.
func TestSlowScripts(t *testing.T) { runScripts(t, "testdata/slow") }
