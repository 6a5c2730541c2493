{{- if .Values.prometheusRule.enabled -}}
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: {{ include "minikubelet.name" . }}
  namespace: {{ .Release.Namespace | quote }}
  labels:
    {{- merge (include "minikubelet.labels" . | fromYaml) .Values.prometheusRule.labels | toYaml | nindent 4 }}
spec:
  {{- .Files.Get "alerts.yaml" | nindent 2 }}
{{- end }}
