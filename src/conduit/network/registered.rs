//! The local memory that a lane's worker has registered.

use super::wire::Segment;
use crate::conduit::fabric::{Descriptor, Local, MemoryKind, Usage, Worker};
use crate::sys::memory::Mapping;
use std::ops::Range;

/// A transfer up to this size always goes through a bounce buffer, which frees the caller at once.
pub const SLOT_BYTES: usize = 8 << 10;
const SLOTS: usize = 128;

#[derive(Default)]
pub struct Registered {
    /// The addresses that peers can reach. Only the home lane has any.
    pub exposed: Vec<(Segment, Range<usize>, Descriptor)>,
    bounce_buffers: Option<(Mapping, Descriptor)>,
    free_slots: Vec<usize>,
}

impl Registered {
    pub fn add_bounce_buffers(&mut self, worker: &mut dyn Worker) -> Result<(), String> {
        let buffers = Mapping::zeroed(SLOTS * SLOT_BYTES).map_err(|error| error.to_string())?;
        let registration =
            worker.register(buffers.range().clone(), MemoryKind::Host, Usage::Local)?;
        self.bounce_buffers = Some((buffers, registration.descriptor));
        self.free_slots = (0..SLOTS).rev().collect();
        Ok(())
    }

    pub fn free_slots(&self) -> usize {
        self.free_slots.len()
    }

    pub fn take_slot(&mut self) -> Option<(usize, Local)> {
        let (slot, (buffers, descriptor)) = (self.free_slots.pop()?, self.bounce_buffers.as_ref()?);
        Some((
            slot,
            Local { address: buffers.start() + slot * SLOT_BYTES, descriptor: *descriptor },
        ))
    }

    /// Returns the slot's bytes, which stay as they are until the next `take_slot`.
    pub fn release_slot(&mut self, slot: usize) -> *const u8 {
        self.free_slots.push(slot);
        let (buffers, _) = self.bounce_buffers.as_ref().expect("the slot came from them");
        (buffers.start() + slot * SLOT_BYTES) as *const u8
    }

    /// The registration that holds `address`, and how many bytes follow there.
    pub fn find(&self, address: usize) -> Option<(Local, usize)> {
        let (_, range, descriptor) =
            self.exposed.iter().find(|(_, range, _)| range.contains(&address))?;
        Some((Local { address, descriptor: *descriptor }, range.end - address))
    }
}
