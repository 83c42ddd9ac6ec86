package java

import (
	"testing"

	"example.com/pulgo.git/internal/files/filestest"
)

func TestNames(t *testing.T) {
	const main = "public static void main(String[] a) { char c = '}'; }"
	for text, want := range map[string][2]string{
		"class Main { " + main + " }":                                   {"1018.java", "Main"},
		"package a . b; // class X\npublic class 뱀 { " + main + " }":    {"뱀.java", "a.b.뱀"},
		"public class A { public static class B {} " + main + " }":      {"A.java", "A"},
		"public class A { static class B { " + main + " } }":            {"A.java", "A$B"},
		"class T { " + main + " } public final class A { " + main + "}": {"A.java", "A"},
		"void main() {}": {"1018.java", "1018"},
	} {
		source := filestest.Blog(t, filestest.Files{"1018.java": text}).Find("1018.java").Content
		if got := [2]string{fileName(source), mainClass(source)}; got != want {
			t.Errorf("%s: got %v, want %v", text, got, want)
		}
	}
}
