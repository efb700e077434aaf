from contextlib import closing

import pytest

from affray.encounter import examples, from_document, load
from affray.errors import InputError
from affray.table.database import Database
from affray.table.library import ChangedElsewhereError, Library


@pytest.fixture
def library(tmp_path):
    with closing(Database(tmp_path)) as database:
        yield Library(database)


def test_it_starts_with_examples_that_need_no_other_file(library):
    library.stock_if_new()
    stocked = [from_document(entry.document).setup for entry in library.entries("encounter")]
    assert stocked == [load(name).setup for name in examples()]
    [party] = library.entries("party")
    assert party.document["member"][0]["name"] == "Brenna"


def test_erased_examples_do_not_come_back(library):
    library.stock_if_new()
    for entry in [*library.entries("encounter"), *library.entries("party")]:
        library.set_binned(entry.id, True)
        library.erase(entry.id)
    library.stock_if_new()
    assert library.entries("encounter") == library.entries("party") == library.binned() == []


def test_faulty_work_and_odd_text_are_kept_as_they_are(library, tmp_path):
    document = {"title": "'); DROP TABLE library; -- Ýsolde", "side": [{"member": [{"hp": "lots"}]}]}
    entry = library.save(library.add("encounter", {}), document)
    with closing(Database(tmp_path)) as again:
        assert Library(again).get(entry.id).document == document


def test_a_save_from_a_stale_copy_is_refused(library):
    entry = library.add("party", {"name": "Ours"})
    library.save(entry, {"name": "First"})
    with pytest.raises(ChangedElsewhereError):
        library.save(entry, {"name": "Second"})
    assert library.get(entry.id).name == "First"


def test_each_duplicate_gets_a_name_of_its_own(library):
    entry = library.add("encounter", {"title": "Ford", "distance": 90})
    copies = [library.duplicate(entry.id).document for _ in range(2)]
    assert copies == [{"title": "Ford 2", "distance": 90}, {"title": "Ford 3", "distance": 90}]


def test_only_what_is_in_the_bin_can_be_erased(library):
    entry = library.add("party", {"name": "Ours"})
    library.erase(entry.id)
    library.set_binned(entry.id, True)
    assert (library.entries("party"), [binned.id for binned in library.binned()]) == ([], [entry.id])
    library.set_binned(entry.id, False)
    assert library.entries("party") == [entry]
    library.set_binned(entry.id, True)
    library.erase(entry.id)
    with pytest.raises(InputError):
        library.get(entry.id)


def test_an_erased_entrys_address_is_not_given_to_another(library):
    erased = library.add("party", {})
    library.set_binned(erased.id, True)
    library.erase(erased.id)
    assert library.add("party", {}).id != erased.id
