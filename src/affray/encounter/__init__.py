"""The encounter file: its schema, its checks, and its lowering to the engine's setup."""
