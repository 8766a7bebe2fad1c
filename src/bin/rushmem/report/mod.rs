//! `rushmem report`: a profile's summary, page and trace.

mod load;
mod page;
mod summary;
mod totals;
mod trace;
mod units;

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::Path;
use totals::Totals;

/// Writes the page and the trace in `output`, and returns the summary.
pub fn make(folder: &Path, output: &Path) -> Result<String, String> {
    let profile = load::load(folder)?;
    let totals = Totals::of(&profile);
    let write = |name, content: &dyn Fn(&mut dyn Write) -> io::Result<()>| {
        let path = output.join(name);
        let file = std::fs::create_dir_all(output).and_then(|()| File::create(&path));
        let written = file
            .map(BufWriter::new)
            .and_then(|mut writer| content(&mut writer).and_then(|()| writer.flush()));
        written.map(|()| path.display().to_string()).map_err(|error| {
            format!("cannot write {}: {error}; name another folder with -o", path.display())
        })
    };
    let page = write("report.html", &|file| page::write(file, &profile, &totals))?;
    let trace = write("trace.json", &|file| trace::write(file, &profile))?;
    Ok(format!(
        "{}\nPage:  {page}\nTrace: {trace} (open it in Perfetto)\n",
        summary::text(&profile, &totals)
    ))
}
