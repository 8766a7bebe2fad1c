// output: src/conduit/fabric/ofi/ffi.rs
// notice: Declarations from the headers of libfabric, which are copyright Intel Corporation, Cisco
// notice: Systems and others, and are used under the BSD licence that they offer.
// rust: use crate::sys::dlopen::function_table;
// bindgen: --allowlist-function fi_(version|getinfo|dupinfo|freeinfo|fabric|strerror)
// bindgen: --allowlist-type (fid_(ep|mr|av|cq|nic)|fi_(context2|cq_msg_entry|rma_iov|rma_ioc))
// bindgen: --allowlist-var FI_(MSG|RMA|ATOMIC|READ|WRITE|RECV|SEND|TRANSMIT|REMOTE_(READ|WRITE))
// bindgen: --allowlist-var FI_(REMOTE_COMM|COMPLETION|INJECT|DELIVERY_COMPLETE|CONTEXT2?|ENABLE|GETWAIT)
// bindgen: --allowlist-var FI_MR_(LOCAL|VIRT_ADDR|ALLOCATED|PROV_KEY|ENDPOINT)
// bindgen: --allowlist-var FI_(EAGAIN|EAVAIL|EINTR|ENOMEM|ENOSYS|EPERM|EMFILE)
// bindgen: --allowlist-var (FI_SOCKADDR_IN6?|ADDR_UNSPEC)
// bindgen: --opaque-type (fi_ops_(collective|poll|wait|eq|cntr)|fid_(pep|mc|stx|av_set|cntr|eq|poll|wait))
#include <rdma/fabric.h>
#include <rdma/fi_atomic.h>
#include <rdma/fi_cm.h>
#include <rdma/fi_domain.h>
#include <rdma/fi_endpoint.h>
#include <rdma/fi_errno.h>
#include <rdma/fi_rma.h>

// bindgen cannot evaluate this macro.
enum { ADDR_UNSPEC = FI_ADDR_UNSPEC };
