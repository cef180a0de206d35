// Draws one face.
#import "text.typ": job, unit, styled, label-block, text-block

#let picture(name, area) = {
  let (x, y, width, height) = area.map(length => length * unit)
  place(dx: x, dy: y, image("pictures/" + name, width: width, height: height, fit: "cover"))
}

#let face(index) = block(width: 630 * unit, height: 880 * unit, {
  let it = job.faces.at(index)
  if it.art != none { picture(it.art, it.art_box) }
  picture(it.frame, (0, 0, 630, 880))
  for label in it.labels { label-block(index, label) }
  if it.body != none { text-block(index, it.body) }
})
