package frontmatter

import "example.com/pulgo.git/internal/diag"

const (
	codeUnclosedFrontMatter diag.Code = "unclosed-front-matter" // the front matter has no closing line
	codeLargeFrontMatter    diag.Code = "large-front-matter"    // the front matter is larger than 64 kB
	codeBadFrontMatter      diag.Code = "bad-front-matter"      // the front matter is not valid YAML, TOML or JSON
	codeIndentedKey         diag.Code = "indented-key"          // a key of the front matter is indented under another
	codeRepeatedKey         diag.Code = "repeated-key"          // the front matter sets a key twice
	codeBadPostValue        diag.Code = "bad-post-value"        // a value is of the wrong kind, such as a list for `slug`
	codeBadDate             diag.Code = "bad-date"              // a date can't be read, is ambiguous or does not exist
	codeMisplacedDraft      diag.Code = "misplaced-draft"       // `draft: true` or the like stands where it does not count
	codeUnclearDraft        diag.Code = "unclear-draft"         // a key such as `draft` is misspelt, or neither true nor false
)
