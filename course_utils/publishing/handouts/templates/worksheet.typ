// The worksheet, or with `solved` its key.
#import "page.typ": *
#show: handout

#let ruled(height) = block(width: 100%, height: height, spacing: 0pt, stroke: (bottom: 0.5pt + luma(130)))

#if not sheet.solved {
  let fields = sheet.fields.map(field => (field, ruled(7mm))).flatten()
  grid(columns: (auto, 2fr, auto, 1fr, auto, 1fr), align: bottom, column-gutter: 7pt, ..fields)
}

// A blank is as wide as its answer needs, and never too narrow to write in.
#let fill-in(rows) = layout(room => {
  let count = rows.first().len()
  let widths = range(count).map(x => calc.max(..rows.map(row => {
    let cell = row.at(x)
    calc.max(measure(cell.text).width + 16pt, if cell.blank { calc.min(24mm, room.width / (count + 2)) } else { 12mm })
  })))
  table(
    columns: if widths.sum() <= room.width { widths } else { widths.map(width => calc.sqrt(width.pt()) * 1fr) },
    align: center + horizon,
    stroke: 0.5pt + luma(70),
    inset: (x: 4pt, y: if sheet.solved { 5pt } else { 7pt }),
    fill: (x, y) => if y == 0 { luma(232) },
    ..rows.flatten().map(cell => if not cell.blank { cell.text } else if sheet.solved { bold(cell.text) } else { v(0.7em) }),
  )
})

#let choices(options) = {
  let short = options.all(((letter, words)) => words.len() < 36)
  let cells = options.map(((letter, words)) => (
    box(baseline: 25%, circle(radius: 6.5pt, inset: 0pt, stroke: 0.5pt, align(center + horizon, text(8.5pt, letter)))),
    words,
  ))
  grid(columns: (auto, 1fr) * if short { 2 } else { 1 }, align: horizon, column-gutter: 6pt, row-gutter: 4pt, ..cells.flatten())
}

#let task(item) = {
  par(item.prompt)
  if "rows" in item { fill-in(item.rows) }
  if "grid" in item { image(bytes(item.grid), format: "svg") }
  if "options" in item { choices(item.options) }
  if not sheet.solved {
    for _ in range(item.lines) { ruled(8mm) }
  } else if item.answer != "" {
    block(width: 100%, fill: luma(238), stroke: (left: 2pt), inset: (x: 8pt, y: 6pt))[
      #if "key" in item [#bold(item.key)#h(0.8em)]#item.answer
    ]
  }
}

#for (place, item) in sheet.items.enumerate(start: 1) {
  block(breakable: false, above: 16pt, grid(columns: (8mm, 1fr), bold[#place.], task(item)))
}
