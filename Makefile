BUILD = build
CFLAGS ?= -O2 -g
PKG_CONFIG ?= pkg-config

WARNINGS = -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes \
           -Wmissing-prototypes -Wcast-qual -Wformat=2 -Wundef -Wvla -Wwrite-strings
ALL_CFLAGS = -std=c11 -D_POSIX_C_SOURCE=200809L -pthread -fvisibility=hidden -Iinclude -MMD -MP \
             $(WARNINGS) $(CPPFLAGS) $(CFLAGS)

objects = $(patsubst %.c,$(BUILD)/obj/%.o,$(wildcard $1))
LIBRARY = $(BUILD)/lib/libboardsearch.a
LIBRARY_OBJECTS = $(filter-out $(BUILD)/obj/lib/gomoku/train/%,$(call objects,lib/*/*.c lib/gomoku/*/*.c))
PROGRAMS = $(basename $(notdir $(wildcard examples/*.c))) $(notdir $(wildcard examples/bs-*[!c]))
SUITES = $(filter-out support bench fuzz compat,$(notdir $(patsubst %/,%,$(sort $(dir $(wildcard tests/*/*.c))))))

all: $(LIBRARY) $(PROGRAMS:%=$(BUILD)/bin/%)
check: $(SUITES:%=check-%)
check-%: $(BUILD)/tests/%
	$<

$(BUILD)/obj/lib/%.o: INCLUDES = -Ilib
$(BUILD)/obj/tests/%.o: INCLUDES = -Ilib -Itests
$(BUILD)/obj/%.o: %.c
	@mkdir -p $(@D)
	$(CC) $(ALL_CFLAGS) $(INCLUDES) -c -o $@ $<

$(LIBRARY): $(LIBRARY_OBJECTS)
	@mkdir -p $(@D)
	rm -f $@ && $(AR) rcs $@ $^

.SECONDARY:
.SECONDEXPANSION:
$(BUILD)/bin/%: $$(call objects,examples/$$*.c examples/$$*/*.c examples/cli/*.c) $(LIBRARY)
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) $(LDFLAGS) -pthread -o $@ $^
$(BUILD)/tests/%: $$(call objects,tests/$$*/*.c tests/support/*.c) $(LIBRARY)
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) $(LDFLAGS) -pthread -o $@ $^ $(shell $(PKG_CONFIG) --libs check)

-include $(shell find $(BUILD) -name '*.d' 2>/dev/null)
