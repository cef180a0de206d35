# Each scenario is named by the text that it shows. The first sets out the table, and the others vary it.
game: idc
defaults: {type: combatant, attack: 2, health: 8}
cards:
  - {name: Crone, tags: [Witch], attack: 1, health: 5}
  - {name: Ogre, tags: [Giant], attack: 4, health: 6, weapon: iron, immunities: [fire]}
  - {name: Bat, tags: [Vampire], attack: 1, health: 2}
  - {name: Imp, tags: [Demon], abilities: ["Spell 1: Deal 3 damage to a minion."]}
  - {name: Sprite, tags: [Faery]}
  - {name: Ghoul, tags: [Vampire]}
  - {name: Lord, abilities: ["Your other Witches get +1/+1."]}
  - {name: Packmate, abilities: ["Gets +1/+0 for each enemy minion."]}
  - {name: Berserker, abilities: ["Gets +2/+0 while attacking."]}
  - {name: Reacher, abilities: ["Long reach."]}
  - {name: Stinger, abilities: ["Lethal poison."]}
  - {name: Trampler, abilities: ["Trample. Gets +3/+0."]}
  - {name: Ironproof, abilities: ["Immune to iron."]}
  - {name: Werebeast, abilities: ["Immune to all weapons except silver."]}
  - {name: Ghostly, abilities: ["Can only be damaged by iron."]}
  - {name: Fey, abilities: ["Takes double damage from iron."]}
  - {name: Frail, abilities: ["Any iron damage dealt to this minion is lethal."]}
  - {name: Giantbane, abilities: ["Deals double damage to Giants."]}
  - {name: Elusive, abilities: ["Can only be blocked by Giants."]}
  - {name: Looming, abilities: ["Can't be blocked by minions with 2 or less attack."]}
  - {name: Duelist, abilities: ["Can't be blocked by more than one minion."]}
  - {name: Coward, abilities: ["Can't block."]}
  - {name: Wall, abilities: ["Can block two attackers."]}
  - {name: Reckless, abilities: ["Must attack each turn if able."]}
  - {name: Piercer, abilities: ["Ignores immunities.", "Spell 1: Deal 1 fire damage to a minion."]}
  - {name: Taxer, abilities: ["Your spells cost 1 more.", "Spell 1: Draw a card."]}
  - {name: Font, abilities: ["You get 1 extra magic each round."]}
  - {name: Spiky, abilities: ["Whenever this minion is blocked, deal 1 damage to each blocker."]}
  - {name: Raider, abilities: ["Whenever this minion attacks and isn't blocked, draw a card."]}
  - {name: Spiteful, abilities: ["When this minion dies, deal 2 damage to the minion that killed it."]}
  - {name: Fading, abilities: ["When this minion would die, remove it from the game instead."]}
  - {name: Student, abilities: ["Skill: Whenever you cast a spell, this minion gets +1/+0.", "Spell 1: Draw a card."]}
  - {name: Herald, abilities: ["When this minion comes into play, deal 1 damage to each enemy minion."]}
  - {name: Hasty, abilities: ["Can attack on the turn it is played."]}
  - {name: Blessing, type: visitation, abilities: ["Each of your minions gets +1/+2 until your next turn."]}
  - {name: Wand, type: magic item, abilities: ["Equip only to a Witch. It gets +1/+0 and has long reach."]}
  - {name: Potion, type: magic item, abilities: ["Heal a minion for 2."]}
  - {name: Bloodletter, abilities: ["Spell 1: Pay 2 health to draw a card."]}
  - {name: Sheltering, abilities: ["Spell 1: For each allied minion, prevent the next 1 damage to it this turn.", "Spell 1: Deal 2 damage to each allied minion."]}
  - {name: Stoic, abilities: ["Immune to spells."]}
  - {name: Bracer, abilities: ["Whenever this minion blocks, it gets +0/+2."]}
  - {name: Scavenger, abilities: ["Whenever you discard a card, this minion gets +1/+0.", "Spell 1: Discard a card."]}
  - {name: Loner, abilities: ["Whenever this minion attacks alone, it gets +2/+0."]}
  - {name: Joiner, abilities: ["Whenever this minion attacks alone, it gets +3/+0."]}
  - {name: Prodigy, abilities: ["Can cast spells on the turn it is played.", "Spell 1: Deal 1 damage to the enemy god."]}
  - {name: Mute, abilities: ["Spell 1: An enemy minion loses its spells and skills until your next turn."]}
  - {name: Faster, abilities: ["Spell 0: Gain 2 magic. Skip your next draw."]}
scenarios:
  - name: "Your other Witches get +1/+1."
    you: &you
      deck: [Imp, Sprite, Imp]
      board:
        - Lord
        - &crone {card: Crone, health: 2}
    opponent: &opponent
      deck: [Imp]
      board:
        - Ogre
        - Bat
    steps: [{expect: {Crone: {attack: 2}, Lord: {attack: 2}}}]
  - name: "Gets +1/+0 for each enemy minion."
    you: {<<: *you, board: [Packmate, *crone]}
    opponent: *opponent
    steps: [{expect: {Packmate: {attack: 4}}}]
  - name: "Gets +2/+0 while attacking."
    you: {<<: *you, board: [Berserker, *crone]}
    opponent: *opponent
    steps:
      - {expect: {Berserker: {attack: 2}}}
      - {attack: [Berserker], blocks: {Ogre: Berserker}}
      - {expect: {Berserker: {attack: 4}}}
  - name: "Long reach."
    you: {<<: *you, board: [Reacher, *crone]}
    opponent: *opponent
    steps:
      - {attack: [Reacher], blocks: {Bat: Reacher}}
      - assign_damage
      - {expect: {Reacher: {health: 8}, Bat: {health: 0}}}
  - name: "Lethal poison."
    you: {<<: *you, board: [Stinger, *crone]}
    opponent: *opponent
    steps:
      - {attack: [Stinger], blocks: {Ogre: Stinger}}
      - assign_damage
      - end_turn
      - {expect: {Ogre: {zone: discard}}}
  - name: "Trample. Gets +3/+0."
    you: {<<: *you, board: [Trampler, *crone]}
    opponent: *opponent
    steps: [{attack: [Trampler], blocks: {Bat: Trampler}}, assign_damage, {expect: {enemy god: {health: 17}}}]
  - name: "Immune to iron."
    you: {<<: *you, board: [Ironproof, *crone]}
    opponent: *opponent
    steps:
      - {attack: [Ironproof], blocks: {Ogre: Ironproof}}
      - assign_damage
      - {expect: {Ironproof: {health: 8}}}
  - name: "Immune to all weapons except silver."
    you: {<<: *you, board: [Werebeast, *crone]}
    opponent: *opponent
    steps:
      - {attack: [Werebeast], blocks: {Ogre: Werebeast, Bat: Werebeast}}
      - {assign_damage: {Werebeast: {Ogre: 2}}}
      - {expect: {Werebeast: {health: 7}}}
  - name: "Can only be damaged by iron."
    you: {<<: *you, board: [Ghostly, *crone]}
    opponent: *opponent
    steps:
      - {attack: [Ghostly], blocks: {Ogre: Ghostly, Bat: Ghostly}}
      - {assign_damage: {Ghostly: {Ogre: 2}}}
      - {expect: {Ghostly: {health: 4}}}
  - name: "Takes double damage from iron."
    you: {<<: *you, board: [Fey, *crone]}
    opponent: *opponent
    steps: [{attack: [Fey], blocks: {Ogre: Fey}}, assign_damage, {expect: {Fey: {health: 0}}}]
  - name: "Any iron damage dealt to this minion is lethal."
    you: {<<: *you, board: [Frail, *crone]}
    opponent: *opponent
    steps:
      - {attack: [Frail], blocks: {Ogre: Frail}}
      - assign_damage
      - end_turn
      - {expect: {Frail: {zone: discard}}}
  - name: "Deals double damage to Giants."
    you: {<<: *you, board: [Giantbane, *crone]}
    opponent: *opponent
    steps: [{attack: [Giantbane], blocks: {Ogre: Giantbane}}, assign_damage, {expect: {Ogre: {health: 2}}}]
  - name: "Can only be blocked by Giants."
    you: {<<: *you, board: [Elusive, *crone]}
    opponent: *opponent
    steps:
      - {refused: {attack: [Elusive], blocks: {Bat: Elusive}}}
      - {attack: [Elusive], blocks: {Ogre: Elusive}}
  - name: "Can't be blocked by minions with 2 or less attack."
    you: {<<: *you, board: [Looming, *crone]}
    opponent: *opponent
    steps:
      - {refused: {attack: [Looming], blocks: {Bat: Looming}}}
      - {attack: [Looming], blocks: {Ogre: Looming}}
  - name: "Can't be blocked by more than one minion."
    you: {<<: *you, board: [Duelist, *crone]}
    opponent: *opponent
    steps:
      - {refused: {attack: [Duelist], blocks: {Bat: Duelist, Ogre: Duelist}}}
      - {attack: [Duelist], blocks: {Bat: Duelist}}
  - name: "Can't block."
    you: {<<: *you, board: [Coward, *crone], deck: []}
    opponent: {<<: *opponent, deck: []}
    steps:
      - end_turn
      - {refused: {attack: [Bat], blocks: {Coward: Bat}}}
      - {attack: [Bat], blocks: {Crone: Bat}}
  - name: "Can block two attackers."
    you: {<<: *you, board: [Wall], deck: []}
    opponent: {<<: *opponent, deck: []}
    steps: [end_turn, {attack: [Bat, Ogre], blocks: {Wall: [Bat, Ogre]}}]
  - name: "Must attack each turn if able."
    you: {<<: *you, board: [Reckless, *crone]}
    opponent: *opponent
    steps: [{refused: {attack: [Crone], blocks: {Bat: Crone}}}, {attack: [Reckless], blocks: {Bat: Reckless}}]
  - name: "Ignores immunities."
    you: {<<: *you, board: [Piercer, *crone]}
    opponent: *opponent
    steps: [{cast: Piercer, choose: [Ogre]}, {expect: {Ogre: {health: 5}}}]
  - name: "Your spells cost 1 more."
    you: {<<: *you, board: [Taxer, *crone]}
    opponent: *opponent
    steps: [{cast: Taxer}, {expect: {you: {magic: 2}}}]
  - name: "You get 1 extra magic each round."
    you: {<<: *you, board: [Font, *crone], deck: []}
    opponent: {<<: *opponent, deck: []}
    steps: [end_turn, {expect: {opponent: {magic: 4}}}, end_turn, {expect: {you: {magic: 5}}}]
  - name: "Whenever this minion is blocked, deal 1 damage to each blocker."
    you: {<<: *you, board: [Spiky, *crone]}
    opponent: *opponent
    steps:
      - {attack: [Spiky], blocks: {Ogre: Spiky, Bat: Spiky}}
      - {expect: {Ogre: {health: 5}, Bat: {health: 1}}}
  - name: "Whenever this minion attacks and isn't blocked, draw a card."
    you: {<<: *you, board: [Raider, *crone]}
    opponent: {<<: *opponent, board: []}
    steps: [{attack: [Raider]}, {expect: {you: {hand: 1}}}]
  - name: "When this minion dies, deal 2 damage to the minion that killed it."
    you: {<<: *you, board: [{card: Spiteful, health: 1}, *crone]}
    opponent: *opponent
    steps:
      - {attack: [Spiteful], blocks: {Ogre: Spiteful}}
      - assign_damage
      - end_turn
      - {expect: {Ogre: {health: 2}}}
  - name: "When this minion would die, remove it from the game instead."
    you: {<<: *you, board: [{card: Fading, health: 1}, *crone]}
    opponent: *opponent
    steps:
      - {attack: [Fading], blocks: {Ogre: Fading}}
      - assign_damage
      - end_turn
      - {expect: {Fading: {zone: removed}}}
  - name: "Skill: Whenever you cast a spell, this minion gets +1/+0."
    you: {<<: *you, board: [Student, *crone]}
    opponent: *opponent
    steps: [{cast: Student}, {cast: Student}, {expect: {Student: {attack: 3}}}]
  - name: "When this minion comes into play, deal 1 damage to each enemy minion."
    you: {<<: *you, board: [*crone], hand: [Herald], deck: []}
    opponent: *opponent
    from: start
    steps: [{play: Herald}, {expect: {Ogre: {health: 5}, Bat: {health: 1}}}]
  - name: "Can attack on the turn it is played."
    you: {<<: *you, board: [*crone], hand: [Hasty], deck: []}
    opponent: *opponent
    from: start
    steps: [{play: Hasty}, {attack: [Hasty], blocks: {Bat: Hasty}}]
  - name: "Each of your minions gets +1/+2 until your next turn."
    you: {<<: *you, board: [*crone], hand: [Blessing], deck: []}
    opponent: *opponent
    from: start
    steps: [{play: Blessing}, end_turn, {expect: {Crone: {attack: 2, health: 4}, Blessing: {zone: discard}}}]
  - name: "Equip only to a Witch. It gets +1/+0 and has long reach."
    you: {<<: *you, board: [*crone], hand: [Wand], deck: []}
    opponent: *opponent
    from: start
    steps:
      - {play: Wand, choose: [Crone]}
      - {attack: [Crone], blocks: {Bat: Crone}}
      - assign_damage
      - {expect: {Crone: {attack: 2, health: 2}, Bat: {health: 0}}}
  - name: "Heal a minion for 2."
    you: {<<: *you, board: [*crone], hand: [Potion], deck: []}
    opponent: *opponent
    from: start
    steps: [{play: Potion, choose: [Crone]}, {expect: {Crone: {health: 4}, Potion: {zone: discard}}}]
  - name: "Spell 1: Pay 2 health to draw a card."
    you: {<<: *you, board: [Bloodletter, *crone]}
    opponent: *opponent
    steps: [{cast: Bloodletter}, end_turn, {expect: {Bloodletter: {health: 6}, you: {hand: 1}}}]
  - name: "Spell 1: For each allied minion, prevent the next 1 damage to it this turn."
    you: {<<: *you, board: [Sheltering, *crone]}
    opponent: *opponent
    steps:
      - {cast: Sheltering}
      - {cast: Sheltering, ability: 2}
      - {expect: {Sheltering: {health: 7}, Crone: {health: 1}}}
  - name: "Immune to spells."
    you: {<<: *you, board: [Stoic, *crone], deck: []}
    opponent: {<<: *opponent, deck: [], board: [Imp]}
    steps: [end_turn, {cast: Imp, choose: [Stoic]}, {expect: {Stoic: {health: 8}}}]
  - name: "Whenever this minion blocks, it gets +0/+2."
    you: {<<: *you, board: [Bracer, *crone], deck: []}
    opponent: {<<: *opponent, deck: []}
    steps: [end_turn, {attack: [Bat], blocks: {Bracer: Bat}}, {expect: {Bracer: {health: 10}}}]
  - name: "Whenever you discard a card, this minion gets +1/+0."
    you: {<<: *you, board: [Scavenger, *crone], hand: [Ghoul]}
    opponent: *opponent
    steps: [{cast: Scavenger}, {expect: {Scavenger: {attack: 3}}}]
  - name: "Whenever this minion attacks alone, it gets +2/+0."
    you: {<<: *you, board: [Loner, *crone]}
    opponent: *opponent
    steps: [{attack: [Loner], blocks: {Bat: Loner}}, {expect: {Loner: {attack: 4}}}]
  - name: "Whenever this minion attacks alone, it gets +3/+0."
    you: {<<: *you, board: [Joiner, *crone]}
    opponent: *opponent
    steps: [{attack: [Joiner, Crone], blocks: {Bat: Joiner, Ogre: Crone}}, {expect: {Joiner: {attack: 2}}}]
  - name: "Can cast spells on the turn it is played."
    you: {<<: *you, board: [*crone], hand: [Prodigy], deck: []}
    opponent: *opponent
    from: start
    steps: [{play: Prodigy}, {cast: Prodigy}, {expect: {enemy god: {health: 19}}}]
  - name: "Spell 1: An enemy minion loses its spells and skills until your next turn."
    you: {<<: *you, board: [Mute, *crone], deck: []}
    opponent: {<<: *opponent, deck: [], board: [Imp]}
    steps:
      - {cast: Mute}
      - end_turn
      - {refused: {cast: Imp, choose: [Mute]}}
      - end_turn
      - end_turn
      - {cast: Imp, choose: [Mute]}
  - name: "Spell 0: Gain 2 magic. Skip your next draw."
    you: {<<: *you, board: [Faster, *crone]}
    opponent: {<<: *opponent, deck: []}
    steps:
      - {cast: Faster}
      - end_turn
      - end_turn
      - {expect: {you: {hand: 0}}}
      - end_turn
      - end_turn
      - {expect: {you: {hand: 1}}}
