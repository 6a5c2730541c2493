"""What the runtime knows of well-known images and programs. Data only.

An image is named by the end of its repository: `nginx` covers `docker.io/bitnami/nginx:1.27`.
"""

from msgspec import Struct


def _names(text: str) -> frozenset[str]:
    return frozenset(text.split())


class Server(Struct, frozen=True):
    """A program that serves until it is stopped."""

    needs: frozenset[str] = frozenset()  # one of these arguments; without, it detaches or ends


# With one of these arguments, any server only checks or reports something.
ONE_SHOT_ARGUMENTS = _names("-t -T -V --version version --help -help --test --dry-run")

SERVERS: dict[str, Server] = {
    **dict.fromkeys(
        _names("""
            pause redis-server valkey-server memcached mysqld mariadbd postgres mongod etcd
            rabbitmq-server haproxy envoy traefik coredns prometheus grafana-server node_exporter
            httpd-foreground apache2-foreground php-fpm gunicorn uvicorn supervisord dockerd
            fluentd fluent-bit cloud-sql-proxy cloud_sql_proxy kube-proxy kindnetd http-echo
        """),
        Server(),
    ),
    **dict.fromkeys(("nginx", "nginx-debug"), Server(frozenset({"daemon off;"}))),
    **dict.fromkeys(("python", "python3"), Server(_names("http.server"))),
    **dict.fromkeys(("minio", "vault"), Server(_names("server"))),
    "sshd": Server(_names("-D -De -eD")),
    "httpd": Server(_names("-f -fv -vf -DFOREGROUND FOREGROUND")),
    "crond": Server(_names("-f")),
    "ray": Server(_names("--block")),
    "agnhost": Server(
        _names("""
            pause netexec serve-hostname porter liveness test-webserver nettest webhook guestbook
            fake-gitserver grpc-health-checking no-snat-test resource-consumer-controller
            crd-conversion-webhook tcp-reset inclusterclient
        """)
    ),
}

# Programs that `workloads.servers` plays, as a container's own command.
BUILT_IN = _names("agnhost agnhost-2 http-echo")

# Images whose own command is a server, to which arguments that begin with a dash are passed.
SERVER_IMAGES = _names("""
    nginx nginx-unprivileged nginx-slim openresty httpd caddy haproxy envoy traefik tomcat
    redis valkey memcached mysql mariadb postgres postgresql mongo mongodb cassandra etcd
    rabbitmq nats kafka zookeeper elasticsearch opensearch registry wordpress
    pause sshd openssh-server echoserver http-echo httpbin whoami hello-app podinfo hpa-example
    coredns kube-proxy kindnetd local-path-provisioner metrics-server
    prometheus grafana node-exporter fluentd fluent-bit agnhost
""")

# Where those listen unless they are configured otherwise, so that a probe of it passes.
SERVER_PORTS = {
    **dict.fromkeys(_names("nginx nginx-slim openresty httpd caddy httpbin whoami"), 80),
    **dict.fromkeys(_names("nginx-unprivileged tomcat echoserver hello-app"), 8080),
    **dict.fromkeys(_names("redis valkey"), 6379),
    **dict.fromkeys(_names("mysql mariadb"), 3306),
    **dict.fromkeys(_names("postgres postgresql"), 5432),
    **dict.fromkeys(_names("mongo mongodb"), 27017),
    "memcached": 11211,
    "podinfo": 9898,
    "registry": 5000,
}

# Servers, as images and as programs, that open no port at all.
PORTLESS = _names("pause")

# The program that takes an image's arguments, where the fate depends on them.
ENTRYPOINTS = {
    "agnhost": "agnhost",
    "hashicorp/http-echo": "http-echo",
    "pause": "pause",
    "bash": "bash",
    "curlimages/curl": "curl",
}

# Those that take their arguments for a command, unless the first is an option or a URL.
LENIENT_ENTRYPOINTS = _names("bash curlimages/curl")

# What these run when they are given no arguments.
COMMANDS = {"agnhost": ("agnhost", "pause"), "hashicorp/http-echo": ("http-echo",)}

# Images whose program sleeps for the Go duration that it is given, and stops on SIGTERM.
SLEEP_IMAGES = _names("perf-tests/sleep k8s-staging-perf-tests/sleep")

# Images whose own command ends at once.
ONE_SHOT_IMAGES = _names("library/hello-world")

# Images that hold an operating system and no application, so a script's own files are not there.
BASE_IMAGES = _names("""
    busybox alpine bash ubuntu debian centos fedora rockylinux almalinux amazonlinux
""")

# The last folder of a repository in which registries keep copies of Docker's own images.
MIRROR_FOLDERS = _names("library e2e-test-images")

# Docker's own images that are known to run as root, and so break `runAsNonRoot`.
ROOT_IMAGES = BASE_IMAGES | _names("nginx httpd python node golang perl ruby redis postgres mysql")

# What every image holds.
FOLDERS = _names("""
    /bin /dev /etc /home /lib /proc /root /sys /tmp /usr/bin /usr/sbin /var/spool /var/www
""")
DEVICES = _names("""
    /dev/full /dev/null /dev/random /dev/stderr /dev/stdin /dev/stdout /dev/urandom /dev/zero
    /proc/1/fd/1 /proc/1/fd/2 /proc/self/fd/0 /proc/self/fd/1 /proc/self/fd/2
""")

# Where even a base image has files that are not modelled.
SYSTEM_FOLDERS = (
    "/bin/", "/dev/", "/lib/", "/proc/", "/sbin/", "/sys/", "/usr/", "/etc/ssl/", "/etc/os-release",
)  # fmt: skip
BUSYBOX_FOLDERS = ("/bin/", "/dev/", "/lib/", "/proc/", "/sys/", "/usr/bin/env")

# Where any user may write.
PUBLIC_FOLDERS = ("/tmp", "/var/tmp")

# Folders that every image but busybox has.
COMMON_FOLDERS = _names("/mnt /opt /run /srv /var/lib /var/log /var/run /var/tmp")

# What a node has, for host paths. Only a real one would know what is in the trees.
NODE_FOLDERS = _names("/home /media /mnt /root /run /srv /tmp /var/lib /var/tmp")
NODE_TREES = _names("""
    /bin /boot /dev /etc /lib /lib64 /opt /proc /sbin /sys /usr /var/log
    /var/lib/cni /var/lib/containerd /var/lib/docker /var/lib/kubelet
    /run/containerd /run/crio /run/dbus /run/docker.sock /run/log /run/netns /run/systemd /run/udev
""")
NODE_FILES = _names("""
    /etc/group /etc/hostname /etc/hosts /etc/localtime /etc/machine-id /etc/os-release /etc/passwd
    /etc/resolv.conf /etc/timezone
""")

# The settings that charts check or raise, with the kernel's defaults.
KERNEL_SETTINGS = {
    "fs/aio-max-nr": 65536,
    "fs/file-max": 2**63 - 1,
    "fs/inotify/max_user_instances": 128,
    "fs/inotify/max_user_watches": 8192,
    "net/core/somaxconn": 4096,
    "vm/max_map_count": 65530,
    "vm/overcommit_memory": 1,  # as the kubelet sets it
    "vm/swappiness": 60,
}
