package golang

import (
	"cmp"
	"go/types"
	"slices"

	"github.com/samber/lo"
)

// clashingMembers returns the unexported fields and methods of shared packages that need new names. Another package can't see
// them, so it may use those names itself. That matters only where a type is embedded in one of another package.
func (b *bundle) clashingMembers(needed []declaration) (clashing []*symbol) {
	if !slices.ContainsFunc(needed, b.embedsSharedType) {
		return nil
	}
	type member struct {
		pkg  *types.Package
		name string
	}
	members := map[member]*symbol{}
	for _, d := range needed {
		for name := range identifiersIn(d) {
			if o := b.info.ObjectOf(name); isUnexportedMember(o) {
				key := member{o.Pkg(), o.Name()}
				members[key] = cmp.Or(members[key], &symbol{object: o, name: o.Name()})
				members[key].uses = append(members[key].uses, use{Node: name, source: d.source})
			}
		}
	}
	packagesWith := lo.CountValuesBy(lo.Keys(members), func(m member) string { return m.name })
	for m, s := range members {
		if m.pkg != b.main && packagesWith[m.name] > 1 {
			s.name = s.longerName()
			clashing = append(clashing, s)
		}
	}
	return clashing
}

// embedsSharedType reports whether a declaration has a struct that embeds a type from another of the author's packages.
func (b *bundle) embedsSharedType(d declaration) bool {
	for name := range identifiersIn(d) {
		field, isVariable := b.info.Defs[name].(*types.Var)
		embedded := b.info.Uses[name]
		isEmbedding := isVariable && field.Embedded() && embedded != nil
		if isEmbedding && embedded.Pkg() != d.source.pkg && b.own[embedded.Pkg()] {
			return true
		}
	}
	return false
}

// isUnexportedMember is false of an embedded field, which is named by its type.
func isUnexportedMember(o types.Object) bool {
	if o == nil || o.Exported() || o.Name() == "_" {
		return false
	}
	field, isVariable := o.(*types.Var)
	isPlainField := isVariable && field.IsField() && !field.Embedded()
	return isPlainField || mayBeMethod(o)
}
