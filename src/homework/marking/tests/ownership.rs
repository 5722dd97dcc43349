//! Nobody passes on another student's personal link.

use super::gradebooks::cut;
use super::*;
use crate::scenario::Draw;

fn lesson() -> Scenario {
    catalogue::find("challenge-worst-case").unwrap()
}

fn solved_by(name: &str) -> String {
    Play::new(lesson(), name).start_worst().link()
}

fn passes(table: &str) -> Vec<bool> {
    let marks = mark_against(lesson(), table);
    marks.iter().map(|it| it.verdict == Pass).collect()
}

#[test]
fn only_the_columns_that_identify_the_student_count() {
    for (typed, heading, cell) in [
        ("Student 1", "Worked with", "Student 1"),
        ("Student 1", "Partner's name", "Student 1"),
        ("Student 1", "Comments", "Thanks (Student 1)"),
        ("s1@example.org", "Worked with", "s1@example.org"),
        ("s1@example.org", "Partner's email", "s1@example.org"),
        ("20261001", "Team-mate's student number", "20261001"),
        ("Red", "Group name", "Red"),
        ("Rot", "Gruppenname", "Rot"),
        ("2026", "Timestamp", "2026/10/02 9:00"),
        ("https", "Notes", "https://example.org"),
        ("example.org", "Email", "s2@example.org"),
    ] {
        let link = format!("https://example.org/#{}", solved_by(typed));
        for table in [
            format!("{heading},Your name,Link\n{cell},Student 2,{link}"),
            format!("Name,{heading},Link\nStudent 2,{cell},{link}"),
        ] {
            assert_eq!(passes(&table), [false], "{table}");
        }
    }
}

#[test]
fn a_name_that_two_rows_answer_to_is_its_best_claimants() {
    for (typed, first, second, expected) in [
        ("1001", "Student A,1001", "Student B (1001),", [true, false]),
        ("Student A", "Student A,", "B (Student A),", [true, false]),
        ("Anna Li", "Li Anna,", "Ann Ali,", [true, false]),
        ("2026", "A (2026),", "B (2026),", [false, false]),
        ("Student A", "Student A,1", "Student A,2", [true, true]),
    ] {
        let link = solved_by(typed);
        let table = format!("Name,Student number,Link\n{first},{link}\n{second},{link}");
        assert_eq!(passes(&table), expected, "{first} and {second}");
    }
}

#[test]
fn a_class_list_exposes_a_borrowed_name_or_number() {
    let roster = sheet("Name,ID number,Email\nStudent A,1001,a@x.org\nStudent B,1002,b@x.org");
    let item = GradeItem::new(GradebookFormat::Moodle, "", Some(&roster), None).unwrap();
    for (typed, row, score) in [
        ("Student A", "Student A,,b@x.org", "0"),
        ("1001", "Student B,1001,b@x.org", "0"),
        ("Student B", "Student B,,b@x.org", "100"),
        ("Known Otherwise", "Known Otherwise,,b@x.org", "100"),
    ] {
        let table = format!("Name,ID number,Email,Link\n{row},{}", solved_by(typed));
        let mut marker = Marker::new(lesson(), &sheet(&table)).unwrap();
        let file = marker.gradebook(&item, Attempt::Best).unwrap();
        assert_eq!(cut(&file, &[0, 3])[1..], [format!("b@x.org,{score}")]);
    }
}

#[test]
fn names_with_the_same_letters_never_share_a_link() {
    let own = Scenario::from_toml(&lesson().to_toml()).unwrap();
    let stored = Scenario::from_toml(&lesson().to_toml().replace("\"name\"", "true")).unwrap();
    assert_eq!(stored.draw(), Some(Draw::Spelling));
    for lesson in [lesson(), own, stored] {
        for draw in [Draw::Letters, Draw::Spelling] {
            let student = Student::new("Amy Chen", draw).unwrap();
            let session = crate::session::Session::open(lesson.clone().drawn_for(student).into());
            let link = Play(session).start_worst().link();
            for (name, verdict) in [("CHEN Amy", Pass), ("May Chen", Fail)] {
                let marks = mark_against(lesson.clone(), &format!("{name},{link}"));
                assert_eq!(verdicts(&marks), [(name, verdict)]);
            }
        }
    }
}
