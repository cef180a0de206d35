game: idc
cards:
  - &minion {name: Imp, type: combatant, attack: 1, health: 5}
  - {<<: *minion, name: Runt}
  - {<<: *minion, name: Brute}
  - {<<: *minion, name: Hag, abilities: ["Skill: Deal 1 damage to the enemy god."]}
  - {name: Sword, type: magic item, abilities: [Equipped minion gets +1/+0.]}
  - {name: Morrigan, type: god, attack: 3, health: 20}
scenarios:
  - name: Magic
    rules: {magic_per_round: 6}
    from: start
    steps: [{expect: {you: {magic: 6}}}]
  - name: The turn limit
    rules: {turn_limit: 3}
    steps: [end_turn, {expect: {result: timeout}}]
  - name: A god that doesn't strike back
    rules: {gods_strike_back: false}
    you: {board: [Imp]}
    opponent: {god: Morrigan}
    steps: [{attack: [Imp]}, assign_damage, {expect: {Imp: {health: 5}}}]
  - name: The draw
    rules: {draws_per_turn: 2}
    from: start
    you: {deck: [Imp, Imp, Imp]}
    steps: [{expect: {you: {hand: 2}}}]
  - name: Two plays, both compulsory
    rules: {plays_per_turn: 2}
    from: start
    you: {hand: [Imp, Runt, Brute]}
    steps: [{play: Imp}, {refused: end_turn}, {play: Runt}, {refused: {play: Brute}, because: 2 cards are played}]
  - name: Items from the first round
    rules: {first_item_round: 1}
    turn: 1
    from: start
    you: {board: [Imp], hand: [Sword]}
    steps: [{play: Sword}, {expect: {Imp: {attack: 2}}}]
  - name: No items until the third round
    rules: {first_item_round: 3}
    turn: 4
    from: start
    you: {board: [Imp], hand: [Sword, Runt]}
    steps: [{refused: {play: Sword}, because: round 2}]
  - name: One blocker to an attacker
    rules: {max_blockers: 1}
    you: {board: [Imp]}
    opponent: {board: [Runt, Brute]}
    steps: [{refused: {attack: [Imp], blocks: {Runt: Imp, Brute: Imp}}}, {attack: [Imp], blocks: {Brute: Imp}}]
  - name: A Skill's uses
    rules: {skill_uses: 2}
    you: {board: [Hag]}
    steps: [{activate: Hag}, {activate: Hag}, {refused: {activate: Hag}}, {expect: {enemy god: {health: 18}}}]
