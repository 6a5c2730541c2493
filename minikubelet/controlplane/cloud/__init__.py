"""What a cloud's controllers would do for a local cluster, as one program beside its servers."""
