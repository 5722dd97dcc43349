//! What Moodle's and Canvas's own exports say about an assignment, beside who takes it.

use std::collections::BTreeMap;

use unicode_normalization::UnicodeNormalization;

use super::headings::{Field, key};
use super::{Row, Sheet};
use crate::scenario::{Error, Result};
use crate::words::say;

/// Canvas takes any row whose first cell holds this for the assignments' maximums.
pub(crate) const CANVAS_MAXIMUMS: &str = "Points Possible";

/// A grading worksheet's headings, as [`key`] gives them, in English, German, Spanish and French.
const IDENTIFIER: &str = "identifier id identificador identifiant";
const GRADE: &str = "grade bewertung calificacion note";
const MAXIMUM: &str = "maximumgrade bestwertung calificacionmaxima notemaximale";
const FEEDBACK: &str =
    "feedbackcomments feedbackalskommentar comentariosderetroalimentacion feedbackparcommentaires";
const MODIFIED: &str = "lastmodifiedgrade zuletztgeandertbewertung \
    ultimamodificacioncalificacion dernieremodificationnote";

/// What Moodle needs back from an assignment's offline grading worksheet.
pub(crate) struct Worksheet {
    /// Those of the identifier, the name, the grade, the grade's date and the feedback.
    pub headings: [String; 5],
    /// What stands before each participant's number.
    pub prefix: String,
    /// When each participant was last graded. Moodle keeps a grade that is newer than this.
    pub modified: BTreeMap<String, String>,
    pub maximum: Option<f64>,
}

impl Worksheet {
    pub fn in_english() -> Worksheet {
        let headings = [
            "Identifier",
            "Full name",
            "Grade",
            "Last modified (grade)",
            "Feedback comments",
        ];
        Worksheet {
            headings: headings.map(String::from),
            prefix: "Participant ".into(),
            modified: BTreeMap::new(),
            maximum: None,
        }
    }
}

fn column_of(keys: &str, headings: &[String]) -> Option<usize> {
    let fits = |heading: &String| keys.split(' ').any(|it| it == key(heading));
    headings.iter().position(fits)
}

/// It is `None` unless these are the headings of a grading worksheet.
pub(super) fn participant_column(headings: &[String]) -> Option<usize> {
    column_of(MODIFIED, headings).and(column_of(IDENTIFIER, headings))
}

/// Splits "Participant 12" before its number.
pub(super) fn split_participant(cell: &str) -> (&str, &str) {
    cell.split_at(cell.trim_end_matches(|it: char| it.is_ascii_digit()).len())
}

/// Both platforms write two decimals, after a point or a comma.
fn points_in(cell: &str) -> Option<f64> {
    let cell: String = cell.nfkc().collect();
    let (whole, fraction) = cell.rsplit_once(['.', ',']).unwrap_or((&cell, "0"));
    let whole = whole.replace(['.', ',', ' '], "");
    let points: f64 = format!("{whole}.{fraction}").parse().ok()?;
    (points > 0.0 && points.is_finite()).then_some(points)
}

impl Row {
    pub(super) fn holds_maximums(&self) -> bool {
        let label = key(CANVAS_MAXIMUMS);
        self.cells.iter().any(|it| key(it) == label)
    }
}

impl Sheet {
    /// It is `None` for a sheet of any other kind.
    pub(crate) fn worksheet(&self) -> Result<Option<Worksheet>> {
        let Some(participant) = self.columns.holding(Field::Participant).next() else {
            return Ok(None);
        };
        let headings = &self.columns.headings;
        let column = |keys| column_of(keys, headings);
        let (Some(grade), Some(modified)) = (column(GRADE), column(MODIFIED)) else {
            return Err(Error::new(say!(roster_worksheet_without_points)));
        };
        let maximum = column(MAXIMUM).and_then(|column| {
            let mut cells = self.rows.iter().map(|row| row.cell(column));
            cells.find_map(points_in)
        });
        let mut worksheet = Worksheet {
            maximum,
            ..Worksheet::in_english()
        };
        let own = [
            Some(participant),
            self.columns.holding(Field::Name).next(),
            Some(grade),
            Some(modified),
            column(FEEDBACK),
        ];
        for (heading, column) in worksheet.headings.iter_mut().zip(own) {
            if let Some(column) = column {
                heading.clone_from(&headings[column]);
            }
        }
        for row in &self.rows {
            let (prefix, number) = split_participant(row.cell(participant));
            if !number.is_empty() {
                worksheet.prefix = prefix.into();
                // A dash stands for "never", and a spreadsheet would take it for a formula.
                let date = row.cell(modified).trim_start_matches('-');
                worksheet.modified.insert(number.into(), date.into());
            }
        }
        Ok(Some(worksheet))
    }

    /// The heading and the points of Canvas's one assignment of this title, as in "Title (881)".
    pub(crate) fn canvas_assignment(&self, title: &str) -> Option<(String, Option<f64>)> {
        let maximums = self.rows.iter().find(|row| row.holds_maximums())?;
        let is_titled = |heading: &str| {
            let heading: String = heading.nfkc().collect();
            let parts = heading.strip_suffix(')').and_then(|it| it.rsplit_once('('));
            parts.is_some_and(|(name, id)| id.parse::<u64>().is_ok() && key(name) == key(title))
        };
        let headings = self.columns.headings.iter().enumerate();
        let mut fitting = headings.filter(|(_, it)| is_titled(it));
        let (column, heading) = fitting.next().filter(|_| fitting.next().is_none())?;
        Some((heading.clone(), points_in(maximums.cell(column))))
    }
}
