"""The `fantan` command line, one file a command."""
