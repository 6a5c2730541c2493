# A whole configuration for a Prometheus inside the cluster, or two entries to copy into yours.
# Its service account needs to list and watch pods.
rule_files:
- ../chart/alerts.yaml

scrape_configs:
- job_name: minikubelet
  # `node` names the virtual node. Without this, a target label of that name would displace it.
  honor_labels: true
  kubernetes_sd_configs:
  - role: pod
    selectors:
    - role: pod
      label: app.kubernetes.io/name=minikubelet,app.kubernetes.io/component=agent
  relabel_configs:
  - source_labels: [__meta_kubernetes_pod_container_port_name]
    regex: metrics
    action: keep
  - source_labels: [__meta_kubernetes_namespace]
    target_label: namespace
  # The pod's name, unlike its address, outlasts a restart.
  - source_labels: [__meta_kubernetes_pod_name]
    target_label: instance
