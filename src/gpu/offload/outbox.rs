//! Sending batches to other nodes, in order with the transfers that the network's card makes.
//!
//! The card must not pass a batch that its target has yet to run. So a batch with transfers is held until
//! all earlier ones are answered. Then its transfers start, and the batch follows them, so that its flags
//! come after their data and its answer stands for them too. Later batches are held behind it.

use crate::base::fatal::{Routine, fail};
use crate::conduit::network::{self, DeviceTransfer, Ticket};
use std::collections::{BTreeMap, VecDeque};

struct Held {
    transfers: Vec<DeviceTransfer>,
    /// Once the transfers have started, if any of them reads.
    reads: Option<Ticket>,
    request: Vec<u8>,
}

pub struct Outbox {
    channel: u64,
    /// By target. No list is empty.
    held: BTreeMap<usize, VecDeque<Held>>,
}

impl Outbox {
    pub fn new(channel: u64) -> Self {
        Self { channel, held: BTreeMap::new() }
    }

    /// # Safety
    /// Each transfer's local bytes must stay valid until the batch is answered.
    pub unsafe fn send(&mut self, pe: usize, transfers: Vec<DeviceTransfer>, request: &[u8]) {
        if transfers.is_empty() && !self.held.contains_key(&pe) {
            return network::required().send(pe, self.channel, request);
        }
        self.held.entry(pe).or_default().push_back(Held {
            transfers,
            reads: None,
            request: request.into(),
        });
    }

    /// Sends what may now go, and returns whether there was any. `unanswered` counts a PE's batches,
    /// with those that are held.
    pub fn advance(&mut self, unanswered: impl Fn(usize) -> usize) -> bool {
        let mut has_worked = false;
        self.held.retain(|&pe, batches| {
            let network = network::required();
            while let (count, Some(Held { transfers, reads, request })) =
                (batches.len(), batches.front_mut())
            {
                if !transfers.is_empty() && unanswered(pe) > count {
                    break;
                }
                let has_reads = transfers.iter().any(|transfer| !transfer.is_write);
                for transfer in transfers.drain(..) {
                    // SAFETY: `send`'s caller keeps the local bytes until the answer, which comes later.
                    let started = unsafe { network.device_transfer(pe, transfer) };
                    started.unwrap_or_else(|problem| fail!(Routine(&"GPU proxy"), "{problem}"));
                    has_worked = true;
                }
                if has_reads {
                    *reads = Some(network.device_fence(pe));
                }
                if reads.as_ref().is_some_and(|ticket| !network.is_complete(ticket)) {
                    break;
                }
                network.send(pe, self.channel, request);
                batches.pop_front();
                has_worked = true;
            }
            !batches.is_empty()
        });
        has_worked
    }
}
