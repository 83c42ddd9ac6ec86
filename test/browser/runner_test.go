//go:build all

package browser

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

const (
	obey     = "#pulgo-1" // in posts/lab/: a program that does what its input says
	finished = "실행을 마쳤습니다"
)

// start runs an embed's solution, on the case's own input if input is "".
func (p *tab) start(embed, input string) {
	p.Helper()
	if input != "" {
		p.fill(embed+" textarea", input)
	}
	p.click(embed + " [type=submit]")
}

// run starts a solution, waits for its end, and returns the output and the message.
func (p *tab) run(embed, input string) (output, message string) {
	p.Helper()
	p.start(embed, input)
	p.expect(fmt.Sprintf(`$("%s [type=submit]").disabled`, embed), false)
	output = eval[string](p, `$("%s form pre").textContent`, embed)
	message = eval[string](p, `$("%s form output").value`, embed)
	return output, message
}

func TestARunPrintsWhatTheNativeProgramDoes(t *testing.T) {
	t.Parallel()
	p := visit(t, "posts/island/")
	binary, err := compile(sharedBlog(t).path("solutions/boj/2589/main.go"), filepath.Join(t.TempDir(), "native.exe"))
	must(t, err)
	if p.fetched("wasm", "worker") > 0 {
		t.Error("the program was fetched before the button was pressed")
	}
	for _, input := range []string{"3\nLWW\nLLL\nWWL", "60\n" + strings.Repeat(strings.Repeat("L", 60)+"\n", 60)} {
		native := exec.Command(binary)
		native.Stdin = strings.NewReader(input)
		want, err := native.Output()
		must(t, err)
		got, message := p.run("#pulgo-2", input)
		if got != string(want) || !strings.Contains(message, finished) {
			t.Errorf("the browser prints %q (%s); the native program %q", got, message, want)
		}
	}
}

func TestEveryRunEndsWithAMessage(t *testing.T) {
	t.Parallel()
	p := visit(t, "posts/lab/")
	for _, c := range []struct{ embed, input, output, message string }{
		{obey, "panic 3", "before\npanic: runtime error: index out of range [3]", "런타임 에러"},
		{obey, "exit 7", "", "종료 코드 7"},
		{obey, "deadlock", "fatal error: all goroutines are asleep", "런타임 에러"},
		{obey, "flood", "yyy", "출력 초과"},
		{obey, "sleep 50", "true\n50\n", finished},
		{obey, "recurse 2000", "2000\n", finished},
		{obey, "recurse 5000000", "", "너무 깊습니다"},
		{"#pulgo-2", "", "700\n", finished}, // all of an input that the page cut
		{"#pulgo-3", "[1, 2, 3]\n\"abcd\"", "[4, 8, 12]\n", finished},
		{"#pulgo-3", "[1, 2", "", "입력 형식"},
	} {
		output, message := p.run(c.embed, c.input)
		if !strings.HasPrefix(output, c.output) || !strings.Contains(message, c.message) {
			t.Errorf("%q prints %.200q and says %q; want %q and %q", c.input, output, message, c.output, c.message)
		}
	}
}

func TestAnEndlessLoopLeavesThePageAlive(t *testing.T) {
	t.Parallel()
	const status = obey + " form output"
	p := visit(t, "posts/lab/")
	eval[any](p, `window.setTimeout = (ring) => { window.ringAlarm = ring }`) // the test says when time is up
	p.start(obey, "loop")
	p.mentions(status, "실행하는 중")
	p.click(obey + " [data-do=stop]")
	p.mentions(status, "실행을 멈췄습니다")
	p.shows(":focus", "실행")

	p.start(obey, "loop")
	p.mentions(status, "실행하는 중")
	eval[any](p, `ringAlarm()`)
	p.mentions(status, "시간 초과")
	if output, _ := p.run(obey, "sum 4 5"); output != "9\n" {
		t.Errorf("the next run prints %q", output)
	}
}

func TestRunnerTriesAgainAfterAFailedFetch(t *testing.T) {
	t.Parallel()
	p := visit(t, "posts/lab/")
	for _, c := range []struct{ refused, want string }{
		{"wasm", "불러오지 못했습니다"},
		{"worker", "불러오지 못했습니다"},
		{"", finished},
	} {
		p.refuse(c.refused)
		_, message := p.run(obey, "")
		if !strings.Contains(message, c.want) {
			t.Errorf("without %q, it says %q; want %q", c.refused, message, c.want)
		}
	}
}

func TestTheBrowserReadsInputAsTheJudgeDoes(t *testing.T) {
	t.Parallel()
	p := hostArchive(t, "streams.txtar")
	p.open("posts/read/")
	judged := eval[string](p, `$("#pulgo-1 .streams > :nth-child(2) pre").textContent`)
	got, _ := p.run("#pulgo-1", "")
	if got != judged || strings.Count(got, " <nil>\n") != 11 {
		t.Errorf("the browser prints:\n%s\nand the judge:\n%s", got, judged)
	}

	for input, want := range map[string]string{
		"1":  "앞 \npanic: runtime error: index out of range [1] with length 1\n고르기.go 6번째 줄",
		"-1": "앞 \npanic: strings: negative Repeat count\n고르기.go 6번째 줄",
	} {
		if got, _ := p.run("#pulgo-2", input); got != want {
			t.Errorf("on %s it prints %q; want %q", input, got, want)
		}
	}
}

func TestAnEditOfALongInputOutlivesGoingBack(t *testing.T) {
	t.Parallel()
	const long, edit = "#pulgo-2", "sum 20 22"
	p := visit(t, "posts/lab/")
	eval[any](p, `addEventListener("unload", () => {}); window.isTheSamePage = true`) // which keeps it from being cached whole
	p.click(long + " textarea")
	p.expect(`$("#pulgo-2 textarea").value`, longInput)
	p.fill(long+" textarea", edit)
	p.open("about/")
	p.back()
	p.isAt("posts/lab/")
	p.expect(`[window.isTheSamePage ?? false, $("#pulgo-2 textarea").value]`, []any{false, edit})
	if output, _ := p.run(long, ""); output != "42\n" {
		t.Errorf("the edit prints %q", output)
	}

	p.click(long + " [data-do=restore]")
	p.expect(`$("#pulgo-2 textarea").value`, longInput)
	if output, _ := p.run(long, ""); output != "700\n" {
		t.Errorf("the sample prints %q", output)
	}
}

func TestAnOutputIsStaleOnceTheInputChanges(t *testing.T) {
	t.Parallel()
	const status, restore = obey + " form output", obey + " [data-do=restore]"
	p := visit(t, "posts/lab/")
	p.run(obey, "")
	p.shows(restore)
	p.fill(obey+" textarea", "sum 5 5")
	p.mentions(status, "입력이 바뀌었습니다")
	p.shows(".stale pre", "3\n")
	p.click(restore)
	p.mentions(status, finished)
	p.shows(".stale pre")
	p.shows(restore)
	p.expect(`$("#pulgo-1 textarea").value`, "sum 1 2\n")
}
