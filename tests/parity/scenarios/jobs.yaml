.jobs: &jobs /apis/batch/v1/namespaces/$NAMESPACE/jobs
.job: &job /apis/batch/v1/namespaces/$NAMESPACE/jobs/j
indexed-job:
  steps:
  - post: *jobs
    body:
      metadata: {name: j}
      spec:
        completionMode: Indexed
        completions: 4
        parallelism: 4
        backoffLimitPerIndex: 0
        template: {spec: {nodeName: $NODE, restartPolicy: Never, containers: [{sh: '[ "$JOB_COMPLETION_INDEX" != 2 ]'}]}}
  - {object: *job, has: {status.completedIndexes: "0,1,3", status.failedIndexes: "2", status.conditions.Failed.reason: FailedIndexes}}
pod-failure-policy:
  steps:
  - post: *jobs
    body:
      metadata: {name: j}
      spec:
        podFailurePolicy: {rules: [{action: FailJob, onExitCodes: {containerName: main, operator: In, values: [42]}}]}
        template: {spec: {nodeName: $NODE, restartPolicy: Never, containers: [{sh: "sleep 2; exit 42"}]}}
  - {object: *job, has: {status.failed: 1, status.conditions.Failed.reason: PodFailurePolicy}}
job-deadline:
  steps:
  - {post: *jobs, body: {metadata: {name: j}, spec: {activeDeadlineSeconds: 5, template: {spec: {nodeName: $NODE, restartPolicy: Never, containers: [{}]}}}}}
  - {object: *job, has: {status.failed: 1, status.terminating: 0, status.conditions.Failed.reason: DeadlineExceeded}}
job-counts-restarts-as-failures:
  steps:
  - {post: *jobs, body: {metadata: {name: j}, spec: {backoffLimit: 1, template: {spec: {nodeName: $NODE, restartPolicy: OnFailure, containers: [{sh: "sleep 2; exit 1"}]}}}}}
  - {object: *job, has: {status.failed: 1, status.conditions.Failed.reason: BackoffLimitExceeded}}
job-with-a-sidecar:
  steps:
  - post: *jobs
    body:
      metadata: {name: j}
      spec:
        completions: 2
        template:
          spec:
            nodeName: $NODE
            restartPolicy: Never
            volumes: [{name: logs, emptyDir: {}}]
            initContainers: [{name: shipper, restartPolicy: Always, sh: "touch /logs/out; tail -f /logs/out", volumeMounts: [{name: logs, mountPath: /logs}]}]
            containers: [{sh: "echo working >> /logs/out", volumeMounts: [{name: logs, mountPath: /logs}]}]
  - {object: *job, has: {status.succeeded: 2, status.failed: <absent>, status.conditions.Complete.status: "True"}}
success-policy-stops-the-workers:
  steps:
  - post: *jobs
    body:
      metadata: {name: j}
      spec:
        completionMode: Indexed
        completions: 3
        parallelism: 3
        successPolicy: {rules: [{succeededIndexes: "0"}]}
        template: {spec: {nodeName: $NODE, restartPolicy: Never, containers: [{sh: 'if [ "$JOB_COMPLETION_INDEX" = 0 ]; then sleep 4; else sleep 3600; fi'}]}}
  - {object: *job, has: {status.completedIndexes: "0", status.terminating: 0, status.conditions.Complete.reason: SuccessPolicy}}
stateful-set:
  steps:
  - post: /apis/apps/v1/namespaces/$NAMESPACE/statefulsets
    body:
      metadata: {name: db}
      spec:
        replicas: 2
        serviceName: db
        selector: {matchLabels: {app: db}}
        template: {metadata: {labels: {app: db}}, spec: {nodeName: $NODE, containers: [{sh: "hostname; sleep 3600"}]}}
  - {ready: db-1}
  - {look: db-0}
  - {logs: db-1}
  - {delete: db-0}
  - {until: db-0, has: {phase: Pending}}
  - {ready: db-0}
  - {look: db-0}
  - {object: /apis/apps/v1/namespaces/$NAMESPACE/statefulsets/db, has: {status.readyReplicas: 2}}
