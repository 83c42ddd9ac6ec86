package blog

import (
	"slices"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/post"
	"example.com/pulgo.git/internal/problem"
	"example.com/pulgo.git/internal/site"
)

// Other packages call a fault an error if it would stop a published post. This
// file decides whether it does. It stays an error if it is
//
//   - the whole blog's, as in pulgo.toml, a template or public/;
//   - a published post's, or in something that one of its embeds needs;
//   - in a program or a post that the command line names.
//
// Any other is a warning. So is that of a solution on its problem's own page, which shows its verdict as it is.

// AllFaults returns the faults of all five stages, sorted, each as an error or as a warning.
func (r *Rendered) AllFaults() diag.List {
	faults := r.FaultsOfBlog()
	faults.Add(r.faultsOfUnshown().AsWarnings()...)
	for each, own := range r.faultsByPost() {
		if r.isPublished(each) {
			faults.Add(own...)
		} else {
			faults.Add(own.AsWarnings()...)
		}
	}
	for s := range r.isNamed {
		faults.Add(r.Report.Results[s].Faults...)
		faults.Add(s.Refusals()...)
	}
	for _, fault := range r.Site.Faults {
		faults.Add(r.gradeSiteFault(fault)...)
	}
	return faults.Sorted()
}

// FaultsOfBlog returns the faults that are the whole blog's, and no post's or program's.
func (r *Rendered) FaultsOfBlog() diag.List {
	faults := slices.Concat(r.blogFaults, r.renderFaults)
	for _, fault := range r.Site.Faults {
		if fault.Posts == nil {
			faults.Add(fault.Diagnostic)
		}
	}
	return faults
}

// FaultsOfPosts returns all that is wrong with each post in the scope, in its links and its address too.
// A draft's fault is an error here if it would stop a published post.
func (l *Linked) FaultsOfPosts() map[*post.Post]diag.List {
	byPost := l.faultsByPost()
	for _, fault := range l.Site.Faults {
		for _, each := range fault.Posts {
			if l.covers(each) {
				byPost[each] = append(byPost[each], fault.Diagnostic)
			}
		}
	}
	return byPost
}

// faultsByPost returns the faults of each post in the scope: its own, its embeds', and those of what its embeds need.
func (j *Judged) faultsByPost() map[*post.Post]diag.List {
	byPost := make(map[*post.Post]diag.List, len(j.Embeds))
	for each, embeds := range j.Embeds {
		if j.isJudged(each) {
			byPost[each] = slices.Concat(each.Faults, j.Prose.Faults[each], embeds.Vouch(j.Report))
		} else {
			byPost[each] = slices.Concat(each.Faults, embeds.Faults)
		}
		if j.isPublished(each) { // in a draft, a skeleton is no fault at all
			byPost[each] = append(byPost[each], embeds.Skeletons()...)
		}
	}
	for _, request := range j.requests {
		if request.post != nil {
			byPost[request.post] = append(byPost[request.post], j.Report.FaultsOf(request.Need)...)
		}
	}
	return byPost
}

// gradeSiteFault makes a fault that involves a draft a warning, and leaves out one that involves no post of the scope.
func (p *Plan) gradeSiteFault(fault site.Fault) diag.List {
	if !slices.ContainsFunc(fault.Posts, p.covers) {
		return nil
	}
	isHeldBack := func(each *post.Post) bool { return each.Draft && !p.isPublished(each) }
	if slices.ContainsFunc(fault.Posts, isHeldBack) {
		return diag.List{fault.Diagnostic}.AsWarnings()
	}
	return diag.List{fault.Diagnostic}
}

// faultsOfUnshown returns the faults in solutions/ that are found whether or not a post embeds the code.
func (j *Judged) faultsOfUnshown() diag.List {
	faults := slices.Clone(j.Solutions.Faults)
	for _, request := range j.requests {
		if request.post == nil {
			faults.Add(j.Report.FaultsOf(request.Need)...)
		}
	}
	if j.checksAll() {
		for _, p := range j.Solutions.Problems { // even one that is not solved yet
			faults.Add(p.Faults...)
		}
	}
	return append(faults, j.faultsOfStrays()...)
}

// faultsOfStrays warns of the sources that went into no program, where the author may take them for judged.
func (j *Judged) faultsOfStrays() (faults diag.List) {
	isPart := map[*files.File]bool{}
	isJudged := map[*problem.Problem]bool{}
	strays := slices.Clone(j.Solutions.Strays)
	for s, result := range j.Report.Results {
		isJudged[s.Problem] = s.Problem != nil
		if result.Parts != nil { // the compiler may not have used every source in the folder
			strays = append(strays, s.Files...)
		}
		for _, f := range result.Parts {
			isPart[f] = true
		}
	}
	for _, stray := range strays {
		isChecked := j.Check && j.coversPath(stray.Path)
		// A source in a known language may be included by a program that this build did not look at.
		isForeignAndNear := j.Solutions.LanguageOf(stray) == nil && isJudged[j.Solutions.Around(stray.Path)]
		wouldBePublished := j.Config.PublishSolutions && j.Only == nil
		if !isPart[stray] && (isChecked || isForeignAndNear || wouldBePublished) {
			faults.Add(j.Solutions.StrayFault(stray)...)
		}
	}
	return faults
}
