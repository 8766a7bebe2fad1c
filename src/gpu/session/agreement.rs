//! Collective calls by which every PE comes to the same decision.

use crate::base::fatal::{Routine, fail};
use crate::base::settings::{self, Backend, GpuSettings, HeapKind};
use crate::boot::LocalPe;
use crate::collective::node::group::Purpose;
use crate::gpu::layout::Arena;
use crate::runtime::teams::team::{self, TeamHandle};

pub fn fold(routine: Routine, mine: u64, fold: fn(u64, u64) -> u64) -> u64 {
    team::run(routine, TeamHandle::WORLD, |world| world.fold(routine, Purpose::Heap, [mine], fold))
        [0]
}

/// Each word's maximum.
pub fn greatest<const N: usize>(routine: Routine, mine: [u64; N]) -> [u64; N] {
    team::run(routine, TeamHandle::WORLD, |world| {
        world.fold(routine, Purpose::Heap, mine, u64::max)
    })
}

/// Ends the job if the PEs' settings differ where they must not.
pub fn settings(routine: Routine, me: &LocalPe) -> GpuSettings {
    let mut settings = settings::required(routine).gpu.clone();
    // The arenas follow the heap.
    settings.heap_bytes = settings.heap_bytes.next_multiple_of(align_of::<Arena>());
    if settings.backend == Backend::Ipc && me.uses_network() {
        fail!(routine, "ROCSHMEM_BACKEND=ipc cannot reach other nodes; unset it");
    }
    let names =
        ["ROCSHMEM_HEAP_SIZE", "ROCSHMEM_MAX_NUM_TEAMS", "ROCSHMEM_BACKEND or the heap's type"];
    let mode = usize::from(settings.backend == Backend::Ro)
        + 2 * usize::from(settings.heap_kind == Some(HeapKind::Host));
    let mine = [settings.heap_bytes, settings.most_teams, mode].map(|value| value as u64);
    let compare = |ours: [u64; 3], pe, theirs: [u64; 3]| {
        if let Some(index) = (0..3).find(|&index| ours[index] != theirs[index]) {
            fail!(routine, "{} differs on PE {pe}; give every PE the same", names[index]);
        }
        ours
    };
    team::run(routine, TeamHandle::WORLD, |world| {
        world.merge(routine, Purpose::Heap, mine, compare)
    });
    settings
}
