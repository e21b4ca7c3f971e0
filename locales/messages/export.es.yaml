export.no-vendor-size: "{{quote .stack}} mide {{decimal .width}} × {{decimal .height}} mm, y entre los formatos previstos para {{.vendor}} no hay cartas de ese tamaño"
export.use-vendor-size: "cambia su tamaño a {{anyOf .sizes}}, o exporta sin --vendor"
export.card-size: '{{.name}} ({{printf "%.1f" .width | decimal}} × {{printf "%.1f" .height | decimal}} mm)'
