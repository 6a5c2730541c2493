"""Which programs the base images have. Data only."""

from msgspec import Struct


def _names(text: str) -> frozenset[str]:
    return frozenset(text.split())


class Inventory(Struct, frozen=True):
    sh: str | None  # what /bin/sh is
    has: frozenset[str]
    lacks: frozenset[str] | None = None  # None if it has nothing else


# The applets that both Docker's busybox and Alpine's are built with.
_APPLETS = _names("""
    [ [[ acpid add-shell addgroup adduser adjtimex arch arp arping ash awk base64 basename bc beep
    blkdiscard blkid blockdev brctl bunzip2 busybox bzcat bzip2 cal cat chattr chgrp chmod chown
    chpasswd chroot chvt cksum clear cmp comm cp cpio crond crontab cryptpw cut date dc dd
    deallocvt delgroup deluser depmod df diff dirname dmesg dnsdomainname dos2unix du dumpkmap echo
    egrep eject env ether-wake expand expr factor fallocate false fatattr fbset fbsplash fdflush
    fdisk fgrep find findfs flock fold free fsck fstrim fsync fuser getopt getty grep groups gunzip
    gzip halt hd head hexdump hostid hostname hwclock id ifconfig ifdown ifenslave ifup init insmod
    install ionice iostat ip ipaddr ipcalc ipcrm ipcs iplink ipneigh iproute iprule iptunnel
    kbd_mode kill killall killall5 klogd last less link linux32 linux64 ln loadfont loadkmap logger
    login logread losetup ls lsattr lsmod lsof lsusb lzcat lzma lzop makemime md5sum mdev mesg
    microcom mkdir mkdosfs mkfifo mkfs.vfat mknod mkpasswd mkswap mktemp modinfo modprobe more
    mount mountpoint mpstat mv nameif nanddump nandwrite nbd-client nc netstat nice nl nmeter nohup
    nologin nproc nsenter nslookup ntpd od openvt partprobe passwd paste pgrep pidof ping ping6
    pipe_progress pivot_root pkill pmap poweroff printenv printf ps pscan pstree pwd pwdx
    raidautorun rdate rdev readahead readlink realpath reboot reformime remove-shell renice reset
    resize rev rm rmdir rmmod route run-parts sed sendmail seq setconsole setfont setkeycodes
    setlogcons setpriv setserial setsid sh sha1sum sha256sum sha3sum sha512sum showkey shred shuf
    slattach sleep sort split ssl_client stat strings stty su sum swapoff swapon switch_root sync
    sysctl syslogd tac tail tar tee test time timeout top touch tr traceroute traceroute6 tree true
    truncate tty ttysize tunctl udhcpc udhcpc6 umount uname unexpand uniq unix2dos unlink unlzma
    unshare unxz unzip uptime usleep uudecode uuencode vconfig vi vlock volname watch watchdog wc
    wget which who whoami whois xargs xxd xzcat yes zcat zcip
""")

_BUSYBOX = _APPLETS | _names("""
    ar ascii base32 bootchartd chat chpst chrt conspy crc32 cttyhack devmem dhcprelay dnsd dpkg
    dpkg-deb dumpleases ed envdir envuidgid fakeidentd fdformat fgconsole freeramdisk fsck.minix
    fsfreeze ftpd ftpget ftpput getconf getfattr hdparm hexedit httpd hush i2cdetect i2cdump i2cget
    i2cset i2ctransfer ifplugd inetd linuxrc logname lpd lpq lpr lspci lsscsi makedevs man mim
    mke2fs mkfs.ext2 mkfs.minix mt patch popmaildir powertop readprofile resume rpm rpm2cpio
    rtcwake run-init runlevel runsv runsvdir rx script scriptreplay seedrng setarch setfattr
    setuidgid smemcap softlimit start-stop-daemon sulogin sv svc svlogd svok taskset tc tcpsvd
    telnet telnetd tftp tftpd ts tsort ubiattach ubidetach ubimkvol ubirename ubirmvol ubirsvol
    ubiupdatevol udhcpd udpsvd uevent users w wall xz
""")

_ALPINE = _APPLETS | _names("""
    apk bbconfig getconf getent iconv inotifyd ldconfig ldd lzopcat rfkill scanelf unlzop
""")

# What every GNU system has, and what the minimal images of all its distributions leave out.
_GNU = _names("""
    [ base64 basename bash cat chgrp chmod chown cksum comm cp cut date dd df dirname du echo egrep
    env expr false fgrep fold getent grep groups head id install ln ls md5sum mkdir mkfifo mktemp
    mv nl nohup nproc od paste printenv printf pwd readlink realpath rm rmdir sed seq sh sha1sum
    sha256sum sha512sum shuf sleep sort split stat sync tac tail tee test timeout touch tr true
    truncate uname uniq wc whoami yes
""")
_EXTRAS = _names("""
    busybox dig gcc git go helm java jq kubectl make mysql mysqladmin nc netcat node npm nslookup
    pg_isready psql redis-cli rsync ruby socat ssh wget yq
""")
_APT = _GNU | _names("""
    apt apt-get awk cmp dash diff dpkg find gunzip gzip hostname perl tar xargs
""")
_NOT_APT = _EXTRAS | _names("bc curl ip netstat ping pip pip3 python python3 sudo unzip vi vim")
_PROCPS = _names("free pgrep pkill ps sysctl top uptime watch")

# By the end of the image's repository.
IMAGES: dict[str, Inventory] = {
    "busybox": Inventory("ash", _BUSYBOX),
    "alpine": Inventory("ash", _ALPINE),
    "bash": Inventory("ash", _ALPINE | {"bash", "bashbug", "docker-entrypoint.sh"}),
    "agnhost": Inventory(
        "ash", _ALPINE | _names("agnhost bash curl dig host iperf netcat nsupdate ss"), frozenset()
    ),
    "pause": Inventory(None, _names("pause")),
    "debian": Inventory("dash", _APT, _NOT_APT | _PROCPS),
    "ubuntu": Inventory("dash", _APT | _PROCPS, _NOT_APT),
    **dict.fromkeys(
        _names("centos fedora rockylinux almalinux amazonlinux"), Inventory("bash", _GNU, _EXTRAS)
    ),
}

# After one of these has run, the image may have any program.
INSTALLERS = _names("apk apt apt-get dnf dpkg microdnf rpm yum")
