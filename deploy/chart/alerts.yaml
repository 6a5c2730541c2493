# Prometheus rules. Real kubelets use the same metric names, so each rule names the job.
groups:
- name: minikubelet
  rules:
  - alert: MinikubeletPodsStuckTerminating
    expr: sum by (node) (kubelet_working_pods{job="minikubelet", lifecycle="terminating"}) > 0
    for: 15m
    labels: {severity: warning}
    annotations:
      summary: "{{ $labels.node }} has had a terminating pod for 15 minutes, which keeps its room."
  - alert: MinikubeletInvariantBroken
    expr: minikubelet_invariant_violations_total{job="minikubelet"} > 0
    labels: {severity: critical}
    annotations:
      summary: "{{ $labels.node }} has met a bug in minikubelet. See the agent's log."
  - alert: MinikubeletStatusWritesFailing
    expr: |
      sum by (instance) (rate(minikubelet_status_writes_total{job="minikubelet", result=~"error|refused"}[5m]))
        / sum by (instance) (rate(minikubelet_status_writes_total{job="minikubelet"}[5m])) > 0.1
    for: 10m
    labels: {severity: warning}
    annotations:
      summary: "Over a tenth of the pod writes of {{ $labels.instance }} fail, so statuses are stale."
  - alert: MinikubeletDown
    expr: up{job="minikubelet"} == 0
    for: 5m
    labels: {severity: warning}
    annotations:
      summary: "{{ $labels.instance }} does not answer."
