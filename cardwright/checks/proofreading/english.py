"""What the English word list lacks: British spellings, informal words, and how words are coined."""

import re
from collections.abc import Iterator
from functools import lru_cache

_BRITISH = tuple(
    (re.compile(british), american)
    for british, american in (
        (r"(?<=\w[bcdgilmnpv])our(?=s?$|ed|ing|[ai]bl|ite|ful|less|hood|ly|er|y|i[sz])|(?<=^od)our", "or"),
        (r"(?<=\w{3})([iy])s(?=e[sdr]?$|ers$|ing|ation|abl)", r"\1z"),
        (r"(?<=\w\w[tb])re(?=s?$|piece|fold)|(?<=^meag)re", "er"),
        (r"(?<=\w{3}[tb])r(?=ed$|ing$)", "er"),
        (r"(def|off|pret|lic)ence", r"\1ense"),
        (r"(?<=\w\w[aeio])ll(?=ed$|ing|ers?$|ous$|ors?$|en$)", "l"),
        (r"(?<=[lg]og)ue(?=s?$)", ""),
        (r"(?<=^an)ae|(?<=^h)ae|(?<=^pal)ae|(?<=^arch)ae|(?<=p)ae(?=d)|(?<=^f)oe(?=t)|(?<=rrh)oe", "e"),
        (r"(?<=^[msl])(m?o)ul(?=[dt])", r"\1l"),
        (r"(fulfi|enro|insti|disti|enthra|appa)l(?=s?$|ment)", r"\1ll"),
        (r"^(ski|wi)lful", r"\1llful"),
        (r"oeuvr(e|(?=[ia]))", "euver"),
        (r"^artefact", "artifact"),
        (r"^jewellery", "jewelry"),
        (r"^practis", "practic"),
        (r"^sceptic", "skeptic"),
        (r"^sulph", "sulf"),
        (r"^cos(?=y|i[el])", "coz"),
        (r"^draught", "draft"),
        (r"^moustach", "mustach"),
        (r"^pyjama", "pajama"),
        (r"^programme(?=s?$)", "program"),
        (r"^tyre(?=s?$)", "tire"),
        (r"^cheque(?=s?$)", "check"),
        (r"^grey", "gray"),
        (r"^aluminium", "aluminum"),
    )
)
_PREFIXES = ("un", "re", "de", "non", "pre", "mis", "anti", "over", "out", "mega", "super", "multi", "sub")
_ENDINGS = (
    *("s", "es", "ed", "ing", "in", "er", "ers", "est", "y", "ie", "ies", "ier", "iest", "ly", "ish", "ness"),
    *("less", "ful", "able", "en", "ling", "lings", "let", "ian", "ians", "ic", "ist", "ism", "ify", "ize"),
)
_CLITIC = re.compile(r"'(?:s|d|ll|ve|re)$")
_SHORT_SYLLABLE = re.compile(r"[^aeiou]*[aeiou][^aeiouwxy]")

_INFORMAL = """
    aggro admin aoe buffed debuff debuffs debuffed deckbuilder deckbuilding dps gameplay gamer gamers lifelink
    lifesteal manaless meeple meeples minigame mod mods nerf nerfs nerfed noob noobs npc npcs pwn pwned pwns
    redraw reroll rerolls rerolled respawn respawns respawned scry scrying sideboard spellcaster spellcasters
    unblockable untap untaps untapped untargetable
    daemon demonkin dwarven elven elvish fae fey golem lich liches mage mages mech mechs naga orc orcs orcish
    treant treants warg wargs wyrm wyrms
    aargh ahh argh arr arrr aww bah blah bleh bro bros brr congrats dat dem dis duh dunno eek err erm eww fer
    gah gimme gotcha grr hah haha hee heh hehe hoo hrm huh kinda lemme lol lotta meh mmm muah mwah nah nom
    nuh ohh omg oof ooh outta ow pew pfft psst shh sorta tis tsk twas ugh uhh umm wha whoa woah woo woot wut
    yay yeh yer yikes yum zzz
    coulda cuz etc shoulda versa vs woulda
    app apps blog burnt dreamt email emails leant leapt learnt malware online selfie spelt spilt website wifi
"""
INFORMAL = frozenset(_INFORMAL.split())
"""Words of games, fantasy and speech."""
SMALL_WORDS = {"a", "an", "the", "to", "of", "and", "or", "for", "from", "with", "at", "your", "its", "their"}
"""Nobody says one of these twice on purpose."""


@lru_cache(maxsize=1 << 14)
def american(word: str) -> str:
    for british, spelt in _BRITISH:
        word = british.sub(spelt, word)
    return word


def without_clitic(word: str) -> str:
    """ "Murloc's" is as right as "Murloc"."""
    return _CLITIC.sub("", word)


def singulars(word: str) -> Iterator[str]:
    if word.endswith("ies"):
        yield word[:-3] + "y"
    if word.endswith(("ses", "xes", "zes", "hes", "oes")):
        yield word[:-2]
    if word.endswith("s") and not word.endswith("ss"):
        yield word[:-1]


def stems(word: str) -> Iterator[str]:
    """What `word` may be made from, with its ending joined as the rules of spelling would have it."""
    yield from (word[len(prefix) :] for prefix in _PREFIXES if word.startswith(prefix))
    yield from singulars(word)
    for ending in _ENDINGS[2:]:
        stem = word.removesuffix(ending)
        if stem == word or len(stem) < 3:
            continue
        if ending[0] not in "aeiouy":
            yield stem[:-1] + "y" if stem.endswith("i") else stem
            continue
        yield stem + "e"
        if stem[-1] == stem[-2] and _SHORT_SYLLABLE.fullmatch(stem[:-1]):
            yield stem[:-1]
        if not stem.endswith("e") and not _SHORT_SYLLABLE.fullmatch(stem):
            yield stem


def are_inflections(one: str, other: str) -> bool:
    """Whether they are one word with two endings: "card" and "cards", "dies" and "died"."""
    shorter, longer = sorted((one, other), key=len)
    if shorter[-1] == longer[-1] and len(shorter) < len(longer):
        return longer.replace("'", "") == shorter
    if len(shorter) == len(longer):
        return shorter[:-1] == longer[:-1] and {shorter[-1], longer[-1]} <= set("sdrn")
    return longer[:-1] == shorter and longer[-1] in "sdrn"
