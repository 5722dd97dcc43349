//! Writes the marks as CSV that a gradebook imports, and that is safe to open in a spreadsheet.

mod canvas;
mod moodle;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::class::Marks;
use super::person::Person;
use super::roster::Roster;
use super::{Sheet, shortened};
use crate::scenario::{Error, Result};
use crate::words::{Text, in_english, say};

const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];
const USUAL_POINTS: f64 = 100.0;
const POINTS: std::ops::RangeInclusive<f64> = 0.01..=1e6;

#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(clap::ValueEnum))]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub(crate) enum GradebookFormat {
    /// Every attempt, with its reasons and flags
    #[default]
    Plain,
    /// A row for each student, for Moodle's grade import or its grading worksheet
    Moodle,
    /// A row for each student, for Canvas's gradebook import
    Canvas,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct Gradebook {
    pub csv: String,
    /// What a platform's marks are out of, and why.
    pub scale: Option<Text>,
    /// A sentence for each mark that the file lacks, and must be entered some other way.
    pub omissions: Vec<Text>,
}

/// One student's mark, whatever they handed in.
pub(crate) struct Grade {
    pub person: Person,
    /// How an omission names it, such as "Line 4" or a folder's name.
    pub origin: Text,
    /// From 0 to 1. Work that could not be marked has none, and never gets a zero.
    pub share: Option<f64>,
    pub feedback: Text,
}

/// The column of a gradebook that marks are meant for.
pub(crate) struct GradeItem {
    pub format: GradebookFormat,
    heading: String,
    points: f64,
    scale: Text,
    pub(super) roster: Option<Roster>,
}

impl GradeItem {
    /// Whatever is wrong with the class list or the points shows here, before any marking.
    pub fn new(
        format: GradebookFormat,
        title: &str,
        class_list: Option<&Sheet>,
        points: Option<f64>,
    ) -> Result<GradeItem> {
        if points.is_some_and(|it| !POINTS.contains(&it)) {
            return Err(Error::new(say!(gradebook_bad_points)));
        }
        let roster = class_list.map(Roster::new).transpose()?;
        let worksheet = roster.as_ref().and_then(|it| it.worksheet.as_ref());
        let is_unmatchable = |it: &Roster| !it.people().iter().any(moodle::can_match);
        let needs_identifier = format == GradebookFormat::Moodle && worksheet.is_none();
        if needs_identifier && roster.as_ref().is_some_and(is_unmatchable) {
            return Err(Error::new(say!(gradebook_no_identifier)));
        }
        if worksheet.is_some_and(|it| it.maximum.or(points).is_none()) {
            return Err(Error::new(say!(roster_worksheet_without_points)));
        }

        let title = match title.is_empty() {
            true => english(&say!(gradebook_untitled)),
            false => title.into(),
        };
        let (heading, listed) = class_list
            .and_then(|it| it.canvas_assignment(&title))
            .unwrap_or_else(|| (title.clone(), worksheet.and_then(|it| it.maximum)));
        let shown = |points: f64| Text::verbatim(points);
        let scale = match (points, listed) {
            (Some(given), Some(listed)) if given != listed => say!(gradebook_scale_overruled {
                points: shown(given),
                listed: shown(listed)
            }),
            (Some(points), _) | (_, Some(points)) => say!(gradebook_scale {
                points: shown(points)
            }),
            (None, None) => say!(gradebook_scale_assumed {
                points: shown(USUAL_POINTS),
                title: Text::verbatim(&title)
            }),
        };
        Ok(GradeItem {
            format,
            heading: match format {
                GradebookFormat::Canvas => heading,
                _ => title,
            },
            points: points.or(listed).unwrap_or(USUAL_POINTS),
            scale,
            roster,
        })
    }

    /// A share as points, to two decimals and never above the maximum. No share is a blank.
    pub fn score(&self, share: Option<f64>) -> String {
        let points = |share: f64| ((share * self.points * 100.0).round() / 100.0).min(self.points);
        share.map(|it| points(it).to_string()).unwrap_or_default()
    }

    /// The file for Moodle or Canvas. Each kind of work has a plain table of its own.
    pub fn for_platform(&self, grades: &[Grade]) -> Result<Gradebook> {
        let mut class = Class::new(grades, self.roster.as_ref());
        class.refuse_if_empty()?;
        let csv = match self.format {
            GradebookFormat::Moodle => moodle::write(self, &mut class)?,
            GradebookFormat::Canvas => canvas::write(self, &mut class),
            GradebookFormat::Plain => unreachable!("the caller writes its own plain table"),
        };
        class.refuse_if_empty()?;
        Ok(Gradebook {
            csv,
            scale: Some(self.scale.clone()),
            omissions: class.omissions,
        })
    }
}

pub(super) fn plain(item: &GradeItem, marks: &Marks, identifying_headings: &[Text]) -> Gradebook {
    let own = ["name", "verdict", "actions", "reasons", "flags", "score"].map(String::from);
    // Programs read a column by its heading, so none may come twice.
    let distinct = |heading: String| match own.contains(&heading) {
        true => format!("sheet {heading}"),
        false => heading,
    };
    let identifying = identifying_headings.iter().map(english).map(distinct);
    let header = own.iter().cloned().chain(identifying).collect();
    let rows = marks.rows.iter().map(|marked| {
        let own = [
            marked.name.clone(),
            marked.verdict.to_string(),
            marked.actions.map(|it| it.to_string()).unwrap_or_default(),
            sentences(&marked.reasons),
            sentences(&marked.flags),
            item.score(marked.share()),
        ];
        [&own[..], &marked.identifiers].concat()
    });
    Gradebook {
        csv: csv([header].into_iter().chain(rows)),
        scale: None,
        omissions: Vec::new(),
    }
}

/// Each student who has a mark, as the gradebook knows them.
struct Class<'a> {
    students: Vec<(&'a Person, &'a Grade)>,
    omissions: Vec<Text>,
}

impl<'a> Class<'a> {
    fn new(grades: &'a [Grade], roster: Option<&'a Roster>) -> Class<'a> {
        let people: Vec<&Person> = grades.iter().map(|it| &it.person).collect();
        let (known, places) = match roster {
            Some(roster) => (roster.people().iter().collect(), roster.places(&people)),
            None => (people, (0..grades.len()).map(Some).collect()),
        };
        let mut claims: BTreeMap<Option<usize>, Vec<usize>> = BTreeMap::new();
        for (index, &place) in places.iter().enumerate() {
            claims.entry(place).or_default().push(index);
        }
        let mut class = Class {
            students: Vec::new(),
            omissions: Vec::new(),
        };
        for (index, (grade, place)) in grades.iter().zip(places).enumerate() {
            let rival = claims[&place].iter().find(|&&it| it != index);
            let cause = match (place, rival) {
                _ if grade.share.is_none() => say!(gradebook_unmarked),
                (None, _) => say!(gradebook_not_enrolled),
                (_, Some(&rival)) => say!(gradebook_taken {
                    other: grades[rival].origin.clone()
                }),
                (Some(place), None) => {
                    class.students.push((known[place], grade));
                    continue;
                }
            };
            class.omissions.push(omission(grade, cause));
        }
        class
    }

    fn keep(&mut self, can_be_matched: impl Fn(&Person) -> bool) {
        for (_, grade) in self.students.extract_if(.., |(it, _)| !can_be_matched(it)) {
            let cause = say!(gradebook_unidentified);
            self.omissions.push(omission(grade, cause));
        }
    }

    fn refuse_if_empty(&self) -> Result<()> {
        match (self.students.is_empty(), self.omissions.first().cloned()) {
            (false, _) => Ok(()),
            (true, Some(first)) => Err(Error::new(say!(gradebook_all_left_out { first }))),
            (true, None) => Err(Error::new(say!(gradebook_empty))),
        }
    }
}

fn omission(grade: &Grade, cause: Text) -> Text {
    say!(gradebook_left_out {
        origin: grade.origin.clone(),
        name: Text::verbatim(shortened(&grade.person.name)),
        cause
    })
}

/// Marks are the same whoever makes them.
fn english(text: &Text) -> String {
    in_english(|| text.to_string())
}

fn sentences(texts: &[Text]) -> String {
    english(&Text::sentences(texts.iter().cloned()))
}

pub(crate) fn csv(rows: impl Iterator<Item = Vec<String>>) -> String {
    let mut writer = csv::Writer::from_writer(Vec::new());
    for row in rows {
        let cells = row.iter().map(|cell| inert(cell));
        writer.write_record(cells).expect("rows are of one width");
    }
    let bytes = writer.into_inner().expect("memory takes any write");
    String::from_utf8(bytes).expect("the cells are text")
}

/// Puts an apostrophe before what a spreadsheet would take for a formula. Some split cells at
/// semicolons whatever the file uses, so what follows one of those counts too.
pub(crate) fn inert(cell: &str) -> String {
    let cell = cell.replace(char::is_control, " ");
    let guarded = cell.split_inclusive(';').map(|part| {
        let start = part.trim_start_matches(|it: char| it.is_whitespace() || it == '"');
        let guard = if start.starts_with(FORMULA_SIGNS) {
            "'"
        } else {
            ""
        };
        format!("{guard}{part}")
    });
    guarded.collect()
}
