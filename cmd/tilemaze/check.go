package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"tilemaze/solver"
	"tilemaze/solver/check"
	"tilemaze/solver/idastar"
)

func (c *call) check() (int, error) {
	if c.operands[0] == "-" && c.operands[1] == "-" {
		return 0, errors.New("only one of FILE and ANSWER can be standard input")
	}
	p, err := c.readProblem(true)
	if err != nil {
		return 0, err
	}
	text, err := c.loadAnswer(c.operands[1])
	if err != nil {
		return 0, err
	}
	answers := check.Split(text, len(p.cases))
	if len(answers) != len(p.cases) {
		return 0, fmt.Errorf("the input has %d cases, but the answer has %d; to check one, use --case", len(p.cases), len(answers))
	}
	c.tell(p.notes...)

	clock, deep := c.startClock(), idastar.New()
	var statuses []int
	for i, one := range p.cases {
		verdict := check.Answer(one, answers[i], check.Options{
			Format: c.read.Format,
			Pause:  clock.running,
			Shortest: func() ([]solver.Move, solver.Status) {
				r := deep.Solve(one.Start, one.Goal, idastar.Options{
					Progress: func(p idastar.Progress) bool { return clock.progress(p.Nodes, p.Bound) },
				})
				return r.Moves, r.Status
			},
		})
		clock.erase()
		statuses = append(statuses, c.printVerdict(p.label(i), verdict))
	}
	for _, status := range []int{exitWrong, exitBadInput, exitLimit} {
		if slices.Contains(statuses, status) {
			return status, nil
		}
	}
	return exitAnswered, nil
}

// loadAnswer reads the operand as a file if there is one, and otherwise as the answer itself.
func (c *call) loadAnswer(operand string) (string, error) {
	if operand != "-" && !namesFile(operand) {
		return operand, nil
	}
	data, err := c.load(operand)
	return string(data), err
}

func namesFile(operand string) bool {
	if info, err := os.Stat(operand); err == nil {
		return !info.IsDir()
	}
	// No answer ends like "out.txt", so that is a file even if it is missing.
	extension := strings.TrimPrefix(filepath.Ext(operand), ".")
	return len(extension) > 1 && strings.Trim(extension, "abcdefghijklmnopqrstuvwxyz") == ""
}

func (c *call) printVerdict(label string, v check.Verdict) (status int) {
	switch {
	case v.Unreadable:
		c.tell(label + v.Messages[0].Error())
		return exitBadInput
	case v.Undecided:
		status = exitLimit
	case !v.Right:
		status, label = exitWrong, label+"wrong: "
	}
	for _, m := range v.Messages {
		fmt.Fprintln(c.stdout, label+m.Error())
		label = "  "
	}
	return status
}
