package importer

import (
	"fmt"
	"slices"
	"strings"

	"example.com/pulgo.git/internal/author/importer/old"
	"example.com/pulgo.git/internal/author/scaffold"
	"example.com/pulgo.git/internal/config"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/files/plain"
	"example.com/pulgo.git/internal/lang/builtin"
	"example.com/pulgo.git/internal/post"
)

// takeSettings writes into pulgo.toml those of an old site's settings that the blog has not made, and that pulgo can take.
// It returns the settings as they then are, and the keys that it set.
func takeSettings(root *files.File, cfg *config.Config, s old.Settings, posts []*post.Post) (*config.Config, []string, error) {
	file := root.Find(config.FileName)
	text := ""
	if file != nil {
		text, _ = file.Text() // the blog has been opened without a fault
	}
	// These would move the posts that are there.
	if slices.ContainsFunc(posts, func(p *post.Post) bool { return !scaffold.IsExample(p.File) }) {
		s.Permalink = ""
		s.Zone = ""
	}
	var taken []string
	try := func(key, edited string) {
		changed, faults := config.Read(root, files.Unsaved(config.FileName, edited), builtin.Languages)
		if edited != text && !faults.HasErrors() {
			text, cfg = edited, changed
			taken = append(taken, key)
		}
	}
	const startersTitle = `title = "` + config.DefaultTitle + `"`
	for _, setting := range [][2]string{
		{"title", s.Title}, {"description", s.Description}, {"author", s.Author}, {"base_url", s.BaseURL},
		{"permalink", s.Permalink}, {"timezone", s.Zone},
		{"naver_site_verification", s.Naver}, {"google_site_verification", s.Google},
	} {
		key, value := setting[0], plain.OneLine(setting[1])
		before := text
		if key == "title" {
			before = strings.Replace(text, startersTitle, "# "+startersTitle, 1)
		}
		if value != "" {
			try(key, config.WithSetting(before, key+" = "+config.Quote(value)))
		}
	}
	if s.Giscus != nil && cfg.Giscus == nil {
		try("giscus", files.EndLine(text)+tableOf(s.Giscus))
	}
	if taken == nil {
		return cfg, nil, nil
	}
	return cfg, taken, save(root, file, text)
}

func tableOf(g *config.Giscus) string {
	table := "\n[giscus]\n"
	for _, setting := range [][2]string{
		{"repo", g.Repo}, {"repo_id", g.RepoID}, {"category", g.Category}, {"category_id", g.CategoryID},
		{"mapping", g.Mapping}, {"term", g.Term},
	} {
		if setting[1] != "" {
			table += setting[0] + " = " + config.Quote(setting[1]) + "\n"
		}
	}
	return table + fmt.Sprintf("strict = %t\n", g.Strict)
}

func save(root, file *files.File, text string) error {
	if file == nil {
		return files.Create(root.DiskFor(config.FileName), strings.NewReader(text))
	}
	if saved, _ := file.Peek(); strings.Contains(saved, "\r") {
		text = strings.ReplaceAll(text, "\n", "\r\n")
	}
	return files.Replace(file.Disk(), text)
}
