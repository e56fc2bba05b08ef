#!/bin/sh
# Opens the workbench on a double click.
exec "$(dirname "$0")/bin/frieze" ide "$@"
