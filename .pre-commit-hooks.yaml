- id: cardwright-check
  name: cardwright check
  description: Check the cards and decks of the project at the top of the repository.
  entry: cardwright check
  language: python
  # A change to a card can break a deck, so the whole project is checked.
  pass_filenames: false
  # A pattern of files never matches one that the commit deletes.
  always_run: true
