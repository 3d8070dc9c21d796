# Each tests/fuzz/NAME.c, with any folder NAME, is a libFuzzer target. It starts from seeds/NAME and
# takes the words in NAME.dict. What it finds stays in $(BUILD)/fuzz for the next run.

FUZZ_CC ?= clang
FUZZ_FLAGS = -O1 -g1 -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all
FUZZERS := $(call stems,tests/fuzz/*.c)
# A fixed seed and number of runs, so that a failure repeats. ARGS go to libFuzzer after these.
FUZZ_OPTIONS = -seed=1 -runs=3000 -max_len=4096 -timeout=60 -rss_limit_mb=1024
run-fuzzer/notation: FUZZ_OPTIONS += -runs=1000
run-fuzzer/protocol: FUZZ_OPTIONS += -runs=400
# It has no seeds, and needs long inputs from the start.
run-fuzzer/calls: FUZZ_OPTIONS += -max_len=512 -len_control=0
# The program's output would bury the log.
run-fuzzer/commands: FUZZ_OPTIONS += -runs=100 -max_len=1024 -close_fd_mask=3 -print_funcs=0
# It opens the same files as another target.
run-fuzzer/page: FUZZ_OPTIONS += -runs=300
run-fuzzer/page: FUZZ_INPUTS = record
FUZZ_INPUTS = $*

.PHONY: fuzz $(FUZZERS:%=fuzz-%)

fuzz_make = $(MAKE) $(PARALLEL) BUILD=$(BUILD)/fuzz ASSERTS=yes CC=$(FUZZ_CC) CFLAGS='$(FUZZ_FLAGS)'

fuzz:
	+@$(fuzz_make) $(FUZZERS:%=run-fuzzer/%)

$(FUZZERS:%=fuzz-%): fuzz-%:
	+@$(fuzz_make) run-fuzzer/$*

$(BUILD)/fuzzers/%: $$(call objects,tests/fuzz/$$*.c tests/fuzz/$$*/*.c) $(STATIC)
	$(call link,-fsanitize=fuzzer $(FUZZ_LIBS))

# This one is bs-gomoku with another main().
$(BUILD)/fuzzers/commands: FUZZ_LIBS = $(STATIC) $(CURSES_LIBS)
$(BUILD)/fuzzers/commands: $(filter-out %/main.o,$(call objects,$(call sources,bs-gomoku)))

$(BUILD)/fuzzers/page: FUZZ_LIBS = $(STATIC)
$(BUILD)/fuzzers/page: $(call objects,examples/web/game.c)

run-fuzzer/%: $(BUILD)/fuzzers/% FORCE
	@mkdir -p $<.found
	@$< $(FUZZ_OPTIONS) $(addprefix -dict=,$(wildcard tests/fuzz/$(FUZZ_INPUTS).dict)) \
	    -artifact_prefix=$(abspath $<)- $(ARGS) $<.found \
	    $(wildcard tests/fuzz/seeds/$(FUZZ_INPUTS)) >$<.log 2>&1 || { tail -n 60 $<.log; exit 1; }
	@echo "$*: $$(tail -n 1 $<.log)"
