"""A program's volumes and its identity."""

import pytest

from tests.e2e.manifests import container
from tests.programs.stage import ended, job, output, program, said, thing

pytestmark = pytest.mark.xdist_group("programs")
RBAC = "rbac.authorization.k8s.io"


def mounted(**paths):
    return [{"name": name, "mountPath": path} for name, path in paths.items()]


def test_an_edit_arrives_as_a_swap_of_the_data_link(here):
    code = """
        import os, time
        first = os.readlink("/etc/certs/..data")
        print(os.readlink("/etc/certs/tls.crt"), open("/etc/certs/tls.crt").read())
        while os.readlink("/etc/certs/..data") == first:
            time.sleep(0.05)
        print(open("/etc/certs/tls.crt").read(), open("/etc/frozen").read())
        print(os.access("/etc/certs", os.W_OK))
    """
    frozen = {"name": "certs", "mountPath": "/etc/frozen", "subPath": "tls.crt"}
    main = program(code, volumeMounts=[*mounted(certs="/etc/certs"), frozen])
    here.apply(thing("Secret", "certs", stringData={"tls.crt": "old"}))
    here.apply(job("watcher", main, volumes=[{"name": "certs", "secret": {"secretName": "certs"}}]))
    said(here, "watcher", "..data/tls.crt old")
    here.apply(thing("Secret", "certs", stringData={"tls.crt": "new"}))
    assert ended(here, "watcher")["exitCode"] == 0
    assert here.kubectl("logs", "watcher").splitlines()[1:] == ["new old", "False"]


def test_a_file_that_only_root_may_read_is_denied_to_another_user(here):
    code = "import os; print(os.getuid(), os.access('/key/key', os.R_OK))"
    here.apply(thing("Secret", "key", stringData={"key": "x"}))
    volume = {"name": "key", "secret": {"secretName": "key", "defaultMode": 0o400}}
    main = program(code, volumeMounts=mounted(key="/key"))

    def run(name, **context):
        return output(here, job(name, main, volumes=[volume], securityContext=context))

    assert run("denied", runAsNonRoot=True) == ["65532 False"]
    assert run("grouped", runAsNonRoot=True, fsGroup=5) == ["65532 True"]


def test_it_shares_a_volume_with_simulated_containers(here):
    code = """
        import os, time
        print(open("/work/deep/seed").read().strip())
        os.remove("/work/deep/seed")
        open("/work/.question", "w").write("ping")
        os.rename("/work/.question", "/work/question")
        while not os.path.exists("/work/done"):
            time.sleep(0.05)
        print(open("/work/answer").read().strip())
    """
    sower = "mkdir /w/deep; echo sown >/w/deep/seed"
    answerer = """
        until test -f /w/question; do sleep 1; done
        test ! -e /w/deep/seed && echo "$(cat /w/question) pong" >/w/answer; touch /w/done
    """
    manifest = job(
        "sharing",
        program(code, volumeMounts=mounted(work="/work")),
        container("side", sh=answerer, volumeMounts=mounted(work="/w")),
        initContainers=[container("init", sh=sower, volumeMounts=mounted(work="/w"))],
        volumes=[{"name": "work", "emptyDir": {}}],
    )
    assert output(here, manifest) == ["sown", "ping pong"]


def test_what_it_leaves_on_its_node_outlives_its_pod(here):
    def on_node(name, main, **host_path):
        return output(here, job(name, main, volumes=[{"name": "node", "hostPath": host_path}]))

    writer = program("open('/node/note', 'w').write('kept')", volumeMounts=mounted(node="/node"))
    on_node("writer", writer, path="/var/shop", type="DirectoryOrCreate")
    script = container(sh="cat /node/note", volumeMounts=mounted(node="/node"))
    assert on_node("script", script, path="/var/shop") == ["kept"]
    reader = program("print(open('/note').read())", volumeMounts=mounted(node="/note"))
    assert on_node("reader", reader, path="/var/shop/note", type="File") == ["kept"]


def test_files_too_many_to_copy_stay_whole(here):
    code = """
        import os, time
        for n in range(20):
            open(f"/work/{n}", "wb").write(b"x" * ((1 << 20) + n % 2))
        open("/work/written", "w").close()
        while not os.path.exists("/work/seen"):
            time.sleep(0.05)
        print({len(open(f"/work/{n}", "rb").read().lstrip(b"\\0")) - n % 2 for n in range(20)})
    """
    side = "until test -f /w/written -a -s /w/19; do sleep 1; done; touch /w/seen"
    manifest = job(
        "bulky",
        program(code, volumeMounts=mounted(work="/work")),
        container("side", sh=side, volumeMounts=mounted(work="/w")),
        volumes=[{"name": "work", "emptyDir": {}}],
    )
    assert output(here, manifest) == [str({1 << 20})]


def test_an_exec_probe_follows_what_it_writes_to_tmp(here):
    code = """
        import os, time
        open("/tmp/healthy", "w").close()
        while not os.path.exists("/tmp/fall-ill"):
            time.sleep(0.05)
        os.remove("/tmp/healthy")
        time.sleep(600)
    """
    probe = {"exec": {"command": ["test", "-f", "/tmp/healthy"]}, "periodSeconds": 1}
    here.apply(job("marks", program(code, readinessProbe=probe)))
    here.wait("marks", "Ready")
    here.kubectl("exec", "marks", "--", "touch", "/tmp/fall-ill")
    assert here.wait("marks", "Ready=False")["status"]["phase"] == "Running"
    here.delete("marks", grace=0)


def test_its_token_is_bound_to_its_pod_and_has_only_its_accounts_rights(here):
    code = """
        import base64, json, os, ssl, urllib.error, urllib.request
        folder = "/var/run/secrets/kubernetes.io/serviceaccount"
        token, space = (open(f"{folder}/{name}").read() for name in ("token", "namespace"))
        claims = json.loads(base64.urlsafe_b64decode(token.split(".")[1] + "=="))
        print(claims["kubernetes.io"]["pod"]["name"])
        trust = ssl.create_default_context(cafile=f"{folder}/ca.crt")
        hosts = os.environ["KUBERNETES_SERVICE_HOST"], "kubernetes.default.svc"
        for host, kind in zip(hosts, ("pods", "secrets")):
            url = f"https://{host}/api/v1/namespaces/{space}/{kind}"
            request = urllib.request.Request(url, headers={"Authorization": f"Bearer {token}"})
            try:
                print(urllib.request.urlopen(request, context=trust).status)
            except urllib.error.HTTPError as error:
                print(error.status)
    """
    rules = [{"apiGroups": [""], "resources": ["pods"], "verbs": ["list"]}]
    binding = {
        "roleRef": {"apiGroup": RBAC, "kind": "Role", "name": "lister"},
        "subjects": [{"kind": "ServiceAccount", "name": "lister", "namespace": here.name}],
    }
    here.apply(thing("ServiceAccount", "lister"))
    here.apply(thing("Role", "lister", f"{RBAC}/v1", rules=rules))
    here.apply(thing("RoleBinding", "lister", f"{RBAC}/v1", **binding))
    manifest = job("client", program(code), serviceAccountName="lister")
    assert output(here, manifest) == ["client", "200", "403"]
