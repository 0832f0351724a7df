package jobs

import (
	"testing"
	"time"
)

// counting is a job that writes its letter in a log once a frame, and a full stop as its commit.
func counting(log *string, letter string, frames int) Work {
	return func(task *Task) func() {
		for range frames {
			if *log += letter; !task.Wait() {
				break
			}
		}
		return func() { *log += "." }
	}
}

func TestJobsTakeTurns(t *testing.T) {
	var r Runner
	var log string
	r.Start("a", counting(&log, "a", 3))
	r.Start("b", counting(&log, "b", 1))
	r.Run(0)
	for r.Busy() {
		log += "|"
		r.Run(time.Hour)
	}
	if want := "|ab|a.|a|."; log != want {
		t.Errorf("the jobs ran as %q, want %q", log, want)
	}
}

func TestAJobThatIsCancelledOrReplacedNeverCommits(t *testing.T) {
	var r Runner
	var log string
	r.Start("a", counting(&log, "a", 9))
	r.Start("b", counting(&log, "b", 9))
	r.Run(time.Hour)
	r.Start("never", counting(&log, "n", 9))
	r.Cancel("never")
	r.Cancel("a")
	r.Start("b", counting(&log, "c", 1))
	if r.Running("a") || !r.Running("b") {
		t.Error("only b should be running")
	}
	for r.Busy() {
		r.Run(time.Hour)
	}
	if want := "abc."; log != want {
		t.Errorf("the jobs ran as %q, want %q", log, want)
	}
}

func TestACancelledJobIsToldSoEveryTime(t *testing.T) {
	var r Runner
	var answers [3]bool
	r.Start("a", func(task *Task) func() {
		task.Wait()
		answers = [3]bool{!task.Tick(), !task.Pause(), !task.Wait()}
		return nil
	})
	r.Run(time.Hour)
	if r.Cancel("a"); answers != [3]bool{true, true, true} {
		t.Errorf("Tick, Pause and Wait said stop: %v", answers)
	}
}

func TestAnEndlessJobGivesTheFrameBack(t *testing.T) {
	var r Runner
	r.Start("a", func(task *Task) func() {
		for task.Tick() {
		}
		return nil
	})
	if r.Run(time.Millisecond); !r.Running("a") {
		t.Error("the job ended")
	}
	r.Cancel("a")
}
