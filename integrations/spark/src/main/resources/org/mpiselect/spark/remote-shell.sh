#!/bin/sh
# Stands in for ssh, and is called as: remote-shell.sh -p PORT HOST COMMAND. RemoteShell has the other half.
files=${0%/*}/$2
# Opening a pipe to read waits for a writer, so this script is one for a moment.
# shellcheck disable=SC2094
exec 3<>"$files.status" 4<"$files.status" 3>&-
printf '%s\n' "$4" >"$files.new" && mv "$files.new" "$files.command" || exit 255
read -r status words <&4 || exit 255
[ "$status" = 0 ] || printf '%s: %s\n' "$3" "$words" >&2
exit "$status"
