package preview

import (
	"fmt"

	"github.com/mazo-cards/mazo/internal/build"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/parallel"
	"github.com/mazo-cards/mazo/internal/read/pack"
	"github.com/mazo-cards/mazo/internal/text/locale"
)

// buildView builds a pack and indexes it. A panic gives the view of a pack that could not be
// read, so that the pages say why, nothing is printed from it, and the other packs go on.
func buildView(name string, src pack.Source, options build.Options) (v *view) {
	defer func() {
		if value := recover(); value != nil {
			cause := diag.Untranslated(fmt.Sprint(parallel.Recovered(value).Value), diag.Message{})
			v = newView(name, &build.Result{
				Pack: &pack.Pack{Source: src, Language: locale.Find(locale.Default), Partial: true},
				Findings: []diag.Finding{
					diag.New(diag.Unreadable, diag.Place{File: src.Home()}, "preview.own-fault", "cause", cause).WithHint("preview.own-fault-hint"),
				},
			})
		}
	}()
	return newView(name, build.Run(src, options))
}
