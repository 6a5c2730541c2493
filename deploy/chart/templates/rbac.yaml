{{/* docs/cluster.md says what each right is for. */}}
{{- define "minikubelet.agentRules" -}}
- {apiGroups: [""], resources: [nodes], verbs: [get, list, watch, create, patch, delete]}
- {apiGroups: [""], resources: [nodes/status, pods/status], verbs: [patch]}
- {apiGroups: [""], resources: [pods], verbs: [list, watch, delete{{ if .Values.staticPods }}, create{{ end }}]}
- {apiGroups: [""], resources: [services, namespaces], verbs: [list, watch]}
- {apiGroups: [discovery.k8s.io], resources: [endpointslices], verbs: [list, watch]}
- {apiGroups: [networking.k8s.io], resources: [networkpolicies], verbs: [list, watch]}
- {apiGroups: [""], resources: [configmaps, persistentvolumeclaims], verbs: [get]}
{{- $config := .Values.config | default dict }}
{{- $devices := get $config "devices" }}
{{- range get $config "node-groups" | default list }}{{ $devices = $devices | default (get . "devices") }}{{ end }}
{{- if or $devices .Values.rbac.readResourceClaims (get $config "adopt") }}
- {apiGroups: [resource.k8s.io], resources: [resourceclaims], verbs: [get]}
- {apiGroups: [resource.k8s.io], resources: [resourceslices], verbs: [list{{ if $devices }}, create, update, delete{{ end }}]}
{{- end }}
{{- if and $devices (get $config "device-classes") }}
- {apiGroups: [resource.k8s.io], resources: [deviceclasses], verbs: [create]}
{{- end }}
{{- if .Values.rbac.readSecrets }}
- {apiGroups: [""], resources: [secrets], verbs: [get]}
{{- end }}
{{- if ne (get (.Values.config | default dict) "events" | toString) "none" }}
- {apiGroups: [""], resources: [events], verbs: [create, patch]}
{{- end }}
- {apiGroups: [authentication.k8s.io], resources: [tokenreviews], verbs: [create]}
- {apiGroups: [authorization.k8s.io], resources: [subjectaccessreviews], verbs: [create]}
{{- end -}}

{{- $rules := include "minikubelet.agentRules" . -}}
{{- $leaseVerbs := ternary "create, patch, delete, get, list" "create, patch, delete" (not (empty (get (.Values.config | default dict) "adopt"))) -}}
{{ include "minikubelet.account" (dict "root" . "name" (include "minikubelet.name" .) "rules" $rules "leaseVerbs" $leaseVerbs) }}
