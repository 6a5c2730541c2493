"""Scaled time keeps every order and every sum, on a real event loop."""

from tests.e2e.manifests import container, pod

MOUNTS = {"volumeMounts": [{"name": "e", "mountPath": "/e"}]}
SHORT_SLEEPS = "for i in $(seq 200); do sleep 0.05; done"
PODS = {
    "sum": {
        "main": f"a=$(date +%s); timeout 11 sh -c '{SHORT_SLEEPS}' && [ $(($(date +%s) - a)) = 10 ]"
    },
    "order": {
        "first": "for i in $(seq 40); do sleep 0.05; done; touch /e/a; sleep 0.2; rm /e/a",
        "second": "sleep 1.9; ! ls /e/a && sleep 0.2 && ls /e/a && sleep 0.2 && ! ls /e/a",
    },
    "date": {"init": "sleep 30; date +%s > /e/t", "main": "[ $(date +%s) -ge $(cat /e/t) ]"},
}


def test_scripts_succeed_at_a_hundred_times_the_speed(namespace, make_node):
    make_node(time_scale=100)
    for name, scripts in PODS.items():
        made = [container(each, sh=script) | MOUNTS for each, script in scripts.items()]
        inits = int("init" in scripts)
        spec = {"initContainers": made[:inits], "containers": made[inits:]}
        volumes = [{"name": "e", "emptyDir": {}}]
        namespace.apply(pod(name, restartPolicy="Never", volumes=volumes, **spec))
    for name in PODS:
        namespace.wait(name, "Succeeded")
