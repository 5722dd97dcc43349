use super::*;
use crate::algorithms::ALGORITHMS;
use crate::scenario::{Scenario, catalogue};

fn history(source: &str) -> History {
    let mut history = History::new(Scenario::open(source).unwrap().scenario.run);
    history.run_to_end();
    history
}

fn whole(history: &History) -> Diagram {
    Diagram::of(history, 0, history.sim().now(), Lookahead::Shown)
}

fn built_ins() -> impl Iterator<Item = (String, History)> {
    let names = ALGORITHMS.iter().flat_map(catalogue::names);
    names.map(|name| (name.clone(), history(&name)))
}

fn leaders_at(diagram: &Diagram, time: Millis) -> Vec<Id> {
    let spans = diagram.spans.iter();
    let current = spans.filter(|span| span.from <= time && time < span.to);
    let mut leaders: Vec<Id> = current
        .filter_map(|span| match span.condition {
            Condition::Leads { node, .. } => Some(node),
            _ => None,
        })
        .collect();
    leaders.sort();
    leaders
}

#[test]
fn leadership_spans_agree_with_the_run_at_every_instant() {
    for (name, mut history) in built_ins() {
        let diagram = whole(&history);
        for time in 0..diagram.to.min(2_000) {
            let step = u64::MAX;
            history.seek(crate::sim::Position { step, time });
            let leaders = history.sim().leaders();
            assert_eq!(leaders_at(&diagram, time), leaders, "{name} at {time} ms");
        }
    }
}

#[test]
fn a_window_holds_the_same_arrows_as_that_part_of_the_whole() {
    for (name, history) in built_ins() {
        let whole = whole(&history);
        let from = whole.to / 3;
        let to = whole.to / 2;
        let landed = |diagram: &Diagram| -> Vec<_> {
            let arrows = diagram.arrows.iter();
            let within = arrows.filter(|it| (from..=to).contains(&it.to));
            within
                .map(|it| (it.name.clone(), it.from, it.to, it.fate))
                .collect()
        };
        let window = Diagram::of(&history, from, to, Lookahead::Shown);
        assert_eq!(landed(&window), landed(&whole), "{name}");
    }
}

#[test]
fn a_ring_election_is_one_unbroken_chain_of_arrows() {
    let diagram = whole(&history("leader-dies"));
    assert_eq!(diagram.arrows.len(), 11);
    for pair in diagram.arrows.windows(2) {
        assert_eq!(pair[0].fate, Fate::Arrived);
        assert_eq!(
            (pair[0].name.to, pair[0].to),
            (pair[1].name.from, pair[1].from)
        );
    }
    let pins = diagram.pins.iter().map(|it| (it.time, it.node.0, it.kind));
    assert_eq!(
        pins.collect::<Vec<_>>(),
        [
            (0, 5, PinKind::Crash),
            (0, 1, PinKind::Start),
            (70, 4, PinKind::Elected)
        ]
    );
}

#[test]
fn each_fault_leaves_its_trace() {
    let diagram = whole(&history(
        r#"
        algorithm = "bully"
        nodes = [1, 2, 3, 4, 5]
        until = 15
        events = [
          { at = 0, crash = 5 },
          { at = 0, start = 1 },
          { at = 2, drop = { from = 1, to = 2 } },
          { at = 3, pause = 3 },
          { at = 4, partition = [[4]] },
          { at = 12, heal = true },
          { at = 13, resume = 3 },
          { at = 14, join = 6 },
        ]"#,
    ));
    let ends: Vec<_> = diagram.arrows.iter().map(|it| (it.to, it.fate)).collect();
    assert_eq!(
        ends[..4],
        [
            (2, Fate::Lost),
            (10, Fate::Arrived),
            (10, Fate::Lost),
            (10, Fate::Refused)
        ]
    );
    let lasts = |condition: Condition| {
        let span = diagram.spans.iter().find(|it| it.condition == condition);
        span.map(|span| (span.from, span.to))
    };
    assert_eq!(lasts(Condition::Paused { node: Id(3) }), Some((3, 13)));
    assert_eq!(lasts(Condition::Down { node: Id(5) }), Some((0, 15)));
    assert_eq!(lasts(Condition::Down { node: Id(6) }), Some((0, 14)));
    let groups = vec![vec![Id(4)], vec![Id(1), Id(2), Id(3), Id(5)]];
    assert_eq!(lasts(Condition::Partition { groups }), Some((4, 12)));
}

#[test]
fn a_crowded_diagram_ends_early() {
    let history = history("algorithm = 'raft'\nleader = 5\nuntil = 1_000_000");
    let diagram = Diagram::of(&history, 500_000, 1_000_000, Lookahead::Shown);
    assert!((MAX_ARROWS..MAX_ARROWS + 5).contains(&diagram.arrows.len()));
    assert!((500_001..1_000_000).contains(&diagram.to));
}

#[test]
fn a_story_holds_every_message_of_a_long_run_in_a_few_parts() {
    let history = history(
        "algorithm = 'raft'\nleader = 5\nuntil = 60_000
        events = [{ at = 0, write = 5 }, { at = 30_000, crash = 5 }]",
    );
    let story = Story::of(&history, 60_000, Lookahead::Shown);
    assert_eq!((story.parts.len(), story.cut_short), (2, false));
    let arrows = story.parts.iter().flat_map(|part| &part.arrows);
    let messages = arrows.filter(|it| !it.heartbeat).count() as u64;
    assert_eq!(messages, history.sim().counts.total);
    assert!(story.parts[0].to < 100, "it ends with its last news");
}

#[test]
fn a_story_too_long_to_tell_says_so() {
    let history = history(
        "algorithm = 'raft'\nuntil = 60_000\nevents = [{ at = 0, partition = [[1, 2], [3, 4]] }]",
    );
    assert!(Story::of(&history, 60_000, Lookahead::Shown).cut_short);
}

#[test]
fn a_hidden_future_is_not_drawn_even_within_the_same_instant() {
    let mut history = History::new(Scenario::open("leader-dies").unwrap().scenario.run);
    while history.sim().now() < 100 {
        let sim = history.sim();
        let diagram = Diagram::of(&history, 0, 500, Lookahead::Hidden);
        assert_eq!(diagram.arrows.len() as u64, sim.counts.total);
        assert_eq!(diagram.drawn_to, sim.now());
        assert!(diagram.spans.iter().all(|span| span.to <= sim.now()));
        history.step();
    }
}

#[test]
fn writes_are_marked_with_their_values() {
    let pins = whole(&history("raft/figure-8")).pins;
    let writes = pins.iter().filter(|it| it.kind == PinKind::Write);
    let writes = Vec::from_iter(writes.map(|it| (it.time, it.node, it.value.as_deref())));
    assert_eq!(writes, [(45, Id(1), Some("x")), (120, Id(5), Some("y"))]);
}
