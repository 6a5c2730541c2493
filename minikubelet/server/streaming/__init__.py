"""Connections that carry several streams: SPDY/3.1 from kubectl, and WebSocket from the rest."""
