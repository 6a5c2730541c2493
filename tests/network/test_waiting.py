"""A pod that waits for a name or a port costs nothing until the answer can change."""

import pytest

from tests.network.lab import Lab


@pytest.mark.parametrize(
    "check",
    ["nslookup db.ns.svc.cluster.local", "nc -z -w 1 db 80", "wget -q -O /dev/null http://db"],
)
def test_it_has_no_timer_and_goes_on_once_the_service_is_there(check):
    lab = Lab()
    pod = lab.pod("client", f"until {check}; do echo waiting; sleep 2; done").after(30)
    assert lab.clock.armed == 0
    rounds = pod.after(600).log().count("waiting\n")
    assert 630 / 3 < rounds <= 630 / 2 + 1
    assert pod.after(30).end() is None
    lab.web("db")
    assert pod.after(3).end()[0] == 0
