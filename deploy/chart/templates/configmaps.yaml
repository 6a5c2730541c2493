apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ include "minikubelet.name" . }}
  namespace: {{ .Release.Namespace | quote }}
  labels:
    {{- include "minikubelet.labels" . | nindent 4 }}
data:
  config.yaml: |
    {{- include "minikubelet.config" . | nindent 4 }}
  profiles.yaml: |
    {{- toYaml (dict "profiles" .Values.profiles) | nindent 4 }}
{{- with .Values.staticPods }}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ include "minikubelet.name" $ }}-static-pods
  namespace: {{ $.Release.Namespace | quote }}
  labels:
    {{- include "minikubelet.labels" $ | nindent 4 }}
data:
  {{- range $name, $pod := . }}
  {{ quote $name }}: {{ ternary $pod (toYaml $pod) (kindIs "string" $pod) | toJson }}
  {{- end }}
{{- end }}
