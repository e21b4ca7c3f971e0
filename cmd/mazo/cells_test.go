package main

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/rogpeppe/go-internal/testscript"
	"github.com/xuri/excelize/v2"
)

// typeIn is the command "type FILE TAB ROW HEADER=TEXT...". It starts any column that
// the tab lacks.
func typeIn(ts *testscript.TestScript, _ bool, args []string) {
	book, err := excelize.OpenFile(ts.MkAbs(args[0]))
	ts.Check(err)
	tab := args[1]
	row, err := strconv.Atoi(args[2])
	ts.Check(err)
	for _, arg := range args[3:] {
		rows, err := book.GetRows(tab)
		ts.Check(err)
		header, text, _ := strings.Cut(arg, "=")
		column, _ := excelize.ColumnNumberToName(1 + slices.Index(append(rows[0], header), header))
		ts.Check(book.SetCellStr(tab, column+"1", header))
		ts.Check(book.SetCellStr(tab, column+strconv.Itoa(row), text))
	}
	ts.Check(errors.Join(book.Save(), book.Close()))
}

// printCells is the command "cells FILE TAB". It prints "ROW HEADER=TEXT" for each filled cell.
func printCells(ts *testscript.TestScript, _ bool, args []string) {
	book, err := excelize.OpenFile(ts.MkAbs(args[0]))
	ts.Check(err)
	rows, err := book.GetRows(args[1])
	ts.Check(errors.Join(err, book.Close()))
	for r, row := range rows[1:] {
		for i, text := range row {
			if text != "" {
				_, err := fmt.Fprintf(ts.Stdout(), "%d %s=%s\n", r+2, rows[0][i], text)
				ts.Check(err)
			}
		}
	}
}
