"""Logs, exec and attach."""

import pytest

from minikubelet.shell import limits
from tests.support.runtime import Host, sh


def output(channel, stream=None):
    return b"".join(chunk.data for chunk in channel.read() if stream in (None, chunk.stream))


def typed(pod, channel, keys):
    assert channel.write(keys) == len(keys)
    pod.after(0)
    return output(channel)


def test_following_a_log_to_its_end():
    pod, calls = Host().run(sh("echo a; sleep 2; echo b >&2; printf c")), []
    reader = pod.runtime.open_log(pod.uid, "main", lambda: calls.append(1), previous=False)
    assert [(line.stream, line.data) for line in reader.read()] == [("stdout", b"a\n")]
    pod.after(5)
    assert calls
    assert not reader.ended
    end = pod.record().exit.finished_at
    assert [(line.at, line.data) for line in reader.read()] == [(end, b"b\n"), (end, b"c")]
    assert reader.ended


def test_the_previous_log():
    pod = Host().run(annotations={"log": "first"})
    assert pod.runtime.open_log(pod.uid, "main", lambda: None, previous=True) is None
    pod.runtime.kill_container(pod.uid, "main")
    pod.annotate({"log": "second"})
    assert (pod.start().log(previous=True), pod.log()) == ("first\n", "second\n")


def test_a_log_keeps_its_newest_lines():
    assert Host().run(sh("seq 9000")).after(1).log().split() == list(map(str, range(4905, 9001)))


def test_exec_gives_its_output_before_its_code():
    channel = Host().run().exec("sh", "-c", "echo out; echo err >&2; exit 200")
    assert channel.exit_code is None
    chunks = [(chunk.stream, chunk.data) for chunk in channel.read()]
    assert (chunks, channel.exit_code) == ([("stdout", b"out\n"), ("stderr", b"err\n")], 200)


@pytest.mark.parametrize("command", [["psql", "-c", "x"], ["sh", "-c", "psql | grep x"]])
def test_exec_names_an_unknown_program(command):
    channel = Host().run({"image": "app"}).exec(*command)
    assert b"psql is not interpreted" in output(channel, "stderr")
    assert channel.exit_code == 0


@pytest.mark.parametrize("script", ["/bin/tar xjf -", "tar cf - /big | cat", "tar c /made | cat"])
def test_a_tar_that_needs_a_guess_fails_its_exec(script):
    pod = Host().run(sh("truncate -s 1G /big; app > /made; sleep 99") | {"image": "app"})
    channel = pod.exec("sh", "-c", script)
    assert b"no file is copied" in output(channel, "stderr")
    assert channel.exit_code == 1


@pytest.mark.parametrize("command", [["ls -l"], ["exit", "0"]])
def test_exec_of_what_no_image_can_run_fails(command):
    channel = Host().run().exec(*command)
    assert b"executable file not found in $PATH" in output(channel, "stderr")
    assert channel.exit_code == 1


def test_bytes_pass_through_exec_unchanged_and_stdin_pushes_back():
    pod, data, received = Host().run(), "é€".encode() * 60_000 + bytes(range(256)), b""
    channel, rest = pod.exec("cat", stdin=True), data
    taken = channel.write(rest)
    assert taken < len(rest)
    while rest := rest[taken:]:
        received += output(channel)
        pod.after(0)
        taken = channel.write(rest)
    channel.close_stdin()
    while pod.after(0) and channel.exit_code is None:
        received += output(channel)
    assert received == data


def test_a_command_waits_for_a_client_that_stalls():
    pod = Host().run()
    channel = pod.exec("sh", "-c", "while true; do seq 1000; done")
    assert pod.after(600).clock.armed == 0
    assert 0 < len(output(channel)) < 2 * limits.PIPE
    pod.after(0)
    assert output(channel)


def test_closing_kills_the_command_and_so_does_the_containers_exit():
    pod = Host().run(sh("sleep 5"))
    pod.exec("sh", "-c", "sleep 1; echo late > /proc/1/fd/1").close()
    channel = pod.exec("sleep", "99")
    assert (pod.after(9).log(), channel.exit_code, pod.exec("true")) == ("", 137, None)


def test_a_shell_reads_a_script_from_stdin():
    pod = Host().run()
    channel = pod.exec("sh", stdin=True)
    script = b"for i in 1 2\ndo echo $i\ndone\ncat <<E\nx\nE\necho 'a\nb' \\\nc\nfalse"
    assert typed(pod, channel, script) == b"1\n2\nx\na\nb c\n"
    channel.close_stdin()
    pod.after(0)
    assert channel.exit_code == 1


def test_a_conversation_at_a_terminal():
    pod = Host().run()
    channel = pod.exec("sh", stdin=True, tty=True)
    assert output(channel) == b"/ # "
    for keys, shown in [
        (b"cd /tmx\x7fp\r", b"cd /tmx\b \bp\r\n/tmp # "),
        (b"\x1b[Aif true\r", b"if true\r\n> "),
        (b"then echo a; fi\r", b"then echo a; fi\r\na\r\n/tmp # "),
        (b"sleep 99 | cat; echo no\r", b"sleep 99 | cat; echo no\r\n"),
        (b"\x03", b"^C\r\n/tmp # "),
        (b"echo $?\r", b"echo $?\r\n130\r\n/tmp # "),
        (b"cat > f\rx\r\x04", b"cat > f\r\nx\r\n/tmp # "),
        (b"cat f\r", b"cat f\r\nx\r\n/tmp # "),
        (b"echo ${a?}\r", b"echo ${a?}\r\nsh: a: parameter not set\r\n/tmp # "),
    ]:
        assert typed(pod, channel, keys) == shown
    for keys in (b"alias a=b\r", b"uname | grep x\r"):
        shown = typed(pod, channel, keys)
        assert b"interpretation stopped" in shown
        assert shown.endswith(b"/tmp # ")
        assert shown.count(b"/tmp # ") == 1
    assert typed(pod, channel, b"true\r\x04").endswith(b"# \r\n")
    assert (channel.exit_code, pod.clock.armed, pod.end()) == (0, 0, None)


def test_ctrl_c_ends_a_command_that_is_no_shell():
    pod = Host().run()
    channel = pod.exec("sleep", "99", stdin=True, tty=True)
    typed(pod, channel, b"\x03")
    assert channel.exit_code == 130


def attach(pod):
    return pod.runtime.attach(pod.uid, "main", lambda: None, stdin=True)


@pytest.mark.parametrize("command", [{}, {"args": ["sh"]}, {"image": "bash", "command": ["bash"]}])
def test_attaching_to_a_containers_shell(command):
    pod = Host().run({**command, "stdin": True, "tty": True}, restartPolicy="Never").after(60)
    attach(pod).close()
    channel = attach(pod)
    assert typed(pod, channel, b"echo hi\r") == b"echo hi\r\nhi\r\n/ # "
    assert b"ntpd is not interpreted" in typed(pod, channel, b"ntpd x\r")
    typed(pod, channel, b"exit\r")
    assert channel.exit_code == pod.end()[0] == 0
    assert "\nhi\n" in pod.log()


def test_stdin_once_ends_with_the_first_client():
    pod = Host().run({"command": ["cat"], "stdin": True, "stdinOnce": True})
    channel = attach(pod)
    assert typed(pod, channel, b"a\n") == b"a\n"
    channel.close()
    assert pod.after(0).end() == (0, 0)


def test_a_container_does_not_wait_for_an_attached_client():
    pod = Host().run(sh("sleep 1; for i in $(seq 50); do seq 5000; sleep 1; done; echo last"))
    channel = attach(pod)
    assert pod.after(99).end() == (0, 51)
    assert (shown := output(channel)).endswith(b"last\n")
    assert len(shown) <= 4 * limits.PIPE
