"""A container's spec."""

from msgspec import field

from minikubelet.model.meta import EMPTY, ApiStruct


class ClaimUse(ApiStruct):
    name: str
    request: str = ""  # empty for all of the claim's


class Resources(ApiStruct):
    requests: dict[str, str] = EMPTY
    limits: dict[str, str] = EMPTY
    claims: tuple[ClaimUse, ...] = ()


NO_RESOURCES = Resources()


class Port(ApiStruct):
    container_port: int = 0
    name: str = ""
    host_port: int = 0
    host_ip: str = field(default="", name="hostIP")
    protocol: str = "TCP"


class ObjectSelector(ApiStruct):
    """Names a ConfigMap or a Secret, or one key of it."""

    name: str = ""
    key: str = ""
    optional: bool = False


class FieldRef(ApiStruct):
    field_path: str = ""


class ResourceFieldRef(ApiStruct):
    resource: str = ""
    container_name: str = ""
    divisor: str = "0"


class FileKeyRef(ApiStruct):
    volume_name: str = ""
    path: str = ""
    key: str = ""
    optional: bool = False


class EnvSource(ApiStruct):
    field_ref: FieldRef | None = None
    resource_field_ref: ResourceFieldRef | None = None
    config_map_key_ref: ObjectSelector | None = None
    secret_key_ref: ObjectSelector | None = None
    file_key_ref: FileKeyRef | None = None


class EnvVar(ApiStruct):
    name: str
    value: str = ""
    value_from: EnvSource | None = None


class EnvFrom(ApiStruct):
    prefix: str = ""
    config_map_ref: ObjectSelector | None = None
    secret_ref: ObjectSelector | None = None


class VolumeMount(ApiStruct):
    name: str
    mount_path: str
    read_only: bool = False
    recursive_read_only: str | None = None
    sub_path: str = ""
    sub_path_expr: str = ""


class VolumeDevice(ApiStruct):
    name: str


class ExecAction(ApiStruct):
    command: tuple[str, ...] = ()


class Header(ApiStruct):
    name: str = ""
    value: str = ""


class NetworkAction(ApiStruct):
    port: int | str = 0
    path: str = ""
    scheme: str = "HTTP"
    host: str = ""
    http_headers: tuple[Header, ...] = ()
    service: str | None = None  # of a gRPC probe


class SleepAction(ApiStruct):
    seconds: int = 0


class Handler(ApiStruct):
    """What a probe or a lifecycle hook does."""

    exec: ExecAction | None = None
    http_get: NetworkAction | None = None
    tcp_socket: NetworkAction | None = None
    grpc: NetworkAction | None = None
    sleep: SleepAction | None = None


class Probe(Handler):
    initial_delay_seconds: int = 0
    timeout_seconds: int = 1
    period_seconds: int = 10
    success_threshold: int = 1
    failure_threshold: int = 3
    termination_grace_period_seconds: int | None = None


class Lifecycle(ApiStruct):
    post_start: Handler | None = None
    pre_stop: Handler | None = None


class ExitCodes(ApiStruct):
    operator: str = "In"
    values: tuple[int, ...] = ()


class RestartRule(ApiStruct):
    action: str = "Restart"
    exit_codes: ExitCodes = ExitCodes()


class ResizePolicy(ApiStruct):
    resource_name: str
    restart_policy: str = "NotRequired"


class Capabilities(ApiStruct):
    add: tuple[str, ...] = ()
    drop: tuple[str, ...] = ()


class SecurityContext(ApiStruct):
    run_as_user: int | None = None
    run_as_group: int | None = None
    run_as_non_root: bool | None = None
    read_only_root_filesystem: bool = False
    privileged: bool = False
    capabilities: Capabilities = Capabilities()


class Container(ApiStruct):
    name: str
    image: str = ""
    image_pull_policy: str = "IfNotPresent"
    command: tuple[str, ...] = ()
    args: tuple[str, ...] = ()
    working_dir: str = ""
    env: tuple[EnvVar, ...] = ()
    env_from: tuple[EnvFrom, ...] = ()
    ports: tuple[Port, ...] = ()
    resources: Resources = NO_RESOURCES
    resize_policy: tuple[ResizePolicy, ...] = ()
    restart_policy: str | None = None
    restart_policy_rules: tuple[RestartRule, ...] = ()
    volume_mounts: tuple[VolumeMount, ...] = ()
    volume_devices: tuple[VolumeDevice, ...] = ()
    startup_probe: Probe | None = None
    liveness_probe: Probe | None = None
    readiness_probe: Probe | None = None
    lifecycle: Lifecycle = Lifecycle()
    termination_message_path: str = "/dev/termination-log"
    termination_message_policy: str = "File"
    security_context: SecurityContext = SecurityContext()
    stdin: bool = False
    stdin_once: bool = False
    tty: bool = False
    target_container_name: str = ""  # whose processes an ephemeral container joins

    def rule_for(self, exit_code: int) -> RestartRule | None:
        """The first that matches."""
        for rule in self.restart_policy_rules:
            if (exit_code in rule.exit_codes.values) == (rule.exit_codes.operator == "In"):
                return rule
        return None
