"""The book's evaluation, from the generator to the printed report."""
