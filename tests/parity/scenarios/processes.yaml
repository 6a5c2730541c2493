# Processes and signals, within a container and across a shared process namespace.
pid-one-by-its-command-line:
  steps:
  - {create: p1-plain, spec: {containers: [{}]}}
  - {create: p1-last, spec: {containers: [{sh: "echo up; sleep 3600"}]}}
  - {create: p1-trapped, spec: {containers: [{sh: "trap 'exit 0' USR1; sleep 3600"}]}}
  - {create: p1-loop, spec: {containers: [{sh: "while true; do sleep 3600; done"}]}}
  - {ready: p1-plain}
  - {ready: p1-last}
  - {ready: p1-trapped}
  - {ready: p1-loop}
  - {exec: p1-plain, command: &who [sh, -c, "cat /proc/1/comm; tr '\\0' '|' < /proc/1/cmdline; echo; grep -E '^(Name|State|Pid|PPid):' /proc/1/status; pidof sleep | wc -w; kill -9 1; kill 1; kill -0 1; echo $? $PPID"]}
  - {exec: p1-last, command: *who}
  - {exec: p1-trapped, command: *who}
  - {exec: p1-loop, command: *who}
  - {sleep: 3}
  - {look: p1-plain}
  - {look: p1-loop}
killall-ends-the-foreground-child:
  steps:
  - {create: p2-child, spec: {restartPolicy: Never, containers: [{sh: "exec 2>&1; sleep 3600; echo slept $?; exit 4"}]}}
  - {ready: p2-child}
  - {exec: p2-child, command: [sh, -c, "killall nothing 2>&1; echo $?; pidof nothing; echo $?; (sleep 2; killall sleep) >/dev/null 2>&1 &"]}
  - {until: p2-child, has: {phase: Failed}}
  - {look: p2-child}
  - {logs: p2-child}
shared-namespace-has-a-pause-process:
  steps:
  - create: p3-shared
    spec:
      restartPolicy: Never
      shareProcessNamespace: true
      volumes: [{name: s, emptyDir: {}}]
      containers:
      - {name: tail, command: [tail, -f, /dev/null]}
      - {name: hup, env: [{name: ROLE, value: server}], sh: "echo mine > /tmp/own; echo $$$$ > /s/pid; trap 'echo reloaded' HUP; trap 'exit 7' USR2; while :; do sleep 1; done", volumeMounts: &s [{name: s, mountPath: /s}]}
      - name: work
        volumeMounts: *s
        sh: |
          sleep 3; pid=$(cat /s/pid)
          [ $$$$ -gt 1 ] && [ $pid -gt 1 ] && echo not first
          tr '\0' '\n' < /proc/$pid/environ | grep ^ROLE
          cat /proc/$pid/root/tmp/own
          ps -o comm | grep -c '^tail'
          kill -HUP $pid; sleep 2; kill -s USR2 $pid
          while [ -d /proc/$pid ]; do sleep 1; done
          killall -9 tail; sleep 1; pidof tail || echo gone
  - {until: p3-shared, has: {phase: Failed}}
  - {look: p3-shared, ignore: [phases]}
  - {logs: p3-shared, query: container=work}
  - {logs: p3-shared, query: container=hup}
another-user-may-not-signal:
  steps:
  - create: p4-user
    spec:
      restartPolicy: Never
      shareProcessNamespace: true
      containers:
      - {name: root, command: [tail, -f, /dev/null]}
      - {name: user, securityContext: {runAsUser: 1000}, sh: "sleep 3; kill $(pidof tail) 2>&1 | sed 's/[0-9][0-9]*/N/'; killall tail 2>/dev/null; echo $?; ps -o user,comm | grep -m1 1000"}
  - {sleep: 10}
  - {look: p4-user}
  - {logs: p4-user, query: container=user}
jobs-waits-and-timeouts:
  steps:
  - create: p5-jobs
    spec:
      restartPolicy: Never
      containers:
      - sh: |
          exec 2>&1; sleep 2
          timeout 1 sleep 5; echo timeout $?
          timeout -s KILL 1 sleep 5; echo killed $?
          timeout 5 sh -c 'exit 3'; echo own $?
          sleep 30 & sleep 30 & sleep 1
          jobs -p > /tmp/jobs; wc -l < /tmp/jobs
          kill %1; wait %1 2>/dev/null; echo first $?
          kill -STOP $!; kill -CONT $!; kill -9 $!; wait $! 2>/dev/null; echo second $?
          wait 9999; echo stranger $?
          kill 9999; echo $?; kill -BOGUS 1; echo $?; kill; echo $?; kill x; echo $?
          kill -l 143; kill -l 9
          (sleep 1; exit 3) & a=$!; (sleep 2; exit 4) & b=$!; wait $b $a; echo last $?
          date -u -d @86400 '+%F %T %j'; date -d '2024-02-29 12:00:00' +%s; date -d @0 -Iseconds; date -d @0 -R
          date -d yesterday; echo $?; date -d 2024-02-29T12:00:00Z; echo $?
  - {until: p5-jobs, has: {phase: Succeeded}}
  - {logs: p5-jobs}
timeout-as-pid-one:
  steps:
  - create: p6-timeout
    spec:
      restartPolicy: Never
      containers:
      - {name: first, command: [timeout, "2", sleep, "6"]}
      - {name: child, sh: "timeout 2 sleep 6; exit $?"}
  - {until: p6-timeout, has: {phase: Failed}}
  - {look: p6-timeout, ignore: [phases]}
a-hook-signals-the-whole-container:
  steps:
  - create: p7-all
    spec:
      terminationGracePeriodSeconds: 20
      containers:
      - sh: |
          (trap 'echo worker >> /dev/termination-log; exit 0' TERM; while :; do sleep 1; done) &
          wait $!; echo main $? >> /dev/termination-log; exit 6
        lifecycle: {preStop: {exec: {command: [sh, -c, "kill -TERM -1; sleep 10"]}}}
  - {ready: p7-all}
  - {delete: p7-all}
  - {gone: p7-all, between: [0, 9]}
  - {look: p7-all}
a-liveness-probe-looks-for-its-daemon:
  steps:
  - create: p8-daemon
    spec:
      restartPolicy: Never
      terminationGracePeriodSeconds: 2
      containers:
      - sh: "tail -f /dev/null & echo $! > /tmp/pid; sleep 8; kill $!; wait; sleep 3600"
        readinessProbe: {exec: {command: [sh, -c, "kill -0 $(cat /tmp/pid)"]}, periodSeconds: 1}
        livenessProbe: {exec: {command: [pidof, tail]}, initialDelaySeconds: 2, periodSeconds: 2}
  - {ready: p8-daemon}
  - {until: p8-daemon, has: {phase: Failed}, between: [8, 30]}
  - {look: p8-daemon}
