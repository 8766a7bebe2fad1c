// output: src/boot/launcher/pmix/ffi.rs
// notice: Declarations from the headers of OpenPMIx, which are copyright their authors and under the
// notice: three-clause BSD licence.
// rust: use crate::sys::dlopen::function_table;
// bindgen: --allowlist-function PMIx_(Init|Initialized|Finalize|Abort|Put|Commit|Fence|Get)
// bindgen: --allowlist-function PMIx_(Get_version|Error_string)
// bindgen: --allowlist-var PMIX_(SUCCESS|JOB_SIZE|COLLECT_DATA|GLOBAL|BOOL|STRING|UINT32)
// bindgen: --allowlist-var RANK_WILDCARD
// bindgen: --opaque-type pmix_(proc_stats|geometry|device_distance|data_buffer|proc_info|endpoint|coord)(_t)?
#include <pmix.h>

// bindgen cannot evaluate this macro.
enum { RANK_WILDCARD = PMIX_RANK_WILDCARD };
