"""The file and text programs do what busybox, jq and envsubst were recorded doing."""

import re

import pytest

from tests.runtime.tools.lines import SET_UP, one_liners, recordings
from tests.support.runtime import Host, sh

RECORDINGS = recordings()


@pytest.mark.parametrize("line", one_liners())
def test_it_does_what_the_real_one_did(line):
    image = "acme/tools" if re.search(r"\b(jq|envsubst)\b", line) else "busybox"
    container = sh(f"{SET_UP}\n{line}") | {"image": image, "workingDir": "/tmp/work"}
    pod = Host().run(container, securityContext={"runAsUser": 0}).after(60)
    code = pod.end() and pod.end()[0]
    assert (code, pod.log(stream="stdout"), pod.log(stream="stderr")) == RECORDINGS[line]
