"""The cluster around a simulated network: objects that a test writes, and no API server."""

from collections import defaultdict

from minikubelet.network.lazy import LazyNetwork


class Surroundings:
    def __init__(self, clock, node_ip="192.0.2.1"):
        self.clock, self.node_ips = clock, (node_ip,)
        self.network = LazyNetwork(clock, self)
        self.objects = defaultdict(dict)
        self.feeds = {}
        self.forbidden = set()
        self.notes = []

    def watch(self, resource, feed):
        def arrive():
            self.feeds[resource] = feed
            feed.listed(self.objects[resource].values())

        if resource in self.forbidden:
            feed.forbidden()
        else:
            self.clock.call_soon(arrive)

    def note(self, pod, text):
        self.notes.append(text)

    def put(self, resource, thing):
        self.objects[resource][thing.metadata.namespace, thing.metadata.name] = thing
        if resource in self.feeds:
            self.feeds[resource].changed(thing)

    def delete(self, resource, name, namespace="ns"):
        thing = self.objects[resource].pop((namespace, name))
        if resource in self.feeds:
            self.feeds[resource].deleted(thing)
