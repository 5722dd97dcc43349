//! Canvas's gradebook import.

use super::{Class, GradeItem, csv};
use crate::homework::marking::sheet::CANVAS_MAXIMUMS;

/// Canvas tries `ID`, `SIS User ID`, `SIS Login ID` and the name in turn, and asks about the rest.
pub(super) fn write(item: &GradeItem, class: &mut Class) -> String {
    class.keep(|it| !it.name.is_empty() && !it.name.contains(CANVAS_MAXIMUMS));
    let most = item.score(Some(1.0));
    let top = [
        [
            "Student",
            "ID",
            "SIS User ID",
            "SIS Login ID",
            "Section",
            &item.heading,
        ],
        [CANVAS_MAXIMUMS, "", "", "", "", &most],
    ];
    let rows = class.students.iter().map(|(it, grade)| {
        let login = if it.username.is_empty() {
            &it.email
        } else {
            &it.username
        };
        let score = item.score(grade.share);
        [
            &it.name,
            &it.canvas_id,
            &it.number,
            login,
            &it.section,
            &score,
        ]
        .map(String::clone)
        .into()
    });
    let top = top.into_iter().map(|row| row.map(String::from).into());
    csv(top.chain(rows))
}
