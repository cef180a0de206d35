import re

from cardwright.publish.gallery import gallery_files
from tests.support.files import project


def test_addresses_keep_their_letters_and_the_old_ones_lead_to_them(tmp_path):
    files = {
        "g.yaml": "fields: {land: {role: group, values: [Bjørnøya]}}",
        "cards/a.yaml": "- {name: Søren, land: Bjørnøya}\n- {name: Elm}",
        "decks/Ærie.txt": "Soren",
    }
    site = gallery_files(project(tmp_path, files, "g.yaml"))
    moved = {old: found[1] for old, page in site.items() if (found := re.search(rb"0; url=(.*?)\"", page))}
    assert moved == {
        "cards/s-ren-6bea0147.html": b"soren-6bea0147.html",
        "decks/rie.html": b"aerie.html",
        "lands/bj-rn-ya.html": b"bjornoya.html",
    }
    assert site.keys() >= {"cards/soren-6bea0147.html", "decks/aerie.html", "lands/bjornoya.html"}
