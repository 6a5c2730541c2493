import pytest
from hypothesis import given
from hypothesis import strategies as st

from minikubelet.model import quantity
from minikubelet.model.image import full_name
from minikubelet.rules.requests import pod_total, qos_class
from tests.rules.build import box, pod, sidecar


@pytest.mark.parametrize(
    ("resource", "text", "amount"),
    [
        ("cpu", "1", 1000),
        ("cpu", "0.1", 100),
        ("cpu", "100u", 1),
        ("cpu", "1e3", 1_000_000),
        ("memory", "4.5Gi", 4_831_838_208),
        ("memory", "1500m", 2),
        ("memory", "1E", 10**18),
        ("memory", "1e999999999", 2**63 - 1),
    ],
)
def test_amounts(resource, text, amount):
    assert quantity.amount(resource, text) == amount


@pytest.mark.parametrize("text", ["", "1GB", "1 Gi", "1K", "Gi", "1,5", "\u0661"])
def test_what_is_no_quantity(text):
    with pytest.raises(ValueError, match="is not a quantity"):
        quantity.parse(text)


@given(st.integers(0, 2**62), st.sampled_from([1, 1000, 1024, 10**6, 2**30]))
def test_formatting_loses_nothing(n, unit):
    n -= n % unit
    assert quantity.amount("cpu", quantity.format_cpu(n)) == n
    assert quantity.amount("memory", quantity.format_bytes(n)) == n


@pytest.mark.parametrize(
    ("image", "name"),
    [
        ("nginx", "docker.io/library/nginx:latest"),
        ("bitnami/redis:7", "docker.io/bitnami/redis:7"),
        ("localhost:5000/a/b", "localhost:5000/a/b:latest"),
        (f"a.b/c@sha256:{'0' * 64}", f"a.b/c@sha256:{'0' * 64}"),
        ("Nginx", None),
        ("a:b:c", None),
        ("a" * 5000, None),
    ],
)
def test_image_names(image, name):
    assert full_name(image) == name


@pytest.mark.parametrize(
    ("spec", "millicores"),
    [
        ({}, 100),
        ({"initContainers": [box("i", cpu="1")]}, 1000),
        ({"initContainers": [sidecar(cpu="700m"), box("i", cpu="1400m")]}, 2100),
        ({"initContainers": [box("i", cpu="1400m"), sidecar(cpu="700m")]}, 1400),
        ({"overhead": {"cpu": "250m"}}, 350),
        ({"resources": {"requests": {"cpu": "2"}}, "overhead": {"cpu": "250m"}}, 2250),
        ({"resources": {"requests": {"memory": "1Gi"}}}, 100),
    ],
)
def test_a_pods_request(spec, millicores):
    assert pod_total(pod(box(cpu="100m"), **spec).spec)["cpu"] == millicores


@given(
    st.lists(st.tuples(st.booleans(), st.integers(0, 4000)), max_size=5),
    st.lists(st.integers(0, 4000), min_size=1, max_size=3),
)
def test_the_request_is_the_most_that_ever_runs_at_once(inits, apps):
    running, most = [], 0
    for stays, cpu in [*inits, *((True, cpu) for cpu in apps)]:
        running.append(cpu)
        most = max(most, sum(running))
        if not stays:
            running.pop()
    subject = pod(
        *(box(f"a{i}", cpu=f"{cpu}m") for i, cpu in enumerate(apps)),
        initContainers=[
            (sidecar if stays else box)(f"i{i}", cpu=f"{cpu}m")
            for i, (stays, cpu) in enumerate(inits)
        ],
    )
    assert pod_total(subject.spec)["cpu"] == most


BOTH = {"cpu": "1", "memory": "1Gi"}


@pytest.mark.parametrize(
    ("subject", "qos"),
    [
        (pod(), "BestEffort"),
        (pod(box(cpu="0")), "BestEffort"),
        (pod(box(cpu="1")), "Burstable"),
        (pod(box(cpu="1000m", memory="1Gi", limits=BOTH)), "Guaranteed"),
        (pod(box(**BOTH, limits=BOTH), initContainers=[box("i")]), "Burstable"),
        (pod(resources={"requests": BOTH, "limits": BOTH}), "Guaranteed"),
    ],
)
def test_qos_classes(subject, qos):
    assert qos_class(subject) == qos
