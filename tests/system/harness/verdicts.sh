#!/bin/sh
# No kind of failure gets past the test runner.
. tests/support/assert.sh

# reports STATUS TOTALS SCRIPT
reports() {
    echo "$3" >"$WORK/test.sh"
    run 0 sh tests/support/run.sh "$WORK/test.sh" "$WORK/log"
    run "$1" sh tests/support/report.sh "$WORK/log"
    assert_equal "$(tail -n 1 "$WORK/stdout")" "$2"
}

reports 0 '1 passed, 0 failed' 'printf "no newline"'
reports 0 '0 passed, 0 failed, 1 skipped' 'exit 77'
reports 1 '0 passed, 1 failed' 'echo the reason; exit 1'
stdout_has_line 'the reason'
reports 1 '0 passed, 1 failed' '. tests/support/assert.sh; run 0 false; true'
reports 1 '0 passed, 1 failed' '. tests/support/assert.sh; run 0 echo ab; stdout_has_line a; true'
reports 1 '7 passed, 3 failed' 'echo "70%: Checks: 10, Failures: 1, Errors: 2"; exit 1'
# A sanitizer reports a leak after Check has printed its totals.
reports 1 '10 passed, 1 failed' 'echo "100%: Checks: 10, Failures: 0, Errors: 0"; exit 23'

run 1 env PKG_CONFIG=false sh tests/support/deps.sh --check
stderr_has 'The tests need: Check.'
