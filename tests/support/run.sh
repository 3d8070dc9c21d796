#!/bin/sh
# run.sh TEST LOG: runs a Check program or a shell test, keeps its output in LOG and prints one line.
# The log ends with the counts for report.sh. A shell test is one test, skipped if it exits with 77.
test=$1
log=$2

mkdir -p "${log%/*}" "$BUILD/tmp" || exit
TMPDIR=$(cd "$BUILD/tmp" && pwd)
export TMPDIR
# A test that runs make must not inherit this one's jobs or settings.
unset MAKEFLAGS MFLAGS MAKELEVEL

start=$(date +%s)
case $test in
*.sh) sh "$test" ;;
*) "$test" ;;
esac >"$log" 2>&1 </dev/null
status=$?

counts=$(awk -F '[:,] *' -v status=$status '
    /^[0-9]+%: Checks: / { failed += $5 + $7; passed += $3 - $5 - $7; counted = 1 }
    END {
        if (status == 77) skipped = 1
        else if (status != 0 && !failed) failed = 1
        else if (!counted) passed = 1
        print passed + 0, failed + 0, skipped + 0
    }' "$log")
case $status in
0) verdict=PASS ;;
77) verdict=SKIP ;;
*) verdict=FAIL ;;
esac
printf '  %s %s (%d s)\n' $verdict "$test" $(($(date +%s) - start))
printf '\n%s %s\n' "$counts" "$test" >>"$log"
