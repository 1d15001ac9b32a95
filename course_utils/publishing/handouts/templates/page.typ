// What every handout shares. `sheet` is the data that Python sends.
#let sheet = json(bytes(sys.inputs.sheet))

// The font has one weight, so bold is a thin outline.
#let bold(body) = text(stroke: 0.028em + black, body)

#let handout(size: 10.5pt, body) = {
  set document(title: sheet.title + " · " + sheet.kind, date: none)
  // The Chinese font's root sign and quotation marks are too wide for Latin text.
  let narrow = (name: "DejaVu Sans", covers: regex(if sheet.language == "en" { "[√“”‘’]" } else { "√" }))
  set text(font: (narrow, "Course Sans SC", "DejaVu Sans"), size: size, lang: sheet.language)
  set par(leading: 0.6em, spacing: 0.9em)
  set page(
    paper: "a4",
    margin: (x: 17mm, top: 15mm, bottom: 18mm),
    footer: context text(8pt, luma(80))[
      #sheet.lesson · #sheet.title · #sheet.kind #h(1fr) #counter(page).display("1 / 1", both: true)
    ],
  )
  show heading: it => block(above: 1.3em, below: 0.7em, sticky: true, text(size * 1.15, weight: "regular", bold(it.body)))
  block(width: 100%, stroke: (bottom: 1.2pt), inset: (bottom: 9pt), below: 12pt)[
    #text(10pt, luma(60))[#sheet.lesson #h(1fr) #sheet.kind]
    #block(above: 9pt, text(19pt, bold(sheet.title)))
  ]
  body
  context [#metadata(counter(page).final().first()) <pages>]
}
