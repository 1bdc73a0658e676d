"""Reading what users give us: files, YAML and text, with errors that point at the cause."""
