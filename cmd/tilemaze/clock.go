package main

import (
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"tilemaze/solver"
	"tilemaze/solver/judge"
)

// clock enforces --timeout, and shows the progress of a long search on a terminal.
type clock struct {
	began    time.Time
	timeout  time.Duration
	terminal io.Writer // nil if standard error is not one
	nextDraw time.Duration
	drawn    int // the width of the line on show
}

func (c *call) startClock() *clock {
	k := &clock{began: time.Now(), timeout: c.timeout, nextDraw: time.Second}
	if file, ok := c.stderr.(*os.File); ok {
		if info, err := file.Stat(); err == nil && info.Mode()&os.ModeCharDevice != 0 {
			k.terminal = file
		}
	}
	return k
}

func (k *clock) running() bool { return k.timeout == 0 || time.Since(k.began) < k.timeout }

func (k *clock) progress(states int64, bound int) bool {
	if now := time.Since(k.began); k.terminal != nil && now >= k.nextDraw {
		line := fmt.Sprintf("at least %d moves, %d states, %.1f s", bound, states, now.Seconds())
		fmt.Fprintf(k.terminal, "\r%-*s", k.drawn, line)
		k.drawn, k.nextDraw = max(k.drawn, len(line)), now+time.Second/5
	}
	return k.running()
}

// erase takes the line of progress away before anything else is printed.
func (k *clock) erase() {
	if k.drawn > 0 {
		fmt.Fprintf(k.terminal, "\r%s\r", strings.Repeat(" ", k.drawn))
		k.drawn = 0
	}
}

// stopped says how far a search got, and which limit it met.
func (k *clock) stopped(r judge.Result) string {
	text := fmt.Sprintf("stopped after %d states", r.Reached)
	if r.Algorithm == solver.BreadthFirst {
		text += fmt.Sprintf(" at distance %d", r.Bound)
	}
	if k.running() {
		return text + " (--budget)"
	}
	return text + " (--timeout)"
}
