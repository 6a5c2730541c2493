# A node with eight GPUs of 80 GiB. Each can be had whole, in halves or in quarters:
#
#   minikubelet up --config examples/devices/eight-gpus.yaml
#   kubectl apply -f examples/devices/quarters.yaml
#
# The partitions of one GPU draw on the same counters, so the scheduler never lets two overlap.
feature-gates: {DRAPartitionableDevices: true, ResourceHealthStatus: true}
node-groups:
- name: gpu
  cpu: 96
  memory: 1Ti
  devices:
  - driver: gpu.example.com
    count: 8
    sharedCounters:
    - name: gpu-$(index)
      counters: {a: &one {value: 1}, b: *one, c: *one, d: *one}
    devices:
    - name: gpu-$(index)
      attributes: {index: &index {int: $(index)}, size: {string: whole}}
      capacity: {memory: {value: 80Gi}}
      consumesCounters: [{counterSet: gpu-$(index), counters: {a: *one, b: *one, c: *one, d: *one}}]
    - &half
      name: gpu-$(index)-ab
      attributes: {index: *index, size: {string: half}}
      capacity: {memory: {value: 40Gi}}
      consumesCounters: [{counterSet: gpu-$(index), counters: {a: *one, b: *one}}]
    - <<: *half
      name: gpu-$(index)-cd
      consumesCounters: [{counterSet: gpu-$(index), counters: {c: *one, d: *one}}]
    - &quarter
      name: gpu-$(index)-a
      attributes: {index: *index, size: {string: quarter}}
      capacity: {memory: {value: 20Gi}}
      consumesCounters: [{counterSet: gpu-$(index), counters: {a: *one}}]
    - <<: *quarter
      name: gpu-$(index)-b
      consumesCounters: [{counterSet: gpu-$(index), counters: {b: *one}}]
    - <<: *quarter
      name: gpu-$(index)-c
      consumesCounters: [{counterSet: gpu-$(index), counters: {c: *one}}]
    - <<: *quarter
      name: gpu-$(index)-d
      consumesCounters: [{counterSet: gpu-$(index), counters: {d: *one}}]
