// Puts faces where the job says. Lengths are in millimetres.
#import "face.typ": face, job, styled

#set document(title: job.title, date: none)
#set page(width: job.width * 1mm, height: job.height * 1mm, margin: 0pt, fill: white)

#for sheet in job.pages {
  page({
    // Every bleed goes down before any face, so that none covers its neighbour.
    for spot in sheet.spots {
      let (x, y, width, height) = spot.bleed.map(length => length * 1mm)
      place(dx: x, dy: y, rect(width: width, height: height, fill: rgb(job.faces.at(spot.face).edge)))
    }
    for spot in sheet.spots {
      let sized = scale(spot.scale * 100%, reflow: true, face(spot.face))
      place(dx: spot.x * 1mm, dy: spot.y * 1mm, rotate(spot.turn * 1deg, reflow: true, sized))
    }
    for (x1, y1, x2, y2) in sheet.marks {
      place(line(start: (x1 * 1mm, y1 * 1mm), end: (x2 * 1mm, y2 * 1mm), stroke: 0.3pt + luma(40%)))
    }
    if sheet.note != none {
      let (x, y, length) = sheet.note.at.map(length => length * 1mm)
      let words = text(size: 7pt, fill: luma(30%), number-type: "lining", styled("regular", "Orchard proof"))
      place(dx: x, dy: y, rotate(-90deg, origin: top + left, block(width: length, words)))
    }
  })
}
