# A pod that the node rejects as OutOfcpu. `nodeName` takes it past the scheduler, as a faulty
# scheduler would. The chart's node is minikubelet-0; that of `minikubelet up` is minikubelet.
apiVersion: v1
kind: Pod
metadata:
  name: too-big
spec:
  nodeName: minikubelet-0
  containers:
  - name: main
    image: nginx
    resources:
      requests: {cpu: 64}
