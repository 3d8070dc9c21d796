#!/bin/sh
# bs-queens-mpi on three ranks of this machine. Totals are from OEIS A000170.
. tests/support/assert.sh
program=$BIN/bs-queens-mpi
results=$WORK/results

[ -x "$program" ] || skip "built without MPI=yes"
export OMPI_ALLOW_RUN_AS_ROOT=1 OMPI_ALLOW_RUN_AS_ROOT_CONFIRM=1
# Shared memory only, and all of it in the test's own folder.
export OMPI_MCA_pml=ob1 OMPI_MCA_btl=self,vader OMPI_MCA_btl_vader_backing_directory="$WORK"
export TMPDIR="$WORK"
ranks='mpirun --bind-to none --oversubscribe -n 3'

# shellcheck disable=SC2086 # $ranks is to be split.
{
    run 0 $ranks "$program" 13
    stdout_is total=73712
    run 0 mpirun -n 1 "$program" 10 --shards 3
    stdout_is total=724

    # Each rank notes its process, so that all can be killed with no warning.
    # shellcheck disable=SC2016 # The inner shell expands it.
    $ranks sh -c 'echo $$ >>"$0"; exec "$@"' "$WORK/ranks" \
        "$program" 18 --shards 64 --results "$results" >/dev/null 2>&1 &
    until [ -e "$results/3.shard" ]; do kill -0 $!; done
    xargs kill -KILL <"$WORK/ranks" || true
    wait $! && fail "the job outlived its ranks"
    recorded=$(find "$results" -name '*.shard' | wc -l)
    [ "$recorded" -lt 64 ] || fail "the kill came too late"

    run 0 $ranks "$program" 18 --shards 64 --results "$results" --progress
    stdout_is total=666090624
    assert_equal "$(grep -c 'finished shard' "$WORK/stderr")" $((64 - recorded))
    run 0 "$BIN/bs-queens" --merge "$results"/*
    stdout_is total=666090624

    run 1 $ranks "$program" 16 --shards 64 --results "$results"
    stderr_has 'queens-18'
    run 1 $ranks "$program" 18 --shards 65 --results "$results"
    stderr_has 'another number of --shards'
}
