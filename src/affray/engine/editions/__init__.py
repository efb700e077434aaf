"""What differs between 1st and 2nd edition."""
