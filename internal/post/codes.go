package post

import "example.com/pulgo.git/internal/diag"

const (
	codeUnclosedFrontMatter diag.Code = "unclosed-front-matter" // the front matter has no closing line
	codeLargeFrontMatter    diag.Code = "large-front-matter"    // the front matter is larger than 64 kB
	codeBadFrontMatter      diag.Code = "bad-front-matter"      // the front matter is not valid YAML, TOML or JSON
	codeIndentedKey         diag.Code = "indented-key"          // a key of the front matter is indented under another
	codeRepeatedKey         diag.Code = "repeated-key"          // the front matter sets a key twice
	codeBadPostValue        diag.Code = "bad-post-value"        // a value is of the wrong kind, such as a list for `slug`
	codeBadDate             diag.Code = "bad-date"              // a date can't be read, is ambiguous or does not exist
	codeNoDate              diag.Code = "no-date"               // a post has no date, so it is listed last
	codeBadSlug             diag.Code = "bad-slug"              // a slug is empty, or leads out of its folder
	codeBadPermalink        diag.Code = "bad-permalink"         // a post's address or alias leads outside the site
	codeMisplacedDraft      diag.Code = "misplaced-draft"       // `draft: true` or the like stands where it does not count
	codeUnclearDraft        diag.Code = "unclear-draft"         // a key such as `draft` is misspelt, or neither true nor false
	codeScheduled           diag.Code = "scheduled"             // a post is held back, since its date is still to come
	codeExpired             diag.Code = "expired"               // a post is held back, since its `expiryDate` is past
	codeHeldBack            diag.Code = "held-back"             // another tool's key, or a folder's index, holds a post back
	codeNotAPost            diag.Code = "not-a-post"            // a file in content/ looks like a post, but gets no page
	codeUnclearProblem      diag.Code = "unclear-problem"       // `problem` in the front matter names no judge and number
	codeDraftsFolder        diag.Code = "drafts-folder"         // a post in a folder like _drafts/ is not marked as a draft
)
