{{/*
Runs after Helm has deleted the agents' role, so that none can register a node again, however
slowly its pod ends. That is why it has an account of its own.
*/}}
{{- define "minikubelet.cleanupRules" -}}
- {apiGroups: [""], resources: [nodes], verbs: [list, patch, delete]}
- {apiGroups: [""], resources: [pods], verbs: [list, delete]}
{{- end -}}

{{- $name := printf "%s-cleanup" (include "minikubelet.name" .) -}}
{{- $hook := dict "helm.sh/hook" "post-delete" "helm.sh/hook-delete-policy" "before-hook-creation,hook-succeeded" -}}
{{- $rules := include "minikubelet.cleanupRules" . -}}
{{ include "minikubelet.account" (dict "root" . "name" $name "rules" $rules "leaseVerbs" "delete" "annotations" $hook) }}
---
apiVersion: batch/v1
kind: Job
metadata:
  name: {{ $name }}
  namespace: {{ .Release.Namespace | quote }}
  labels:
    {{- include "minikubelet.labels" . | nindent 4 }}
  annotations:
    {{- toYaml $hook | nindent 4 }}
    helm.sh/hook-weight: "1"
spec:
  backoffLimit: 3
  template:
    metadata:
      labels:
        {{- include "minikubelet.labels" . | nindent 8 }}
        app.kubernetes.io/component: cleanup
    spec:
      serviceAccountName: {{ $name }}
      restartPolicy: Never
      {{- include "minikubelet.pod" . | nindent 6 }}
      containers:
      - name: cleanup
        args: [cleanup, --yes, --selector={{ include "minikubelet.nodeLabel" . }}]
        {{- include "minikubelet.container" . | nindent 8 }}
