//! A class's sheet, as a form or a spreadsheet exports it: who is in each row, and their link.

mod columns;
mod delimited;
mod headings;
mod platforms;
mod workbook;

use serde::Serialize;

use super::links::holds_link;
use super::person::{Person, unformatted};
use crate::scenario::spelling::excerpt;
use crate::scenario::{Error, Result};
use crate::words::{Text, say};
pub(crate) use columns::ColumnChoice;
use columns::Columns;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use columns::Wanted;
use headings::Field;
pub(super) use platforms::{CANVAS_MAXIMUMS, Worksheet};

pub(crate) const MAX_SHEET_BYTES: usize = 16 << 20;
const MAX_ROWS: usize = 10_000;
/// Readers stop here, which leaves room for any title above the header.
const MAX_ROWS_READ: usize = 2 * MAX_ROWS;
/// Later columns are ignored.
const MAX_COLUMNS: usize = 500;

pub(crate) enum SheetFile<'a> {
    /// Cells between commas, semicolons or tabs.
    Text(&'a str),
    /// The bytes of an `.xlsx` or `.ods` file.
    Workbook(&'a [u8]),
}

/// A row that is not empty.
struct Row {
    /// Where it starts in the file, or its number in a workbook.
    line: u64,
    cells: Vec<String>,
}

impl Row {
    fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    fn filled(&self) -> impl Iterator<Item = usize> {
        (0..self.cells.len()).filter(|&column| !self.cells[column].is_empty())
    }

    fn link_column(&self) -> Option<usize> {
        self.cells.iter().position(|cell| holds_link(cell))
    }

    fn words_in(&self, columns: impl IntoIterator<Item = usize>) -> String {
        let words = (columns.into_iter()).flat_map(|it| self.cell(it).split_whitespace());
        words.collect::<Vec<_>>().join(" ")
    }
}

/// What one row hands in.
pub(super) struct Entry {
    pub line: u64,
    pub person: Person,
    /// Which of the student's attempts it is, if the sheet says.
    pub attempt: Option<u32>,
    /// The cells under [`Sheet::identifying_headings`].
    pub identifiers: Vec<String>,
    /// The cell that should hold the link.
    pub link: String,
    /// The cells that say who the student is, such as a middle name or a second address.
    pub details: Vec<String>,
}

/// How a sheet was understood, for the instructor to check. Columns count from 0.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct SheetLayout {
    pub headings: Vec<Text>,
    pub names: Vec<usize>,
    pub link: Option<usize>,
}

pub(crate) struct Sheet {
    /// Those below the header.
    rows: Vec<Row>,
    columns: Columns,
}

impl Sheet {
    pub fn read(file: &SheetFile, choice: &ColumnChoice) -> Result<Sheet> {
        // A text has a reading for each delimiter, and a workbook one for each worksheet.
        let readings = match file {
            SheetFile::Text(text) => delimited::readings(text)?,
            SheetFile::Workbook(bytes) => workbook::worksheets(bytes)?,
        };
        let sheets = readings.into_iter().map(|mut rows| {
            let columns = Columns::find(&rows, choice);
            let rows = rows.split_off(columns.first_row);
            Sheet { rows, columns }
        });
        let best = sheets.rev().max_by_key(Sheet::plausibility);
        let mut sheet = best.ok_or_else(|| Error::new(say!(sheet_no_columns)))?;
        if sheet.rows.len() > MAX_ROWS {
            return Err(Error::new(say!(sheet_too_long { limit: MAX_ROWS })));
        }
        sheet.columns.obey(choice)?;
        Ok(sheet)
    }

    /// Under the wrong delimiter, rows differ in width and a link has its neighbours stuck to it.
    fn plausibility(&self) -> impl Ord + use<> {
        let Columns {
            link,
            headings,
            names,
            ..
        } = &self.columns;
        let links = || {
            self.rows
                .iter()
                .map(|row| (row, link.map_or("", |it| row.cell(it))))
        };
        let links = || links().filter(|(_, cell)| holds_link(cell) && headings.len() > 1);
        let regular = links().filter(|(row, _)| row.cells.len() <= headings.len());
        let bare = links().filter(|(_, cell)| !cell.contains(delimited::DELIMITERS));
        (
            !names.is_empty(),
            regular.count(),
            bare.count(),
            headings.len(),
        )
    }

    pub fn layout(&self) -> SheetLayout {
        let columns = &self.columns;
        let heading = |(column, heading): (usize, &String)| match heading.is_empty() {
            true => say!(sheet_column { number: column + 1 }),
            false => Text::verbatim(excerpt(heading)),
        };
        SheetLayout {
            headings: columns.headings.iter().enumerate().map(heading).collect(),
            names: columns.names.clone(),
            link: columns.link,
        }
    }

    /// The columns that say who a row is about. A lone column of names is not among them, since
    /// the marks start with it.
    fn identifying_columns(&self) -> impl Iterator<Item = usize> {
        let Columns { fields, names, .. } = &self.columns;
        (0..fields.len()).filter(move |&column| match fields[column] {
            Some(field) => !field.is_name() || *names != [column],
            None => names.len() > 1 && names.contains(&column),
        })
    }

    pub(super) fn identifying_headings(&self) -> Vec<Text> {
        let headings = self.layout().headings;
        self.identifying_columns()
            .map(|it| headings[it].clone())
            .collect()
    }

    /// Everyone in a class list, which needs no links.
    pub(super) fn people(&self) -> Result<Vec<Person>> {
        if self.columns.names.is_empty() {
            return Err(Error::new(say!(roster_no_columns)));
        }
        let students = self.rows.iter().filter(|row| !row.holds_maximums());
        Ok(students.map(|row| self.person(row, None)).collect())
    }

    pub(super) fn entries(&self) -> Result<Vec<Entry>> {
        let column = self.columns.link.filter(|_| !self.columns.names.is_empty());
        let column = column.ok_or_else(|| Error::new(say!(sheet_no_columns)))?;
        let is_detail = |&it: &usize| {
            let field = self.columns.fields[it];
            field.is_some_and(|it| !matches!(it, Field::Serial | Field::Section))
        };
        let details: Vec<usize> = (0..self.columns.fields.len()).filter(is_detail).collect();
        let entry = |row: &Row| {
            // A comma that was typed without quotes pushes the link along.
            let is_misplaced = !self.columns.is_link_chosen && !holds_link(row.cell(column));
            let link = row.link_column().filter(|_| is_misplaced).unwrap_or(column);
            Entry {
                line: row.line,
                person: self.person(row, Some(link)),
                attempt: self
                    .columns
                    .attempt
                    .and_then(|it| row.cell(it).parse().ok()),
                identifiers: self
                    .identifying_columns()
                    .map(|it| row.cell(it).into())
                    .collect(),
                link: row.cell(link).into(),
                details: details.iter().map(|&it| row.cell(it).into()).collect(),
            }
        };
        Ok(self.rows.iter().map(entry).collect())
    }

    /// `link` is where this row's link is.
    fn person(&self, row: &Row, link: Option<usize>) -> Person {
        let columns = &self.columns;
        let names = match (&columns.names[..], columns.link.zip(link)) {
            (&[name], Some((usual, link))) if name + 1 == usual && link > usual => {
                (name..link).collect()
            }
            (names, _) => names.to_vec(),
        };
        let others = || columns.others_that_name().map(|it| row.words_in([it]));
        let name = row.words_in(names.into_iter().filter(|&it| Some(it) != link));
        let cell = |field| {
            row.words_in(
                columns
                    .holding(field)
                    .filter(|&it| !row.cell(it).is_empty())
                    .take(1),
            )
        };
        Person {
            name: [name]
                .into_iter()
                .chain(others())
                .find(|it| !it.is_empty())
                .unwrap_or_default(),
            email: Some(cell(Field::Email))
                .filter(|it| it.contains('@'))
                .unwrap_or_default(),
            number: unformatted(&cell(Field::Number)),
            username: cell(Field::Username),
            canvas_id: cell(Field::CanvasId),
            participant: platforms::split_participant(&cell(Field::Participant))
                .1
                .into(),
            github: cell(Field::GitHub),
            section: cell(Field::Section),
            may_be_a_note: false,
        }
    }
}

fn check_size(bytes: usize) -> Result<()> {
    match bytes > MAX_SHEET_BYTES {
        true => Err(Error::new(say!(sheet_too_large {
            limit: MAX_SHEET_BYTES >> 20
        }))),
        false => Ok(()),
    }
}
