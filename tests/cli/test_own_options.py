from tests.support.commands import failure, run_in


def test_the_version_is_told_also_from_a_checkout(tmp_path):
    assert run_in(tmp_path, "--version").stdout.startswith("scorekeeper, version ")


def test_a_wrong_option_before_the_command_is_one_line(tmp_path):
    assert "--nonsense" in failure(run_in(tmp_path, "--help", "--nonsense"))
