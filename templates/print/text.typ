// Draws the inside of a block of text. All text arrives as JSON strings, so none of it is read as Typst markup.
#let job = json("job.json")
#let spacing = job.spacing
#let unit = 0.1mm

#let styled(style, words) = {
  let font = job.fonts.at(style)
  // An empty box lets a long word break, and unlike a zero-width space it leaves no trace in copied text.
  let breakable = words.split("\u{200b}").map(part => [#part]).join(box())
  // A line may break after a slash, but not inside "+1/+1".
  show regex("[-+−]?[0-9]+/[-+−]?[0-9]+"): box
  let slant = if font.italic { "italic" } else { "normal" }
  text(font: font.families, weight: font.weight, stretch: font.stretch * 100%, style: slant, breakable)
}

// Lines are as tall as a browser's, with the letters at the same height in them.
#let lines(height, content) = {
  set text(top-edge: (height / 2 + 0.3) * 1em, bottom-edge: (0.3 - height / 2) * 1em)
  set text(number-type: "lining", hyphenate: false, overhang: false, ligatures: false)
  set text(spacing: 100% + spacing.word * 1em)
  set par(leading: 0pt, spacing: 0pt, linebreaks: "simple")
  content
}

#let icon(it) = box(
  baseline: spacing.icon_drop * 1em,
  inset: (x: spacing.icon_margin * 1em),
  image("pictures/" + it.picture, width: it.width * 1em, height: spacing.icon * 1em, fit: "contain", alt: it.name),
)

#let run(it) = if it.icon != none { icon(it.icon) } else {
  let words = styled(it.style, it.text)
  if "slanted" in it.faked {
    // Word by word, so that lines still break. Scripts that have no italics stay upright.
    words = {
      show regex("[!-~\u{a1}-\u{52f}‘’“”…]+"): word => box(skew(ax: -14deg, origin: horizon, word))
      words
    }
  }
  if "thickened" in it.faked { context text(stroke: spacing.thickening * 1em + text.fill, words) } else { words }
}

#let words(clusters) = clusters.map(runs => {
  if runs.len() > 1 { box(runs.map(run).join()) } else { run(runs.first()) }
}).join()

// Shrinks the type until it fits the box. Under the floor it still fits, and says so for the report.
#let fitted(face, part, draw) = context {
  let (x, y, width, height) = part.box.map(length => length * unit)
  let at(size) = block(width: width, text(size: size * unit, fill: rgb(part.color), draw))
  let size = part.size
  while size > 1 and measure(at(size)).height > height + 0.01pt {
    size = if size > 16 { size - 0.5 } else { size * 0.95 }
  }
  if size < part.floor [#metadata((face: face, role: part.role)) <overflow>]
  let upright = (top: top, middle: horizon, bottom: bottom).at(part.valign)
  place(dx: x, dy: y, block(width: width, height: height, align(upright, at(size))))
}

#let directed(it, side, content) = block(width: 100%, {
  set text(dir: if it.rtl { rtl } else { ltr })
  set align((start: start, left: left, center: center, right: right).at(side) + top)
  content
})

#let badge(it, width: auto) = box(
  width: width,
  fill: if job.low_ink { none } else { rgb(it.tint) },
  stroke: if job.low_ink { 0.5pt + rgb(it.tint) },
  radius: 0.55em,
  inset: (x: if width == auto { spacing.badge_padding * 1em } else { 0pt }),
  text(
    dir: ltr,
    size: spacing.badge_size * 1em,
    fill: if job.low_ink { rgb(it.tint) } else { white },
    lines(spacing.line, align(center, styled("bold", it.text))),
  ),
)

#let paragraph(it, body) = {
  let content = words(it.clusters)
  if it.item {
    content = h(-spacing.bullet * 1em) + box(width: spacing.bullet * 1em, align(start, styled("bold", "•"))) + content
  }
  let indent = if it.item { spacing.bullet } else { 0 }
  if it.under_badge and body.hanging { indent += spacing.gutter }
  if it.badge != none and body.hanging {
    let head = badge(it.badge, width: (spacing.gutter - 0.3) * 1em)
    content = grid(columns: (spacing.gutter * 1em, 1fr), align(start, head), content)
  } else if it.badge != none {
    content = badge(it.badge) + h(0.3em) + content
  }
  let side = if it.flavor and body.align == "start" { "center" } else { body.align }
  let inset = if it.rtl { (right: indent * 1em) } else { (left: indent * 1em) }
  text(size: if it.flavor { spacing.flavor_size } else { 1 } * 1em, pad(..inset, directed(it, side, content)))
}

// `face` is the number that a report of too small a type names.
#let label-block(face, it) = fitted(face, it, lines(it.line, directed(it, it.align, words(it.clusters))))

#let text-block(face, it) = {
  let parts = it.paragraphs.map(each => (if each.follows { 0pt } else { spacing.gap * 1em }, paragraph(each, it)))
  fitted(face, it, lines(it.line, stack(..parts.flatten().slice(calc.min(1, parts.len())))))
}
