# What charts' entrypoints, probes, hooks and init scripts do in plain sh. Host paths are under /run.
entrypoint-prepends-the-program-to-flags:
  steps:
  - post: /api/v1/namespaces/$NAMESPACE/configmaps
    body:
      metadata: {name: bin}
      data:
        entrypoint.sh: |
          #!/bin/sh
          set -e
          if [ "${1#-}" != "$1" ]; then set -- /scripts/server "$@"; fi
          [ -z "$EXTRA_FLAGS" ] || set -- "$@" $EXTRA_FLAGS
          exec "$@"
        server: |
          #!/bin/sh
          while [ $# -gt 0 ]; do
            case "$1" in
              --port=*) echo "port ${1#*=}" ;;
              --name) shift; echo "name $1" ;;
              -v|--verbose) echo verbose ;;
              *) echo "unknown flag $1"; sleep 2; exit 64 ;;
            esac
            shift
          done
  - create: a
    spec:
      restartPolicy: Never
      volumes:
      - name: bin
        configMap: {name: bin, defaultMode: 493}
      containers:
      - command: [/scripts/entrypoint.sh]
        args: [--port=$(PORT), --name, my app]
        env:
        - {name: PORT, value: '81'}
        - {name: EXTRA_FLAGS, value: -v --tls}
        volumeMounts:
        - {name: bin, mountPath: /scripts}
  - until: a
    has: {phase: Failed}
  - look: a
    ignore: [phases]
  - {logs: a}
secret-files-become-variables:
  steps:
  - post: /api/v1/namespaces/$NAMESPACE/secrets
    body:
      metadata: {name: creds}
      stringData:
        access-key: AKIA1
        secret-key: |
          x/y+z
  - create: a
    spec:
      restartPolicy: Never
      volumes:
      - name: creds
        secret: {secretName: creds}
      containers:
      - sh: |
          for file in $(find /creds -type f | sort); do
            name=$(basename "$file" | tr 'a-z-' 'A-Z_')
            export "S3_$name=$(cat "$file")"
          done
          sh -c 'echo "$S3_ACCESS_KEY:$S3_SECRET_KEY"' | tee /tmp/pair | base64
          md5sum < /tmp/pair | cut -c1-16
          ls /creds
        volumeMounts:
        - {name: creds, mountPath: /creds}
  - until: a
    has: {phase: Succeeded}
  - {logs: a}
script-from-a-secret-with-item-modes:
  steps:
  - post: /api/v1/namespaces/$NAMESPACE/secrets
    body:
      metadata: {name: init}
      stringData:
        run: |
          #!/bin/sh
          cd "$(dirname "$0")"
          . ../etc/env
          echo "$GREETING from $(basename "$PWD" | tr -d .)" | cut -d' ' -f1
          stat -L -c '%n %a' /init/bin/run.sh /init/etc/env
        env: |
          export GREETING='hello'
        unused: x
  - create: a
    spec:
      restartPolicy: Never
      volumes:
      - name: init
        secret:
          secretName: init
          defaultMode: 288
          items:
          - {key: run, path: bin/run.sh, mode: 360}
          - {key: env, path: etc/env}
      containers:
      - sh: /init/bin/run.sh; ls /init
        volumeMounts:
        - {name: init, mountPath: /init}
  - until: a
    has: {phase: Succeeded}
  - {logs: a}
owner-only-script-and-a-non-root-user:
  steps:
  - post: /api/v1/namespaces/$NAMESPACE/configmaps
    body:
      metadata: {name: bin}
      data:
        start.sh: |
          #!/bin/sh
          echo started
  - create: a
    spec:
      restartPolicy: Never
      securityContext: {runAsUser: 1001, runAsGroup: 1001}
      volumes:
      - name: bin
        configMap: {name: bin, defaultMode: 448}
      containers:
      - sh: sleep 2; /scripts/start.sh
        volumeMounts:
        - {name: bin, mountPath: /scripts}
  - create: b
    spec:
      restartPolicy: Never
      securityContext: {runAsUser: 1001, runAsGroup: 1001, fsGroup: 1001}
      volumes:
      - name: bin
        configMap: {name: bin, defaultMode: 488}
      containers:
      - sh: sleep 2; /scripts/start.sh
        volumeMounts:
        - {name: bin, mountPath: /scripts}
  - until: a
    has: {phase: Failed}
  - look: a
    ignore: [phases]
  - {logs: a}
  - until: b
    has: {phase: Succeeded}
  - {logs: b}
init-installs-a-tool-on-the-path:
  steps:
  - post: /api/v1/namespaces/$NAMESPACE/configmaps
    body:
      metadata: {name: src}
      data:
        greet: |
          #!/bin/sh
          echo "hi ${1:-nobody}"
  - create: a
    spec:
      restartPolicy: Never
      volumes:
      - name: src
        configMap: {name: src}
      - name: tools
        emptyDir: {}
      initContainers:
      - name: install
        sh: cp /src/greet /tools/ && chmod +x /tools/greet
        volumeMounts:
        - {name: src, mountPath: /src}
        - {name: tools, mountPath: /tools}
      containers:
      - sh: export PATH=/tools:$PATH; which greet; greet; echo ann bob | xargs -n 1 greet
        volumeMounts:
        - {name: tools, mountPath: /tools}
  - until: a
    has: {phase: Succeeded}
  - {logs: a, query: container=main}
script-lacks-its-closing-fi:
  steps:
  - post: /api/v1/namespaces/$NAMESPACE/configmaps
    body:
      metadata: {name: bin}
      data:
        setup.sh: |
          #!/bin/sh
          exec 2>&1
          sleep 2
          echo preparing
          if [ -d /data ]; then
            echo found
          echo ready
  - create: a
    spec:
      restartPolicy: Never
      volumes:
      - name: bin
        configMap: {name: bin, defaultMode: 493}
      containers:
      - command: [/scripts/setup.sh]
        volumeMounts:
        - {name: bin, mountPath: /scripts}
  - until: a
    has: {phase: Failed}
  - look: a
    ignore: [phases]
  - {logs: a}
optional-certificates-are-absent:
  steps:
  - create: a
    spec:
      restartPolicy: Never
      volumes:
      - name: tls
        secret: {secretName: tls, optional: true}
      containers:
      - sh: |
          sleep 2
          if [ -z "$(ls -A /certs | grep -v '^\.\.')" ]; then echo "no certificates mounted"; fi
          case "$(echo "$TLS" | tr A-Z a-z)" in
            1|yes|true) for f in tls.crt tls.key; do [ -s /certs/$f ] || { echo "TLS is on, and $f is missing"; exit 1; }; done ;;
          esac
        env:
        - {name: TLS, value: 'True'}
        volumeMounts:
        - {name: tls, mountPath: /certs}
  - until: a
    has: {phase: Failed}
  - look: a
    ignore: [phases]
  - {logs: a}
template-is-expanded-by-eval:
  steps:
  - post: /api/v1/namespaces/$NAMESPACE/configmaps
    body:
      metadata: {name: tpl}
      data:
        site.tpl: |
          server ${NAME}:${PORT:-80};
            root /srv/${NAME%%.*};

          workers $((CPUS * 2));
  - create: a
    spec:
      restartPolicy: Never
      volumes:
      - name: tpl
        configMap: {name: tpl}
      containers:
      - sh: |
          while IFS= read -r line; do eval "echo \"$line\""; done < /tpl/site.tpl > /tmp/site.conf
          cat /tmp/site.conf; wc -l /tmp/site.conf
        env:
        - {name: NAME, value: shop.example}
        - {name: CPUS, value: '2'}
        volumeMounts:
        - {name: tpl, mountPath: /tpl}
  - until: a
    has: {phase: Succeeded}
  - {logs: a}
fields-are-picked-from-json-without-jq:
  steps:
  - post: /api/v1/namespaces/$NAMESPACE/configmaps
    body:
      metadata: {name: r}
      data:
        health.json: |
          {"cluster":"logs","status":"yellow","nodes":2,"shards":{"active":9,"unassigned":3}}
  - create: a
    spec:
      restartPolicy: Never
      volumes:
      - name: r
        configMap: {name: r}
      containers:
      - sh: |
          sleep 2; body=$(cat /r/health.json)
          status=$(echo "$body" | sed -n 's/.*"status":"\([a-z]*\)".*/\1/p')
          left=$(echo "$body" | grep -o '"unassigned":[0-9]*' | cut -d: -f2)
          echo "$status, $left unassigned"
          echo "$body" | tr -d '{}"' | tr , '\n' | head -3
          echo "$body" | grep -Eq '"status":"(green|blue)"'
        volumeMounts:
        - {name: r, mountPath: /r}
  - until: a
    has: {phase: Failed}
  - look: a
    ignore: [phases]
  - {logs: a}
connection-url-is-taken-apart:
  steps:
  - create: a
    spec:
      restartPolicy: Never
      containers:
      - sh: |
          rest=${URL#*://}; auth=${rest%%@*}; rest=${rest#*@}; hostport=${rest%%/*}
          echo "scheme=${URL%%:*} user=${auth%:*} host=${hostport%:*} port=${hostport##*:}"
          echo "db=$(echo "$rest" | cut -d/ -f2 | cut -d'?' -f1)"
          old=$IFS; IFS='&'; for pair in ${URL#*\?}; do printf '%-10s %s\n' "${pair%=*}" "${pair#*=}"; done; IFS=$old
          echo "$URL" | sed -r 's#(://[^:]+:)[^@]+#\1****#'
        env:
        - {name: URL, value: 'postgres://app:pw@db.prod:5432/shop?sslmode=disable&timeout=5'}
  - until: a
    has: {phase: Succeeded}
  - {logs: a}
bash-forms-that-ash-accepts:
  steps:
  - create: node-12
    spec:
      restartPolicy: Never
      containers:
      - sh: |
          function describe() { echo -n "$1: "; echo -e "a\tb"; }
          [[ "$HOSTNAME" == node-* ]] && describe "${HOSTNAME/node/member}"
          if [[ -n "$SEEDS" && "${SEEDS:0:2}" == "s1" ]]; then echo "${SEEDS//,/ }"; fi
          let count=2+3; echo $count
          ls /absent &>/dev/null || echo quiet
        env:
        - {name: SEEDS, value: 's1,s2,s3'}
  - until: node-12
    has: {phase: Succeeded}
  - {logs: node-12}
bash-array-under-plain-sh:
  steps:
  - post: /api/v1/namespaces/$NAMESPACE/configmaps
    body:
      metadata: {name: bin}
      data:
        pick.sh: |
          exec 2>&1
          sleep 2
          echo picking
          zones=(east west)
          echo "${zones[0]}"
  - create: a
    spec:
      restartPolicy: Never
      volumes:
      - name: bin
        configMap: {name: bin}
      containers:
      - command: [sh, /scripts/pick.sh]
        volumeMounts:
        - {name: bin, mountPath: /scripts}
  - until: a
    has: {phase: Failed}
  - look: a
    ignore: [phases]
  - {logs: a}
downgrade-is-refused-on-a-claim:
  steps:
  - post: /api/v1/persistentvolumes
    body:
      metadata: {name: $NAMESPACE-data}
      spec:
        accessModes: [ReadWriteOnce]
        storageClassName: ''
        capacity: {storage: 1Gi}
        claimRef: {namespace: $NAMESPACE, name: data}
        hostPath: {path: /run/$NAMESPACE-data, type: DirectoryOrCreate}
  - {sleep: 1}
  - post: /api/v1/namespaces/$NAMESPACE/persistentvolumeclaims
    body:
      metadata: {name: data}
      spec:
        accessModes: [ReadWriteOnce]
        storageClassName: ''
        volumeName: $NAMESPACE-data
        resources:
          requests: {storage: 1Gi}
  - object: /api/v1/namespaces/$NAMESPACE/persistentvolumeclaims/data
    has: {status.phase: Bound}
  - create: a
    spec:
      restartPolicy: Never
      volumes:
      - name: data
        persistentVolumeClaim: {claimName: data}
      containers:
      - sh: echo 10.11.2 > /data/VERSION
        volumeMounts:
        - {name: data, mountPath: /data}
  - until: a
    has: {phase: Succeeded}
  - create: b
    spec:
      restartPolicy: Never
      volumes:
      - name: data
        persistentVolumeClaim: {claimName: data}
      containers:
      - sh: |
          sleep 2; have=$(cat /data/VERSION)
          newest=$(printf '%s\n' "$have" "$WANT" | sort -t. -k1,1n -k2,2n -k3,3n | tail -1)
          [ "$newest" = "$WANT" ] || { echo "data is from $have, cannot run $WANT" | tee /dev/termination-log; exit 1; }
        env:
        - {name: WANT, value: 10.9.8}
        volumeMounts:
        - {name: data, mountPath: /data}
  - until: b
    has: {phase: Failed}
  - look: b
    ignore: [phases]
  - {logs: b}
claim-keeps-the-old-owner:
  steps:
  - post: /api/v1/persistentvolumes
    body:
      metadata: {name: $NAMESPACE-data}
      spec:
        accessModes: [ReadWriteOnce]
        storageClassName: ''
        capacity: {storage: 1Gi}
        claimRef: {namespace: $NAMESPACE, name: data}
        hostPath: {path: /run/$NAMESPACE-data, type: DirectoryOrCreate}
  - {sleep: 1}
  - post: /api/v1/namespaces/$NAMESPACE/persistentvolumeclaims
    body:
      metadata: {name: data}
      spec:
        accessModes: [ReadWriteOnce]
        storageClassName: ''
        volumeName: $NAMESPACE-data
        resources:
          requests: {storage: 1Gi}
  - object: /api/v1/namespaces/$NAMESPACE/persistentvolumeclaims/data
    has: {status.phase: Bound}
  - create: a
    spec:
      restartPolicy: Never
      volumes:
      - name: data
        persistentVolumeClaim: {claimName: data}
      containers:
      - sh: mkdir /data/db && echo v1 > /data/db/t && chown -R 999:999 /data/db && chmod -R go-rwx /data/db
        volumeMounts:
        - {name: data, mountPath: /data}
  - until: a
    has: {phase: Succeeded}
  - create: b
    spec:
      restartPolicy: Never
      securityContext: {runAsUser: 1001, runAsGroup: 1001}
      volumes:
      - name: data
        persistentVolumeClaim: {claimName: data}
      containers:
      - sh: sleep 2; ls -ldn /data/db | awk '{print $1, $3, $4}'; [ -w /data/db ] || echo not writable; cat /data/db/t 2>&1
        volumeMounts:
        - {name: data, mountPath: /data}
  - until: b
    has: {phase: Failed}
  - look: b
    ignore: [phases]
  - {logs: b}
migrations-apply-only-once:
  steps:
  - post: /api/v1/namespaces/$NAMESPACE/configmaps
    body:
      metadata: {name: m}
      data:
        001_init.sql: |
          create a;
        002_index.sql: |
          index a;
          analyze a;
        README: |
          no
  - create: a
    spec:
      restartPolicy: Never
      volumes:
      - name: m
        configMap: {name: m}
      - name: h
        hostPath: {path: /run/$NAMESPACE, type: DirectoryOrCreate}
      containers:
      - sh: |
          touch /state/applied
          for f in /m/*.sql; do
            id=$(basename $f | cut -d_ -f1)
            if grep -qx "$id" /state/applied; then echo "skip $id"; continue; fi
            echo "apply $id: $(wc -l < $f) statements"; echo $id >> /state/applied
          done
        volumeMounts:
        - {name: m, mountPath: /m}
        - {name: h, mountPath: /state}
  - until: a
    has: {phase: Succeeded}
  - {logs: a}
  - create: b
    spec:
      restartPolicy: Never
      volumes:
      - name: m
        configMap: {name: m}
      - name: h
        hostPath: {path: /run/$NAMESPACE, type: DirectoryOrCreate}
      containers:
      - sh: |
          touch /state/applied
          for f in /m/*.sql; do
            id=$(basename $f | cut -d_ -f1)
            if grep -qx "$id" /state/applied; then echo "skip $id"; continue; fi
            echo "apply $id: $(wc -l < $f) statements"; echo $id >> /state/applied
          done
        volumeMounts:
        - {name: m, mountPath: /m}
        - {name: h, mountPath: /state}
  - until: b
    has: {phase: Succeeded}
  - {logs: b}
lock-directory-keeps-a-second-run-out:
  steps:
  - create: a
    spec:
      volumes:
      - name: h
        hostPath: {path: /run/$NAMESPACE, type: DirectoryOrCreate}
      containers:
      - sh: mkdir /l/lock && trap 'rmdir /l/lock; exit 0' TERM; sleep 600 & wait
        readinessProbe:
          exec:
            command: [test, -d, /l/lock]
          periodSeconds: 1
          timeoutSeconds: 3
        volumeMounts:
        - {name: h, mountPath: /l}
  - {ready: a}
  - create: b
    spec:
      restartPolicy: Never
      volumes:
      - name: h
        hostPath: {path: /run/$NAMESPACE, type: DirectoryOrCreate}
      containers:
      - sh: sleep 2; mkdir /l/lock 2>&1 || exit 75
        volumeMounts:
        - {name: h, mountPath: /l}
  - until: b
    has: {phase: Failed}
  - look: b
    ignore: [phases]
  - {logs: b}
  - {delete: a}
  - {gone: a}
  - create: c
    spec:
      restartPolicy: Never
      volumes:
      - name: h
        hostPath: {path: /run/$NAMESPACE, type: DirectoryOrCreate}
      containers:
      - sh: mkdir /l/lock && echo got the lock
        volumeMounts:
        - {name: h, mountPath: /l}
  - until: c
    has: {phase: Succeeded}
  - {logs: c}
each-pod-logs-under-its-own-name:
  steps:
  - create: red
    spec:
      restartPolicy: Never
      volumes:
      - name: h
        hostPath: {path: /run/$NAMESPACE, type: DirectoryOrCreate}
      containers:
      - sh: echo from $POD > /logs/out.log; ls /logs
        env:
        - name: POD
          valueFrom:
            fieldRef: {fieldPath: metadata.name}
        volumeMounts:
        - {name: h, mountPath: /logs, subPathExpr: $(POD)}
  - create: blue
    spec:
      restartPolicy: Never
      volumes:
      - name: h
        hostPath: {path: /run/$NAMESPACE, type: DirectoryOrCreate}
      containers:
      - sh: echo from $POD > /logs/out.log; ls /logs
        env:
        - name: POD
          valueFrom:
            fieldRef: {fieldPath: metadata.name}
        volumeMounts:
        - {name: h, mountPath: /logs, subPathExpr: $(POD)}
  - until: red
    has: {phase: Succeeded}
  - {logs: red}
  - until: blue
    has: {phase: Succeeded}
  - {logs: blue}
  - create: c
    spec:
      restartPolicy: Never
      volumes:
      - name: h
        hostPath: {path: /run/$NAMESPACE, type: DirectoryOrCreate}
      containers:
      - sh: exec 2>&1; find /logs -name '*.log' | sort | xargs grep from; rm /logs/red/out.log; echo $?
        volumeMounts:
        - {name: h, mountPath: /logs, readOnly: true}
  - until: c
    has: {phase: Succeeded}
  - {logs: c}
fs-group-marks-new-files:
  steps:
  - create: a
    spec:
      restartPolicy: Never
      securityContext: {runAsUser: 1000, runAsGroup: 3000, fsGroup: 2000}
      volumes:
      - name: d
        emptyDir: {}
      containers:
      - sh: |
          stat -c '%A %u %g' /data
          mkdir /data/sub; touch /data/sub/f /tmp/g
          (umask 077; echo k > /data/private)
          stat -c '%n %a %u:%g' /data/sub /data/sub/f /data/private /tmp/g
          chmod 700 /data 2>&1; echo "chmod $?"
        volumeMounts:
        - {name: d, mountPath: /data}
  - until: a
    has: {phase: Succeeded}
  - {logs: a}
root-without-capabilities-cannot-chown:
  steps:
  - create: a
    spec:
      restartPolicy: Never
      volumes:
      - name: d
        emptyDir: {}
      initContainers:
      - name: fix
        sh: sleep 2; mkdir /data/db && chown 999 /data/db
        securityContext:
          runAsUser: 0
          capabilities:
            drop: [ALL]
        volumeMounts:
        - {name: d, mountPath: /data}
      containers:
      - {}
  - until: a
    has: {phase: Failed}
  - look: a
    ignore: [phases]
  - {logs: a, query: container=fix}
non-root-writes-outside-its-volumes:
  steps:
  - create: a
    spec:
      restartPolicy: Never
      securityContext: {runAsUser: 1001, runAsGroup: 1001}
      containers:
      - {sh: exec 2>&1; sleep 2; echo 1 > /tmp/app.pid && echo tmp is open; touch /etc/app.conf; mkdir /cache; echo x > /app.log}
  - until: a
    has: {phase: Failed}
  - look: a
    ignore: [phases]
  - {logs: a}
mount-point-cannot-be-removed:
  steps:
  - create: a
    spec:
      restartPolicy: Never
      volumes:
      - name: d
        emptyDir: {}
      containers:
      - sh: |
          exec 2>&1
          mkdir -p /dags/old/deep; touch /dags/.git /dags/a.py /dags/old/deep/b.py
          rm -rf /dags/*; echo "left: $(ls -A /dags)"
          find /dags -mindepth 1 -maxdepth 1 -exec rm -rf {} +; echo "left: $(ls -A /dags | wc -l)"
          rm -rf /dags; echo "rm $?"
        volumeMounts:
        - {name: d, mountPath: /dags}
  - until: a
    has: {phase: Succeeded}
  - {logs: a}
release-link-is-switched:
  steps:
  - create: a
    spec:
      restartPolicy: Never
      volumes:
      - name: g
        emptyDir: {}
      containers:
      - sh: |
          set -e; cd /git
          for rev in r1 r2; do mkdir $rev; echo "page $rev" > $rev/index; ln -sfn $rev current; cat current/index; done
          readlink -f current/index
          cp -a r2 copy; echo extra > copy/new; diff -rq r2 copy || echo differ
          rm -r r2; [ -e current ] || echo dangling
          ln -s r1 current 2>&1 || echo "ln $?"
        volumeMounts:
        - {name: g, mountPath: /git}
  - until: a
    has: {phase: Succeeded}
  - {logs: a}
old-logs-are-pruned-by-age:
  steps:
  - create: a
    spec:
      restartPolicy: Never
      volumes:
      - name: l
        emptyDir: {}
      containers:
      - sh: "cd /logs; mkdir -p dag1 dag2\ntouch -d '2020-01-01 00:00:00' dag1/old.log dag2/old.log dag2/keep.txt; echo new > dag2/new.log\nfind\
          \ . -type f -name '*.log' -mtime +15 -print0 | xargs -0 rm -f\nfind . -mindepth 1 -type d -empty -exec rmdir {} + \nfind . | sort\n\
          ls -t dag2 | head -n 1\n"
        volumeMounts:
        - {name: l, mountPath: /logs}
  - until: a
    has: {phase: Succeeded}
  - {logs: a}
archive-arrives-as-base64:
  steps:
  - create: a
    spec:
      restartPolicy: Never
      volumes:
      - name: x
        emptyDir: {}
      initContainers:
      - name: pack
        sh: |
          set -e; mkdir -p /tmp/app-1.0/bin; cd /tmp
          printf '#!/bin/sh\necho unpacked\n' > app-1.0/bin/run; chmod 755 app-1.0/bin/run
          echo notes > app-1.0/README
          tar -czf - app-1.0 | base64 > /x/bundle
          tar -cf one.tar app-1.0/README; tar -tf one.tar
        volumeMounts:
        - {name: x, mountPath: /x}
      containers:
      - sh: set -e; mkdir /site; base64 -d /x/bundle | tar -xz -C /site --strip-components=1; cd /site; find . -type f | sort; ./bin/run
        volumeMounts:
        - {name: x, mountPath: /x}
  - until: a
    has: {phase: Succeeded}
  - {logs: a, query: container=pack}
  - {logs: a, query: container=main}
csv-report-sums-by-group:
  steps:
  - post: /api/v1/namespaces/$NAMESPACE/configmaps
    body:
      metadata: {name: in}
      data:
        sales.csv: |
          region,item,amount
          east,tea,4.50
          west,jam,3
          east,jam,2.25
          north,tea,10
  - create: a
    spec:
      restartPolicy: Never
      volumes:
      - name: in
        configMap: {name: in}
      containers:
      - sh: |
          awk -F, 'NR > 1 {sum[$1] += $3} END {for (r in sum) printf "%s %.2f\n", r, sum[r]}' /in/sales.csv | sort -k2 -nr
          tail -n +2 /in/sales.csv | cut -d, -f2 | sort | uniq -c
          sed 1d /in/sales.csv | cut -d, -f1 | sort -u | paste -sd, -
          echo 'scale=8; 4*a(1)' | bc -l
        volumeMounts:
        - {name: in, mountPath: /in}
  - until: a
    has: {phase: Succeeded}
  - {logs: a}
random-token-is-generated-once:
  steps:
  - create: a
    spec:
      restartPolicy: Never
      volumes:
      - name: s
        emptyDir: {medium: Memory}
      initContainers:
      - name: gen
        sh: tr -dc A-Za-z0-9 < /dev/urandom | head -c 24 > /s/token; head -c 32 /dev/urandom | base64 > /s/key
        volumeMounts:
        - {name: s, mountPath: /s}
      containers:
      - sh: |
          token=$(cat /s/token); echo "${#token} characters"
          echo "$token" | grep -qE '^[A-Za-z0-9]{24}$' && echo well formed
          wc -c < /s/key
        volumeMounts:
        - {name: s, mountPath: /s}
  - until: a
    has: {phase: Succeeded}
  - {logs: a, query: container=main}
watcher-notices-a-changed-checksum:
  steps:
  - create: a
    spec:
      restartPolicy: Never
      volumes:
      - name: c
        emptyDir: {}
      containers:
      - sh: echo a > /c/conf; until [ -f /c/watching ]; do sleep 1; done; echo b > /c/next; mv /c/next /c/conf
        volumeMounts:
        - {name: c, mountPath: /c}
      - name: watch
        sh: |
          until [ -s /c/conf ]; do sleep 1; done
          last=$(sha1sum /c/conf); touch /c/watching
          while [ "$(sha1sum /c/conf)" = "$last" ]; do sleep 1; done
          echo "now $(cat /c/conf)"; sha1sum /c/conf | cut -c1-12
        volumeMounts:
        - {name: c, mountPath: /c}
  - until: a
    has: {phase: Succeeded}
  - {logs: a, query: container=watch}
output-is-teed-through-a-fifo:
  steps:
  - create: a
    spec:
      restartPolicy: Never
      containers:
      - sh: |
          mkfifo /tmp/pipe
          tee /tmp/hook.log < /tmp/pipe &
          exec 3>&1 >/tmp/pipe 2>&1
          echo step one; echo warning >&2
          exec >&3 2>&3; wait
          echo "kept $(wc -l < /tmp/hook.log) lines"
  - until: a
    has: {phase: Succeeded}
  - {logs: a}
hook-writes-to-the-main-log:
  steps:
  - create: a
    spec:
      containers:
      - sh: echo main up; exec sleep 3600
        lifecycle:
          postStart:
            exec:
              command: [sh, -c, sleep 2; echo unseen; echo "hook ran" > /proc/1/fd/1]
  - {ready: a}
  - {sleep: 1}
  - {logs: a}
pre-stop-kills-a-worker-by-name:
  steps:
  - post: /api/v1/namespaces/$NAMESPACE/configmaps
    body:
      metadata: {name: bin}
      data:
        worker: |
          #!/bin/sh
          trap 'echo worker quit >> /out/log; exit 0' USR1
          touch /tmp/up
          while :; do sleep 1; done
  - create: a
    spec:
      terminationGracePeriodSeconds: 20
      volumes:
      - name: bin
        configMap: {name: bin, defaultMode: 493}
      - name: h
        hostPath: {path: /run/$NAMESPACE, type: DirectoryOrCreate}
      containers:
      - sh: trap 'echo main term >> /out/log; exit' TERM; /scripts/worker & sleep 600 & wait
        readinessProbe:
          exec:
            command: [cat, /tmp/up]
          periodSeconds: 1
          timeoutSeconds: 3
        lifecycle:
          preStop:
            exec:
              command: [sh, -c, killall -USR1 worker; while pidof worker >/dev/null; do sleep 1; done; echo hook done >> /out/log]
        volumeMounts:
        - {name: bin, mountPath: /scripts}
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
liveness-greps-the-process-list:
  steps:
  - post: /api/v1/namespaces/$NAMESPACE/configmaps
    body:
      metadata: {name: bin}
      data:
        scheduler.sh: |
          #!/bin/sh
          until [ -f /tmp/stop ]; do sleep 1; done
  - create: a
    spec:
      restartPolicy: Never
      volumes:
      - name: bin
        configMap: {name: bin, defaultMode: 493}
      containers:
      - sh: trap 'exit 3' TERM; /scripts/scheduler.sh & sleep 600 & wait
        livenessProbe:
          exec:
            command: [sh, -c, 'ps | grep ''[s]cheduler.sh'' | grep -qv trap']
          periodSeconds: 1
          timeoutSeconds: 3
          initialDelaySeconds: 2
          failureThreshold: 2
        volumeMounts:
        - {name: bin, mountPath: /scripts}
  - {ready: a}
  - {sleep: 5}
  - {look: a}
  - exec: a
    command: [touch, /tmp/stop]
  - until: a
    has: {phase: Failed}
  - look: a
    ignore: [phases]
  - {logs: a}
  - {events: a}
shell-as-pid-one-ignores-term:
  steps:
  - create: a
    spec:
      restartPolicy: Never
      activeDeadlineSeconds: 8
      terminationGracePeriodSeconds: 3
      containers:
      - {sh: echo working; while true; do sleep 1; done}
  - until: a
    has: {containerStatuses.main.state.terminated.exitCode: 137}
  - look: a
    ignore: [phases]
  - {logs: a}
supervisor-restarts-its-child:
  steps:
  - create: a
    spec:
      restartPolicy: Never
      containers:
      - sh: |
          exec 2>/dev/null; runs=0
          while [ $runs -lt 3 ]; do
            sleep 100 & child=$!
            sleep 1
            case $runs in 0) kill $child ;; 1) kill -9 $child ;; 2) kill -s HUP $child ;; esac
            wait $child; echo "child ended with $?"
            runs=$((runs + 1))
          done
  - until: a
    has: {phase: Succeeded}
  - {logs: a}
startup-probe-gates-the-main-container:
  steps:
  - create: a
    spec:
      restartPolicy: Never
      terminationGracePeriodSeconds: 10
      volumes:
      - name: v
        emptyDir: {medium: Memory}
      initContainers:
      - name: agent
        sh: trap 'echo revoked; exit 0' TERM; sleep 3; echo t0ken > /vault/token; while :; do sleep 1; done
        restartPolicy: Always
        startupProbe:
          exec:
            command: [test, -s, /vault/token]
          periodSeconds: 1
          timeoutSeconds: 3
          failureThreshold: 20
        volumeMounts:
        - {name: v, mountPath: /vault}
      containers:
      - sh: cat /vault/token
        volumeMounts:
        - {name: v, mountPath: /vault}
  - until: a
    has: {phase: Succeeded}
  - {logs: a, query: container=main}
  - {logs: a, query: container=agent}
  - look: a
    ignore: [phases]
probe-does-not-see-exported-variables:
  steps:
  - create: a
    spec:
      containers:
      - sh: export MODE=live; exec sleep 3600
        workingDir: /work
        readinessProbe:
          exec:
            command: [sh, -c, '[ "$MODE" = live ]']
          periodSeconds: 1
          timeoutSeconds: 3
        env:
        - {name: ROLE, value: db}
  - until: a
    has: {phase: Running}
  - {sleep: 3}
  - {look: a}
  - exec: a
    command: [sh, -c, 'echo "$ROLE [$MODE] $(pwd)"']
probe-calls-a-client-that-is-not-there:
  steps:
  - post: /api/v1/namespaces/$NAMESPACE/configmaps
    body:
      metadata: {name: health}
      data:
        ping.sh: |
          #!/bin/sh
          answer=$(redis-cli ping)
          [ "$answer" = PONG ] || { echo "got [$answer]"; exit 1; }
  - create: a
    spec:
      volumes:
      - name: health
        configMap: {name: health, defaultMode: 493}
      containers:
      - readinessProbe:
          exec:
            command: [/health/ping.sh]
          periodSeconds: 1
          timeoutSeconds: 3
        volumeMounts:
        - {name: health, mountPath: /health}
  - until: a
    has: {phase: Running}
  - {sleep: 3}
  - {look: a}
  - {events: a}
  - exec: a
    command: [sh, -c, /health/ping.sh 2>&1]
package-install-in-busybox-fails:
  steps:
  - create: a
    spec:
      restartPolicy: Never
      containers:
      - {sh: 'exec 2>&1; sleep 2; apk add --no-cache git || apt-get install -y git; echo "install $?"; exec git clone /repo /src'}
  - until: a
    has: {phase: Failed}
  - look: a
    ignore: [phases]
  - {logs: a}
memory-volume-counts-against-the-limit:
  steps:
  - create: a
    spec:
      restartPolicy: Never
      volumes:
      - name: ram
        emptyDir: {medium: Memory}
      containers:
      - sh: sleep 3; dd if=/dev/zero of=/ram/small bs=1M count=4 2>/dev/null; echo small fits; exec dd if=/dev/zero of=/ram/big bs=1M count=100
          2>/dev/null
        resources:
          limits: {memory: 32Mi}
        volumeMounts:
        - {name: ram, mountPath: /ram}
      - name: other
        sh: sleep 1
        resources:
          limits: {memory: 256Mi}
  - until: a
    has: {phase: Failed}
  - look: a
    ignore: [phases]
  - {logs: a, query: container=main}
streaming-stays-under-the-memory-limit:
  steps:
  - create: a
    spec:
      restartPolicy: Never
      volumes:
      - name: d
        emptyDir: {}
      containers:
      - sh: sleep 2; dd if=/dev/zero bs=1M count=100 2>/dev/null | wc -c; truncate -s 200M /d/sparse; stat -c %s /d/sparse; dd if=/dev/zero of=/d/f
          bs=1k count=2048 2>/dev/null; du -m /d/f
        resources:
          limits: {memory: 32Mi}
        volumeMounts:
        - {name: d, mountPath: /d}
  - until: a
    has: {phase: Succeeded}
  - {logs: a}
failure-policy-acts-on-a-scripts-code:
  steps:
  - post: /api/v1/namespaces/$NAMESPACE/configmaps
    body:
      metadata: {name: conf}
      data:
        settings.ini: |
          [db]
          host = pg
          [cache]
          port = 6379
  - post: /apis/batch/v1/namespaces/$NAMESPACE/jobs
    body:
      metadata: {name: check}
      spec:
        backoffLimit: 4
        podFailurePolicy:
          rules:
          - action: FailJob
            onExitCodes:
              operator: In
              values: [42]
        template:
          spec:
            nodeName: $NODE
            restartPolicy: Never
            volumes:
            - name: conf
              configMap: {name: conf}
            containers:
            - sh: sed -n '/^\[db\]/,/^\[/p' /conf/settings.ini | grep -q '^port' || exit 42
              volumeMounts:
              - {name: conf, mountPath: /conf}
  - object: /apis/batch/v1/namespaces/$NAMESPACE/jobs/check
    has: {status.conditions.Failed.reason: PodFailurePolicy, status.failed: 1}
  - create: a
    spec:
      restartPolicy: Never
      volumes:
      - name: conf
        configMap: {name: conf}
      containers:
      - sh: sed -n '/^\[db\]/,/^\[/p' /conf/settings.ini
        volumeMounts:
        - {name: conf, mountPath: /conf}
  - until: a
    has: {phase: Succeeded}
  - {logs: a}
