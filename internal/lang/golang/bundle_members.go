package golang

import (
	"cmp"
	"go/types"

	"github.com/samber/lo"
)

// clashingMembers returns the unexported fields and methods of shared packages that need new names. Another package can't see
// them, so it may use those names itself. That matters only where a type is embedded in one of another package.
func (b *bundle) clashingMembers(needed []declaration) (clashing []*symbol) {
	type member struct {
		pkg  *types.Package
		name string
	}
	members := map[member]*symbol{}
	embedsAcross := false
	for _, d := range needed {
		for name := range identifiersIn(d) {
			if field, isVariable := b.info.Defs[name].(*types.Var); isVariable && field.Embedded() {
				embedded := b.info.Uses[name]
				embedsAcross = embedsAcross || embedded != nil && embedded.Pkg() != d.source.pkg && b.own[embedded.Pkg()]
			}
			o := b.info.ObjectOf(name)
			field, isVariable := o.(*types.Var)
			isMember := isVariable && field.IsField() && !field.Embedded() || o != nil && mayBeMethod(o)
			if isMember && !o.Exported() && o.Name() != "_" {
				key := member{o.Pkg(), o.Name()}
				members[key] = cmp.Or(members[key], &symbol{object: o, name: o.Name()})
				members[key].uses = append(members[key].uses, use{Node: name, source: d.source})
			}
		}
	}
	packagesWith := lo.CountValuesBy(lo.Keys(members), func(m member) string { return m.name })
	for m, s := range members {
		if embedsAcross && m.pkg != b.main && packagesWith[m.name] > 1 {
			s.name = s.longerName()
			clashing = append(clashing, s)
		}
	}
	return clashing
}
