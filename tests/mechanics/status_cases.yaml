# You have Subject and Friend, and the opponent has Foe: each 2/10, with the abilities and statuses listed.
gow:
  vocabulary:
    keywords:
      - {name: Thorns N, has: "When this Troop is attacked, deal N damage to the attacker."}
    statuses:
      - name: Petrify
        polarity: negative
        adjectives: [Petrified]
        has: [This Troop can't attack., "At the end of your turn, this Troop gains 1 Armor."]
        lasts: 2 turns
        until: this Troop takes damage
      - {name: Bleed, polarity: negative, has: "At the start of your turn, this Troop takes 2 damage."}
      - {name: Bless, polarity: positive, has: [This Troop has +3 Attack., Thorns 4.]}
      - name: Doom
        polarity: negative
        has: When this Troop dies, deal 5 damage to your Hero.
        lasts: for good
      - {name: Focus, polarity: positive, has: This Troop deals double damage., until: this Troop attacks}
      - {name: Daze, polarity: negative, until: end of turn}
  cases:
    it ends with its controller's second turn, after its triggers:
      subject: ["-1: Petrify all enemy Troops."]
      steps:
        - cast
        - end_turn
        - {refused: {attack: Foe, target: Subject}}
        - end_turn
        - end_turn
        - expect: {Foe: {statuses: [Petrified], armor: 1}}
        - end_turn
        - expect: {Foe: {statuses: [], armor: 2}}
    its trigger ends it, which is no cleanse:
      held: {Foe: [petrify]}
      foe: ["=0 PASSIVE: This Troop can't be cleansed."]
      steps: [{attack: Subject, target: Foe}, {expect: {Foe: {statuses: [], life: 8}}}]
    its end is heard in other words:
      held: {Foe: [petrify]}
      subject:
        - "=0 PASSIVE: When an enemy is no longer Petrified, gain 1 Gold."
        - "=0 PASSIVE: Whenever an enemy stops being Petrified, gain 2 Gold."
        - "=0 PASSIVE: When an enemy is no longer Burning, gain 4 Gold."
      steps: [{attack: Subject, target: Foe}, {expect: {you: {counters: {gold: 3}}}}]
    earlier damage does not end it:
      held: {Foe: [petrify]}
      subject: ["-1: Deal 1 damage to all enemy Troops and Petrify them."]
      steps: [cast, {expect: {Foe: {statuses: [petrify]}}}]
    it holds through the attack that ends it:
      held: {Subject: [focus]}
      steps: [{attack: Subject, target: Foe}, {expect: {Foe: {life: 6}, Subject: {statuses: []}}}]
    until end of turn is anyone's turn:
      subject: ["-1: Daze all enemy Troops."]
      steps: [cast, {expect: {Foe: {statuses: [daze]}}}, end_turn, {expect: {Foe: {statuses: []}}}]
    a negative one takes the cleanse rolls:
      held: {Foe: [bleed]}
      dice: [2, 2]
      steps:
        - end_turn
        - expect: {Foe: {statuses: [bleed], life: 8}}
        - end_turn
        - end_turn
        - end_turn
        - end_turn
        - expect: {Foe: {statuses: [], life: 6}}
    its damage has its name, and no dealer:
      held: {Foe: [bleed]}
      dice: [6]
      subject: ["=0 PASSIVE: When an enemy takes Bleed damage, gain 1 Armor."]
      foe: ["=0 PASSIVE: When this Troop deals damage, it gains 5 Armor."]
      steps: [end_turn, {expect: {Subject: {armor: 1}, Foe: {armor: 0}}}]
    its lines work through Stun, and may be keywords:
      held: {Foe: [bless, stun]}
      steps: [{attack: Subject, target: Foe}, {expect: {Subject: {life: 6}, Foe: {attack: 5}}}]
    its lines go with it:
      held: {Foe: [bless]}
      subject: ["-1: Steal all positive statuses from an enemy Troop."]
      steps: [cast, {expect: {Subject: {attack: 5}, Foe: {attack: 2}}}]
    you is the bearer's controller, even in death:
      subject: ["-1: Doom all enemy Troops, then destroy them."]
      steps: [cast, {expect: {enemy hero: {life: 30}, your hero: {life: 35}}}]
    a cleanse takes the negative ones:
      held: {Subject: [doom, petrify, bless]}
      subject: ["-1: Cleanse this Troop."]
      steps: [cast, {expect: {Subject: {statuses: [bless]}}}]
    Immunize and an immunity stop it:
      held: {Foe: [immunize]}
      foe: ["=0 PASSIVE: Immune to Bleed."]
      subject: ["-1: Bleed, Petrify and Doom all enemy Troops."]
      steps: [cast, {expect: {Foe: {statuses: [doom]}}}]
    it is counted, and heard:
      held: {Foe: [bless, poison]}
      subject:
        - "-1: Petrify an enemy Troop. Gain 1 Armor for each status effect on it."
        - "=0 PASSIVE: When this Troop Petrifies an enemy, gain 1 Attack."
      steps: [cast, {expect: {Subject: {armor: 3, attack: 3}}}]
    it is among the random ones:
      subject: ["-1: Gain 6 random positive status effects."]
      steps: [cast, {expect: {Subject: {statuses: [barrier, enchant, enrage, immunize, bless, focus]}}}]
    Burn does what a project says:
      define: [{name: Burn, has: "At the end of your turn, this Troop takes 1 damage.", lasts: 1 turn}]
      held: {Foe: [burn]}
      steps: [end_turn, {expect: {Foe: {life: 10}}}, end_turn, {expect: {Foe: {life: 9, statuses: []}}}]
    the Status Phase's deaths wait for the last bearer:
      define: [{name: Rot, polarity: positive, has: "In your Status Phase, take 5 damage for each allied Troop."}]
      held: {Subject: [rot], Friend: [rot]}
      steps: [end_turn, end_turn, {expect: {Subject: {zone: destroyed}, Friend: {zone: destroyed}}}]
    a card's Status Phase comes before Burn:
      held: {Foe: [burn]}
      foe: ["=0 PASSIVE: In your Status Phase, gain 2 Armor."]
      dice: [6]
      steps: [end_turn, {expect: {Foe: {armor: 0, life: 9}}}]
    a line follows a scenario's switches:
      define: [{name: Rot, polarity: negative, has: "In your Status Phase, take {burn_damage} damage."}]
      held: {Foe: [rot, burn]}
      dice: [6, 6]
      rules: {burn_damage: 4}
      steps: [end_turn, {expect: {Foe: {life: 2}}}]
    a line may name a card:
      define: [{name: Hatch, polarity: negative, has: "When this Troop dies, deal 4 damage to each enemy Friend."}]
      held: {Foe: [hatch]}
      subject: ["-1: Destroy an enemy Troop."]
      steps: [cast, {expect: {Friend: {life: 6}}}]
    Burn keeps what is not restated:
      define: [{name: Burn, lasts: for good}]
      held: {Foe: [burn]}
      dice: [1]
      steps: [end_turn, {expect: {Foe: {life: 7, statuses: [burn]}}}]
    Barrier no longer stops a hit:
      define: [{name: Barrier, has: This Troop takes 1 less damage.}]
      held: {Foe: [barrier]}
      steps: [{attack: Subject, target: Foe}, {expect: {Foe: {life: 9, statuses: [barrier]}}}]
    an until replaces the game's:
      define: [{name: Stun, until: this Troop is healed}]
      held: {Foe: [stun]}
      steps: [{attack: Subject, target: Foe}, {expect: {Foe: {statuses: [stun]}}}]

idc:
  vocabulary:
    statuses:
      - {name: Curse, polarity: negative, has: "At the start of your turn, this minion takes 1 damage."}
      - {name: Sleep, polarity: negative, adjectives: [Asleep], has: This minion can't attack., lasts: 1 turn}
      - {name: Shield, polarity: positive, has: This minion has +2 attack., until: this minion takes damage}
  cases:
    with no lasts it stays:
      subject: ["Spell 1: Curse all enemy minions."]
      steps: [cast, end_turn, end_turn, end_turn, {expect: {Foe: {health: 8, statuses: [curse]}}}]
    it lasts its turns:
      subject: ["Spell 1: Sleep all enemy minions."]
      steps: [cast, end_turn, {refused: {attack: Foe}}, end_turn, {expect: {Foe: {statuses: []}}}]
    its trigger ends it:
      held: {Foe: [shield]}
      subject: ["Spell 1: Deal 1 damage to each Shielded minion."]
      steps: [{expect: {Foe: {attack: 4}}}, cast, {expect: {Foe: {attack: 2, health: 9, statuses: []}}}]
    a cleanse takes the negative ones:
      held: {Subject: [curse, asleep, shield]}
      subject: ["Spell 1: Cleanse this minion."]
      steps: [cast, {expect: {Subject: {statuses: [shield]}}}]
    an immunity stops it, and takes it off:
      held: {Subject: [curse]}
      subject: ["Spell 1: This minion is immune to Curse this turn. Curse all minions."]
      steps: [cast, {expect: {Subject: {statuses: []}, Foe: {statuses: [curse]}}}]
    only a positive one is a buff for the other player's turn:
      foe: ["Spell 1: Shield this minion.", "Spell 1: Curse all enemy minions."]
      steps:
        - {refused: {cast: Foe, ability: 2}}
        - {cast: Foe, ability: 1}
        - expect: {Foe: {attack: 4}}
    it follows its bearer to another controller:
      held: {Foe: [curse]}
      subject: ["Spell 1: Take control of an enemy minion permanently."]
      steps: [cast, end_turn, {expect: {Foe: {health: 10}}}, end_turn, {expect: {Foe: {health: 9}}}]
