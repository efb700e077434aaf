"""Events and results as words, tables and charts."""
