#!/bin/sh
# The flags of bs-queens-mpi, on a folder of results that an earlier release began.
. tests/support/assert.sh

[ -x "$BIN/bs-queens-mpi" ] || skip "built without MPI=yes"
mkdir "$WORK/results"
cp tests/compat/stored/queens-12-2of3.shard "$WORK/results/2.shard"
run 0 env TMPDIR="$WORK" OMPI_MCA_pml=ob1 OMPI_MCA_btl=self mpirun --allow-run-as-root -n 1 \
    "$BIN/bs-queens-mpi" 12 --shards 3 --results "$WORK/results" --threads 1 --progress
stdout_is total=14200
assert_equal "$(grep -o '[1-3]/3' "$WORK/stderr" | sort | xargs)" '1/3 3/3'
