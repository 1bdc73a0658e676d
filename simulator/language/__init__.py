"""The card language: a typed, frozen tree, its YAML form, and its rendering as English."""
