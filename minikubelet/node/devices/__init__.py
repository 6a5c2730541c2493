"""The devices that pods hold: by a claim, or as units of an extended resource."""
