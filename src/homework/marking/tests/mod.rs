mod gradebooks;
mod ownership;
mod programs;
mod rosters;
mod sheets;

use super::RowVerdict::{Fail, Pass, Unreadable};
use super::actions::with_actions_of;
use super::class::Marked;
use super::*;
use crate::homework::challenge::tests::Attempt as Play;
use crate::scenario::{catalogue, link};
use crate::sim::{Action, Event, Position, Stream};

const COSTLY: &str = "algorithm = 'chang-roberts'\nleader = 5\nevents = [{ at = 0, crash = 5 }]
    challenge = { goal = { messages = 11 }, allow = ['start'], budget = 1 }";

fn attempt(text: &str) -> Play {
    Play::new(Scenario::from_toml(text).unwrap(), "Student")
}

fn link_starting(node: u32) -> String {
    let mut attempt = attempt(COSTLY);
    let crashed = attempt.step_until(|sim| sim.events_done() == 1);
    crashed.act(&format!("start = {node}")).link()
}

/// Puts a link that passes for each GOOD, and one that fails for each BAD.
fn filled(table: &str) -> String {
    let table = table
        .replace("BAD", "\0")
        .replace("GOOD", &link_starting(1));
    table.replace('\0', &link_starting(4))
}

/// The table with a few cells put in or replaced.
fn mangled(table: &str, random: &mut Stream) -> String {
    let splinters = [
        "", ",", ";", "\t", "\"", "\n", "\r", "\0", "=1+", "é", "\u{feff}", "#run=1.", "9",
    ];
    let mut below = |bound: usize| random.between(0, bound as u64 - 1) as usize;
    let mut cells: Vec<&str> = table.split_inclusive([',', '\n']).collect();
    for _ in 0..=below(3) {
        let place = below(cells.len());
        cells.splice(place..place + below(2), [splinters[below(splinters.len())]]);
    }
    cells.concat()
}

/// Every cell, of which none may be a formula.
fn inert_cells(csv: &str) -> Vec<String> {
    let mut reader = csv::ReaderBuilder::new();
    let reader = reader.has_headers(false).from_reader(csv.as_bytes());
    let rows = Vec::from_iter(reader.into_records().map(|it| it.unwrap()));
    let cells = Vec::from_iter(rows.iter().flatten().map(String::from));
    assert!(!cells.iter().any(|it| it.starts_with('=')), "{csv}");
    cells
}

fn sheet(table: &str) -> Sheet {
    Sheet::read(&SheetFile::Text(table), &ColumnChoice::default()).unwrap()
}

fn marker(sheet: &Sheet) -> Marker {
    Marker::new(Scenario::from_toml(COSTLY).unwrap(), sheet).unwrap()
}

fn plain_marks(marker: &mut Marker) -> String {
    let item = GradeItem::new(GradebookFormat::Plain, "", None, None).unwrap();
    marker.gradebook(&item, Attempt::Best).unwrap().csv
}

fn mark_against(lesson: Scenario, table: &str) -> Vec<Marked> {
    Marker::new(lesson, &sheet(table))
        .unwrap()
        .marks(Attempt::Best, None)
        .rows
}

fn said(texts: &[Text]) -> String {
    Text::sentences(texts.iter().cloned()).to_string()
}

fn mark(table: &str) -> Vec<Marked> {
    mark_against(Scenario::from_toml(COSTLY).unwrap(), table)
}

fn mark_link(link: &str) -> Marked {
    mark(&format!("name,link\nStudent 1,{link}")).remove(0)
}

fn verdicts(marks: &[Marked]) -> Vec<(&str, RowVerdict)> {
    marks.iter().map(|it| (&*it.name, it.verdict)).collect()
}

#[test]
fn the_chosen_attempt_counts_and_each_row_says_so() {
    let table = "name,link\nStudent 1,BAD\nStudent 2,\nSTUDENT  1,GOOD\n1 Stüdent,";
    let mut marker = marker(&sheet(&filled(table)));
    for (attempt, line) in [(Attempt::First, 2), (Attempt::Best, 4), (Attempt::Last, 5)] {
        let mut rows = marker.marks(attempt, None).rows;
        assert!(said(&rows[0].flags).starts_with("Same name as line 4 (STUDENT 1)."));
        let other = rows.remove(1);
        assert!(other.counts && other.flags.is_empty());
        for row in rows {
            assert_eq!(row.counts, row.line == line);
            let ending = match row.counts {
                true => "3 attempts, this one counts.".into(),
                false => format!("the one on line {line} does."),
            };
            assert!(said(&row.flags).ends_with(&ending));
        }
    }
}

#[test]
fn students_are_told_apart_by_more_than_their_names() {
    for (rows, students) in [
        ("A,a@example.org,,GOOD\nA,b@example.org,,BAD", 2),
        ("A,a@example.org,,GOOD\nB,A@example.org,,BAD", 1),
        ("A,a@example.org,,GOOD\nA,,,BAD", 1),
        ("A,a@example.org,7,GOOD\nB,b@example.org,7,BAD", 2),
        ("A,,none,GOOD\nB,,none,BAD", 2),
        ("A,,n/a,GOOD\nA,,7,BAD", 1),
        (",,,GOOD\n,,,BAD\nA,,,", 3),
    ] {
        let marks = mark(&filled(&format!("Name,Email,Student number,Link\n{rows}")));
        assert_eq!(
            marks.iter().filter(|it| it.counts).count(),
            students,
            "{rows}"
        );
    }
}

#[test]
fn the_commonest_reasons_lead_to_runs_that_fail_for_them() {
    let table = format!("A,{}\nB,BAD\nC,BAD\nD,\nE,BAD\nE,GOOD", link_starting(3));
    let mut marker = marker(&sheet(&filled(&table)));
    let reasons = marker.marks(Attempt::Best, None).reasons;
    let tally: Vec<_> = reasons.iter().map(|it| (it.students, it.example)).collect();
    assert_eq!(tally, [(2, Some(1)), (1, Some(0)), (1, None)]);
    for common in &reasons {
        let Some(row) = common.example else { continue };
        let example = marker.link_to_replay(row).unwrap();
        assert_eq!(
            said(&mark_link(&example).reasons),
            common.reason.to_string()
        );
    }
}

#[test]
fn a_personal_link_passes_by_any_column_that_identifies_its_student() {
    let lesson = catalogue::find("challenge-worst-case").unwrap();
    for (typed, header, row, verdict) in [
        (
            "20261234",
            "Name,Student number",
            "Given Family,20261234",
            Pass,
        ),
        ("Given Family", "Name,Surname", "Given,Family", Pass),
        ("Family Given", "Vorname,Nachname", "Given,Family", Pass),
        (
            "Given Middle Family",
            "Surname,First name,Middle",
            "Family,Given,Middle",
            Pass,
        ),
        ("Given Family", "Name,Your name", ",Given Family", Pass),
        (
            "Given Family",
            "Email Address",
            "given.family@example.org",
            Pass,
        ),
        ("gf@example.org", "Email Address", "gf@example.org", Pass),
        ("Given Family", "Name", "Given Family (20261234)", Pass),
        ("学生甲", "姓,名", "学,生甲", Pass),
        ("Given Family", "Name", "Given Middle Family", Fail),
        ("Given", "Name", "Given Family", Fail),
        (
            "20261234",
            "Name,Student number",
            "Given Family,20261243",
            Fail,
        ),
        ("Student 1", "ID,First name,Surname", "1,Student,2", Fail),
    ] {
        let link = Play::new(lesson.clone(), typed).start_worst().link();
        let marks = mark_against(lesson.clone(), &format!("{header},Link\n{row},{link}"));
        assert_eq!(marks[0].verdict, verdict, "{typed} in {row}");
    }
}

#[test]
fn a_name_draws_one_ring_however_it_is_typed_and_its_anagrams_draw_others() {
    let seed = |name| {
        Student::new(name, crate::scenario::Draw::Spelling)
            .unwrap()
            .seed
    };
    for typed in ["chen, AMY", " Ämy  Chen ", "AmyChen"] {
        assert_eq!(seed(typed), seed("Amy Chen"));
    }
    assert_eq!(seed("学生甲"), seed("生甲 学"));
    let names = [
        "Amy Chen",
        "May Chen",
        "Yam Chen",
        "学生甲",
        "学甲生",
        "s1234",
        "s2341",
    ];
    assert_eq!(
        names
            .map(seed)
            .into_iter()
            .collect::<std::collections::BTreeSet<_>>()
            .len(),
        names.len()
    );
    // Every link that has been handed in depends on this.
    assert_eq!(seed("Amy Chen"), 1_552_252_650);
}

#[test]
fn a_bad_row_spoils_no_other() {
    let good = link_starting(1);
    let mut padded = attempt(COSTLY).0.scenario();
    padded.run.events = vec![Event::new(0, Action::Heal); 20_000];
    let padded = link::make(&padded, Position::default()).unwrap();
    for (bad, cause) in [
        ("", "no link"),
        ("I was ill", "holds no run"),
        (&good[..good.len() - 5], "cut short"),
        (&format!("#run=1.{}", "A".repeat(1 << 20)), "the limit"),
        (&padded, "KiB unpacked"),
    ] {
        let marks = mark(&format!("name,link\nA,{bad}\nB,{good}"));
        assert_eq!(verdicts(&marks), [("A", Unreadable), ("B", Pass)]);
        assert!(said(&marks[0].reasons).contains(cause), "{cause}");
    }
}

#[test]
fn an_action_in_the_far_future_is_cut_off() {
    let lesson = catalogue::find("challenge-two-leaders").unwrap();
    let mut edited = lesson.clone();
    edited.run.events.push(Event {
        by_student: true,
        ..Event::new(
            1 << 39,
            Action::Partition(vec![vec![crate::protocol::Id(1)]]),
        )
    });
    let link = link::make(&edited, Position::default()).unwrap();
    let marks = mark_against(lesson, &format!("Student 1,{link}"));
    assert!(said(&marks[0].reasons).contains("limit of 200000 steps"));
}

#[test]
fn an_edited_link_cannot_pass() {
    let easier = |from: &str, to: &str| attempt(&COSTLY.replace(from, to));
    let crashed = |sim: &crate::sim::Sim| sim.events_done() == 1;
    for link in [
        (easier("leader", "nodes = [4, 2, 3, 1, 5]\nleader").step_until(crashed))
            .act("start = 2")
            .link(),
        (easier("= 11", "= 8").step_until(crashed).act("start = 4")).link(),
        easier("5 }", "5 }, { at = 0, start = 1 }").link(),
        (easier("budget = 1", "budget = 9").step_until(crashed))
            .act("start = 1")
            .act("start = 1")
            .link(),
        (easier("chang-roberts", "raft").act("fire = 1\ntimer = 'loyalty'")).link(),
    ] {
        assert_eq!(mark_link(&link).verdict, Fail);
    }
    let other_ring = easier("leader", "nodes = [9, 5]\nleader")
        .act("start = 9")
        .link();
    assert!(said(&mark_link(&other_ring).flags).contains("set-up is not yours"));
}

#[test]
fn a_link_whose_trace_differs_is_flagged() {
    assert!(mark_link(&link_starting(1)).flags.is_empty());
    let marked = mark_link(&link::with_wrong_hash(&link_starting(1)));
    assert_eq!(marked.verdict, Pass);
    assert!(said(&marked.flags).contains("trace differs"));
}

#[test]
fn captions_that_change_after_links_came_in_change_no_mark() {
    let crash = "{ at = 0, crash = 5 }";
    let scripts = [
        crash.into(),
        "{ at = 0, crash = 5, say = 'Look', stop = true }".into(),
        format!("{{ at = 0, say = 'First' }}, {crash}"),
        format!("{crash}, {{ at = 10, step = 1, say = 'Then' }}"),
        format!("{crash}, {{ at = 9000, stop = true }}"),
    ];
    let lessons = scripts.map(|it: String| COSTLY.replace(crash, &it));
    for played in &lessons {
        let mut attempt = attempt(played);
        let scripted = 1 + usize::from(played.contains("First"));
        attempt.step_until(|sim| sim.events_done() == scripted);
        let table = format!("Student 1,{}", attempt.act("start = 1").link());
        for marked_against in &lessons {
            let marked = &mark_against(Scenario::from_toml(marked_against).unwrap(), &table)[0];
            assert_eq!((marked.verdict, said(&marked.flags)), (Pass, String::new()));
        }
    }
}

#[test]
fn an_edited_link_cannot_choose_what_chance_gives() {
    let lesson = Scenario::from_toml("algorithm = 'itai-rodeh'").unwrap().run;
    let mut edited = attempt("algorithm = 'itai-rodeh'")
        .act("start = 1")
        .0
        .scenario();
    let honest = with_actions_of(&lesson, &edited.run).events;
    edited.run.events[0].draws = vec![3];
    assert_eq!(with_actions_of(&lesson, &edited.run).events, honest);
}

#[test]
fn a_link_to_hand_in_gives_nothing_away() {
    let quizzed = format!(
        "{}
        expect = {{ messages = 7777 }}
        questions = [{{ prompt = 'SECRET?', answer = 7777, explanation = 'SECRET' }}]",
        COSTLY.replace("crash = 5", "crash = 5, say = 'SECRET'")
    );
    let assigned = "algorithm = 'program'\nprogram = { source = 'pass' }
        challenge = { goal = { messages = 1 }, allow = ['start'], budget = 1 }
        assignment = { checks = [{ name = 'SECRET', starters = 'all' }] }";
    for text in [&quizzed, assigned] {
        for keys in ["hint = 'SECRET', ", "hint = 'SECRET', personal = 'name', "] {
            let mut attempt = attempt(&text.replace("budget", &format!("{keys}budget")));
            for link in [attempt.link(), attempt.act("start = 1").link()] {
                let carried = Scenario::open(&link).unwrap().scenario.to_toml();
                assert!(carried.contains("[challenge"), "{carried}");
                assert!(!carried.contains("SECRET") && !carried.contains("7777"));
            }
        }
    }
}

#[test]
fn a_replay_keeps_the_order_in_which_the_student_acted() {
    let text = "algorithm = 'bully'\nleader = 5
        events = [{ at = 0, crash = 5 }, { at = 0, start = 1 }, { at = 10, step = 1, say = 'Hm' },
                  { at = 10, step = 1, restart = 5 }, { at = 20, crash = 4 }]";
    let script = Scenario::from_toml(text).unwrap().run;
    for seed in 0..200 {
        let mut attempt = attempt(text);
        let mut random = Stream::new(seed);
        for _ in 0..12 {
            match random.between(0, 2) {
                0 => _ = attempt.act(&format!("start = {}", random.between(1, 5))),
                _ => attempt.0.travel().step(),
            }
        }
        let linked = Scenario::open(&attempt.link()).unwrap().scenario.run;
        let live = attempt.0.history().run();
        assert_eq!(with_actions_of(&script, &linked).events, live.events);
    }
}

#[test]
fn each_student_is_marked_on_their_own_ring_and_copies_are_flagged() {
    let lesson = catalogue::find("challenge-worst-case").unwrap();
    let solved = |name| Play::new(lesson.clone(), name).start_worst().link();
    let first = solved("E\u{301}le\u{300}ve 1");
    let second = solved("Student 2");
    let table = format!("name,link\nÉLÈVE 1,{first}\nStudent 2,{second}\nStudent 3,{second}");
    let marks = mark_against(lesson.clone(), &table);
    let expected = [("ÉLÈVE 1", Pass), ("Student 2", Pass), ("Student 3", Fail)];
    assert_eq!(verdicts(&marks), expected);
    assert!(marks[0].flags.is_empty());
    assert_eq!(said(&marks[1].flags), "Identical to line 4 (Student 3).");
    let copied = [
        "Its ring was drawn for the name “Student 2”.",
        "Identical to line 3 (Student 2).",
    ];
    assert_eq!(said(&marks[2].flags), copied.join(" "));

    let copies = (3..60).map(|number| format!("Student {number},{second}\n"));
    let marks = mark_against(lesson, &copies.collect::<String>());
    assert!(marks.iter().all(|it| it.verdict == Fail));
}

#[test]
fn the_guides_examples_do_what_it_says() {
    let blocks = include_str!("../../../../docs/lessons.md").split("```toml\n");
    let examples = blocks.skip(1).filter_map(|it| it.split("```").next());
    let examples: Vec<_> = examples
        .map(|it| Scenario::from_toml(it).unwrap())
        .collect();
    let [lesson, counting, challenge] = examples.as_slice() else {
        panic!("each example in the guide needs a check here");
    };
    let mut attempt = Play::new(lesson.clone(), "Student 1");
    let moment = attempt.step_until(|sim| sim.now() == 10).0.frame().moment;
    assert_eq!(moment.unwrap().rules, ["chang-roberts-replace"]);

    let asked = crate::homework::quiz::questions(counting).unwrap();
    let keys: Vec<_> = asked
        .iter()
        .map(|it| it.key_in_words().to_string())
        .collect();
    assert_eq!(keys, ["14"]);

    let link = |node| {
        let mut attempt = Play::new(challenge.clone(), "Student 1");
        attempt.act(&format!("start = {node}")).link()
    };
    let table = format!("Student 1,{}\nStudent 1,{}", link(6), link(5));
    let marks = mark_against(challenge.clone(), &table);
    assert_eq!([marks[0].verdict, marks[1].verdict], [Pass, Fail]);
}
