"""What a figure chooses to do; never what happens."""
