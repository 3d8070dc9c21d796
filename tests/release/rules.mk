# Making the tarball, and testing it.

.PHONY: dist distcheck

DIST = libboardsearch-$(VERSION)
dist:
	rm -rf $(BUILD)/$(DIST) && mkdir -p $(BUILD)/$(DIST)
	cp -R Makefile README LICENSE gomoku.pc.in .ci .clang-format .clang-tidy \
	    include lib examples tests man $(BUILD)/$(DIST)
	cd $(BUILD) && tar -czf $(DIST).tar.gz $(DIST) && rm -rf $(DIST)

distcheck: dist
	rm -rf $(BUILD)/distcheck && mkdir $(BUILD)/distcheck
	tar -xzf $(BUILD)/$(DIST).tar.gz -C $(BUILD)/distcheck
	$(MAKE) -C $(BUILD)/distcheck/$(DIST) BUILD=build check
	rm -rf $(BUILD)/distcheck
