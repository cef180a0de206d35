# Emblems for the cards whose names don't suggest one.
emblems:
  Atticus: knot
  Laksha: amulet
  Brighid: flame
  Morrigan: bird
  Flidais: antlers
  Manannan Mac Lir: wave
  Fragarach: sword
  Moralltach: skull
  Oberon: paw
  Granuaile: tankard
  The Virgin Mary: wings
  Fagles: lens
