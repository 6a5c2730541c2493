# What charts' init scripts do to files. Host paths are under /run, which is private to a recording.
volume-permissions:
  steps:
  - create: a
    spec:
      restartPolicy: Never
      securityContext: {fsGroup: 1001}
      volumes: [{name: d, hostPath: {path: /run/parity/$NAMESPACE, type: DirectoryOrCreate}}]
      initContainers:
      - name: permissions
        volumeMounts: &data [{name: d, mountPath: /data}]
        sh: |
          set -e
          mkdir -p /data/db /data/lost+found /data/conf; chmod 700 /data/db; echo 16 > /data/db/VERSION
          chown 1001:1001 /data
          find /data -mindepth 1 -maxdepth 1 -not -name conf -not -name lost+found | xargs -r chown -R 1001:1001
      containers:
      - volumeMounts: *data
        securityContext: {runAsUser: 1001, runAsGroup: 1001}
        sh: |
          exec 2>&1; sleep 2; cd /data
          stat -c '%n %a %u:%g' . * db/*
          [ -z "$(ls -A db)" ] || echo "has version $(cat db/VERSION)"
          touch conf/x; rmdir lost+found; mv conf old; chmod 777 old; ls
          [ -w old ] || echo old is not writable
  - {until: a, has: {phase: Succeeded}}
  - {logs: a}
copy-a-config-map:
  steps:
  - {post: /api/v1/namespaces/$NAMESPACE/configmaps, body: {metadata: {name: c}, data: {app.conf: "id=@ID@\n", .hidden: "x\n", run.sh: "echo ran\n"}}}
  - create: web-3
    spec:
      restartPolicy: Never
      securityContext: {runAsUser: 1000, fsGroup: 2000}
      volumes: [{name: c, configMap: {name: c, defaultMode: 0400}}, {name: e, emptyDir: {}}]
      containers:
      - volumeMounts: &both [{name: c, mountPath: /c}, {name: e, mountPath: /e}]
        sh: |
          exec 2>&1; sleep 2; cd /e; mkdir plain linked followed
          cp /c/* plain; cp -r /c/* linked; cp -rL /c/. followed
          stat -c '%n %a %u:%g %F' plain/* linked/*
          cat linked/app.conf; ls followed
          echo more >> plain/app.conf
          sed -i "s/@ID@/${HOSTNAME##*-}/" plain/app.conf; cat plain/app.conf
          chmod u+w,+x plain/run.sh && plain/run.sh
          find /c -type f | wc -l; find /c -maxdepth 1 -type l | sort; find -L /c -maxdepth 1 -type f | sort
          grep -rl id= plain; ln -sf /c/app.conf now; readlink -f now | cut -d/ -f2,4
          mv /c/run.sh .; ls
          tar -chf t.tar -C /c app.conf; tar -xf t.tar; stat -c %F app.conf
  - {until: web-3, has: {phase: Succeeded}}
  - {logs: web-3}
dropped-capabilities:
  steps:
  - create: a
    spec:
      restartPolicy: Never
      volumes: [{name: e, emptyDir: {}}]
      initContainers: [{name: first, securityContext: {runAsUser: 472}, sh: "mkdir -m 700 /e/png; touch /e/png/x /e/open", volumeMounts: &scratch [{name: e, mountPath: /e}]}]
      containers:
      - name: chown
        securityContext: {capabilities: {drop: [ALL], add: [CHOWN]}}
        volumeMounts: *scratch
        sh: "exec 2>&1; sleep 2; chown -R 472:472 /e; echo $?; ls /e/png; echo x >> /e/open; chmod 666 /e/open; cat /e/png/x; rm -rf /e/png; find /e/png; du -s /e/png >/dev/null; true"
  - {until: a, has: {phase: Succeeded}}
  - {logs: a}
backup-rotation:
  steps:
  - create: a
    spec:
      restartPolicy: Never
      volumes: [{name: e, emptyDir: {}}]
      containers:
      - volumeMounts: *scratch
        sh: |
          exec 2>&1; sleep 2; cd /e
          for day in 1 2 3 4; do echo "dump $day" | gzip > "db-$day.sql.gz"; touch -d "2020-01-0$day 10:00:00" "db-$day.sql.gz"; done
          ls -t db-* | tail -n +3 | xargs rm -v
          echo fresh > db-5.sql; gzip db-5.sql
          find . -name '*.gz' -mtime +7 -print -exec rm {} \; | sort
          gunzip -c db-5.sql.gz; du -k db-5.sql.gz | awk '{print $1}'
          tar czf /tmp/all.tgz /e; tar tzf /tmp/all.tgz; tar tvzf /tmp/all.tgz | wc -l
          dd if=/dev/urandom of=blob bs=1M count=20; md5sum blob > sum; cp blob copy; md5sum -c sum; cmp blob copy && echo same
          ls -lh blob | awk '{print $5}'; du -h blob; du -sh /e
  - {until: a, has: {phase: Succeeded}}
  - {logs: a}
memory-volume-errors:
  steps:
  - create: a
    spec:
      restartPolicy: Never
      volumes: [{name: e, emptyDir: {medium: Memory, sizeLimit: 1Mi}}]
      containers:
      - volumeMounts: *scratch
        sh: |
          exec 2>&1; sleep 2
          dd if=/dev/zero of=/e/x bs=300k count=8; echo $?
          echo x > /e/y; echo $?; cp /etc/hosts /e; echo $?; cat /etc/hosts > /e/z; echo $?
          df /e; df -h /e; df -P /dev/shm; mount | grep ' /e ' | cut -d' ' -f1-5
          rm /e/x; echo x > /e/y; df -k /e | awk 'NR == 2 {print $3, $5}'
  - {until: a, has: {phase: Succeeded}}
  - {logs: a}
