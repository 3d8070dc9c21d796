# The Makefile's rules for tests, benchmarks and linters.
#
# A suite is a folder in SUITE_FOLDERS, named by its last part. Its C files make one Check program,
# and each of its shell scripts is a test of its own, run by tests/support/run.sh. SKIP names
# suites and files to leave out.

.PHONY: deps check test-logs test-tools coverage everything bench format format-check tidy

CLANG_FORMAT ?= clang-format
CLANG_TIDY ?= clang-tidy
JOBS ?= $(shell nproc 2>/dev/null || getconf _NPROCESSORS_ONLN 2>/dev/null || echo 1)

# Expanded only when used, so that the library and programs build without Check.
CHECK_FLAGS = $(patsubst -I%,-isystem %,$(shell $(PKG_CONFIG) --cflags-only-I check 2>/dev/null))
CHECK_LIBS = $(shell $(PKG_CONFIG) --libs check)

# Shares the caller's -j, or else uses every processor.
PARALLEL = $(if $(filter -j% --jobserver%,$(MAKEFLAGS)),,-j$(JOBS))

SUITE_FOLDERS := tests/programs tests/compat tests/corpus $(filter-out tests/unit/gomoku, \
                     $(wildcard tests/unit/* tests/unit/gomoku/* tests/system/*))
ALL_SUITES := $(sort $(notdir $(SUITE_FOLDERS)))
# $(call files_of,SUITES,SUFFIX) lists such files in their folders and subfolders.
files_of = $(sort $(foreach folder,$(filter $(addprefix %/,$1),$(SUITE_FOLDERS)), \
               $(filter-out $(SKIP),$(wildcard $(folder)/*.$2 $(folder)/*/*.$2))))
# The corpus is outside the repository, so its suite runs only when asked for.
CORPUS ?= ../shared/cases
SUITES = $(filter-out corpus $(SKIP),$(ALL_SUITES))
BENCHMARKS := $(call stems,tests/bench/*.c)

# ---- Tests

# Check programs link a copy of the library that asserts its invariants, unless the library itself
# does. A port tests the library as it is shipped.
ASSERTING = $(BUILD)/tests/libasserting.a
TESTED = $(if $(or $(PORT),$(filter yes,$(ASSERTS))),$(STATIC),$(ASSERTING))

$(BUILD)/obj/asserting/%.o: %.c $(BUILD)/settings
	$(call compile)
$(ASSERTING): $(LIBRARY_OBJECTS:$(BUILD)/obj/%=$(BUILD)/obj/asserting/%) $(BUILD)/members
	$(archive)

$(BUILD)/tests/libsupport.a: $(call objects,tests/support/*.c)
	$(archive)

$(BUILD)/tests/%: $$(call objects,$$(call files_of,$$*,c)) \
                  $$(if $$(filter train,$$*),$(TRAIN_OBJECTS)) $(BUILD)/tests/libsupport.a $(TESTED)
	$(call link,$(CHECK_LIBS) -lm)

$(call objects,$(call files_of,$(ALL_SUITES),c) tests/support/*.c): | test-tools

test-tools: $(filter deps,$(MAKECMDGOALS))
	@PKG_CONFIG=$(call quote,$(PKG_CONFIG)) sh tests/support/deps.sh --check

deps:
	@PKG_CONFIG=$(call quote,$(PKG_CONFIG)) CXX=$(call quote,$(CXX)) sh tests/support/deps.sh

# $(call tests_of,SUITE) lists its Check program and its scripts.
tests_of = $(foreach test,$(if $(call files_of,$1,c),$(BUILD)/tests/$1) $(call files_of,$1,sh), \
               $(if $(findstring $(or $(ONLY),/),$(test)),$(test)))
# $(call needs,TESTS) adds what the scripts among TESTS use: the programs that they name, or
# everything for those that test the whole product.
needs = $1 $(if $(filter tests/system/install/% tests/system/manual/%,$1),all) \
        $(call programs_among,$(shell cat /dev/null $(filter %.sh,$1) | tr -cs 'a-z0-9_-' ' '))
programs_among = $(addprefix $(BUILD)/bin/,$(filter $1,$(PROGRAMS))) \
                 $(addprefix $(BUILD)/train/,$(filter $1,$(TRAINERS)))
logs_of = $(patsubst %,$(BUILD)/logs/%.log,$(patsubst $(BUILD)/%,%,$1))

TEST_ENVIRONMENT = BIN=$(call quote,$(abspath $(BUILD))/bin) \
    $(foreach name,ASSERTS BUILD CC CORPUS CXX CFLAGS LDFLAGS MAKE NCURSES PKG_CONFIG, \
        $(name)=$(call quote,$($(name))))
LOGS = $(call logs_of,$(foreach suite,$(SUITES),$(call tests_of,$(suite))))

# A failing test still makes its log, so that the others run; the report decides the outcome.
$(BUILD)/logs/%.sh.log: $$(call needs,$$*.sh) FORCE
	@$(TEST_ENVIRONMENT) sh tests/support/run.sh $< $@
$(BUILD)/logs/%.log: $(BUILD)/% FORCE
	@$(TEST_ENVIRONMENT) sh tests/support/run.sh $< $@

test-logs: $(LOGS)
	@:

check: test-tools $(filter all lib demo install install-strip check-%,$(MAKECMDGOALS))
	@$(MAKE) $(PARALLEL) all test-logs
	@sh tests/support/report.sh $(LOGS)

.PHONY: $(ALL_SUITES:%=check-%)
$(ALL_SUITES:%=check-%): check-%: $$(call logs_of,$$(call tests_of,$$*))
	@sh tests/support/report.sh $^

# Where a test fills the disk, gcov's complaints would hide what the program printed.
coverage: export GCOV_ERROR_FILE = /dev/null
coverage:
	rm -rf $(BUILD)/coverage
	$(MAKE) check BUILD=$(BUILD)/coverage ASSERTS=yes SKIP='install manual' \
	    CFLAGS='-O1 -g --coverage -fprofile-update=atomic'
	gcovr --fail-under-line 95 --filter lib/ --exclude $(TRAIN)/ $(BUILD)/coverage

# ---- Benchmarks

$(BUILD)/bench/%: $(BUILD)/obj/tests/bench/%.o $(STATIC)
	$(call link,-lm)

# One after another even under -j, or they would time each other.
bench: $(BENCHMARKS:%=$(BUILD)/bench/%)
	@for program in $^; do echo "== $${program##*/}"; $$program || exit 1; done

.PHONY: $(BENCHMARKS:%=bench-%)
$(BENCHMARKS:%=bench-%): bench-%: $(BUILD)/bench/%
	@$< $(ARGS)

.PHONY: scale
scale: $(INSTALLED:%=$(BUILD)/bin/%)
	@BIN=$(call quote,$(BUILD)/bin) sh tests/bench/scale.sh $(ARGS)

# The script reads its settings from the environment, where make puts those of its command line.
.PHONY: match
match: $(BUILD)/bin/pbrain-boardsearch
	@ENGINE=$(call quote,$(or $(ENGINE),$<)) sh tests/bench/match.sh

# Compiles all code and runs none of it.
everything: all $(TRAINERS:%=$(BUILD)/train/%) $(BENCHMARKS:%=$(BUILD)/bench/%) \
            $(filter-out %.sh,$(foreach suite,$(ALL_SUITES),$(call tests_of,$(suite))))

include $(wildcard tests/*/rules.mk)

# ---- Linters

FILES = $(sort $(shell find $(wildcard include lib examples tests) -name '*.[ch]'))

format:
	@$(CLANG_FORMAT) -i $(FILES)

format-check:
	@$(CLANG_FORMAT) --dry-run -Werror $(FILES)

# Headers are checked through the sources that include them.
tidy:
	@$(MAKE) -k $(PARALLEL) $(patsubst %,tidy/%,$(filter %.c, \
	    $(filter-out $(LEFT_OUT) $(if $(filter yes,$(MPI)),,%-mpi.c),$(FILES))))

tidy/%: FORCE
	$(call say,TIDY,$*)$(CLANG_TIDY) --quiet $* -- $(call flags,$*) -fno-caret-diagnostics \
	    $(if $(filter %-mpi.c,$*),$(patsubst -I%,-isystem %,$(shell $(MPICC) --showme:compile)))
