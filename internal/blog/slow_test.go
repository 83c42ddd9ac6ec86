//go:build all

package blog

import "testing"

func TestCachedBuildEqualsFreshAfterManyEdits(t *testing.T) { testRandomEdits(t, 80) }
