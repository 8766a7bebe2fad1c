//! What kernels are told of the job.

use super::{Session, arena_count};
use crate::gpu::layout::{Control, State};
use std::{ptr, slice};

impl Session {
    /// Fills in the control block and the tables after it.
    pub(super) fn describe_job(&self) {
        let (me, control) = (self.me, self.control_address());
        let (heaps_at, n_pes) = (self.state_address() + size_of::<State>(), me.n_pes());
        let node_pes_at = heaps_at + n_pes * size_of::<usize>();
        let mut near = [ptr::null_mut(); _];
        let is_near = |pe: &usize| self.direct(*pe).is_some();
        let lowest = me.pe.saturating_sub(near.len() - 1);
        let first = (lowest..=me.pe).rev().take_while(is_near).last().unwrap_or(me.pe);
        let near_pes = (first..n_pes).take_while(is_near).take(near.len()).count();
        for (entry, pe) in near.iter_mut().zip(first..first + near_pes) {
            *entry = self.heaps[&pe].start as *mut u8;
        }
        let state = State {
            heap: self.own().start as *mut u8,
            heap_bytes: self.settings.heap_bytes,
            first_near: first as u32,
            near_pes: near_pes as u32,
            atomic_pes: if self.is_offloading { 0 } else { near_pes as u32 },
            is_offloading: self.is_offloading.into(),
            near,
            my_pe: me.pe as i32,
            n_pes: n_pes as i32,
            arena_count: arena_count(&self.settings) as u32,
            most_contexts: self.settings.most_contexts as u32,
            heaps: heaps_at as *const _,
            node_pes: node_pes_at as *const _,
            arenas: self.arena_address(0) as *mut _,
            control: control as *mut _,
            mailbox: self.mailbox(),
            oldest: self.queue().oldest.as_ptr(),
            reserved: 0,
        };
        (0..n_pes).for_each(|pe| self.queue().set_oldest(pe, None));
        let heaps: Vec<_> =
            (0..n_pes).flat_map(|pe| self.direct(pe).unwrap_or(0).to_le_bytes()).collect();
        let node_pes: Vec<_> =
            self.heaps.keys().flat_map(|&pe| (pe as i32).to_le_bytes()).collect();
        // SAFETY: `start` allocated room for all of these, and a state has no padding.
        unsafe {
            let state = slice::from_raw_parts((&raw const state).cast(), size_of::<State>());
            self.write(&mut [(control, &vec![0; size_of::<Control>()])]);
            self.write(&mut [
                (self.state_address(), state),
                (heaps_at, &heaps),
                (node_pes_at, &node_pes),
            ]);
        }
    }
}
