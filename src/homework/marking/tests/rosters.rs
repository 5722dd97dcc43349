//! Grades of any kind of work, matched with class lists and put on their scale.

use super::GradebookFormat::{Canvas, Moodle};
use super::gradebooks::cut;
use super::*;

const CANVAS: &str = "\
Student,ID,SIS User ID,SIS Login ID,Section,Week 1 (7),Homework 3 (881),Current Score
    Points Possible,,,,,5.00,10.00,(read only)
\"One, Student\",5012,20261001,s1,Section 1,,,
\"Two, Student\",4870,20261002,s2,Section 1,,,";
const MOODLE: &str = "\
First name,Last name,ID number,Email address,Username
Student,One,0020261001,first@example.org,s1
Student,Two,0020261002,second@example.org,s2";
const WORKSHEET: &str = "\
\u{feff}Identifier,Full name,Email address,Status,Grade,Maximum Grade,Last modified (grade),Feedback comments
Participant 31,Student One,first@example.org,Submitted,,20.00,-,
Participant 32,Student One,second@example.org,Submitted,3.00,20.00,\"Monday, 5 October 2026, 9:00 AM\",";

fn grade(person: Person, share: f64) -> Grade {
    Grade {
        origin: Text::verbatim("Folder"),
        person,
        share: Some(share),
        feedback: Text::verbatim("Good."),
    }
}

fn named(name: &str) -> Person {
    Person {
        name: name.into(),
        ..Person::default()
    }
}

fn participant(number: &str) -> Person {
    Person {
        participant: number.into(),
        ..named("Student One")
    }
}

fn written(
    format: GradebookFormat,
    roster: Option<&str>,
    points: Option<f64>,
    grades: &[Grade],
) -> Result<Gradebook> {
    GradeItem::new(format, "Homework 3", roster.map(sheet).as_ref(), points)?.for_platform(grades)
}

#[test]
fn a_files_name_finds_its_student_by_whatever_it_really_is() {
    for stem in [
        "Student One",
        "one_student",
        "onestudent",
        "StudentOne",
        "S1",
        "20261001",
        "first",
        "first@example.org",
    ] {
        let moodle = written(Moodle, Some(MOODLE), None, &[grade(named(stem), 0.5)]).unwrap();
        assert_eq!(cut(&moodle, &[0, 4])[1..], ["first@example.org,50"]);
    }
    let twice = format!("{MOODLE}\nOther,Student,3,first@example.com,s3");
    for stem in ["first", "Student", "s", ""] {
        let refusal = written(Moodle, Some(&twice), None, &[grade(named(stem), 1.0)]);
        assert!(refusal.err().unwrap().to_string().contains("every student"));
    }
}

#[test]
fn the_scale_is_the_instructors_or_else_the_class_lists() {
    let person = Person {
        canvas_id: "4870".into(),
        ..named("twostudent")
    };
    let grades = [grade(person, 3.0 / 7.0)];
    let european = CANVAS.replace("10.00", "\"2,50\"");
    for (roster, points, column) in [
        (Some(CANVAS), None, ["Homework 3 (881)", "10", "4.29"]),
        (Some(CANVAS), Some(7.0), ["Homework 3 (881)", "7", "3"]),
        (Some(&european), None, ["Homework 3 (881)", "2.5", "1.07"]),
        (None, Some(14.0), ["Homework 3", "14", "6"]),
        (None, None, ["Homework 3", "100", "42.86"]),
    ] {
        let canvas = written(Canvas, roster, points, &grades).unwrap();
        assert_eq!(cut(&canvas, &[5]), column);
        assert_eq!(cut(&canvas, &[1])[2], "4870");
    }
    for points in [0.0, -1.0, f64::NAN, f64::INFINITY] {
        assert!(GradeItem::new(Canvas, "", None, Some(points)).is_err());
    }
}

#[test]
fn a_class_list_that_a_spreadsheet_has_rearranged_gives_the_same_file() {
    let grades = [grade(named("Student Two"), 1.0)];
    let file = |format, roster: &str| written(format, Some(roster), None, &grades).unwrap().csv;
    for roster in [
        CANVAS.replace(' ', "\u{a0}"),
        CANVAS.replace("(881)", "（881）").replace("10.00", "１０"),
        "ID,Homework 3 (881),Student,SIS Login ID\n,10,Points Possible,\n4870,,Student Two,s2"
            .into(),
    ] {
        assert!(file(Canvas, &roster).ends_with(",10\n"), "{roster}");
    }
    let worksheet = "Last modified (grade),Maximum Grade,Grade,Full name,Identifier
-,20.00,,Student Two,Participant 32";
    assert!(file(Moodle, worksheet).ends_with("Participant 32,Student Two,20,,Good.\n"));

    let rounded = MOODLE.replace("0020261002", "2.03E+07");
    assert!(!file(Moodle, &rounded).contains("203"));
}

#[test]
fn participants_get_a_grading_worksheet() {
    let grades = [grade(participant("32"), 1.0), grade(participant("31"), 0.5)];
    let header = "Identifier,Full name,Grade,Last modified (grade),Feedback comments\n";
    let rows = "Participant 32,Student One,100,,Good.\nParticipant 31,Student One,50,,Good.\n";
    let alone = written(Moodle, None, None, &grades).unwrap();
    assert_eq!(alone.csv, format!("{header}{rows}"));

    let listed = written(Moodle, Some(WORKSHEET), None, &grades).unwrap();
    let expected = [
        "Participant 32,20,Monday, 5 October 2026, 9:00 AM",
        "Participant 31,10,",
    ];
    assert_eq!(cut(&listed, &[0, 2, 3])[1..], expected);

    let german = "ID,Vollständiger Name,Bewertung,Bestwertung,Zuletzt geändert (Bewertung)
Teilnehmer/in31,Student One,,\"8,00\",-";
    let listed = written(Moodle, Some(german), None, &grades).unwrap();
    let expected = [
        "ID,Bewertung,Zuletzt geändert (Bewertung)",
        "Teilnehmer/in31,4,",
    ];
    assert_eq!(cut(&listed, &[0, 2, 3]), expected);

    let imported = written(Moodle, Some(MOODLE), None, &grades[..1]).unwrap();
    assert_eq!(cut(&imported, &[0, 4])[1], "first@example.org,100");
}

#[test]
fn a_doubtful_or_missing_mark_is_left_out_and_named() {
    let unmarked = Grade {
        share: None,
        ..grade(named("s3"), 0.0)
    };
    let grades = [
        grade(participant("31"), 1.0),
        grade(participant("32"), 0.0),
        grade(named("s2"), 0.0),
        unmarked,
    ];
    let canvas = written(Canvas, Some(CANVAS), None, &grades).unwrap();
    assert_eq!(cut(&canvas, &[1, 5])[2..], ["4870,0"]);
    let omissions = said(&canvas.omissions);
    assert_eq!(omissions.matches("the same student").count(), 2);
    assert!(omissions.ends_with("Folder (s3) is left out: it could not be marked."));
}

#[test]
fn classrooms_repositories_reach_the_gradebook_by_the_rosters_identifier() {
    let repository = |folder: &str| {
        let person = Person {
            username: folder.into(),
            ..named(folder)
        };
        grade(person, 1.0)
    };
    for (heading, [first, second, third]) in [
        ("Email address", ["a@x.org", "b@x.org", "c@x.org"]),
        ("ID number", ["1001", "1002", "1003"]),
        ("Username", ["s1", "s2", "s3"]),
    ] {
        let roster = format!(
            "identifier,github_username,github_id,name\n{first},Red-Fox,1,\n{second},owl,2,\n{third},fox,3,"
        );
        for prefix in ["", "week-3-"] {
            let folders = ["red-fox", "owl", "grey-fox"].map(|it| format!("{prefix}{it}"));
            let grades = folders.map(|it| repository(&it));
            let moodle = written(Moodle, Some(&roster), None, &grades).unwrap();
            assert_eq!(cut(&moodle, &[0]), [heading, first, second]);
        }
    }
}

#[test]
fn canvas_quiz_export_keeps_its_identifiers_and_the_order_of_its_attempts() {
    let export = filled(
        "name,id,sis_id,section,section_id,section_sis_id,submitted,attempt,4411: Paste your link,1.0,score
Student One,5012,20261001,Section 1,77,F26,2026-10-02 10:00:00 UTC,2,GOOD,0.0,0.0
Student Two,4870,20261002,Section 1,77,F26,2026-10-01 12:00:00 UTC,1,GOOD,0.0,0.0
Student One,5012,20261001,Section 1,77,F26,2026-10-01 09:00:00 UTC,1,BAD,0.0,0.0",
    );
    for roster in [None, Some(sheet(CANVAS))] {
        let item = GradeItem::new(Canvas, "Homework 3", roster.as_ref(), Some(10.0)).unwrap();
        for (attempt, score) in [(Attempt::First, 0), (Attempt::Last, 10)] {
            let canvas = marker(&sheet(&export)).gradebook(&item, attempt).unwrap();
            let mut rows = cut(&canvas, &[1, 2, 5]).split_off(2);
            rows.sort();
            let expected = ["4870,20261002,10".into(), format!("5012,20261001,{score}")];
            assert_eq!(rows, expected);
        }
    }
}

#[test]
fn attempts_from_two_addresses_are_one_students_if_the_class_list_says_so() {
    let addresses = ["first@example.org", "home@example.com", "work@example.com"];
    for (format, roster, column) in [(Moodle, MOODLE, 4), (Canvas, CANVAS, 5)] {
        let item = GradeItem::new(format, "", Some(&sheet(roster)), None).unwrap();
        for (failed, passed) in [(0, 1), (1, 0), (1, 2)] {
            let table = filled(&format!(
                "Name,Email,Link\nStudent One,{},BAD\nStudent One,{},GOOD",
                addresses[failed], addresses[passed]
            ));
            for (attempt, score) in [(Attempt::Best, "100"), (Attempt::First, "0")] {
                let file = marker(&sheet(&table)).gradebook(&item, attempt).unwrap();
                assert_eq!(cut(&file, &[column]).last().unwrap(), score);
                assert!(file.omissions.is_empty());
            }
        }
    }
}

#[test]
fn fuzzed_class_lists_are_refused_or_account_for_every_mark() {
    let people = [named("s1"), named("Student Two"), participant("32")];
    let grades = people.map(|it| grade(it, 0.5));
    let mut filled_in = 0;
    let mut refused = 0;
    for seed in crate::tests::fuzz_cases(300) {
        let list = [CANVAS, MOODLE, WORKSHEET][seed as usize % 3];
        let list = mangled(list, &mut Stream::new(seed));
        for format in [Moodle, Canvas] {
            let file = Sheet::read(&SheetFile::Text(&list), &ColumnChoice::default())
                .and_then(|it| GradeItem::new(format, "Homework 3", Some(&it), Some(7.0)))
                .and_then(|item| item.for_platform(&grades));
            let Ok(file) = file else {
                refused += 1;
                continue;
            };
            let marks = inert_cells(&file.csv).into_iter().filter(|it| it == "3.5");
            assert_eq!(marks.count() + file.omissions.len(), grades.len(), "{list}");
            filled_in += 1;
        }
    }
    assert!(filled_in > 0 && refused > 0, "{filled_in} to {refused}");
}
