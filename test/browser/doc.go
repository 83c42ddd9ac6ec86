// Package browser holds only tests: those that read a site as readers do, in Chromium.
//
// They build the real binary, and blogs of their own from testdata/. They need
// the build tag "all", the npm packages in .ci/, Python, and Chromium, which is
// looked for in $CHROMIUM and on PATH. `make test-all` runs them.
//
// On Linux, those of stories_test.go run in Firefox and WebKit too; .ci/run names the packages that they need.
package browser
