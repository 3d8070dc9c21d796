#!/bin/sh
# report.sh LOG...: shows the logs of tests that failed or were skipped, then the totals.
total_passed=0
total_failed=0
total_skipped=0

for log; do
    read -r passed failed skipped test <<END
$(tail -n 1 "$log")
END
    if [ "$failed" != 0 ] || [ "$skipped" != 0 ]; then
        printf '\n==== %s\n' "$test"
        sed '$d' "$log"
    fi
    total_passed=$((total_passed + passed))
    total_failed=$((total_failed + ${failed:-1}))
    total_skipped=$((total_skipped + skipped))
done
totals="$total_passed passed, $total_failed failed"
[ $total_skipped = 0 ] || totals="$totals, $total_skipped skipped"
echo "$totals"
[ $total_failed = 0 ]
