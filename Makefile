PREFIX ?= /usr/local
CARGO ?= cargo
# Other OpenSHMEM installs for `make bench`, as prefixes.
PEERS ?=

BUILD := $(or $(CARGO_TARGET_DIR),target)
RELEASE := $(BUILD)/release
STAGE := $(abspath $(BUILD))/stage
VERSION := $(shell sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
SONAME := librushmem.so.0

.PHONY: all install stage demo test test-full test-gpu bench headers lint clean FORCE
.DELETE_ON_ERROR:

COMPAT := $(RELEASE)/liboshmem.so.40 $(RELEASE)/libsma.so.0

all: $(RELEASE)/librushmem.so $(COMPAT) device

include device/device.mk

$(RELEASE)/librushmem.a: FORCE
	$(CARGO) build --release --locked

# Never unloaded: exit hooks, fork hooks and a thread point into it.
$(RELEASE)/librushmem.so: $(RELEASE)/librushmem.a src/abi/exports.map Makefile
	$(CC) -shared -o $@ $(LDFLAGS) -Wl,-soname,$(SONAME),--version-script=src/abi/exports.map \
	  -Wl,--gc-sections,--strip-debug,-z,defs,-z,nodelete,-z,now,-z,noexecstack,-Bsymbolic-functions \
	  -Wl,-u,pshmem_init,-u,pshmem_longdouble_p $< -pthread -ldl -lm

# Empty but for another library's name and a need for ours, so one copy serves callers of any kind.
$(COMPAT): $(RELEASE)/librushmem.so
	$(CC) -shared -o $@ $(LDFLAGS) -Wl,-soname,$(@F),--no-as-needed,-rpath,'$$ORIGIN' $<

install install-device: export ROOT = $(DESTDIR)$(PREFIX)
install: all install-device
	install -d "$$ROOT/bin" "$$ROOT/lib/pkgconfig" "$$ROOT/lib/rushmem/compat" \
	  "$$ROOT/include/mpp" "$$ROOT/include/rushmem"
	install -m 755 $(RELEASE)/oshcc $(RELEASE)/oshrun $(RELEASE)/rushmem "$$ROOT/bin"
	ln -sf oshcc "$$ROOT/bin/oshc++"
	ln -sf oshcc "$$ROOT/bin/oshhipcc"
	install -m 755 $(RELEASE)/librushmem.so "$$ROOT/lib/librushmem.so.$(VERSION)"
	ln -sf librushmem.so.$(VERSION) "$$ROOT/lib/$(SONAME)"
	ln -sf $(SONAME) "$$ROOT/lib/librushmem.so"
	install -m 755 $(COMPAT) "$$ROOT/lib/rushmem/compat"
	ln -sf ../../$(SONAME) "$$ROOT/lib/rushmem/compat"
	install -m 644 $(RELEASE)/librushmem.a "$$ROOT/lib"
	sed 's/@VERSION@/$(VERSION)/' rushmem.pc.in > "$$ROOT/lib/pkgconfig/rushmem.pc"
	install -p -m 644 include/*.h "$$ROOT/include"
	install -p -m 644 include/mpp/*.h "$$ROOT/include/mpp"
	install -p -m 644 include/rushmem/*.h "$$ROOT/include/rushmem"

# The demo, tests and benchmark use an installed tree, as a user would.
stage: all
	@$(MAKE) --no-print-directory -s install PREFIX="$(STAGE)" DESTDIR=

demo: stage
	"$(STAGE)/bin/oshcc" -O2 -o $(BUILD)/sample_sort examples/sample_sort.c
	"$(STAGE)/bin/oshrun" -n 4 $(BUILD)/sample_sort

test: stage
	@command -v cmake >/dev/null || { echo "make test needs CMake: install the cmake package"; exit 1; }
	timeout 900 $(CARGO) test --locked
	cmake -S ctest -B $(BUILD)/ctest -DRUSHMEM_PREFIX="$(STAGE)" --log-level=WARNING
	cmake --build $(BUILD)/ctest --parallel $$(nproc)
	ctest --test-dir $(BUILD)/ctest --output-on-failure

test-full: test
	ctest/full.sh "$(STAGE)"
	ctest/verbs/run.sh "$(STAGE)"

test-gpu: stage
	ctest/gpu/run.sh "$(STAGE)"

bench: stage
	bench/run.sh "$(STAGE)" /usr $(PEERS)

headers:
	REWRITE_HEADERS=1 $(CARGO) test --locked --test headers

lint:
	$(CARGO) fmt --all --check
	$(CARGO) clippy --locked --workspace --all-targets -- -D warnings
	shellcheck .ci/run $$(git ls-files '*.sh')

clean:
	$(CARGO) clean
