{{- if .Values.podMonitor.enabled -}}
apiVersion: monitoring.coreos.com/v1
kind: PodMonitor
metadata:
  name: {{ include "minikubelet.name" . }}
  namespace: {{ .Release.Namespace | quote }}
  labels:
    {{- merge (include "minikubelet.labels" . | fromYaml) .Values.podMonitor.labels | toYaml | nindent 4 }}
spec:
  jobLabel: app.kubernetes.io/name
  selector:
    matchLabels:
      {{- include "minikubelet.agentLabels" . | nindent 6 }}
  podMetricsEndpoints:
  - port: metrics
    # `node` names the virtual node. Without this, a target label of that name would displace it.
    honorLabels: true
    relabelings:
    - {sourceLabels: [__meta_kubernetes_pod_name], targetLabel: instance}
{{- end }}
