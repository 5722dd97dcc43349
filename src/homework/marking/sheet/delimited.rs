//! Reads cells that stand between commas, semicolons or tabs.

use std::io::Cursor;

use csv::{Position, Reader, ReaderBuilder, StringRecord};

use super::{MAX_COLUMNS, MAX_ROWS_READ, Row, check_size, holds_link};
use crate::scenario::Result;

pub(super) const DELIMITERS: [char; 3] = [',', ';', '\t'];

/// The rows under each delimiter.
pub(super) fn readings(text: &str) -> Result<Vec<Vec<Row>>> {
    check_size(text.len())?;
    let text = text.trim_start_matches('\u{feff}');
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    Ok(DELIMITERS.map(|delimiter| rows(&text, delimiter)).into())
}

fn rows(text: &str, delimiter: char) -> Vec<Row> {
    let mut rows = Vec::new();
    let mut start = 0;
    let mut line = 1;
    let mut format = ReaderBuilder::new();
    (format.has_headers(false).flexible(true)).delimiter(delimiter as u8);
    let mut quoted = format.from_reader(Cursor::new(text));
    let mut literal = format.quoting(false).from_reader(Cursor::new(text));
    while rows.len() < MAX_ROWS_READ {
        let blank_lines = text[start..].bytes().take_while(|&it| it == b'\n').count();
        line += blank_lines as u64;
        start += blank_lines;
        let Some((mut record, mut source)) = record_at(&mut quoted, start) else {
            break;
        };
        if record
            .iter()
            .any(|cell| swallows_rows(cell, source, delimiter))
        {
            (record, source) = record_at(&mut literal, start).unwrap_or_default();
            record = record.iter().map(|cell| cell.replace('"', "")).collect();
        }
        let cells = record.iter().take(MAX_COLUMNS).map(|it| it.trim().into());
        let row = Row {
            line,
            cells: cells.collect(),
        };
        if row.filled().next().is_some() {
            rows.push(row);
        }
        line += source.matches('\n').count() as u64;
        start += source.len();
    }
    rows
}

/// A quote that is never closed takes the rows after it along.
fn swallows_rows(cell: &str, source: &str, delimiter: char) -> bool {
    let is_row = |line: &str| holds_link(line) && line.contains(delimiter);
    let is_closed = || source.contains(&format!("\"{}\"", cell.replace('"', "\"\"")));
    cell.lines().skip(1).any(is_row) && !is_closed()
}

/// A record, and the text that it was read from.
fn record_at<'a>(
    reader: &mut Reader<Cursor<&'a str>>,
    start: usize,
) -> Option<(StringRecord, &'a str)> {
    let mut position = Position::new();
    position.set_byte(start as u64);
    reader.seek(position).ok()?;
    let record = reader.records().next()?.ok()?;
    let text = *reader.get_ref().get_ref();
    Some((record, &text[start..reader.position().byte() as usize]))
}
