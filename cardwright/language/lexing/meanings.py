"""The meanings of each class of word, as types. Written by `make schemas`, from grammar/*.words."""

from typing import Literal, TypeAlias

# fmt: off
Verb: TypeAlias = Literal[
    "activate", "add", "afflict", "aid", "attach", "attack", "banish", "be", "become", "begin", "block",
    "break", "break ties", "buff", "carry items", "carry over", "cast", "choose", "cleanse", "control",
    "convert", "copy", "cost", "count as", "counter", "create", "damage", "deal", "debuff", "destroy",
    "die", "disarm", "discard", "double", "double block", "drain", "draw", "drop", "end", "enter", "equip",
    "extend", "fail", "fight", "fill", "find", "finish attack", "finish block", "flip", "gain", "get",
    "give", "go", "halve", "happen", "have", "heal", "hold", "ignore", "increase", "inflict", "keep",
    "last", "leave", "look at", "lose", "make", "mark", "move", "need", "note", "overflow", "pick up",
    "play", "pool", "prevent", "put", "reach", "rearrange", "receive", "recycle", "redirect", "reduce",
    "refund", "remove", "repeat", "replace", "retrieve", "return", "reveal", "revive", "roll", "sacrifice",
    "search", "set", "shuffle", "skip", "spend", "start", "steal", "step up", "strike first", "summon",
    "survive", "swap", "take", "take control", "target", "trade", "transform", "triple", "unequip", "win",
]
Aux: TypeAlias = Literal[
    "can", "can't", "chance", "did", "didn't", "do", "don't", "may", "must", "need not", "not", "will",
    "would",
]
Sub: TypeAlias = Literal[
    "even if", "first time", "however much", "if", "next time", "that", "unless", "until", "when",
    "whenever", "where", "while",
]
Conj: TypeAlias = Literal[
    ",", "and", "but", "or", "then",
]
Det: TypeAlias = Literal[
    "a", "all", "another", "any", "any number", "both", "each", "his", "its", "my", "no", "that",
    "that much", "the", "their", "these", "this", "your",
]
Predet: TypeAlias = Literal[
    "2", "3", "all", "any", "both", "each", "half", "number of", "some",
]
Pronoun: TypeAlias = Literal[
    "anything", "each other", "event amount", "everyone", "he", "it", "itself", "mine", "nobody", "nothing",
    "self", "that", "that much", "the rest", "theirs", "them", "there", "this", "whoever", "you",
]
Noun: TypeAlias = Literal[
    "ability", "ally", "amount", "ap", "attack phase", "attacker", "back", "badass", "bearer", "blocker",
    "bottom", "buff", "card", "caster", "choice", "coin", "color", "column", "combat", "combatant", "copy",
    "counter", "damage", "death", "debuff", "deck", "defender", "die", "discard", "draw", "effect", "end",
    "enemy", "front", "game", "gem", "gem deck", "god", "hand", "heads", "healing", "hero", "immunity",
    "kill", "killer", "last turn", "magic item", "marker", "minion", "one", "opponent", "owner", "phase",
    "place", "play", "player", "point", "pond", "result", "rogue", "round", "row", "same", "skill",
    "skull gem", "slot", "source", "spell", "start", "status", "storm", "subject", "survivor", "tails",
    "target", "team", "tie", "time", "token", "top", "trait", "troop", "turn", "type", "unit", "victim",
    "visitation", "weapon", "wild card",
]
Adjective: TypeAlias = Literal[
    "active", "adjacent", "alive", "allied", "armed", "at least", "at most", "attacking", "below zero",
    "blocking", "current", "damaged", "damaging", "dead", "different", "dying", "empty", "enemy", "even",
    "excess", "extra", "facing", "first", "full", "highest", "immune", "less", "lethal", "lowest",
    "maximum", "missing", "more", "negative", "new", "next", "non", "occupied", "odd", "offensive", "only",
    "other", "permanent", "positive", "random", "same", "strongest", "surviving", "true", "unarmed",
    "unblockable", "unblocked", "undamaged", "unique", "weakest", "whole",
]
Prep: TypeAlias = Literal[
    "against", "among", "as", "at", "beyond killing", "boosted by", "by", "during", "equal to", "equals",
    "except", "for", "for each", "from", "from among", "immune to", "instead of", "into", "max", "min",
    "minus", "on", "on bottom of", "on top of", "over", "plus", "to", "until",
]
Link: TypeAlias = Literal[
    "adjacent", "ahead", "at", "attached to", "behind", "beside", "blocked by", "blocking", "down to",
    "from", "in", "named", "of", "on", "opposing", "other than", "sharing color", "sharing tag", "than",
    "that is", "that isn't", "that was", "whose", "with", "without",
]
Post: TypeAlias = Literal[
    "ahead", "any kind", "any unit", "attached", "behind", "beside", "both sides", "clause", "in play",
    "including self", "it carried", "it has", "it lacks", "just cast", "opposing", "random", "remaining",
    "their choice", "theirs", "they have", "would be dealt", "you have", "your choice", "yours",
]
Adverb: TypeAlias = Literal[
    "after use", "again", "alone", "already", "also", "any order", "any time", "back", "back in", "buried",
    "call it", "carry-over", "clause", "despite healing", "doubled", "down", "draw phase", "each", "either",
    "either way", "every other turn", "face up", "first time", "free", "fully", "halved", "here", "if able",
    "if so", "immediately", "in its place", "instead", "instead of dying", "just", "limit", "longer",
    "no empty column", "no skull", "normal", "not attacking", "now", "on a tie", "only", "otherwise",
    "own weapon", "past front line", "per hit", "permanently", "phase 1", "phase 1 2", "phase 1 3",
    "phase 2", "phase 2 3", "phase 3", "piercing", "randomly", "resolves", "shorter", "split",
    "split randomly", "status phase", "times", "to play", "to use", "to use spells", "to use traits",
    "tripled", "true", "twice running", "up", "when played", "while in play", "your phase 1",
    "your phase 2", "your phase 3",
]
