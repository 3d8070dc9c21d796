# Builds libboardsearch with GNU make. `make help` lists the targets and settings.
# Sources are found by wildcard, so a new file needs no change here.

BUILD = build
CFLAGS ?= -O2 -g
PKG_CONFIG ?= pkg-config
INSTALL ?= install
STRIP ?= strip
LDCONFIG ?= ldconfig
MPICC ?= mpicc
MPI ?= no
ASSERTS ?= no
THREADS ?= yes

# Each place may also be given on the command line under GNU's name for it, such as prefix=DIR.
prefix = $(if $(filter file undefined,$(origin PREFIX)),/usr/local,$(PREFIX))
exec_prefix = $(PREFIX)
bindir = $(exec_prefix)/bin
libdir = $(exec_prefix)/lib
includedir = $(PREFIX)/include
datarootdir = $(PREFIX)/share
mandir = $(datarootdir)/man
pkgconfigdir = $(LIBDIR)/pkgconfig
# The command line outranks the environment, whichever name each uses.
place = $(word 1,$1) $(if $(filter command,$(origin $(word 2,$1))),,?)= $$($(word 2,$1))
$(foreach pair,PREFIX:prefix BINDIR:bindir LIBDIR:libdir INCLUDEDIR:includedir MANDIR:mandir \
               PKGCONFIGDIR:pkgconfigdir,$(eval $(call place,$(subst :, ,$(pair)))))

VERSION := $(shell sed -n 's/^.define BS_VERSION "\(.*\)"/\1/p' include/boardsearch/base.h)
MAJOR = $(firstword $(subst ., ,$(VERSION)))

SILENT := $(findstring s,$(firstword -$(MAKEFLAGS)))
MAKEFLAGS += --no-builtin-rules --no-print-directory
.DELETE_ON_ERROR:
.SECONDARY:
.SECONDEXPANSION:
.PHONY: all lib windows demo train install install-strip uninstall clean distclean help FORCE

space := $(subst ,, )
# $(call quote,TEXT) is TEXT as one word for the shell.
quote = '$(subst ','\'',$1)'
# $(call objects,PATTERNS) names the object of each source that matches.
objects = $(patsubst %.c,$(BUILD)/obj/%.o,$(filter-out $(LEFT_OUT),$(sort $(wildcard $1))))
# $(call folders,PATTERNS) names each folder that holds a match.
folders = $(sort $(notdir $(patsubst %/,%,$(dir $(wildcard $1)))))
# $(call stems,PATTERNS) names each match without its folder and suffix.
stems = $(sort $(basename $(notdir $(wildcard $1))))

# ---- What there is to build

MACHINE := $(shell $(CC) -dumpmachine)
MACOS = $(findstring darwin,$(MACHINE))$(findstring macos,$(MACHINE))
WINDOWS = $(findstring mingw,$(MACHINE))$(findstring windows-gnu,$(MACHINE))
WASM = $(findstring emscripten,$(MACHINE))

STATIC = $(BUILD)/lib/libboardsearch.a
SHARED = $(BUILD)/lib/$(REAL_NAME)
ifneq ($(MACOS),)
LINK_NAME = libboardsearch.dylib
SONAME = libboardsearch.$(MAJOR).dylib
REAL_NAME = libboardsearch.$(VERSION).dylib
SHARED_FLAGS = -dynamiclib -install_name $(call quote,$(LIBDIR)/$(SONAME)) \
               -current_version $(VERSION)
PIC = -fPIC
# Strict POSIX would hide the number of processors.
SYSTEM_FLAGS = -D_DARWIN_C_SOURCE
SYSTEM_LIBS = -liconv
else ifneq ($(WINDOWS),)
LINK_NAME = libboardsearch.dll.a
SONAME = libboardsearch-$(MAJOR).dll
REAL_NAME = $(SONAME)
SHARED_FLAGS = -shared -Wl,--out-implib,$(BUILD)/lib/$(LINK_NAME),--version-script,$(BUILD)/exports
EXE = .exe
SYSTEM_LINK_FLAGS = -static
NCURSES ?= no
# MinGW's GCC spills AVX registers to a stack that it has not aligned for them.
SYSTEM_FLAGS = -Ilib/base/windows $(if $(findstring mingw,$(MACHINE)),$(UNALIGNED_MOVES))
UNALIGNED_MOVES = -Wa,-muse-unaligned-vector-move
else ifneq ($(WASM),)
SHARED =
# Whatever runs SIMD128 also has the other two, which are older.
SYSTEM_FLAGS = -msimd128 -msign-ext -mbulk-memory
SYSTEM_LINK_FLAGS = -sALLOW_MEMORY_GROWTH -sTOTAL_STACK=8MB $(HOST_FLAGS)
# Debian's Emscripten finds its modules only there, unless Node is Debian's too.
export NODE_PATH := $(if $(NODE_PATH),$(NODE_PATH):)/usr/share/nodejs
else
LINK_NAME = libboardsearch.so
SONAME = $(LINK_NAME).$(MAJOR)
REAL_NAME = $(LINK_NAME).$(VERSION)
SHARED_FLAGS = -shared -Wl,-soname,$(SONAME)
PIC = -fPIC -fno-semantic-interposition
endif
# No vector or atomic crosses the library's interface, so it does not matter how they are passed.
ifneq ($(filter i386-% i586-% i686-%,$(MACHINE)),)
SYSTEM_FLAGS += -Wno-psabi
endif

# A file in cli/windows stands in for the one of its name above it.
CLI = examples/programs/cli
ifneq ($(WINDOWS),)
LEFT_OUT += $(subst /windows/,/,$(wildcard $(CLI)/windows/*.c)) $(CLI)/attributes.c
PROGRAM_FLAGS = -I$(CLI)/windows -include $(CLI)/windows/posix.h
MANIFEST = $(BUILD)/obj/$(CLI)/windows/manifest.o
else
LEFT_OUT += $(CLI)/windows/% lib/base/windows/%
endif

TRAIN = lib/gomoku/train
TRAINERS := $(call stems,$(TRAIN)/bs-*.c)
TRAIN_SOURCES = $(TRAIN)/*.c $(TRAIN)/*/*.c
TRAIN_OBJECTS := $(filter-out $(call objects,$(TRAIN)/bs-*.c),$(call objects,$(TRAIN_SOURCES)))
LIBRARY_OBJECTS := $(filter-out $(call objects,$(TRAIN_SOURCES)), \
                                $(call objects,lib/*/*.c lib/*/*/*.c lib/*/*/*/*.c))

PROGRAMS := $(call stems,examples/*.c examples/programs/*.c) \
            $(call folders,examples/programs/bs-*/*.c)
ifneq ($(MPI),yes)
PROGRAMS := $(filter-out %-mpi,$(PROGRAMS))
endif
INSTALLED = $(filter bs-% pbrain-%,$(PROGRAMS))
HEADERS := $(patsubst include/%,%,$(wildcard include/*.h include/*/*.h include/*/*/*.h))
PAGES := $(notdir $(wildcard man/*.[1-9]))

all: lib $(PROGRAMS:%=$(BUILD)/bin/%)
lib: $(STATIC) $(SHARED)

# ---- Compiling

CURSES_PACKAGE := $(firstword $(foreach name,ncursesw ncurses, \
                      $(shell $(PKG_CONFIG) --exists $(name) 2>/dev/null && echo $(name))))
# Without threads, the full screen would take no key while the engine thinks.
NCURSES ?= $(if $(filter no,$(THREADS)),no,$(if $(CURSES_PACKAGE),yes,no))
ifeq ($(NCURSES),yes)
CURSES_FLAGS := -DHAVE_NCURSES $(if $(filter ncursesw,$(CURSES_PACKAGE)),-DHAVE_NCURSESW) \
                $(if $(CURSES_PACKAGE),$(shell $(PKG_CONFIG) --cflags-only-I $(CURSES_PACKAGE)))
CURSES_LIBS := $(if $(CURSES_PACKAGE),$(shell $(PKG_CONFIG) --libs $(CURSES_PACKAGE)),-lncurses)
else ifeq ($(NCURSES),no)
LEFT_OUT += examples/programs/bs-gomoku/screen/%
else
$(error NCURSES must be yes or no)
endif

ifeq ($(THREADS),yes)
PTHREAD = -pthread
else ifneq ($(THREADS),no)
$(error THREADS must be yes or no)
endif

WARNINGS = -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes \
           -Wmissing-prototypes -Wcast-qual -Wformat=2 -Wundef -Wvla -Wwrite-strings
# A fused multiply-add would round differently on the processors that have one.
COMMON_FLAGS = -std=c11 -D_POSIX_C_SOURCE=200809L -D_FILE_OFFSET_BITS=64 -ffp-contract=off \
               $(or $(PTHREAD),-DBSI_THREADS=0) -Iinclude $(SYSTEM_FLAGS) $(WARNINGS)

# $(call flags,SOURCE) gives the flags of the part that SOURCE is in. Only the library and its
# tests can see private headers. One set of library objects serves both libraries. An emulated
# kernel passes wide vectors by value, but only within its own file, so their ABI does not matter;
# its sums must wrap as the real ones do; and inlined, it would take a minute to compile.
flags = $(strip $(COMMON_FLAGS) \
    $(if $(filter lib/%,$1),-Ilib $(if $(filter $(TRAIN)/%,$1),,-fvisibility=hidden $(PIC))) \
    $(if $(filter tests/%,$1),-Ilib -Itests $(CHECK_FLAGS)) \
    $(if $(filter tests/%/emulated.c,$1),-Wno-psabi -fwrapv -fno-inline) \
    $(if $(filter tests/fuzz/commands.c,$1),-Iexamples/programs $(CURSES_FLAGS)) \
    $(if $(filter examples/programs/%,$1),-Iexamples/programs $(PROGRAM_FLAGS)) \
    $(if $(filter examples/programs/bs-gomoku/%,$1),$(CURSES_FLAGS)))
compiler = $(if $(findstring -mpi,$(notdir $@)),$(MPICC),$(CC))

# $(call compile,MORE) compiles the first prerequisite.
compile = $(call say,CC,$<)mkdir -p $(@D) && \
          $(compiler) $(call flags,$<) $1 $(CPPFLAGS) $(CFLAGS) $(TUNING) -MMD -MP -c -o $@ $<
NO_ASSERTS = $(if $(filter yes,$(ASSERTS)),,-DNDEBUG)

$(BUILD)/obj/$(TRAIN)/%.o: TUNING = -O3 -fno-math-errno
$(BUILD)/obj/%.o: %.c $(BUILD)/settings
	$(call compile,$(if $(filter lib/%,$<),$(NO_ASSERTS)))

WINDRES ?= $(if $(shell command -v $(MACHINE)-windres),$(MACHINE)-)windres
$(BUILD)/obj/%.o: %.rc
	$(call say,RC,$<)mkdir -p $(@D) && $(WINDRES) $< $@

-include $(shell find $(BUILD)/obj -name '*.d' 2>/dev/null)

# $(call say,VERB,FILE) opens a command, and shows those two words in its place unless V=1.
say = $(if $(filter 1,$(V))$(SILENT),,@printf '  %-4s %s\n' $1 $2;)

# $(call record,TEXT) rewrites the target only if TEXT has changed, so that only then is what
# depends on it rebuilt.
record = @mkdir -p $(@D); printf '%s\n' $(call quote,$1) | cmp -s - $@ || \
         printf '%s\n' $(call quote,$1) >$@

# A bare `make install` installs what was built, whatever settings it was built with.
$(BUILD)/settings: $(if $(filter-out install install-strip,$(or $(MAKECMDGOALS),all)),FORCE)
	$(call record,$(CC) $(COMMON_FLAGS) $(CPPFLAGS) $(CFLAGS) $(LDFLAGS) $(LDLIBS) \
	              $(CURSES_FLAGS) $(NO_ASSERTS))

# This takes the object of a deleted source out of the libraries.
$(BUILD)/members: FORCE
	$(call record,$(LIBRARY_OBJECTS:$(BUILD)/%=%))

# macOS writes LIBDIR into the shared library, and `make install` may be given another.
$(BUILD)/shared-flags: FORCE
	$(call record,$(SHARED_FLAGS))

# ---- Linking

# $(call link,MORE) links the target from its prerequisites.
link = $(call say,LINK,$@)mkdir -p $(@D) && \
       $(compiler) $(CFLAGS) $(LDFLAGS) $(SYSTEM_LINK_FLAGS) $(PTHREAD) -o $@ \
       $(filter %.o %.a,$^) $1 $(SYSTEM_LIBS) $(LDLIBS)

archive = $(call say,AR,$@)mkdir -p $(@D) && rm -f $@ && $(AR) qcs $@ $(filter %.o,$^)

$(STATIC): $(LIBRARY_OBJECTS) $(BUILD)/members
	$(archive)

ifneq ($(WINDOWS),)
# Windows has no hidden symbols, and marking the public ones would export them from every program
# that links the static library. The DLL has MinGW's own libraries within it.
$(BUILD)/exports: FORCE
	$(call record,{ global: bs_*; local: *; };)

$(SHARED): $(LIBRARY_OBJECTS) $(BUILD)/members $(BUILD)/exports
	$(call link,$(SHARED_FLAGS))
else
# -static in the flags is meant for the programs.
$(SHARED): $(LIBRARY_OBJECTS) $(BUILD)/members $(BUILD)/shared-flags
	$(subst $(space)-static$(space), ,$(call link,$(SHARED_FLAGS)))
	@ln -sf $(REAL_NAME) $(@D)/$(SONAME) && ln -sf $(SONAME) $(@D)/$(LINK_NAME)
endif

# $(call sources,PROGRAM) is its file or folder, and what it uses of cli. The engine's part of that
# needs no POSIX.
sources = examples/$1.c $(addprefix examples/programs/,$1.c $1/*.c $1/*/*.c \
              $(if $(filter bs-%,$1),cli/*.c cli/*/*.c) \
              $(if $(filter pbrain-%,$1),cli/options.c cli/messages.c))

resources = $(if $(filter bs-%,$1),$(MANIFEST))

# Programs link the static library, so they run in place and need no rpath.
$(BUILD)/bin/%: $$(call objects,$$(call sources,$$*)) $$(call resources,$$*) $(STATIC)
	$(call link,$(if $(filter bs-gomoku,$*),$(CURSES_LIBS)) $(if $(filter $*,$(INSTALLED)),-lm))

$(BUILD)/train/%: $(BUILD)/obj/$(TRAIN)/%.o $(TRAIN_OBJECTS) $(STATIC)
	$(call link,-lm)

# The compiler adds .exe to the name.
WINDOWS_CC ?= x86_64-w64-mingw32-gcc
windows:
	$(MAKE) BUILD=$(BUILD)/windows CC=$(WINDOWS_CC) AR=$$($(WINDOWS_CC) -print-prog-name=ar) \
	    NCURSES=no MPI=no all

# ---- WebAssembly

WASM_CFLAGS ?= -O3
WEB_PORT ?= 8000
WEB_FILES = $(notdir $(wildcard $(addprefix examples/web/*.,html css js))) boardsearch.js
.PHONY: wasm web web-files

# CFLAGS and the like are for the native compiler.
make_wasm = @command -v emcc >/dev/null || { echo 'This needs Emscripten, for emcc.' >&2; exit 1; }; \
            $(MAKE) $(PARALLEL) BUILD=$(BUILD)/wasm CC=emcc AR=emar THREADS=no NCURSES=no MPI=no \
                CFLAGS=$(call quote,$(WASM_CFLAGS)) CPPFLAGS= LDFLAGS= LDLIBS=

wasm:
	+$(make_wasm) lib web-files

web: wasm
	python3 -u -m http.server --bind 127.0.0.1 --directory $(BUILD)/wasm/web $(WEB_PORT)

# The rest are for the make that those start, where BUILD is the WebAssembly folder.
web-files: $(WEB_FILES:%=$(BUILD)/web/%)

# Many servers give .mjs a type under which a browser will not run it.
$(BUILD)/web/boardsearch.js: HOST_FLAGS = -sENVIRONMENT=web -sFILESYSTEM=0 -sMODULARIZE -sEXPORT_ES6 \
    -sEXPORTED_FUNCTIONS=_malloc,_free -sEXPORTED_RUNTIME_METHODS=ccall
$(BUILD)/web/boardsearch.js: $(call objects,examples/web/*.c) $(STATIC)
	$(call link)

$(BUILD)/web/%: examples/web/%
	@mkdir -p $(@D) && cp $< $@

# ---- Running

# The game comes first, or it would scroll the counts away.
demo: $(addprefix $(BUILD)/bin/,eight_queens bs-queens bs-gomoku)
	$(BUILD)/bin/bs-gomoku play --engine both --time 20 </dev/null
	$(BUILD)/bin/eight_queens
	$(BUILD)/bin/bs-queens 14 --count

train: $(TRAINERS:%=$(BUILD)/train/%)
	BUILD=$(BUILD) sh $(TRAIN)/generation.sh

include tests/tests.mk

# ---- Installing

# $(call to,PATH) is where PATH is staged.
to = $(call quote,$(DESTDIR)$1)
# $(call fill,NAME,VALUE) is a sed command that fills in @NAME@. pkg-config needs spaces escaped.
fill = -e $(call quote,s|@$1@|$(subst $(space),\\ ,$(subst |,\|,$(subst &,\&,$2)))|)
# $(call fill_path,NAME) writes the path from ${prefix} where it can, so that a copy can be moved.
fill_path = $(call fill,$1,$(patsubst :%,%,$(subst :$(PREFIX)/,:$${prefix}/,:$($1))))
# $(call fill_text,NAME,VALUE) leaves spaces alone, for CMake.
fill_text = -e $(call quote,s|@$1@|$(subst |,\|,$(subst &,\&,$2))|)
# $(call each_name,COMMAND) runs COMMAND with $page, each $name that it documents and its $folder.
each_name = for page in $(PAGES); do \
        folder=$(call to,$(MANDIR))/man$${page\#\#*.}; \
        for name in $$(sh man/names.sh man/$$page); do \
            name=$$name.$${page\#\#*.}; $1 || exit 1; \
        done; \
    done

CMAKE_FILES := $(call stems,lib/cmake/*.in)
CMAKE_PACKAGE = $(LIBDIR)/cmake/boardsearch
SHAREDDIR = $(if $(WINDOWS),$(BINDIR),$(LIBDIR))
STATIC_NEEDS = $(strip $(PTHREAD) $(SYSTEM_LIBS))

install: lib $(INSTALLED:%=$(BUILD)/bin/%)
	$(INSTALL) -d $(call to,$(BINDIR)) $(call to,$(LIBDIR)) $(call to,$(PKGCONFIGDIR)) \
	    $(call to,$(CMAKE_PACKAGE)) $(call to,$(INCLUDEDIR)/boardsearch/gomoku) \
	    $(foreach section,$(sort $(suffix $(PAGES))),$(call to,$(MANDIR)/man$(section:.%=%)))
	$(if $(INSTALLED),$(INSTALL) -m 755 $(INSTALLED:%=$(BUILD)/bin/%$(EXE)) $(call to,$(BINDIR)))
	$(INSTALL) -m 644 $(STATIC) $(call to,$(LIBDIR))
	$(INSTALL) -m 755 $(SHARED) $(call to,$(SHAREDDIR))
ifneq ($(WINDOWS),)
	$(INSTALL) -m 644 $(BUILD)/lib/$(LINK_NAME) $(call to,$(LIBDIR))
else
	ln -sf $(REAL_NAME) $(call to,$(LIBDIR)/$(SONAME))
	ln -sf $(SONAME) $(call to,$(LIBDIR)/$(LINK_NAME))
endif
	@for header in $(HEADERS); do \
	    $(INSTALL) -m 644 include/$$header $(call to,$(INCLUDEDIR))/$$header || exit 1; done
	@for name in gomoku boardsearch; do \
	    file=$(call to,$(PKGCONFIGDIR))/$$name.pc; \
	    sed -e "s|@NAME@|$$name|" $(call fill,VERSION,$(VERSION)) $(call fill,PREFIX,$(PREFIX)) \
	        -e "s|@LIBS@|$(STATIC_NEEDS)|" \
	        $(call fill_path,LIBDIR) $(call fill_path,INCLUDEDIR) gomoku.pc.in >"$$file" && \
	    chmod 644 "$$file" || exit 1; done
	@for name in $(CMAKE_FILES); do \
	    file=$(call to,$(CMAKE_PACKAGE))/$$name; \
	    sed $(foreach name,VERSION MAJOR LIBDIR INCLUDEDIR SHAREDDIR REAL_NAME SONAME LINK_NAME, \
	            $(call fill_text,$(name),$($(name)))) \
	        $(call fill_text,LIBS,$(subst $(space),;,$(STATIC_NEEDS))) \
	        lib/cmake/$$name.in >"$$file" && chmod 644 "$$file" || exit 1; done
	@$(call each_name,if [ $$name = $$page ]; then $(INSTALL) -m 644 man/$$page "$$folder"; \
	                  else ln -sf $$page "$$folder/$$name"; fi)
	$(refresh_loader)

# The libraries keep the symbols that linking needs.
install-strip: install
	$(if $(INSTALLED),$(STRIP) $(foreach name,$(INSTALLED),$(call to,$(BINDIR)/$(name)$(EXE))))
	$(STRIP) -S -x $(call to,$(LIBDIR)/libboardsearch.a) $(call to,$(SHAREDDIR)/$(REAL_NAME))

uninstall:
	rm -f $(foreach name,$(INSTALLED) bs-queens-mpi,$(call to,$(BINDIR)/$(name)$(EXE))) \
	    $(call to,$(SHAREDDIR)/$(REAL_NAME)) \
	    $(foreach name,libboardsearch.a $(SONAME) $(LINK_NAME),$(call to,$(LIBDIR)/$(name))) \
	    $(foreach name,gomoku boardsearch,$(call to,$(PKGCONFIGDIR)/$(name).pc)) \
	    $(foreach name,$(CMAKE_FILES),$(call to,$(CMAKE_PACKAGE)/$(name)))
	@for header in $(HEADERS); do rm -f $(call to,$(INCLUDEDIR))/$$header || exit 1; done
	@rmdir $(call to,$(INCLUDEDIR)/boardsearch/gomoku) $(call to,$(INCLUDEDIR)/boardsearch) \
	    $(call to,$(CMAKE_PACKAGE)) 2>/dev/null || true
	@$(call each_name,rm -f "$$folder/$$name")
	$(refresh_loader)

# Only root can, only some systems have the command, and a staged copy must not.
refresh_loader = $(if $(DESTDIR),,@[ "$$(id -u)" != 0 ] || [ "$$(uname)" != Linux ] || \
                     $(LDCONFIG) || true)

# ---- The rest

clean distclean:
	rm -rf $(BUILD)

# `make -j clean all` must not clean while it builds.
ifneq ($(filter clean distclean,$(MAKECMDGOALS)),)
.NOTPARALLEL:
endif

define HELP
make              the libraries in $(BUILD)/lib and the programs in $(BUILD)/bin
make lib          the static and shared libraries alone
make demo         play out a game of Gomoku, then count queens
make install      install under PREFIX; `make uninstall` takes it out again
make install-strip  the same, without debugging information
make windows      the DLL, the static library and the programs in $(BUILD)/windows; needs MinGW-w64
make wasm         the library and the page as WebAssembly, in $(BUILD)/wasm; needs Emscripten
make web          serve the page to play on at http://127.0.0.1:WEB_PORT/ ($(WEB_PORT))
make deps         install the packages that the tests need
make check        run all tests
make check-NAME   run one suite, or with ONLY=WORD its tests that have WORD in their path:
                  $(SUITES)
make check-corpus run the cases in the folder CORPUS ($(CORPUS)), which must hold some
make check-wasm   test the WebAssembly build; needs emcc, Node, npm and Chromium
make coverage     show which of the library's lines the tests reach; needs gcovr
make ports        build and test for other systems; `make ports-deps` installs the tools
make port-NAME    one of them: $(PORTS)
make ports-quick  only try the NEON kernels and THREADS=no, and link for Windows
make fuzz         run each fuzzer briefly; needs clang
make fuzz-NAME    run one, with ARGS: $(FUZZERS)
make bench        run all benchmarks
make bench-NAME   run one, with ARGS: $(BENCHMARKS)
make bench-wasm   run the engine's under Node
make scale        time the programs on ten times the usual input; needs GNU time
make match        play OPPONENT=command through c-gomoku-cli; alone, it lists its settings
make format       format the C sources
make tidy         run clang-tidy, on FILES if given
make train        train a generation of the engine's weights
make dist         make $(BUILD)/$(DIST).tar.gz, with GNU tar
make distcheck    build, test, install and uninstall that tarball elsewhere
make abi-check    compare the binary interface with the last release's; needs abidiff
make abi-record   the same, then record it for a new release
make clean        remove $(BUILD); so does `make distclean`

Tools:    CC, CXX, AR, STRIP, PKG_CONFIG, CFLAGS, CPPFLAGS, LDFLAGS, LDLIBS, WASM_CFLAGS
Places:   PREFIX ($(PREFIX)), BINDIR, LIBDIR, INCLUDEDIR, MANDIR, PKGCONFIGDIR, DESTDIR, BUILD;
          or GNU's prefix, exec_prefix, bindir, libdir, includedir, datarootdir, mandir
Choices:  NCURSES=yes|no ($(NCURSES)), MPI=yes|no ($(MPI)), ASSERTS=yes|no ($(ASSERTS)),
          THREADS=yes|no ($(THREADS)), V=1 to show whole commands
endef

help:
	@$(info $(HELP)):
