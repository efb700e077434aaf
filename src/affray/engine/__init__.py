"""The rules of a fight. Compiled with mypyc; no files, prose or clock."""
