# Why a file could not be written.
write.failed: "cannot write {{.path}}: {{.cause}}{{with .advice}}; {{.}}{{end}}"
write.folder-in-the-way: "a folder has that name"
write.disk-full: "the disk is full, so free some space"
write.read-only: "the folder is read-only, so choose another"
write.in-use: "close it if another program has it open, or choose another folder"
write.report: "cannot write the report: {{.cause}}"
write.cell-too-long: "{{.tab}} {{.cell}} would hold more than a spreadsheet's {{.limit}} characters"
write.bundle-too-large: "bundle too large: it would hold {{.size}} MiB, and the limit is {{.limit}} MiB; use smaller pictures or split the pack"
write.pdf-failed: "could not make the PDF: {{.cause}}"
write.pdf-picture: "could not put a picture of {{.width}} × {{.height}} pixels into the PDF: {{.cause}}"
write.pdf-text: 'a PDF cannot hold the text {{printf "%+q" .text}}'
