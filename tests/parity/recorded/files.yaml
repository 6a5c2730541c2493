backup-rotation:
  3 logs a:
    status: 200
    text: "removed 'db-2.sql.gz'\nremoved 'db-1.sql.gz'\n./db-3.sql.gz\n./db-4.sql.gz\nfresh\n4\ntar: removing leading '/' from member names\ne/\ne/db-5.sql.gz\n2\n20+0 records in\n20+0 records out\nblob:\
      \ OK\nsame\n20.0M\n20.0M\tblob\n40.0M\t/e\n"
copy-a-config-map:
  4 logs web-3:
    status: 200
    text: 'plain/app.conf 440 1000:2000 regular file

      plain/run.sh 440 1000:2000 regular file

      linked/app.conf 777 1000:2000 symbolic link

      linked/run.sh 777 1000:2000 symbolic link

      cat: can''t open ''linked/app.conf'': No such file or directory

      app.conf

      run.sh

      sh: can''t create plain/app.conf: Permission denied

      id=3

      ran

      3

      /c/..data

      /c/.hidden

      /c/app.conf

      /c/run.sh

      /c/.hidden

      /c/app.conf

      /c/run.sh

      plain/app.conf

      c/app.conf

      mv: can''t preserve ownership of ''./run.sh'': Operation not permitted

      mv: can''t remove ''/c/run.sh'': Read-only file system

      followed

      linked

      now

      plain

      run.sh

      regular file

      '
dropped-capabilities:
  3 logs a:
    status: 200
    text: 'chown: /e/png: Permission denied

      1

      ls: can''t open ''/e/png'': Permission denied

      sh: can''t create /e/open: Permission denied

      chmod: /e/open: Operation not permitted

      cat: can''t open ''/e/png/x'': Permission denied

      /e/png

      find: /e/png: Permission denied

      du: can''t open ''/e/png'': Permission denied

      '
memory-volume-errors:
  3 logs a:
    status: 200
    text: 'dd: error writing ''/e/x'': No space left on device

      4+0 records in

      3+0 records out

      1

      sh: write error: No space left on device

      1

      cp: write error: No space left on device

      1

      cat: write error: No space left on device

      1

      Filesystem           1K-blocks      Used Available Use% Mounted on

      tmpfs                     1024      1024         0 100% /e

      Filesystem                Size      Used Available Use% Mounted on

      tmpfs                     1.0M      1.0M         0 100% /e

      Filesystem           1024-blocks    Used Available Capacity Mounted on

      shm                      65536         0     65536   0% /dev/shm

      tmpfs on /e type tmpfs

      4 0%

      '
volume-permissions:
  3 logs a:
    status: 200
    text: '. 755 1001:1001

      conf 755 0:0

      db 700 1001:1001

      lost+found 755 0:0

      db/VERSION 644 1001:1001

      has version 16

      touch: conf/x: Permission denied

      chmod: old: Operation not permitted

      db

      old

      old is not writable

      '
