//! Finds a sheet's header, its column of links and the columns that name a student.

use std::cmp::Reverse;

use serde::Deserialize;

use super::headings::{Field, key, speaks_of_a_link, speaks_of_others};
use super::platforms::participant_column;
use super::{MAX_COLUMNS, Row};
use crate::scenario::spelling::excerpt;
use crate::scenario::{Error, Result};
use crate::words::{Text, say};

/// A header lies within this many of the first rows.
const MOST_TITLE_ROWS: usize = 50;

/// The instructor's choice of columns. What is left out is found.
#[derive(Default, Deserialize)]
pub(crate) struct ColumnChoice {
    pub names: Option<Vec<Wanted>>,
    pub link: Option<Wanted>,
}

#[derive(Deserialize)]
#[serde(untagged)]
pub(crate) enum Wanted {
    /// Counting from 0.
    Place(usize),
    /// A heading, or else a column's number, counting from 1.
    Heading(String),
}

impl Wanted {
    fn among(&self, headings: &[String]) -> Option<usize> {
        let place = match self {
            Wanted::Place(place) => Some(*place),
            Wanted::Heading(wanted) => (headings.iter().position(|it| it == wanted))
                .or_else(|| headings.iter().position(|it| key(it) == key(wanted)))
                .or_else(|| wanted.parse::<usize>().ok()?.checked_sub(1)),
        };
        place.filter(|&it| it < headings.len())
    }
}

pub(super) struct Columns {
    /// The first row below the header, if there is one.
    pub first_row: usize,
    /// One for each column; empty where it has none.
    pub headings: Vec<String>,
    pub fields: Vec<Option<Field>>,
    /// Those whose cells make up a student's name, in order.
    pub names: Vec<usize>,
    pub link: Option<usize>,
    pub is_link_chosen: bool,
    /// The one that numbers each student's attempts.
    pub attempt: Option<usize>,
}

impl Columns {
    pub fn find(rows: &[Row], choice: &ColumnChoice) -> Columns {
        let link = column_with_most_links(rows);
        let header = header(rows, link, choice);
        let first_row = header.map_or(0, |it| it + 1);
        let body = &rows[first_row..];
        let first_link = body.iter().find(|row| row.link_column().is_some());
        let mut headings = header.map(|it| rows[it].cells.clone()).unwrap_or_default();
        let width = match header {
            Some(_) => headings.len().max(link.map_or(0, |it| it + 1)),
            None => first_link.map_or(0, |row| row.cells.len()),
        };
        headings.resize(width, String::new());

        let link = link.or_else(|| headings.iter().position(|it| speaks_of_a_link(it)));
        let field = |column| field_of(column, &headings, body).filter(|_| Some(column) != link);
        let mut columns = Columns {
            first_row,
            fields: (0..width).map(field).collect(),
            attempt: headings.iter().position(|it| key(it) == "attempt"),
            headings,
            names: Vec::new(),
            link,
            is_link_chosen: false,
        };
        columns.names = columns
            .headed_as_names()
            .or_else(|| columns.filled_with_names(first_link?))
            .unwrap_or_default();
        columns
    }

    pub fn obey(&mut self, choice: &ColumnChoice) -> Result<()> {
        let find = |wanted: &Wanted| {
            let known = self.headings.iter().filter(|it| !it.is_empty());
            wanted.among(&self.headings).ok_or_else(|| {
                Error::new(say!(sheet_no_such_column {
                    wanted: match wanted {
                        Wanted::Place(place) => Text::from(place + 1),
                        Wanted::Heading(heading) => Text::verbatim(excerpt(heading)),
                    },
                    count: known.clone().count(),
                    headings: Text::list(known.map(|it| Text::verbatim(excerpt(it)))),
                }))
            })
        };
        if let Some(names) = &choice.names {
            self.names = names.iter().map(find).collect::<Result<_>>()?;
        }
        if let Some(link) = &choice.link {
            (self.link, self.is_link_chosen) = (Some(find(link)?), true);
        }
        Ok(())
    }

    pub fn holding(&self, field: Field) -> impl Iterator<Item = usize> {
        (0..self.fields.len()).filter(move |&column| self.fields[column] == Some(field))
    }

    /// Those that can stand for a student on their own, the most like a name first.
    pub fn others_that_name(&self) -> impl Iterator<Item = usize> {
        use Field::*;
        let fields = [
            Name,
            OwnName,
            LikelyName,
            GivenName,
            FamilyName,
            Number,
            Username,
            Email,
            GitHub,
            Participant,
            Serial,
        ];
        fields.into_iter().flat_map(|field| self.holding(field))
    }

    fn headed_as_names(&self) -> Option<Vec<usize>> {
        let first = |field| self.holding(field).next();
        let given = first(Field::GivenName);
        let family = first(Field::FamilyName);
        // "Name" is the given name beside "Surname", and the family name beside "Vorname".
        let pair = match first(Field::Name) {
            Some(name) if given.is_some() != family.is_some() => {
                given.or(Some(name)).zip(family.or(Some(name)))
            }
            _ => given.zip(family),
        };
        let pair = pair.map(|(given, family)| vec![given, family]);
        pair.or_else(|| Some(vec![self.others_that_name().next()?]))
    }

    /// With no heading to go by: the only other column, or the headed ones that hold only words.
    fn filled_with_names(&self, row: &Row) -> Option<Vec<usize>> {
        let mut others: Vec<usize> = row.filled().filter(|&it| Some(it) != self.link).collect();
        if others.len() > 1 {
            let is_usable = |heading: &String| !heading.is_empty() && !speaks_of_others(heading);
            let has_heading = |column: usize| self.headings.get(column).is_some_and(is_usable);
            others.retain(|&it| has_heading(it) && !row.cell(it).contains(char::is_numeric));
        }
        others.retain(|&it| it < self.headings.len());
        (1..=2).contains(&others.len()).then_some(others)
    }
}

fn column_with_most_links(rows: &[Row]) -> Option<usize> {
    let mut votes = [0; MAX_COLUMNS];
    for column in rows.iter().filter_map(Row::link_column) {
        votes[column] += 1;
    }
    let most = (0..MAX_COLUMNS).rev().max_by_key(|&column| votes[column]);
    most.filter(|&column| votes[column] > 0)
}

/// Of the rows above the first link, the one most like a header. Others are titles, or students.
fn header(rows: &[Row], link: Option<usize>, choice: &ColumnChoice) -> Option<usize> {
    let above_links = rows.iter().take_while(|row| row.link_column().is_none());
    let candidates = above_links.take(MOST_TITLE_ROWS).enumerate().filter_map(|(index, row)| {
        let is_named = |wanted: &Wanted| matches!(wanted, Wanted::Heading(it) if row.cells.iter().any(|cell| key(cell) == key(it)));
        let is_wanted = choice.names.iter().flatten().chain(&choice.link).any(is_named);
        let fields: Vec<Field> = row.cells.iter().filter_map(|it| Field::of(it)).collect();
        let is_sure = fields.iter().any(|&it| !matches!(it, Field::OwnName | Field::LikelyName));
        let is_labelled = row.cells.iter().any(|it| speaks_of_a_link(it));
        let width = row.filled().count();
        let heads_links = is_labelled || link.is_none_or(|it| !row.cell(it).is_empty());
        let has_sign = is_wanted || !fields.is_empty() || is_labelled || width > 2;
        let rank = (is_wanted, is_sure && is_labelled, is_sure, is_labelled, width);
        (width > 1 && heads_links && has_sign).then_some((rank, Reverse(index)))
    });
    candidates.max().map(|(_, Reverse(index))| index)
}

fn field_of(column: usize, headings: &[String], body: &[Row]) -> Option<Field> {
    let cells = || {
        body.iter()
            .map(|row| row.cell(column))
            .filter(|it| !it.is_empty())
    };
    let mostly =
        |test: fn(&str) -> bool| 2 * cells().filter(|it| test(it)).count() > cells().count();
    let holds_addresses = mostly(|it| it.contains('@') && !it.contains(' '));
    let is_id = key(&headings[column]) == "id";
    let has = |wanted: &str| headings.iter().any(|it| key(it) == wanted);
    let is_canvas = || has("sisloginid") || has("sisid") || (has("sectionid") && has("submitted"));
    let is_classroom = || has("identifier") && has("githubusername");
    let counts_up = || {
        let numbers: Option<Vec<u32>> = cells().map(|it| it.parse().ok()).collect();
        numbers.is_some_and(|it| it.first() < Some(&1000) && it.is_sorted_by(|a, b| a < b))
    };
    match Field::of(&headings[column]) {
        // An anonymous Microsoft form leaves its own "Name" empty, and fills "Email" with one word.
        _ if !body.is_empty() && cells().next().is_none() => None,
        _ if participant_column(headings) == Some(column) => Some(Field::Participant),
        Some(Field::Username) if is_classroom() => Some(Field::GitHub),
        // Classroom's identifier is whatever the teacher listed the class by.
        Some(Field::Serial) if is_classroom() && !holds_addresses => Some(match () {
            _ if mostly(|it| it.contains(' ')) => Field::Name,
            _ if mostly(|it| it.parse::<u64>().is_ok()) => Field::Number,
            _ => Field::Username,
        }),
        Some(Field::Email) if !cells().any(|it| it.contains('@')) => None,
        Some(Field::Number) if is_id && is_canvas() => Some(Field::CanvasId),
        Some(Field::Number) if is_id && column == 0 && counts_up() => Some(Field::Serial),
        Some(field @ (Field::Username | Field::Number)) => Some(field),
        _ if holds_addresses && !speaks_of_others(&headings[column]) => Some(Field::Email),
        field => field,
    }
}
