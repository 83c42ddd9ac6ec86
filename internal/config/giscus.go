package config

// Giscus holds the settings for comments, as giscus.app gives them.
type Giscus struct{ Repo, RepoID, Category, CategoryID, Mapping string }

func (c *Config) readGiscus(parent *Table) {
	t := parent.Sub("giscus")
	if len(t.Keys()) == 0 {
		return
	}
	g := &Giscus{Mapping: "pathname"}
	t.String("repo", &g.Repo)
	t.String("repo_id", &g.RepoID)
	t.String("category", &g.Category)
	t.String("category_id", &g.CategoryID)
	t.String("mapping", &g.Mapping)
	t.Close()
	if g.Repo == "" || g.RepoID == "" || g.CategoryID == "" {
		parent.Errorf("giscus", "needs repo, repo_id and category_id; https://giscus.app shows yours")
		return
	}
	c.Giscus = g
}
