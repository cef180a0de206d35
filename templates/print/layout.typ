// Draws a face that has a layout: its own layers, or the built-in frame at another size.
#import "text.typ": job, unit, label-block, text-block

#let plate(it) = {
  let (x, y, width, height) = it.box.map(length => length * unit)
  let picture = image("pictures/" + it.picture, width: width, height: height, fit: it.fit)
  // A picture that ends at the card's edge goes on into the bleed, as in a mirror.
  for (left, top, across, down) in it.mirrored {
    place(dx: left * unit, dy: top * unit, scale(x: across * 100%, y: down * 100%, picture))
  }
  place(dx: x, dy: y, picture)
}

#let laid-out(index) = {
  let it = job.faces.at(index)
  let (width, height) = it.canvas.map(length => length * unit)
  let bleed = it.bleed * unit
  let parts = block(width: width, height: height, for part in it.parts {
    if part.kind == "picture" { plate(part) }
    else if part.kind == "label" { label-block(index, part) }
    else { text-block(index, part) }
  })
  let bled = block(width: width + 2 * bleed, height: height + 2 * bleed, fill: rgb(it.edge), clip: true,
    place(dx: bleed, dy: bleed, parts))
  block(width: width * it.scale, height: height * it.scale,
    place(dx: -bleed * it.scale, dy: -bleed * it.scale, scale(it.scale * 100%, origin: top + left, bled)))
}

// `face.typ` ends by passing its own function through this.
#let laid-out-or(framed) = index => if job.faces.at(index).laid_out { laid-out(index) } else { framed(index) }
