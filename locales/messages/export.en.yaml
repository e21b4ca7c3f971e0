export.no-vendor-size: "{{quote .stack}} is {{.width}} × {{.height}} mm, and the preset for {{.vendor}} has no card of that size"
export.use-vendor-size: make it {{anyOf .sizes}}, or export without --vendor
export.card-size: '{{.name}} ({{printf "%.1f" .width}} × {{printf "%.1f" .height}} mm)'
