//! CSV that is safe to open in a spreadsheet.

/// One line. Text that a spreadsheet would run as a formula gets an apostrophe in front.
pub fn line(cells: impl IntoIterator<Item = impl AsRef<str>>) -> anyhow::Result<Vec<u8>> {
    const USUAL_LINE_BYTES: usize = 512;
    let mut writer = csv::WriterBuilder::new().buffer_capacity(USUAL_LINE_BYTES).from_writer(Vec::new());
    writer.write_record(cells.into_iter().map(|cell| {
        let cell = cell.as_ref();
        let is_formula = cell.trim_start().starts_with(['=', '+', '-', '@']);
        if is_formula { format!("'{cell}") } else { cell.to_owned() }
    }))?;
    Ok(writer.into_inner()?)
}
