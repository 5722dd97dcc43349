use serde_json::json;

use super::document::{Document, Table, to_text, written};
use super::{Error, PartialState, Scenario, Step, catalogue, link};
use crate::algorithms::ALGORITHMS;
use crate::sim::Sim;

const RAFT: &str = "algorithm = 'raft'
nodes = [1, 2, 3]
leader = 3
until = 500
events = [{ at = 10, write = 3 }, { at = 900, join = 4 }]
";

fn unmet(start: &str, state: &str) -> Vec<String> {
    let scenario = Scenario::from_toml(&format!("{start}[[expect.state]]\n{state}")).unwrap();
    let again = Scenario::from_toml(&scenario.to_toml()).unwrap();
    assert_eq!(again.to_toml(), scenario.to_toml());
    let [unmet, unmet_again] = [scenario, again].map(|it| it.expect.unmet(&Sim::finished(&it.run)));
    assert_eq!(unmet, unmet_again);
    unmet.iter().map(ToString::to_string).collect()
}

fn refusal(text: &str) -> Error {
    Scenario::from_toml(text).err().expect(text)
}

#[test]
fn an_expected_state_is_met_however_it_is_typed() {
    for state in [
        "node = 3",
        "node = 3\nrole = 'leader'\nterm = 1\nlog = [1]\ncommit = 1",
        "node = 'P3'\nrole = 'Leader'\nterm = 1.0\nvoted_for = 'p3'",
    ] {
        assert_eq!(unmet(RAFT, state), [""; 0], "{state}");
    }
    let unstarted = "algorithm = 'raft'\nuntil = 1\n";
    assert_eq!(unmet(unstarted, "node = 1\nvoted_for = 'None'"), [""; 0]);
    assert_eq!(
        unmet(unstarted, "node = 1\nvoted_for = 2"),
        ["expected voted_for = 2 at P1, but the run gave \"none\""]
    );
}

#[test]
fn each_difference_from_an_expected_state_is_told() {
    assert_eq!(
        unmet(RAFT, "node = 1\nrole = 'leader'\nterm = 1\nlog = [1, 1]"),
        [
            "expected role = \"leader\" at P1, but the run gave \"follower\"",
            "expected log = [1, 1] at P1, but the run gave [1]"
        ]
    );
    for wrong in ["log = []", "log = 1", "term = true", "voted_for = 'none'"] {
        assert_eq!(unmet(RAFT, &format!("node = 3\n{wrong}")).len(), 1);
    }
    assert!(unmet(RAFT, "node = 4")[0].contains("before it joined"));
}

#[test]
fn a_mistake_in_a_state_is_refused_at_its_line() {
    for (state, message) in [
        (
            "node = 1\nvotedfor = 2",
            "line 8: unknown state key `votedfor`; did you mean `voted_for`?",
        ),
        (
            "term = 1\nnode = 9",
            "line 8: `node` names unknown node 9; the nodes are P1, P2, P3 and P4",
        ),
        ("term = 1", "line 6: `node` is missing from `state`"),
    ] {
        let error = refusal(&format!("{RAFT}[[expect.state]]\n{state}"));
        assert_eq!(error.to_string(), message);
    }
}

/// This also shows that a node has no key that a new one lacks.
#[test]
fn any_state_that_a_report_gives_can_be_expected() {
    for name in ALGORITHMS.iter().flat_map(catalogue::names) {
        let run = catalogue::find(&name).unwrap().run;
        let sim = Sim::finished(&run);
        for &actor in sim.roster.ring() {
            let mut state = sim.cluster.state(actor);
            state.insert("node".into(), json!(sim.roster.id(actor)));
            let typed = json!(state).to_string().replace("null", "\"none\"");
            let keys: Table = serde_json::from_str(&typed).unwrap();
            let wanted = PartialState::check_all("state", vec![keys], &run).unwrap();
            assert!(wanted[0].matches(&state), "{name}: {typed}");
        }
    }
}

#[test]
fn an_error_has_its_path_and_its_complaint_apart() {
    let text = "algorithm = 'raft'\n[[events]]\nat = 0\nstart = 1\n[[events]]\nat = 0\nnetwork.loss = true";
    let from_text = refusal(text);
    let path: [Step; 4] = ["events".into(), 1.into(), "network".into(), "loss".into()];
    assert_eq!((from_text.line, &from_text.path[..]), (Some(7), &path[..]));
    let complaint = "must be a probability from 0 to 1, not true";
    assert_eq!(from_text.complaint.as_deref(), Some(complaint));
    assert_eq!(from_text.message, format!("`loss` {complaint}"));

    let object = Document::from(Document::parse(text).unwrap().root);
    let from_object = Scenario::from_document(&object).err().unwrap();
    assert_eq!(from_object, from_text.on_line(None));
    let list = Scenario::from_document(&written([1]).into()).err().unwrap();
    assert!(list.message.starts_with("`scenario` must be a table"));
}

#[test]
fn an_item_of_a_list_is_refused_at_its_own_line() {
    for list in [
        "nodes = [1,\n'x']",
        "controls = ['back',\n'x']",
        "expect.leaders = [1,\n9]",
        "events = [{ at = 0, partition = [[1],\n[9]] }]",
    ] {
        let error = refusal(&format!("algorithm = 'raft'\n{list}"));
        assert_eq!(error.line, Some(3), "{error}");
    }
}

#[test]
fn paragraphs_and_a_hidden_future_survive_files_and_links() {
    let text =
        "algorithm = 'raft'\r\nhide_future = true\r\ndescription = '''\r\nOne.\r\n\r\nTwo.\r\n'''";
    let scenario = Scenario::from_toml(text).unwrap();
    let start = Sim::new(&scenario.run.setup).position();
    for source in [scenario.to_toml(), link::make(&scenario, start).unwrap()] {
        let opened = Scenario::open(&source).unwrap().scenario;
        assert_eq!(opened.description, "One.\n\nTwo.");
        assert!(opened.hide_future && opened.rebuilt(&[]).unwrap().hide_future);
    }
}

#[test]
fn an_assignment_is_written_with_a_table_for_each_check_and_its_programs_line_by_line() {
    let text = r#"algorithm = "program"
program.source = "a = 1\nb = 2\n"
assignment = { solution = "c = '\\n'\n", checks = [{ name = "One", explore = { starts = 2 } }, { name = "Two" }] }"#;
    let keys = Scenario::from_toml(text).unwrap().instructors_keys();
    let written = to_text(&keys);
    let ending = r#"
[assignment]
solution = '''
c = '\n'
'''

[[assignment.checks]]
name = "One"
explore = { starts = 2 }

[[assignment.checks]]
name = "Two"

[program]
source = """
a = 1
b = 2
"""
"#;
    assert!(written.ends_with(ending), "{written}");
    assert_eq!(Document::parse(&written).unwrap().root, keys);
}
