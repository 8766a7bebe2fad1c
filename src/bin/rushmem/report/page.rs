//! The report as one HTML file. The profile goes in as JSON, which the script shows only as text.

use super::load::Profile;
use super::totals::{self, Totals};
use rushmem::internal::tools::profiler::format::Category;
use serde_json::json;
use std::io::{self, Write};

/// A larger job's PEs are shown in groups.
const MOST_ROWS: usize = 256;

pub fn write(file: &mut dyn Write, profile: &Profile, totals: &Totals) -> io::Result<()> {
    let group = profile.n_pes.div_ceil(MOST_ROWS);
    let rows = profile.n_pes.div_ceil(group);
    let bin_width = profile
        .pes
        .iter()
        .map(|file| file.bin_width)
        .max()
        .unwrap_or(1)
        .max(profile.elapsed() / 512);
    let bins = profile.elapsed().div_ceil(bin_width) as usize;

    let (mut traffic, mut sizes) = (vec![vec![0; rows]; rows], Vec::new());
    let mut timeline = vec![vec![[0; Category::ALL.len()]; bins]; rows];
    let (mut waited, mut awaited) = (vec![0; rows], vec![0; rows]);
    for pe in &profile.pes {
        let row = pe.pe / group;
        for peer in &pe.peers {
            traffic[row][peer.pe / group] += peer.sent;
            traffic[peer.pe / group][row] += peer.fetched;
            awaited[peer.pe / group] += peer.awaited;
        }
        waited[row] += totals::waiting(pe, Category::is_waiting);
        sizes.resize(sizes.len().max(pe.sizes.len()), 0);
        sizes.iter_mut().zip(&pe.sizes).for_each(|(sum, count)| *sum += count);
        for (index, bin) in (0u64..).zip(&pe.bins) {
            let sums = &mut timeline[row]
                [((index.saturating_mul(pe.bin_width) / bin_width) as usize).min(bins - 1)];
            sums.iter_mut().zip(bin).for_each(|(sum, time)| *sum += time);
        }
    }
    // Percentages keep the page small.
    let whole = bin_width as f64 * group as f64;
    for time in timeline.iter_mut().flatten().flatten() {
        *time = (100.0 * *time as f64 / whole).round() as u64;
    }
    let data = json!({
        "command": profile.pes[0].command, "overview": totals.overview, "tables": totals.tables,
        "pes": profile.n_pes, "group": group, "traffic": traffic, "sizes": sizes,
        "waited": waited, "awaited": awaited,
        "categories": Category::ALL, "binWidth": bin_width, "timeline": timeline,
    });
    // With no `<` in it, no name can close the element or open a comment.
    let data = data.to_string().replace('<', "\\u003c");
    write!(
        file,
        include_str!("page.html"),
        style = include_str!("page.css"),
        data = data,
        script = include_str!("page.js")
    )
}
