package xlsx

import (
	"slices"
	"strings"

	"github.com/mazo-cards/mazo/internal/read/picture"
	"github.com/mazo-cards/mazo/internal/read/sheet/grid"
	"github.com/mazo-cards/mazo/internal/read/sheet/table"
	"github.com/mazo-cards/mazo/internal/read/sheet/xmlwalk"
)

// outermost returns the descendants that have one of some names, in the order in which they
// are drawn. It leaves out the fallback that a file gives for older programs.
func outermost(parent xmlwalk.Element, names ...string) (found []xmlwalk.Element) {
	for _, e := range parent.Children() {
		switch {
		case slices.Contains(names, e.Name):
			found = append(found, e)
		case e.Name == "AlternateContent" && e.First("Fallback").Has("pic") && !e.First("Choice").Has("pic"):
			found = append(found, outermost(e.First("Fallback"), names...)...) // the picture of a 3D model
		case e.Name != "Fallback":
			found = append(found, outermost(e, names...)...)
		}
	}
	return found
}

// drawn is one picture or shape of an anchor.
type drawn struct {
	xmlwalk.Element
	box    grid.Box
	turn   picture.View // of the groups that it is in
	hidden bool
}

// members lists the pictures and shapes in an anchor or a group, from the bottom up.
func members(parent drawn) (found []drawn) {
	for _, e := range outermost(parent.Element, "pic", "sp", "cxnSp", "graphicFrame", "grpSp") {
		d := drawn{e, parent.box, parent.turn, parent.hidden || xmlwalk.Bool(e.First("cNvPr").Attr("hidden"))}
		if parent.Name == "grpSp" {
			d.box = boxInGroup(e.First("xfrm"), parent.First("grpSpPr").First("xfrm"), parent.box)
		}
		if e.Name != "grpSp" {
			found = append(found, d)
			continue
		}
		d.turn = turnOf(e.First("grpSpPr")).Then(d.turn)
		found = append(found, members(d)...)
	}
	return found
}

// boxInGroup returns where a member of a group lies. A group has coordinates of its own.
func boxInGroup(member, group xmlwalk.Element, box grid.Box) grid.Box {
	along := func(axis string, from, to float64) (start, end float64) {
		whole := xmlwalk.Float(group.First("chExt").Attr("c" + axis))
		if whole <= 0 {
			return from, to
		}
		scale := (to - from) / whole
		start = from + scale*(xmlwalk.Float(member.First("off").Attr(axis))-xmlwalk.Float(group.First("chOff").Attr(axis)))
		return start, start + scale*xmlwalk.Float(member.First("ext").Attr("c"+axis))
	}
	box.Left, box.Right = along("x", box.Left, box.Right)
	box.Top, box.Bottom = along("y", box.Top, box.Bottom)
	return box
}

// isPicture reports whether this is a picture, or a shape that is filled with one. A
// fill that is repeated is a texture.
func (d drawn) isPicture() bool {
	return d.Name == "pic" || d.Name == "sp" && d.First("spPr").Has("blip") && !d.Has("tile")
}

func (d drawn) hasText() bool {
	return slices.ContainsFunc(d.All("t"), func(t xmlwalk.Element) bool { return strings.TrimSpace(t.Text) != "" })
}

// shape returns this as a shape, and whether any of it can be seen.
func (d drawn) shape() (_ grid.Shape, visible bool) {
	lacksFill := func(e xmlwalk.Element) bool {
		return slices.ContainsFunc(e.Children(), func(c xmlwalk.Element) bool { return c.Name == "noFill" })
	}
	properties := d.First("spPr")
	hollow := d.Name == "sp" && lacksFill(properties) && !d.hasText()
	return grid.Shape{Box: d.box, Hollow: hollow}, !d.hidden && (!hollow || !lacksFill(properties.First("ln")))
}

// omitted returns what a picture is shown with that its file lacks. Excel's artistic
// effects are not among that, since it saves the file with them applied.
func (d drawn) omitted() (o table.Omission) {
	if slices.ContainsFunc(slices.Concat(d.First("blip").Children(), d.First("effectLst").All("blur")), changesPixels) {
		o |= table.Effect
	}
	if d.hasText() {
		o |= table.Shape
	}
	return o
}

// changesPixels reports whether an effect does anything. Programs also write those that do not.
func changesPixels(effect xmlwalk.Element) bool {
	isSet := func(name string) bool { return fraction(effect.Attr(name)) != 0 }
	switch effect.Name {
	case "grayscl", "biLevel", "duotone", "clrRepl", "fillOverlay":
		return true
	case "lum", "hsl", "tint", "blur":
		return slices.ContainsFunc([]string{"bright", "contrast", "hue", "sat", "lum", "amt", "rad"}, isSet)
	case "alphaModFix":
		return effect.Attr("amt") != "" && fraction(effect.Attr("amt")) < 1
	case "clrChange": // white that is made transparent looks the same on paper
		from, to := effect.First("clrFrom").First("srgbClr").Attr("val"), effect.First("clrTo")
		same := strings.EqualFold(from, to.First("srgbClr").Attr("val"))
		return !same || !strings.EqualFold(from, "FFFFFF") && to.Has("alpha") && fraction(to.First("alpha").Attr("val")) < 1
	}
	return false
}

// fraction reads an amount in thousandths of a percent, or such as "35%" in a Strict workbook.
func fraction(amount string) float64 {
	if percent, ok := strings.CutSuffix(amount, "%"); ok {
		return xmlwalk.Float(percent) / 100
	}
	return xmlwalk.Float(amount) / 100_000
}
