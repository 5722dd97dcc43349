//! Moodle's two imports: the gradebook's, and an assignment's grading worksheet.

use std::cmp::Reverse;

use super::{Class, GradeItem, csv, english};
use crate::homework::marking::person::Person;
use crate::homework::marking::sheet::Worksheet;
use crate::scenario::{Error, Result};
use crate::words::say;

type Column = (&'static str, fn(&Person) -> &String);

const IDENTIFIERS: [Column; 3] = [
    ("Email address", |it| &it.email),
    ("ID number", |it| &it.number),
    ("Username", |it| &it.username),
];

pub(super) fn can_match(person: &Person) -> bool {
    IDENTIFIERS.iter().any(|(_, cell)| !cell(person).is_empty())
}

pub(super) fn write(item: &GradeItem, class: &mut Class) -> Result<String> {
    let any = |test: fn(&Person) -> bool| class.students.iter().any(|(it, _)| test(it));
    match item.roster.as_ref().and_then(|it| it.worksheet.as_ref()) {
        Some(own) => Ok(worksheet(item, class, own)),
        None if any(can_match) => Ok(grade_import(item, class)),
        None if any(|it| !it.participant.is_empty()) => {
            Ok(worksheet(item, class, &Worksheet::in_english()))
        }
        None => Err(Error::new(say!(gradebook_no_identifier))),
    }
}

/// Moodle matches every row by one column, and gives up at a row that it cannot match.
fn grade_import(item: &GradeItem, class: &mut Class) -> String {
    let having = |(_, cell): &Column| {
        let students = class.students.iter().filter(|(it, _)| !cell(it).is_empty());
        let certain = students.clone().filter(|(it, _)| !it.may_be_a_note);
        (certain.count(), students.count() > 0)
    };
    let mut columns = Vec::from(IDENTIFIERS);
    columns.retain(|column| having(column).1);
    columns.sort_by_key(|column| Reverse(having(column)));
    let (_, key) = columns[0];
    class.keep(|it| !key(it).is_empty());

    let headings = columns.iter().map(|(heading, _)| heading.to_string());
    let header = headings.chain(["Full name", &item.heading, "Feedback"].map(String::from));
    let rows = class.students.iter().map(|(person, grade)| {
        let identifiers = columns.iter().map(|(_, cell)| cell(person).clone());
        let mark = [
            person.name.clone(),
            item.score(grade.share),
            english(&grade.feedback),
        ];
        identifiers.chain(mark).collect()
    });
    csv([header.collect()].into_iter().chain(rows))
}

/// Moodle refuses a worksheet that lacks the identifier, the grade or the grade's date, and it
/// knows each by its heading in the teacher's language.
fn worksheet(item: &GradeItem, class: &mut Class, sheet: &Worksheet) -> String {
    class.keep(|it| !it.participant.is_empty());
    let rows = class.students.iter().map(|(person, grade)| {
        let modified = sheet.modified.get(&person.participant);
        vec![
            format!("{}{}", sheet.prefix, person.participant),
            person.name.clone(),
            item.score(grade.share),
            modified.cloned().unwrap_or_default(),
            english(&grade.feedback),
        ]
    });
    csv([sheet.headings.to_vec()].into_iter().chain(rows))
}
