package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/goccy/go-yaml"

	"github.com/mazo-cards/mazo/internal/testing/packtest"
	"github.com/mazo-cards/mazo/internal/testing/testtool"
)

// repository is a Git repository of questions.
type repository struct {
	t   *testing.T
	dir string
}

func (r repository) must(err error) {
	r.t.Helper()
	if err != nil {
		r.t.Fatal(err)
	}
}

// withoutUsersGit keeps the user's own settings, such as signing, out of the tests.
var withoutUsersGit = []string{"GIT_CONFIG_GLOBAL=" + os.DevNull, "GIT_CONFIG_NOSYSTEM=1"}

func (r repository) git(args ...string) string {
	r.t.Helper()
	command := exec.Command(testtool.Need(r.t, "git"), append([]string{"-c", "user.name=Test", "-c", "user.email=test@example.org"}, args...)...)
	command.Dir, command.Env = r.dir, append(os.Environ(), withoutUsersGit...)
	out, err := command.CombinedOutput()
	if err != nil {
		r.t.Fatalf("git %q: %v\n%s", args, err, out)
	}
	return strings.TrimSpace(string(out))
}

func newRepository(t *testing.T) repository {
	r := repository{t, t.TempDir()}
	r.git("init", "--initial-branch=main")
	r.git("config", "uploadpack.allowAnySHA1InWant", "true") // as GitHub does
	return r
}

// commit writes files, given as names and contents, and returns the new commit.
func (r repository) commit(files ...string) string {
	for i := 0; i < len(files); i += 2 {
		path := filepath.Join(r.dir, files[i])
		r.must(os.MkdirAll(filepath.Dir(path), 0o777))
		r.must(os.WriteFile(path, []byte(files[i+1]), 0o666))
	}
	r.git("add", "--all")
	r.git("commit", "--message=Edit")
	return r.git("rev-parse", "HEAD")
}

// actionRun is what the action's scripts leave behind.
type actionRun struct {
	status       map[string]int // by step
	log, summary string
	results      string // the folder that is uploaded
}

// runAction clones the repository one commit deep, as actions/checkout does, and runs the
// steps of action.yml that follow the installing of mazo.
func (r repository) runAction(event, base string, inputs map[string]string) actionRun {
	r.t.Helper()
	var action struct {
		Inputs map[string]struct{ Default string }
		Runs   struct {
			Steps []struct {
				ID, Run string
				Env     map[string]string
			}
		}
	}
	root, err := filepath.Abs("../..")
	r.must(err)
	definition, err := os.ReadFile(filepath.Join(root, "action.yml"))
	r.must(errors.Join(err, yaml.Unmarshal(definition, &action)))

	temp, workspace := r.t.TempDir(), filepath.Join(r.t.TempDir(), "a clone")
	r.git("clone", "--depth=1", "file://"+r.dir, workspace)
	context := map[string]string{"runner.temp": temp, "github.event.pull_request.base.sha || github.event.before": base}
	for name, input := range action.Inputs {
		context["inputs."+name] = input.Default
	}
	for name, value := range inputs {
		context["inputs."+name] = value
	}
	expression := regexp.MustCompile(`\$\{\{ (.*?) \}\}`)
	run, summary := actionRun{status: map[string]int{}, results: filepath.Join(temp, "mazo-results")}, filepath.Join(temp, "summary.md")
	for _, step := range action.Runs.Steps {
		if strings.Contains(step.Run, "${{") {
			r.t.Errorf("the step %s has an expression in its script", step.ID)
		}
		if step.Run == "" || step.ID == "install" {
			continue
		}
		command := exec.Command(testtool.Need(r.t, "bash"), "-eo", "pipefail", "-c", step.Run)
		command.Dir, command.Env = workspace, append(mazoCommand(r.t).Environ(), withoutUsersGit...)
		command.Env = append(command.Env, "GITHUB_ACTION_PATH="+root, "RUNNER_TEMP="+temp, "GITHUB_STEP_SUMMARY="+summary,
			"GITHUB_EVENT_NAME="+event, "GITHUB_SHA="+r.git("rev-parse", "HEAD"))
		for name, value := range step.Env {
			command.Env = append(command.Env, name+"="+expression.ReplaceAllStringFunc(value, func(found string) string {
				return context[expression.FindStringSubmatch(found)[1]]
			}))
		}
		out, _ := command.CombinedOutput() // the status tells
		run.log, run.status[step.ID] = run.log+string(out), command.ProcessState.ExitCode()
	}
	written, _ := os.ReadFile(summary) // a run may write none
	run.summary = string(written)
	if left := (repository{r.t, workspace}).git("status", "--porcelain"); left != "" {
		r.t.Errorf("the action changes the workspace:\n%s", left)
	}
	return run
}

// expect checks the status of validating, and that the log or the summary has each phrase.
// One that starts with "!" must be absent.
func (run actionRun) expect(t *testing.T, status int, phrases ...string) {
	t.Helper()
	all := run.log + run.summary
	if run.status["validate"] != status || run.status["changes"] != 0 {
		t.Errorf("the steps exit with %v:\n%s", run.status, all)
	}
	for _, phrase := range phrases {
		if wanted, absent := strings.CutPrefix(phrase, "!"); strings.Contains(all, wanted) == absent {
			t.Errorf("the run fails %q:\n%s", phrase, all)
		}
	}
}

const (
	triviaSettings = "game: trivia\n"
	oneQuestion    = "question,answer\nWho?,Me\n"
)

func TestActionOnAPullRequest(t *testing.T) {
	t.Parallel()
	book := func(rows ...string) string {
		return string(packtest.Styled(t, "Questions", append([]string{"question|answer"}, rows...)...))
	}
	r := newRepository(t)
	opened := r.commit(
		"content/my box/pack.yaml", triviaSettings, "content/my box/the questions.xlsx", book("Which river flows through Lisbon?|Duero"),
		"content/old_one/pack.yaml", triviaSettings, "content/old_one/q.csv", oneQuestion,
		"content/quiet/pack.yaml", triviaSettings, "content/quiet/q.csv", oneQuestion)
	r.git("switch", "--create", "edit")
	r.git("rm", "-r", "content/old_one")
	r.commit("content/my box/the questions.xlsx", book("Which river flows through Lisbon?|Tagus", "Who has no answer?"),
		"content/new one/pack.yaml", triviaSettings, "content/new one/q.csv", "question,answer\nWhen?,Now\n")
	// The base moves on, and that is no change of the pull request's.
	r.git("switch", "main")
	r.commit("content/quiet/q.csv", oneQuestion+"Where?,Here\n")
	r.git("merge", "--no-ff", "--no-edit", "edit")

	for _, packs := range []string{"", "content/*\n"} {
		run := r.runAction("pull_request", opened, map[string]string{"packs": packs})
		run.expect(t, 1, "::error file=content/my box/the questions.xlsx,line=1,title=missing-value::Questions!B3", "### mazo: 1 error",
			"### content/my box\n", "| Which river flows through Lisbon? | answer | Duero | Tagus |",
			"### content/new one\n\nThis pack is new.", "### content/old\\_one\n\nThis pack was deleted.", "!### content/quiet")
		for _, name := range []string{"findings.xlsx", "changes.md"} {
			_, err := os.Stat(filepath.Join(run.results, name))
			r.must(err)
		}
	}
}

func TestActionOnAPush(t *testing.T) {
	t.Parallel()
	const awkward = `-a "b" $(c) [1].csv`
	r := newRepository(t)
	before := r.commit("box/pack.yaml", triviaSettings, "box/q.xlsx", "half written", awkward, oneQuestion, "same.csv", oneQuestion)
	r.git("rm", "box/q.xlsx")
	r.commit("box/q.csv", oneQuestion, awkward, oneQuestion+"Which country has Mexico City as its capital?,Mexico\n")

	r.runAction("push", before, map[string]string{"packs": "box/pack.yaml\n\n  " + awkward + "\n"}).
		expect(t, 0, "::warning file=-a", "1 entry added", "### box\n\nThe two versions cannot be compared:\n\n    before/box/q.xlsx")
	r.runAction("push", before, map[string]string{"packs": "same.csv", "strict": "", "locked": ""}).expect(t, 0, "No pack has changed.")
	// A branch's first push has no base, and a forced one may have lost it.
	r.runAction("push", strings.Repeat("0", 40), map[string]string{"packs": awkward, "strict": "true"}).expect(t, 1, "::error file=-a", "!::warning", "!added")
	r.runAction("push", strings.Repeat("1", 40), map[string]string{"packs": "box", "locked": "true"}).expect(t, 1, "pack.lock", "cannot be fetched")
}

func TestActionFollowsAPackThatHasMoved(t *testing.T) {
	t.Parallel()
	sheet := func(subject string) string {
		rows := "question,answer\n"
		for i := range 20 {
			rows += fmt.Sprintf("What is in %s %d?,Thing %d\n", subject, i, i)
		}
		return rows
	}
	r := newRepository(t)
	before := r.commit("content/old/pack.yaml", triviaSettings, "content/old/q.csv", sheet("box")+"Who has no answer?,\n",
		"content/stays/pack.yaml", triviaSettings, "content/stays/a.csv", oneQuestion, "content/stays/b.csv", sheet("the drawer"))
	r.git("mv", "content/old", "content/the_new")
	r.git("rm", "content/stays/b.csv")
	r.commit("content/the_new/q.csv", sheet("box")+"Who has no answer?,Nobody\n",
		"content/split/pack.yaml", triviaSettings, "content/split/b.csv", sheet("the drawer"))

	r.runAction("push", before, nil).expect(t, 0, "### content/old\n\nThis pack has moved to content/the\\_new.",
		"### content/the\\_new\n\nThis pack has moved from content/old.", "| answer |  | Nobody |", " before/content/old has errors",
		"### content/split\n\nThis pack is new.")
}

func TestActionKeepsItsSummaryUnderTheLimit(t *testing.T) {
	t.Parallel()
	r := newRepository(t)
	sheet := func(letter string) string {
		rows := "question,answer,notes\n"
		for i := range 30 {
			rows += fmt.Sprintf("What is in box %d?,Thing %d,%s\n", i, i, strings.Repeat(letter, 10_000))
		}
		return rows
	}
	before := r.commit("pack.yaml", triviaSettings, "q.csv", sheet("é"))
	r.commit("q.csv", sheet("ñ"))
	run := r.runAction("push", before, nil)
	whole, err := os.ReadFile(filepath.Join(run.results, "changes.md"))
	if r.must(err); len(run.summary) > 1<<20 || len(whole) < 1<<20 || !strings.HasSuffix(run.summary, "ñ |\n\nThe rest is in changes.md, among the artifacts of this run.\n") {
		t.Errorf("of %d bytes, the summary has %d:\n%s", len(whole), len(run.summary), run.log)
	}
}
