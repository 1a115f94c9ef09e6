# Usage: sh preload.sh SCRIPT COMMAND... Every Node process of the command loads the script first.
NODE_OPTIONS="$NODE_OPTIONS --require \"$1\""
export NODE_OPTIONS
shift
exec "$@"
