# Reads AMD GPU disassembly. Prints each fault, and last how much it checked. Set `gpu`.
function report(what) {
    print gpu ": " routine ": " what ": " $0
    is_writing_back = 0
}

/>:$/ { routine = $2 }

# A block's own barrier may write back at the scope of its shader engine.
/buffer_wbl2|global_wb/ && !/SCOPE_SE/ {
    write_backs++
    is_writing_back = 1
    if (gpu ~ /^gfx9[45]/ && !/sc0 sc1/ || gpu ~ /^gfx12/ && !/SCOPE_SYS/) report("a write-back is not system-wide")
}
/s_waitcnt.*vmcnt\(0\)|s_wait_storecnt(_dscnt)? 0x0/ { is_writing_back = 0 }
is_writing_back && /(flat|global)_(store|atomic)|s_barrier|s_setpc|s_swappc|s_endpgm/ { report("a write-back is not waited for") }

# Only these GPUs spell an atomic's scope in the instruction.
/(flat|global)_atomic/ {
    atomics++
    if (gpu ~ /^gfx9[45]/ && !/sc1/ || gpu ~ /^gfx12/ && !/SCOPE_SYS/) report("an atomic is not system-wide")
}

END { print "checked " write_backs + 0 " write-backs and " atomics + 0 " atomics" }
