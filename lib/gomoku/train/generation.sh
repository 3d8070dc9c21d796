#!/bin/sh
# One generation of training: self-play with the shipped weights, branches from those games, a fit
# that goes on from the weights, and a match between the two.
# `make train` runs this, and running it again resumes it.
set -eu

: "${BUILD:=build}" "${GAMES:=40000}" "${NODES:=3000}" "${PAIRS:=500}"
shipped=$(dirname "$0")/../nnue/weights.inc
# Each set of weights gets games of its own.
seed=$(($(cksum <"$shipped" | cut -d ' ' -f 1) % 1000000000))
: "${WORK_DIR:=$BUILD/train/generation-$seed}"

mkdir -p "$WORK_DIR"
"$BUILD/train/bs-selfplay" games="$GAMES" nodes="$NODES" seed="$seed" "$WORK_DIR/games.txt"
"$BUILD/train/bs-selfplay" games=$((2 * GAMES)) nodes="$NODES" seed="$seed" \
    from="$WORK_DIR/games.txt" "$WORK_DIR/branches.txt"
"$BUILD/train/bs-fit" start="$shipped" rate=2 batch=2048 epochs=5 \
    out="$WORK_DIR/weights.inc" "$WORK_DIR/games.txt" "$WORK_DIR/branches.txt"
"$BUILD/train/bs-duel" weights="$WORK_DIR/weights.inc" nodes="$NODES" pairs="$PAIRS"
echo "If that is a gain: cp $WORK_DIR/weights.inc lib/gomoku/nnue/weights.inc"
