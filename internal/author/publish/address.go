package publish

import (
	"regexp"
	"strings"

	"example.com/pulgo.git/internal/files"
)

// domainFile is the file in which GitHub Pages keeps a site's own domain.
const domainFile = "CNAME"

// A GitHub is a repository on github.com.
type GitHub struct{ Owner, Name string }

// onGitHub matches https://github.com/OWNER/NAME.git, git@github.com:OWNER/NAME and the like.
var onGitHub = regexp.MustCompile(
	`(?i)^(?:\w+://)?(?:[^/@]+@)?(?:www\.|ssh\.)?github\.com(?::\d+/|[:/]+)(?P<owner>[\w-]+)/(?P<name>[\w.-]+?)(?:\.git)?/?$`)

func gitHubAt(address string) *GitHub {
	match := onGitHub.FindStringSubmatch(address)
	if match == nil {
		return nil
	}
	return &GitHub{match[onGitHub.SubexpIndex("owner")], match[onGitHub.SubexpIndex("name")]}
}

// Settings returns the address of the repository's settings for Pages.
func (g *GitHub) Settings() string {
	return "https://github.com/" + g.Owner + "/" + g.Name + "/settings/pages"
}

// Address returns where GitHub Pages serves the branch with the blog at root on it, or "" if the remote is elsewhere.
func (b *Branch) Address(root *files.File) string {
	if b.GitHub == nil {
		return ""
	}
	domain := b.domain
	if own := root.Find("static/" + domainFile); own != nil {
		domain, _ = own.Text() // the build reports a file that can't be read
	}
	if words := strings.Fields(domain); len(words) > 0 {
		return "https://" + words[0] + "/"
	}
	host := strings.ToLower(b.GitHub.Owner) + ".github.io"
	if strings.EqualFold(b.GitHub.Name, host) {
		return "https://" + host + "/"
	}
	return "https://" + host + "/" + b.GitHub.Name + "/"
}
