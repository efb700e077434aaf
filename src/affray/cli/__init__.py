"""The affray command."""
