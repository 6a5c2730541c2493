# More of the network. The recorded node has no route out, so a Service without endpoints is
# "unreachable" there and not "refused": these scenarios look only at the exit code of that.
.site: &site {sh: "mkdir -p /www; hostname > /www/index.html; exec httpd -f -p 8080 -h /www", ports: [{name: http, containerPort: 8080}]}
named-target-port:
  steps:
  - {create: web, metadata: {labels: {app: web}}, spec: {containers: [*site]}}
  - {post: /api/v1/namespaces/$NAMESPACE/services, body: {metadata: {name: good}, spec: {selector: {app: web}, ports: [{port: 80, targetPort: http}]}}}
  - {post: /api/v1/namespaces/$NAMESPACE/services, body: {metadata: {name: bad}, spec: {selector: {app: web}, ports: [{port: 80, targetPort: www}]}}}
  - {ready: web}
  - {sleep: 4}
  - {exec: web, command: [sh, -c, 'nc -w 2 bad 80 </dev/null 2>/dev/null; echo $?']}
  - {create: a, spec: {restartPolicy: Never, containers: [{sh: 'wget -O- good 2>&1 | grep -v ETA'}]}}
  - {until: a, has: {phase: Succeeded}}
  - {logs: a}
server-bound-to-loopback:
  steps:
  - {create: web, spec: {containers: [{sh: "echo hi > /tmp/index.html; httpd -f -p 127.0.0.1:8080 -h /tmp", readinessProbe: {httpGet: {port: 8080}, periodSeconds: 1}}]}}
  - {until: web, has: {phase: Running}}
  - {sleep: 4}
  - {exec: web, command: [sh, -c, 'wget -qO- localhost:8080; wget -qO- $(hostname -i):8080 2>/dev/null; echo $?']}
  - {look: web}
  - {events: web}
liveness-fails-when-the-server-dies:
  steps:
  - {create: web, spec: {terminationGracePeriodSeconds: 1, containers: [{sh: "touch /tmp/index.html; httpd -p 8080 -h /tmp; sleep 3600", livenessProbe: {tcpSocket: {port: 8080}, initialDelaySeconds: 2, periodSeconds: 1, failureThreshold: 2}}]}}
  - {ready: web}
  - {sleep: 4}
  - {exec: web, command: [killall, httpd]}
  - {until: web, has: {containerStatuses.main.restartCount: 1}}
  - {events: web}
startup-probe-waits-for-the-port:
  steps:
  - {create: web, spec: {containers: [{sh: "sleep 6; touch /tmp/index.html; httpd -f -p 8080 -h /tmp", startupProbe: {httpGet: {port: 8080}, periodSeconds: 1, failureThreshold: 30}}]}}
  - {ready: web, between: [5, 20]}
  - {look: web}
  - {events: web}
two-containers-want-one-port:
  steps:
  - {create: a, spec: {restartPolicy: Never, containers: [{name: first, command: [httpd, -f, -p, "8080"]}, {name: second, sh: "sleep 2; httpd -f -p 8080"}]}}
  - {sleep: 8}
  - {logs: a, query: container=second}
  - {look: a}
low-port-as-an-ordinary-user:
  steps:
  - {create: a, spec: {restartPolicy: Never, securityContext: {runAsUser: 1000}, containers: [{command: [httpd, -f, -p, "80"]}]}}
  - {until: a, has: {phase: Failed}}
  - {logs: a}
post-start-hook-on-a-closed-port:
  steps:
  - {create: a, spec: {restartPolicy: Never, terminationGracePeriodSeconds: 1, containers: [{lifecycle: {postStart: {httpGet: {port: 8080}}}}]}}
  - {until: a, has: {phase: Failed}}
  - {events: a}
pre-stop-hook-runs-a-cgi-script:
  steps:
  - create: a
    spec:
      terminationGracePeriodSeconds: 30
      containers:
      - lifecycle: {preStop: {httpGet: {port: 8080, path: /cgi-bin/drain}}}
        sh: |
          mkdir -p /www/cgi-bin
          printf '#!/bin/sh\ntouch /tmp/drained\necho\n' > /www/cgi-bin/drain
          chmod +x /www/cgi-bin/drain
          httpd -p 8080 -h /www
          until [ -f /tmp/drained ]; do sleep 1; done
  - {ready: a}
  - {sleep: 2}
  - {delete: a}
  - {gone: a, between: [0, 12]}
probe-of-a-netcat-loop:
  steps:
  - create: a
    spec:
      containers:
      - readinessProbe: {httpGet: {port: 8080}, periodSeconds: 1, failureThreshold: 2}
        sh: |
          echo "200 OK" > /tmp/status
          while true; do printf "HTTP/1.1 $(cat /tmp/status)\r\nContent-Length: 0\r\n\r\n" | nc -l -p 8080 >/dev/null; done
  - {ready: a}
  - {exec: a, command: [sh, -c, 'echo 503 Busy > /tmp/status']}
  - {until: a, has: {conditions.Ready.status: "False"}, between: [0, 12]}
job-hands-over-through-netcat:
  steps:
  - {post: /api/v1/namespaces/$NAMESPACE/services, body: {metadata: {name: sink}, spec: {clusterIP: None, selector: {app: sink}}}}
  - {create: sink, metadata: {labels: {app: sink}}, spec: {restartPolicy: Never, containers: [{sh: 'sleep 20 | nc -l -p 9000 | tr a-z A-Z & sleep 15'}]}}
  - {ready: sink}
  - {sleep: 3}
  - {create: source, spec: {restartPolicy: Never, containers: [{sh: 'echo result | nc sink 9000; echo sent $?'}]}}
  - {until: source, has: {phase: Succeeded}}
  - {until: sink, has: {phase: Succeeded}}
  - {logs: source}
  - {logs: sink}
busybox-nslookup-wants-whole-names:
  steps:
  - {post: /api/v1/namespaces/$NAMESPACE/services, body: {metadata: {name: db}, spec: {ports: [{name: pg, port: 5432}]}}}
  - {create: a, spec: {containers: [{}]}}
  - {ready: a}
  - {sleep: 2}
  - {exec: a, command: [sh, -c, 'for n in db db.$NAMESPACE db.$NAMESPACE.svc db.$NAMESPACE.svc.cluster.local; do nslookup $n >/dev/null; echo $?; done']}
  - {exec: a, command: [nslookup, -type=srv, _pg._tcp.db.$NAMESPACE.svc.cluster.local]}
  - {exec: a, command: [nslookup, -type=a, nosuch.$NAMESPACE.svc.cluster.local]}
node-resolver-knows-no-service:
  steps:
  - {create: web, metadata: {labels: {app: web}}, spec: {containers: [*site]}}
  - {post: /api/v1/namespaces/$NAMESPACE/services, body: {metadata: {name: web}, spec: {selector: {app: web}, ports: [{port: 8080}]}}}
  - {create: a, spec: {dnsPolicy: Default, containers: [{}]}}
  - {create: b, spec: {dnsPolicy: None, dnsConfig: {nameservers: [10.96.0.10], searches: [svc.cluster.local]}, containers: [{}]}}
  - {ready: web}
  - {ready: a}
  - {ready: b}
  - {sleep: 3}
  - {exec: a, command: [sh, -c, 'wget -qO- web:8080 2>&1; echo $?']}
  - {exec: b, command: [sh, -c, 'cat /etc/resolv.conf; wget -qO- web:8080 2>&1; wget -qO- web.$NAMESPACE:8080']}
relabelled-pod-leaves-its-service:
  steps:
  - {create: blue, metadata: {labels: {app: web}}, spec: {containers: [*site]}}
  - {create: green, metadata: {labels: {app: next}}, spec: {containers: [*site]}}
  - {post: /api/v1/namespaces/$NAMESPACE/services, body: {metadata: {name: web}, spec: {selector: {app: web}, ports: [{port: 8080}]}}}
  - {create: a, spec: {containers: [{sh: 'until [ "$(wget -qO- web:8080 2>/dev/null)" = green ]; do sleep 1; done; echo switched; sleep 3600'}]}}
  - {ready: a}
  - {sleep: 8}
  - {logs: a}
  - {patch: blue, with: {metadata: {labels: {app: old}}}}
  - {patch: green, with: {metadata: {labels: {app: web}}}}
  - {sleep: 15}
  - {logs: a}
site-from-a-config-map:
  steps:
  - {post: /api/v1/namespaces/$NAMESPACE/configmaps, body: {metadata: {name: site}, data: {index.html: "from the map\n"}}}
  - create: web
    spec:
      volumes: [{name: site, configMap: {name: site}}]
      containers: [{command: [httpd, -f, -p, "8080", -h, /www], volumeMounts: [{name: site, mountPath: /www}], readinessProbe: {httpGet: {port: 8080}, periodSeconds: 1}}]
  - {ready: web}
  - {exec: web, command: [sh, -c, 'wget -qO- localhost:8080; wget -S --spider localhost:8080/no 2>&1; echo $?']}
server-on-the-hosts-network:
  steps:
  - create: web
    metadata: {labels: {app: web}}
    spec: {hostNetwork: true, containers: [{sh: "echo on the host > /tmp/index.html; httpd -f -p 18473 -h /tmp", readinessProbe: {httpGet: {host: 127.0.0.1, port: 18473}, periodSeconds: 1}}]}
  - {ready: web}
  - create: a
    spec: {restartPolicy: Never, containers: [{env: [{name: HOST, valueFrom: {fieldRef: {fieldPath: status.hostIP}}}], sh: 'wget -qO- $HOST:18473'}]}
  - {until: a, has: {phase: Succeeded}}
  - {logs: a}
service-address-answers-no-ping:
  steps:
  - {create: web, metadata: {labels: {app: web}}, spec: {containers: [*site]}}
  - {post: /api/v1/namespaces/$NAMESPACE/services, body: {metadata: {name: web}, spec: {selector: {app: web}, ports: [{port: 8080}]}}}
  - {ready: web}
  - {sleep: 3}
  - {exec: web, command: [sh, -c, 'ping -c1 -W1 web.$NAMESPACE | tail -n 1; ping -c1 nosuch 2>&1; ping -c2 -q localhost | grep transmitted; nc -w 1 web.$NAMESPACE 81 </dev/null 2>&1; echo $?']}
https-and-grpc-probes-of-a-plain-server:
  steps:
  - {create: a, spec: {containers: [{<<: *site, readinessProbe: {httpGet: {port: 8080, scheme: HTTPS}, periodSeconds: 1}}]}}
  - {create: b, spec: {containers: [{<<: *site, readinessProbe: {grpc: {port: 8080}, periodSeconds: 1}}]}}
  - {until: b, has: {phase: Running}}
  - {sleep: 5}
  - {look: a}
  - {look: b}
  - {events: b}
service-without-a-selector:
  steps:
  - {post: /api/v1/namespaces/$NAMESPACE/services, body: {metadata: {name: db}, spec: {clusterIP: None, ports: [{port: 5432}]}}}
  - {post: /apis/discovery.k8s.io/v1/namespaces/$NAMESPACE/endpointslices, body: {metadata: {name: db, labels: {kubernetes.io/service-name: db}}, addressType: IPv4, ports: [{port: 5432}], endpoints: [{addresses: [192.0.2.9], hostname: main, conditions: {ready: true}}]}}
  - {create: a, spec: {containers: [{}]}}
  - {ready: a}
  - {sleep: 2}
  - {exec: a, command: [nslookup, -type=a, main.db.$NAMESPACE.svc.cluster.local]}
