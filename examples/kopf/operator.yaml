# It also needs the Secret backups-certs, and that certificate's issuer as the webhook's caBundle.
apiVersion: v1
kind: ServiceAccount
metadata: {name: backups, namespace: default}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: backups}
rules:
- {apiGroups: [example.com], resources: [backups], verbs: [list, watch, patch]}
- {apiGroups: [batch], resources: [jobs], verbs: [list, watch, create]}
- {apiGroups: [""], resources: [events], verbs: [create]}
- {apiGroups: [""], resources: [namespaces], verbs: [list, watch]}
- {apiGroups: [apiextensions.k8s.io], resources: [customresourcedefinitions], verbs: [list, watch]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: backups}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: backups}
subjects:
- {kind: ServiceAccount, name: backups, namespace: default}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: backups, namespace: default}
spec:
  selector:
    matchLabels: {app: backups}
  template:
    metadata:
      labels: {app: backups}
    spec:
      serviceAccountName: backups
      securityContext: {runAsUser: 1000}
      containers:
      - name: operator
        image: example.com/backups:v1
        env:
        - name: NAMESPACE
          valueFrom: {fieldRef: {fieldPath: metadata.namespace}}
        ports:
        - {name: webhook, containerPort: 9443}
        readinessProbe:
          tcpSocket: {port: webhook}
        securityContext: {readOnlyRootFilesystem: true}
        volumeMounts:
        - {name: certs, mountPath: /certs}
        - {name: tmp, mountPath: /tmp}
      volumes:
      - {name: certs, secret: {secretName: backups-certs}}
      - {name: tmp, emptyDir: {}}
---
apiVersion: v1
kind: Service
metadata: {name: backups, namespace: default}
spec:
  selector: {app: backups}
  ports:
  - {port: 443, targetPort: webhook}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: {name: backups}
webhooks:
- name: backups.example.com
  admissionReviewVersions: [v1]
  sideEffects: None
  clientConfig:
    service: {name: backups, namespace: default, path: /validate}
  rules:
  - {apiGroups: [example.com], apiVersions: [v1], resources: [backups], operations: [CREATE]}
