#!/usr/bin/env bash
# The strict provider itself: a suite that passes on it means nothing unless it can fail.
source "$(dirname "$0")/../support/script.sh"
export FI_PROVIDER_PATH=$PWD FI_TCP_IFACE=lo FI_NET_IFACE=lo SLINGSHOT_VNIS=1

# expect_breach CARD CASE PATTERN. Not `run`, which takes the provider's report for the test's own.
expect_breach() {
    ran="STRICT_CARD=$1 ./misuse $2"
    if stderr=$(STRICT_CARD=$1 ./misuse "$2" 2>&1); then
        fail 'the provider let it pass'
    fi
    stderr=${stderr//CHECK FAILED/}
    expect_mention "strict provider: .*$3" "$stderr"
}

test_writes_are_visible_only_if_they_ask_to_be() {
    for card in cxi efa opx; do
        STRICT_CARD=$card run ./misuse delivery_complete_write
        expect_silent_success
    done
    STRICT_CARD=cxi run ./misuse default_write
    expect_silent_success
}

test_writes_overtake_each_other() {
    STRICT_CARD=cxi run ./misuse two_writes_to_one_word
    expect_silent_success
}

test_breaches_are_caught() {
    expect_breach cxi key_read_before_enabling 'no enabled region has key'
    expect_breach cxi other_kind_of_address 'outside its region'
    expect_breach efa other_kind_of_address 'outside its region'
    expect_breach efa no_descriptor FI_MR_LOCAL
    expect_breach opx context_overwritten 'a context was changed'
    expect_breach cxi long_inject inject_size
    expect_breach cxi endpoint_closed_first 'closed before the regions'
}

run_case "$@"
