# Four indexes, of which index 2 fails. The script is interpreted, not run.
apiVersion: batch/v1
kind: Job
metadata:
  name: shards
spec:
  completions: 4
  parallelism: 4
  completionMode: Indexed
  backoffLimitPerIndex: 0
  template:
    spec:
      nodeSelector: {type: virtual-kubelet}
      tolerations: [{key: virtual-kubelet.io/provider, operator: Exists}]
      restartPolicy: Never
      containers:
      - name: shard
        image: busybox:1.36
        command:
        - sh
        - -c
        - |
          echo "working on shard $JOB_COMPLETION_INDEX"
          sleep 2
          test "$JOB_COMPLETION_INDEX" != 2
