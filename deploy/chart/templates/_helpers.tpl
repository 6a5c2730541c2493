{{/*
Names everything, the nodes too. It leaves out the namespace on purpose: Helm then refuses a second
release of the same name, whose agents would fight the first's for their nodes.
*/}}
{{- define "minikubelet.name" -}}
{{- $name := ternary .Release.Name (printf "%s-minikubelet" .Release.Name) (contains "minikubelet" .Release.Name) -}}
{{- if gt (len $name) 52 -}}
{{- fail (printf "the name %s is longer than the 52 characters that a StatefulSet can have" $name) -}}
{{- end -}}
{{- $name -}}
{{- end -}}

{{- define "minikubelet.labels" -}}
app.kubernetes.io/name: minikubelet
app.kubernetes.io/instance: {{ .Release.Name | quote }}
{{- end -}}

{{- define "minikubelet.agentLabels" -}}
{{ include "minikubelet.labels" . }}
app.kubernetes.io/component: agent
{{- end -}}

{{/* On every node of the release, whichever replica made it and whether or not that still runs. */}}
{{- define "minikubelet.nodeLabel" -}}
minikubelet/release={{ include "minikubelet.name" . }}
{{- end -}}

{{- define "minikubelet.config" -}}
{{- $config := deepCopy (.Values.config | default dict) -}}
{{- range list "node-name" "node-ip" "kubeconfig" "context" "address" "metrics-port" "profiles" "pod-manifest-path" "program" "adopt-group" -}}
{{- if hasKey $config . -}}
{{- fail (printf "config.%s cannot be set: the chart decides it (see its values.yaml)" .) -}}
{{- end -}}
{{- end -}}
{{- $labels := get $config "node-labels" | default list -}}
{{- if kindIs "map" $labels -}}
{{- $labels = set $labels "minikubelet/release" (include "minikubelet.name" .) -}}
{{- else -}}
{{- $labels = append (ternary $labels (list $labels) (kindIs "slice" $labels)) (include "minikubelet.nodeLabel" .) -}}
{{- end -}}
{{- /* Even with one replica, so that it takes over the Nodes of those that were scaled away. */ -}}
{{- if get $config "adopt" -}}
{{- $config = set $config "adopt-group" (include "minikubelet.name" .) -}}
{{- end -}}
{{- toYaml (set $config "node-labels" $labels) -}}
{{- end -}}

{{/* What the agent's pod and the cleanup's have in common. */}}
{{- define "minikubelet.pod" -}}
enableServiceLinks: false
securityContext:
  runAsNonRoot: true
  seccompProfile: {type: RuntimeDefault}
# On a virtual node it would look Ready and do nothing.
affinity:
  nodeAffinity:
    requiredDuringSchedulingIgnoredDuringExecution:
      nodeSelectorTerms:
      - matchExpressions:
        - {key: minikubelet/virtual, operator: DoesNotExist}
        - {key: type, operator: NotIn, values: [virtual-kubelet, kwok]}
{{- range $key, $value := pick .Values "imagePullSecrets" "nodeSelector" "tolerations" "priorityClassName" }}
{{- if $value }}
{{ toYaml (dict $key $value) }}
{{- end }}
{{- end }}
{{- end -}}

{{- define "minikubelet.container" -}}
image: {{ printf "%s:%s" .Values.image.repository (.Values.image.tag | default .Chart.AppVersion) | quote }}
imagePullPolicy: {{ .Values.image.pullPolicy }}
terminationMessagePolicy: FallbackToLogsOnError
securityContext:
  allowPrivilegeEscalation: false
  readOnlyRootFilesystem: true
  capabilities: {drop: [ALL]}
resources:
  {{- toYaml .Values.resources | nindent 2 }}
{{- end -}}

{{/*
A service account with `rules` everywhere and `leaseVerbs` on the nodes' leases.
Takes a dict of those two, root, name and, optionally, annotations.
*/}}
{{- define "minikubelet.account" -}}
{{- $metadata := dict "name" .name "labels" (include "minikubelet.labels" .root | fromYaml) -}}
{{- with .annotations }}{{ $metadata = set $metadata "annotations" . }}{{ end -}}
apiVersion: v1
kind: ServiceAccount
metadata:
  {{- toYaml $metadata | nindent 2 }}
  namespace: {{ .root.Release.Namespace | quote }}
{{- range $kind := list "ClusterRole" "Role" }}
{{- $scoped := ternary (merge (dict "namespace" "kube-node-lease") $metadata) $metadata (eq $kind "Role") }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: {{ $kind }}
metadata:
  {{- toYaml $scoped | nindent 2 }}
rules:
{{- if eq $kind "Role" }}
- {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [{{ $.leaseVerbs }}]}
{{- else }}
{{ trim $.rules }}
{{- end }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: {{ $kind }}Binding
metadata:
  {{- toYaml $scoped | nindent 2 }}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: {{ $kind }}, name: {{ $.name }}}
subjects:
- {kind: ServiceAccount, name: {{ $.name }}, namespace: {{ $.root.Release.Namespace | quote }}}
{{- end }}
{{- end -}}
