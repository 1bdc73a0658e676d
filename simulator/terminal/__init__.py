"""The terminals: launcher, screens, prompts and the files that they follow."""
