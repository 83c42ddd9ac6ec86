// Package truth holds only tests: those that try pulgo's promise, that what a page shows is true, on random blogs.
//
// They build the real binary, make a blog from a seed, and edit it at random. After each edit:
//
//  1. A cached build equals a fresh one in its exit status, its diagnostics and public/.
//  2. Each output and verdict is that of the program named beside it, run with the plain toolchain, and that
//     program is the one that the embed means. The build fails if a shown program does, and never without a reason.
//  3. No draft's word is in public/, nor the title, program or sample of a draft that `pulgo adopt` has met.
//  4. Adopt only moves programs, and a post shows the same code afterwards. A sample in an HTML comment stays private.
//  5. A solution that no published post shows is public only under publish_solutions. Then it is on its
//     problem's page, unless a draft has a link of any kind to that problem.
//  6. The table of a solution that is a function has the arguments of samples.md, and the true returns and verdicts.
//
// A blog's last edit is fixed, so that even a short run tries each of these.
//
// Every source holds a word of its own, and a program prints the words of all its parts. So an
// output tells programs apart, and says which files went into one. A case whose input starts
// with "=" is the exception: it has an answer, the input itself, and that decides the verdict.
//
// A second kind of blog (prose_test.go) has a post that names, quotes and answers a program, which is then refactored.
// The build must pass just if the post is still true, and `pulgo sync` must mend each plain rename.
//
// The default run has only Go. The build tag "all" adds one that also needs g++, Java and Python.
// A failure prints the seed and the edits. To try other seeds, or to keep a seed's blog:
//
//	go test -tags all ./test/truth -seed 100 -blogs 20
//	go test -tags all ./test/truth -run AllLanguages -seed 107 -blogs 1 -artifacts -outputdir /tmp
package truth
