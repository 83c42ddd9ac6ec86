package lang

import (
	"regexp"
)

// An Obstacle is a failure that says nothing of a solution, since the website may have what is lacking here.
type Obstacle struct {
	sign      *regexp.Regexp // matches a compiler's log or the reason for a crash
	reason    string         // with ${1} for the sign's group
	appliesTo func(*Program) bool
}

// MissingPackage is the obstacle whose sign names a package that is not installed.
func MissingPackage(sign string) Obstacle {
	const reason = "this machine has no package `${1}`; install it, or mend the name if it is wrong"
	return Obstacle{regexp.MustCompile(sign), reason, func(*Program) bool { return true }}
}

// MissingName is the obstacle whose sign names something that LeetCode may give a function, and pulgo does not.
func MissingName(sign string) Obstacle {
	const reason = "the function uses `${1}`, which the website may supply and pulgo does not; " +
		"define or import it, or remove samples.md to show the code unjudged"
	return Obstacle{regexp.MustCompile(sign), reason, isAsOnLeetCode}
}

// MissingNodes is the obstacle whose sign shows that a function took a list for a node.
func MissingNodes(sign string) Obstacle {
	return Obstacle{regexp.MustCompile(sign), "the function " + usesNodes, isAsOnLeetCode}
}

// MissingType is the obstacle whose sign is a caller's own sentence on the types that a table can give.
func MissingType(sign string) Obstacle {
	const reason = "pulgo can't call the function, since ${1}; remove samples.md to show the code unjudged"
	return Obstacle{regexp.MustCompile(sign), reason, func(p *Program) bool { return p.Function != nil }}
}

func isAsOnLeetCode(p *Program) bool { return p.Function != nil && p.Function.HasOwnName() }

// ObstacleIn returns why the failure in a log says nothing of the program, or "" if it does.
func (p *Program) ObstacleIn(log string) string {
	for _, o := range p.Language.Entry().Obstacles {
		if match := o.sign.FindStringSubmatchIndex(log); match != nil && o.appliesTo(p) {
			return string(o.sign.ExpandString(nil, o.reason, log, match))
		}
	}
	return ""
}
