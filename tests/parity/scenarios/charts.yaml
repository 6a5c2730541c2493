# What charts' entrypoints, probes, hooks and init scripts do in plain sh. Host paths are under /run.
volume-permissions-spare-lost-and-found:
  steps:
  - create: a
    spec:
      restartPolicy: Never
      securityContext: {runAsUser: 1001, runAsGroup: 1001}
      volumes:
      - name: d
        emptyDir: {}
      initContainers:
      - name: seed
        sh: mkdir -m 700 /var/db/lost+found; mkdir /var/db/data; touch /var/db/data/base
        securityContext: {runAsUser: 0, runAsGroup: 0}
        volumeMounts:
        - {name: d, mountPath: /var/db}
      - name: permissions
        securityContext: {runAsUser: 0, runAsGroup: 0}
        command:
        - /bin/sh
        - -ec
        - |
          chmod 700 /var/db/data
          find /var/db -mindepth 1 -maxdepth 1 -not -name lost+found -not -name .snapshot | xargs -r chown -R 1001:1001
        volumeMounts:
        - {name: d, mountPath: /var/db}
      containers:
      - sh: |
          exec 2>&1
          cd /var/db; stat -c '%n %u:%g %a' data data/base lost+found
          echo row >> data/base && echo wrote
          ls lost+found || echo "lost+found stays closed"
        volumeMounts:
        - {name: d, mountPath: /var/db}
  - until: a
    has: {phase: Succeeded}
  - {logs: a, query: container=main}
chown-init-inherits-the-non-root-user:
  steps:
  - create: a
    spec:
      restartPolicy: Never
      securityContext: {runAsUser: 1001, runAsGroup: 1001}
      volumes:
      - name: d
        emptyDir: {}
      initContainers:
      - name: chown
        command: [chown, -R, '472:472', /var/lib/dash]
        volumeMounts:
        - {name: d, mountPath: /var/lib/dash}
      containers:
      - {}
  - until: a
    has: {phase: Failed}
  - look: a
    ignore: [phases]
  - {logs: a, query: container=chown}
password-comes-from-a-file-variable:
  steps:
  - post: /api/v1/namespaces/$NAMESPACE/secrets
    body:
      metadata: {name: auth}
      stringData: {password: s3cr et!}
  - post: /api/v1/namespaces/$NAMESPACE/configmaps
    body:
      metadata: {name: bin}
      data:
        start.sh: |
          #!/bin/sh
          set -eu
          from_file() {
            eval "path=\${${1}_FILE:-}"
            if [ -n "$path" ] && [ -f "$path" ]; then export "$1=$(cat "$path")"; unset "${1}_FILE"; fi
          }
          for name in DB_PASSWORD DB_USER; do from_file "$name"; done
          echo "user ${DB_USER:-admin}, password of ${#DB_PASSWORD} characters"
          env | grep '^DB_' | sort
  - create: a
    spec:
      restartPolicy: Never
      volumes:
      - name: auth
        secret: {secretName: auth}
      - name: bin
        configMap: {name: bin, defaultMode: 365}
      containers:
      - command: [/scripts/start.sh]
        env:
        - {name: DB_PASSWORD_FILE, value: /secrets/password}
        volumeMounts:
        - {name: auth, mountPath: /secrets}
        - {name: bin, mountPath: /scripts}
  - until: a
    has: {phase: Succeeded}
  - {logs: a}
required-variable-is-unset:
  steps:
  - post: /api/v1/namespaces/$NAMESPACE/configmaps
    body:
      metadata: {name: bin}
      data:
        migrate.sh: |
          #!/bin/sh
          exec 2>&1
          sleep 2
          : "${DB_HOST:?is needed}"
          echo "host $DB_HOST"
          : "${DB_NAME:?name the database in values.yaml}"
          echo migrated
  - create: a
    spec:
      restartPolicy: Never
      volumes:
      - name: bin
        configMap: {name: bin}
      containers:
      - command: [sh, /scripts/migrate.sh]
        env:
        - {name: DB_HOST, value: pg}
        volumeMounts:
        - {name: bin, mountPath: /scripts}
  - until: a
    has: {phase: Failed}
  - look: a
    ignore: [phases]
  - {logs: a}
peer-list-from-the-replica-count:
  steps:
  - create: quorum-1
    spec:
      restartPolicy: Never
      containers:
      - sh: |
          set -e
          me=${HOSTNAME##*-}; set_name=${HOSTNAME%-*}; peers=
          for i in $(seq 0 $((REPLICAS - 1))); do
            printf 'server.%d=%s-%d.%s:2888:3888\n' $((i + 1)) "$set_name" "$i" "$DOMAIN" >> /tmp/servers
            [ "$i" -eq "$me" ] || peers="${peers}${peers:+,}$set_name-$i"
          done
          cat /tmp/servers
          echo "id $((me + 1)) joins $peers, quorum $((REPLICAS / 2 + 1))"
        env:
        - {name: REPLICAS, value: '3'}
        - {name: DOMAIN, value: quorum-headless}
  - until: quorum-1
    has: {phase: Succeeded}
  - {logs: quorum-1}
variables-become-properties:
  steps:
  - create: a
    spec:
      restartPolicy: Never
      containers:
      - sh: |
          env | grep '^BROKER_CFG_' | sort | while IFS='=' read -r key value; do
            key=$(echo "${key#BROKER_CFG_}" | tr '[:upper:]_' '[:lower:].')
            echo "$key=$value"
          done > /tmp/server.properties
          cat /tmp/server.properties
          grep -c . /tmp/server.properties
        env:
        - {name: BROKER_CFG_LOG_DIRS, value: '/data/a,/data/b'}
        - {name: BROKER_CFG_NUM_PARTITIONS, value: '3'}
        - {name: BROKER_CFG_JAAS, value: user="a" pass="b=c";}
        - {name: BROKER_HEAP, value: 1g}
  - until: a
    has: {phase: Succeeded}
  - {logs: a}
set-or-append-a-setting:
  steps:
  - post: /api/v1/namespaces/$NAMESPACE/configmaps
    body:
      metadata: {name: conf}
      data:
        cache.conf: |
          # maxmemory 100mb
          port 6379
            appendonly no
  - create: a
    spec:
      restartPolicy: Never
      volumes:
      - name: conf
        configMap: {name: conf}
      containers:
      - sh: |
          set -e
          cp /ro/cache.conf /tmp/cache.conf
          put() {
            if grep -qE "^[#[:space:]]*$1 " /tmp/cache.conf; then
              sed -i -E "s|^[#[:space:]]*($1) .*|\1 $2|" /tmp/cache.conf
            else
              printf '%s %s\n' "$1" "$2" >> /tmp/cache.conf
            fi
          }
          put maxmemory 2gb; put appendonly yes; put dir /data
          cat /tmp/cache.conf
          cmp -s /ro/cache.conf /tmp/cache.conf || echo changed
        volumeMounts:
        - {name: conf, mountPath: /ro}
  - until: a
    has: {phase: Succeeded}
  - {logs: a}
merge-plain-and-secret-properties:
  steps:
  - post: /api/v1/namespaces/$NAMESPACE/configmaps
    body:
      metadata: {name: plain}
      data:
        app.properties: |-
          web.port=9000
          jdbc.user=app
          jdbc.password=changeme
  - post: /api/v1/namespaces/$NAMESPACE/secrets
    body:
      metadata: {name: hidden}
      stringData: {secret.properties: jdbc.password=hunter2}
  - create: a
    spec:
      restartPolicy: Never
      volumes:
      - name: in
        projected:
          sources:
          - configMap: {name: plain}
          - secret: {name: hidden}
      - name: out
        emptyDir: {}
      initContainers:
      - name: merge
        sh: awk '{print}' /in/*.properties > /out/all
        volumeMounts:
        - {name: in, mountPath: /in}
        - {name: out, mountPath: /out}
      containers:
      - sh: |
          cat /out/all
          echo ---
          awk -F= '{v[$1]=$2} END {for (k in v) print k "=" v[k]}' /out/all | sort
        volumeMounts:
        - {name: out, mountPath: /out}
  - until: a
    has: {phase: Succeeded}
  - {logs: a, query: container=main}
slash-in-a-password-breaks-sed:
  steps:
  - create: a
    spec:
      restartPolicy: Never
      containers:
      - sh: |
          set -e; sleep 2
          echo 'password: PLACEHOLDER' > /tmp/c.yml
          sed -i "s/PLACEHOLDER/$PASSWORD/" /tmp/c.yml 2>/dev/null
          echo rendered
        env:
        - {name: PASSWORD, value: ab/cd+Z==}
  - until: a
    has: {phase: Failed}
  - look: a
    ignore: [phases]
  - {logs: a}
sed-in-place-on-a-config-map:
  steps:
  - post: /api/v1/namespaces/$NAMESPACE/configmaps
    body:
      metadata: {name: conf}
      data:
        site.conf: |
          listen 80;
  - create: a
    spec:
      restartPolicy: Never
      volumes:
      - name: conf
        configMap: {name: conf}
      containers:
      - sh: |
          sleep 2
          sed -i 's/80/8080/' /etc/site/site.conf 2>/dev/null; echo "sed $?"
          chmod 600 /etc/site/site.conf 2>&1; echo "chmod $?"
          grep 8080 /etc/site/site.conf
        volumeMounts:
        - {name: conf, mountPath: /etc/site}
  - until: a
    has: {phase: Failed}
  - look: a
    ignore: [phases]
  - {logs: a}
key-file-is-copied-and-tightened:
  steps:
  - post: /api/v1/namespaces/$NAMESPACE/secrets
    body:
      metadata: {name: key}
      stringData:
        key.txt: |
          abcdef
  - create: a
    spec:
      restartPolicy: Never
      securityContext: {runAsUser: 999, runAsGroup: 999, fsGroup: 2000}
      volumes:
      - name: key
        secret: {secretName: key, defaultMode: 256}
      - name: conf
        emptyDir: {}
      initContainers:
      - name: copy
        sh: set -e; cp /key/key.txt /conf/; chmod 600 /conf/key.txt
        volumeMounts:
        - {name: key, mountPath: /key}
        - {name: conf, mountPath: /conf}
      containers:
      - sh: |
          stat -c '%a %u %g %s' /conf/key.txt
          stat -L -c '%a %u %g' /key/key.txt
          [ "$(stat -c %a /conf/key.txt)" = 600 ] || { echo too open; exit 1; }
          id -G
        volumeMounts:
        - {name: key, mountPath: /key}
        - {name: conf, mountPath: /conf}
  - until: a
    has: {phase: Succeeded}
  - {logs: a, query: container=main}
copying-a-config-map-copies-its-links:
  steps:
  - post: /api/v1/namespaces/$NAMESPACE/configmaps
    body:
      metadata: {name: conf}
      data:
        a.yml: |
          a: 1
        b.yml: |
          b: 2
  - create: a
    spec:
      restartPolicy: Never
      volumes:
      - name: conf
        configMap: {name: conf}
      containers:
      - sh: |
          mkdir /tmp/plain /tmp/followed
          cp -r /conf/* /tmp/plain/; cp -rL /conf/* /tmp/followed/
          for f in /tmp/plain/* /tmp/followed/*; do
            if [ -L "$f" ]; then echo "$f -> $(readlink "$f")"; else echo "$f: $(cat "$f")"; fi
          done
          cat /tmp/plain/a.yml 2>&1; echo "status $?"
        volumeMounts:
        - {name: conf, mountPath: /conf}
  - until: a
    has: {phase: Succeeded}
  - {logs: a}
read-only-root-with-scratch-sub-paths:
  steps:
  - create: a
    spec:
      restartPolicy: Never
      securityContext: {runAsUser: 1001, runAsGroup: 1001, fsGroup: 1001}
      volumes:
      - name: s
        emptyDir: {}
      containers:
      - sh: |
          exec 2>&1; sleep 2
          echo x > /tmp/x && echo started > /opt/app/logs/app.log && echo scratch works
          find /all -type f | sort
          set -e
          mkdir -p /opt/app/cache
          echo unreachable
        securityContext: {readOnlyRootFilesystem: true}
        volumeMounts:
        - {name: s, mountPath: /tmp, subPath: tmp-dir}
        - {name: s, mountPath: /opt/app/logs, subPath: logs-dir}
        - {name: s, mountPath: /all}
  - until: a
    has: {phase: Failed}
  - look: a
    ignore: [phases]
  - {logs: a}
sub-path-names-a-missing-key:
  steps:
  - post: /api/v1/namespaces/$NAMESPACE/configmaps
    body:
      metadata: {name: conf}
      data:
        app.yaml: |
          debug: true
  - create: a
    spec:
      restartPolicy: Never
      volumes:
      - name: conf
        configMap: {name: conf}
      containers:
      - sh: |
          sleep 2
          [ -d /etc/app/app.yml ] && echo "a directory"
          [ -f /etc/app/app.yml ] || { echo no config; exit 78; }
        volumeMounts:
        - {name: conf, mountPath: /etc/app/app.yml, subPath: app.yml}
  - until: a
    has: {phase: Failed}
  - look: a
    ignore: [phases]
  - {logs: a}
first-boot-marker-on-a-claim:
  steps:
  - post: /api/v1/persistentvolumes
    body:
      metadata: {name: $NAMESPACE-home}
      spec:
        accessModes: [ReadWriteOnce]
        storageClassName: ''
        capacity: {storage: 1Gi}
        claimRef: {namespace: $NAMESPACE, name: home}
        hostPath: {path: /run/$NAMESPACE-home, type: DirectoryOrCreate}
  - {sleep: 1}
  - post: /api/v1/namespaces/$NAMESPACE/persistentvolumeclaims
    body:
      metadata: {name: home}
      spec:
        accessModes: [ReadWriteOnce]
        storageClassName: ''
        volumeName: $NAMESPACE-home
        resources:
          requests: {storage: 1Gi}
  - object: /api/v1/namespaces/$NAMESPACE/persistentvolumeclaims/home
    has: {status.phase: Bound}
  - create: a
    spec:
      restartPolicy: Never
      volumes:
      - name: home
        persistentVolumeClaim: {claimName: home}
      containers:
      - sh: |
          if [ -f /home/ci/.initialized ]; then echo "kept $(cat /home/ci/config)"; exit 0; fi
          echo "config of $HOSTNAME" > /home/ci/config
          touch /home/ci/.initialized; echo first boot; ls -A /home/ci
        volumeMounts:
        - {name: home, mountPath: /home/ci}
  - until: a
    has: {phase: Succeeded}
  - {logs: a}
  - create: b
    spec:
      restartPolicy: Never
      volumes:
      - name: home
        persistentVolumeClaim: {claimName: home}
      containers:
      - sh: |
          if [ -f /home/ci/.initialized ]; then echo "kept $(cat /home/ci/config)"; exit 0; fi
          echo "config of $HOSTNAME" > /home/ci/config
          touch /home/ci/.initialized; echo first boot; ls -A /home/ci
        volumeMounts:
        - {name: home, mountPath: /home/ci}
  - until: b
    has: {phase: Succeeded}
  - {logs: b}
backups-rotate-on-a-host-path:
  steps:
  - create: a
    spec:
      restartPolicy: Never
      volumes:
      - name: h
        hostPath: {path: /run/$NAMESPACE, type: DirectoryOrCreate}
      containers:
      - sh: for d in 01 02 03 04 05; do echo "dump $d" | gzip > /backup/db-202401$d.sql.gz; done; ls /backup | wc -l
        volumeMounts:
        - {name: h, mountPath: /backup}
  - until: a
    has: {phase: Succeeded}
  - {logs: a}
  - create: b
    spec:
      restartPolicy: Never
      volumes:
      - name: h
        hostPath: {path: /run/$NAMESPACE, type: DirectoryOrCreate}
      containers:
      - sh: |
          set -e; cd /backup
          ls -1 db-*.gz | sort -r | tail -n +3 | xargs rm -f
          ls
          gunzip -c "$(ls db-*.gz | tail -n 1)"
        volumeMounts:
        - {name: h, mountPath: /backup}
  - until: b
    has: {phase: Succeeded}
  - {logs: b}
non-root-cannot-write-a-host-path:
  steps:
  - create: a
    spec:
      restartPolicy: Never
      securityContext: {runAsUser: 1001, runAsGroup: 1001, fsGroup: 1001}
      volumes:
      - name: h
        hostPath: {path: /run/$NAMESPACE, type: DirectoryOrCreate}
      containers:
      - sh: sleep 2; stat -c '%a %u:%g' /data; mkdir /data/wal 2>&1
        volumeMounts:
        - {name: h, mountPath: /data}
  - until: a
    has: {phase: Failed}
  - look: a
    ignore: [phases]
  - {logs: a}
readiness-script-parses-a-status-file:
  steps:
  - post: /api/v1/namespaces/$NAMESPACE/configmaps
    body:
      metadata: {name: health}
      data:
        ready.sh: |
          #!/bin/sh
          info=$(timeout -s 15 "$1" cat /tmp/info) || exit 1
          role=$(echo "$info" | grep '^role' | cut -d: -f2 | tr -d '\r')
          link=$(echo "$info" | awk -F: '/^link/ {print $2}' | tr -d '\r')
          [ "$role" = master ] || [ "$link" = up ] || { echo "link is $link"; exit 1; }
  - create: a
    spec:
      volumes:
      - name: health
        configMap: {name: health, defaultMode: 493}
      containers:
      - sh: printf 'role:replica\r\nlink:down\r\n' > /tmp/info; exec sleep 3600
        readinessProbe:
          exec:
            command: [sh, -c, /health/ready.sh 2]
          periodSeconds: 1
          timeoutSeconds: 3
        volumeMounts:
        - {name: health, mountPath: /health}
  - until: a
    has: {phase: Running}
  - {sleep: 3}
  - {look: a}
  - exec: a
    command: [/health/ready.sh, '2']
  - exec: a
    command: [sh, -c, sed -i s/down/up/ /tmp/info]
  - {ready: a}
  - {events: a}
stale-heartbeat-fails-liveness:
  steps:
  - create: a
    spec:
      restartPolicy: Never
      containers:
      - sh: |
          trap 'echo told to stop; exit 9' TERM
          for i in 1 2 3; do touch /tmp/beat; echo "beat $i"; sleep 1; done
          sleep 600 & wait
        livenessProbe:
          exec:
            command: [sh, -c, '[ $(( $(date +%s) - $(stat -c %Y /tmp/beat) )) -lt 4 ]']
          periodSeconds: 1
          timeoutSeconds: 3
          initialDelaySeconds: 2
          failureThreshold: 2
  - until: a
    has: {phase: Failed}
  - look: a
    ignore: [phases]
  - {logs: a}
  - {events: a}
pid-file-probe-sees-the-daemon-die:
  steps:
  - create: a
    spec:
      containers:
      - sh: sleep 3000 & echo $! > /tmp/d.pid; wait; echo daemon ended; exec sleep 3600
        readinessProbe:
          exec:
            command: [sh, -c, kill -0 "$(cat /tmp/d.pid)"]
          periodSeconds: 1
          timeoutSeconds: 3
          failureThreshold: 1
  - {ready: a}
  - exec: a
    command: [sh, -c, kill $(cat /tmp/d.pid)]
  - until: a
    has: {conditions.Ready.status: 'False'}
  - {look: a}
  - {logs: a}
exec-probe-outruns-its-timeout:
  steps:
  - create: a
    spec:
      containers:
      - readinessProbe:
          exec:
            command: [sh, -c, sleep 3; true]
          periodSeconds: 2
          timeoutSeconds: 1
  - until: a
    has: {phase: Running}
  - {sleep: 8}
  - {look: a}
  - {events: a}
probe-with-a-pipe-but-no-shell:
  steps:
  - create: a
    spec:
      containers:
      - sh: echo UP > /tmp/state; exec sleep 3600
        readinessProbe:
          exec:
            command: [cat, /tmp/state, '|', grep, UP]
          periodSeconds: 1
          timeoutSeconds: 3
  - until: a
    has: {phase: Running}
  - {sleep: 4}
  - {look: a}
  - {events: a}
post-start-seeds-users:
  steps:
  - post: /api/v1/namespaces/$NAMESPACE/secrets
    body:
      metadata: {name: users}
      stringData:
        list: |
          ann:admin
          bob:viewer
  - create: a
    spec:
      volumes:
      - name: users
        secret: {secretName: users}
      containers:
      - sh: sleep 2; touch /tmp/up; exec sleep 3600
        lifecycle:
          postStart:
            exec:
              command:
              - sh
              - -c
              - |
                until [ -f /tmp/up ]; do sleep 1; done
                while IFS=: read -r name role; do echo "grant $role to $name"; done < /users/list > /tmp/grants
        volumeMounts:
        - {name: users, mountPath: /users}
  - {ready: a}
  - exec: a
    command: [cat, /tmp/grants]
  - {events: a}
post-start-script-fails:
  steps:
  - post: /api/v1/namespaces/$NAMESPACE/configmaps
    body:
      metadata: {name: hooks}
      data:
        after.sh: |
          set -e
          sleep 1
          cp /hooks/licence.key /tmp/
  - create: a
    spec:
      restartPolicy: Never
      volumes:
      - name: hooks
        configMap: {name: hooks}
      containers:
      - sh: trap 'echo stopped; exit 5' TERM; echo serving; sleep 600 & wait
        lifecycle:
          postStart:
            exec:
              command: [sh, /hooks/after.sh]
        volumeMounts:
        - {name: hooks, mountPath: /hooks}
  - until: a
    has: {phase: Failed}
  - look: a
    ignore: [phases]
  - {logs: a}
  - {sleep: 5}
  - events: a
    ignore: [Warning FailedMount]
pre-stop-drains-a-queue:
  steps:
  - create: a
    spec:
      terminationGracePeriodSeconds: 30
      volumes:
      - name: h
        hostPath: {path: /run/$NAMESPACE, type: DirectoryOrCreate}
      containers:
      - sh: |
          trap 'echo "term with $(ls /tmp/q | wc -l) left" >> /out/log; exit 0' TERM
          mkdir /tmp/q; touch /tmp/q/1 /tmp/q/2 /tmp/q/3
          while :; do
            if [ -f /tmp/drain ]; then for f in /tmp/q/*; do [ -e "$f" ] && { echo "done ${f##*/}" >> /out/log; rm "$f"; }; break; done; fi
            sleep 1
          done
        lifecycle:
          preStop:
            exec:
              command: [sh, -c, 'touch /tmp/drain; while [ -n "$(ls -A /tmp/q)" ]; do sleep 1; done; echo drained >> /out/log']
        volumeMounts:
        - {name: h, mountPath: /out}
  - {ready: a}
  - {delete: a}
  - gone: a
    between: [2, 20]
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
reloader-sends-hup-across-containers:
  steps:
  - post: /api/v1/namespaces/$NAMESPACE/configmaps
    body:
      metadata: {name: bin}
      data:
        server: |
          #!/bin/sh
          trap 'echo "reloaded $(cat /run/app/conf)"' HUP
          echo $$ > /run/app/pid; echo started
          while true; do sleep 1; done
  - create: a
    spec:
      shareProcessNamespace: true
      volumes:
      - name: run
        emptyDir: {}
      - name: bin
        configMap: {name: bin, defaultMode: 493}
      containers:
      - command: [/scripts/server]
        volumeMounts:
        - {name: run, mountPath: /run/app}
        - {name: bin, mountPath: /scripts}
      - name: reloader
        sh: until [ -f /run/app/go ]; do sleep 1; done; echo v2 > /run/app/conf; kill -HUP $(cat /run/app/pid) && echo signalled; exec sleep 3600
        volumeMounts:
        - {name: run, mountPath: /run/app}
  - {ready: a}
  - exec: a
    command: [sh, -c, touch /run/app/go]
  - {sleep: 5}
  - {logs: a, query: container=main}
  - {logs: a, query: container=reloader}
parallel-workers-report-a-failure:
  steps:
  - create: a
    spec:
      restartPolicy: Never
      containers:
      - sh: |
          work() { sleep "$2"; echo "shard $1 ends"; [ "$1" != b ]; }
          pids=
          work a 1 & pids="$pids $!"
          work b 2 & pids="$pids $!"
          work c 3 & pids="$pids $!"
          failed=0
          for p in $pids; do wait "$p" || failed=$((failed + 1)); done
          echo "$failed failed"; exit $failed
  - until: a
    has: {phase: Failed}
  - look: a
    ignore: [phases]
  - {logs: a}
exit-trap-cleans-up-after-an-error:
  steps:
  - create: a
    spec:
      restartPolicy: Never
      containers:
      - sh: |
          set -eu; sleep 2
          work=$(mktemp -d)
          finish() { rc=$?; rm -rf "$work"; [ -d "$work" ] || echo "cleaned, status $rc"; exit $rc; }
          trap finish EXIT
          echo 'not an archive' > "$work/dump.tgz"
          tar -xzf "$work/dump.tgz" -C "$work" 2>/dev/null
          echo restored
  - until: a
    has: {phase: Failed}
  - look: a
    ignore: [phases]
  - {logs: a}
pipefail-exposes-a-missing-dump-tool:
  steps:
  - create: a
    spec:
      restartPolicy: Never
      containers:
      - {sh: set -e; sleep 2; pg_dump app 2>/dev/null | gzip > /tmp/app.gz; echo "backup of $(zcat /tmp/app.gz | wc -c) bytes"}
  - create: b
    spec:
      restartPolicy: Never
      containers:
      - {sh: set -eo pipefail; sleep 2; pg_dump app 2>/dev/null | gzip > /tmp/app.gz; echo "backup of $(zcat /tmp/app.gz | wc -c) bytes"}
  - until: a
    has: {phase: Succeeded}
  - {logs: a}
  - until: b
    has: {phase: Failed}
  - look: b
    ignore: [phases]
  - {logs: b}
timeout-ends-a-wait-for-a-file:
  steps:
  - create: a
    spec:
      restartPolicy: Never
      containers:
      - sh: |
          timeout 3 sh -c 'until [ -f /tmp/migrated ]; do sleep 1; done' 2>/dev/null
          rc=$?
          [ $rc -eq 0 ] || { echo "gave up with $rc" > /dev/termination-log; exit 1; }
  - until: a
    has: {phase: Failed}
  - look: a
    ignore: [phases]
script-asks-for-bash-in-its-first-line:
  steps:
  - post: /api/v1/namespaces/$NAMESPACE/configmaps
    body:
      metadata: {name: bin}
      data:
        setup.sh: |
          #!/bin/bash
          echo setting up
  - create: a
    spec:
      restartPolicy: Never
      volumes:
      - name: bin
        configMap: {name: bin, defaultMode: 493}
      containers:
      - sh: exec 2>&1; sleep 2; sh /scripts/setup.sh; /scripts/setup.sh
        volumeMounts:
        - {name: bin, mountPath: /scripts}
  - until: a
    has: {phase: Failed}
  - look: a
    ignore: [phases]
  - {logs: a}
preflight-lists-missing-tools:
  steps:
  - create: a
    spec:
      restartPolicy: Never
      containers:
      - sh: |
          sleep 2; missing=
          for tool in sed kubectl awk openssl jq tar; do
            command -v "$tool" >/dev/null 2>&1 || missing="$missing $tool"
          done
          [ -z "$missing" ] || { echo "missing:$missing" >&2; exit 3; }
        terminationMessagePolicy: FallbackToLogsOnError
  - until: a
    has: {phase: Failed}
  - look: a
    ignore: [phases]
  - {logs: a}
heap-size-from-the-memory-limit:
  steps:
  - create: a
    metadata:
      labels: {app: x, tier: back}
    spec:
      restartPolicy: Never
      volumes:
      - name: pod
        downwardAPI:
          items:
          - path: labels
            fieldRef: {fieldPath: metadata.labels}
          - path: limit
            resourceFieldRef: {containerName: main, resource: limits.memory}
      containers:
      - sh: |
          heap=$((LIMIT_MB * 3 / 4))
          echo "-Xmx${heap}m"
          awk '{printf "%.2f GiB\n", $1 / 1024 / 1024 / 1024}' /etc/pod/limit
          grep '^tier=' /etc/pod/labels | cut -d'"' -f2
        resources:
          limits: {memory: 256Mi}
          requests: {memory: 16Mi}
        env:
        - name: LIMIT_MB
          valueFrom:
            resourceFieldRef: {resource: limits.memory, divisor: 1Mi}
        volumeMounts:
        - {name: pod, mountPath: /etc/pod}
  - until: a
    has: {phase: Succeeded}
  - {logs: a}
dump-held-in-a-variable-is-killed:
  steps:
  - create: a
    spec:
      restartPolicy: Never
      containers:
      - sh: sleep 3; echo loading; rows=$(head -c 200000000 /dev/zero | tr '\0' x); echo "loaded ${#rows}"
        resources:
          limits: {memory: 32Mi}
  - until: a
    has: {phase: Failed}
  - look: a
    ignore: [phases]
  - {logs: a}
free-space-check-on-a-memory-volume:
  steps:
  - create: a
    spec:
      restartPolicy: Never
      volumes:
      - name: c
        emptyDir: {medium: Memory, sizeLimit: 8Mi}
      containers:
      - sh: |
          sleep 2
          free() { df -k /cache | awk 'NR == 2 {print $4}'; }
          echo "free $(free)"
          dd if=/dev/zero of=/cache/blob bs=1M count=6 2>/dev/null
          echo "free $(free), used $(du -sk /cache/blob | cut -f1)"
          [ "$(free)" -ge 4096 ] || { echo low on space; exit 1; }
        volumeMounts:
        - {name: c, mountPath: /cache}
  - until: a
    has: {phase: Failed}
  - look: a
    ignore: [phases]
  - {logs: a}
indexed-job-splits-a-work-list:
  steps:
  - post: /api/v1/namespaces/$NAMESPACE/configmaps
    body:
      metadata: {name: work}
      data:
        items: |
          alder
          birch
          cedar
  - post: /apis/batch/v1/namespaces/$NAMESPACE/jobs
    body:
      metadata: {name: split}
      spec:
        completions: 3
        parallelism: 3
        completionMode: Indexed
        template:
          spec:
            nodeName: $NODE
            restartPolicy: Never
            volumes:
            - name: work
              configMap: {name: work}
            - name: h
              hostPath: {path: /run/$NAMESPACE, type: DirectoryOrCreate}
            containers:
            - sh: sed -n "$((JOB_COMPLETION_INDEX + 1))p" /work/items | rev > /out/part-$JOB_COMPLETION_INDEX
              volumeMounts:
              - {name: work, mountPath: /work}
              - {name: h, mountPath: /out}
  - object: /apis/batch/v1/namespaces/$NAMESPACE/jobs/split
    has: {status.succeeded: 3}
  - create: a
    spec:
      restartPolicy: Never
      volumes:
      - name: h
        hostPath: {path: /run/$NAMESPACE, type: DirectoryOrCreate}
      containers:
      - sh: cd /out; grep . part-*
        volumeMounts:
        - {name: h, mountPath: /out}
  - until: a
    has: {phase: Succeeded}
  - {logs: a}
attempt-counter-survives-a-restart:
  steps:
  - create: a
    spec:
      restartPolicy: OnFailure
      volumes:
      - name: s
        emptyDir: {}
      containers:
      - sh: |
          n=$(( $(cat /state/n 2>/dev/null || echo 0) + 1 )); echo $n > /state/n
          [ -e /tmp/seen ] && echo "old root"; touch /tmp/seen
          echo "attempt $n"; sleep 2
          [ $n -ge 2 ]
        volumeMounts:
        - {name: s, mountPath: /state}
  - until: a
    has: {phase: Succeeded}
  - {logs: a}
  - look: a
    ignore: [phases, '*lastState*']
plugins-replace-older-versions:
  steps:
  - create: a
    spec:
      restartPolicy: Never
      containers:
      - sh: |
          set -e; mkdir -p /opt/plugins /opt/new; cd /opt
          touch plugins/auth-ldap-1.2.jar plugins/git-3.0.jar new/auth-ldap-2.0.jar new/lint-0.9.jar
          for jar in new/*.jar; do
            base=$(basename "$jar" .jar); base=${base%-[0-9]*}
            for old in plugins/"$base"-[0-9]*.jar; do if [ -e "$old" ]; then rm -v "$old"; fi; done
            mv "$jar" plugins/
          done
          ls -1 plugins; rmdir new && echo emptied
  - until: a
    has: {phase: Succeeded}
  - {logs: a}
traced-init-script-stops-at-a-missing-file:
  steps:
  - post: /api/v1/namespaces/$NAMESPACE/configmaps
    body:
      metadata: {name: conf}
      data:
        broker.conf: |
          x
  - create: a
    spec:
      restartPolicy: Never
      volumes:
      - name: conf
        configMap: {name: conf}
      - name: etc
        emptyDir: {}
      initContainers:
      - name: setup
        command: [sh, -exc]
        args:
        - |
          cp /conf/broker.conf /etc/broker
          echo "$COOKIE" > /etc/broker/.cookie
          chmod 400 /etc/broker/.cookie
          cp /conf/plugins /etc/broker
          echo finished
        env:
        - {name: COOKIE, value: choc}
        volumeMounts:
        - {name: conf, mountPath: /conf}
        - {name: etc, mountPath: /etc/broker}
      containers:
      - {}
  - until: a
    has: {phase: Failed}
  - look: a
    ignore: [phases]
  - {logs: a, query: container=setup}
sysctl-init-without-privilege:
  steps:
  - create: a
    spec:
      restartPolicy: Never
      containers:
      - sh: |
          sleep 2
          if ! sysctl -w net.core.somaxconn=1024 >/dev/null 2>&1; then echo "cannot tune the kernel"; exit 1; fi
          echo tuned
  - until: a
    has: {phase: Failed}
  - look: a
    ignore: [phases]
  - {logs: a}
