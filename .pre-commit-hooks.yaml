- id: cardwright-check
  name: cardwright check
  description: Check the cards and decks of the project at the top of the repository.
  entry: cardwright check
  language: python
  # A change to a card can break a deck, so the whole project is checked.
  pass_filenames: false
  files: \.(ya?ml|json|csv|tsv|xlsx|ods|txt|cod|png|jpe?g|webp)$
