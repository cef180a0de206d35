game: idc
defaults: {type: combatant, attack: 2, health: 6}
cards:
  - {name: Page}
  - {name: Guard}
  - {name: Hag, abilities: ["Spell 1: Deal 2 damage to target minion."]}
  - {name: Reaper, abilities: ["Spell 1: Destroy target minion."]}
  - {name: Slinger, abilities: ["Skill: Deal 1 damage to target minion."]}
  - {name: Nurse, abilities: ["Skill: Heal 2 damage from target minion."]}
  - {name: Well, abilities: ["Skill: Discard a card to gain 2 magic."]}
  - {name: Reader, abilities: ["Whenever you draw a card, this minion gets +1/+0."]}
  - {name: Waster, abilities: ["Whenever you discard a card, this minion gets +1/+0."]}
  - {name: Host, abilities: ["Whenever you play a visitation, this minion gets +1/+0."]}
  - {name: Miser, abilities: ["Whenever you gain magic, this minion gets +1/+0."]}
  - {name: Spender, abilities: ["Whenever you spend magic, this minion gets +1/+0."]}
  - {name: Critic, abilities: ["Whenever a minion uses a skill, this minion gets +1/+0."]}
  - {name: Patient, abilities: ["Whenever this minion is healed, it gets +1/+0."]}
  - {name: Drifter, abilities: ["When this minion leaves play, gain 1 magic."]}
  - {name: Vigil, type: god, health: 20, abilities: ["Whenever your god is attacked, gain 1 magic."]}
  - {name: Rock, abilities: ["Can't be destroyed except by damage."]}
  - {name: Monk, abilities: ["Can't be equipped."]}
  - {name: Hermit, abilities: ["Immune to visitations.", "Immune to skills."]}
  - {name: Censor, abilities: ["Your opponent can't draw cards."]}
  - {name: Tax, abilities: ["Spell 1: Your opponent's next spell this turn costs 2 more magic."]}
  - {name: Medic, abilities: ["Spell 1: Heal 1 damage from this minion."]}
  - {name: Ambusher, abilities: ["Spell 1: Use only on your opponent's turn. Deal 1 damage to an attacker."]}
  - {name: Deicide, abilities: ["Spell 4: Destroy the enemy god."]}
  - {name: Escapist, abilities: ["Spell 1: The next time this minion would die, return it to your hand instead."]}
  - {name: Rager, abilities: ["Spell 1: This minion's next attack deals double damage."]}
  - {name: Scout, abilities: ["Spell 1: Search your deck for a magic item and put it in your hand."]}
  - {name: Bully, abilities: ["Spell 1: Your opponent discards a card."]}
  - {name: Culler, abilities: ["Spell 1: Deal 1 damage to the weakest enemy minion."]}
  - name: Survivor
    type: god
    health: 20
    abilities: ["Once per match, when your god would die, it survives with 1 health instead."]
  - {name: Bolt, type: visitation, abilities: ["Deal 3 damage to target minion."]}
  - {name: Truce, type: visitation, abilities: ["Your opponent can't attack on their next turn."]}
  - {name: Scroll, type: magic item, abilities: ["When equipped, gain 1 magic."]}
  - {name: Urn, type: magic item, abilities: ["When equipped minion dies, deal 2 damage to the enemy god."]}
  - name: Fury
    type: magic item
    abilities: ["Unique. Any minion or god damaged by the equipped minion dies when damage resolves."]

scenarios:
  - name: Drawing and playing set off triggers, and a used visitation is not a discard
    from: start
    you: {deck: [Bolt], board: [Reader, Host, Waster]}
    steps:
      - {play: Bolt, choose: [Host]}
      - expect: {Reader: {attack: 3}, Host: {attack: 3}, Waster: {attack: 2}}

  - name: Skills, discards and magic set off triggers
    you: {hand: [Page], board: [Well, Waster, Miser, Spender, Critic, Hag]}
    steps:
      - activate: Well
      - expect: {Waster: {attack: 3}, Miser: {attack: 3}, Critic: {attack: 3}, Spender: {attack: 2}}
      - {cast: Hag, choose: [Hag]}
      - expect: {Spender: {attack: 3}, Critic: {attack: 3}}

  - name: An ability whose price can't be paid is refused
    you: {board: [Well]}
    steps:
      - {refused: {activate: Well}, because: can't be paid}

  - name: An ability with no first target is refused, and costs nothing
    you: {board: [Scout], deck: [Page]}
    steps:
      - {refused: {cast: Scout}, because: first target}
      - expect: {you: {magic: 4}}

  - name: Healing that restores nothing sets off nothing
    you: {board: [Nurse, {card: Patient, health: 5}, Critic]}
    steps:
      - {activate: Nurse, choose: [Patient]}
      - expect: {Patient: {attack: 3}}
      - end_turn
      - {activate: Nurse, choose: [Patient]}
      - expect: {Patient: {attack: 2}}

  - name: Dying is leaving play
    you: {board: [Reaper, Drifter]}
    steps:
      - {cast: Reaper, choose: [Drifter]}
      - expect: {you: {magic: 4}}

  - name: Every attacker attacks the god, blocked or not
    you: {board: [Page, Hag]}
    opponent: {god: Vigil, board: [Guard]}
    steps:
      - {attack: [Page, Hag], blocks: {Guard: Page}}
      - expect: {opponent: {magic: 6}}

  - name: What can't be destroyed still dies of damage
    you: {board: [Reaper, Hag, {card: Rock, health: 2}]}
    steps:
      - {cast: Reaper, choose: [Rock]}
      - {cast: Hag, choose: [Rock]}
      - expect: {Rock: {zone: play}}
      - end_turn
      - expect: {Rock: {zone: discard}}

  - name: An item skips a minion that can't be equipped, and answers its own equipping
    from: start
    you: {hand: [Scroll], board: [Monk, Page]}
    steps:
      - refused: {play: Scroll, choose: [Monk]}
      - play: Scroll
      - expect: {you: {magic: 5}, Scroll: {zone: play}}

  - name: An item sees its bearer die
    you: {board: [{card: Page, health: 0, items: [Urn]}]}
    steps:
      - end_turn
      - expect: {enemy god: {health: 18}}

  - name: An item makes its bearer's scratch fatal to a god
    you: {board: [{card: Page, items: [Fury]}]}
    steps:
      - attack: [Page]
      - assign_damage
      - expect: {winner: none, enemy god: {health: 18}}
      - end_turn
      - expect: {winner: you}

  - name: Immunity to visitations and skills leaves spells
    from: start
    you: {hand: [Bolt], board: [Slinger, Hag]}
    opponent: {board: [Hermit]}
    steps:
      - {play: Bolt, choose: [Hermit]}
      - {activate: Slinger, choose: [Hermit]}
      - {cast: Hag, choose: [Hermit]}
      - expect: {Hermit: {health: 4}}

  - name: A card can stop the turn's draw
    you: {board: [Censor]}
    opponent: {deck: [Page]}
    steps:
      - end_turn
      - expect: {opponent: {hand: 0, deck: 1}}

  - name: A tax on the next spell is paid once
    you: {board: [Tax]}
    opponent: {board: [Medic]}
    steps:
      - cast: Tax
      - cast: Medic
      - expect: {opponent: {magic: 1}}
      - cast: Medic

  - name: A card that names an off-turn moment may do harm then
    you: {board: [Page]}
    opponent: {board: [Ambusher]}
    steps:
      - {attack: [Page], blocks: {Ambusher: Page}}
      - cast: Ambusher
      - expect: {Page: {health: 5}}

  - name: A card that names a god can destroy it
    you: {board: [Deicide]}
    steps:
      - cast: Deicide
      - expect: {winner: you}

  - name: Something can happen instead of a death
    you: {board: [{card: Escapist, health: 0}]}
    steps:
      - cast: Escapist
      - end_turn
      - expect: {Escapist: {zone: hand}}

  - name: A god can be saved from death, once
    you: {board: [Page]}
    opponent: {god: {card: Survivor, health: 1}}
    steps:
      - attack: [Page]
      - end_turn
      - expect: {winner: none, Survivor: {health: 1}}
      - end_turn
      - attack: [Page]
      - end_turn
      - expect: {winner: you}

  - name: A rule for the next attack waits for it, and is then spent
    you: {board: [Rager]}
    steps:
      - cast: Rager
      - end_turn
      - end_turn
      - attack: [Rager]
      - end_turn
      - end_turn
      - attack: [Rager]
      - assign_damage
      - expect: {enemy god: {health: 14}}

  - name: A ban on the next turn's attacks lasts that turn alone
    from: start
    you: {hand: [Truce], deck: [Fury, Urn]}
    opponent: {board: [Page]}
    steps:
      - play: Truce
      - end_turn
      - {refused: {attack: [Page]}, because: can't attack}
      - end_turn
      - end_turn
      - attack: [Page]

  - name: A player who must discard chooses the card
    you: {board: [Bully]}
    opponent: {hand: [Page, Guard]}
    steps:
      - {cast: Bully, choose: [Guard]}
      - expect: {Guard: {zone: discard}, Page: {zone: hand}}

  - name: The weakest is by present health, and the caster breaks a tie
    you: {board: [Culler]}
    opponent: {board: [{card: Page, health: 3}, {card: Guard, health: 3}, Hag]}
    steps:
      - refused: {cast: Culler, choose: [Hag]}
      - {cast: Culler, choose: [Guard]}
      - cast: Culler
      - expect: {Guard: {health: 1}, Page: {health: 3}}
