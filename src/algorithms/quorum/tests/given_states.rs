//! Runs that begin from `[[state]]`, and who can win from them.

use serde_json::json;

use crate::protocol::Id;
use crate::scenario::Scenario;
use crate::sim::NodeVerb::{Crash, Start};
use crate::sim::{Action, Stream};
use crate::tests::trial::{Trial, given};
use crate::views::settable_states;

fn three(algorithm: &str, rest: &str) -> String {
    format!("algorithm = '{algorithm}'\nnodes = [1, 2, 3]\n{rest}")
}

#[test]
fn a_malformed_state_is_refused_with_its_node_cause_and_line() {
    for (algorithm, keys, cause) in [
        ("raft", "log = [2, 1]", "never fall"),
        ("raft", "log = [0]", "from 1"),
        ("raft", "log = 3", "not a list"),
        ("raft", "term = 1\nlog = [2]", "below"),
        ("raft", "term = 4294967295", "whole number"),
        ("raft", "commit = 2\nlog = [1]", "more entries"),
        ("raft", "values = ['x']", "for each entry"),
        ("raft", "voted_for = 9", "not one of the nodes"),
        ("raft", "role = 'leader'", "cannot be set"),
        ("paxos", "promised = 3", "a round and an ID"),
        ("paxos", "accepted = [{ value = 'x' }]", "`ballot`"),
        (
            "paxos",
            "promised = [1, 1]\naccepted = [{ ballot = [2, 1], value = 'x' }]",
            "below",
        ),
    ] {
        let text = three(
            algorithm,
            &format!("[[state]]\nnode = 1\n[[state]]\nnode = 2\n{keys}"),
        );
        let refusal = Scenario::from_toml(&text).err().expect(keys).to_string();
        assert!(
            refusal.starts_with("line 7: P2") && refusal.contains(cause),
            "{refusal}"
        );
    }
}

#[test]
fn what_is_left_out_follows_from_the_rest() {
    let states = "leader = 1\nstate = [{ node = 1, log = [2, 4], values = ['x', 'y'] }, { node = 2, log = [2, 3] }]";
    let trial = Trial::new(&given(&three("raft", states)));
    assert_eq!([1, 2, 3].map(|it| trial.state(it, "term")), [4, 3, 4]);
    assert_eq!(
        json!([1, 2, 3].map(|it| trial.state(it, "voted_for"))),
        json!([1, null, 1])
    );
    assert_eq!(trial.state(2, "values"), json!(["x", "@3"]));
    assert_eq!(trial.leaders(), [1]);
}

#[test]
fn monitors_take_given_commits_and_acceptances_as_their_past() {
    let after_p2_wins = |algorithm, rest: &str| {
        let mut trial = Trial::new(&given(&three(algorithm, rest)));
        trial.tell(Start, 2);
        trial.wait(45);
        trial.act(Action::Write(Id(2), crate::protocol::Value::new("y").ok()));
        trial.wait(45);
        trial.violations().first().map(|it| it.to_string())
    };
    let lone = |commit| {
        format!(
            "events = []\nstate = [{{ node = 1, log = [1], commit = {commit} }}, {{ node = 2, term = 1 }}]"
        )
    };
    assert_eq!(after_p2_wins("raft", &lone(0)), None);
    assert_eq!(
        after_p2_wins("raft", &lone(1)).unwrap(),
        "committed-entry-lost"
    );
    let held =
        |node| format!("{{ node = {node}, accepted = [{{ ballot = [1, 1], value = 'x' }}] }}");
    let careless = |states: String| format!("options.adopt = false\nstate = [{states}]");
    assert_eq!(after_p2_wins("paxos", &careless(held(1))), None);
    let chosen = careless(format!("{}, {}", held(1), held(3)));
    assert_eq!(
        after_p2_wins("paxos", &chosen).unwrap(),
        "two-values-chosen"
    );
}

#[test]
fn given_states_survive_a_file_and_a_link() {
    let mut session = crate::Simulation::new("raft/longest-log").unwrap();
    let states = settable_states(session.history().sim());
    session.run();
    for source in [session.scenario().to_toml(), session.link().unwrap()] {
        assert_eq!(settable_states(&Trial::new(&given(&source)).sim), states);
    }
    assert_eq!(states[2]["values"], json!(["a", "x"]));
}

#[test]
fn figure_7_has_three_possible_winners() {
    let mut trial = Trial::new(&given("raft/figure-7"));
    trial.tell(Crash, 7);
    let prospects = trial.sim.prospects().unwrap();
    let voters: Vec<_> = prospects.iter().map(|it| &it.voters).collect();
    let expected = json!([
        [1, 2, 5, 6],
        [2, 6],
        [1, 2, 3, 5, 6],
        [1, 2, 3, 4, 5, 6],
        [2, 5, 6],
        [6],
        []
    ]);
    assert_eq!(json!(voters), expected);
    assert_eq!(trial.sim.possible_winners().unwrap(), [1, 3, 4].map(Id));
}

#[test]
fn a_node_is_said_to_be_able_to_win_exactly_when_it_does_by_standing_alone() {
    for seed in 0..60 {
        let random = &mut Stream::new(seed);
        let mut state = |node| {
            let mut log: Vec<u64> = (0..random.between(0, 4))
                .map(|_| random.between(1, 3))
                .collect();
            log.sort_unstable();
            format!("[[state]]\nnode = {node}\nterm = 3\nlog = {log:?}\n")
        };
        let states: String = (1..=5).map(&mut state).collect();
        let check = ["up-to-date", "longest", "none"][seed as usize % 3];
        let quorum = 2 + seed % 4;
        let options = format!("options = {{ election_check = '{check}', vote_quorum = {quorum} }}");
        let setup = given(&format!("algorithm = 'raft'\n{options}\n{states}"));
        for candidate in 1..=4 {
            let mut trial = Trial::new(&setup);
            trial.tell(Crash, 5);
            let can_win = trial
                .sim
                .possible_winners()
                .unwrap()
                .contains(&Id(candidate));
            trial.tell(Start, candidate);
            trial.wait(25);
            assert_eq!(
                trial.leaders() == [candidate],
                can_win,
                "P{candidate}\n{options}\n{states}"
            );
        }
    }
}
