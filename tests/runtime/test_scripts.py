"""What a comparison with busybox in a folder cannot show: time, signals, mounts and limits."""

import tracemalloc

import pytest

from minikubelet.runtime.protocol import Mount
from minikubelet.shell import limits
from tests.support.clock import VirtualClock
from tests.support.runtime import Host, Volume, sh


@pytest.mark.parametrize(
    ("script", "log", "end"),
    [
        ("sleep 5; exit 1", "", (1, 5)),
        ("sleep 1m 1.5; sleep x", "sleep: invalid number 'x'\n", (1, 61.5)),
        ("(sleep 2; echo b) & (sleep 1; echo a) & wait", "a\nb\n", (0, 2)),
        ("(sleep 9; echo late) & sleep 1", "", (0, 1)),
        ("sleep 9 & kill $!; wait $!", "Terminated\n", (143, 0)),
        ("seq 12 | grep -m2 1; seq 99 | head -c 3", "1\n10\n1\n2", (0, 0)),
        ("bin/echo a; cd /usr; ../bin/sh -c 'echo b'", "a\nb\n", (0, 0)),
        ("set -x; [[ a == a* ]]", "+ '[[' a '==' 'a*' ]]\n", (0, 0)),
        ("sh -c 'kill -9 $$; echo no'; echo $?; kill -9 1; echo up", "Killed\n137\nup\n", (0, 0)),
        ("trap 'echo got' USR1; kill -USR1 $$; echo on", "got\non\n", (0, 0)),
        ("trap 'echo oh $?' ERR; set -e; (exit 3); echo no", "oh 3\n", (3, 0)),
        ("timeout 3 sleep 9; exit", "Terminated\n", (143, 3)),
        ("timeout 3 sleep 9", "", (0, 9)),  # the last command becomes PID 1, which ignores SIGTERM
        ("timeout 9 sleep 3", "", (0, 3)),
        ("while :; do echo y; done | head -n 2", "y\ny\n", (0, 0)),
        ("a=$(date +%s); sleep 7; echo $(($(date +%s) - a))", "7\n", (0, 7)),
        ("date; date -u +%FT%TZ", "Fri Jan 15 08:00:00 UTC 2027\n2027-01-15T08:00:00Z\n", (0, 0)),
        ("hostname; echo ${HOSTNAME}; cat /etc/hostname", "a\na\na\n", (0, 0)),
        ("touch f; (sleep 1; echo x >> f) & tail -f f | grep -q x & sleep 2", "", (0, 2)),
        ("(sleep 1; echo x > f) & tail -F f 2>&- & sleep 3", "x\n", (0, 3)),
        ("set -x; echo 'a b'", "+ echo 'a b'\na b\n", (0, 0)),
        ("set -x; A= B=c=d : if ] \"it's\"", "+ A= B='c=d' : 'if' ] 'it'\"'\"'s'\n", (0, 0)),
        ("echo `echo a` `echo b` \"$ c\" $1d", "a b $ c d\n", (0, 0)),
        ("true && echo a > /tmp/f; echo b && echo c > /tmp/f; cat /tmp/f", "b\nc\n", (0, 0)),
        ("cat <<-E | grep b && echo ok\n\ta\n\tb\n\tE", "b\nok\n", (0, 0)),
        ("exec 3>&1 >/dev/null; echo a; echo b >&3", "b\n", (0, 0)),
        ("echo 'exit 4' | sh", "", (4, 0)),
        ("echo {1..2}; printf '\\303\\251\\n'", "{1..2}\né\n", (0, 0)),
        ("echo $((1 / 0)); echo no", "sh: divide by zero\n", (2, 0)),
        ("i=0; while [ $i -lt 5000 ]; do i=$((i + 1)); done; echo $i", "5000\n", (0, 0)),
        ("for i in $(seq 3000); do a=$(echo $i); sleep 0.1; done", "", (0, 300)),
    ],
)  # fmt: skip
def test_script(script, log, end):
    pod = Host().run(sh(script)).after(3600)
    assert (pod.log(), pod.end()) == (log, end)


def test_a_script_that_ends_at_once_has_ended_when_it_is_started():
    assert Host().run(sh("echo a | grep a; exit 3")).end() == (3, 0)


def test_the_time_scale_speeds_up_sleep_and_date_alike():
    script = "end=$(($(date +%s) + 100)); while [ $(date +%s) -lt $end ]; do sleep 5; done"
    assert Host(clock=VirtualClock(scale=10)).run(sh(script)).after(60).end() == (0, 10)


def test_random_numbers_repeat():
    first, second = (Host().run(sh("echo $RANDOM $RANDOM")).log().split() for _ in range(2))
    assert first == second
    assert first[0] != first[1]


def test_an_empty_dir_is_shared_and_outlives_an_attempt_but_other_files_do_not():
    writer = sh("ls /tmp; touch /tmp/own; echo x >> /mine/note")
    pod = Host().pod(writer, {"name": "reader", **sh("cat /all/a/b/note; touch /all/new")})
    for _ in range(2):
        pod.start(mounts=(Mount("v", "/mine", sub_path="a/b"),))
    pod.start("reader", (Mount("v", "/all", read_only=True),))
    assert pod.log() == ""
    assert pod.log("reader") == "x\nx\ntouch: /all/new: Read-only file system\n"


def test_a_relative_program_of_an_application_image_is_its_own():
    assert Host().run({"image": "shop:1"}).probe("bin/test").ok
    assert not Host().run({"image": "busybox"}).probe("bin/test").ok


def test_a_read_only_root():
    script = sh("echo why > /dev/termination-log; touch /v/f && touch /tmp/f")
    container = {**script, "securityContext": {"readOnlyRootFilesystem": True}}
    pod = Host().run(container, mounts=(Mount("v", "/v"),))
    assert pod.log() == "touch: /tmp/f: Read-only file system\n"
    assert pod.record().exit.message == "why\n"


def test_a_volume_is_fetched_when_read_and_follows_edits():
    host = Host()
    volume = Volume(host.clock, {"mode": b"old\n", "deep/key": b""})
    mounts = (Mount("c", "/c", files=volume), Mount("c", "/etc/m", "mode", files=volume))
    script = (
        "ls / > /dev/null; sleep 5; cat /c/mode /etc/m; sleep 5; cat /c/m* /etc/m; ls /c; >/c/x"
    )
    pod = host.run(sh(script), mounts=mounts).after(4)
    assert volume.fetches == 0
    pod.after(4)
    volume.content = {"mode": b"new\n"}
    refusal = "sh: can't create /c/x: Read-only file system\n"
    assert pod.after(9).log() == f"old\nold\nnew\nold\nmode\n{refusal}"


@pytest.mark.parametrize(
    ("script", "policy", "message"),
    [
        ("echo out; exit 1", "File", ""),
        ("echo out; exit 0", "FallbackToLogsOnError", ""),
        ("echo out; printf err >&2; exit 1", "FallbackToLogsOnError", "out\nerr"),
        ("echo out; echo why > /dev/termination-log; exit 1", "FallbackToLogsOnError", "why\n"),
        ("seq 100; exit 1", "FallbackToLogsOnError", "".join(f"{n}\n" for n in range(21, 101))),
        ("printf %3000s x; exit 1", "FallbackToLogsOnError", "x".rjust(2048)),
        ("printf %5000s x > /dev/termination-log", "File", "x".rjust(4096)),
    ],
    ids=range(7),
)
def test_termination_message(script, policy, message):
    pod = Host().run({**sh(script), "terminationMessagePolicy": policy})
    assert pod.record().exit.message == message


def test_a_pods_containers_share_the_room_for_messages():
    others = [{"name": f"c{n}"} for n in range(5)]
    pod = Host().pod(sh("printf %-4000s x > /dev/termination-log"), *others).start()
    assert pod.record().exit.message == "x".ljust(2048)


def test_a_busy_loop_is_slowed_and_still_hears_sigterm():
    pod = Host().run(sh("trap 'echo $i; exit 3' TERM; while true; do i=$((i + 1)); done"))
    pod.after(100).terminate()
    note, rounds = pod.log().splitlines()
    assert "busy" in note
    assert 1000 < int(rounds) < (limits.BURST + 101 * limits.BUSY_RATE) / 2
    assert pod.end() == (3, 100)


def test_a_busy_loop_gives_way_after_one_slice_and_slows_no_probe():
    pod = Host().run(sh("while true; do echo; done"))
    assert 0 < len(pod.log()) < limits.SLICE
    assert not pod.after(10).probe("cat", "/absent").ok


@pytest.mark.parametrize(
    "script",
    [
        'a=$(seq 9000); while true; do echo "$a"; done',
        'a=$(seq 9000); while true; do echo "$a" >> /tmp/log; done',
        "while true; do seq 9000; done | sleep inf",
        "while true; do sleep 999 & kill $!; done",
    ],
)
def test_an_endless_script_stays_small(script):
    Host().run(sh("true"))  # loads the parser
    tracemalloc.start()
    try:
        pod = Host().run(sh(script)).after(60)
        held, _ = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert pod.end() is None
    assert "stopped at" not in pod.log()
    assert held < 3 * 2**20


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("true; " * 50000, "characters in a script"),
        ("{ " * 50 + ":" + "; }" * 50, "levels of nesting"),
        ("echo " + "$(echo " * 50 + ")" * 50, "levels of nesting"),
        ("echo $((" + "(" * 50 + "1" + ")" * 50 + "))", "levels of nesting"),
        ("sleep 1|" * 9000 + ":", "processes"),
        ("bash -c '" + "((:) );" * 300 + "'", "ambiguous brackets"),
        ("bash -c 'a=({0..10000})'", "elements in an array"),
        ("bash -c 'echo " + "{a}" * 65 + "'", "braces in a word"),
        ('for i in $(seq 2000); do eval "f$i() { :; }"; done', "functions"),
        ("case a in $(printf '?%.0s' $(seq 5000))) ;; esac", "characters in a pattern"),
        ('trap "$(seq 9000)" EXIT', "characters in a trap"),
        ('for i in $(seq 3 99); do eval "exec $i>&1"; done', "open files"),
        ("echo '. /tmp/f' > /tmp/f; . /tmp/f", "nested commands"),
        ("for i in $(seq 99); do eval a$i='$(seq 9000)'; done", "characters in variables"),
        ("f() { f; }; f", "nested commands"),
        ("f() { f & f & sleep 9; }; f", "processes"),
        ("a=x; while :; do a=$a$a; done", "characters in one command's words"),
        ("seq 999999999", "words"),
        ("bash -c 'echo {1..999}{1..999}'", "words"),
        ("i=0; while :; do i=$((i + 1)); : > /tmp/$i; done", "files in a volume"),
        ("seq 99999 >/a; for i in $(seq 99); do cp /a /tmp/$i; done", "bytes of text in a volume"),
    ],
    ids=lambda value: value[:24],
)
def test_past_a_limit_the_default_fate_applies(script, cause):
    pod = Host().run({"image": "bash", **sh(script)}, restartPolicy="Never").after(3600)
    assert cause in pod.log()
    assert pod.end()[0] == 0


def test_a_fault_while_interpreting_fails_its_container():
    class Broken(Volume):
        def refresh(self, ready):
            raise RuntimeError("a secret")

    mounts = (Mount("c", "/c", files=Broken(None, {})),)
    pod = Host().run(sh("sleep 1; cat /c/key"), mounts=mounts).after(5)
    assert "a fault in the interpreter (RuntimeError)" in pod.log()
    assert "secret" not in pod.log()
    assert pod.end() == (125, 1)
