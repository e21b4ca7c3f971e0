# Files that are not what their name says.
sheet.empty: the file is empty
sheet.empty-hint: save it again from the spreadsheet program, or delete it; a file that is still syncing can be empty too
sheet.not-named: the file is not named as a spreadsheet
sheet.not-named-hint: use a file that ends in .xlsx, .xlsm, .ods, .csv or .tsv
sheet.is-text: "the file is named {{.ending}} but holds plain text, not a workbook"
sheet.is-ods: "the file is named {{.ending}} but is an OpenDocument spreadsheet"
sheet.is-xlsx: "the file is named {{.ending}} but is an Excel workbook"
sheet.rename-hint: "rename it to end in {{.ending}}"
sheet.is-xls: the file is in the old Excel 97-2003 format (.xls), which mazo does not read
sheet.is-xlsb: the file is an Excel binary workbook (.xlsb), which mazo does not read
sheet.is-xml: the file is an XML document, not a workbook or a CSV file
sheet.save-as-hint: open it in Excel or LibreOffice and save it as .xlsx
sheet.is-numbers: the file is an Apple Numbers document, which mazo does not read
sheet.is-numbers-hint: open it in Numbers and use File > Export To > Excel
sheet.is-zip: the file is a zip archive, not a workbook
sheet.is-zip-hint: unzip it and use the spreadsheet inside
sheet.is-compressed: the file is a compressed archive, not a spreadsheet
sheet.is-compressed-hint: unpack it and use the spreadsheet inside
sheet.is-pdf: the file is a PDF document, not a spreadsheet
sheet.is-picture: the file is a picture, not a spreadsheet
sheet.use-original-hint: use the spreadsheet that holds the questions, saved as .xlsx, .ods or .csv
sheet.is-document: the file is a text document or a presentation, not a spreadsheet
sheet.is-document-hint: copy the questions into a spreadsheet, one to a row
sheet.is-html: the file is a web page (HTML), not a spreadsheet
sheet.is-html-hint: if it shows the questions, open it in Excel or LibreOffice and save it as .xlsx; if it is a sign-in page, download the sheet again with File > Download
sheet.is-lfs-pointer: the file is a Git LFS pointer, not the spreadsheet itself
sheet.is-lfs-pointer-hint: run "git lfs pull" to fetch the real file
sheet.is-json: the file is JSON, not a spreadsheet
sheet.is-json-hint: convert it to a table with one question to a row, and save that as .csv or .xlsx
sheet.is-binary: "the file is damaged or is not a spreadsheet: it holds neither text nor a workbook"
sheet.encrypted: the workbook is encrypted with a password
sheet.encrypted-hint: "open it, remove the password (in Excel: File > Info > Protect Workbook) and save it again"

# Text files.
sheet.copy-again-hint: copy or download the file again
sheet.save-as-utf8-hint: open it in the program that made it and save it as "CSV UTF-8" or as .xlsx
sheet.merge-conflict: the file holds an unfinished merge conflict
sheet.merge-conflict-hint: "finish the merge: keep the rows that you want and delete the lines of <<<<<<<, ======= and >>>>>>>"
sheet.ends-in-quotes: the file ends inside a quoted cell, so it may have been cut short
sheet.ends-in-quotes-hint: copy or download the file again; if it is whole, close the quotation mark
sheet.unclosed-quote: a quotation mark opens this cell and is not closed, so the rows below would run into it
sheet.unclosed-quote-hint: add the closing quotation mark; one that belongs to the text is written twice ("") inside a quoted cell

# Damaged workbooks.
sheet.restore-hint: copy or download the file again, or go back to an earlier copy; Excel's Open and Repair may also recover it
sheet.zip-cut-short: "the workbook is damaged: it is cut short, as happens when a download or a copy does not finish"
sheet.part-missing: "the workbook is damaged: its part {{quote .name}} is missing"
sheet.part-corrupt: "the workbook is damaged: its part {{quote .name}} cannot be unzipped whole"
sheet.no-tabs: "the workbook is damaged: it lists no tabs"
sheet.tab-missing: "the workbook is damaged: the tab {{quote .tab}} is listed but its cells are missing"
sheet.workbook-unreadable: "the workbook is damaged: it holds something that cannot be read ({{printable .cause}})"
sheet.row-unreadable: "the workbook is damaged: this row cannot be read"
sheet.cell-unreadable: "the workbook is damaged: the value of this cell is missing or cannot be read"
sheet.cells-out-of-order: "the workbook is damaged: this tab has cells out of order or off the sheet"

# Faults in a workbook's XML. Their subject is one of the five names that follow.
sheet.xml-cut-short: "the workbook is damaged: {{.subject}} is cut short"
sheet.xml-malformed: "the workbook is damaged: {{.subject}} is not well-formed XML"
sheet.xml-too-long: "the workbook is past a limit: {{.subject}} has more than 16 MiB of text in one piece"
sheet.xml-too-deep: "the workbook is past a limit: {{.subject}} nests more than 64 deep"
sheet.xml-too-many: "the workbook is past a limit: {{.subject}} has more than 2,000,000 elements"
sheet.subject-part: "its part {{quote .name}}"
sheet.subject-tab: this tab
sheet.subject-texts: its list of texts
sheet.subject-styles: its list of styles
sheet.subject-content: its content

# Limits.
sheet.file-too-large: "the file is {{.megabytes}} MB, and the limit is 100 MB a file"
sheet.too-many-texts: the workbook has more than the limit of 4,000,000 different texts
sheet.split-file-hint: split it into several files
sheet.unzips-too-large: the workbook unzips to more than the limit of 512 MiB
sheet.unzips-too-large-hint: delete unused rows, columns and pictures, or split it into several files
sheet.styles-too-large: the workbook's styles take more than the limit of 64 MiB
sheet.styles-too-large-hint: copy the questions' values into a new workbook
sheet.too-many-merges: the tab has more than the limit of 2,000,000 merged ranges
sheet.too-many-merges-hint: unmerge the cells
sheet.too-many-rows: there are more than 500,000 filled rows, the limit for a pack
sheet.too-many-rows-hint: split the questions into several packs
sheet.too-many-cells: the filled rows span more than 10,000,000 cells, the limit for a tab
sheet.too-many-cells-hint: delete what lies far to the right of the questions, or split them into several files
sheet.too-many-columns: the row has more than 16,384 columns, the limit of a spreadsheet
sheet.too-many-columns-hint: put one question on each row
sheet.cell-too-long: the cell is longer than the limit of 10,000 characters
sheet.cell-too-long-hint: shorten the text; in a CSV file, look for a quotation mark that is not closed
