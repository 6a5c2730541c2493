apiVersion: v1
kind: Service
metadata:
  name: {{ include "minikubelet.name" . }}
  namespace: {{ .Release.Namespace | quote }}
  labels:
    {{- include "minikubelet.agentLabels" . | nindent 4 }}
spec:
  # Each replica has other nodes, so one address in front of them all would mean nothing.
  clusterIP: None
  selector:
    {{- include "minikubelet.agentLabels" . | nindent 4 }}
  ports:
  - {name: metrics, port: 9255, targetPort: metrics}
