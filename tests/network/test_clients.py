"""The clients and servers in scripts. BusyBox's words are those of 1.35 on a real node."""
# ruff: noqa: E501 - a case is one line

import pytest

from minikubelet.model.http import BODY
from minikubelet.network.ports import CONNECTIONS
from tests.support.runtime import sh

CONNECTING = "Connecting to web (10.96.0.21:80)\n"
BAR = "100% |********************************|     6  0:00:00 ETA\n"
NO_ENDPOINT = "can't connect to remote host (10.96.0.22): Connection refused\n"
NOT_FOUND = "wget: server returned error: HTTP/1.1 404 Not Found\n"
LISTEN = "nc -l -p 70"


@pytest.fixture(autouse=True)
def _services(lab):
    lab.web()
    lab.service("none")


@pytest.mark.parametrize(
    ("script", "code", "out", "err"),
    [
        ("wget web; cat index.html", 0, "hello\n", f"{CONNECTING}saving to 'index.html'\nindex.html           {BAR}'index.html' saved\n"),
        ("wget -O- web", 0, "hello\n", f"{CONNECTING}writing to stdout\n-                    {BAR}written to stdout\n"),
        ("wget -q web; wget -q web", 1, "", "wget: can't open 'index.html': File exists\n"),
        ("wget --spider web", 0, "", f"{CONNECTING}remote file exists\n"),
        ("wget -qO- web/sub web/no web", 1, "s\n", NOT_FOUND),
        ("wget -qO x web/no; test -e x", 1, "", NOT_FOUND),
        ("wget -qO- --post-data a=b web", 1, "", "wget: server returned error: HTTP/1.1 501 Not Implemented\n"),
        ("wget -q none", 1, "", f"wget: {NO_ENDPOINT}"),
        ("wget nosuch:81", 1, "", "wget: bad address 'nosuch:81'\n"),
        ("wget http://:80/", 1, "", "wget: bad address ':80'\n"),
        ("wget web:abc", 1, "", "wget: bad port 'abc'\n"),
        ("wget -q https://web:80", 1, "", "wget: error getting response: Connection reset by peer\n"),
        ("wget -q -T 2 web:81", 1, "", "wget: download timed out\n"),
        (r"printf 'GET / HTTP/1.0\r\n\r\n' | nc web 80 | sed -n '1p;$p'", 0, "HTTP/1.1 200 OK\r\nhello\n", ""),
        ("echo hi | nc web 80 | head -n 1", 0, "HTTP/1.1 400 Bad Request\r\n", ""),
        ("nc web 80 </dev/null", 0, "", ""),
        ("nc none 80", 1, "", f"nc: {NO_ENDPOINT}"),
        ("nc -z none 80", 1, "", ""),
        ("nc -zv web 80", 0, "", "web (10.96.0.21:80) open\n"),
        ("nc nosuch 80", 1, "", "nc: bad address 'nosuch'\n"),
        ("telnet web 80 </dev/null", 0, "Connected to web\n", ""),
        (f"(echo reply | {LISTEN} >got) & sleep 1; echo ask | nc localhost 70; wait; cat got", 0, "reply\nask\n", ""),
        ("nc -ll -p 70 -e cat & sleep 1; echo a | nc localhost 70; echo b | nc localhost 70; kill $!", 0, "a\nb\n", ""),
        (f"{LISTEN} & sleep 1; httpd -p 70; netstat -ltn | grep -c :::70; kill $!", 0, "1\n", "httpd: bind: Address already in use\n"),
        (f"{LISTEN} & sleep 1; kill $!; sleep 1; nc -z localhost 70", 1, "", ""),
        (f"{LISTEN} -w 1", 1, "", "nc: timed out\n"),
        (rf"printf 'HTTP/1.1 200 OK\r\nContent-Length: 9\r\n\r\nhi' | {LISTEN} >got & sleep 1; wget -qO- localhost:70", 1, "hi", "wget: connection closed prematurely\n"),
        ("httpd -h /nope", 1, "", "httpd: can't change directory to '/nope': No such file or directory\n"),
        ("httpd -p 10.9.9.9:80", 1, "", "httpd: bind: Cannot assign requested address\n"),
        ("ping -c1 -W1 web | tail -n 1", 0, "1 packets transmitted, 0 packets received, 100% packet loss\n", ""),
        ("ping -q -c2 localhost | grep -c '2 packets received'", 0, "1\n", ""),
        ("nslookup -type=a web.ns.svc.cluster.local", 0, "Server:\t\t10.96.0.10\nAddress:\t10.96.0.10:53\n\nName:\tweb.ns.svc.cluster.local\nAddress: 10.96.0.21\n\n", ""),
    ],
)  # fmt: skip
def test_busybox(lab, script, code, out, err):
    pod = lab.pod("client")
    assert (*lab.run(pod, script)[:3], lab.guesses(pod)) == (code, out, err, [])


@pytest.mark.parametrize(
    ("script", "code", "out", "err"),
    [
        ("curl -s web", 0, "hello\n", ""),
        (r"curl -so /dev/null -w '%{http_code}\n' web/no", 0, "404\n", ""),
        ("curl -fsS web/no", 22, "", "curl: (22) The requested URL returned error: 404"),
        ("curl -s web/sub; curl -sL web/sub", 0, "s\n", ""),
        ("curl -sI web | head -n 1", 0, "HTTP/1.1 200 OK\r\n", ""),
        ("curl -w '%{http_code}' none", 7, "000", "curl: (7) Failed to connect to none port 80"),
        ("curl nosuch", 6, "", "curl: (6) Could not resolve host: nosuch"),
        ("curl --connect-timeout 2 web:81", 28, "", "curl: (28) Connection timed out after 2000 "),
        ("curl -k https://web:80", 35, "", "curl: (35)"),
        ("curl web:99999", 3, "", "curl: (3)"),
        ("(sleep 2; printf 'HTTP/1.0 200 OK\\n\\nup' | nc -l 80 >got) & curl -s --retry 5 --retry-connrefused localhost", 0, "up", ""),
        (r"exec 3<>/dev/tcp/web/80; printf 'GET / HTTP/1.0\n\n' >&3; tail -n 1 <&3", 0, "hello\n", ""),
        ("echo >/dev/tcp/web/80 && : </dev/tcp/web/80", 0, "", ""),
        ("echo >/dev/tcp/none/80", 1, "", "bash: connect: Connection refused\nbash: line 1: /dev/tcp/none/80: Connection refused\n"),
        ("echo >/dev/tcp/nosuch/80", 1, "", "bash: line 1: nosuch: Name or service not known\n"),
        ("getent hosts web | awk '{print $1}'", 0, "10.96.0.21\n", ""),
        ("host web", 0, "web.ns.svc.cluster.local has address 10.96.0.21\n", ""),
        ("/agnhost connect web:80", 0, "", ""),
        ("/agnhost connect none:80", 1, "", "REFUSED\n"),
        ("/agnhost connect --timeout=1s web:81", 1, "", "TIMEOUT\n"),
        ("/agnhost connect nosuch:80", 1, "", "DNS: "),
    ],
)  # fmt: skip
def test_fuller_images(lab, script, code, out, err):
    pod = lab.tools("client")
    ran = lab.run(pod, script, "bash")
    assert (ran.code, ran.out, ran.err[: len(err) or None], lab.guesses(pod)) == (
        code,
        out,
        err,
        [],
    )


@pytest.mark.parametrize(
    ("command", "said", "failure"),
    [
        ("pg_isready -U app -p 80 -h {}", "web:80 - accepting connections\n", 2),
        ("redis-cli -p 80 -h {} ping", "PONG\n", 1),
        ("mysqladmin ping -psecret -P 80 --host={}", "mysqld is alive\n", 1),
    ],
)
def test_a_readiness_client_succeeds_when_the_port_accepts(lab, command, said, failure):
    pod = lab.pod("client", {"image": "tools", **sh("sleep inf")})
    assert lab.run(pod, command.format("web"))[:2] == (0, said)
    assert (lab.run(pod, command.format("none")).code, lab.guesses(pod)) == (failure, [])


def test_an_option_that_is_not_known_makes_the_program_a_guess(lab):
    pod = lab.tools()
    assert (lab.run(pod, "curl --form a=b none").code, lab.guesses(pod)) == (0, ["program"])


def test_a_cgi_script_gets_the_request_and_sets_the_status(lab):
    body = r'echo "Status: $QUERY_STRING Said"; echo; echo $REQUEST_METHOD $HTTP_X_WHO $(cat)'
    setup = f"mkdir cgi-bin; printf '#!/bin/sh\n%s' '{body}' >cgi-bin/x; chmod +x cgi-bin/x; httpd"
    ask = "wget -qO- --header 'X-Who: me' --post-data hi localhost/cgi-bin/x"
    ran = lab.run(lab.pod("a"), f"{setup}; {ask}?200; {ask}?503")
    assert ran[:3] == (1, "POST me hi\n", "wget: server returned error: HTTP/1.1 503 Said\n")


def test_an_ordinary_user_has_no_low_port_and_no_ping(lab):
    pod = lab.pod("a", securityContext={"runAsUser": 1000})
    errors = "httpd: bind: Permission denied\nping: permission denied (are you root?)\n"
    assert lab.run(pod, "httpd -p 8080; httpd -p 80; ping -c1 localhost").err == errors


def test_a_body_is_whole_up_to_the_limit_and_a_guess_past_it(lab):
    pod = lab.pod("a", f"head -c {BODY} /dev/zero >a; head -c 1G /dev/zero >b; httpd -f").after(1)
    assert (lab.run(pod, "wget -qO- localhost/a | wc -c").out, lab.guesses(pod)) == (
        f"{BODY}\n",
        [],
    )
    assert (lab.run(pod, "wget -q -O c localhost/b").code, lab.guesses(pod)) == (0, ["connection"])


def test_connections_are_limited_and_freed(lab):
    pod, network = lab.pod("a", "httpd -f"), lab.cluster.network.open()
    assert lab.run(pod, f"nc -z {pod.ip} 80; nc -z web 80").code == 0
    held = [network.connect(pod.ip, 80, lambda: None).result for _ in range(CONNECTIONS)]
    assert lab.run(pod, "nc localhost 80").err.endswith("Too many open files\n")
    for stream in held:
        stream.close()
    assert lab.run(pod, "nc -z localhost 80").code == 0


@pytest.mark.parametrize("args", [["-s", "none"], ["http://none"], ["curl", "none"]])
def test_curls_own_image_passes_its_arguments_on(lab, args):
    assert lab.pod("a", {"image": "curlimages/curl:8", "args": args}).after(2).end()[0] == 7
