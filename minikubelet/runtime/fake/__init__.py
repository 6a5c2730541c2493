"""A container runtime that runs nothing. Each line imports only those below it.

runtime         one node's `Runtime` and `Streams`
pod, pulls      a pod's containers, and the images on their way
container/      one attempt: its states, when it ends, what it uses
workloads/      what runs in it: a default fate or a script
inside/         its files and processes; exec, attach and exec handlers
sandbox         what a pod's containers share
behaviour       what annotations and profiles ask
images          what is known of an image, from the catalogue
"""
