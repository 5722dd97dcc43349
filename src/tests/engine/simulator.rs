//! The simulator's rules, each shown on the smallest ring that needs it.

use serde_json::{Value as Json, json};

use super::{outcome, scenario};
use crate::sim::{Sim, Stream};

fn run(keys: &str) -> Json {
    outcome(&scenario(&format!("algorithm = 'chang-roberts'\n{keys}")))
}

/// The trace entries of these kinds, one line each.
fn lines(report: &Json, events: &[&str]) -> Vec<String> {
    let entries = report["trace"].as_array().unwrap().iter();
    let wanted = entries.filter(|entry| events.contains(&entry["event"].as_str().unwrap()));
    let line = |entry: &Json| {
        let fields = ["time", "event", "node", "from", "to", "label"].map(|key| &entry[key]);
        let present = fields.iter().filter(|it| !it.is_null());
        let words: Vec<String> = present.map(|it| it.to_string().replace('"', "")).collect();
        words.join(" ")
    };
    wanted.map(line).collect()
}

#[test]
fn the_generator_is_pinned() {
    let mut stream = Stream::new(0);
    let draws = [(); 4].map(|()| stream.between(0, 999_999));
    assert_eq!(draws, [69_547, 986_392, 78_250, 246_012]);
}

#[test]
fn at_one_instant_events_come_before_deliveries_unless_step_says_otherwise() {
    let with_step = |step| {
        let report = run(&format!(
            "events = [{{ at = 0, start = 1 }}, {{ at = 0, start = 3 }}, {{ at = 10, step = {step}, crash = 5 }}]"
        ));
        lines(&report, &["deliver", "crash"])[..3].to_vec()
    };
    let first = "10 deliver 1 2 ELECTION(1)";
    let second = "10 deliver 3 4 ELECTION(3)";
    let crash = "10 crash 5";
    assert_eq!(with_step(0), [crash, first, second]);
    assert_eq!(with_step(1), [first, crash, second]);
    assert_eq!(with_step(9), [first, second, crash]);
}

#[test]
fn a_delivery_beats_a_timer_of_the_same_instant() {
    let report =
        run("nodes = [1]\nevents = [{ at = 0, start = 1 }, { at = 0, delay = [1, 1], by = 21 }]");
    assert_eq!(
        lines(&report, &["deliver", "timer"])[0],
        "31 deliver 1 1 ELECTION(1)"
    );
}

#[test]
fn a_message_to_a_node_that_crashes_is_lost_even_if_it_restarts_in_time() {
    let report =
        run("events = [{ at = 0, start = 1 }, { at = 2, crash = 2 }, { at = 4, restart = 2 }]");
    assert_eq!(lines(&report, &["lost"]), ["10 lost 1 2 ELECTION(1)"]);
}

#[test]
fn an_action_that_cannot_apply_is_noted_and_changes_nothing() {
    let script = "{ at = 0, crash = 5 }, { at = 0, start = 1 }";
    let plain = run(&format!("events = [{script}]"));
    for action in [
        "crash = 5",
        "start = 5",
        "pause = 5",
        "restart = 1",
        "resume = 1",
        "write = 2",
        "join = 2",
        "heal = true",
        "drop = [3, 4]",
        "fire = 3",
    ] {
        let report = run(&format!("events = [{script}, {{ at = 1, {action} }}]"));
        assert_eq!(lines(&report, &["ignored"]).len(), 1, "{action}");
        assert_eq!(
            lines(&report, &["deliver", "quiet"]),
            lines(&plain, &["deliver", "quiet"])
        );
    }
}

#[test]
fn a_paused_node_gets_its_messages_and_timers_when_it_resumes() {
    let report = run(
        "nodes = [1, 2]\nevents = [{ at = 0, start = 1 }, { at = 0, start = 2 }, { at = 0, pause = 1 }, \
         { at = 15, crash = 2 }, { at = 500, resume = 1 }]",
    );
    let at_p1: Vec<_> = lines(&report, &["held", "deliver", "timer"])
        .into_iter()
        .take(4)
        .collect();
    let expected = [
        "10 deliver 1 2 ELECTION(1)",
        "10 held 2 1 ELECTION(2)",
        "500 deliver 2 1 ELECTION(2)",
        "500 timer 1",
    ];
    assert_eq!(at_p1, expected);
}

#[test]
fn a_cut_blocks_one_way_and_heal_ends_it() {
    let report = run(
        "nodes = [1, 2]\nuntil = 10\nevents = [{ at = 0, start = 1 }, { at = 0, start = 2 }, { at = 5, cut = [1, 2] }]",
    );
    assert_eq!(
        lines(&report, &["lost", "deliver"]),
        ["10 lost 1 2 ELECTION(1)", "10 deliver 2 1 ELECTION(2)"]
    );

    let healed = run(
        "events = [{ at = 0, cut = [1, 2] }, { at = 0, partition = [[3]] }, { at = 1, heal = true }, { at = 2, start = 5 }]",
    );
    assert_eq!(healed["messages"]["total"], 10);
}

#[test]
fn nodes_that_a_partition_leaves_out_stay_together() {
    let report = run(
        "events = [{ at = 0, partition = [[1, 2]] }, { at = 0, start = 1 }, { at = 0, start = 3 }]",
    );
    assert_eq!(report["leaders"], json!([2, 5]));
    assert_eq!(report["violations"][0]["property"], "two-leaders");
}

#[test]
fn a_delayed_message_holds_up_a_fifo_link_and_is_overtaken_on_another() {
    let arrivals = |fifo| {
        let report = run(&format!(
            "nodes = [1, 2, 3]\nnetwork.fifo = {fifo}\nevents = [{{ at = 0, start = 1 }}, {{ at = 0, start = 3 }}, \
             {{ at = 1, delay = [1, 2], by = 30 }}]"
        ));
        let on_link = lines(&report, &["deliver"])
            .into_iter()
            .filter(|it| it.contains("deliver 1 2 E"));
        on_link.take(2).collect::<Vec<_>>()
    };
    assert_eq!(
        arrivals(true),
        ["40 deliver 1 2 ELECTION(1)", "40 deliver 1 2 ELECTION(3)"]
    );
    assert_eq!(
        arrivals(false),
        ["20 deliver 1 2 ELECTION(3)", "40 deliver 1 2 ELECTION(1)"]
    );
}

#[test]
fn a_duplicate_arrives_but_is_not_counted_as_a_send() {
    let report = run("events = [{ at = 0, start = 1 }, { at = 1, duplicate = [1, 2] }]");
    assert_eq!(lines(&report, &["deliver"]).len(), 15);
    assert_eq!(report["messages"]["total"], 14);
}

#[test]
fn loss_and_jitter_have_the_stated_rates() {
    let report = run(
        "nodes = [1]\nleader = 1\nuntil = 150000\noptions.heartbeats = true\nnetwork = { delay = [5, 15], loss = 0.3 }",
    );
    let sent = lines(&report, &["send"]).len();
    let lost = lines(&report, &["lost"]).len();
    assert_eq!(sent, 10_000);
    // Four standard deviations of a binomial count.
    assert!(lost.abs_diff(3_000) < 184, "{lost}");
    let arrivals = lines(&report, &["deliver"]).into_iter();
    let delay =
        |line: String| (line.split(' ').next().unwrap().parse::<u64>().unwrap() - 1) % 15 + 1;
    let delays: std::collections::BTreeSet<u64> = arrivals.map(delay).collect();
    assert!(delays.into_iter().eq(5..=15));
}

#[test]
fn traffic_on_one_link_does_not_change_the_draws_of_another() {
    let first_arrival = |more| {
        let report = run(&format!(
            "network.delay = [1, 1000]\nevents = [{more} {{ at = 0, start = 3 }}]"
        ));
        lines(&report, &["deliver"])
            .into_iter()
            .find(|it| it.ends_with("3 4 ELECTION(3)"))
    };
    assert_eq!(
        first_arrival("").unwrap(),
        first_arrival("{ at = 0, start = 1 },").unwrap()
    );
}

#[test]
fn a_joiner_takes_its_place_and_a_leaver_is_skipped() {
    let report = run("events = [{ at = 0, leave = 4 }, { at = 0, join = 9, after = 2 }]");
    let ids: Vec<_> = (report["nodes"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| &it["id"]))
    .collect();
    assert_eq!(json!(ids), json!([1, 2, 9, 3, 4, 5]));
    assert_eq!(
        (&report["leaders"], &report["messages"]["total"]),
        (&json!([9]), &json!(10))
    );
}

#[test]
fn a_manual_schedule_does_only_what_it_is_told() {
    let report = run(
        "events = [{ at = 0, manual = true }, { at = 0, start = 1 }, { at = 900, deliver = [1, 2] }, { at = 901, fire = 1 }]",
    );
    assert_eq!(
        lines(&report, &["deliver", "timer"]),
        ["900 deliver 1 2 ELECTION(1)", "901 timer 1"]
    );
    assert_eq!(report["settled"], false);
}

#[test]
fn a_run_settles_among_heartbeats_but_not_before_a_crash_is_noticed() {
    for at in 0..120 {
        let report = run(&format!(
            "leader = 5\noptions.heartbeats = true\nevents = [{{ at = {at}, crash = 5 }}]"
        ));
        assert_eq!(
            (&report["settled"], &report["leaders"]),
            (&json!(true), &json!([4])),
            "{at}"
        );
    }
}

#[test]
fn detection_can_be_turned_off_and_on_during_a_run() {
    let report = run(
        "leader = 5\noptions.heartbeats = true\nevents = [{ at = 5, options.heartbeats = false }, \
         { at = 6, crash = 5 }, { at = 1000, options.heartbeats = true }]",
    );
    assert_eq!(lines(&report, &["timer"])[0], "1151 timer 1");
    assert_eq!(report["leaders"], json!([4]));
}

#[test]
fn an_election_is_called_endless_only_when_one_was_possible() {
    let properties = |keys: &str| {
        let violations = run(keys)["violations"].as_array().unwrap().clone();
        violations
            .iter()
            .map(|it| it["property"].clone())
            .collect::<Vec<_>>()
    };
    let start = "{ at = 0, start = 5 }";
    let circling = format!(
        "until = 3000\noptions.drop_orphans = false\nevents = [{start}, {{ at = 1, crash = 5 }}]"
    );
    assert_eq!(properties(&circling), ["endless-election"]);
    let stuck =
        format!("options.watchdog = false\nevents = [{start}, {{ at = 1, drop = [5, 1] }}]");
    assert_eq!(properties(&stuck), ["endless-election"]);
    let held_up = format!("events = [{start}, {{ at = 1, delay = [5, 1], by = 5000 }}]");
    assert!(properties(&held_up).is_empty());
    assert!(
        properties(&format!(
            "until = 3000\nnetwork.loss = 1\nevents = [{start}]"
        ))
        .is_empty()
    );
    assert!(
        properties(&format!(
            "until = 3000\nevents = [{{ at = 0, pause = 2 }}, {start}]"
        ))
        .is_empty()
    );
}

#[test]
fn a_write_is_stale_only_after_a_newer_leader_has_written() {
    let stale = |writers: [u32; 2]| {
        let [first, second] = writers;
        let report = run(&format!(
            "leader = 5\nevents = [{{ at = 0, partition = [[5]] }}, {{ at = 0, start = 4 }}, \
             {{ at = 200, write = {first} }}, {{ at = 220, write = {second} }}]"
        ));
        report["violations"]
            .as_array()
            .unwrap()
            .iter()
            .any(|it| it["property"] == "stale-write")
    };
    assert_eq!(
        [[4, 5], [5, 4], [5, 5], [4, 4]].map(stale),
        [true, false, false, false]
    );
}

#[test]
fn the_default_bound_admits_two_million_deliveries() {
    let ids: Vec<u64> = (1..=2_000).rev().collect();
    let starts: Vec<String> = ids
        .iter()
        .map(|id| format!("{{ at = 0, start = {id} }}"))
        .collect();
    let text = format!(
        "algorithm = 'chang-roberts'\nnodes = {ids:?}\nevents = [{}]",
        starts.join(",")
    );
    let run = scenario(&text).run;
    let sim = Sim::finished(&run);
    assert!(sim.is_settled(&run.events));
    assert_eq!(sim.counts.total, 2_000 * 2_001 / 2 + 2_000);
}

#[test]
fn a_run_that_is_cut_short_says_so_though_it_was_at_rest() {
    let report = super::json(&{
        let run = scenario("algorithm = 'raft'\nuntil = 1000000000000").run;
        crate::views::Report::of(&Sim::finished(&run), &run)
    });
    assert_eq!(report["settled"], false);
    assert_eq!(
        report["stopped"],
        "The run was stopped at the limit of 10000000 steps."
    );
}

#[test]
fn a_run_that_cannot_settle_still_ends() {
    for delay in [0, 10] {
        let text = format!(
            "algorithm = 'chang-roberts'\nnetwork.delay = {delay}\noptions.drop_orphans = false\n\
             events = [{{ at = 0, start = 5 }}, {{ at = 0, crash = 5 }}]"
        );
        let run = scenario(&text).run;
        let sim = Sim::finished(&run);
        assert!(sim.is_finished(&run) && !sim.is_settled(&run.events));
    }
}
