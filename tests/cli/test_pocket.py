import json
import re

from bs4 import BeautifulSoup

from scorekeeper.web.i18n.language import LANGUAGES
from tests.support.pocket import write_pocket


def files_in(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


def test_the_folder_holds_exactly_what_its_files_name_by_relative_addresses(tmp_path):
    folder = tmp_path / "new" / "folder"
    assert str(folder) in write_pocket(folder).output
    page = BeautifulSoup((folder / "index.html").read_bytes(), "html.parser")
    boot = json.loads(page.find(id="boot").string)
    manifest = json.loads((folder / "manifest.webmanifest").read_bytes())
    release = json.loads(re.search("= (.*);", (folder / boot["worker"]).read_text("utf-8"))[1])
    named = {
        *(each.get("src") or each["href"] for each in page.select("[src], [href]")),
        *(icon["src"] for icon in manifest["icons"]),
        *release["files"],
    }
    sentences = set(release["sentences"].values())
    assert files_in(folder) == named | sentences | {"index.html", boot["worker"]}
    assert (manifest["start_url"], manifest["scope"]) == ("./", "./")
    assert list(boot["languages"]) == [each.replace("_", "-") for each in LANGUAGES]
    assert sentences.isdisjoint(release["files"])


def test_it_needs_no_data_directory(tmp_path, monkeypatch):
    monkeypatch.setenv("SCOREKEEPER_DATA_DIR", str(tmp_path / "data"))
    assert write_pocket(tmp_path / "site").exit_code == 0
    assert not (tmp_path / "data").exists()


def test_writing_again_updates_the_folder_and_leaves_other_files(tmp_path):
    (tmp_path / "CNAME").write_text("mine")
    write_pocket(tmp_path)
    (tmp_path / "service-worker.js").write_text("an earlier release")
    assert write_pocket(tmp_path).exit_code == 0
    assert "self.release" in (tmp_path / "service-worker.js").read_text("utf-8")
    assert (tmp_path / "CNAME").read_text() == "mine"


def test_someone_elses_page_is_not_overwritten(tmp_path):
    (tmp_path / "index.html").write_text("My page")
    result = write_pocket(tmp_path)
    assert result.exit_code == 1
    assert "index.html would be overwritten" in result.output
    assert files_in(tmp_path) == {"index.html"}


def test_a_file_is_no_folder(tmp_path):
    (tmp_path / "file").touch()
    for path in (tmp_path / "file", tmp_path / "file" / "below"):
        result = write_pocket(path)
        assert result.exit_code != 0
        assert str(tmp_path / "file") in result.output
