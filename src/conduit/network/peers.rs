//! A lane's table of the peers that it has exchanged packets with.

use super::peer::Peer;
use super::wire::LaneId;
use rustc_hash::FxHashMap;

/// One operation looks its peer up a dozen times, so the latest places are kept by PE.
const RECENT: usize = 256;

pub struct Peers {
    /// Boxed, so that a table which grows moves little. None is ever removed.
    all: Vec<(LaneId, Box<Peer>)>,
    places: FxHashMap<LaneId, u32>,
    /// Only hints.
    recent: [u32; RECENT],
}

impl Default for Peers {
    fn default() -> Self {
        Self { all: Vec::new(), places: FxHashMap::default(), recent: [0; RECENT] }
    }
}

impl Peers {
    #[inline(always)]
    fn recent_place(&self, id: LaneId) -> Option<usize> {
        let place = self.recent[id.pe() % RECENT] as usize;
        self.all.get(place).is_some_and(|(known, _)| *known == id).then_some(place)
    }

    /// The peer, which is added if it is new.
    #[inline(always)]
    pub fn entry(&mut self, id: LaneId) -> &mut Peer {
        let place = self.recent_place(id).unwrap_or_else(|| self.find_or_add(id));
        &mut self.all[place].1
    }

    #[cold]
    #[inline(never)]
    fn find_or_add(&mut self, id: LaneId) -> usize {
        let place = *self.places.entry(id).or_insert_with(|| {
            self.all.push((id, Box::default()));
            self.all.len() as u32 - 1
        });
        self.recent[id.pe() % RECENT] = place;
        place as usize
    }

    #[inline(always)]
    fn place(&self, id: LaneId) -> Option<usize> {
        self.recent_place(id).or_else(|| {
            std::hint::cold_path();
            self.places.get(&id).map(|&place| place as usize)
        })
    }

    #[inline]
    pub fn get(&self, id: LaneId) -> Option<&Peer> {
        Some(&self.all.get(self.place(id)?)?.1)
    }

    #[inline(always)]
    pub fn get_mut(&mut self, id: LaneId) -> Option<&mut Peer> {
        let place = self.place(id)?;
        Some(&mut self.all.get_mut(place)?.1)
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = (LaneId, &mut Peer)> {
        self.all.iter_mut().map(|(id, peer)| (*id, &mut **peer))
    }
}
