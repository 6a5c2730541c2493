"""httpd with a config file."""

import pytest

SITE = (
    "mkdir -p /www/adm /www/own; cd /www; echo home >index.html; echo other >o.html; "
    "echo secret >adm/index.html; echo open >admin; : >own/httpd.conf; "
    "printf '{}' >/etc/httpd.conf; httpd -f -p 80"
)


@pytest.mark.parametrize(
    ("config", "request_", "answer"),
    [
        ("/adm:a:b", "site/adm/", "401"),
        ("/adm:a:b", "-u a:wrong site/adm/", "401"),
        ("/adm:a:b\\n/adm:c:d # or this", "-u c:d site/adm/", "secret 200"),
        ("/adm:a:b", "site/admin", "open 200"),
        ("/:a:b", "site", "401"),
        ("/:a:b\\n/adm:c:d", "-u a:b site/adm/", "401"),
        ("I:o.html", "site", "other 200"),
        ("H:/www/adm", "site", "secret 200"),
        ("E404:o.html", "site/gone", "other 404"),
        ("A:127.0.0.1\\nD:*", "site", "403"),
        ("A:10.1.\\nD:*", "site", "home 200"),
        ("A:10.1.\\nD:10.0.0.0/8", "site", "403"),
        ("", "site/httpd.conf", "403"),
    ],
)
def test_it_is_obeyed(lab, config, request_, answer):
    lab.service("site", lab.pod("site", SITE.format(config)), target=80)
    said = lab.run(tools := lab.tools(), f"curl -s -w %{{http_code}} {request_} | grep -v '<'").out
    assert (" ".join(said.split()), lab.guesses(tools)) == (answer, [])


@pytest.mark.parametrize(
    ("config", "path"), [("P:/api:http://api/", ""), ("/:a:$1$salt$hash", ""), ("", "own/")]
)
def test_what_is_not_interpreted_is_a_guess(lab, config, path):
    lab.service("site", lab.pod("site", SITE.format(config)), target=80)
    lab.run(tools := lab.tools(), f"curl -s site/{path}")
    assert lab.guesses(tools) == ["connection"]


def test_a_file_that_is_named_must_be_there(lab):
    pod = lab.pod("site", "httpd -f -c /tmp/gone").after(1)
    assert (pod.end()[0], pod.log()) == (1, "httpd: /tmp/gone: No such file or directory\n")
