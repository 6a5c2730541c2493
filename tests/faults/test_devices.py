"""The example of GPUs that can be partitioned, under `up`, which has its feature gates."""

from minikubelet.testing import eventually
from tests.support.local import Local
from tests.support.tools import ROOT

EXAMPLE = ROOT / "examples/devices"


def test_partitions_never_overlap_and_slices_go_with_their_node(tmp_path):
    with Local(tmp_path / "cluster") as local:
        client = local.up(f"--config={EXAMPLE / 'eight-gpus.yaml'}")
        (node,) = local.node_names()
        client.apply(EXAMPLE / "quarters.yaml")

        def devices():
            claims = (each["status"].get("allocation") for each in client.get_all("resourceclaims"))
            return [r["device"] for each in claims if each for r in each["devices"]["results"]]

        def waits(pod):
            return any(
                e.get("reason") == "Unschedulable" for e in pod["status"].get("conditions", ())
            )

        def health():
            (main,) = client.get("training")["status"]["containerStatuses"]
            (listed,) = main["allocatedResourcesStatus"]
            return [e["resourceID"] for e in listed["resources"] if e["health"] != "Healthy"]

        client.wait("training", "Ready")
        eventually(lambda: len(devices()) == 11 and any(map(waits, client.get_all("pods"))))
        whole = sorted(each for each in devices() if each.count("-") == 1)
        (split,) = {f"gpu-{n}" for n in range(8)} - set(whole)
        assert set(devices()) - set(whole) == {f"{split}-{part}" for part in "abcd"}

        client.kubectl("annotate", "node", node, f"minikubelet/unhealthy-devices={whole[0]}")
        assert eventually(health) == [f"gpu.example.com/{node}/{whole[0]}"]
        eventually(lambda: len(client.get_all("resourceslices")) == 7)
        client.kubectl("annotate", "node", node, "minikubelet/unhealthy-devices-")
        eventually(lambda: not health() and len(client.get_all("resourceslices")) == 8)

        local.run("scale", 2)
        assert len(client.get_all("resourceslices")) == 16
        client.wait_all("pods", "Ready", count=6)
        local.run("scale", 0)
        assert not client.get_all("resourceslices")
