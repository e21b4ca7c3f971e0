# The studio's folder of packs.
library.outside: "{{quote .name}} lies outside the pack's folder, where mazo writes nothing"
library.lost-address: "another mazo is using {{.path}}, and its address cannot be read; close it, and start again"
library.too-many: "send at most {{.most}} files at a time"
library.same-name: "two of the files are called {{quote .name}}; rename one"
library.too-large: "{{quote .name}} is over {{.megabytes}} MB, the most that mazo reads"
library.upload-gone: "that file has been dealt with already, or was sent too long ago; choose it again"
library.copy-gone: "that earlier version is no longer there"
