"""JSON values as YAML: written so that every parser agrees, and read as their author meant."""
