//! The options that spread PEs over nodes and processors.

use super::{Flag, Options, parse_count, unknown};
use crate::binding::BindTo;
use crate::topology::{self, Unit};

const UNITS: &str = "node, socket, numa, l3cache, l2cache, core or hwthread";

impl Options {
    /// Returns whether the option is one of these.
    pub(super) fn take_mapping(&mut self, flag: &mut Flag) -> Result<bool, String> {
        match flag.name {
            "N" | "npernode" => self.limit_each(Unit::Node, flag.count("PEs")?, flag),
            "pernode" => self.limit_each(Unit::Node, 1, flag),
            "npersocket" => self.limit_each(Unit::Socket, flag.count("PEs")?, flag),
            // Hydra's option sets no limit: with more PEs it starts again at the first host.
            "ppn" | "perhost" => self.binding.per_node = Some(flag.count("PEs")?),
            "nooversubscribe" => self.slot_limit = Some(flag.typed.into()),
            "map-by" => self.map_by(&flag.keyword()?, flag)?,
            "bynode" | "bycore" | "byslot" | "bysocket" => self.map_by(&flag.name[2..], flag)?,
            "rank-by" => match flag.keyword()?.as_str() {
                "slot" => {}
                "node" => self.by_node = true,
                "fill" => self.binding.in_turn = Some(false),
                name => {
                    let unit = Unit::named(name).ok_or_else(|| unknown(flag, name, UNITS))?;
                    self.binding.in_turn = Some(unit > Unit::Core);
                }
            },
            "bind-to" => self.bind_to(&flag.keyword()?, flag)?,
            "bind-to-core" | "bind-to-socket" | "bind-to-none" => {
                self.bind_to(&flag.name["bind-to-".len()..], flag)?
            }
            "cpus-per-proc" | "cpus-per-rank" => {
                self.binding.cores_per_pe = Some(flag.count("cores")?)
            }
            "use-hwthread-cpus" => self.binding.counts_threads = true,
            "cpu-set" | "cpu-list" => {
                let list = flag.text()?;
                let cores = topology::parse_list(&list);
                self.binding.core_list =
                    Some(cores.ok_or(unknown(flag, &list, "a list such as 0-3,8"))?);
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn limit_each(&mut self, unit: Unit, pes: usize, flag: &Flag) {
        match unit {
            Unit::Node => self.binding.per_node = Some(pes),
            _ => (self.binding.map_by, self.binding.per_unit) = (Some(unit), Some(pes)),
        }
        self.slot_limit = Some(flag.typed.into());
    }

    fn map_by(&mut self, policy: &str, flag: &Flag) -> Result<(), String> {
        let bad = || unknown(flag, policy, &format!("slot, {UNITS}; ppr:N:UNIT; and :PE=N"));
        let mut parts = policy.split(':');
        match parts.next().unwrap_or_default() {
            "" | "slot" => {}
            "node" => self.by_node = true,
            "ppr" => {
                let pes = parts.next().and_then(parse_count).ok_or_else(bad)?;
                self.limit_each(parts.next().and_then(Unit::named).ok_or_else(bad)?, pes, flag);
            }
            name => self.binding.map_by = Some(Unit::named(name).ok_or_else(bad)?),
        }
        for modifier in parts.flat_map(|part| part.split(',')) {
            match modifier.split_once('=').unwrap_or((modifier, "")) {
                ("pe", cores) => {
                    self.binding.cores_per_pe = Some(parse_count(cores).ok_or_else(bad)?)
                }
                ("oversubscribe", "") => {}
                ("nooversubscribe", "") => self.slot_limit = Some(flag.typed.into()),
                ("hwtcpus", "") => self.binding.counts_threads = true,
                ("corecpus", "") => self.binding.counts_threads = false,
                _ => return Err(bad()),
            }
        }
        Ok(())
    }

    fn bind_to(&mut self, policy: &str, flag: &Flag) -> Result<(), String> {
        let bad = || unknown(flag, policy, "share, none, hwthread, core, l3cache, numa or socket");
        let mut parts = policy.split([':', ',']);
        let to = match parts.next().unwrap_or_default() {
            "share" => BindTo::Share,
            "none" => BindTo::Whole(Unit::Node),
            name => BindTo::Whole(Unit::named(name).ok_or_else(bad)?),
        };
        self.binding.to = Some(to);
        for modifier in parts {
            match (modifier, to) {
                // These modifiers of Open MPI's ask for what we always do.
                ("overload-allowed" | "overload" | "if-supported", _) => {}
                ("report", _) => self.reports_pes = true,
                // Hydra writes the number of cores for each PE here.
                (count, BindTo::Whole(Unit::Core | Unit::Thread)) => {
                    self.binding.cores_per_pe = Some(parse_count(count).ok_or_else(bad)?)
                }
                _ => return Err(bad()),
            }
        }
        Ok(())
    }
}
