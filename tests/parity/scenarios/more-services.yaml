# Names, Services, clients, servers, and probes and hooks through the network.
chart-test-saves-the-index-page:
  steps:
  - post: /api/v1/namespaces/$NAMESPACE/services
    body:
      metadata: {name: web}
      spec:
        selector: {app: web}
        ports:
        - {port: 80, targetPort: 8080}
  - create: web
    metadata:
      labels: {app: web}
    spec:
      containers:
      - sh: mkdir -p /www; echo "ok" > /www/index.html; exec httpd -f -p 8080 -h /www
        readinessProbe:
          tcpSocket: {port: 8080}
          periodSeconds: 1
          timeoutSeconds: 3
  - {ready: web}
  - {sleep: 3}
  - create: t
    spec:
      restartPolicy: Never
      containers:
      - {sh: 'cd /tmp; wget -q web:80; echo "first $?"; cat index.html; wget -q web:80 2>&1; echo "again $?"; wget -q -O /dev/null web:80/nope
          2>&1; echo "missing $?"'}
  - until: t
    has: {phase: Succeeded}
  - {logs: t}
target-port-defaults-to-the-port:
  steps:
  - post: /api/v1/namespaces/$NAMESPACE/services
    body:
      metadata: {name: web}
      spec:
        selector: {app: web}
        ports:
        - {port: 80}
  - create: web
    metadata:
      labels: {app: web}
    spec:
      containers:
      - sh: mkdir -p /www; echo "ok" > /www/index.html; exec httpd -f -p 8080 -h /www
        readinessProbe:
          tcpSocket: {port: 8080}
          periodSeconds: 1
          timeoutSeconds: 3
  - {ready: web}
  - {sleep: 3}
  - create: t
    spec:
      restartPolicy: Never
      containers:
      - {sh: sleep 2; wget -q --spider web 2>/dev/null}
  - until: t
    has: {phase: Failed}
  - look: t
    ignore: [phases, conditions.PodReadyToStartContainers.status]
  - {logs: t}
service-declares-udp-for-a-tcp-server:
  steps:
  - post: /api/v1/namespaces/$NAMESPACE/services
    body:
      metadata: {name: good}
      spec:
        selector: {app: web}
        ports:
        - {port: 8080}
  - post: /api/v1/namespaces/$NAMESPACE/services
    body:
      metadata: {name: wrong}
      spec:
        selector: {app: web}
        ports:
        - {port: 8080, protocol: UDP}
  - create: web
    metadata:
      labels: {app: web}
    spec:
      containers:
      - sh: mkdir -p /www; echo "ok" > /www/index.html; exec httpd -f -p 8080 -h /www
        readinessProbe:
          tcpSocket: {port: 8080}
          periodSeconds: 1
          timeoutSeconds: 3
  - {ready: web}
  - {sleep: 3}
  - create: t
    spec:
      restartPolicy: Never
      containers:
      - {sh: 'for s in good wrong; do if timeout 3 wget -qO- $s:8080 2>/dev/null; then echo "$s answers"; else echo "$s does not"; fi; done'}
  - until: t
    has: {phase: Succeeded}
  - {logs: t}
client-uses-the-container-port-of-a-service:
  steps:
  - post: /api/v1/namespaces/$NAMESPACE/services
    body:
      metadata: {name: web}
      spec:
        selector: {app: web}
        ports:
        - {port: 80, targetPort: 8080}
  - create: web
    metadata:
      labels: {app: web}
    spec:
      containers:
      - sh: mkdir -p /www; echo "ok" > /www/index.html; exec httpd -f -p 8080 -h /www
        readinessProbe:
          tcpSocket: {port: 8080}
          periodSeconds: 1
          timeoutSeconds: 3
  - {ready: web}
  - {sleep: 3}
  - create: t
    spec:
      restartPolicy: Never
      containers:
      - {sh: 'for p in 80 8080; do nc -w 2 web $p </dev/null >/dev/null 2>&1; echo "$p: $?"; done'}
  - until: t
    has: {phase: Succeeded}
  - {logs: t}
deployment-replicas-all-get-requests:
  steps:
  - post: /api/v1/namespaces/$NAMESPACE/services
    body:
      metadata: {name: web}
      spec:
        selector: {app: web}
        ports:
        - {port: 80, targetPort: 8080}
  - post: /apis/apps/v1/namespaces/$NAMESPACE/deployments
    body:
      metadata: {name: web}
      spec:
        replicas: 2
        selector:
          matchLabels: {app: web}
        template:
          metadata:
            labels: {app: web}
          spec:
            nodeName: $NODE
            containers:
            - sh: mkdir -p /www; echo "$HOSTNAME" > /www/index.html; exec httpd -f -p 8080 -h /www
              readinessProbe:
                tcpSocket: {port: 8080}
                periodSeconds: 1
                timeoutSeconds: 3
  - object: /apis/apps/v1/namespaces/$NAMESPACE/deployments/web
    has: {status.readyReplicas: 2}
  - {sleep: 3}
  - create: t
    spec:
      restartPolicy: Never
      containers:
      - {sh: for i in $(seq 40); do wget -qO- web; done | sort -u | wc -l}
  - until: t
    has: {phase: Succeeded}
  - {logs: t}
session-affinity-keeps-one-backend:
  steps:
  - post: /api/v1/namespaces/$NAMESPACE/services
    body:
      metadata: {name: web}
      spec:
        selector: {app: web}
        ports:
        - {port: 80, targetPort: 8080}
        sessionAffinity: ClientIP
  - create: a
    metadata:
      labels: {app: web}
    spec:
      containers:
      - sh: mkdir -p /www; echo "a" > /www/index.html; exec httpd -f -p 8080 -h /www
        readinessProbe:
          tcpSocket: {port: 8080}
          periodSeconds: 1
          timeoutSeconds: 3
  - create: b
    metadata:
      labels: {app: web}
    spec:
      containers:
      - sh: mkdir -p /www; echo "b" > /www/index.html; exec httpd -f -p 8080 -h /www
        readinessProbe:
          tcpSocket: {port: 8080}
          periodSeconds: 1
          timeoutSeconds: 3
  - {ready: a}
  - {ready: b}
  - {sleep: 3}
  - create: t
    spec:
      restartPolicy: Never
      containers:
      - {sh: for i in $(seq 20); do wget -qO- web; done | uniq | wc -l}
  - until: t
    has: {phase: Succeeded}
  - {logs: t}
node-port-service-answers-on-its-cluster-address:
  steps:
  - post: /api/v1/namespaces/$NAMESPACE/services
    body:
      metadata: {name: web}
      spec:
        selector: {app: web}
        ports:
        - {port: 80, targetPort: 8080}
        type: NodePort
  - create: web
    metadata:
      labels: {app: web}
    spec:
      containers:
      - sh: mkdir -p /www; echo "ok" > /www/index.html; exec httpd -f -p 8080 -h /www
        readinessProbe:
          tcpSocket: {port: 8080}
          periodSeconds: 1
          timeoutSeconds: 3
  - {ready: web}
  - {sleep: 3}
  - create: t
    spec:
      restartPolicy: Never
      containers:
      - {sh: wget -qO- web; echo "$WEB_PORT_80_TCP_PROTO $WEB_PORT_80_TCP_PORT"}
  - until: t
    has: {phase: Succeeded}
  - {logs: t}
service-arrives-after-its-client:
  steps:
  - create: web
    metadata:
      labels: {app: web}
    spec:
      containers:
      - sh: mkdir -p /www; echo "ok" > /www/index.html; exec httpd -f -p 8080 -h /www
        readinessProbe:
          tcpSocket: {port: 8080}
          periodSeconds: 1
          timeoutSeconds: 3
  - create: t
    spec:
      containers:
      - {}
  - {ready: web}
  - {ready: t}
  - post: /api/v1/namespaces/$NAMESPACE/services
    body:
      metadata: {name: late}
      spec:
        selector: {app: web}
        ports:
        - {port: 80, targetPort: 8080}
  - {sleep: 4}
  - exec: t
    command: [sh, -c, 'echo "variable: ${LATE_SERVICE_HOST:-unset}"; wget -qO- late']
service-links-off-leaves-names-working:
  steps:
  - post: /api/v1/namespaces/$NAMESPACE/services
    body:
      metadata: {name: web}
      spec:
        selector: {app: web}
        ports:
        - {port: 80, targetPort: 8080}
  - create: web
    metadata:
      labels: {app: web}
    spec:
      containers:
      - sh: mkdir -p /www; echo "ok" > /www/index.html; exec httpd -f -p 8080 -h /www
        readinessProbe:
          tcpSocket: {port: 8080}
          periodSeconds: 1
          timeoutSeconds: 3
  - {ready: web}
  - {sleep: 3}
  - create: t
    spec:
      restartPolicy: Never
      enableServiceLinks: false
      containers:
      - {sh: env | grep -c '^WEB_'; wget -qO- web.$NAMESPACE.svc.cluster.local.}
  - until: t
    has: {phase: Succeeded}
  - {logs: t}
not-ready-addresses-are-published-on-request:
  steps:
  - post: /api/v1/namespaces/$NAMESPACE/services
    body:
      metadata: {name: strict}
      spec:
        selector: {app: db}
        ports:
        - {port: 8080}
  - post: /api/v1/namespaces/$NAMESPACE/services
    body:
      metadata: {name: loose}
      spec:
        selector: {app: db}
        ports:
        - {port: 8080}
        publishNotReadyAddresses: true
  - create: db
    metadata:
      labels: {app: db}
    spec:
      containers:
      - sh: mkdir -p /www; echo "booting" > /www/index.html; exec httpd -f -p 8080 -h /www
        readinessProbe:
          httpGet: {path: /ready, port: 8080}
          periodSeconds: 1
          timeoutSeconds: 3
  - until: db
    has: {phase: Running}
  - {sleep: 4}
  - create: t
    spec:
      restartPolicy: Never
      containers:
      - {sh: 'for s in strict loose; do wget -qO- $s:8080 2>/dev/null; echo "$s $?"; done'}
  - until: t
    has: {phase: Succeeded}
  - {logs: t}
replaced-pod-serves-under-the-same-name:
  steps:
  - post: /api/v1/namespaces/$NAMESPACE/services
    body:
      metadata: {name: web}
      spec:
        selector: {app: web}
        ports:
        - {port: 80, targetPort: 8080}
  - create: t
    spec:
      containers:
      - {}
  - create: a
    metadata:
      labels: {app: web}
    spec:
      containers:
      - sh: mkdir -p /www; echo "v1" > /www/index.html; exec httpd -f -p 8080 -h /www
        readinessProbe:
          tcpSocket: {port: 8080}
          periodSeconds: 1
          timeoutSeconds: 3
  - {ready: a}
  - {ready: t}
  - {sleep: 3}
  - exec: t
    command: [sh, -c, wget -qO- web]
  - create: b
    metadata:
      labels: {app: web}
    spec:
      containers:
      - sh: mkdir -p /www; echo "v2" > /www/index.html; exec httpd -f -p 8080 -h /www
        readinessProbe:
          tcpSocket: {port: 8080}
          periodSeconds: 1
          timeoutSeconds: 3
  - {ready: b}
  - {delete: a}
  - {gone: a}
  - {sleep: 2}
  - exec: t
    command: [sh, -c, for i in 1 2 3 4; do wget -qO- web; done]
parallel-members-wait-for-a-quorum:
  steps:
  - post: /api/v1/namespaces/$NAMESPACE/services
    body:
      metadata: {name: kv}
      spec:
        selector: {app: kv}
        ports:
        - {port: 2380}
        clusterIP: None
        publishNotReadyAddresses: true
  - post: /apis/apps/v1/namespaces/$NAMESPACE/statefulsets
    body:
      metadata: {name: kv}
      spec:
        serviceName: kv
        podManagementPolicy: Parallel
        replicas: 3
        selector:
          matchLabels: {app: kv}
        template:
          metadata:
            labels: {app: kv}
          spec:
            nodeName: $NODE
            containers:
            - sh: |
                mkdir /www; hostname > /www/id; httpd -p 2380 -h /www
                for i in 0 1 2; do
                  until wget -qO- http://kv-$i.kv.$NAMESPACE.svc:2380/id 2>/dev/null; do sleep 1; done
                done
                touch /tmp/joined; exec sleep 3600
              readinessProbe:
                exec:
                  command: [test, -f, /tmp/joined]
                periodSeconds: 1
                timeoutSeconds: 3
  - {ready: kv-0}
  - {ready: kv-2}
  - {logs: kv-0}
  - {logs: kv-2}
member-waits-for-its-own-unready-name:
  steps:
  - post: /api/v1/namespaces/$NAMESPACE/services
    body:
      metadata: {name: db}
      spec:
        selector: {app: db}
        ports:
        - {port: 5432}
        clusterIP: None
  - create: a
    metadata:
      labels: {app: db}
    spec:
      hostname: db-0
      subdomain: db
      initContainers:
      - {name: wait, sh: echo waiting; until nslookup db-0.db.$NAMESPACE.svc.cluster.local >/dev/null 2>&1; do sleep 1; done; echo resolved}
      containers:
      - {}
  - until: a
    has: {initContainerStatuses.wait.started: true}
  - {sleep: 7}
  - {look: a}
  - {logs: a, query: container=wait}
srv-records-list-the-peers:
  steps:
  - post: /api/v1/namespaces/$NAMESPACE/services
    body:
      metadata: {name: mq}
      spec:
        selector: {app: mq}
        ports:
        - {name: amqp, port: 5672}
        clusterIP: None
  - create: a
    metadata:
      labels: {app: mq}
    spec:
      hostname: mq-a
      subdomain: mq
      containers:
      - {}
  - create: b
    metadata:
      labels: {app: mq}
    spec:
      hostname: mq-b
      subdomain: mq
      containers:
      - {}
  - {ready: a}
  - {ready: b}
  - {sleep: 3}
  - create: t
    spec:
      restartPolicy: Never
      containers:
      - {sh: 'nslookup -type=srv _amqp._tcp.mq.$NAMESPACE.svc.cluster.local | awk ''/service =/ {print $(NF-1), $NF}'' | sort'}
  - until: t
    has: {phase: Succeeded}
  - {logs: t}
pod-is-reached-by-its-dashed-address:
  steps:
  - create: a
    spec:
      restartPolicy: Never
      containers:
      - sh: |
          echo me > /tmp/index.html; httpd -p 8080 -h /tmp; sleep 1
          wget -qO- "http://$(echo $POD_IP | tr . -).$NAMESPACE.pod.cluster.local:8080/"
          wget -qO- "http://$HOSTNAME:8080/"
        env:
        - name: POD_IP
          valueFrom:
            fieldRef: {fieldPath: status.podIP}
  - until: a
    has: {phase: Succeeded}
  - {logs: a}
bare-pod-name-does-not-resolve:
  steps:
  - create: backend
    metadata:
      labels: {app: backend}
    spec:
      containers:
      - sh: mkdir -p /www; echo "ok" > /www/index.html; exec httpd -f -p 8080 -h /www
        readinessProbe:
          tcpSocket: {port: 8080}
          periodSeconds: 1
          timeoutSeconds: 3
  - {ready: backend}
  - {sleep: 3}
  - create: t
    spec:
      restartPolicy: Never
      containers:
      - {sh: sleep 2; ping -c 1 backend 2>&1}
  - until: t
    has: {phase: Failed}
  - look: t
    ignore: [phases]
  - {logs: t}
ping-summary-for-a-peer:
  steps:
  - post: /api/v1/namespaces/$NAMESPACE/services
    body:
      metadata: {name: grid}
      spec:
        selector: {app: g}
        clusterIP: None
  - create: a
    metadata:
      labels: {app: g}
    spec:
      hostname: w0
      subdomain: grid
      containers:
      - {}
  - {ready: a}
  - {sleep: 3}
  - create: t
    spec:
      restartPolicy: Never
      containers:
      - {sh: 'ping -c 2 -W 2 w0.grid | grep transmitted; ping -q -c 1 w1.grid 2>&1; echo "absent $?"'}
  - until: t
    has: {phase: Succeeded}
  - {logs: t}
cluster-domain-is-read-from-resolv-conf:
  steps:
  - create: t
    spec:
      restartPolicy: Never
      dnsConfig:
        options:
        - {name: ndots, value: '2'}
        - {name: single-request-reopen}
      containers:
      - sh: |
          domain=$(awk '/^search/ {for (i = 2; i <= NF; i++) if ($i ~ /^svc\./) print substr($i, 5)}' /etc/resolv.conf)
          echo "domain $domain"; grep options /etc/resolv.conf | tr ' ' '\n' | sort
          nslookup kubernetes.default.svc.$domain | grep '^Name'
  - until: t
    has: {phase: Succeeded}
  - {logs: t}
dns-policy-none-has-only-its-own-searches:
  steps:
  - post: /api/v1/namespaces/$NAMESPACE/services
    body:
      metadata: {name: web}
      spec:
        selector: {app: web}
        ports:
        - {port: 80, targetPort: 8080}
  - create: web
    metadata:
      labels: {app: web}
    spec:
      containers:
      - sh: mkdir -p /www; echo "ok" > /www/index.html; exec httpd -f -p 8080 -h /www
        readinessProbe:
          tcpSocket: {port: 8080}
          periodSeconds: 1
          timeoutSeconds: 3
  - {ready: web}
  - {sleep: 3}
  - create: t
    spec:
      restartPolicy: Never
      dnsPolicy: None
      dnsConfig:
        nameservers: [10.96.0.10]
        searches: [svc.cluster.local]
      containers:
      - {sh: for h in web web.$NAMESPACE web.$NAMESPACE.svc.cluster.local; do wget -qO- $h 2>&1; done}
  - until: t
    has: {phase: Succeeded}
  - {logs: t}
external-name-leads-nowhere:
  steps:
  - post: /api/v1/namespaces/$NAMESPACE/services
    body:
      metadata: {name: db}
      spec: {type: ExternalName, externalName: gone.$NAMESPACE.svc.cluster.local}
  - {sleep: 2}
  - create: t
    spec:
      restartPolicy: Never
      containers:
      - {sh: 'sleep 2; nslookup -type=cname db.$NAMESPACE.svc.cluster.local | grep canonical; wget -qO- http://db:5432/ 2>&1'}
  - until: t
    has: {phase: Failed}
  - look: t
    ignore: [phases]
  - {logs: t}
init-waits-for-several-dependencies:
  steps:
  - post: /api/v1/namespaces/$NAMESPACE/services
    body:
      metadata: {name: db}
      spec:
        selector: {app: db}
        ports:
        - {port: 5432}
  - post: /api/v1/namespaces/$NAMESPACE/services
    body:
      metadata: {name: cache}
      spec:
        selector: {app: cache}
        ports:
        - {port: 6379}
  - create: db
    metadata:
      labels: {app: db}
    spec:
      containers:
      - sh: mkdir -p /www; echo "ok" > /www/index.html; exec httpd -f -p 5432 -h /www
        readinessProbe:
          tcpSocket: {port: 5432}
          periodSeconds: 1
          timeoutSeconds: 3
  - {ready: db}
  - {sleep: 2}
  - create: a
    spec:
      initContainers:
      - name: wait
        sh: |
          for target in $(echo $WAIT_FOR | tr , ' '); do
            until nc -w 1 ${target%:*} ${target#*:} </dev/null >/dev/null 2>&1; do sleep 1; done
            echo "$target is up"
          done
        env:
        - {name: WAIT_FOR, value: 'db:5432,cache:6379'}
      containers:
      - {}
  - until: a
    has: {initContainerStatuses.wait.started: true}
  - {sleep: 4}
  - {logs: a, query: container=wait}
  - create: cache
    metadata:
      labels: {app: cache}
    spec:
      containers:
      - sh: mkdir -p /www; echo "ok" > /www/index.html; exec httpd -f -p 6379 -h /www
        readinessProbe:
          tcpSocket: {port: 6379}
          periodSeconds: 1
          timeoutSeconds: 3
  - {ready: a}
  - {logs: a, query: container=wait}
nc-loop-serves-a-canned-response:
  steps:
  - post: /api/v1/namespaces/$NAMESPACE/services
    body:
      metadata: {name: stub}
      spec:
        selector: {app: stub}
        ports:
        - {port: 80, targetPort: 8080}
  - create: stub
    metadata:
      labels: {app: stub}
    spec:
      containers:
      - {sh: 'while true; do printf ''HTTP/1.1 503 Service Unavailable\r\nContent-Length: 0\r\nConnection: close\r\n\r\n'' | nc -l -p 8080 >/dev/null;
          done'}
  - {ready: stub}
  - {sleep: 4}
  - create: t
    spec:
      restartPolicy: Never
      containers:
      - {sh: 'sleep 2; wget -qO- http://stub/health 2>&1'}
  - until: t
    has: {phase: Failed}
  - look: t
    ignore: [phases]
  - {logs: t}
raw-http-request-through-nc:
  steps:
  - post: /api/v1/namespaces/$NAMESPACE/services
    body:
      metadata: {name: web}
      spec:
        selector: {app: web}
        ports:
        - {port: 80, targetPort: 8080}
  - create: web
    metadata:
      labels: {app: web}
    spec:
      containers:
      - sh: mkdir -p /www; echo "hello" > /www/index.html; exec httpd -f -p 8080 -h /www
        readinessProbe:
          tcpSocket: {port: 8080}
          periodSeconds: 1
          timeoutSeconds: 3
  - {ready: web}
  - {sleep: 3}
  - create: t
    spec:
      restartPolicy: Never
      containers:
      - sh: |
          printf 'GET / HTTP/1.0\r\nHost: web\r\n\r\n' | nc -w 3 web 80 | tr -d '\r' | sed -n '1p;/^Content-Length/p;$p'
          printf 'GET /none HTTP/1.0\r\n\r\n' | nc -w 3 web 80 | head -n 1 | cut -d' ' -f2
  - until: t
    has: {phase: Succeeded}
  - {logs: t}
job-posts-settings-to-an-api:
  steps:
  - post: /api/v1/namespaces/$NAMESPACE/services
    body:
      metadata: {name: api}
      spec:
        selector: {app: api}
        ports:
        - {port: 80, targetPort: 8080}
  - post: /api/v1/namespaces/$NAMESPACE/configmaps
    body:
      metadata: {name: cgi}
      data:
        set: |
          #!/bin/sh
          body=$(head -c "$CONTENT_LENGTH")
          echo "Content-Type: text/plain"
          echo
          echo "$REQUEST_METHOD $CONTENT_TYPE $body"
  - create: api
    metadata:
      labels: {app: api}
    spec:
      volumes:
      - name: cgi
        configMap: {name: cgi, defaultMode: 493}
      containers:
      - command: [httpd, -f, -p, '8080', -h, /www]
        readinessProbe:
          tcpSocket: {port: 8080}
          periodSeconds: 1
          timeoutSeconds: 3
        volumeMounts:
        - {name: cgi, mountPath: /www/cgi-bin}
  - {ready: api}
  - {sleep: 3}
  - create: t
    spec:
      restartPolicy: Never
      containers:
      - sh: |
          wget -qO- --header 'Content-Type: application/json' --post-data '{"replicas":2}' http://api/cgi-bin/set
          wget -qO- --post-data x=1 http://api/cgi-bin/sett 2>&1; echo "wrong path $?"
  - until: t
    has: {phase: Succeeded}
  - {logs: t}
job-tells-its-proxy-to-quit:
  steps:
  - create: a
    spec:
      restartPolicy: Never
      containers:
      - {sh: sleep 3; echo work done; until echo quit | nc 127.0.0.1 15020 2>/dev/null; do sleep 1; done}
      - {name: proxy, sh: word=$(nc -l -p 15020); echo "proxy heard $word"}
  - until: a
    has: {phase: Succeeded}
  - {logs: a, query: container=main}
  - {logs: a, query: container=proxy}
readiness-depends-on-an-upstream:
  steps:
  - post: /api/v1/namespaces/$NAMESPACE/services
    body:
      metadata: {name: db}
      spec:
        selector: {app: db}
        ports:
        - {port: 8080}
  - {sleep: 1}
  - create: app
    spec:
      containers:
      - readinessProbe:
          exec:
            command: [wget, -q, -O, /dev/null, 'http://db:8080/']
          periodSeconds: 1
          timeoutSeconds: 3
          failureThreshold: 1
  - until: app
    has: {phase: Running}
  - {sleep: 2}
  - {look: app}
  - create: db
    metadata:
      labels: {app: db}
    spec:
      containers:
      - sh: mkdir -p /www; echo "ok" > /www/index.html; exec httpd -f -p 8080 -h /www
        readinessProbe:
          tcpSocket: {port: 8080}
          periodSeconds: 1
          timeoutSeconds: 3
  - {ready: app}
  - {delete: db}
  - until: app
    has: {conditions.Ready.status: 'False'}
  - {events: app}
http-probes-on-a-redirect-and-a-login:
  steps:
  - create: a
    spec:
      containers:
      - sh: mkdir -p /www/ui; echo ok > /www/ui/index.html; exec httpd -f -p 8080 -h /www
        readinessProbe:
          httpGet: {path: /ui, port: 8080}
          periodSeconds: 1
          timeoutSeconds: 3
  - create: b
    spec:
      containers:
      - sh: mkdir /www; echo ok > /www/index.html; echo /:u:p > /tmp/c; exec httpd -f -p 8080 -h /www -c /tmp/c
        readinessProbe:
          httpGet: {path: /, port: 8080}
          periodSeconds: 1
          timeoutSeconds: 3
  - create: c
    spec:
      containers:
      - sh: mkdir /www; echo ok > /www/index.html; echo /:u:p > /tmp/c; exec httpd -f -p 8080 -h /www -c /tmp/c
        readinessProbe:
          httpGet:
            path: /
            port: 8080
            httpHeaders:
            - {name: Authorization, value: Basic dTpw}
          periodSeconds: 1
          timeoutSeconds: 3
  - {ready: a}
  - {ready: c}
  - until: b
    has: {phase: Running}
  - {sleep: 3}
  - {look: a}
  - {look: b}
  - {look: c}
https-probe-against-a-plain-server:
  steps:
  - create: a
    spec:
      containers:
      - sh: mkdir -p /www; echo "ok" > /www/index.html; exec httpd -f -p 8080 -h /www
        readinessProbe:
          httpGet: {path: /, port: 8080, scheme: HTTPS}
          periodSeconds: 1
          timeoutSeconds: 1
  - until: a
    has: {phase: Running}
  - {sleep: 10}
  - {look: a}
  - {events: a}
http-pre-stop-hook-reaches-the-server:
  steps:
  - post: /api/v1/namespaces/$NAMESPACE/configmaps
    body:
      metadata: {name: cgi}
      data:
        drain: |
          #!/bin/sh
          echo "drain by $REQUEST_METHOD" >> /out/log
          echo "Content-Type: text/plain"
          echo
          echo ok
  - create: a
    spec:
      terminationGracePeriodSeconds: 10
      volumes:
      - name: cgi
        configMap: {name: cgi, defaultMode: 493}
      - name: h
        hostPath: {path: /run/$NAMESPACE, type: DirectoryOrCreate}
      containers:
      - sh: trap 'echo term >> /out/log; exit 0' TERM; httpd -p 8080 -h /www; sleep 600 & wait
        readinessProbe:
          tcpSocket: {port: 8080}
          periodSeconds: 1
          timeoutSeconds: 3
        lifecycle:
          preStop:
            httpGet: {path: /cgi-bin/drain, port: 8080}
        volumeMounts:
        - {name: cgi, mountPath: /www/cgi-bin}
        - {name: h, mountPath: /out}
  - {ready: a}
  - {delete: a}
  - {gone: a}
  - create: b
    spec:
      restartPolicy: Never
      volumes:
      - name: h
        hostPath: {path: /run/$NAMESPACE, type: DirectoryOrCreate}
      containers:
      - sh: cat /out/log
        volumeMounts:
        - {name: h, mountPath: /out}
  - until: b
    has: {phase: Succeeded}
  - {logs: b}
