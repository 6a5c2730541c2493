# Read by surface.py from the released commit, 3c14c98. Nothing here may be changed or removed.
commands:
  up:
    requires: []
    --dir:
      names: [--dir]
      takes: a value
      default: null
    --binaries:
      names: [--binaries]
      takes: a value
      variables: [MINIKUBELET_BINARIES]
      default: null
    --node-name:
      names: [--node-name]
      takes: a value
      default: minikubelet
    --nodes:
      names: [--nodes]
      takes: a value
      default: '1'
    --cpu:
      names: [--cpu]
      takes: a value
      default: '32'
    --memory:
      names: [--memory]
      takes: a value
      default: 128Gi
    --max-pods:
      names: [--max-pods]
      takes: a value
      default: '110'
    --resource:
      names: [--resource]
      takes: values
      default: null
    --node-labels:
      names: [--node-labels]
      takes: values
      default: null
    --register-with-taints:
      names: [--register-with-taints]
      takes: values
      default: virtual-kubelet.io/provider=minikubelet:NoSchedule
    --node-ip:
      names: [--node-ip]
      takes: a value
      default: null
    --address-type:
      names: [--address-type]
      takes: a value
      default: ExternalIP
    --pod-manifest-path:
      names: [--pod-manifest-path]
      takes: a value
      default: null
    --admission-filter:
      names: [--admission-filter]
      takes: a value
      default: corrected
    --workload-partitioning:
      names: [--workload-partitioning]
      takes: a value
      default: null
    --profiles:
      names: [--profiles]
      takes: a value
      default: null
    --seed:
      names: [--seed]
      takes: a value
      default: '0'
    --time-scale:
      names: [--time-scale]
      takes: a value
      default: '1'
    --events:
      names: [--events]
      takes: a value
      default: all
    --eviction-hard:
      names: [--eviction-hard]
      takes: values
      default: memory.available<100Mi,nodefs.available<10%
    --eviction-soft:
      names: [--eviction-soft]
      takes: values
      default: null
    --eviction-soft-grace-period:
      names: [--eviction-soft-grace-period]
      takes: values
      default: null
    --eviction-max-pod-grace-period:
      names: [--eviction-max-pod-grace-period]
      takes: a value
      default: '0'
    --eviction-pressure-transition-period:
      names: [--eviction-pressure-transition-period]
      takes: a value
      default: 5m
    --address:
      names: [--address]
      takes: a value
      default: null
    --port:
      names: [--port]
      takes: a value
      default: null
    --client-ca-file:
      names: [--client-ca-file]
      takes: a value
      default: null
    --tls-cert-file:
      names: [--tls-cert-file]
      takes: a value
      default: null
    --tls-private-key-file:
      names: [--tls-private-key-file]
      takes: a value
      default: null
    --metrics-port:
      names: [--metrics-port]
      takes: a value
      default: null
    --config:
      names: [--config]
      takes: a value
      default: null
    --log-format:
      names: [--log-format]
      takes: a value
      default: null
    --log-level:
      names: [--log-level]
      takes: a value
      default: info
  kubectl:
    requires: []
    ARGS:
      names: [ARGS]
      takes: values
      default: null
  run:
    requires: []
    --node-name:
      names: [--node-name]
      takes: a value
      default: minikubelet
    --nodes:
      names: [--nodes]
      takes: a value
      default: '1'
    --cpu:
      names: [--cpu]
      takes: a value
      default: '32'
    --memory:
      names: [--memory]
      takes: a value
      default: 128Gi
    --max-pods:
      names: [--max-pods]
      takes: a value
      default: '110'
    --resource:
      names: [--resource]
      takes: values
      default: null
    --node-labels:
      names: [--node-labels]
      takes: values
      default: null
    --register-with-taints:
      names: [--register-with-taints]
      takes: values
      default: virtual-kubelet.io/provider=minikubelet:NoSchedule
    --node-ip:
      names: [--node-ip]
      takes: a value
      default: null
    --address-type:
      names: [--address-type]
      takes: a value
      default: ExternalIP
    --pod-manifest-path:
      names: [--pod-manifest-path]
      takes: a value
      default: null
    --admission-filter:
      names: [--admission-filter]
      takes: a value
      default: corrected
    --workload-partitioning:
      names: [--workload-partitioning]
      takes: a value
      default: null
    --profiles:
      names: [--profiles]
      takes: a value
      default: null
    --seed:
      names: [--seed]
      takes: a value
      default: '0'
    --time-scale:
      names: [--time-scale]
      takes: a value
      default: '1'
    --events:
      names: [--events]
      takes: a value
      default: all
    --eviction-hard:
      names: [--eviction-hard]
      takes: values
      default: memory.available<100Mi,nodefs.available<10%
    --eviction-soft:
      names: [--eviction-soft]
      takes: values
      default: null
    --eviction-soft-grace-period:
      names: [--eviction-soft-grace-period]
      takes: values
      default: null
    --eviction-max-pod-grace-period:
      names: [--eviction-max-pod-grace-period]
      takes: a value
      default: '0'
    --eviction-pressure-transition-period:
      names: [--eviction-pressure-transition-period]
      takes: a value
      default: 5m
    --address:
      names: [--address]
      takes: a value
      default: null
    --port:
      names: [--port]
      takes: a value
      default: null
    --client-ca-file:
      names: [--client-ca-file]
      takes: a value
      default: null
    --tls-cert-file:
      names: [--tls-cert-file]
      takes: a value
      default: null
    --tls-private-key-file:
      names: [--tls-private-key-file]
      takes: a value
      default: null
    --metrics-port:
      names: [--metrics-port]
      takes: a value
      default: null
    --config:
      names: [--config]
      takes: a value
      default: null
    --log-format:
      names: [--log-format]
      takes: a value
      default: null
    --log-level:
      names: [--log-level]
      takes: a value
      default: info
    --kubeconfig:
      names: [--kubeconfig]
      takes: a value
      default: null
    --context:
      names: [--context]
      takes: a value
      default: null
  pods:
    requires: []
    --node:
      names: [--node]
      takes: values
      default: null
    --selector:
      names: [--selector, -l]
      takes: a value
      default: null
    --output:
      names: [--output, -o]
      takes: a value
      choices: [table, json]
      default: table
    --watch:
      names: [--watch, -w]
      takes: nothing
      default: null
    --dir:
      names: [--dir]
      takes: a value
      default: null
    --kubeconfig:
      names: [--kubeconfig]
      takes: a value
      default: null
    --context:
      names: [--context]
      takes: a value
      default: null
    --config:
      names: [--config]
      takes: a value
      default: null
  cleanup:
    requires: []
    --node-name:
      names: [--node-name]
      takes: values
      default: null
    --selector:
      names: [--selector, -l]
      takes: a value
      default: null
    --all:
      names: [--all]
      takes: nothing
      default: null
    --yes:
      names: [--yes, -y]
      takes: nothing
      default: null
    --kubeconfig:
      names: [--kubeconfig]
      takes: a value
      default: null
    --context:
      names: [--context]
      takes: a value
      default: null
    --config:
      names: [--config]
      takes: a value
      default: null
settings:
  variables: [MINIKUBELET_NODE_NAME, MINIKUBELET_NODES, MINIKUBELET_CPU, MINIKUBELET_MEMORY, MINIKUBELET_MAX_PODS,
    MINIKUBELET_RESOURCE, MINIKUBELET_NODE_LABELS, MINIKUBELET_REGISTER_WITH_TAINTS, MINIKUBELET_NODE_IP,
    MINIKUBELET_ADDRESS_TYPE, MINIKUBELET_POD_MANIFEST_PATH, MINIKUBELET_ADMISSION_FILTER, MINIKUBELET_WORKLOAD_PARTITIONING,
    MINIKUBELET_PROFILES, MINIKUBELET_SEED, MINIKUBELET_TIME_SCALE, MINIKUBELET_EVENTS, MINIKUBELET_EVICTION_HARD,
    MINIKUBELET_EVICTION_SOFT, MINIKUBELET_EVICTION_SOFT_GRACE_PERIOD, MINIKUBELET_EVICTION_MAX_POD_GRACE_PERIOD,
    MINIKUBELET_EVICTION_PRESSURE_TRANSITION_PERIOD, MINIKUBELET_ADDRESS, MINIKUBELET_PORT, MINIKUBELET_CLIENT_CA_FILE,
    MINIKUBELET_TLS_CERT_FILE, MINIKUBELET_TLS_PRIVATE_KEY_FILE, MINIKUBELET_METRICS_PORT, MINIKUBELET_CONFIG,
    MINIKUBELET_LOG_FORMAT, MINIKUBELET_LOG_LEVEL, MINIKUBELET_KUBECONFIG, MINIKUBELET_CONTEXT]
  config keys: [node-name, nodes, cpu, memory, max-pods, resource, node-labels, register-with-taints,
    node-ip, address-type, pod-manifest-path, admission-filter, workload-partitioning, profiles, seed,
    time-scale, events, eviction-hard, eviction-soft, eviction-soft-grace-period, eviction-max-pod-grace-period,
    eviction-pressure-transition-period, address, port, client-ca-file, tls-cert-file, tls-private-key-file,
    metrics-port, log-format, log-level, kubeconfig, context, node-groups]
  node group keys: [name, count, zones, cpu, memory, max-pods, resource, node-labels, register-with-taints]
  admission filters: [corrected, worker-state, kubelet-1.34, terminal-only]
profiles:
  file: [profiles]
  profile: [match, probability, set]
  match: [namespace, labels, container, image]
  set: [run-for, exit-code, pull-time, pull-error, ready-after, stop-time, readiness, liveness, startup,
    cpu-usage, memory-usage, disk-usage, log]
annotations and labels:
  pod annotations: [minikubelet/run-for, minikubelet/exit-code, minikubelet/pull-time, minikubelet/pull-error,
    minikubelet/ready-after, minikubelet/stop-time, minikubelet/readiness, minikubelet/liveness, minikubelet/startup,
    minikubelet/cpu-usage, minikubelet/memory-usage, minikubelet/disk-usage, minikubelet/log]
  faults: [not-ready, unreachable, memory-pressure, disk-pressure, shutdown, reboot]
  other names: [minikubelet/declared, minikubelet/fault, minikubelet/group, minikubelet/instance, minikubelet/namespace,
    minikubelet/pod-range, minikubelet/start-id, minikubelet/virtual, minikubelet/volumes, static.minikubelet/digest]
routes: [GET /attach/*/*/*, GET /attach/*/*/*/*, GET /configz, GET /containerLogs/*/*/*, GET /exec/*/*/*,
  GET /exec/*/*/*/*, GET /healthz, GET /metrics, GET /metrics/cadvisor, GET /metrics/probes, GET /metrics/resource,
  GET /minikubelet/pods, GET /pods, GET /pods/, GET /portForward/*/*, GET /portForward/*/*/*, GET /runningpods,
  GET /runningpods/, GET /stats/summary, POST /attach/*/*/*, POST /attach/*/*/*/*, POST /exec/*/*/*, POST
    /exec/*/*/*/*, POST /portForward/*/*, POST /portForward/*/*/*]
metrics:
  kubelet_working_pods:
    type: gauge
    labels: [lifecycle, config, static]
  kubelet_desired_pods:
    type: gauge
    labels: [static]
  kubelet_active_pods:
    type: gauge
    labels: [static]
  kubelet_mirror_pods:
    type: gauge
    labels: []
  kubelet_running_pods:
    type: gauge
    labels: []
  kubelet_running_containers:
    type: gauge
    labels: [container_state]
  kubelet_pod_pending_resizes:
    type: gauge
    labels: [reason]
  kubelet_pod_in_progress_resizes:
    type: gauge
    labels: []
  kubelet_admission_rejections_total:
    type: counter
    labels: [reason]
  kubelet_restarted_pods_total:
    type: counter
    labels: [static]
  kubelet_evictions:
    type: counter
    labels: [eviction_signal]
  kubelet_preemptions:
    type: counter
    labels: [preemption_signal]
  kubelet_started_pods_total:
    type: counter
    labels: []
  kubelet_started_pods_errors_total:
    type: counter
    labels: []
  kubelet_started_containers_total:
    type: counter
    labels: [container_type]
  kubelet_started_containers_errors_total:
    type: counter
    labels: [container_type, code]
  kubelet_runtime_operations_total:
    type: counter
    labels: [operation_type]
  kubelet_runtime_operations_errors_total:
    type: counter
    labels: [operation_type]
  kubelet_container_requested_resizes_total:
    type: counter
    labels: [resource, requirement, operation]
  kubelet_pod_infeasible_resizes_total:
    type: counter
    labels: [reason_detail]
  kubelet_pod_deferred_accepted_resizes_total:
    type: counter
    labels: [retry_trigger]
  kubelet_pod_worker_duration_seconds:
    type: histogram
    labels: [operation_type]
  kubelet_pod_worker_start_duration_seconds:
    type: histogram
    labels: []
  kubelet_pod_start_duration_seconds:
    type: histogram
    labels: []
  kubelet_pod_start_sli_duration_seconds:
    type: histogram
    labels: []
  kubelet_pod_start_total_duration_seconds:
    type: histogram
    labels: []
  kubelet_pod_status_sync_duration_seconds:
    type: histogram
    labels: []
  kubelet_containers_per_pod_count:
    type: histogram
    labels: []
  kubelet_pod_resize_duration_milliseconds:
    type: histogram
    labels: [success]
  minikubelet_invariant_violations_total:
    type: counter
    labels: []
accounts:
  NodeAccount: [name, admissionFilter, allocatable, charged, pods]
  PodAccount: [namespace, name, uid, phase, worker, charged, why, rejection]
  Refusal: [reason, message, resource, holders]
  Holder: [pod, amount]
chart values:
  image: {repository: minikubelet, tag: '', pullPolicy: IfNotPresent}
  imagePullSecrets: []
  replicas: 1
  config: {}
  profiles: []
  staticPods: {}
  rbac: {readSecrets: true}
  nodeSelector: {}
  tolerations: []
  priorityClassName: ''
  podLabels: {}
  podAnnotations: {}
  resources:
    requests: {cpu: 100m, memory: 128Mi}
  podMonitor:
    enabled: false
    labels: {}
  prometheusRule:
    enabled: false
    labels: {}
minikubelet.testing:
  ApiError:
    attributes: [status]
    is an exception: true
  Cluster:
    attributes: [kubeconfig, kubectl_command, node_kubeconfig]
    is an exception: false
    apply:
      async: false
      requires: [manifest]
      takes: [manifest at 0, manifest by name]
    delete:
      async: false
      requires: [target]
      takes: [target at 0, target by name, grace at 1, grace by name]
      defaults: {grace: null}
    events:
      async: false
      requires: [target]
      takes: [target at 0, target by name]
    get:
      async: false
      requires: [target]
      takes: [target at 0, target by name]
    get_all:
      async: false
      requires: [kind]
      takes: [kind at 0, kind by name, selector at 1, selector by name]
      defaults: {selector: ''}
    kubectl:
      async: false
      requires: []
      takes: ['*', stdin by name, timeout by name]
      defaults: {stdin: '', timeout: 60.0}
    namespace:
      async: false
      requires: []
      takes: [steered by name]
      defaults: {steered: true}
    node:
      async: false
      requires: []
      takes: [namespace at 0, '**']
      defaults: {namespace: null}
    patch:
      async: false
      requires: [target, patch]
      takes: [target at 0, target by name, patch at 1, patch by name, subresource at 2, subresource by
          name]
      defaults: {subresource: ''}
    request:
      async: false
      requires: [method, path]
      takes: [method at 0, method by name, path at 1, path by name, body at 2, body by name]
      defaults: {body: null}
    wait:
      async: false
      requires: [target]
      takes: [target at 0, target by name, state at 1, state by name, timeout at 2, timeout by name]
      defaults: {state: null, timeout: 60.0}
    wait_all:
      async: false
      requires: [kind, count]
      takes: [kind at 0, kind by name, state at 1, state by name, count by name, selector by name, timeout
          by name]
      defaults: {state: null, selector: '', timeout: 60.0}
    wait_async:
      async: true
      requires: [target]
      takes: [target at 0, target by name, state at 1, state by name, timeout at 2, timeout by name]
      defaults: {state: null, timeout: 60.0}
  Namespace:
    attributes: [kubectl_command, name]
    is an exception: false
    __enter__:
      async: false
      requires: []
      takes: []
    __exit__:
      async: false
      requires: []
      takes: ['*']
    apply:
      async: false
      requires: [manifest]
      takes: [manifest at 0, manifest by name]
    delete:
      async: false
      requires: [target]
      takes: [target at 0, target by name, grace at 1, grace by name]
      defaults: {grace: null}
    events:
      async: false
      requires: [target]
      takes: [target at 0, target by name]
    get:
      async: false
      requires: [target]
      takes: [target at 0, target by name]
    get_all:
      async: false
      requires: [kind]
      takes: [kind at 0, kind by name, selector at 1, selector by name]
      defaults: {selector: ''}
    kubectl:
      async: false
      requires: []
      takes: ['*', stdin by name, timeout by name]
      defaults: {stdin: '', timeout: 60.0}
    patch:
      async: false
      requires: [target, patch]
      takes: [target at 0, target by name, patch at 1, patch by name, subresource at 2, subresource by
          name]
      defaults: {subresource: ''}
    request:
      async: false
      requires: [method, path]
      takes: [method at 0, method by name, path at 1, path by name, body at 2, body by name]
      defaults: {body: null}
    wait:
      async: false
      requires: [target]
      takes: [target at 0, target by name, state at 1, state by name, timeout at 2, timeout by name]
      defaults: {state: null, timeout: 60.0}
    wait_all:
      async: false
      requires: [kind, count]
      takes: [kind at 0, kind by name, state at 1, state by name, count by name, selector by name, timeout
          by name]
      defaults: {state: null, selector: '', timeout: 60.0}
    wait_async:
      async: true
      requires: [target]
      takes: [target at 0, target by name, state at 1, state by name, timeout at 2, timeout by name]
      defaults: {state: null, timeout: 60.0}
  Node:
    attributes: [exit_code, metrics_url, name, names, pid]
    is an exception: false
    __enter__:
      async: false
      requires: []
      takes: []
    __exit__:
      async: false
      requires: []
      takes: ['*']
    check:
      async: false
      requires: []
      takes: []
    kill:
      async: false
      requires: []
      takes: []
    log:
      async: false
      requires: []
      takes: []
    metric:
      async: false
      requires: [name]
      takes: [name at 0, '**']
    metrics:
      async: false
      requires: []
      takes: []
    restart:
      async: false
      requires: []
      takes: ['**']
    start:
      async: false
      requires: []
      takes: ['**']
    stop:
      async: false
      requires: []
      takes: [timeout at 0, timeout by name]
      defaults: {timeout: 60.0}
  eventually:
    async: false
    requires: [check]
    takes: [check at 0, check by name, timeout at 1, timeout by name]
    defaults: {timeout: 60.0}
pytest:
  fixtures: {cluster: session, namespace: function, make_node: function, node: function}
  options: [--minikubelet-kubeconfig, --minikubelet-binaries]
  markers: []
served:
  node labels: [beta.kubernetes.io/arch, beta.kubernetes.io/os, kubernetes.io/arch, kubernetes.io/hostname,
    kubernetes.io/os, minikubelet/instance, minikubelet/namespace, minikubelet/virtual, type]
  node annotations: [minikubelet/declared, minikubelet/pod-range, minikubelet/start-id]
  types: {minikubelet_invariant_violations_total: counter, minikubelet_status_writes_total: counter, minikubelet_lease_renewals_total: counter,
    minikubelet_watch_restarts_total: counter, minikubelet_events_dropped_total: counter, minikubelet_status_backlog: gauge,
    minikubelet_tasks: gauge}
  the metrics port:
    kubelet_working_pods: [config, lifecycle, node, static]
    kubelet_desired_pods: [node, static]
    kubelet_active_pods: [node, static]
    kubelet_mirror_pods: [node]
    kubelet_running_pods: [node]
    kubelet_running_containers: [container_state, node]
    kubelet_pod_in_progress_resizes: [node]
    minikubelet_invariant_violations_total: [node]
    kubelet_started_pods_total: [node]
    kubelet_runtime_operations_total: [node, operation_type]
    kubelet_started_containers_total: [container_type, node]
    kubelet_pod_worker_start_duration_seconds_bucket: [le]
    kubelet_pod_worker_start_duration_seconds_sum: []
    kubelet_pod_worker_start_duration_seconds_count: []
    kubelet_containers_per_pod_count_bucket: [le]
    kubelet_containers_per_pod_count_sum: []
    kubelet_containers_per_pod_count_count: []
    kubelet_pod_start_duration_seconds_bucket: [le]
    kubelet_pod_start_duration_seconds_sum: []
    kubelet_pod_start_duration_seconds_count: []
    kubelet_pod_start_total_duration_seconds_bucket: [le]
    kubelet_pod_start_total_duration_seconds_sum: []
    kubelet_pod_start_total_duration_seconds_count: []
    kubelet_pod_start_sli_duration_seconds_bucket: [le]
    kubelet_pod_start_sli_duration_seconds_sum: []
    kubelet_pod_start_sli_duration_seconds_count: []
    kubelet_pod_worker_duration_seconds_bucket: [le, operation_type]
    kubelet_pod_worker_duration_seconds_sum: [operation_type]
    kubelet_pod_worker_duration_seconds_count: [operation_type]
    kubelet_pod_status_sync_duration_seconds_bucket: [le]
    kubelet_pod_status_sync_duration_seconds_sum: []
    kubelet_pod_status_sync_duration_seconds_count: []
    minikubelet_status_writes_total: [result]
    minikubelet_lease_renewals_total: [result]
    minikubelet_watch_restarts_total: [resource]
    minikubelet_events_dropped_total: []
    minikubelet_status_backlog: []
    minikubelet_tasks: []
    process_virtual_memory_bytes: []
    process_resident_memory_bytes: []
    process_start_time_seconds: []
    process_cpu_seconds_total: []
    process_open_fds: []
    process_max_fds: []
  /metrics:
    kubelet_working_pods: [config, lifecycle, static]
    kubelet_desired_pods: [static]
    kubelet_active_pods: [static]
    kubelet_mirror_pods: []
    kubelet_running_pods: []
    kubelet_running_containers: [container_state]
    kubelet_pod_in_progress_resizes: []
    minikubelet_invariant_violations_total: []
    kubelet_started_pods_total: []
    kubelet_runtime_operations_total: [operation_type]
    kubelet_started_containers_total: [container_type]
    kubelet_pod_worker_start_duration_seconds_bucket: [le]
    kubelet_pod_worker_start_duration_seconds_sum: []
    kubelet_pod_worker_start_duration_seconds_count: []
    kubelet_containers_per_pod_count_bucket: [le]
    kubelet_containers_per_pod_count_sum: []
    kubelet_containers_per_pod_count_count: []
    kubelet_pod_start_duration_seconds_bucket: [le]
    kubelet_pod_start_duration_seconds_sum: []
    kubelet_pod_start_duration_seconds_count: []
    kubelet_pod_start_total_duration_seconds_bucket: [le]
    kubelet_pod_start_total_duration_seconds_sum: []
    kubelet_pod_start_total_duration_seconds_count: []
    kubelet_pod_start_sli_duration_seconds_bucket: [le]
    kubelet_pod_start_sli_duration_seconds_sum: []
    kubelet_pod_start_sli_duration_seconds_count: []
    kubelet_pod_worker_duration_seconds_bucket: [le, operation_type]
    kubelet_pod_worker_duration_seconds_sum: [operation_type]
    kubelet_pod_worker_duration_seconds_count: [operation_type]
    kubelet_pod_status_sync_duration_seconds_bucket: [le]
    kubelet_pod_status_sync_duration_seconds_sum: []
    kubelet_pod_status_sync_duration_seconds_count: []
    kubelet_node_name: [node]
  /metrics/resource:
    node_cpu_usage_seconds_total: []
    node_memory_working_set_bytes: []
    pod_cpu_usage_seconds_total: [namespace, pod]
    pod_memory_working_set_bytes: [namespace, pod]
    container_cpu_usage_seconds_total: [container, namespace, pod]
    container_memory_working_set_bytes: [container, namespace, pod]
    container_start_time_seconds: [container, namespace, pod]
  /metrics/cadvisor:
    container_cpu_usage_seconds_total: [container, cpu, id, image, name, namespace, pod]
    container_memory_working_set_bytes: [container, id, image, name, namespace, pod]
    container_memory_usage_bytes: [container, id, image, name, namespace, pod]
    container_memory_rss: [container, id, image, name, namespace, pod]
    container_start_time_seconds: [container, id, image, name, namespace, pod]
    container_spec_memory_limit_bytes: [container, id, image, name, namespace, pod]
    container_spec_cpu_shares: [container, id, image, name, namespace, pod]
    container_spec_cpu_period: [container, id, image, name, namespace, pod]
    container_spec_cpu_quota: [container, id, image, name, namespace, pod]
    machine_cpu_cores: [boot_id]
    machine_memory_bytes: [boot_id]
  /metrics/probes:
    prober_probe_total: [container, namespace, pod, pod_uid, probe_type, result]
