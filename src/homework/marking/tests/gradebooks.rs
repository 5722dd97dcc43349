//! The files that go to a gradebook.

use super::GradebookFormat::{Canvas, Moodle, Plain};
use super::*;
use crate::words::Language;

const CLASS: &str = "Timestamp,Email Address,Name,Student number,Link
    9:00,a@example.org,Student A,1001,BAD
    9:05,b@example.org,Student B,1002,BAD
    9:10,a@example.org,Student A,,GOOD
    9:15,,Student C,,";

fn gradebook(table: &str, format: GradebookFormat, roster: Option<&str>) -> Result<Gradebook> {
    let roster = roster.map(sheet);
    let item = GradeItem::new(format, "", roster.as_ref(), None)?;
    marker(&sheet(&filled(table))).gradebook(&item, Attempt::Best)
}

/// Each row's cells in `columns`.
pub(super) fn cut(gradebook: &Gradebook, columns: &[usize]) -> Vec<String> {
    let mut format = csv::ReaderBuilder::new();
    let records = format
        .has_headers(false)
        .from_reader(gradebook.csv.as_bytes())
        .into_records();
    let row = |record: csv::StringRecord| {
        columns
            .iter()
            .map(|&it| &record[it])
            .collect::<Vec<_>>()
            .join(",")
    };
    records.map(|it| row(it.unwrap())).collect()
}

#[test]
fn plain_marks_add_a_score_and_the_sheets_identifiers() {
    let plain = gradebook(CLASS, Plain, None).unwrap();
    let header = "name,verdict,actions,reasons,flags,score,Email Address,Student number\n";
    assert!(plain.csv.starts_with(header), "{}", plain.csv);
    let expected = [
        "0,a@example.org,1001",
        "0,b@example.org,1002",
        "100,a@example.org,",
        "0,,",
    ];
    assert_eq!(cut(&plain, &[5, 6, 7])[1..], expected);
}

#[test]
fn moodle_gets_one_row_for_each_student_that_it_can_match() {
    let moodle = gradebook(CLASS, Moodle, None).unwrap();
    let expected = [
        "Email address,ID number,Full name,Leader election",
        "b@example.org,1002,Student B,0",
        "a@example.org,1001,Student A,100",
    ];
    assert_eq!(cut(&moodle, &[0, 1, 2, 3]), expected);
    assert!(cut(&moodle, &[4])[1].contains("but the goal is"));
    assert!(said(&moodle.omissions).starts_with("Line 5 (Student C) is left out"));

    // A form's own count of its responses identifies nobody.
    let anonymous = "ID,Email,Your name,Link\n1,anonymous,Student A,GOOD";
    let refusal = gradebook(anonymous, Moodle, None).err().unwrap();
    assert!(
        refusal
            .to_string()
            .contains("e-mail address, ID number or username")
    );
    let roster = "First name,Last name,ID number,Email address\nStudent,A,,a@example.org";
    let matched = gradebook(anonymous, Moodle, Some(roster)).unwrap();
    assert_eq!(cut(&matched, &[0, 2])[1], "a@example.org,100");
}

#[test]
fn a_spreadsheets_formats_and_totals_change_no_identifier() {
    for (typed, number) in [
        ("\"20,261,001\"", "20261001"),
        ("20 261 001", "20261001"),
        ("20261001.0", "20261001"),
        ("２０２６１００１", "20261001"),
        ("2.0261001E+07", "20261001"),
        ("2026.001", "2026.001"),
        ("s 001", "s 001"),
    ] {
        let table =
            format!("Name,Email,Student number,Link\nA,a@example.org,{typed},GOOD\nTotal,,99,");
        let moodle = gradebook(&table, Moodle, None).unwrap();
        assert_eq!(
            cut(&moodle, &[0, 1])[1..],
            [format!("a@example.org,{number}")]
        );
    }
}

#[test]
fn canvas_gets_its_own_columns_from_the_sheet_or_from_its_export() {
    let top =
        "Student,ID,SIS User ID,SIS Login ID,Section,Leader election\nPoints Possible,,,,,100\n";
    let rows =
        "Student B,,1002,b@example.org,,0\nStudent A,,1001,a@example.org,,100\nStudent C,,,,,0\n";
    let table = format!("{CLASS}\n9:20,,Points Possible,,");
    assert_eq!(
        gradebook(&table, Canvas, None).unwrap().csv,
        format!("{top}{rows}")
    );

    let roster = "Student,ID,SIS User ID,SIS Login ID,Section,Week 1 (12)
        Points Possible,,,,,10
        \"A, Student\",51,1001,sa,Autumn,7
        Known Otherwise,52,,b@example.org,Autumn,8
        Student C,53,1003,sc,Autumn,9
        Student C,54,1004,sd,Autumn,9"
        .replace("\n        ", "\n");
    let matched = gradebook(CLASS, Canvas, Some(&roster)).unwrap();
    let rows = "Known Otherwise,52,,b@example.org,Autumn,0\n\"A, Student\",51,1001,sa,Autumn,100\n";
    assert_eq!(matched.csv, format!("{top}{rows}"));
    assert!(said(&matched.omissions).contains("(Student C) is left out: it fits nobody"));
}

#[test]
fn marks_are_the_same_in_every_language() {
    let all = || [Plain, Moodle, Canvas].map(|it| gradebook(CLASS, it, None).unwrap().csv);
    let english = all();
    let catalogue = include_str!("../../../../words/en/engine/marking.ftl");
    let spanish =
        Language::parse("es", catalogue.replace(" = ", " = ¡").replace("] ", "] ¡")).unwrap();
    spanish.scope(|| {
        assert!(said(&mark_link("").reasons).contains('¡'));
        assert_eq!(all(), english);
    });
}

#[test]
fn no_cell_becomes_a_formula() {
    let cells = [
        "=1+1", "+1", "-1", "@SUM(A1)", " \t=1", "＝1", "a;=1", "\"=1",
    ];
    let cells = cells.map(|cell| format!("\"{}\"", cell.replace('"', "\"\"")));
    let rows = cells.map(|cell| format!("{cell},{cell},GOOD\n"));
    let table = format!("Name,=Username,Link\n{}", rows.concat());
    for format in [Plain, Moodle, Canvas] {
        let csv = gradebook(&table, format, None).unwrap().csv;
        assert!(csv.contains("SUM"));
        for cell in csv.split([',', ';', '\n']) {
            let start = cell.trim_start_matches(['"', ' ']);
            assert!(!start.starts_with(['=', '+', '-', '@', '＝']), "{cell}");
        }
    }
}
