# A patch for kindnet and kube-proxy while the tests run. They tolerate every taint, and would take
# room on the nodes that tests fill exactly. They stay on the real nodes and the installed one.
spec:
  template:
    spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
            - matchExpressions: [{key: minikubelet/virtual, operator: DoesNotExist}]
            - matchExpressions: [{key: minikubelet/release, operator: In, values: [minikubelet]}]
