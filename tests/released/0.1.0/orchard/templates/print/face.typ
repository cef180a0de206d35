// Draws one face. All text arrives as JSON strings, so none of it is read as Typst markup.
#let job = json("job.json")
#let spacing = job.spacing
#let unit = 0.1mm

#let styled(style, words) = {
  let font = job.fonts.at(style)
  // An empty box lets a long word break, and unlike a zero-width space it leaves no trace in copied text.
  let breakable = words.split("\u{200b}").map(part => [#part]).join(box())
  text(font: font.families, weight: font.weight, style: if font.italic { "italic" } else { "normal" }, breakable)
}

// Lines are as tall as a browser's, with the letters at the same height in them.
#let lines(height, content) = {
  set text(top-edge: (height / 2 + 0.3) * 1em, bottom-edge: (0.3 - height / 2) * 1em)
  set par(leading: 0pt, spacing: 0pt, linebreaks: "simple")
  content
}

// Shrinks the type until it fits the box. Under the floor it still fits, and says so for the report.
#let fitted(face, part, alignment, draw) = context {
  let (x, y, width, height) = part.box.map(length => length * unit)
  let at(size) = block(width: width, text(size: size * unit, fill: rgb(part.color), draw))
  let size = part.size
  while size > 1 and measure(at(size)).height > height + 0.01pt {
    size = if size > 16 { size - 0.5 } else { size * 0.95 }
  }
  if size < part.floor [#metadata((face: face, role: part.role)) <overflow>]
  place(dx: x, dy: y, block(width: width, height: height, align(alignment + horizon, at(size))))
}

#let badge(it, width: auto) = box(
  width: width,
  fill: if job.low_ink { none } else { rgb(it.tint) },
  stroke: if job.low_ink { 0.5pt + rgb(it.tint) },
  radius: 0.55em,
  inset: (x: if width == auto { spacing.badge_padding * 1em } else { 0pt }),
  text(
    size: spacing.badge_size * 1em,
    fill: if job.low_ink { rgb(it.tint) } else { white },
    lines(spacing.line, align(center, styled("bold", it.text))),
  ),
)

#let paragraph(it, hanging) = {
  let words = it.runs.map(((words, style)) => styled(style, words)).join()
  if it.flavor {
    align(center, text(size: spacing.flavor_size * 1em, words))
  } else if it.badge == none {
    words
  } else if hanging {
    grid(columns: (spacing.gutter * 1em, 1fr), align: left + top, badge(it.badge, width: (spacing.gutter - 0.3) * 1em), words)
  } else {
    badge(it.badge) + h(0.3em) + words
  }
}

#let picture(name, area) = {
  let (x, y, width, height) = area.map(length => length * unit)
  place(dx: x, dy: y, image("pictures/" + name, width: width, height: height, fit: "cover"))
}

#let face(index) = block(width: 630 * unit, height: 880 * unit, {
  let it = job.faces.at(index)
  set text(number-type: "lining", hyphenate: false, overhang: false, ligatures: false)
  set text(spacing: 100% + spacing.word * 1em)
  if it.art != none { picture(it.art, it.art_box) }
  picture(it.frame, (0, 0, 630, 880))
  for label in it.labels {
    let alignment = (left: left, center: center, right: right).at(label.align)
    fitted(index, label, alignment, lines(spacing.label_line, styled(label.style, label.text)))
  }
  if it.body != none {
    let paragraphs = it.body.paragraphs.map(each => block(width: 100%, paragraph(each, it.body.hanging)))
    fitted(index, it.body, left, lines(spacing.line, stack(spacing: spacing.gap * 1em, ..paragraphs)))
  }
})
