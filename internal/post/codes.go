package post

import "example.com/pulgo.git/internal/diag"

const (
	codeNoDate         diag.Code = "no-date"         // a post has no date, so it is listed last
	codeBadSlug        diag.Code = "bad-slug"        // a slug is empty, or leads out of its folder
	codeBadPermalink   diag.Code = "bad-permalink"   // a post's address or alias leads outside the site
	codeScheduled      diag.Code = "scheduled"       // a post is held back, since its date is still to come
	codeExpired        diag.Code = "expired"         // a post is held back, since its `expiryDate` is past
	codeHeldBack       diag.Code = "held-back"       // another tool's key, or a folder's index, holds a post back
	codeNotAPost       diag.Code = "not-a-post"      // a file in content/ looks like a post, but gets no page
	codeUnclearProblem diag.Code = "unclear-problem" // `problem` in the front matter names no judge and number
	codeDraftsFolder   diag.Code = "drafts-folder"   // a post in a folder like _drafts/ is not marked as a draft
)
