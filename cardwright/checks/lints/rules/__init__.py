"""One lint to a file, each exporting `LINT`."""
