package diag

// WarningsUnless returns the list itself if published is true, and otherwise only warnings.
func (l List) WarningsUnless(published bool) List {
	if published {
		return l
	}
	return l.AsWarnings()
}
