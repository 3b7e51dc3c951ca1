#!/bin/sh
# Clips the sample site, in a folder that is thrown away afterwards.
set -eu
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cp "$(dirname "$0")"/site/*.html "$scratch"
cd "$scratch"
export CLIPWELL_HOME="$scratch/home"

step() {
    printf '\n== %s\n$ ' "$1"
    shift
    printf '%s\n\n' "$*"
    "$@"
}

step "Point once: the title and the recipe, without the advertisement" \
    clipwell clip soup.html --keep h1 --keep .recipe --drop .ad --learn
step "The site's next page needs no pointing" \
    clipwell clip stew.html
step "Save one part" \
    clipwell clip soup.html --keep .ingredients --save ingredients.clip
step "Find it again after a redesign" \
    clipwell track ingredients.clip soup-redesigned.html
