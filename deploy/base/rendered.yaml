# Rendered from deploy/chart by `make manifests`.
---
# Source: minikubelet/templates/rbac.yaml
apiVersion: v1
kind: ServiceAccount
metadata:
  labels:
    app.kubernetes.io/instance: minikubelet
    app.kubernetes.io/name: minikubelet
  name: minikubelet
  namespace: "minikubelet"
---
# Source: minikubelet/templates/configmaps.yaml
apiVersion: v1
kind: ConfigMap
metadata:
  name: minikubelet
  namespace: "minikubelet"
  labels:
    app.kubernetes.io/name: minikubelet
    app.kubernetes.io/instance: "minikubelet"
data:
  config.yaml: |
    node-labels:
    - minikubelet/release=minikubelet
  profiles.yaml: |
    profiles: []

---
# Source: minikubelet/templates/rbac.yaml
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  labels:
    app.kubernetes.io/instance: minikubelet
    app.kubernetes.io/name: minikubelet
  name: minikubelet
rules:
- {apiGroups: [""], resources: [nodes], verbs: [get, list, watch, create, patch, delete]}
- {apiGroups: [""], resources: [nodes/status, pods/status], verbs: [patch]}
- {apiGroups: [""], resources: [pods], verbs: [list, watch, delete]}
- {apiGroups: [""], resources: [services, namespaces], verbs: [list, watch]}
- {apiGroups: [discovery.k8s.io], resources: [endpointslices], verbs: [list, watch]}
- {apiGroups: [networking.k8s.io], resources: [networkpolicies], verbs: [list, watch]}
- {apiGroups: [""], resources: [configmaps, persistentvolumeclaims], verbs: [get]}
- {apiGroups: [""], resources: [secrets], verbs: [get]}
- {apiGroups: [""], resources: [events], verbs: [create, patch]}
- {apiGroups: [authentication.k8s.io], resources: [tokenreviews], verbs: [create]}
- {apiGroups: [authorization.k8s.io], resources: [subjectaccessreviews], verbs: [create]}
---
# Source: minikubelet/templates/rbac.yaml
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  labels:
    app.kubernetes.io/instance: minikubelet
    app.kubernetes.io/name: minikubelet
  name: minikubelet
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: minikubelet}
subjects:
- {kind: ServiceAccount, name: minikubelet, namespace: "minikubelet"}
---
# Source: minikubelet/templates/rbac.yaml
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  labels:
    app.kubernetes.io/instance: minikubelet
    app.kubernetes.io/name: minikubelet
  name: minikubelet
  namespace: kube-node-lease
rules:
- {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [create, patch, delete]}
---
# Source: minikubelet/templates/rbac.yaml
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  labels:
    app.kubernetes.io/instance: minikubelet
    app.kubernetes.io/name: minikubelet
  name: minikubelet
  namespace: kube-node-lease
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: minikubelet}
subjects:
- {kind: ServiceAccount, name: minikubelet, namespace: "minikubelet"}

---
# Source: minikubelet/templates/service.yaml
apiVersion: v1
kind: Service
metadata:
  name: minikubelet
  namespace: "minikubelet"
  labels:
    app.kubernetes.io/name: minikubelet
    app.kubernetes.io/instance: "minikubelet"
    app.kubernetes.io/component: agent
spec:
  # Each replica has other nodes, so one address in front of them all would mean nothing.
  clusterIP: None
  selector:
    app.kubernetes.io/name: minikubelet
    app.kubernetes.io/instance: "minikubelet"
    app.kubernetes.io/component: agent
  ports:
  - {name: metrics, port: 9255, targetPort: metrics}

---
# Source: minikubelet/templates/statefulset.yaml
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: minikubelet
  namespace: "minikubelet"
  labels:
    app.kubernetes.io/name: minikubelet
    app.kubernetes.io/instance: "minikubelet"
    app.kubernetes.io/component: agent
spec:
  replicas: 1
  serviceName: minikubelet
  podManagementPolicy: Parallel
  selector:
    matchLabels:
      app.kubernetes.io/name: minikubelet
      app.kubernetes.io/instance: "minikubelet"
      app.kubernetes.io/component: agent
  template:
    metadata:
      labels:
        app.kubernetes.io/component: agent
        app.kubernetes.io/instance: minikubelet
        app.kubernetes.io/name: minikubelet
      annotations:
        checksum/config: "7a38905296006c575d7d45d1d881690a3ee87361ed67ce64642e2504482da818"
    spec:
      serviceAccountName: minikubelet
      terminationGracePeriodSeconds: 10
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
      containers:
      - name: agent
        args:
        - run
        - --node-name=$(POD_NAME)
        - --node-ip=$(POD_IP)
        - --metrics-port=9255
        - --config=/etc/minikubelet/config/config.yaml
        - --profiles=/etc/minikubelet/config/profiles.yaml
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
        image: "minikubelet:0.1.0"
        imagePullPolicy: IfNotPresent
        terminationMessagePolicy: FallbackToLogsOnError
        securityContext:
          allowPrivilegeEscalation: false
          readOnlyRootFilesystem: true
          capabilities: {drop: [ALL]}
        resources:
          requests:
            cpu: 100m
            memory: 128Mi
        volumeMounts:
        - {name: config, mountPath: /etc/minikubelet/config, readOnly: true}
      volumes:
      - {name: config, configMap: {name: minikubelet}}
