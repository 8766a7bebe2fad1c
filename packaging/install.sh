#!/usr/bin/env bash
# usage: install.sh TREE DESTINATION
# Copies a laid-out tree, unless that would replace a file that rushmem did not put there.
# OVERWRITE=1 copies regardless.
set -euo pipefail
umask 022
tree=$1
destination=$(realpath -m -- "${2:?PREFIX is empty}")
manifest=share/rushmem/manifest

# A line for each of the files that is in a folder: its checksum or link, then its name.
fingerprints() (
    cd "$1" && find "${files[@]}" -maxdepth 0 \( -type f -exec cksum {} + -o -printf '%y %l %p\n' \)
)

cd "$tree"
mapfile -t files < <(find . ! -type d ! -path "./$manifest" -printf '%P\n' | sort)
fingerprints . >"$manifest"

# A file is ours if it is as this install or the last one would leave it.
ours=$(cat "$manifest" "$destination/$manifest" 2>/dev/null || true)
mapfile -t foreign < <(fingerprints "$destination" 2>/dev/null | grep -vxFe "$ours")
if ((${#foreign[@]})) && [[ ${OVERWRITE:-} != 1 ]]; then
    echo 'Nothing was installed. These files are not as rushmem left them, and may belong to another OpenSHMEM:'
    for line in "${foreign[@]}"; do
        echo "  $destination/${line##* }"
    done
    echo 'Choose another PREFIX, or add OVERWRITE=1 to replace them.'
    exit 1
fi >&2

mkdir -p "$destination" || true
if [[ ! -w $destination ]]; then
    echo "Cannot write in $destination. Add PREFIX=\$HOME/rushmem, or use sudo." >&2
    exit 1
fi
# Until the copy is whole, both versions' files are ours.
mkdir -p "$destination/${manifest%/*}"
echo "$ours" >"$destination/$manifest"
# Replacing, not rewriting, spares running jobs and whatever a link points to.
cp --parents --no-dereference --remove-destination -t "$destination" "${files[@]}" "$manifest"
echo "Installed rushmem in $destination."
