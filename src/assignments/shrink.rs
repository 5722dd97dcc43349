//! Takes events and nodes out of a failing run for as long as it fails in the same way.

use std::collections::BTreeMap;
use std::ops::Range;

use super::judge::{Flaw, Judge, has_log};
use super::script::Script;
use crate::protocol::Id;
use crate::sim::{Action, Event, MessagePick, NodeVerb, Run};

/// It stops after playing this many events and steps, or asking the program this many new things.
const MAX_EFFORT: u64 = 400_000;
const MAX_ASKED: usize = 8_000;
/// No try counts for less.
const LEAST_EFFORT: u64 = 200;

struct Shrinker<'a> {
    judge: Judge<'a>,
    best: Box<Flaw>,
    effort: u64,
    stop_asking_at: usize,
    tick: &'a mut dyn FnMut(),
}

fn asked(run: &Run) -> usize {
    run.program().map_or(0, |it| it.asked())
}

pub(super) fn shortest(judge: Judge, flaw: Box<Flaw>, tick: &mut dyn FnMut()) -> Box<Flaw> {
    let mut shrinker = Shrinker {
        judge,
        best: flaw,
        effort: 0,
        stop_asking_at: 0,
        tick,
    };
    // A test of a commit writes the end of a run anew, so that end is shortened last, without it.
    let passes = if has_log(&shrinker.best.run) { 2 } else { 1 };
    for tests_commits in [true, false].into_iter().take(passes) {
        shrinker.judge.tests_commits = tests_commits;
        shrinker.effort = 0;
        shrinker.stop_asking_at = asked(&shrinker.best.run) + MAX_ASKED;
        while shrinker.cut(|it| it.setup.nodes.len(), without_nodes)
            | shrinker.cut(|it| it.events.len(), without_events)
        {}
    }
    shrinker.best
}

type Cut = fn(&Run, Range<usize>) -> Option<Run>;

impl Shrinker<'_> {
    fn is_spent(&self) -> bool {
        self.effort > MAX_EFFORT || asked(&self.best.run) > self.stop_asking_at
    }

    /// Tries to cut out stretches of something, long ones first, and says if any went.
    fn cut(&mut self, length: fn(&Run) -> usize, without: Cut) -> bool {
        let before = length(&self.best.run);
        let mut size = before.next_power_of_two();
        while size > 0 {
            let mut start = 0;
            while start < length(&self.best.run) && !self.is_spent() {
                let end = (start + size).min(length(&self.best.run));
                if !without(&self.best.run, start..end).is_some_and(|run| self.keep(run, length)) {
                    start = end;
                }
            }
            size /= 2;
        }
        length(&self.best.run) < before
    }

    /// Keeps a run that fails in the same way, and is still shorter once it has been judged.
    fn keep(&mut self, mut run: Run, length: fn(&Run) -> usize) -> bool {
        // Where nodes wait to be told, no leader is owed until one is.
        if starts(&self.best.run.events) > 0 && starts(&run.events) == 0 {
            return false;
        }
        (self.tick)();
        let taken = |run: &Run| run.program().map_or(0, |it| it.steps_taken());
        let before = taken(&run);
        let verdict = run.until_known(|run| self.judge.verdict(run.clone(), None));
        self.effort += (taken(&run) - before).max(LEAST_EFFORT);
        let is_better =
            |it: &Flaw| it.kind == self.best.kind && length(&it.run) < length(&self.best.run);
        let better = verdict.err().filter(|it| is_better(it));
        better.map(|it| self.best = it).is_some()
    }
}

fn starts(events: &[Event]) -> usize {
    let is_start = |it: &&Event| matches!(it.action, Action::Node(NodeVerb::Start, _));
    events.iter().filter(is_start).count()
}

/// The terms may promise that all start, so where all do, the starts stay.
fn without_events(run: &Run, range: Range<usize>) -> Option<Run> {
    let all_start = starts(&run.events) == run.setup.nodes.len();
    if all_start && starts(&run.events[range.clone()]) > 0 {
        return None;
    }
    if run
        .events
        .iter()
        .any(|it| it.action == Action::Manual(true))
    {
        return Some(renumbered(run, range));
    }
    let mut run = run.clone();
    run.events.drain(range);
    Some(run)
}

/// An event picks a message by its number on its link, which changes when an earlier one is cut.
/// So each is known here by the event that caused it, and goes if that no longer does.
fn renumbered(run: &Run, cut: Range<usize>) -> Run {
    let bare = Run {
        events: Vec::new(),
        ..run.clone()
    };
    let mut old = Script::new(bare.clone());
    let mut new = Script::new(bare);
    let key = |it: MessagePick| (it.from, it.to, it.kind, it.nth);
    let mut renamed: BTreeMap<_, Option<MessagePick>> = BTreeMap::new();
    for (index, event) in run.events.iter().enumerate() {
        let sent_by = |script: &mut Script, event: Option<Event>| {
            let since = script.sim.launched();
            event.into_iter().for_each(|it| script.add(it));
            Vec::from_iter(script.pending(since).map(|it| it.0))
        };
        let mut kept = Some(event.clone()).filter(|_| !cut.contains(&index));
        if let Some(Event {
            action: Action::Message(_, pick),
            ..
        }) = &mut kept
        {
            match renamed.get(&key(*pick)) {
                Some(Some(renamed)) => *pick = *renamed,
                Some(None) => kept = None,
                None => {}
            }
        }
        let mut now_sent = sent_by(&mut new, kept);
        for message in sent_by(&mut old, Some(event.clone())) {
            let is_alike = |it: &MessagePick| {
                (it.from, it.to, it.kind) == (message.from, message.to, message.kind)
            };
            let twin = now_sent
                .iter()
                .position(is_alike)
                .map(|it| now_sent.remove(it));
            renamed.insert(key(message), twin);
        }
    }
    new.run
}

/// Only where any number of nodes make a network, and need no majority. Two stay, as a node that
/// talks to itself shows a student little.
fn without_nodes(run: &Run, range: Range<usize>) -> Option<Run> {
    let mut run = run.clone();
    let gone: Vec<Id> = run.setup.nodes.drain(range).collect();
    let setup = &run.setup;
    let is_regular = setup.topology.shape().is_some();
    let names_one_node = run.events.iter().all(|it| it.action.node().is_some());
    let is_possible = is_regular && names_one_node && !setup.algorithm.info.votes;
    let has_leader = setup.leader.is_none_or(|it| !gone.contains(&it));
    let is_possible = is_possible && has_leader && setup.nodes.len() >= 2;
    run.events
        .retain(|it| it.action.node().is_none_or(|it| !gone.contains(&it)));
    is_possible.then_some(run)
}
