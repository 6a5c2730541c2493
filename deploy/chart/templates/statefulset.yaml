{{- $name := include "minikubelet.name" . -}}
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: {{ $name }}
  namespace: {{ .Release.Namespace | quote }}
  labels:
    {{- include "minikubelet.agentLabels" . | nindent 4 }}
spec:
  replicas: {{ .Values.replicas }}
  serviceName: {{ $name }}
  podManagementPolicy: Parallel
  selector:
    matchLabels:
      {{- include "minikubelet.agentLabels" . | nindent 6 }}
  template:
    metadata:
      labels:
        {{- merge (include "minikubelet.agentLabels" . | fromYaml) .Values.podLabels | toYaml | nindent 8 }}
      annotations:
        {{- /* These two are read once, so a change must restart the agent. Static pods are followed. */}}
        checksum/config: {{ list .Values.config .Values.profiles | toJson | sha256sum | quote }}
        {{- with .Values.podAnnotations }}
        {{- toYaml . | nindent 8 }}
        {{- end }}
    spec:
      serviceAccountName: {{ $name }}
      terminationGracePeriodSeconds: 10
      {{- include "minikubelet.pod" . | nindent 6 }}
      containers:
      - name: agent
        args:
        - run
        - --node-name=$(POD_NAME)
        - --node-ip=$(POD_IP)
        - --metrics-port=9255
        - --config=/etc/minikubelet/config/config.yaml
        - --profiles=/etc/minikubelet/config/profiles.yaml
        {{- if .Values.staticPods }}
        - --pod-manifest-path=/etc/minikubelet/static-pods
        {{- end }}
        env:
        - {name: POD_NAME, valueFrom: {fieldRef: {fieldPath: metadata.name}}}
        - {name: POD_IP, valueFrom: {fieldRef: {fieldPath: status.podIPs}}}
        ports:
        - {name: metrics, containerPort: 9255}
        startupProbe:
          httpGet: {path: /healthz, port: metrics}
          periodSeconds: 1
          timeoutSeconds: 5
          failureThreshold: 300
        readinessProbe:
          httpGet: {path: /readyz, port: metrics}
          periodSeconds: 2
          timeoutSeconds: 5
        livenessProbe:
          httpGet: {path: /healthz, port: metrics}
          timeoutSeconds: 5
          failureThreshold: 6
        {{- include "minikubelet.container" . | nindent 8 }}
        volumeMounts:
        - {name: config, mountPath: /etc/minikubelet/config, readOnly: true}
        {{- if .Values.staticPods }}
        - {name: static-pods, mountPath: /etc/minikubelet/static-pods, readOnly: true}
        {{- end }}
      volumes:
      - {name: config, configMap: {name: {{ $name }}}}
      {{- if .Values.staticPods }}
      - {name: static-pods, configMap: {name: {{ $name }}-static-pods}}
      {{- end }}
