//! The report for a terminal.

use super::load::Profile;
use super::totals::{Table, Totals};

const MOST_ROWS: usize = 12;
const WIDEST_CELL: usize = 60;

/// Replaces control characters, so that a name in a profile cannot send commands to the terminal.
fn plain(text: &str) -> String {
    text.replace(char::is_control, "?")
}

pub fn text(profile: &Profile, totals: &Totals) -> String {
    let mut lines = vec![plain(&profile.pes[0].command)];
    lines.extend(totals.overview.iter().map(|line| plain(line)));
    for table in &totals.tables {
        lines.extend([String::new(), table.title.into()]);
        lines.extend(lay_out(table));
    }
    lines.join("\n") + "\n"
}

fn lay_out(table: &Table) -> Vec<String> {
    let cell = |text: &str| plain(text).chars().take(WIDEST_CELL).collect::<String>();
    let mut rows: Vec<Vec<_>> = vec![table.headings.iter().map(|text| cell(text)).collect()];
    rows.extend(
        table.rows.iter().take(MOST_ROWS).map(|row| row.iter().map(|text| cell(text)).collect()),
    );
    let width =
        |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
    let align = |(column, text): (usize, &String)| match width(column) {
        width if column < table.text_columns => format!("  {text:<width$}"),
        width => format!("  {text:>width$}"),
    };
    let mut lines: Vec<_> =
        rows.iter().map(|row| row.iter().enumerate().map(align).collect()).collect();
    if table.rows.len() > MOST_ROWS {
        lines.push(format!("  and {} more on the page", table.rows.len() - MOST_ROWS));
    }
    lines
}
