//go:build unix

package main

import (
	"fmt"
	"log"
	"strings"
	"time"

	"example.com/pulgo.git/internal/parallel"
)

// This file measures repositories as BaekjoonHub pushes them.

// A language is a solution that adds two numbers, and how an author would compile and run it.
type language struct {
	file         string
	source       string // with %d for a number that makes it new
	compile, run []string
}

var (
	cpp = language{
		file: "main.cpp",
		source: `#include <bits/stdc++.h>
using namespace std;

int main() {
    vector<int> numbers(2);
    for (int& n : numbers) cin >> n;
    sort(numbers.begin(), numbers.end());
    if (!cin) return %d;
    cout << numbers[0] + numbers[1] << '\n';
}
`,
		compile: []string{"g++", "-O2", "-std=gnu++17", "-o", "program", "main.cpp"},
		run:     []string{"./program"},
	}
	java = language{
		file: "Main.java",
		source: `import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        StringTokenizer words = new StringTokenizer(new BufferedReader(new InputStreamReader(System.in)).readLine());
        if (!words.hasMoreTokens()) System.exit(%d);
        System.out.println(Integer.parseInt(words.nextToken()) + Integer.parseInt(words.nextToken()));
    }
}
`,
		compile: []string{"javac", "Main.java"},
		run:     []string{"java", "Main"},
	}
	python = language{file: "main.py", source: "# %d\nprint(sum(map(int, input().split())))\n"}
)

const twoNumbers, theirSum = "1 2\n", "3\n"

// pushedBlog writes a repository with one sample for each solution, and returns the problems' folders.
func pushedBlog(dir string, solutions int, l language) (problems []string) {
	write(dir+"/pulgo.toml", "solution_folders = [\"백준\"]\npublish_solutions = true\n")
	statement := strings.Repeat("<p>두 수를 읽고, 그 합을 출력한다.</p>\n\n", 80)
	for n := 1000; n < 1000+solutions; n++ {
		problem := fmt.Sprintf("%s/백준/Bronze/%d.\u2005더하기", dir, n)
		write(problem+"/README.md", fmt.Sprintf("# [Bronze V] 더하기 - %d\n\n### 분류\n\n수학\n\n### 문제 설명\n\n%s", n, statement))
		write(problem+"/"+l.file, fmt.Sprintf(l.source, n))
		write(problem+"/samples/1.in", twoNumbers)
		write(problem+"/samples/1.out", theirSum)
		problems = append(problems, problem)
	}
	return problems
}

// buildPushed builds a repository, all of whose solutions must pass.
func (b *bench) buildPushed(blog string, solutions int) cost {
	output, c := run(blog, b.pulgo, "build")
	if !strings.Contains(output, fmt.Sprintf("verdicts: %d AC\n", solutions)) {
		log.Panicf("pulgo printed %s", output)
	}
	return c
}

func (b *bench) newCpp()  { b.judgeNew("C++ solutions with `bits/stdc++.h`", cpp) }
func (b *bench) newJava() { b.judgeNew("Java solutions", java) }

// judgeNew measures compiling and running new solutions, against their compiler.
func (b *bench) judgeNew(what string, l language) {
	const solutions = 60
	withPulgo := func() cost {
		blog := b.newFolder()
		pushedBlog(blog, solutions, l)
		return b.buildPushed(blog, solutions)
	}
	byHand := func() cost {
		problems := pushedBlog(b.newFolder(), solutions, l)
		start := time.Now()
		parallel.Map(problems, l.compileAndRun)
		return cost{seconds: time.Since(start).Seconds()}
	}
	costs := medians(3, withPulgo, byHand)
	title := fmt.Sprintf("Judge 60 new %s, against `%s` and a run for each", what, l.compile[0])
	printRow(title, "s", costs[0].seconds, costs[1].seconds, 0.4)
}

func (l language) compileAndRun(problem string) cost {
	run(problem, l.compile...)
	program := command(problem, l.run...)
	program.Stdin = strings.NewReader(twoNumbers)
	output, c := measure(program)
	if output != theirSum {
		log.Panicf("%s printed %q", problem, output)
	}
	return c
}

// repository measures building a large repository again.
func (b *bench) repository() {
	const solutions = 1500
	blog := b.newFolder()
	pushedBlog(blog, solutions, python)
	first := b.buildPushed(blog, solutions)
	again := medians(5, func() cost { return b.buildPushed(blog, solutions) })[0]
	printRow("Build 1,500 pushed solutions again, against their first build", "s", again.seconds, first.seconds, 0.1)
	printRow("…its memory, against 300 MB", "MB", again.megabytes, 300, 1)
}
