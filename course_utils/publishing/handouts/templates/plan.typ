#import "page.typ": *
#show: handout.with(size: 10pt)

#let rule = 0.4pt + luma(170)

// One node of the plan's Markdown, with all that is inside it.
#let render(node) = {
  let inside(parent) = parent.children.map(render).join()
  let kind = node.type
  if kind == "table" {
    let rows = node.children.map(part => part.children).flatten()
    let cells = rows.map(row => row.children.map(inside))
    table(
      columns: (auto, 3fr) + (2fr,) * (cells.first().len() - 2),
      stroke: (x, y) => (bottom: rule),
      fill: (x, y) => if y == 0 { luma(232) },
      align: (x, y) => if x == 0 { center } else { left },
      inset: (x: 5pt, y: 4.5pt),
      table.header(..cells.first().map(bold)),
      ..cells.slice(1).flatten().map(cell => table.cell(breakable: false, cell)),
    )
  } else if kind == "heading" { heading(inside(node))
  } else if kind == "paragraph" { par(inside(node))
  } else if kind == "bullet_list" { list(..node.children.map(inside))
  } else if kind == "ordered_list" { enum(..node.children.map(inside))
  } else if kind == "strong" { bold(inside(node))
  } else if kind == "em" { underline(inside(node))
  } else if kind == "hardbreak" { linebreak()
  } else if kind in ("code_inline", "fence") { text(0.9em, font: ("DejaVu Sans Mono", "Course Sans SC"), node.text)
  } else [#node.text#inside(node)]
}

#render(sheet.body)

#if sheet.mistakes.len() > 0 {
  heading(sheet.mistakes_title)
  set text(9.2pt)
  table(
    columns: (2fr, 3fr),
    stroke: (x, y) => (y: rule),
    inset: (x, y) => (y: 5pt, left: 8pt * x, right: 0pt),
    ..for item in sheet.mistakes {
      let wrong = item.wrong.map(((answer, why)) => [#if answer != "" [#bold(answer)#h(0.7em)]#why])
      (
        table.cell(breakable: false)[#item.prompt #if item.key != "" [\ ✓ #bold(item.key)]],
        table.cell(breakable: false, list(marker: [✗], ..wrong)),
      )
    },
  )
}
