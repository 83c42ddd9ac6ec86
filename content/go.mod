// This file keeps the posts out of the generator's module: a post's file name
// may hold characters, such as a colon, that a Go module's zip does not allow.
module content
