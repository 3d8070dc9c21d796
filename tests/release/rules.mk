# Making a release: its tarball, and the record of its binary interface.

.PHONY: dist distcheck abi-check abi-record

TAR ?= tar
DIST = libboardsearch-$(VERSION)
RELEASE_ENVIRONMENT = $(foreach name,CC MAKE TAR,$(name)=$(call quote,$($(name))))

dist:
	@$(RELEASE_ENVIRONMENT) sh tests/release/dist.sh $(BUILD)/$(DIST).tar.gz

distcheck: dist
	+@$(RELEASE_ENVIRONMENT) sh tests/release/distcheck.sh $(BUILD)/$(DIST).tar.gz

abi-check abi-record: abi-%: $(SHARED)
	@$(RELEASE_ENVIRONMENT) sh tests/release/abi.sh $* $<
