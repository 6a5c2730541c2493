"""A pod that waits for a name or a port costs nothing until the answer can change."""

import pytest

from tests.network.lab import SITE, Lab
from tests.support.runtime import Host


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


@pytest.mark.parametrize(("is_there", "code"), [(True, 0), (False, 1)])
def test_a_call_to_a_node_whose_pods_are_not_yet_known_waits_for_them(is_there, code):
    lab = Lab()
    other = Host(cluster=lab.cluster, pod_range="10.2.0.0/24")
    other.runtime.set_awaits_pods(True)
    pod = lab.pod("client", "wget -q -O /dev/null http://10.2.0.2:8080").after(20)
    assert pod.end() is None
    if is_there:
        lab.pod("web", SITE, host=other)
    other.runtime.set_awaits_pods(False)
    assert pod.after(10).end()[0] == code
