"""Data that every layer shares: API objects, quantities, settings and the clock."""
