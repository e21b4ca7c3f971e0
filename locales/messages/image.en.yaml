# Why a picture file cannot be used. Each follows "cannot use the picture NAME:", or is a part of one that does.
image.too-large: "the picture is too large: {{.reason}}"
image.no-pixels: the {{.format}} file has no pixels
image.too-many-pixels: it has {{.width}} × {{.height}} pixels, and the limit is {{.limit}} megapixels
image.too-much-memory: this kind of {{.format}} file needs {{.needs}} MiB to open at {{.width}} × {{.height}} pixels, and the limit is {{.limit}} MiB
image.cut-short: the {{.format}} file is cut short, as after an unfinished download
image.unsupported-variant: it is a kind of {{.format}} file that mazo cannot read ({{.cause}})
image.damaged: the {{.format}} file is damaged ({{.cause}})
image.wrong-checksum: wrong checksum
image.unknown-filter: unknown row filter
image.wrong-length: its pixels do not end where they should
image.empty: the file is empty
image.web-page: it is a web page, saved in place of the picture on it
image.lfs-pointer: it is a Git LFS pointer; "git lfs pull" fetches the picture itself
image.unknown-format: it is not a PNG, JPEG, GIF, WebP, BMP or TIFF picture
image.convert-it: it is {{.what}}, which mazo cannot print; save it as PNG or JPEG
image.heic: a HEIC photo
image.avif: an AVIF picture
image.video: a video
image.pdf-document: a PDF document
image.photoshop: a Photoshop document
image.jpeg-xl: a JPEG XL picture
image.jpeg-2000: a JPEG 2000 picture
image.metafile: a Windows metafile (EMF or WMF)
image.svg-drawing: an SVG drawing
image.cropped-away: the sheet crops all of it away
image.changed: the file was changed or removed while mazo was using it
image.not-bundled: "cannot put {{.name}} into the bundle: {{.cause}}"
