"""scripts/run, from a directory other than the repository's."""

import os
import signal
import sys
from pathlib import Path
from subprocess import PIPE

import pytest
from sse_matcher_pkg.console.download import download_command

ROOT = Path(__file__).resolve().parents[2]


@pytest.fixture
def console(rig):
    if Path(sys.prefix).resolve() != (ROOT / ".venv").resolve():
        pytest.skip("scripts/run would install a second environment; run the tests with scripts/test")

    def start(*arguments):
        defaults = [f"bank:={rig.bank}", "encoder:=none", "pair_model:=none", f"namespace:={rig.namespace}"]
        return rig.run(ROOT / "scripts/run", *defaults, *arguments, stdin=PIPE, stdout=PIPE)

    return start


def processes_in(namespace):
    """The ids of the processes whose command line names the namespace."""
    found = set()
    for path in Path("/proc").glob("[0-9]*/cmdline"):
        try:
            if f"{namespace}\0".encode() in path.read_bytes():
                found.add(int(path.parent.name))
        except OSError:
            continue
    return found


def first_reply(process):
    process.popen.stdin.write(b"wave your hand\n")
    process.popen.stdin.flush()
    return process.popen.stdout.readline().decode()


def test_each_line_gets_its_result_in_order_and_nothing_else_is_printed(console, rig):
    process = console()
    output, _ = process.popen.communicate("go to the kitchen\n\n去卧室\r\n".encode() + b"\xff\0\nwhen do you open", 120)
    assert [line.partition("  confidence")[0] for line in output.decode().splitlines()] == [
        "intent: go_to(room=kitchen)",
        "say: Going to the kitchen.",
        "rejected: noise",
        "intent: go_to(room=bedroom)",
        "say: 好的，去卧室。",
        "rejected: noise",
        "intent: opening_hours()",
        "say: We are open from nine to five.",
    ]
    assert process.exit_status() == 0
    assert not processes_in(rig.namespace)


def test_arguments_override_the_parameter_file_and_the_rest_of_it_holds(console, tmp_path):
    (tmp_path / "my.yaml").write_text("/**:\n  ros__parameters: {bank: missing.yaml, active_groups: [driving]}\n")
    assert first_reply(console("params_file:=my.yaml")) == "rejected: not_allowed\n"


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGKILL])
def test_no_process_outlives_the_console(console, rig, number):
    process = console()
    assert first_reply(process).startswith("intent: wave")
    assert len(processes_in(rig.namespace)) > 1
    os.killpg(process.popen.pid, number)
    assert process.exit_status() == (130 if number == signal.SIGINT else -number)
    rig.wait_for(lambda: not processes_in(rig.namespace), "the node to end")
    assert "Traceback" not in process.log


def test_the_console_fails_when_the_node_dies_although_its_input_is_open(console, rig):
    process = console()
    assert first_reply(process).startswith("intent: wave")
    [node] = [
        pid for pid in processes_in(rig.namespace) if b"matcher_node" in Path(f"/proc/{pid}/cmdline").read_bytes()
    ]
    os.kill(node, signal.SIGKILL)
    assert process.exit_status() == 1
    assert "the node has died" in process.log


def test_a_bad_bank_gives_its_place_and_status_2(console, bad_bank):
    process = console(f"bank:={bad_bank.name}")
    assert process.exit_status() == 2
    assert "bad.yaml:6" in process.log


@pytest.mark.parametrize(
    ("argument", "message"),
    [("bnak:=x.yaml", "is not an argument"), ("min_confidence:=high", "not a number"), ("params_file:=x", "no such")],
)
def test_a_bad_argument_is_named(console, argument, message):
    process = console(argument)
    assert process.exit_status() == 2
    assert argument in process.log
    assert message in process.log


def test_a_second_set_up_has_nothing_to_do(console):
    assert console("bnak:=x").exit_status() == 2
    second = console("bnak:=x")
    assert second.exit_status() == 2
    assert len(second.log.splitlines()) == 1


def test_nothing_is_downloaded_for_the_shipped_encoders_or_none(tmp_path):
    parameters = tmp_path / "my.yaml"
    parameters.write_text("/**:\n  ros__parameters: {encoder: none}\n")
    assert download_command({"encoder": "none"}) is None
    assert download_command({"bank": "my.yaml"}) is None
    assert download_command({"params_file": str(parameters)}) is None


def test_the_download_is_for_the_users_bank_and_encoder():
    command = download_command({"bank": "my.yaml", "encoder": "some/model"})
    assert command == ["sse-matcher", "download", "--bank", "my.yaml", "--encoder", "some/model"]
