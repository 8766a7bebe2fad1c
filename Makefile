PREFIX ?= /usr/local
CARGO ?= cargo
# What `make dist` packs, and where.
FORMATS ?= tarball deb
DIST ?= $(BUILD)/dist
# Other OpenSHMEM installs for `make bench`, as prefixes.
PEERS ?=
# Its options, such as --quick.
SWEEP ?=

# A Rust target to cross-compile for, such as aarch64-unknown-linux-gnu.
TARGET =
PYTHON ?= python3

BUILD := $(or $(CARGO_TARGET_DIR),target)$(TARGET:%=/%)
RELEASE := $(BUILD)/release
STAGE := $(abspath $(BUILD))/stage
VERSION := $(shell sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
SONAME := librushmem.so.0
FILL_IN := sed 's/@VERSION@/$(VERSION)/'
# The names by which other libraries' users call our commands, library and pkg-config file. Each
# of the last has the version of the release whose programs it serves.
OSHCC_NAMES := oshcxx oshCC shmemcc shmemc++ shmemcxx shmemCC
LIBRARY_NAMES := oshmem sma shmem openshmem
PKG_CONFIG_NAMES := sandia-openshmem=1.5.3 oshmem=5.0.0 oshmem-c=5.0.0 oshmem-cxx=5.0.0 openshmem=1.6

OBJCOPY ?= objcopy
ifneq ($(TARGET),)
CROSS_COMPILE ?= $(subst -unknown,,$(TARGET))-
CC := $(CROSS_COMPILE)gcc
AR := $(CROSS_COMPILE)ar
OBJCOPY := $(CROSS_COMPILE)objcopy
CARGO_FLAGS := --target $(TARGET) --config 'target.$(TARGET).linker="$(CC)"'
endif

# A machine with no CMake gets its makers' wheel, in the build folder.
CMAKE_WHEEL := $(abspath $(BUILD))/cmake
export PATH := $(PATH):$(CMAKE_WHEEL)/cmake/data/bin

.PHONY: all lay-out install dist stage demo test test-full test-gpu bench headers lint clean FORCE
.DELETE_ON_ERROR:

COMPAT := $(RELEASE)/liboshmem.so.40 $(RELEASE)/libsma.so.0

all: $(RELEASE)/librushmem.so $(COMPAT) device

include device/device.mk

# sudo's path seldom has Cargo, so `sudo make install` takes what `make` built. A dependency's
# assembly has no stack note, and would make a statically linked program's stack executable.
$(RELEASE)/librushmem.a: $(if $(shell command -v $(CARGO)),FORCE,$(shell find src -type f) Cargo.lock)
	@command -v $(CARGO) >/dev/null || { echo "Building needs Cargo, from Rust 1.95 or later. Before 'sudo make install', run 'make'."; exit 1; }
	$(CARGO) build --release --locked $(CARGO_FLAGS)

# Never unloaded: exit hooks, fork hooks and a thread point into it.
$(RELEASE)/librushmem.so: $(RELEASE)/librushmem.a src/abi/exports.map src/abi/optional_code.ld Makefile
	$(CC) -shared -o $@ $(LDFLAGS) -Wl,-soname,$(SONAME),--version-script=src/abi/exports.map,-T,src/abi/optional_code.ld \
	  -Wl,--gc-sections,--strip-debug,-z,defs,-z,nodelete,-z,now,-z,noexecstack,-Bsymbolic-functions \
	  -Wl,-u,pshmem_init,-u,pshmem_longdouble_p $< -pthread -ldl -lm

# Empty but for another library's name and a need for ours, so one copy serves callers of any kind.
$(COMPAT): $(RELEASE)/librushmem.so
	$(CC) -shared -o $@ $(LDFLAGS) -Wl,-soname,$(@F),--no-as-needed,-rpath,'$$ORIGIN' $<

# Puts a whole installation in TREE, over whatever is there.
lay-out install-device: export ROOT = $(or $(TREE),$(error Use `make install`))
lay-out: install-device
	install -d "$$ROOT/bin" "$$ROOT/lib/pkgconfig" "$$ROOT/lib/rushmem/compat" \
	  "$$ROOT/lib/cmake/rushmem" "$$ROOT/include/mpp" "$$ROOT/include/rushmem" "$$ROOT/share/rushmem" \
	  "$$ROOT/share/man/man1" "$$ROOT/share/modulefiles/rushmem" "$$ROOT/share/doc/rushmem/docs" \
	  "$$ROOT/share/doc/rushmem/examples"
	install -m 755 $(RELEASE)/oshcc $(RELEASE)/oshrun $(RELEASE)/rushmem "$$ROOT/bin"
	for pair in $(addprefix oshcc=,oshc++ oshhipcc $(OSHCC_NAMES)) oshrun=shmemrun rushmem=oshmem_info; do \
	  ln -sf $${pair%=*} "$$ROOT/bin/$${pair#*=}" && ln -sf $${pair%=*}.1 "$$ROOT/share/man/man1/$${pair#*=}.1" || exit; done
	install -m 755 $(RELEASE)/librushmem.so "$$ROOT/lib/librushmem.so.$(VERSION)"
	ln -sf librushmem.so.$(VERSION) "$$ROOT/lib/$(SONAME)"
	for name in rushmem $(LIBRARY_NAMES); do ln -sf $(SONAME) "$$ROOT/lib/lib$$name.so" || exit; done
	@# Sandia's link lines name this library too. An archive's header alone is an empty one.
	echo '!<arch>' > "$$ROOT/lib/libpmi_simple.a"
	install -m 755 $(COMPAT) "$$ROOT/lib/rushmem/compat"
	ln -sf ../../$(SONAME) "$$ROOT/lib/rushmem/compat"
	install -m 644 $(RELEASE)/librushmem.a "$$ROOT/lib"
	install -p -m 644 include/*.h "$$ROOT/include"
	install -p -m 644 include/mpp/*.h "$$ROOT/include/mpp"
	install -p -m 644 include/rushmem/*.h "$$ROOT/include/rushmem"
	for pair in rushmem=$(VERSION) $(PKG_CONFIG_NAMES); do \
	  sed "s/@VERSION@/$${pair#*=}/" packaging/rushmem.pc.in > "$$ROOT/lib/pkgconfig/$${pair%=*}.pc" || exit; done
	$(FILL_IN) packaging/cmake/rushmem-config-version.cmake.in > "$$ROOT/lib/cmake/rushmem/rushmem-config-version.cmake"
	install -m 644 packaging/cmake/rushmem-config.cmake "$$ROOT/lib/cmake/rushmem"
	install -m 644 packaging/modulefile "$$ROOT/share/modulefiles/rushmem/$(VERSION)"
	for page in oshcc oshrun rushmem; do $(FILL_IN) packaging/man/$$page.1 > "$$ROOT/share/man/man1/$$page.1" || exit; done
	install -m 644 LICENSE *.md "$$ROOT/share/doc/rushmem"
	install -m 644 docs/*.* "$$ROOT/share/doc/rushmem/docs"
	install -m 644 examples/*.* "$$ROOT/share/doc/rushmem/examples"

# Runs a packaging script on a fresh tree.
with_tree = umask 022 && tree=$$(mktemp -d) && trap 'rm -rf "$$tree"' EXIT && chmod 755 "$$tree" && \
  MAKEFLAGS= $(MAKE) --no-print-directory -s -o $(RELEASE)/librushmem.a lay-out TREE="$$tree" && \
  packaging/$(1) "$$tree"

install: export DESTINATION = $(DESTDIR)$(PREFIX)
install: all
	@$(call with_tree,install.sh) "$$DESTINATION"

dist: export DESTINATION = $(DIST)
dist: all
	@$(call with_tree,dist.sh) $(VERSION) "$$DESTINATION" $(FORMATS)

# The demo, tests and benchmark use an installed tree, as a user would.
stage: all
	@$(MAKE) --no-print-directory -s lay-out TREE="$(STAGE)"

demo: stage
	"$(STAGE)/bin/oshcc" -O2 -o $(BUILD)/sample_sort examples/sample_sort.c
	"$(STAGE)/bin/oshrun" -n 4 $(BUILD)/sample_sort

test: stage
	@command -v cmake >/dev/null || $(PYTHON) -m pip install --quiet --no-compile --only-binary=:all: --upgrade --target "$(CMAKE_WHEEL)" cmake || \
	  { echo "make test needs CMake. Install it, or Python's pip, with which this step fetches it."; exit 1; }
	timeout 900 $(CARGO) test --locked --package rushmem --package xtask
	cmake -S ctest -B "$(BUILD)/ctest" -DRUSHMEM_PREFIX="$(STAGE)" --log-level=WARNING
	cmake --build $(BUILD)/ctest --parallel $$(nproc)
	ctest --test-dir "$(BUILD)/ctest" --output-on-failure

test-full: test
	ctest/full.sh "$(STAGE)"
	ctest/verbs/run.sh "$(STAGE)"
	ctest/arm/run.sh "$(STAGE)" || [ $$? = 77 ] # a skip

test-gpu: stage
	ctest/gpu/run.sh "$(STAGE)"

bench: stage
	bench/sweep.py "$(STAGE)" /usr $(PEERS) $(SWEEP)

headers:
	$(CARGO) run --locked --package xtask

lint: PYTHON_FILES = $$(git ls-files '*.py')
lint:
	$(CARGO) fmt --all --check
	$(CARGO) clippy --locked --workspace --all-targets $(LINT_FEATURES:%=--features rushmem/%) -- -D warnings
	clang-format-22 --dry-run --Werror device/*.hpp device/*.cpp
	shellcheck .ci/run $$(git ls-files '*.sh')
	ruff check --no-cache $(PYTHON_FILES)
	ruff format --no-cache --check $(PYTHON_FILES)
	mypy --cache-dir=$(BUILD)/mypy --disallow-untyped-defs --ignore-missing-imports $(PYTHON_FILES)

clean:
	$(CARGO) clean
