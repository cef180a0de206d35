"""Words and phrases that designers use, each with the nearest that card text has.

The compiler never reads these: they mean too many things. They are only tried, and offered if the line then
compiles. `{fighter}`, `{leader}`, `{equipment}` and `{life}` are the game's own nouns.
"""

import re
from functools import cache

_VERBS = {
    "hit, deal": "blast zap sting shoot smash slash stab cleave bash crush rain scorch shock punch kick bite "
    "claw maul whack slam pummel hammer pierce skewer impale batter bombard pelt harm injure lash "
    "singe sear zing clobber thump trample gore strafe snipe",
    "deal": "hurl throw chuck fling fire unleash cause assign",
    "gain": "collect obtain acquire harvest gather receive add accrue produce grow build bank score net reap "
    "loot plunder mine win",
    "destroy": "finish execute annihilate obliterate vanquish murder assassinate devour eat consume demolish "
    "eradicate wreck vaporize disintegrate behead banish exile wipe shatter eliminate defeat",
    "heal": "patch mend repair rejuvenate revitalize replenish refresh soothe renew treat nurse cure",
    "remove": "wipe melt erase knock sunder shred shave peel purge wash scrub corrode dissolve cancel",
    "steal": "drain siphon leech swipe snatch borrow absorb sap pilfer seize rob filch pinch nab",
    "take control of": "capture dominate possess commandeer hijack enslave recruit",
    "return": "bounce recall unsummon reclaim withdraw fetch grab recover salvage rescue",
    "discard, recycle": "ditch dump toss mill scrap trash junk bin bury shed",
    "spend": "devote expend invest offer consume exhaust burn",
    "give": "bestow award provide lend confer donate hand feed bless imbue spread buff boost",
    "move, put": "knock shove drag yank slide relocate teleport reposition stick slap tuck drop set",
    "summon": "deploy call spawn recruit raise reanimate muster field",
    "start": "call brew invoke trigger",
    "cleanse": "purify purge cure",
    "choose": "name nominate designate declare target",
    "look at": "inspect examine view see scry peek check glance",
    "search": "dig tutor scour hunt",
    "prevent, ignore": "block absorb deflect dodge evade avoid resist shrug nullify",
    "lose": "shed forfeit",
    "attack": "charge assault",
    "attach, equip": "reattach socket fasten stick slap",
    "have": "hold own possess carry contain",
    "increase": "boost improve enhance amplify",
    "reduce": "weaken diminish cut lessen shrink",
    "damage, target": "touch affect harm",
    "die": "fall expire",
    "draw": "pull",
    "pool": "channel",
}

# `=` says the same in other words. `~` only comes near, and the designer is told so, as for words left out.
_PHRASES = r"""
troop|minion|creature|monster|guy|dude|fighter = {fighter}
(?:troop|minion|creature|monster|guy|dude|fighter)s = {fighter}s
hero|god|goddess|avatar|champion|commander = {leader}
life|health|hit points?|toughness = {life}
armou?r ~ {life}
power|strength|atk = attack
mana|energy ~ magic | Gems
artifact|equipment|gear|item ~ {equipment}
library = deck
the (?:wielder|wearer|carrier|holder|bearer) = the bearer | your {leader}
out of = from
do that much = deal that much
mark (an? \w+(?: troop)?) with ([\w' ]+?)(?=[.,]| and) = give \1 \2
self = this {fighter} | this card
himself|herself = itself
give an ally(?= \d+ (?:gold|soul|map|magic)) ~ gain
anybody|somebody|someone = a player | a {fighter}
anything|anyone|something ~ any {fighter} | {fighter}s | a unit
everything|everybody|everyone = each unit | all units
opponent|your opponent|the opponent ~ the enemy {leader}
an enemy|the enemy ~ your opponent
you ~ your {leader}
just|merely = only |
simply|actually|outright|instantly|right now|automatically|successfully|afterwards?|fully|directly =
whole|entire|together|combined|currently|away|up|out|even|already|both|own|also|still|back =
,? ?(?:your (?:choice|call)|whichever you (?:prefer|like|want|choose)) =
rarity =
(them|it) all = \1
give up = spend | sacrifice
throw away|get rid of = discard | remove | recycle | destroy
(?:take away|wipe out|wipe away|knock off) = remove | destroy
(?:finish off|take out|take down) = destroy
(?:patch|fix) up = heal
dig (?:through|into) = search
dig up = take
(?:the \w+|whoever(?:'s| is)) (?:holding|wearing|carrying) this(?! (?:magic )?item) = the bearer
its player controls = its owner has
(?:flip|turn)(?: over)?(?= the top) ~ reveal
(?:positions|places) =
(\w+s) only(?=\.) = equip only to \1
discard(?= an? (?:\w+ )?gem) = recycle
go through = search
go find (an?) (\w+) in your deck = search your deck for a \2
(?:shows up|comes out|comes in|hits the (?:table|board|field)|appears|is deployed) = enters play
(?:goes down|falls|blows up|is put into your discard pile from play) = dies
finishes (it|them) off = kills \1
goes back = returns
all the way = fully | to full {life}
for keeps|forever = permanently
lives|is around|is alive|stays in play|remains|is on your side = is in play
stays|remains = is
(?:you've got|you have got) = you have
rather than = instead of
is treated as = counts as
are treated as = count as
aimed at = that targets | on
wearing|holding|carrying = equipped with | carrying
(?:is|are) (\d+)(?: magic)? cheaper = cost \1 less
(?:until|till) the turn (?:is over|ends)|for (?:this|that|the) (?:fight|combat|turn) = this turn
(?:unarmed|weaponless) = without a {equipment}
however you like|as you like =
(?:a|per|every) round = each round
time in (?:a|one) turn = time each turn
in (?:a|one) turn ~ this turn
once = if | when
should (.+?) (become|be) = when \1 becomes
upon death|on dying = when this {fighter} dies
(?:on|upon) (?:entering play|entry|arrival|summon) = when this {fighter} enters play
on equip = when this {equipment} is equipped
on a kill = if it dies
(start|end) of turn: = at the \1 of your turn,
(start|end) of (?:combat|battle) ~ \1 of the turn
(pay|spend|discard|sacrifice) ([^:.]+): = \1 \2 to
(?<!your )(?<!their )next turn ~ during your next turn | during your opponent's next turn
their next turn ~ your opponent's next turn
(?:last|previous) (?:turn|round)|this round ~ this turn
before ~ when | after
good = positive
bad = negative
overkill|excess|leftover ~ extra
the (?:first|last|leftmost|rightmost|nearest|closest|farthest|furthest|second) (enemy|ally) ~ an \1
the (?:first|last|leftmost|rightmost|top|bottom) (\d+|two|three) ~ \1
(?:first|second|third|fourth) time ~ first time
to the (front|back) = to the \1-Line
(?:a|one) different one = another {fighter}
the one ~ the {fighter}
neither (\w+) nor = not \1 or
(?:no more than|at most) = up to
(?:as|that) (?:many|much) = that much | that many
with no|that has no = without
(?:by )?(\d+) ?% ~ by \1 | \1
(\d+)\.\d+ ~ \1
(?:can't|cannot) (?:be )?(\w+) by himself = can't \1 alone
(\w[\w ]*?) (?:can't|cannot) (?:hurt|damage|harm) (this \w+) = \2 can't be damaged by \1
only (\w[\w ]*?) can (?:hurt|damage|harm) (this \w+) = \2 can only be damaged by \1
attacks (?:from|by) (this \w+) (?:inflict|cause) (\w+) = when \1 attacks, inflict \2 on the defender
(?:your )?(\w+) ignores? (\w+) ~ your \1 are immune to \2
(?:enters play|arrives|comes in) with (?!\d)([\w' ]+) = gains \1 when it enters play
(?:enter play|arrive|come in) with (?!\d)([\w' ]+) = gain \1 when they enter play
(?:strikes?|hits?|fights?) back|retaliates? = hits the attacker
on anything else|in any other case = otherwise
neither player can = each player can't | players can't
these (?:guys|dudes) ~ this {fighter}
take a look = look
sits out(?: of)? (?:the next|this) (?:combat|turn) ~ can't attack or block this turn
(?:two|three|\d) or more(?=,) = \g<0> {fighter}s
(\d+ \w+) unspent = \1
is down to = has
start the (?:battle|game|match) with ~ when this {fighter} enters play, gain
reduce ([\w -]+?) to (\d+) (\w+) = set the \3 of \1 to \2
(?:take|takes) (?:double|twice as much)(?! damage) ~ take double damage
choose (?:two|three|2|3): ~ choose one:
until you (?:get|flip|roll) \w+ ~ 3 times
(?:dodge|evade) ~ take no
"""


def _stems(word: str) -> list[tuple[str, str]]:
    found = [(word, "")]
    for ending, form in (("s", "s"), ("es", "s"), ("d", "past"), ("ed", "past"), ("ing", "ing")):
        if word.endswith(ending) and len(stem := word.removesuffix(ending)) > 2:
            found += [(stem, form), (stem + "e", form), (stem[:-1] if stem[-1] == stem[-2] else stem, form)]
    return list(dict.fromkeys(found))


@cache
def _verbs() -> dict[str, list[str]]:
    near: dict[str, list[str]] = {}
    for known, words in _VERBS.items():
        for word in words.split():
            near.setdefault(word, []).extend(known.split(", "))
    return near


def near_verbs(word: str) -> list[tuple[str, str]]:
    """Each verb that a word may stand for, with the form that the word has."""
    return [(verb, form) for stem, form in _stems(word) for verb in _verbs().get(stem, ())]


def has(word: str) -> bool:
    return bool(near_verbs(word.lower())) or any(pattern.fullmatch(word) for pattern, _, _ in phrases())


@cache
def phrases() -> list[tuple[re.Pattern[str], bool, list[str]]]:
    """Each pattern, whether its wordings mean the same as it, and those wordings."""
    rows = (re.split(r" ([=~]) ?", row, maxsplit=1) for row in _PHRASES.strip().splitlines())
    return [
        (
            re.compile(rf"(?<![\w'-])(?:{pattern})(?![\w-])", re.IGNORECASE),
            sign == "=",
            [wording.strip() for wording in wordings.split("|")],
        )
        for pattern, sign, wordings in rows
    ]
