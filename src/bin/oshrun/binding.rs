//! Which processors each of a node's PEs runs on.

use crate::topology::{Processors, Unit};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BindTo {
    /// An equal part of the cores.
    Share,
    /// `Unit::Node` is no binding.
    Whole(Unit),
}

/// What the options say. The default is an equal share of the node for each PE.
#[derive(Default)]
pub struct Binding {
    pub to: Option<BindTo>,
    /// The units over which PEs are spread.
    pub map_by: Option<Unit>,
    /// PEs for each of those units.
    pub per_unit: Option<usize>,
    pub per_node: Option<usize>,
    /// Whether consecutive PEs go to different units.
    pub in_turn: Option<bool>,
    pub cores_per_pe: Option<usize>,
    /// Whether hardware threads count as cores.
    pub counts_threads: bool,
    /// The only cores to use, numbered in order from 0.
    pub core_list: Option<Vec<usize>>,
}

impl Binding {
    /// Whether the options say anything of processors.
    pub fn is_given(&self) -> bool {
        self.map_by.is_some()
            || self.to.is_some()
            || self.cores_per_pe.is_some()
            || self.core_list.is_some()
    }

    fn smallest_unit(&self) -> Unit {
        let is_thread = self.map_by == Some(Unit::Thread);
        if self.counts_threads || is_thread { Unit::Thread } else { Unit::Core }
    }

    /// The PEs that this node has room for.
    pub fn slots(&self) -> usize {
        let cores = Processors::allowed().split(self.smallest_unit()).len();
        (self.core_list.as_ref().map_or(cores, Vec::len) / self.cores_per_pe.unwrap_or(1)).max(1)
    }

    /// Other nodes are taken to be like this one.
    pub fn per_node(&self) -> Option<usize> {
        self.per_node.or_else(|| {
            Some(self.per_unit? * Processors::allowed().split(self.map_by?).len().max(1))
        })
    }

    fn usable(&self, node: Processors) -> Result<Processors, String> {
        let Some(list) = &self.core_list else { return Ok(node) };
        let (cores, mut cpus) = (node.split(self.smallest_unit()), Vec::new());
        for &number in list {
            let problem = || format!("--cpu-set names core {number}, of {} from 0", cores.len());
            cpus.extend(&cores.get(number).ok_or_else(problem)?.cpus);
        }
        Ok(Processors { cpus, ..node })
    }

    /// Each PE's processors. Empty if the kernel would not say which we may use.
    pub fn plan(&self, n_pes: usize, node: Processors) -> Result<Vec<Vec<usize>>, String> {
        if node.cpus.is_empty() {
            return Ok(Vec::new());
        }
        let node = self.usable(node)?;
        let to = self.to.unwrap_or(match self.map_by {
            Some(unit @ (Unit::Thread | Unit::Core)) => BindTo::Whole(unit),
            _ => BindTo::Share,
        });
        let wide = match to {
            BindTo::Whole(unit) if unit > Unit::Core => Some(unit),
            _ => None,
        };
        let spread_over = self.map_by.or(wide);
        // To map by core is to fill cores in order.
        let spread_over = spread_over.filter(|&unit| unit > Unit::Core || self.per_unit.is_some());
        let domains = node.split(spread_over.unwrap_or(Unit::Node));
        let wholes = wide.map(|unit| node.split(unit));
        let mut plan = vec![Vec::new(); n_pes];
        for (domain, pes) in domains.iter().zip(self.assign(n_pes, domains.len())) {
            for (&pe, cpus) in pes.iter().zip(self.divide(domain, pes.len(), to)?) {
                let holds_some =
                    |whole: &&Processors| cpus.iter().any(|cpu| whole.cpus.contains(cpu));
                plan[pe] = match &wholes {
                    Some(all) => {
                        all.iter().filter(holds_some).flat_map(|whole| whole.cpus.clone()).collect()
                    }
                    None => cpus,
                };
            }
        }
        Ok(plan)
    }

    /// The PEs of each domain.
    fn assign(&self, n_pes: usize, domains: usize) -> Vec<Vec<usize>> {
        let mut pes = vec![Vec::new(); domains];
        for pe in 0..n_pes {
            pes[match (self.in_turn.unwrap_or(self.per_unit.is_none()), self.per_unit) {
                (true, _) => pe % domains,
                (false, Some(each)) => pe / each % domains,
                (false, None) => pe * domains / n_pes,
            }]
            .push(pe);
        }
        pes
    }

    /// The processors of each of a domain's PEs. PEs that do not fit share them all.
    fn divide(
        &self,
        domain: &Processors,
        pes: usize,
        to: BindTo,
    ) -> Result<Vec<Vec<usize>>, String> {
        let each = self.cores_per_pe.unwrap_or(1);
        let mut units = domain.split(self.smallest_unit());
        if to == BindTo::Whole(Unit::Thread) || pes * each > units.len() {
            units = domain.split(Unit::Thread);
        }
        if pes * each > units.len() || pes == 0 {
            let (needed, found) = (pes * each, units.len());
            return match each > 1 && pes > 0 && to != BindTo::Whole(Unit::Node) {
                true => Err(format!("{pes} PEs of {each} cores each need {needed}, not {found}")),
                false => Ok(vec![domain.cpus.clone(); pes]),
            };
        }
        let is_share = to == BindTo::Share && self.cores_per_pe.is_none();
        let shares = units.chunks(if is_share { units.len() / pes } else { each }).take(pes);
        Ok(shares.map(|share| share.iter().flat_map(|unit| unit.cpus.clone()).collect()).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::options::tests::parsed;
    use crate::topology::show_list;

    /// On two sockets of two cores, where processors `n` and `n + 4` are one core's threads.
    fn plan(line: &str, n_pes: usize) -> String {
        let locate = |unit, cpu| Some(if unit <= Unit::L2Cache { cpu % 4 } else { cpu % 4 / 2 });
        let node = Processors { cpus: vec![0, 4, 1, 5, 2, 6, 3, 7], locate };
        match parsed(&format!("{line} app")).binding.plan(n_pes, node) {
            Ok(plan) => plan.into_iter().map(show_list).collect::<Vec<_>>().join(" "),
            Err(problem) => problem,
        }
    }

    #[test]
    fn shares_are_equal_and_keep_a_core_whole() {
        assert_eq!(plan("", 2), "0-1,4-5 2-3,6-7");
        assert_eq!(plan("", 3), "0,4 1,5 2,6");
        assert_eq!(plan("--bind-to core", 2), "0,4 1,5");
        assert_eq!(plan("--map-by core", 2), "0,4 1,5");
    }

    #[test]
    fn more_pes_than_cores_get_a_thread_each_and_then_no_binding() {
        assert_eq!(plan("", 5), "0 4 1 5 2");
        assert_eq!(plan("", 9), ["0-7"; 9].join(" "));
        assert_eq!(plan("--bind-to none", 2), "0-7 0-7");
        assert_eq!(plan("--map-by socket --bind-to none", 2), "0-7 0-7");
    }

    #[test]
    fn sockets_are_taken_in_turn_or_in_blocks() {
        assert_eq!(plan("--map-by socket --bind-to core", 4), "0,4 2,6 1,5 3,7");
        assert_eq!(plan("--map-by socket --rank-by core", 4), "0,4 1,5 2,6 3,7");
        assert_eq!(plan("--map-by ppr:2:package", 3), "0,4 1,5 2-3,6-7");
        assert_eq!(plan("--bind-to numa", 3), "0-1,4-5 2-3,6-7 0-1,4-5");
        assert_eq!(plan("--map-by core --bind-to socket", 2), "0-1,4-5 0-1,4-5");
        assert_eq!(plan("--map-by ppr:2:core --bind-to hwthread", 3), "0 4 1");
    }

    #[test]
    fn chosen_cores() {
        assert_eq!(plan("--map-by slot:PE=2", 1), "0-1,4-5");
        assert_eq!(plan("--use-hwthread-cpus --cpus-per-proc 2", 2), "0,4 1,5");
        assert_eq!(plan("-bind-to core:2", 2), "0-1,4-5 2-3,6-7");
        assert_eq!(plan("--cpu-set 1,3", 2), "1,5 3,7");
        assert_eq!(plan("--map-by node:pe=3", 3), "3 PEs of 3 cores each need 9, not 8");
        assert_eq!(plan("--cpu-set 4", 1), "--cpu-set names core 4, of 4 from 0");
    }
}
