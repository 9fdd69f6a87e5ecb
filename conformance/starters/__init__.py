"""Starter ports. Each folder here is a language: its starter.toml, and templates of its files."""
