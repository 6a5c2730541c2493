"""Rebuilds a cluster from a dump of its objects.

    dump -> selection -> stand_ins -> ordering -> (for each object) cleaning -> importer

All but the importer are pure.
"""
