"""Files of any format: reading their bytes, decoding them, and replacing them safely."""
