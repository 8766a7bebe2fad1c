// output: src/conduit/fabric/ucx/sys.rs
// notice: Declarations from the headers of UCX, which are copyright NVIDIA Corporation and others,
// notice: and under the three-clause BSD licence.
// rust: use crate::sys::dlopen::function_table;
// rust: use libc::{sockaddr, sockaddr_storage, socklen_t};
// rust: // Its arguments end with a `va_list`, whose type differs by processor. Ours reads none of them.
// rust: pub type ucs_log_func_t = unsafe extern "C" fn() -> ucs_log_func_rc_t;
// bindgen: --with-derive-default
// bindgen: --allowlist-function ucp_(init_version|cleanup|config_(read|modify|release))
// bindgen: --allowlist-function ucp_worker_(create|destroy|progress|arm|get_efd)
// bindgen: --allowlist-function ucp_worker_(get_address|release_address|set_am_recv_handler)
// bindgen: --allowlist-function ucp_ep_(create|query|close_nbx|flush_nbx|rkey_unpack)
// bindgen: --allowlist-function ucp_((am_send|put|get|atomic_op)_nbx|request_free)
// bindgen: --allowlist-function ucp_(mem_(map|unmap)|rkey_(pack|buffer_release|destroy))
// bindgen: --allowlist-function ucs_(status_string|log_(push|pop)_handler)
// bindgen: --allowlist-type ucp_(am_handler_param|(ep_|mem_map_|worker_)?params)_field
// bindgen: --allowlist-type ucp_(am_cb_flags|am_recv_attr_t|dt_type|ep_close_flags_t|feature)
// bindgen: --allowlist-type (ucp_op_attr_t|ucp_send_am_flags|ucs_log_func_rc_t)
// bindgen: --blocklist-type (sockaddr.*|.*socklen_t|sa_family_t|ucs_log_func_t|.*va_list.*)
#include <ucp/api/ucp.h>
#include <ucs/debug/log_def.h>
