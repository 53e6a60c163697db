// Typesets the blocks in data.json. They arrive as data, so no text is ever read as markup.
#let data = json("data.json")
#let ink = rgb("#1d2433")
#let line-grey = luma(130)

#set document(title: data.title, date: none)
#set text(font: "DejaVu Sans", size: 10.5pt, fill: ink)
#set par(leading: 0.55em, spacing: 0.85em)
#set list(spacing: 0.6em)
#set enum(spacing: 0.7em)
#show heading.where(level: 1): set text(size: 1.35em)
#show heading.where(level: 2): set text(size: 0.98em)
#show heading: set block(above: 1.05em, below: 0.6em)
// A very long word, such as a name, may break anywhere rather than run off the page.
#show regex("[^\\s_]{24,}"): it => it.text.clusters().map(box).join()

#let picture(svg, ..size) = image(bytes(svg), format: "svg", fit: "contain", ..size)

#let page-range(span) = context {
  let page-of(name) = query(label(name)).map(mark => mark.location().page()).at(0, default: 0)
  let (first, last) = (page-of("start " + span.first), page-of("end " + span.last))
  let (one, many, to) = if span.in_words { ("page ", "pages ", " to ") } else { ("", "", "–") }
  if first == last { one + str(first) } else { many + str(first) + to + str(last) }
}

#let inline(value) = if type(value) == str { value } else {
  for span in value {
    if "svg" in span { box(picture(span.svg, height: 1.1em), baseline: 0.2em) + h(0.4em) }
    else if "first" in span { page-range(span) }
    else if span.bold { strong(span.text) } else if span.italic { emph(span.text) } else { span.text }
  }
}

#let show-block(it, zoom: 1) = {
  if it.kind == "heading" {
    heading(level: it.level, inline(it.text))
  } else if it.kind == "paragraph" {
    par(inline(it.text))
  } else if it.kind == "list" {
    (if it.numbered { enum } else { list })(..it.items.map(inline))
  } else if it.kind == "table" {
    table(
      columns: it.at("widths", default: it.head.map(_ => 1)).map(share => share * 1fr),
      rows: if "row_height" in it { (auto, it.row_height * 1mm) } else { auto },
      inset: 0.45em,
      stroke: 0.5pt + line-grey,
      fill: (_, row) => if row == 0 { luma(235) },
      table.header(..it.head.map(cell => strong(inline(cell)))),
      ..it.rows.fold((), (cells, row) => cells + row).map(inline),
    )
  } else if it.kind == "figure" {
    align(center, picture(it.svg, width: it.width * 1mm, height: it.height * 1mm))
  } else if it.kind == "illustrated" {
    let words = for inner in it.blocks { show-block(inner) }
    block(width: 100%, breakable: false, spacing: 0.75em, inset: (top: 0.6em), stroke: (top: 0.3pt + line-grey), {
      set par(spacing: 0.7em)
      if it.picture == none { words } else {
        let (svg, width, height) = it.picture
        grid(columns: (1fr, auto), gutter: 3mm, words, picture(svg, width: width * zoom * 1mm, height: height * zoom * 1mm))
      }
    })
  } else if it.kind == "space" {
    v(it.height * 1mm)
  } else if it.kind == "ruled" {
    for _ in range(it.count) { block(width: 100%, height: 10mm, spacing: 0mm, stroke: (bottom: 0.5pt + ink)) }
    v(4mm)
  } else if it.kind == "box" and "mistakes" in it.data {
    let each = it.blocks.map(inner => for part in inner.blocks { show-block(part) })
    text(size: 0.8em, grid(columns: it.blocks.map(_ => 1fr), gutter: 3mm, align: center, ..each))
  } else if it.kind == "box" {
    let edge = if it.cut { (paint: line-grey, dash: "dashed", thickness: 0.6pt) } else { 0.5pt + line-grey }
    block(width: 100%, breakable: false, inset: if it.cut { 6mm } else { 3mm }, radius: 2mm, stroke: edge, {
      for inner in it.blocks { show-block(inner) }
    })
  }
}

// Shrinks the type until the blocks fit one page. Height goes roughly as the square of the size.
#let on-one-page(size, body) = layout(room => {
  let size = size * 1pt
  while size > 6.5pt {
    let over = measure(text(size: size, body), width: room.width).height / room.height
    if over <= 1 { break }
    size = size / calc.sqrt(over) - 0.15pt
  }
  // Pictures do not shrink with the type, so as a last resort everything does.
  let whole = block(width: room.width, text(size: size, body))
  let over = measure(whole).height / room.height
  if over <= 1 { text(size: size, body) } else { scale(99% / over, reflow: true, whole) }
})

// The largest type and pictures with which the blocks fit two pages. The type stays at 9 pt or more.
#let on-two-pages(blocks) = context {
  let (width, height) = (page.width - 28mm, page.height - 29mm)
  let body(size, zoom) = text(size: size, for it in blocks { show-block(it, zoom: zoom) })
  let fits(look) = measure(body(..look), width: width).height <= 2 * height - 50mm // lost at the break
  let looks = ((10pt, 1.25), (9pt, 1.25), (9pt, 1), (9pt, 0.8))
  let found = looks.find(fits)
  body(..if found == none { (9pt, 0.6) } else { found })
}

#let tags(body) = if data.tagged { body } else { pdf.artifact(body) }

#for sheet in data.sheets {
  let mark(end) = if sheet.label != "" { [#metadata(none)#label(end + " " + sheet.label)] }
  let number = if sheet.label != "" { context [ · p. #here().page()] }
  set page(
    paper: data.paper,
    flipped: sheet.landscape,
    margin: if sheet.drawing == none { (x: 14mm, top: 13mm, bottom: 16mm) } else { 0mm },
    foreground: place(bottom + center, dy: -7mm, pad(x: 8mm, text(size: 7pt, fill: luma(90), sheet.footer + number))),
  )
  set text(size: sheet.size * 1pt, lang: sheet.language.match(regex("^[a-zA-Z]{2,3}")).text)
  mark("start")
  if sheet.drawing != none {
    place(center + horizon, dy: -2mm, picture(sheet.drawing.svg, width: sheet.drawing.width * 1mm))
  } else if sheet.two_pages {
    tags(on-two-pages(sheet.blocks))
  } else {
    let body = for it in sheet.blocks { show-block(it) }
    tags(if sheet.one_page { on-one-page(sheet.size, body) } else { body })
  }
  mark("end")
  pagebreak(weak: true)
}
