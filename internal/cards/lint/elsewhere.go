package lint

import (
	"github.com/mazo-cards/mazo/internal/diag"
)

// raisedElsewhere explains the codes that reading, locking and typesetting raise.
var raisedElsewhere = []*Check{{
	Code:    diag.Unreadable,
	Summary: "A file cannot be read whole.",
	Doc: `The file is damaged, cut short, empty, protected by a password, in the old .xls format, or not what its name
says. The message gives the cause. mazo never builds from part of a file, even with --skip-invalid.

Open it in Excel or LibreOffice and save it as .xlsx, without a password.`,
}, {
	Code:    diag.TooLarge,
	Summary: "Something is past one of mazo's limits.",
	Doc: `The limits are 100 MB a file, 512 MiB for a workbook once unzipped, 500,000 filled rows a pack, 10,000
characters a cell and 120 megapixels a picture. A YAML file may have 256 KiB and 100,000 values, nested 64 deep.

Split the pack, or make the file smaller.`,
}, {
	Code:    diag.MissingColumn,
	Summary: "Rows need a column that the tab does not have.",
	Doc: `A column is needed only if some row needs it. Headers match in English or Spanish, whatever their capitals,
accents and spacing, and may stand under title rows and in any order. This is also the finding for a sheet laid out
in another program's way: with no header row, say, or with options and a letter for the answer.

Add or rename the header, or let mazo import work the layout out.`,
}, {
	Code:    diag.MissingValue,
	Summary: "A cell that the row needs is empty.",
	Doc: `Which cells a row needs depends on its kind. The finding names the empty cell.

Fill it in. To set an unfinished row aside, write draft in its status column.`,
}, {
	Code:    diag.BadValue,
	Summary: "A value is not one that its column or setting allows.",
	Doc: `The value is not among the column's choices, not a number, or out of range; or the same is true of a setting
in pack.yaml. It is also raised where values cannot be matched to headers: two columns with one name, a CSV row with
more values than there are headers, or entries above the header row.

The hint says what is allowed.`,
}, {
	Code:    diag.ExcelError,
	Summary: "A cell holds a spreadsheet error, or a formula with no saved value.",
	Doc: `Text that starts with =, + or - is taken for a formula, and often ends up as #NAME?. mazo does not calculate:
it reads the value that the spreadsheet saved with each formula, and files written by scripts may have none.

Format the cell as Text and type it again, or open and save the file in a spreadsheet program.`,
}, {
	Code:    diag.AmbiguousNumber,
	Summary: "A number typed as text can be read in two ways.",
	Doc: `1.234 is a little over one in English and over a thousand in Spanish. The language in pack.yaml settles it;
a bare spreadsheet, or a pack that names no language, does not. Cells stored as numbers are never in doubt, and
neither are 6,17 or 1.234.567.

Set language in pack.yaml, or write the number as 1234 or 1.2340.`,
}, {
	Code:    diag.PictureMissing,
	Summary: "A picture cannot be found or used.",
	Doc: `A picture column holds a path from the pack's folder, such as pictures/map.png, or a picture placed in the
cell. The file must lie inside the pack and be a whole PNG, JPEG, GIF, WebP, BMP or TIFF. On Linux, and so in most
CI, capitals in its name matter.

Correct the path, or save the picture again as PNG or JPEG.`,
}, {
	Code:    diag.Overflow,
	Summary: "A text does not fit its place on the card.",
	Doc: `Validation sets every text with the fonts and boxes that printing uses. Text shrinks to fit, down to 7 points
and no further, and is never cut. This stops printing, but not the bundle.

Shorten the text by the number of characters given, or give it a larger box in the pack's own layouts.`,
}, {
	Code:    diag.MissingGlyph,
	Summary: "No font has one of the characters.",
	Doc: `It would print as an empty box. The built-in fonts cover Latin, Greek, Cyrillic and many symbols, but not
Chinese, Japanese, Korean or emoji. This stops printing, but not the bundle.

Replace the character, or put a TrueType font that has it in the pack and list it under fonts in pack.yaml. Emoji
cannot be printed with any font.`,
}, {
	Code:    diag.UnsupportedScript,
	Summary: "The text needs typesetting that mazo does not do.",
	Doc: `Arabic, Hebrew, the scripts of India and some others join their letters or run from right to left. mazo would
print them wrongly, so it refuses. This stops printing, but not the bundle.

Write the words in another script, or put them in a picture.`,
}, {
	Code:    diag.BadLock,
	Summary: "pack.lock cannot be trusted.",
	Doc: `It holds the marks of a merge conflict, gives one slot or id to two entries, or was written by a newer mazo.

After a merge, take one side's lock whole (git checkout --ours pack.lock) and run mazo lock: that side's cards stay
as they are, and the other side's new rows are dealt in. Or run mazo lock --redeal, which keeps the ids that it can
read and deals every card afresh.`,
}, {
	Code:    diag.BadGame,
	Summary: "There is a mistake in a game's definition.",
	Doc: `One of the files under the pack's own schema folder is wrong: game.yaml, rules.yaml or a row's JSON Schema.

Correct it, or delete it to go back to the built-in file of that name.`,
}, {
	Code:    diag.BadLayout,
	Summary: "There is a mistake in a layout, a drawing, a board or a font.",
	Doc: `The finding gives the file and the line. It is also raised for text that a layout puts within 3 mm of a cut,
and for a piece that cannot fit the paper. Nothing is written until it is mended.

Correct the file, or delete it to go back to the built-in file of that name.`,
}, {
	Code:    diag.MisspeltColumn,
	Summary: "A header looks like a misspelling.",
	Doc: `Columns that mazo does not know are your own, and are ignored. This one is a letter or two away from a column
that the tab lacks, so its values may be meant for the cards. If rows need that column, the finding is
missing-column instead.

Correct the header, or rename it to something less like mazo's.`,
}, {
	Code:    diag.UnknownSheet,
	Summary: "A tab seems to hold questions, but nothing reads it.",
	Doc: `A tab's name, or a CSV file's, says which deck it is for. In a game with one deck, every tab with that deck's
headers is read. Tabs of notes are not reported.

Rename the tab or give it headers.`,
}, {
	Code:    diag.UnusedValue,
	Summary: "A cell is filled in, but its card does not use it.",
	Doc: `Several kinds of row share a tab, and each uses only some of its columns. A value in another column is not
printed and is not in the bundle, which may mean that the kind is wrong. The same goes for a picture outside the
picture column, and for a list that runs past its last column, such as item 6.

Clear the cell, move it to notes, or change the kind.`,
}, {
	Code:    diag.PictureResolution,
	Summary: "A picture has under 300 dots per inch at its printed size.",
	Doc: `It prints, but may look soft or blocky. The finding says how many pixels it needs.

Use a larger original; enlarging a small file does not help.`,
}, {
	Code:    diag.StaleLock,
	Summary: "pack.lock is behind the spreadsheets.",
	Doc: `Rows were added, removed or changed since the lock was written. mazo works out their ids and cards in memory,
but those are not settled until the lock has them. With --locked this is an error, and so is a missing lock.

Run mazo lock, and commit pack.lock with the spreadsheets.`,
}}
