"""Sandboxes for the local programs that the user names: all that ever runs for a pod.

launcher -> pod -> namespaces -> pause     one set of namespaces for each pod
             |---> gateway                 its connections, to and from the simulated network
             '---> program -> bubblewrap   one sandbox inside them for each container
                      '-----> mounts       its files, kept in step with the simulated ones
"""
