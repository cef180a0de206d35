"""Card text composed at random from the language's constructions. Some of it is nonsense, and is refused."""

import random
import re

from tests.support.language import Line

# Each part is a list of choices with "|" between them; <name> stands for another part.
_BOTH = {
    "n": "1|2|2|3|4|two|three",
    "several": "2|3|two",
    "digit": "1|2|3",
    "side": "enemy|allied",
    "one": (
        "an enemy|an ally|another ally|an <side> <kind>|a random <side> <kind>|this <fighter>|your <leader>"
        "|the enemy <leader>|the <rank> <side> <fighter>|an <side> <fighter> <narrowed>"
        "|a <state> <side> <fighter>"
        "|the <side> <fighter> with the <extreme> <stat>"
    ),
    "many": (
        "all enemies|all allies|each <side> <kind>|all other allies|<several> <side> <fighter>s"
        "|up to <several> enemies|<several> random enemies|each <side> <fighter> <narrowed>"
        "|all <state> enemies|all <fighter>s|all non-<tag> enemies"
    ),
    "target": "<one>|<one>|<many>",
    "kind": "<fighter>|<fighter>|<tag>",
    "rank": "strongest|weakest",
    "extreme": "highest|lowest",
    "bound": "more|less",
    "counted": "<side> <kind>|card in your hand|other allied <fighter>|<state> enemy",
    "measure": (
        "this <fighter>'s <stat>|half this <fighter>'s <stat> (rounded <way>)|twice your <leader>'s <stat>"
        "|the number of cards in your opponent's hand"
    ),
    "way": "up|down",
    "scaled": "||| for each <counted>|, plus <n> for each <counted>",
    "common act": (
        "deal <n> <damage> to <target><scaled>|deal <n> <damage> to <target>|deal 2-5 damage to <target>"
        "|deal damage to <one> equal to <measure>|deal <n> damage split randomly among all enemies"
        "|heal <target> for <n>|give <target> <n> <stat><lasting>|gain <n> <stat><scaled>"
        "|remove <n> <stat> from <target><lasting>|steal <n> <stat> from <one>|take <n> damage"
        "|destroy <one>|return an <side> <kind> to its owner's hand|draw <several> cards|draw a card"
        "|your opponent draws a card|summon a <tag> from your <zone>|set <one>'s <stat> to <n>"
        "|search your deck for a <tag> and put it into your hand|take control of an enemy <fighter><lasting>"
        "|<one> can't <deed> <until>|prevent the next <n> damage to <one> <until>"
    ),
    "act": "<common act>|<common act>|<own act>",
    "on it": (
        "deal <n> damage to it|heal it for <n>|give it <n> <stat>|it loses <n> <stat>|destroy it|<own on it>"
    ),
    "opener": "deal <n> damage to <one>|heal <one> for <n>|give <one> <n> <stat>|choose an <side> <fighter>",
    "its state": "it is <state>|it isn't <state>|it is a <tag>|it has <n> or <bound> <stat>",
    "condition": (
        "you control a <tag>|you control no other <fighter>s|this <fighter> is <state>|your hand is empty"
        "|your <leader> has <n> or <bound> <stat>|an ally died this turn|<own condition>"
    ),
    "zone": "hand|deck|discard pile",
    "until": "this turn|until your next turn|during your opponent's next turn",
    "lasting": "|| until end of turn| until your next turn",
    "body": (
        "<act>|<act>|<act> and <act>|<act>, then <act>|<act>. <act>|if <condition>, <act>"
        "|<act> if <condition>"
        "|<act> unless <condition>|if <condition>, <act>. Otherwise, <act>|<opener> and <on it>"
        "|<opener>. If <its state>, <on it>|you may <cost>. If you do, <act>|<cost> to <own act>"
        "|choose one: <act>; or <act>|flip a coin. If heads, <act>. If tails, <act>"
        "|roll a die. On a <several> or higher, <act>|roll a die. 1-2: <act>. 5-6: <act>"
        "|there is a 40% chance to <act>|for each <counted>, <act>|at the start of your next turn, <act>"
        "|deal <n> damage to an enemy. If <its state>, deal 7 instead"
    ),
    "watched": "this <fighter>|an ally|an enemy|another allied <kind>|your <leader>",
    "event": (
        "<watched> dies|<watched> attacks|<watched> takes damage|<watched> deals damage|<watched> is healed"
        "|<watched> casts a spell|you draw a card|your opponent plays a <fighter>|<own event>"
    ),
    "trigger": "when <event>|when <event>|at the <edge> of your turn|at the <edge> of your opponent's turn",
    "edge": "start|end",
    "holder": "this <fighter>|all allies|enemy <fighter>s|your <leader>|other allied <fighter>s",
    "rule": (
        "<holder> can't <deed>|this <fighter> has +<digit> <stat><scaled>"
        "|enemy <fighter>s have -<digit> <stat>"
        "|this <fighter> takes <n> <bound> damage|allies deal double damage to <state> enemies"
        "|<side> spells cost <n> <bound>|this <fighter> is immune to <harm>|<own rule>"
    ),
    "automatic": (
        "<trigger>, <body>|<trigger>, <body>|<act> when <event>|when <event>, <on it>|<rule>"
        "|while <condition>, <rule>|<rule>. <trigger>, <act>|when <watched> would <fate>, <act> instead"
    ),
    "fate": "die|take damage|be healed",
}
_PARTS = {
    "gow": {
        **_BOTH,
        "fighter": "Troop",
        "leader": "Hero",
        "tag": "Mech|Goblin",
        "stat": "Attack|Armor|Life",
        "harm": "Burn|Poison|Stun|Freeze|Web|Silence|Entangle|Disease",
        "status": "<harm>|<harm>|Barrier|Enrage|Enchant",
        "state": "damaged|Frozen|Poisoned|Red|Front-Line|Back-Line",
        "narrowed": "with <n> or <bound> <stat>|with Barrier|with no Gems|in this Column",
        "damage": "damage|damage|True damage",
        "counter": "Gold|Souls",
        "deed": "attack|cast Spells|be healed|gain Armor|be attacked",
        "cost": "spend <n> <counter>|sacrifice another allied Troop|recycle a card from your hand",
        "own act": (
            "<status> <target>|cleanse <target>|gain <n> <counter><scaled>|pool <several> Gems"
            "|start a Red Storm"
            "|deal <n> damage to an enemy Column (carry-over)|<harm> an enemy Row|gain 1 AP|end the Storm"
            "|attach a Gem from your Mana Pond to <one>|recycle a Gem attached to <target>"
            "|move an <side> Troop to the Back-Line|inflict a random status effect on <target>"
            "|steal <n> <counter>|attack with this Troop without using a Skull Gem"
        ),
        "own on it": "<status> it|<harm> the Troop behind it",
        "own condition": "there is a Storm|you have <n> or <bound> <counter>",
        "own event": (
            "<watched> is attacked|<watched> gains <status>|a Gem is attached to <watched>|a Storm starts"
        ),
        "own rule": "this Troop can attack from the Back-Line|you have 1 extra AP each turn",
        "troop": (
            "-1: <body>|-1: <body>|-2: <body>|=0 ACTIVE: <body>|=0 TEMPORARY ACTIVE: <act>"
            "|=0 PASSIVE: <automatic>"
            "|=0 PASSIVE: <automatic>|=1 ADVANCED PASSIVE: <automatic>|=1 PASSIVE: <body>"
        ),
        "hero": "0-2: <rule>|0,3: when an enemy dies, <act>|-1: <act>",
        "weapon": "-1: <act>|=0 PASSIVE: when your Hero attacks, <act>",
    },
    "idc": {
        **_BOTH,
        "fighter": "minion",
        "leader": "god",
        "tag": "Witch|Demon",
        "stat": "attack|health",
        "harm": "fire|iron|silver",
        "state": "damaged|attacking|blocking",
        "narrowed": "with <n> or <bound> <stat>|with long reach|that isn't damaged",
        "damage": "damage|<harm> damage",
        "keyword": "long reach|lethal poison|trample",
        "deed": "attack|block|be blocked|be healed|cast spells",
        "cost": "pay <n> magic|discard a card|sacrifice another allied minion",
        "own act": (
            "give <target> +1/+2<lasting>|give <target> -2/-1|gain <n> magic|your opponent discards a card"
            "|remove an <side> minion from the game|destroy a magic item|remove all buffs from <target>"
            "|give <one> <keyword> <until>|return a <tag> from your discard pile to your hand"
        ),
        "own on it": "it gets +1/+1|it gains <keyword> this turn",
        "own condition": "you have <n> or <bound> magic|it is your turn",
        "own event": "<watched> blocks|this minion is blocked|<watched> comes into play|you discard a card",
        "own rule": (
            "this minion has <keyword>|you get 1 extra magic each round|can only be blocked by Witches"
        ),
        "combatant": (
            "Spell 1: <body>|Spell 2: <body>|Skill: <body>|<automatic>|<automatic>|Skill: <trigger>, <act>"
        ),
        "god": "Spell 1: <act>|when an enemy dies, <act>",
        "visitation": "<body>",
        "magic item": "equipped minion gets +<digit>/+1|when the equipped minion attacks, <act>|<act>",
    },
}
_TYPES = {
    "gow": ("troop",) * 8 + ("hero", "weapon"),
    "idc": ("combatant",) * 7 + ("god", "visitation", "magic item"),
}


def composed(game, seed, count):
    parts, pick = _PARTS[game], random.Random(seed).choice

    def part(name):
        return re.sub("<([a-z ]+)>", lambda found: part(found[1]), pick(parts[name].split("|")))

    kinds = [pick(_TYPES[game]) for _ in range(count)]
    return [Line(f"{part(kind)}.", game, kind) for kind in kinds]
