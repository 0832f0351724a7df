// Package jobs slices long work into a few milliseconds a frame. A job is written as a plain
// loop and runs as a coroutine, so nothing else runs while it does and it needs no locks.
package jobs

import (
	"iter"
	"slices"
	"time"
)

// Work is the body of a job. It changes nothing that others can see: it returns a function that
// does, which is called only if the job was not cancelled. That function may be nil.
type Work func(*Task) (commit func())

// Task is a running job's handle on its runner.
type Task struct {
	runner    *Runner
	name      string
	yield     func(struct{}) bool
	resume    func() (struct{}, bool)
	stop      func()
	commit    func()
	ticks     int
	cancelled bool
}

// Pause gives up the frame if its time is spent. It reports whether the job should go on.
func (t *Task) Pause() bool {
	if time.Now().After(t.runner.deadline) {
		return t.Wait()
	}
	return !t.cancelled
}

// Tick is Pause for the inside of a tight loop: it looks at the clock only now and then.
func (t *Task) Tick() bool {
	t.ticks++
	return t.ticks&2047 != 0 && !t.cancelled || t.Pause()
}

// Wait gives up the frame in any case. It reports whether the job should go on.
func (t *Task) Wait() bool {
	t.cancelled = t.cancelled || !t.yield(struct{}{})
	return !t.cancelled
}

// Runner holds named jobs. The zero value is ready to use.
type Runner struct {
	tasks    []*Task
	deadline time.Time
}

// Start adds a job, cancelling any other of that name.
func (r *Runner) Start(name string, work Work) {
	r.Cancel(name)
	t := &Task{runner: r, name: name}
	t.resume, t.stop = iter.Pull(func(yield func(struct{}) bool) {
		t.yield = yield
		t.commit = work(t)
	})
	r.tasks = append(r.tasks, t)
}

// Cancel ends the job of that name, if there is one.
func (r *Runner) Cancel(name string) {
	if i := r.find(name); i >= 0 {
		t := r.tasks[i]
		r.tasks = slices.Delete(r.tasks, i, i+1)
		r.deadline = time.Time{}
		t.stop()
	}
}

// Running reports whether a job of that name has yet to finish.
func (r *Runner) Running(name string) bool { return r.find(name) >= 0 }

// Busy reports whether any job has yet to finish.
func (r *Runner) Busy() bool { return len(r.tasks) > 0 }

func (r *Runner) find(name string) int {
	return slices.IndexFunc(r.tasks, func(t *Task) bool { return t.name == name })
}

// Run works for about the given time. Jobs take turns, so that a long one starves no other.
func (r *Runner) Run(budget time.Duration) {
	deadline := time.Now().Add(budget)
	for waiting := 0; waiting < len(r.tasks) && time.Now().Before(deadline); {
		t := r.tasks[0]
		r.tasks, r.deadline = slices.Delete(r.tasks, 0, 1), deadline
		if _, more := t.resume(); more {
			r.tasks = append(r.tasks, t)
			waiting++
		} else if t.commit != nil {
			t.commit()
		}
	}
}
