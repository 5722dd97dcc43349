//! Clusters whose members change.

use std::rc::Rc;

use itertools::Itertools;
use serde_json::json;

use super::cases::lines;
use super::etcd::TRACE;
use super::{broken, read, report};
use crate::recordings::{Recordings, Replay};

/// From etcd 3.4.16. The learner 4949 is added and promoted. The leader 18f4 is removed, a follower
/// is restarted, and the next leader, 4c98, is shut down. Lines and keys on other matters were removed.
pub(super) const CHANGES: &str = include_str!("etcd/members.log");

fn changes(all: &Recordings) -> Vec<String> {
    let (run, facts) = (&all.clusters[0].run, &all.clusters[0].facts);
    let told = facts.membership.changes.iter();
    run.nodes
        .names
        .scope(|| told.map(|it| it.sentence(run).to_string()).collect())
}

#[test]
fn each_change_in_etcd_is_told_once_and_every_leader_has_its_majority() {
    let all = read(&[CHANGES]);
    assert_eq!(
        changes(&all),
        [
            "4949 becomes a learner, which has no vote.",
            "4949 becomes a voter.",
            "18f4 is removed from the cluster."
        ]
    );
    let said = report(&all);
    assert!(
        said.contains("holds    Every leader has a majority"),
        "{said}"
    );
    assert!(
        said.contains(" ms. 18f4 is removed from the cluster."),
        "{said}"
    );
    assert_eq!((broken(&all), all.unknown.count), (vec![], 0), "{said}");
}

#[test]
fn the_picture_has_the_members_of_each_instant() {
    let mut replay = Replay::new(Rc::new(read(&[CHANGES])), 0);
    let names = replay.names().clone();
    let (mut sizes, mut roles) = (Vec::new(), Vec::new());
    names.scope(|| {
        while !replay.frame().finished {
            replay.step();
            let frame = replay.frame();
            let ids = frame.nodes.iter().map(|it| it.id).collect_vec();
            assert!(frame.messages.iter().all(|it| ids.contains(&it.name.to)));
            let (leaders, time) = (frame.leaders.len(), frame.position.time);
            assert!(leaders <= 1 || !frame.finished, "{time}");
            sizes.push(ids.len());
            roles.extend(frame.nodes.iter().map(|it| it.role.to_string()));
        }
        let told = json!(replay.moments(0, usize::MAX)).to_string();
        assert!(told.contains("4c98 shuts down.") && !told.contains("crashes"));
    });
    sizes.dedup();
    assert_eq!(sizes, [3, 4, 3]);
    assert!(
        ["learner", "stopped"]
            .iter()
            .all(|&it| roles.contains(&it.into()))
    );
}

#[test]
fn no_part_of_such_a_log_raises_an_alarm_or_invents_a_change() {
    let all = CHANGES.lines().collect_vec();
    let real = changes(&read(&[CHANGES]));
    let (whole, time) = (all.len(), |line: &str| line[..32].to_owned());
    for from in all
        .iter()
        .map(|it| time(it))
        .sorted()
        .take(whole - 30)
        .step_by(4)
    {
        let part = read(&[all.iter().filter(|it| time(it) >= from).join("\n")]);
        assert_eq!(broken(&part), [""; 0], "{from}");
        // A part that begins within a member's start cannot tell its past from its present.
        let to_come = |words| {
            all.iter()
                .filter(|it| it.contains(words) && time(it) >= from)
                .count()
        };
        let is_within_a_start = to_come("published") > to_come("starting local member");
        let invented = changes(&part).into_iter().find(|it| !real.contains(it));
        assert!(
            invented.is_none() || is_within_a_start,
            "{from}: {invented:?}"
        );
    }
}

#[test]
fn a_winner_is_judged_by_the_voters_that_it_knows_and_asks() {
    let with = |members: &str, asked: &[u32]| {
        let ask = |to| format!("2 1 send to={to} kind=\"RequestVote\" body={{\"term\":1}}\n");
        let requests = String::from_iter(asked.iter().map(ask));
        broken(&read(&[lines(&format!(
            "0 1 boot voters=[1,2,3,4,5]\n1 1 members {members}\n{requests}
             3 2 state term=1 voted_for=1\n3 3 state term=1 voted_for=3\n3 4 state term=1 voted_for=3
             3 5 state term=1 voted_for=3\n4 1 state term=1 role=\"leader\""
        ))]))
    };
    assert_eq!(with("voters=[1,2,3] learners=[4,5]", &[2, 3]), [""; 0]);
    assert_eq!(
        with("voters=[1,3,4] learners=[2]", &[3, 4]),
        ["leader-without-majority"]
    );
    // The line of a later change is missing.
    assert_eq!(with("voters=[1,3,4]", &[2, 3]), [""; 0]);
}

#[test]
fn a_joint_configuration_takes_a_majority_of_each_half() {
    let with = |configuration: &str| {
        let said = [
            &format!("1 switched to configuration voters={configuration}"),
            "1 became candidate at term 2",
            "1 received MsgVoteResp from 2 at term 2",
            "1 became leader at term 2",
        ];
        let log = said.map(|it| format!("2026-12-31 21:00:07.0 I | raft: {it}\n"));
        report(&read(&[log.concat()])).contains("holds    Every leader has a majority")
    };
    assert!(with("(1 2 3)&&(1 2 4) learners=(5) autoleave"));
    assert!(!with("(1 2 3)&&(1 4 5) learners_next=(4)"));
}

#[test]
fn the_trace_tells_of_the_changes_that_a_leader_applies() {
    let leads = TRACE
        .lines()
        .rfind(|it| it.contains("StateLeader"))
        .unwrap();
    let last = leads.replace(r#"[["1","2","3"],[]]"#, r#"[["2","3"],[]]"#);
    assert_eq!(changes(&read(&[TRACE])), [""; 0]);
    assert_eq!(
        changes(&read(&[format!("{TRACE}{last}")])),
        ["P1 is removed from the cluster."]
    );
}
