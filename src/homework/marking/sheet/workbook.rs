//! Reads `.xlsx` and `.ods` workbooks.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::io::{self, Cursor, Read};

use calamine::{Data, Ods, Reader, Xlsx};
use zip::ZipArchive;

use super::{MAX_COLUMNS, MAX_ROWS_READ, MAX_SHEET_BYTES, Row, check_size, holds_link};
use crate::scenario::{Error, Result};
use crate::words::{Text, say};

/// Markup takes several times the room of the cells that it holds.
const MAX_UNPACKED_BYTES: u64 = 8 * MAX_SHEET_BYTES as u64;

/// The rows of each worksheet.
pub(super) fn worksheets(bytes: &[u8]) -> Result<Vec<Vec<Row>>> {
    check_size(bytes.len())?;
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
    check_unpacked_size(&mut archive)?;
    let mut cells = Cells::default();
    match archive.index_for_name("content.xml") {
        Some(_) => read_ods(bytes, &mut cells)?,
        None => read_xlsx(bytes, &mut cells)?,
    }
    Ok(cells.into_rows())
}

fn unreadable(cause: impl Display) -> Error {
    Error::new(say!(workbook_unreadable {
        cause: Text::verbatim(cause)
    }))
}

fn check_unpacked_size(archive: &mut ZipArchive<Cursor<&[u8]>>) -> Result<()> {
    let mut room = MAX_UNPACKED_BYTES;
    for index in 0..archive.len() {
        let mut part = archive.by_index(index).map_err(unreadable)?.take(room + 1);
        let size = io::copy(&mut part, &mut io::sink()).map_err(unreadable)?;
        let too_large = || {
            Error::new(say!(workbook_too_large {
                limit: MAX_UNPACKED_BYTES >> 20
            }))
        };
        room = room.checked_sub(size).ok_or_else(too_large)?;
    }
    Ok(())
}

fn read_ods(bytes: &[u8], cells: &mut Cells) -> Result<()> {
    let mut workbook = Ods::new(Cursor::new(bytes)).map_err(unreadable)?;
    for (sheet, name) in workbook.sheet_names().iter().enumerate() {
        let range = workbook.worksheet_range(name).map_err(unreadable)?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            cells.add(sheet, (top + row as u32, left + column as u32), value)?;
        }
    }
    Ok(())
}

/// Cell by cell, because one stray cell far away would make a whole grid enormous.
fn read_xlsx(bytes: &[u8], cells: &mut Cells) -> Result<()> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(unreadable)?;
    let sheets = workbook.sheets_metadata().to_vec().into_iter().enumerate();
    for (sheet, about) in sheets.filter(|(_, it)| it.typ == calamine::SheetType::WorkSheet) {
        // A cell may show other words than its link. Excel keeps a link's fragment apart.
        for link in workbook
            .hyperlinks_by_sheet_name(&about.name)
            .map_err(unreadable)?
        {
            let parts = [link.target, link.location].into_iter().flatten();
            let address = parts.collect::<Vec<_>>().join("#");
            if holds_link(&address) {
                cells.add(sheet, link.range.start, address)?;
            }
        }
        let mut reader = workbook
            .worksheet_cells_reader(&about.name)
            .map_err(unreadable)?;
        while let Some(cell) = reader.next_cell().map_err(unreadable)? {
            cells.add(
                sheet,
                cell.get_position(),
                Data::from(cell.get_value().clone()),
            )?;
        }
    }
    Ok(())
}

#[derive(Default)]
struct Cells {
    /// By worksheet, and then by row.
    sheets: BTreeMap<usize, BTreeMap<u32, Vec<String>>>,
    /// What they would take as text, so that one limit serves both kinds of file.
    bytes: usize,
}

impl Cells {
    /// Joins whatever the cell holds already.
    fn add(&mut self, sheet: usize, (row, column): (u32, u32), value: impl Display) -> Result<()> {
        let text = value.to_string();
        let column = column as usize;
        let rows = self.sheets.entry(sheet).or_default();
        if text.trim().is_empty() || column >= MAX_COLUMNS || rows.len() >= MAX_ROWS_READ {
            return Ok(());
        }
        let cells = rows.entry(row).or_default();
        self.bytes += text.len() + column.saturating_sub(cells.len());
        cells.resize(cells.len().max(column + 1), String::new());
        cells[column] = format!("{} {text}", cells[column]).trim().into();
        check_size(self.bytes)
    }

    fn into_rows(self) -> Vec<Vec<Row>> {
        let row = |(row, cells)| Row {
            line: u64::from(row) + 1,
            cells,
        };
        let sheets = self.sheets.into_values();
        sheets
            .map(|rows| rows.into_iter().map(row).collect())
            .collect()
    }
}
