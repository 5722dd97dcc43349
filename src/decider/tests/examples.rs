//! Known answers: the paper's figures, and an example for each rule.

use super::*;
use crate::scenario::catalogue;

fn ask_logs(logs: &str) -> Decision {
    let row = |log: &str| format!("log = [{}]", log.split_whitespace().join(", "));
    let rows = logs.split('|').map(row).collect_vec();
    ask(RAFT, &rows.iter().map(String::as_str).collect_vec())
}

fn safety_of(logs: &str) -> Safety {
    let log = |(log, node): (&str, u32)| {
        format!(
            "{{ node = {node}, log = [{}] }}",
            log.split_whitespace().join(", ")
        )
    };
    let states = logs.split('|').zip(1..).map(log).collect_vec();
    let text = format!(
        "{RAFT}\nnodes = [{}]\nstate = [{}]",
        (1..=states.len()).join(", "),
        states.join(", ")
    );
    let setup = Scenario::from_toml(&text).unwrap().run.setup;
    safety(&setup, &Sim::new(&setup)).unwrap()
}

const FIGURE_7: &str = "1 1 1 4 4 5 5 6 6 | 1 1 1 4 | 1 1 1 4 4 5 5 6 6 6 6 | 1 1 1 4 4 5 5 6 6 6 7 7 \
    | 1 1 1 4 4 4 4 | 1 1 1 2 2 2 3 3 3 3 3 | 1 1 1 4 4 5 5 6 6 6";
const FIGURE_8_C: &str = "1 2 4 | 1 2 | 1 2 | 1 | 1 3";
const FIGURE_8_D: &str = "1 3 | 1 3 | 1 3 | 1 3 | 1 3";
const FIGURE_8_E: &str = "1 2 4 | 1 2 4 | 1 2 4 | 1 | 1 3";

#[test]
fn the_papers_logs_can_occur() {
    for logs in [
        "1 1 | 1 2 2 2 | 1 2 3",
        "1 2 | 1 2 | 3",
        FIGURE_7,
        FIGURE_8_C,
        FIGURE_8_D,
        FIGURE_8_E,
        " | | ",
        "1 1 5",
        "1 90 | 1 | 1",
    ] {
        assert_eq!(ask_logs(logs).answer, Yes, "{logs}");
    }
    assert_eq!(
        decide_lesson(&catalogue::find("raft/figure-7").unwrap().clone())
            .unwrap()
            .answer,
        Yes
    );
}

#[test]
fn a_no_names_its_rule_and_its_cells() {
    let cells = |it: &Decision| {
        it.cells
            .iter()
            .map(|it| (it.node.0, it.index.unwrap()))
            .sorted()
            .collect_vec()
    };
    let falling = ask_logs("1 1 2 3 2 | | ");
    assert_eq!(
        (falling.reason.key(), cells(&falling)),
        (Some("no-terms-fall"), vec![(1, 4), (1, 5)])
    );
    let unmatched = ask_logs("1 3 | 2 3 | ");
    assert_eq!(unmatched.reason.key(), Some("no-log-matching"));
    assert_eq!(cells(&unmatched), [(1, 1), (1, 2), (2, 1), (2, 2)]);

    let x1 = "accepted = { ballot = 1, value = 'x' }";
    let y2 = "accepted = { ballot = 2, value = 'y' }";
    let table: &[(&str, &[&str], &str)] = &[
        (
            RAFT,
            &["log = [1, 2]", "log = [1, 1, 2]", ""],
            "no-two-beginnings",
        ),
        (RAFT, &["log = [2, '?', 1]", "", ""], "no-terms-fall"),
        (RAFT, &["log = [2]; term = 1", "", ""], "no-term-behind"),
        (
            RAFT,
            &["log = [2]", "term = 1", "term = 1"],
            "no-majority-in-term",
        ),
        (RAFT, &["log = [1]; commit = 2", "", ""], "no-commit-beyond"),
        (
            RAFT,
            &["log = [1]; commit = 1", "log = [2]; commit = 1", ""],
            "no-commits-differ",
        ),
        (
            RAFT,
            &["log = [1]; commit = 1; term = 1", "log = [2]", ""],
            "no-commit-lost",
        ),
        (
            RAFT,
            &["role = 'leader'; term = 2", "role = 'leader'; term = 2", ""],
            "no-two-leaders",
        ),
        (
            RAFT,
            &["role = 'leader'; term = 2; log = []", "log = [2]", ""],
            "no-leader-lacks-own",
        ),
        (RAFT, &["role = 'leader'; voted_for = 2", "", ""], "no-role"),
        (
            RAFT,
            &["term = 2; voted_for = 2", "term = 1", ""],
            "no-candidate",
        ),
        (
            RAFT,
            &["log = [1]; values = ['x']", "log = [1]; values = ['y']", ""],
            "no-values-differ",
        ),
        (
            RAFT,
            &["log = [1]; commit = 1", "log = []", "log = []"],
            "no-history",
        ),
        (
            RAFT,
            &["log = [1, 2]", "log = [1, 3]", "log = [4]"],
            "no-votes",
        ),
        (
            RAFT,
            &["log = [1]; term = 1", "log = [1]; term = 2", "log = [2]"],
            "no-history",
        ),
        (
            SYNOD,
            &[x1, "accepted = { ballot = 1, value = 'y' }", ""],
            "no-two-values",
        ),
        (
            SYNOD,
            &["promised = 1; accepted = { ballot = 2 }", "", ""],
            "no-promise-behind",
        ),
        (SYNOD, &[x1, x1, y2], "no-value-was-chosen"),
        (SYNOD, &[x1, "promised = 1", y2], "no-value-was-reported"),
        (
            SYNOD,
            &["promised = 1", "promised = 1", y2],
            "no-majority-promised",
        ),
        (
            SYNOD,
            &["decided = 'x'", "decided = 'y'", ""],
            "no-two-chosen",
        ),
        (
            SYNOD,
            &[
                "decided = 'x'; accepted = 'none'",
                "accepted = { ballot = 50, value = 'y' }",
                "",
            ],
            "no-ballots",
        ),
        (
            PAXOS,
            &["accepted = []", "accepted = [{ ballot = [1, 1] }]", ""],
            "no-proposer-behind",
        ),
        (
            PAXOS,
            &["chosen = ['x']", "accepted = []", "accepted = []"],
            "no-majority-accepted",
        ),
    ];
    for (head, rows, rule) in table {
        let decision = ask(head, rows);
        assert_eq!(
            (decision.answer, decision.reason.key()),
            (No, Some(*rule)),
            "{rows:?}: {}",
            decision.reason
        );
    }
}

#[test]
fn a_blank_is_anything_and_a_named_value_is_found() {
    let x2 = "accepted = { ballot = 2, value = 'x' }";
    let apart = "algorithm = 'synod'\noptions = { proposers = [1, 2], acceptors = [3, 4, 5] }";
    let table: &[(&str, &[&str])] = &[
        (
            RAFT,
            &["log = ['?', '?', 3]", "log = [1, 2, '*']", "commit = 2"],
        ),
        (RAFT, &["role = 'leader'", "role = 'leader'", ""]),
        (
            RAFT,
            &["log = [1, 2]; values = ['x', 7]", "values = ['y']", ""],
        ),
        (
            RAFT,
            &["log = [1]; commit = 1; role = 'leader'; term = 2", "", ""],
        ),
        (
            PAXOS,
            &[
                "chosen = ['x', 'y']",
                "accepted = [{ value = 'z' }]",
                "role = 'leader'",
            ],
        ),
        (
            SYNOD,
            &[x2, x2, x2, "accepted = { ballot = 1, value = 'y' }", ""],
        ),
        (
            apart,
            &[
                "",
                "decided = 'x'",
                "promised = 500",
                "accepted = { value = 'y' }",
                "",
            ],
        ),
    ];
    for (head, rows) in table {
        let decision = ask(head, rows);
        assert_eq!(decision.answer, Yes, "{rows:?}: {}", decision.reason);
    }
}

#[test]
fn a_typo_is_refused() {
    for (head, row) in [
        (RAFT, "log = [1, 'l']"),
        (RAFT, "log = [0]"),
        (RAFT, "log = '1 2'"),
        (RAFT, "log = ['*', 1]"),
        (RAFT, "term = -1"),
        (RAFT, "role = 'leeder'"),
        (RAFT, "voted_for = 9"),
        (PAXOS, "promised = 3"),
        (PAXOS, "accepted = [{ balot = [1, 1] }]"),
        (SYNOD, "accepted = 'x'"),
    ] {
        assert!(
            decide_lesson(&lesson(head, &[row, "", ""])).is_err(),
            "{row}"
        );
    }
}

#[test]
fn a_changed_rule_never_gives_a_no() {
    for rule in [
        "election_check = 'none'",
        "vote_quorum = 1",
        "persist = false",
    ] {
        let head = format!("{RAFT}\noptions = {{ {rule} }}");
        assert_eq!(
            ask(&head, &["log = [1, 2]", "log = [1, 3]", "log = [4]"]).answer,
            Unknown
        );
        assert_eq!(ask(&head, &["log = []", "", ""]).answer, Yes);
    }
}

#[test]
fn safe_entries_are_those_that_every_future_leader_holds() {
    for (logs, safe) in [
        (FIGURE_7, 9),
        (FIGURE_8_C, 1),
        (FIGURE_8_E, 3),
        (" | | ", 0),
        ("1 | 1 | ", 1),
    ] {
        assert_eq!(safety_of(logs).safe, Some(safe), "{logs}");
    }
    let threats = safety_of(FIGURE_8_C).threats;
    assert!(
        threats
            .iter()
            .any(|it| (it.first, it.term, it.by) == (2, 2, Id(5)))
    );
    // P3 cannot win now. It can once P1 has won, and cut P2's log back to `1 1`.
    let cut_back = safety_of("1 1 3 | 1 4 | 2");
    assert_eq!((cut_back.safe, cut_back.threats[0].by), (Some(0), Id(3)));
}
