import dataclasses
from pathlib import Path

import pytest

from minikubelet.cli.options import RunOptions
from minikubelet.model.errors import UserError
from minikubelet.model.node import Taint
from minikubelet.model.settings import EvictionSettings, Threshold

CONFIG = "node-name: fleet\nnodes: 2\nnode-labels:\n  tier: gold\n"


def test_defaults(settings_for):
    settings = settings_for()
    (node,) = settings.nodes
    assert node.name == settings.instance == "minikubelet"
    assert node.resources == {
        "cpu": "32",
        "memory": "128Gi",
        "pods": "110",
        "ephemeral-storage": "1Ti",
        "hugepages-1Gi": "0",
        "hugepages-2Mi": "0",
    }
    assert node.taints == (Taint("virtual-kubelet.io/provider", "NoSchedule", "minikubelet"),)
    assert settings.kubelet.eviction == EvictionSettings()
    assert settings.kubelet.admission_filter == "corrected"
    assert (settings.address_type, settings.events, settings.time_scale) == ("ExternalIP", "all", 1)
    assert (settings.server.port, settings.server.metrics_port) == (None, None)


def test_a_flag_beats_a_variable_which_beats_the_file(settings_for):
    settings = settings_for(
        "--cpu=32",
        config="cpu: 1\nmemory: 1Gi\nmax-pods: 1",
        MINIKUBELET_CPU="2",
        MINIKUBELET_MEMORY="2Gi",
    )
    resources = settings.nodes[0].resources
    assert [resources[name] for name in ("cpu", "memory", "pods")] == ["32", "2Gi", "1"]


def test_the_node_ip_defaults_to_a_specific_address(settings_for):
    def node_ip(*flags):
        return ",".join(settings_for(*flags).kubelet.node_ips)

    assert node_ip("--address=127.0.0.2") == "127.0.0.2"
    assert node_ip("--address=127.0.0.2", "--node-ip=127.0.0.3") == "127.0.0.3"
    assert node_ip("--node-ip=FD00:0::1, 127.0.0.3") == "fd00::1,127.0.0.3"
    assert node_ip() == node_ip("--address=0.0.0.0") == node_ip("--address=::") == ""


def test_a_command_replaces_only_defaults(settings_for):
    defaults = {"register_with_taints": "", "address": "127.0.0.1"}
    settings = settings_for(config="address: '::1'", defaults=defaults)
    assert (settings.nodes[0].taints, settings.server.address) == ((), "::1")


@pytest.mark.parametrize(
    ("flags", "sources"),
    [
        (["--register-with-taints", ""], {}),
        ([], {"MINIKUBELET_REGISTER_WITH_TAINTS": ""}),
        ([], {"config": "register-with-taints: ''"}),
        ([], {"config": "register-with-taints: []"}),
    ],
)
def test_no_taints(settings_for, flags, sources):
    assert settings_for(*flags, **sources).nodes[0].taints == ()


def test_variables_that_kubernetes_sets_for_a_service_are_not_settings(settings_for):
    settings = settings_for(
        config="port: 11000",
        MINIKUBELET_PORT="tcp://10.96.0.7:9255",
        MINIKUBELET_METRICS_PORT="tcp://10.96.0.8:9255",
        MINIKUBELET_SERVICE_HOST="10.96.0.7",
    )
    assert (settings.server.port, settings.server.metrics_port) == (11000, None)


def test_text_in_the_file_stays_text(settings_for):
    config = "node-name: 010\nnode-labels: {country: no, version: 1.10, day: 2026-01-02, e: 1e3}"
    (node,) = settings_for(config=config).nodes
    assert node.name == "010"
    assert node.labels == {"country": "no", "version": "1.10", "day": "2026-01-02", "e": "1e3"}


@pytest.mark.parametrize(
    "saved",
    [
        CONFIG.encode("utf-8-sig"),
        CONFIG.encode("utf-16"),
        CONFIG.replace("\n", "\r\n"),
        f"---\n{CONFIG}---\n",
        CONFIG.replace(": ", ":\t"),
        CONFIG.replace("\n", "\t\n"),
        '{\n\t"node-name": "fleet",\n\t"nodes": 2,\n\t"node-labels": ["tier=gold"]\n}',
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(settings_for, saved):
    assert settings_for(config=saved) == settings_for(config=CONFIG)


def test_paths_in_the_file_start_from_its_folder(settings_for, tmp_path):
    settings = settings_for("--pod-manifest-path=pods", config="profiles: p.yaml")
    assert (settings.profiles, settings.pod_manifest_path) == (tmp_path / "p.yaml", Path("pods"))


def test_a_misspelt_variable_is_refused_and_a_services_are_not(settings_for, monkeypatch):
    for name in ("SERVICE_PORT_METRICS", "METRICS_SERVICE_PORT", "PORT_9255_TCP_PORT", "DIR"):
        monkeypatch.setenv(f"MINIKUBELET_{name}", "9255")
    assert settings_for().server.metrics_port is None
    monkeypatch.setenv("MINIKUBELET_MAXPODS", "3")
    with pytest.raises(UserError, match="MINIKUBELET_MAXPODS; did you mean MINIKUBELET_MAX_PODS"):
        settings_for()


def test_lists_repeat_or_take_commas(settings_for):
    (node,) = settings_for(
        "--resource=nvidia.com/gpu=8, hugepages-2Mi=1024Mi",
        "--resource=ephemeral-storage=10G",
        "--register-with-taints=a=b:NoExecute,c:NoSchedule",
        "--node-labels=node-role.kubernetes.io/worker=",
    ).nodes
    assert node.resources["nvidia.com/gpu"] == "8"
    assert (node.resources["hugepages-2Mi"], node.resources["ephemeral-storage"]) == ("1Gi", "10G")
    assert node.taints == (Taint("a", "NoExecute", "b"), Taint("c", "NoSchedule"))
    assert node.labels == {"node-role.kubernetes.io/worker": ""}


def test_eviction_takes_the_kubelets_flags_and_its_config_maps(settings_for):
    settings = settings_for(
        "--eviction-hard=memory.available<1Gi,imagefs.available<15%,nodefs.available<100%",
        "--eviction-max-pod-grace-period=20",
        "--eviction-pressure-transition-period=0s",
        config="eviction-soft: {memory.available: 2Gi}\n"
        "eviction-soft-grace-period: {memory.available: 1m30s}",
    )
    thresholds = (
        Threshold("memory.available", "1Gi"),
        Threshold("imagefs.available", "15%"),
        Threshold("memory.available", "2Gi", 90),
    )
    assert settings.kubelet.eviction == EvictionSettings(thresholds, 20, 0)


def test_workload_partitioning_offers_millicores(settings_for):
    (node,) = settings_for("--workload-partitioning", "--cpu=8").nodes
    assert node.resources["management.workload.openshift.io/cores"] == "8k"


def test_groups_lay_their_shapes_over_the_common_one(settings_for):
    nodes = settings_for(
        config="""
        node-name: lab
        memory: 16Gi
        node-labels: {team: ml}
        node-groups:
        - &gpu
          name: gpu
          count: 3
          cpu: 96
          resource: {nvidia.com/gpu: 8}
          zones: [a, b]
          register-with-taints: [nvidia.com/gpu:NoSchedule]
        - {<<: *gpu, name: spare, count: 0}
        - name: small
        """
    ).nodes
    assert [node.name for node in nodes] == ["lab-gpu-0", "lab-gpu-1", "lab-gpu-2", "lab-small-0"]
    zones = [node.labels.get("topology.kubernetes.io/zone") for node in nodes]
    assert zones == ["a", "b", "a", None]
    gpu, small = nodes[0], nodes[-1]
    assert [gpu.resources[name] for name in ("cpu", "memory", "nvidia.com/gpu")] == [
        "96",
        "16Gi",
        "8",
    ]
    assert [taint.key for taint in gpu.taints] == ["virtual-kubelet.io/provider", "nvidia.com/gpu"]
    assert small.labels == {"team": "ml", "minikubelet/group": "small"}
    assert "nvidia.com/gpu" not in small.resources


def test_a_group_may_list_exact_names(settings_for):
    config = "node-groups: [{name: workers, names: [kind-worker, kind-worker2], zones: [a, b]}]"
    zones = {
        node.name: node.labels["topology.kubernetes.io/zone"]
        for node in settings_for(config=config).nodes
    }
    assert zones == {"kind-worker": "a", "kind-worker2": "b"}


@pytest.mark.parametrize(
    ("groups", "cause"),
    [
        ("{name: a, names: [x], count: 1}", "count: cannot be combined with names"),
        ("{name: a, names: [x]}, {name: b, names: [x]}", "two nodes are named x"),
        ("{name: a}, {name: b, names: [minikubelet-a-0]}", "two nodes are named minikubelet-a-0"),
        ("{name: a, names: [Kind_Worker]}", "names: 'Kind_Worker'"),
    ],
)
def test_exact_names_are_checked(settings_for, groups, cause):
    with pytest.raises(UserError, match=cause):
        settings_for(config=f"node-groups: [{groups}]")


@pytest.mark.parametrize(
    ("flag", "cause"),
    [
        ("--nodes=-1", "--nodes: '-1' is not a whole number from 0 to 10000"),
        ("--nodes=1000000000", "from 0 to 10000"),
        ("--node-name=My_Node", "--node-name: 'My_Node' is not a valid name"),
        ("--memory=16GB", "--memory: '16GB' is not a quantity"),
        ("--memory=512m", "did you mean Mi?"),
        ("--cpu=-1", "'-1' is negative"),
        ("--cpu=1e30", "more than Kubernetes can count"),
        ("--memory=8Ei", "more than Kubernetes can count"),
        ("--resource=gpu=1", "example.com/gpu"),
        ("--resource=hugepages-2MB=1Gi", "such as hugepages-2Mi"),
        ("--resource=cpu=1", "cpu is set with --cpu"),
        ("--resource=a.io/b=0.5", "not a whole amount"),
        ("--node-labels=tier", "not in the form KEY=VALUE"),
        ("--node-labels=a=b c", "'b c' is not a valid value"),
        ("--node-labels=minikubelet/virtual=false", "set by minikubelet itself"),
        ("--register-with-taints=a=b:Never", "NoSchedule, PreferNoSchedule, NoExecute"),
        ("--node-ip=localhost", "not an IP address"),
        ("--time-scale=nan", "not a number above zero"),
        ("--time-scale=0", "not a number above zero"),
        ("--port=65536", "from 0 to 65535"),
        ("--admission-filter=new", "corrected, worker-state"),
        ("--eviction-hard=memory.availble<1Gi", "did you mean memory.available?"),
        ("--eviction-hard=memory.available<120%", "not a percentage"),
        ("--eviction-soft=memory.available<1Gi", "needs --eviction-soft-grace-period"),
        ("--eviction-pressure-transition-period=soon", "not a duration"),
        (f"--tls-cert-file={__file__}", "needs --tls-private-key-file"),
        ("--client-ca-file=absent.crt", "absent.crt is not a file"),
        ("--node-ip=127.0.0.2,127.0.0.3", "two addresses of one family"),
        ("--config=absent.yaml", "cannot read config file absent.yaml: No such file"),
    ],
)
def test_a_bad_flag_is_named(settings_for, flag, cause):
    with pytest.raises(UserError) as caught:
        settings_for(flag)
    assert cause in str(caught.value)


def test_a_name_that_numbering_makes_too_long_is_refused(settings_for):
    with pytest.raises(UserError, match="-0' is not a valid name"):
        settings_for(f"--node-name={'n' * 62}", "--nodes=2")


def test_a_bad_variable_is_named(settings_for):
    with pytest.raises(UserError, match=r"^MINIKUBELET_MAX_PODS: 'many'"):
        settings_for(MINIKUBELET_MAX_PODS="many")


@pytest.mark.parametrize(
    ("config", "cause"),
    [
        ("maxPods: 5", "unknown key 'maxPods'; did you mean 'max-pods'?"),
        ("cpu: 1\ncpu: 2", "line 2: 'cpu' is repeated"),
        ("cpu: [1]", "cpu: expected a single value"),
        ("node-labels: {a: [b]}", "a single value for each key"),
        ("register-with-taints: [{key: a}]", "text in the form of the flag"),
        ("- cpu", "expected a mapping"),
        ("cpu: 1\n---\ncpu: 2", "2 YAML documents"),
        ("node-labels:\n\ta: b", "line 2 is indented with a tab"),
        ("cpu:\u00a01\nmemory: 1Gi", "line 1 has a no-break space"),
        ("# café\ncpu: 1".encode("latin-1"), "not UTF-8"),
        pytest.param("[" * 100_000, "nest", id="deep"),
        ("node-groups: {name: a}", "expected a list"),
        ("node-groups: [{count: 1}]", "group 1 has no name"),
        ("node-groups: [{name: a}, {name: a}]", "two groups are named a"),
        ("node-groups: [{name: a, zone: b}]", "group 1: unknown key 'zone'; did you mean 'zones'?"),
        ("nodes: 2\nnode-groups: [{name: a}]", "cannot be combined"),
    ],
)
def test_a_bad_file_is_named_in_one_line(settings_for, config, cause):
    with pytest.raises(UserError) as caught:
        settings_for(config=config)
    message = str(caught.value)
    assert cause in message
    assert "config.yaml" in message
    assert "\n" not in message


def test_every_flag_is_documented():
    page = (Path(__file__).parents[2] / "docs" / "settings.md").read_text()
    flags = [f"`--{field.name.replace('_', '-')}" for field in dataclasses.fields(RunOptions)]
    assert [flag for flag in flags if flag not in page] == []
