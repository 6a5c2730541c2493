# A pull's error text belongs to the runtime and its resolver, so it is ignored.
.pull-message: &message ["*.waiting.message"]
never-pull-an-absent-image:
  steps:
  - {create: a, spec: {containers: [{image: "registry.invalid/app:1", imagePullPolicy: Never}]}}
  - {until: a, has: {containerStatuses.main.state.waiting.reason: ErrImageNeverPull}}
  - {look: a}
  - {events: a}
image-fixed-after-a-failed-pull:
  steps:
  - {create: a, spec: {containers: [{image: "registry.invalid/app:1"}]}}
  - {until: a, has: {containerStatuses.main.state.waiting.reason: ImagePullBackOff}}
  - {patch: a, with: {spec: {containers: [{name: main, image: "busybox:1.36"}]}}}
  - {ready: a, between: [0, 20]}
  - {look: a}
  - {events: a}
init-container-image-fails:
  steps:
  - {create: a, spec: {restartPolicy: Never, initContainers: [{name: setup, image: "registry.invalid/setup:1"}], containers: [{}]}}
  - {until: a, has: {initContainerStatuses.setup.state.waiting.reason: ImagePullBackOff}}
  - {look: a, ignore: *message}
  - {events: a}
one-of-two-images-fails:
  steps:
  - {create: a, spec: {containers: [{name: bad, image: "registry.invalid/app:1"}, {name: good}]}}
  - {until: a, has: {containerStatuses.bad.state.waiting.reason: ImagePullBackOff, containerStatuses.good.ready: true}}
  - {look: a, ignore: *message}
  - {events: a}
running-image-changed-to-a-bad-one:
  steps:
  - {create: a, spec: {containers: [{sh: "trap 'exit 0' TERM; sleep 3600 & wait"}]}}
  - {ready: a}
  - {patch: a, with: {spec: {containers: [{name: main, image: "registry.invalid/app:1"}]}}}
  - {until: a, has: {containerStatuses.main.state.waiting.reason: ImagePullBackOff}}
  - {look: a, ignore: *message}
  - {events: a}
