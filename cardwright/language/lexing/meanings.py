"""The meanings of each class of word, as types. Written by `make schemas`, from grammar/*.words."""

from typing import Literal, TypeAlias

# fmt: off
Verb: TypeAlias = Literal[
    "activate", "add", "affect", "afflict", "aid", "attach", "attack", "banish", "be", "become", "begin",
    "block", "break", "break ties", "buff", "carry items", "carry over", "cast", "change sides", "choose",
    "cleanse", "control", "convert", "copy", "cost", "count as", "counter", "create", "damage", "deal",
    "debuff", "destroy", "die", "disarm", "discard", "double", "double block", "drain", "draw", "drop",
    "end", "enter", "equip", "extend", "fail", "fight", "fill", "find", "finish attack", "finish block",
    "flip", "gain", "get", "give", "give control", "go", "halve", "happen", "have", "heal", "hold",
    "ignore", "increase", "inflict", "keep", "land", "last", "leave", "leave with", "let", "look at",
    "lose", "make", "mark", "match", "move", "need", "note", "overflow", "pick up", "play", "poison",
    "pool", "prevent", "put", "reach", "rearrange", "receive", "recycle", "redirect", "reduce", "refresh",
    "refund", "remove", "repeat", "replace", "restrain", "retrieve", "return", "reveal", "revive", "roll",
    "sacrifice", "scorch", "search", "set", "share out", "shuffle", "silence", "skip", "spare", "spend",
    "start", "steal", "step up", "stop", "strike first", "subtract", "summon", "survive", "swap",
    "swap control", "take", "take control", "target", "trade", "transform", "triple", "unequip", "win",
    "withdraw",
]
Aux: TypeAlias = Literal[
    "can", "can't", "chance", "did", "didn't", "do", "don't", "likewise", "may", "must", "need not", "not",
    "will", "would",
]
Sub: TypeAlias = Literal[
    "even if", "first time", "however much", "if", "in which", "next time", "so", "that", "unless", "until",
    "when", "whenever", "where", "while",
]
Conj: TypeAlias = Literal[
    ",", "and", "but", "or", "then",
]
Det: TypeAlias = Literal[
    "a", "all", "another", "any", "any number", "both", "each", "his", "its", "my", "no", "that",
    "that much", "the", "their", "these", "this", "your",
]
Predet: TypeAlias = Literal[
    "2", "3", "all", "any", "any number", "both", "each", "half", "number of", "some",
]
Pronoun: TypeAlias = Literal[
    "all others", "anything", "each other", "event amount", "everyone", "he", "it", "itself", "mine",
    "no duplicates", "nobody", "nothing", "self", "that", "that much", "the rest", "theirs", "them",
    "there", "this", "which", "whoever", "you",
]
Noun: TypeAlias = Literal[
    "ability", "ally", "amount", "ap", "attack phase", "attacker", "back", "badass", "battlefield",
    "bearer", "blocker", "bottom", "buff", "card", "card effect", "card type", "caster", "choice", "coin",
    "color", "column", "combat", "combatant", "copy", "counter", "damage", "death", "debuff", "deck",
    "defender", "die", "difference", "discard", "draw", "effect", "empty mana slot", "end", "enemy",
    "front", "game", "gem", "gem deck", "god", "hand", "heads", "healing", "hero", "immunity", "kill",
    "killer", "last turn", "magic item", "mana", "mana slot", "marker", "minion", "minion type", "neighbor",
    "one", "opponent", "owner", "passive ability", "phase", "place", "play", "player", "point", "pond",
    "rarity", "relic", "result", "rogue", "round", "row", "same", "skill", "skull gem", "sleep", "slot",
    "source", "spell", "spent mana", "start", "stats", "status", "storm", "subject", "survivor", "tails",
    "target", "team", "tie", "time", "token", "top", "trait", "troop", "turn", "type", "unit", "victim",
    "visitation", "weapon", "wild card",
]
Adjective: TypeAlias = Literal[
    "active", "adjacent", "alive", "allied", "armed", "at least", "at most", "attacking", "below zero",
    "blocking", "cheapest", "current", "damaged", "damaging", "dead", "dearest", "different", "dying",
    "empty", "enemy", "even", "exact", "exactly", "excess", "extra", "facing", "first", "following", "full",
    "half", "highest", "immune", "left-most", "less", "lethal", "lowest", "maximum", "measuring", "missing",
    "more", "named", "negative", "new", "next", "non", "occupied", "odd", "offensive", "only", "original",
    "other", "outer", "parity", "permanent", "positive", "random", "right-most", "same", "second", "sized",
    "strongest", "surviving", "third", "true", "unarmed", "unblockable", "unblocked", "undamaged", "unique",
    "weakest", "whole",
]
Prep: TypeAlias = Literal[
    "against", "among", "as", "at", "before", "beyond killing", "boosted by", "by", "during", "equal to",
    "equals", "except", "for", "for each", "from", "from among", "immune to", "instead of", "into", "max",
    "min", "minus", "on", "on bottom of", "on top of", "over", "plus", "to", "until",
]
Link: TypeAlias = Literal[
    "adjacent", "ahead", "aimed at", "among", "at", "attached to", "bearing", "behind", "beside",
    "blocked by", "blocking", "down to", "fighting", "from", "having", "in", "named", "of", "on",
    "opposing", "other than", "shares color", "shares tag", "sharing color", "sharing no color",
    "sharing no tag", "sharing tag", "than", "that is", "that isn't", "that was", "whose", "with",
    "without",
]
Post: TypeAlias = Literal[
    "ahead", "any kind", "any unit", "attached", "behind", "beside", "both sides", "by its victim",
    "clause", "costing", "different names", "excluding self", "following", "in play", "including self",
    "it carried", "it has", "it holds", "it lacks", "just cast", "opposing", "random", "remaining",
    "their choice", "theirs", "they have", "would be dealt", "you have", "your choice", "yours",
]
Adverb: TypeAlias = Literal[
    "after use", "again", "alone", "already", "also", "any order", "any time", "as a result", "as many as",
    "back", "back in", "before blows", "between rounds", "both players", "buried", "but for stats",
    "call it", "carry-over", "clause", "despite healing", "doubled", "down", "draw phase", "each", "either",
    "either way", "even gods", "every other turn", "face up", "first", "first time", "forward", "free",
    "from the dead", "fully", "halved", "here", "if able", "if so", "if you want", "immediately",
    "in its place", "instead", "instead of dying", "into pool", "its last turn", "just", "last turn",
    "limit", "longer", "no empty column", "no skull", "normal", "not attacking", "now", "on a tie",
    "once on your turn", "only", "originally", "otherwise", "own weapon", "past barrier", "past front line",
    "per hit", "permanently", "phase 1", "phase 1 2", "phase 1 3", "phase 2", "phase 2 3", "phase 3",
    "piercing", "randomly", "resolves", "shorter", "since your last turn", "split", "split randomly",
    "status phase", "this game", "times", "to life", "to play", "to use", "to use spells", "to use traits",
    "tripled", "true", "turn over", "twice running", "unlimited", "until full", "up", "when entered",
    "when new", "when played", "wherever", "while in play", "your last turn", "your opponent's last turn",
    "your phase 1", "your phase 2", "your phase 3",
]
