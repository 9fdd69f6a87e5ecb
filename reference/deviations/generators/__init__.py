"""Other random generators: `family.py` joins each stream of words to its bounded draws."""
