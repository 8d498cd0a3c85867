#!/bin/sh
# Saves a command's output in a file that only you can read. The file is replaced only by output that is whole.
set -eu
[ $# -ge 2 ] || { echo "Usage: $0 <file> <command…>" >&2 && exit 1; }
case $1 in /*) file=$1 ;; *) file=./$1 ;; esac
shift
[ ! -d "$file" ] || { echo "$file is a folder." >&2 && exit 1; }

draft=$(mktemp "$file.partial.XXXXXX")
trap 'rm -f "$draft"' EXIT
trap 'exit 130' HUP INT TERM
fail() { echo "$1, so $file is unchanged." >&2 && exit 1; }

"$@" >"$draft" || fail 'The command failed'
[ -s "$draft" ] || fail 'The command printed nothing'
# A connection to a container can break off and still report success. A backup is gzipped, which shows that.
if [ "${file%.backup}" != "$file" ] || [ "$(od -An -N1 -tx1 "$draft" | tr -d ' ')" = 1f ]; then
  gzip -t <"$draft" 2>/dev/null || fail 'The output is not a whole backup'
fi
sync "$draft"
mv -f "$draft" "$file"
