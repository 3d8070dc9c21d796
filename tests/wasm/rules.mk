# Tests the WebAssembly build: the library under Node, and the page in Chromium. CHROMIUM names the
# browser if it is not on the PATH.

.PHONY: check-wasm bench-wasm node-programs

NPM_PACKAGES = playwright-core@1.64.1 eslint@9.39.1 @eslint/js@9.39.1 globals@16.5.0
NPM = $(BUILD)/npm

$(NPM)/installed: tests/wasm/rules.mk
	npm install --silent --no-save --no-audit --ignore-scripts --prefix $(NPM) $(NPM_PACKAGES)
	@touch $@

WASM_LOGS = $(call logs_of,$(wildcard tests/wasm/*$(ONLY)*.sh))

$(WASM_LOGS): | node-programs $(NPM)/installed

node-programs:
	+$(make_wasm) lib web-files $(addprefix $(BUILD)/wasm/bin/bs-,gomoku sudoku cover queens)

check-wasm: $(WASM_LOGS)
	@sh tests/support/report.sh $^

bench-wasm:
	+$(make_wasm) $(BUILD)/wasm/bench/engine
	@node $(BUILD)/wasm/bench/engine $(ARGS)

# The programs only carry the tests: Emscripten has no locks or signals for them.
# Loading them at once avoids fetch(), to which it would give a path that is no URL.
ifneq ($(WASM),)
HOST_FLAGS = -sENVIRONMENT=node -sNODERAWFS -sEXIT_RUNTIME -sWASM_ASYNC_COMPILATION=0
$(BUILD)/bin/bs-sudoku: $(call objects,tests/wasm/poll.c)
# Optimizing at the link is slow, so of these only the engine is tested that way.
$(addprefix $(BUILD)/bin/bs-,sudoku cover queens): HOST_FLAGS += -O1
endif
