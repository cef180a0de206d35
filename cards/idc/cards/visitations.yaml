defaults: {type: visitation}
cards:
  - name: Hospital Visitation
    abilities: ["Heal 3 damage from each of your minions and 2 damage from your god."]
    flavor: The doctor asks no questions, and bills for each of them.

  - name: Bookshop Visitation
    abilities: ["Draw a card, then you may play a minion from your hand."]
    flavor: The rare books are behind glass for your protection.

  - name: Holy Visitation
    abilities: ["Your minions get +1/+1 permanently."]
    flavor: Be not afraid. Be somewhat better armed.

  - name: Diabolic Visitation
    abilities: ["Your god takes 2 damage. Destroy an enemy minion."]
    flavor: No money down.

  - name: Atmospheric Visitation
    abilities: ["Deal 2 {lightning} damage to each enemy."]
    flavor: Clear skies, with a chance of thunder gods.

  - name: Neighborly Visitation
    abilities: ["Your opponent can't attack on their next turn. Gain 2 {magic}."]
    flavor: He has called the police again, and this time he has photographs.

  - name: Ghoulish Visitation
    abilities: ["Put a combatant from your discard pile into play. Heal 1 damage from your god."]
    flavor: They bring their own truck, and they don't always finish.

  - name: The Virgin Mary
    unique: true
    abilities: ["You may play up to two cards from your hand."]
    flavor: She is mostly here to hand out water, but she can spare a minute.
