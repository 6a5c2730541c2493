# What scripts take of memory and disk, against the pod's limits.
only-the-greedy-process-is-killed:
  steps:
  - {create: a, spec: {restartPolicy: Never, containers: [{sh: "exec 2>&1; sleep 3; tail /dev/zero; echo after $?; sleep 2", resources: &small {limits: {memory: 32Mi}}}]}}
  - {until: a, has: {phase: Succeeded}}
  - {look: a}
  - {logs: a}
memory-volume-counts-against-the-limit:
  steps:
  - {create: a, spec: {restartPolicy: Never, volumes: [{name: s, emptyDir: {medium: Memory}}], containers: [{sh: "sleep 3; df -k /s | awk 'NR > 1 {print $2}'; exec dd if=/dev/zero of=/s/f bs=1M count=64", resources: *small, volumeMounts: [{name: s, mountPath: /s}]}]}}
  - {until: a, has: {phase: Failed}}
  - {look: a}
  - {logs: a}
one-mebibyte-is-too-little:
  steps:
  - {create: a, spec: {containers: [{resources: {limits: {memory: 1Mi}}}]}}
  - {sleep: 6}
  - {look: a}
  - {events: a}
own-files-past-the-storage-limit:
  steps:
  - {create: a, spec: {restartPolicy: Never, containers: [{sh: "dd if=/dev/zero of=/tmp/f bs=1M count=8; sleep 3600", resources: {limits: {ephemeral-storage: 4Mi}}}]}}
  - {until: a, has: {phase: Failed, reason: Evicted, message: "Pod ephemeral local storage usage exceeds the total limit of containers 4Mi. "}}
  - {events: a}
