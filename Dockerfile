# Any image with Python 3.11 or newer and its venv module.
ARG BASE=python:3.11-slim

FROM $BASE AS build
ARG PIP_INDEX_URL
ENV PATH=/opt/minikubelet/bin:$PATH PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1
WORKDIR /src
# Dependencies first, so that a change to the source reuses their layer.
COPY pyproject.toml constraints.txt ./
RUN python3 -m venv /opt/minikubelet \
 && python3 -c 'import sys, tomllib; print(*tomllib.load(sys.stdin.buffer)["project"]["dependencies"], sep="\n")' \
      <pyproject.toml >requirements.txt \
 && pip install --quiet --constraint constraints.txt --requirement requirements.txt
COPY README.md LICENSE ./
COPY minikubelet minikubelet
RUN pip install --quiet --no-deps . && pip uninstall --quiet --yes pip setuptools

FROM $BASE
# pip has compiled the packages, but the official images ship the standard library without
# bytecode, and a read-only root could never cache it.
RUN python3 -c 'import compileall, re, sysconfig; compileall.compile_dir(sysconfig.get_path("stdlib"), rx=re.compile("/tests?/"), quiet=1)'
COPY --from=build /opt/minikubelet /opt/minikubelet
# TLS libraries load keys from files. /dev/shm is writable under a read-only root, and is no disk.
ENV PATH=/opt/minikubelet/bin:$PATH TMPDIR=/dev/shm
USER 65532:65532
EXPOSE 9255 10250
ENTRYPOINT ["minikubelet"]
CMD ["run"]
