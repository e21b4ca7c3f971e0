package press

import (
	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/print/impose"
)

// TooLargeForAnyPaper returns a finding for each stack that even the largest paper
// cannot hold. A board is tiled, so it may have any size.
func TooLargeForAnyPaper(stacks []scene.Stack) (findings []diag.Finding) {
	largest := Options{Paper: A3}
	for i := range stacks {
		stack := &stacks[i]
		pieces := stack.Len
		if stack.Part != scene.Pieces { // all the cards of a deck have one size
			pieces = min(pieces, 1)
		}
		for j := range pieces {
			if size := sizeOf(stack.Piece(j)); !fits(stack.Part, size, largest.paper()) {
				findings = append(findings, tooLarge(stack, size, largest))
				break
			}
		}
	}
	return findings
}

func fits(part scene.Part, size impose.Size, paper impose.Paper) bool {
	switch part {
	case scene.Board:
		return true
	case scene.Cards:
		return impose.Grid(paper, size, 1, impose.Method{}) != nil
	default:
		sheets, _ := impose.Pack(paper, []impose.Piece{{Size: size}}, impose.Method{})
		return sheets != nil
	}
}

// tooLarge is the finding for a piece that does not fit the paper of the options.
func tooLarge(stack *scene.Stack, size impose.Size, o Options) diag.Finding {
	room := o.paper().Room()
	if stack.Part == scene.Cards {
		room = o.paper().CardRoom()
	}
	message := diag.Msg("press.too-large-for-paper", "stack", stack.ID, "size", dimensions(size), "paper", o.Paper.Name(), "room", dimensions(room))
	if o.Margin > 0 {
		message = diag.Msg("press.too-large-for-margin", "stack", stack.ID, "size", dimensions(size), "paper", o.Paper.Name(),
			"margin", Millimetres(o.Margin), "room", dimensions(room))
	}
	onA3 := o
	onA3.Paper = A3
	hint := diag.Msg("press.use-shop")
	switch {
	case fits(stack.Part, size, impose.Paper{Size: o.Paper.size()}):
		hint = diag.Msg("press.use-smaller-margin")
	case fits(stack.Part, size, onA3.paper()):
		hint = diag.Msg("press.use-a3")
	}
	return diag.Of(diag.BadLayout, stack.At, message, hint)
}
