//! A challenge on a lesson whose algorithm is a program.

use super::RowVerdict::Unmarked;
use super::*;
use crate::programs::{Brief, Host, HostError, Program};

const LESSON: &str = "algorithm = 'program'\nnodes = [1, 2]\nprogram = { source = 'pass' }
    challenge = { goal = { leaders = [1] }, allow = ['start', 'drop'], budget = 2 }";

/// It does nothing until it is told to start, and then gives this reply, if it has one.
struct OnStart(Option<&'static str>);

const LEADS: Option<&str> = Some(r#"{"leader":1,"send":[{"to":2,"kind":"hello"}]}"#);

impl Host for OnStart {
    fn ask(&mut self, request: &str) -> std::result::Result<String, HostError> {
        let reply = match request.contains(r#""start""#) {
            true => self.0.ok_or(HostError(Text::verbatim("It hangs.")))?,
            false => "{}",
        };
        Ok(reply.into())
    }

    fn start_afresh(&mut self) {}
}

fn host(lesson: &mut Scenario, reply: Option<&'static str>) {
    let brief = Brief::clone(&lesson.run.program().unwrap().brief);
    let host = Box::new(OnStart(reply));
    lesson.run.adopt(&Program::new(brief, Some(host)));
}

fn hosted_marker(lesson: &str, table: &str, reply: Option<&'static str>) -> Marker {
    let mut marker = Marker::new(Scenario::from_toml(lesson).unwrap(), &sheet(table)).unwrap();
    while let Some(replay) = marker.next_replay() {
        let source = replay.run.program().unwrap().brief.source.as_deref();
        assert_eq!(source, Some("pass"));
        host(replay, reply);
        marker.mark_next();
    }
    marker
}

/// A link whose run has these actions, as the events of a link's text give them.
fn link_with(program: &str, events: &str) -> String {
    let lesson = LESSON.replace("source = 'pass'", program);
    link::from_text(&format!("0 0 0 \n{lesson}\nevents = [{events}]"))
}

const START: &str = "{ at = 0, start = 1, student = true }";

#[test]
fn only_the_instructors_program_decides() {
    let sourceless = LESSON.replace("source = 'pass'", "");
    let mut saved =
        Scenario::from_toml(&format!("{sourceless}\nevents = [{{ at = 0, start = 1 }}]")).unwrap();
    host(&mut saved, LEADS);
    saved.run.events[0].by_student = true;
    for link in [
        link_with("source = 'pass'", START),
        link_with("source = 'mine'", START),
        link::make(&saved, Position::default()).unwrap(),
    ] {
        for (reply, verdict) in [(LEADS, Pass), (Some("{}"), Fail), (None, Unmarked)] {
            let mut marker = hosted_marker(LESSON, &format!("Student 1,{link}"), reply);
            assert_eq!(marker.marks(Attempt::Best, None).rows[0].verdict, verdict);
        }
    }
    let refusal = Marker::new(saved, &sheet(&filled("A,GOOD"))).err().unwrap();
    assert!(refusal.to_string().contains("no Python"));
}

#[test]
fn an_action_keeps_the_kind_of_message_that_it_names() {
    let unused = "{ at = 0, drop = { from = 2, to = 1, kind = 'aaa' } }";
    let dropped = "{ at = 0, drop = { from = 1, to = 2, kind = 'hello' }, student = true }";
    let link = link_with("source = 'pass'", &format!("{unused}, {START}, {dropped}"));
    let marker = hosted_marker(LESSON, &format!("Student 1,{link}"), LEADS);
    let replayed = Scenario::open(&marker.link_to_replay(0).unwrap()).unwrap();
    let text = replayed.scenario.to_toml();
    assert!(text.contains("hello") && !text.contains("aaa"), "{text}");
}

#[test]
fn a_program_that_gives_no_result_gives_no_mark() {
    let lesson = LESSON.replace("leaders = [1]", "leaders = []");
    let table = format!("Student 1,{}", link_with("source = 'pass'", START));
    let unhosted = Marker::new(Scenario::from_toml(&lesson).unwrap(), &sheet(&table)).unwrap();
    let raising = hosted_marker(&lesson, &table, Some(r#"{"error":"NameError"}"#));
    for mut marker in [unhosted, raising, hosted_marker(&lesson, &table, None)] {
        let marks = plain_marks(&mut marker);
        assert!(
            marks.contains("1,unmarked,") && marks.ends_with(",\n"),
            "{marks}"
        );
    }
}
