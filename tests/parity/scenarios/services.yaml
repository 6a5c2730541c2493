# Names, Services, clients, servers, and probes and hooks through the network.
every-form-of-a-service-name:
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
      - sh: |
          for host in web web.$NAMESPACE web.$NAMESPACE.svc web.$NAMESPACE.svc.cluster.local web.svc web.default web.$NAMESPACE.cluster.local; do
            echo "$host: $(wget -qO- http://$host/ 2>/dev/null || echo failed)"
          done
  - until: t
    has: {phase: Succeeded}
  - {logs: t}
chart-test-reads-the-status-line:
  steps:
  - post: /api/v1/namespaces/$NAMESPACE/services
    body:
      metadata: {name: web}
      spec:
        selector: {app: web}
        ports:
        - {port: 3000, targetPort: 8080}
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
      - sh: |
          sleep 2
          for path in / /api/health; do
            code=$(wget -S --spider http://web:3000$path 2>&1 | awk '/^  HTTP/ {print $2}')
            echo "$path $code"
          done
          [ "$code" = 200 ]
  - until: t
    has: {phase: Failed}
  - look: t
    ignore: [phases]
  - {logs: t}
named-target-port-differs-between-pods:
  steps:
  - post: /api/v1/namespaces/$NAMESPACE/services
    body:
      metadata: {name: old}
      spec:
        selector: {v: '1'}
        ports:
        - {port: 80, targetPort: http}
  - post: /api/v1/namespaces/$NAMESPACE/services
    body:
      metadata: {name: new}
      spec:
        selector: {v: '2'}
        ports:
        - {port: 80, targetPort: http}
  - create: a
    metadata:
      labels: {v: '1'}
    spec:
      containers:
      - sh: mkdir -p /www; echo "one" > /www/index.html; exec httpd -f -p 8080 -h /www
        ports:
        - {name: http, containerPort: 8080}
        readinessProbe:
          tcpSocket: {port: 8080}
          periodSeconds: 1
          timeoutSeconds: 3
  - create: b
    metadata:
      labels: {v: '2'}
    spec:
      containers:
      - sh: mkdir -p /www; echo "two" > /www/index.html; exec httpd -f -p 9090 -h /www
        ports:
        - {name: http, containerPort: 9090}
        readinessProbe:
          tcpSocket: {port: 9090}
          periodSeconds: 1
          timeoutSeconds: 3
  - {ready: a}
  - {ready: b}
  - {sleep: 3}
  - create: t
    spec:
      restartPolicy: Never
      containers:
      - {sh: wget -qO- old && wget -qO- new}
  - until: t
    has: {phase: Succeeded}
  - {logs: t}
target-port-name-is-not-declared:
  steps:
  - post: /api/v1/namespaces/$NAMESPACE/services
    body:
      metadata: {name: web}
      spec:
        selector: {app: web}
        ports:
        - {port: 80, targetPort: http}
  - create: web
    metadata:
      labels: {app: web}
    spec:
      containers:
      - sh: mkdir -p /www; echo "ok" > /www/index.html; exec httpd -f -p 8080 -h /www
        ports:
        - {name: web, containerPort: 8080}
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
      - {sh: 'sleep 2; nslookup web.$NAMESPACE.svc.cluster.local >/dev/null && echo the name resolves; wget -qO- http://web/ 2>/dev/null'}
  - until: t
    has: {phase: Failed}
  - look: t
    ignore: [phases]
  - {logs: t}
two-ports-reach-two-containers:
  steps:
  - post: /api/v1/namespaces/$NAMESPACE/services
    body:
      metadata: {name: app}
      spec:
        selector: {app: app}
        ports:
        - {name: http, port: 80, targetPort: 8080}
        - {name: metrics, port: 9100}
  - create: app
    metadata:
      labels: {app: app}
    spec:
      containers:
      - sh: mkdir -p /www; echo "page" > /www/index.html; exec httpd -f -p 8080 -h /www
        readinessProbe:
          tcpSocket: {port: 8080}
          periodSeconds: 1
          timeoutSeconds: 3
      - name: exporter
        sh: mkdir -p /www; echo "up 1" > /www/index.html; exec httpd -f -p 9100 -h /www
        readinessProbe:
          tcpSocket: {port: 9100}
          periodSeconds: 1
          timeoutSeconds: 3
  - {ready: app}
  - {sleep: 3}
  - create: t
    spec:
      restartPolicy: Never
      containers:
      - {sh: 'wget -qO- app; wget -qO- app:$APP_SERVICE_PORT_METRICS; env | grep ''^APP_SERVICE_PORT'' | sort'}
  - until: t
    has: {phase: Succeeded}
  - {logs: t}
selector-needs-every-label:
  steps:
  - post: /api/v1/namespaces/$NAMESPACE/services
    body:
      metadata: {name: primary}
      spec:
        selector: {app: db, role: primary}
        ports:
        - {port: 8080}
  - post: /api/v1/namespaces/$NAMESPACE/services
    body:
      metadata: {name: any}
      spec:
        selector: {app: db}
        ports:
        - {port: 8080}
  - post: /api/v1/namespaces/$NAMESPACE/services
    body:
      metadata: {name: replica}
      spec:
        selector: {app: db, role: replica}
        ports:
        - {port: 8080}
  - create: db
    metadata:
      labels: {app: db, role: primary}
    spec:
      containers:
      - sh: mkdir -p /www; echo "rows" > /www/index.html; exec httpd -f -p 8080 -h /www
        readinessProbe:
          tcpSocket: {port: 8080}
          periodSeconds: 1
          timeoutSeconds: 3
  - {ready: db}
  - {sleep: 3}
  - create: t
    spec:
      restartPolicy: Never
      containers:
      - {sh: 'for s in primary any replica; do wget -qO- $s:8080 2>/dev/null; echo "$s $?"; done'}
  - until: t
    has: {phase: Succeeded}
  - {logs: t}
relabelling-moves-the-traffic:
  steps:
  - post: /api/v1/namespaces/$NAMESPACE/services
    body:
      metadata: {name: leader}
      spec:
        selector: {role: leader}
        ports:
        - {port: 80, targetPort: 8080}
  - create: a
    metadata:
      labels: {role: leader}
    spec:
      containers:
      - sh: mkdir -p /www; echo "a" > /www/index.html; exec httpd -f -p 8080 -h /www
        readinessProbe:
          tcpSocket: {port: 8080}
          periodSeconds: 1
          timeoutSeconds: 3
  - create: b
    metadata:
      labels: {role: follower}
    spec:
      containers:
      - sh: mkdir -p /www; echo "b" > /www/index.html; exec httpd -f -p 8080 -h /www
        readinessProbe:
          tcpSocket: {port: 8080}
          periodSeconds: 1
          timeoutSeconds: 3
  - create: t
    spec:
      containers:
      - {}
  - {ready: a}
  - {ready: b}
  - {ready: t}
  - {sleep: 3}
  - exec: t
    command: [sh, -c, wget -qO- leader]
  - patch: a
    with:
      metadata:
        labels: {role: follower}
  - patch: b
    with:
      metadata:
        labels: {role: leader}
  - {sleep: 4}
  - exec: t
    command: [sh, -c, wget -qO- leader]
unready-pod-leaves-its-service:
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
  - create: web
    metadata:
      labels: {app: web}
    spec:
      containers:
      - sh: mkdir -p /www; echo "ok" > /www/index.html; exec httpd -f -p 8080 -h /www
        readinessProbe:
          exec:
            command: [sh, -c, test ! -e /tmp/maintenance]
          periodSeconds: 1
          timeoutSeconds: 3
          failureThreshold: 1
  - {ready: web}
  - {sleep: 3}
  - {ready: t}
  - exec: t
    command: [sh, -c, wget -qO- web]
  - exec: web
    command: [sh, -c, touch /tmp/maintenance]
  - until: web
    has: {conditions.Ready.status: 'False'}
  - {sleep: 4}
  - exec: t
    command: [sh, -c, wget -qO- web]
  - exec: web
    command: [sh, -c, 'wget -qO- 127.0.0.1:8080']
server-bound-to-loopback-only:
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
      - sh: echo ok > /tmp/index.html; exec httpd -f -p 127.0.0.1:8080 -h /tmp
        readinessProbe:
          exec:
            command: [sh, -c, 'wget -q --spider http://127.0.0.1:8080/']
          periodSeconds: 1
          timeoutSeconds: 3
  - {ready: web}
  - {sleep: 3}
  - create: t
    spec:
      restartPolicy: Never
      containers:
      - {sh: sleep 2; wget -qO- web 2>/dev/null}
  - until: t
    has: {phase: Failed}
  - look: t
    ignore: [phases]
  - {logs: t}
http-probe-misses-a-loopback-server:
  steps:
  - create: a
    spec:
      containers:
      - sh: echo ok > /tmp/index.html; exec httpd -f -p 127.0.0.1:8080 -h /tmp
        readinessProbe:
          httpGet: {path: /, port: 8080}
          periodSeconds: 1
          timeoutSeconds: 3
  - until: a
    has: {phase: Running}
  - {sleep: 4}
  - {look: a}
  - {events: a}
  - exec: a
    command: [sh, -c, 'wget -qO- 127.0.0.1:8080']
stateful-set-member-clones-its-predecessor:
  steps:
  - post: /api/v1/namespaces/$NAMESPACE/services
    body:
      metadata: {name: db}
      spec:
        selector: {app: db}
        ports:
        - {port: 8080}
        clusterIP: None
  - post: /apis/apps/v1/namespaces/$NAMESPACE/statefulsets
    body:
      metadata: {name: db}
      spec:
        serviceName: db
        replicas: 2
        selector:
          matchLabels: {app: db}
        template:
          metadata:
            labels: {app: db}
          spec:
            nodeName: $NODE
            volumes:
            - name: d
              emptyDir: {}
            initContainers:
            - name: clone
              sh: |
                n=${HOSTNAME##*-}
                [ "$n" = 0 ] && exit 0
                until wget -q -O /data/history http://db-$((n - 1)).db:8080/history 2>/dev/null; do sleep 1; done
              volumeMounts:
              - {name: d, mountPath: /data}
            containers:
            - sh: echo $HOSTNAME >> /data/history; exec httpd -f -p 8080 -h /data
              readinessProbe:
                httpGet: {path: /history, port: 8080}
                periodSeconds: 1
                timeoutSeconds: 3
              volumeMounts:
              - {name: d, mountPath: /data}
  - {ready: db-1}
  - exec: db-1
    command: [sh, -c, cat /data/history; hostname -f]
headless-lookup-counts-the-members:
  steps:
  - post: /api/v1/namespaces/$NAMESPACE/services
    body:
      metadata: {name: ring}
      spec:
        selector: {app: ring}
        ports:
        - {port: 7000}
        clusterIP: None
  - create: a
    metadata:
      labels: {app: ring}
    spec:
      containers:
      - {}
  - create: b
    metadata:
      labels: {app: ring}
    spec:
      containers:
      - {}
  - create: c
    metadata:
      labels: {app: ring}
    spec:
      containers:
      - readinessProbe:
          exec:
            command: ['false']
          periodSeconds: 1
          timeoutSeconds: 3
  - {ready: a}
  - {ready: b}
  - until: c
    has: {phase: Running}
  - {sleep: 3}
  - create: t
    spec:
      restartPolicy: Never
      containers:
      - {sh: 'nslookup -type=a ring.$NAMESPACE.svc.cluster.local | awk ''/^Name:/ {getline; print $2}'' | sort -u | wc -l'}
  - until: t
    has: {phase: Succeeded}
  - {logs: t}
headless-service-does-not-map-ports:
  steps:
  - post: /api/v1/namespaces/$NAMESPACE/services
    body:
      metadata: {name: web}
      spec:
        selector: {app: web}
        ports:
        - {port: 80, targetPort: 8080}
        clusterIP: None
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
      - {sh: 'for p in 80 8080; do wget -qO- web:$p 2>/dev/null; echo "$p: $?"; done; echo "variable: ${WEB_SERVICE_HOST:-none}"'}
  - until: t
    has: {phase: Succeeded}
  - {logs: t}
subdomain-does-not-match-the-service:
  steps:
  - post: /api/v1/namespaces/$NAMESPACE/services
    body:
      metadata: {name: kv-headless}
      spec:
        selector: {app: kv}
        ports:
        - {port: 8080}
        clusterIP: None
  - create: a
    metadata:
      labels: {app: kv}
    spec:
      hostname: kv-0
      subdomain: kv
      containers:
      - sh: mkdir -p /www; echo "ok" > /www/index.html; exec httpd -f -p 8080 -h /www
        readinessProbe:
          tcpSocket: {port: 8080}
          periodSeconds: 1
          timeoutSeconds: 3
  - {ready: a}
  - {sleep: 3}
  - create: t
    spec:
      restartPolicy: Never
      containers:
      - {sh: 'for h in kv-0.kv kv-0.kv-headless kv-headless; do wget -qO- http://$h:8080/ 2>&1; done'}
  - until: t
    has: {phase: Succeeded}
  - {logs: t}
own-address-agrees-everywhere:
  steps:
  - post: /api/v1/namespaces/$NAMESPACE/services
    body:
      metadata: {name: peers}
      spec:
        selector: {app: p}
        clusterIP: None
        publishNotReadyAddresses: true
  - create: a
    metadata:
      labels: {app: p}
    spec:
      restartPolicy: Never
      hostname: n0
      subdomain: peers
      containers:
      - sh: |
          [ "$(hostname -i)" = "$POD_IP" ] && echo hostname agrees
          grep "^$POD_IP" /etc/hosts | cut -f2-
          seen=$(ping -c 1 n0.peers.$NAMESPACE.svc.cluster.local | awk -F'[()]' '/^PING/ {print $2}')
          [ "$seen" = "$POD_IP" ] && echo ping agrees
          hostname -s; hostname -d
        env:
        - name: POD_IP
          valueFrom:
            fieldRef: {fieldPath: status.podIP}
  - until: a
    has: {phase: Succeeded}
  - {logs: a}
nslookup-of-a-missing-service:
  steps:
  - create: t
    spec:
      restartPolicy: Never
      containers:
      - {sh: sleep 2; nslookup -type=a queue.$NAMESPACE.svc.cluster.local}
  - until: t
    has: {phase: Failed}
  - look: t
    ignore: [phases]
  - {logs: t}
lookup-matches-the-service-variable:
  steps:
  - post: /api/v1/namespaces/$NAMESPACE/services
    body:
      metadata: {name: cache}
      spec:
        selector: {app: cache}
        ports:
        - {port: 6379}
  - {sleep: 2}
  - create: t
    spec:
      restartPolicy: Never
      containers:
      - sh: |
          ip=$(nslookup cache.$NAMESPACE.svc.cluster.local | grep -A1 '^Name:' | sed -n 's/^Address: *//p')
          [ "$ip" = "$CACHE_SERVICE_HOST" ] && echo same address
          echo "$CACHE_PORT" | sed "s/$ip/IP/"
          nslookup "$ip" | awk '/name =/ {print $NF}'
  - until: t
    has: {phase: Succeeded}
  - {logs: t}
extra-search-domain-finds-a-member:
  steps:
  - post: /api/v1/namespaces/$NAMESPACE/services
    body:
      metadata: {name: shards}
      spec:
        selector: {app: s}
        ports:
        - {port: 8080}
        clusterIP: None
  - create: a
    metadata:
      labels: {app: s}
    spec:
      hostname: s0
      subdomain: shards
      containers:
      - sh: mkdir -p /www; echo "shard" > /www/index.html; exec httpd -f -p 8080 -h /www
        readinessProbe:
          tcpSocket: {port: 8080}
          periodSeconds: 1
          timeoutSeconds: 3
  - {ready: a}
  - {sleep: 3}
  - create: t
    spec:
      restartPolicy: Never
      dnsConfig:
        searches: [shards.$NAMESPACE.svc.cluster.local]
      containers:
      - {sh: 'grep ^search /etc/resolv.conf; wget -qO- s0:8080'}
  - create: u
    spec:
      restartPolicy: Never
      containers:
      - {sh: 'wget -qO- s0:8080 2>&1; echo $?'}
  - until: t
    has: {phase: Succeeded}
  - {logs: t}
  - until: u
    has: {phase: Succeeded}
  - {logs: u}
default-dns-policy-loses-cluster-names:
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
      dnsPolicy: Default
      containers:
      - {sh: 'wget -qO- http://web/ 2>&1; echo "by name $?"; wget -qO- http://$WEB_SERVICE_HOST/; echo "by address $?"'}
  - until: t
    has: {phase: Succeeded}
  - {logs: t}
host-alias-shadows-a-service:
  steps:
  - post: /api/v1/namespaces/$NAMESPACE/services
    body:
      metadata: {name: api}
      spec:
        selector: {app: api}
        ports:
        - {port: 8080}
  - create: api
    metadata:
      labels: {app: api}
    spec:
      containers:
      - sh: mkdir -p /www; echo "remote" > /www/index.html; exec httpd -f -p 8080 -h /www
        readinessProbe:
          tcpSocket: {port: 8080}
          periodSeconds: 1
          timeoutSeconds: 3
  - {ready: api}
  - {sleep: 3}
  - create: t
    spec:
      restartPolicy: Never
      hostAliases:
      - ip: 127.0.0.1
        hostnames: [api, api.test]
      containers:
      - {sh: 'echo local > /tmp/index.html; httpd -p 8080 -h /tmp; sleep 1; wget -qO- api:8080; wget -qO- api.$NAMESPACE:8080; tail -n 2 /etc/hosts'}
  - until: t
    has: {phase: Succeeded}
  - {logs: t}
bounded-wait-for-a-database-gives-up:
  steps:
  - post: /api/v1/namespaces/$NAMESPACE/services
    body:
      metadata: {name: pg}
      spec:
        selector: {app: pg}
        ports:
        - {port: 5432}
  - {sleep: 2}
  - create: a
    spec:
      restartPolicy: Never
      initContainers:
      - name: wait
        sh: |
          n=0
          until nc -w 1 pg 5432 </dev/null >/dev/null 2>&1; do
            n=$((n + 1)); echo "try $n"
            [ $n -lt 3 ] || { echo database never came; exit 4; }
            sleep 1
          done
      containers:
      - {}
  - until: a
    has: {phase: Failed}
  - look: a
    ignore: [phases]
  - {logs: a, query: container=wait}
four-letter-word-over-nc:
  steps:
  - post: /api/v1/namespaces/$NAMESPACE/services
    body:
      metadata: {name: zk}
      spec:
        selector: {app: zk}
        ports:
        - {port: 2181}
  - post: /api/v1/namespaces/$NAMESPACE/configmaps
    body:
      metadata: {name: bin}
      data:
        answer: |
          #!/bin/sh
          read -r word
          case $word in ruok) echo imok;; *) echo "unknown $word";; esac
  - create: zk
    metadata:
      labels: {app: zk}
    spec:
      volumes:
      - name: bin
        configMap: {name: bin, defaultMode: 493}
      containers:
      - command: [nc, -ll, -p, '2181', -e, /scripts/answer]
        readinessProbe:
          exec:
            command: [sh, -c, '[ "$(echo ruok | nc -w 2 127.0.0.1 2181)" = imok ]']
          periodSeconds: 1
          timeoutSeconds: 3
        volumeMounts:
        - {name: bin, mountPath: /scripts}
  - {ready: zk}
  - {sleep: 3}
  - create: t
    spec:
      restartPolicy: Never
      containers:
      - {sh: echo ruok | nc -w 2 zk 2181; echo stat | nc -w 2 zk 2181}
  - until: t
    has: {phase: Succeeded}
  - {logs: t}
file-is-streamed-to-a-listener:
  steps:
  - post: /api/v1/namespaces/$NAMESPACE/services
    body:
      metadata: {name: sink}
      spec:
        selector: {app: sink}
        ports:
        - {port: 3307}
  - create: sink
    metadata:
      labels: {app: sink}
    spec:
      restartPolicy: Never
      containers:
      - {sh: nc -l -p 3307 > /tmp/got; sort -r /tmp/got}
  - {ready: sink}
  - {sleep: 3}
  - create: t
    spec:
      restartPolicy: Never
      containers:
      - {sh: 'printf ''a\nb\nc\n'' > /tmp/f; nc -w 3 sink 3307 < /tmp/f; echo "sent $?"'}
  - until: t
    has: {phase: Succeeded}
  - {logs: t}
  - until: sink
    has: {phase: Succeeded}
  - {logs: sink}
init-downloads-and-verifies-dashboards:
  steps:
  - post: /api/v1/namespaces/$NAMESPACE/services
    body:
      metadata: {name: files}
      spec:
        selector: {app: files}
        ports:
        - {port: 80, targetPort: 8080}
  - post: /api/v1/namespaces/$NAMESPACE/configmaps
    body:
      metadata: {name: site}
      data:
        a.json: |
          {"title": "A"}
        b.json: |
          {"title": "B"}
  - create: files
    metadata:
      labels: {app: files}
    spec:
      volumes:
      - name: site
        configMap: {name: site}
      containers:
      - sh: mkdir /www; cp /site/*.json /www; cd /www; sha256sum *.json > SUMS; exec httpd -f -p 8080
        readinessProbe:
          httpGet: {path: /SUMS, port: 8080}
          periodSeconds: 1
          timeoutSeconds: 3
        volumeMounts:
        - {name: site, mountPath: /site}
  - {ready: files}
  - {sleep: 3}
  - create: t
    spec:
      restartPolicy: Never
      volumes:
      - name: d
        emptyDir: {}
      initContainers:
      - name: fetch
        sh: set -e; for f in a.json b.json SUMS; do wget -q -P /d http://files/$f; done
        volumeMounts:
        - {name: d, mountPath: /d}
      containers:
      - sh: cd /d; sha256sum -c SUMS; cat *.json
        volumeMounts:
        - {name: d, mountPath: /d}
  - until: t
    has: {phase: Succeeded}
  - {logs: t, query: container=main}
basic-auth-guards-the-page:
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
      - sh: mkdir /www; echo private > /www/index.html; echo '/:admin:pw' > /tmp/httpd.conf; exec httpd -f -p 8080 -h /www -c /tmp/httpd.conf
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
          wget -qO- http://web/ 2>&1; echo "anonymous $?"
          wget -qO- --header "Authorization: Basic $(printf admin:pw | base64)" http://web/
          wget -qO- http://admin:pw@web/
  - until: t
    has: {phase: Succeeded}
  - {logs: t}
startup-probe-covers-a-slow-server:
  steps:
  - create: a
    spec:
      containers:
      - sh: echo ok > /tmp/healthz; sleep 6; exec httpd -f -p 8080 -h /tmp
        startupProbe:
          tcpSocket: {port: 8080}
          periodSeconds: 1
          timeoutSeconds: 3
          failureThreshold: 30
        livenessProbe:
          httpGet: {path: /healthz, port: 8080}
          periodSeconds: 1
          timeoutSeconds: 3
          failureThreshold: 2
  - ready: a
    between: [5, 30]
  - {look: a}
  - {events: a}
http-liveness-ends-a-broken-server:
  steps:
  - create: a
    spec:
      restartPolicy: Never
      containers:
      - sh: trap 'echo terminated; exit 7' TERM; echo ok > /tmp/live; httpd -p 8080 -h /tmp; sleep 4; rm /tmp/live; sleep 600 & wait
        livenessProbe:
          httpGet: {path: /live, port: 8080}
          periodSeconds: 1
          timeoutSeconds: 3
          initialDelaySeconds: 2
          failureThreshold: 2
  - until: a
    has: {phase: Failed}
  - look: a
    ignore: [phases]
  - {logs: a}
  - {sleep: 5}
  - {events: a}
pre-stop-deregisters-from-a-registry:
  steps:
  - post: /api/v1/namespaces/$NAMESPACE/services
    body:
      metadata: {name: registry}
      spec:
        selector: {app: registry}
        ports:
        - {port: 80, targetPort: 8080}
  - post: /api/v1/namespaces/$NAMESPACE/configmaps
    body:
      metadata: {name: cgi}
      data:
        leave: |
          #!/bin/sh
          echo "$REQUEST_METHOD $QUERY_STRING" >> /tmp/calls
          printf "Content-Type: text/plain\r\n\r\nbye\n"
  - create: registry
    metadata:
      labels: {app: registry}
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
  - create: member
    spec:
      terminationGracePeriodSeconds: 10
      containers:
      - sh: trap 'exit 0' TERM; sleep 600 & wait
        lifecycle:
          preStop:
            exec:
              command: [sh, -c, 'wget -qO- "http://registry/cgi-bin/leave?name=$HOSTNAME"']
  - {ready: registry}
  - {ready: member}
  - {sleep: 3}
  - {delete: member}
  - {gone: member}
  - exec: registry
    command: [cat, /tmp/calls]
second-container-finds-the-port-taken:
  steps:
  - create: a
    spec:
      restartPolicy: Never
      containers:
      - sh: mkdir -p /www; echo "first" > /www/index.html; exec httpd -f -p 8080 -h /www
        readinessProbe:
          tcpSocket: {port: 8080}
          periodSeconds: 1
          timeoutSeconds: 3
      - {name: second, sh: sleep 3; httpd -f -p 8080 -h /tmp}
  - until: a
    has: {containerStatuses.second.state.terminated.exitCode: 1}
  - {look: a}
  - {logs: a, query: container=second}
indexed-job-workers-fetch-from-rank-zero:
  steps:
  - post: /api/v1/namespaces/$NAMESPACE/services
    body:
      metadata: {name: train}
      spec:
        selector: {job-name: train}
        clusterIP: None
        publishNotReadyAddresses: true
  - post: /apis/batch/v1/namespaces/$NAMESPACE/jobs
    body:
      metadata: {name: train}
      spec:
        completions: 3
        parallelism: 3
        completionMode: Indexed
        template:
          spec:
            nodeName: $NODE
            restartPolicy: Never
            subdomain: train
            volumes:
            - name: h
              hostPath: {path: /run/$NAMESPACE, type: DirectoryOrCreate}
            containers:
            - sh: |
                if [ "$JOB_COMPLETION_INDEX" = 0 ]; then
                  echo seed-42 > /tmp/seed; httpd -p 2222 -h /tmp
                  until [ -s /out/1 ] && [ -s /out/2 ]; do sleep 1; done
                else
                  until seed=$(wget -qO- train-0.train:2222/seed 2>/dev/null); do sleep 1; done
                  echo "$HOSTNAME got $seed" > /out/$JOB_COMPLETION_INDEX
                fi
              volumeMounts:
              - {name: h, mountPath: /out}
  - object: /apis/batch/v1/namespaces/$NAMESPACE/jobs/train
    has: {status.succeeded: 3}
  - create: a
    spec:
      restartPolicy: Never
      volumes:
      - name: h
        hostPath: {path: /run/$NAMESPACE, type: DirectoryOrCreate}
      containers:
      - sh: cat /out/*
        volumeMounts:
        - {name: h, mountPath: /out}
  - until: a
    has: {phase: Succeeded}
  - {logs: a}
