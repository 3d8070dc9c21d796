# Builds for other systems with warnings as errors, and runs the tests there. Each port has a
# folder in $(BUILD)/ports. tools.sh names the Debian packages that they need.

PORTS = gcc clang musl i686 aarch64 no-avx windows no-threads
QUICK_PORTS = neon mingw no-threads
PORT_TARGETS = $(addprefix port-,$(sort $(PORTS) $(QUICK_PORTS)))

.PHONY: ports ports-quick ports-deps $(PORT_TARGETS) port-tests port-logs

# ---- The ports: NAME.cc compiles, NAME.run runs a program, and NAME.tests are Check suites and
# scripts. Emulation is slow, so there they are those that depend most on the processor.

PRODUCT_SUITES = $(filter-out harness install manual train,$(SUITES))
KERNEL_SUITES = base compat queens cover nnue engine
TEXT_SUITES = sudoku record picture protocol
PRODUCT_TESTS = $(PRODUCT_SUITES) $(call files_of,$(PRODUCT_SUITES),sh)
AGREEMENT = tests/ports/answers.sh tests/ports/game.sh tests/ports/kernels.sh

# `make check` runs the rest with these two.
gcc.cc = gcc
gcc.tests = $(KERNEL_SUITES) $(AGREEMENT) tests/ports/macos.sh

clang.cc = clang
clang.tests = $(KERNEL_SUITES) $(AGREEMENT)

musl.cc = musl-gcc
musl.tests = $(PRODUCT_TESTS) $(AGREEMENT)

i686.cc = i686-linux-gnu-gcc
# Even a static program loads the converters of iconv, which the cross compiler lacks.
i686.run = env GCONV_PATH=/usr/lib32/gconv LD_LIBRARY_PATH=/usr/lib32
i686.tests = $(PRODUCT_TESTS) $(AGREEMENT)

aarch64.cc = aarch64-linux-gnu-gcc
aarch64.run = qemu-aarch64 -L $(PORT_ROOT)/arm-libc
aarch64.tests = $(KERNEL_SUITES) $(TEXT_SUITES) $(AGREEMENT)

# The very programs of the gcc port, on a processor with SSE2 and little more.
no-avx.cc = gcc
no-avx.folder = gcc
no-avx.run = qemu-x86_64 -cpu qemu64
no-avx.tests = $(KERNEL_SUITES) $(AGREEMENT)

windows.cc = $(WINDOWS_CC)
windows.run = sh $(CURDIR)/tests/ports/wine.sh $(PORT_ROOT)/wine
windows.tests = backtrack board queens cover exact nnue engine solver minimax $(TEXT_SUITES) \
                tests/ports/dlls.sh tests/ports/iconv.sh tests/ports/windows.sh $(AGREEMENT)

no-threads.cc = gcc
no-threads.flags = -O0
no-threads.settings = THREADS=no ASSERTS=yes
no-threads.tests = tests/ports/no-threads.sh tests/ports/kernels.sh

# The quick ones are barely optimized, and need neither Check nor Wine.
neon.cc = $(aarch64.cc)
neon.flags = -O0
neon.run = qemu-aarch64
neon.tests = tests/ports/kernels.sh

# At -O0, MinGW's GCC 12 crashes on the wide vectors.
mingw.cc = $(windows.cc)
mingw.flags = -Og -fno-inline
mingw.tests = tests/ports/dlls.sh

# ---- What a user runs

PORT_ROOT := $(abspath $(BUILD))/ports

ports:
	@sh tests/ports/tools.sh check $(PORTS)
	@failed=; for port in $(PORTS); do $(MAKE) port-$$port || failed="$$failed $$port"; done; \
	    [ -z "$$failed" ] || { echo "These ports failed:$$failed"; exit 1; }

ports-quick:
	@$(MAKE) ports PORTS='$(QUICK_PORTS)' QUICK_PORTS=

ports-deps:
	@sh tests/ports/tools.sh install $(PORTS)

# A port's answers must be those of this machine's own build.
$(PORT_TARGETS): port-%:
	@echo "== $*"
	@sh tests/ports/tools.sh check $*
	@$(MAKE) $(PARALLEL) $(call needs,$(filter $(AGREEMENT),$($*.tests))) lib
	@$(MAKE) $(PARALLEL) port-tests PORT=$* NATIVE=$(abspath $(BUILD))/bin \
	    PORT_ROOT=$(PORT_ROOT) BUILD=$(BUILD)/ports/$(or $($*.folder),$*) CC=$($*.cc) \
	    AR=$$($($*.cc) -print-prog-name=ar) $($*.settings) \
	    CFLAGS='$(or $($*.flags),-O2) -Werror' $(if $(filter gcc clang,$($*.cc)),,FOREIGN=yes)

# ---- Within one port

ifdef PORT
export PORT NATIVE
export PORT_RUN = $($(PORT).run)
PORT_SUITES = $(foreach suite,$($(PORT).tests),$(if $(call files_of,$(suite),c),$(suite)))
PORT_SCRIPTS = $(filter %.sh,$($(PORT).tests))
PORT_PROGRAMS = $(sort $(filter $(BUILD)/bin/%,$(call needs,$(PORT_SCRIPTS))))
RUNNABLE = $(BUILD)$(if $($(PORT).run),/emulated)
PORT_LOGS = $(call logs_of,$(PORT_SUITES:%=$(RUNNABLE)/tests/%) $(PORT_SCRIPTS))
TEST_ENVIRONMENT += BIN=$(abspath $(RUNNABLE))/bin

# A script in the program's place, so that no test needs to know of the emulator.
$(BUILD)/emulated/%: $(BUILD)/% FORCE
	@mkdir -p $(@D)
	@printf '#!/bin/sh\nexec %s %s "$$@"\n' '$($(PORT).run)' $(abspath $<)$(EXE) >$@
	@chmod +x $@

port-logs: $(PORT_LOGS)
$(PORT_LOGS): | lib $(PORT_PROGRAMS:$(BUILD)/%=$(RUNNABLE)/%)

port-tests: $(if $(and $(FOREIGN),$(PORT_SUITES)),$(BUILD)/check/lib/libcheck.a)
	@$(MAKE) port-logs
	@sh tests/support/report.sh $(PORT_LOGS)
endif

ifeq ($(PORT),aarch64)
$(PORT_LOGS): | $(PORT_ROOT)/arm-libc
$(PORT_ROOT)/arm-libc:
	@sh tests/ports/arm-libc.sh $@
endif

ifeq ($(PORT),windows)
# These test signals and cgroups.
LEFT_OUT += tests/unit/backtrack/handle.c tests/unit/base/processors.c \
            tests/unit/gomoku/engine/threads.c
# Check's header gives its messages Microsoft's formats.
$(BUILD)/obj/tests/%.o: TUNING = -Wno-format -include tests/ports/posix.h $(PROGRAM_FLAGS)
$(BUILD)/tests/libsupport.a: $(BUILD)/obj/$(CLI)/windows/posix.o

# Wine sets up its files once, before any test can race another to it.
$(PORT_LOGS): | $(PORT_ROOT)/wine/.update-timestamp
$(PORT_ROOT)/wine/.update-timestamp:
	@mkdir -p $(@D) && $(windows.run) wineboot --init >$(@D).log 2>&1 || { cat $(@D).log; exit 1; }
endif

# Debian has no Check for musl or Windows, so each foreign port builds it from Debian's source.
ifdef FOREIGN
LDFLAGS += -static
NCURSES = no
export NCURSES
CHECK_FLAGS = -isystem $(BUILD)/check/include
# On Windows, Check brings a clock_gettime() that stands still, so the real one must come first.
CHECK_LIBS = -lpthread $(BUILD)/check/lib/libcheck.a

$(BUILD)/check/lib/libcheck.a:
	@sh tests/ports/build-check.sh $(PORT_ROOT)/check-source $(abspath $(BUILD))/check $(CC)
endif
