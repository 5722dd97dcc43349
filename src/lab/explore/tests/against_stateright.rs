//! The `stateright` model checker drives the same transitions, and must reach the same states.

use std::sync::RwLock;
use std::time::Instant;

use stateright::Checker;

use super::super::model::{Choice, Known, MoveResult, State};
use super::*;

/// Our model as one of theirs. A bug leads to the empty state.
struct TheirModel<M>(M);

/// A way to ask a model questions from several threads.
trait Shared: Send + Sync + 'static {
    fn ask<T>(&self, question: impl FnMut(&Model) -> Known<T>) -> T;
}

impl Shared for RwLock<Model> {
    fn ask<T>(&self, question: impl FnMut(&Model) -> Known<T>) -> T {
        self.write().unwrap().learning(question)
    }
}

/// One that has learnt all it needs, so that a race charges stateright for no lock.
impl Shared for &'static Model {
    fn ask<T>(&self, mut question: impl FnMut(&Model) -> Known<T>) -> T {
        question(self).ok().expect("it has been searched before")
    }
}

impl<M: Shared> stateright::Model for TheirModel<M> {
    type State = State;
    type Action = super::super::model::Move;

    fn init_states(&self) -> Vec<State> {
        vec![self.0.ask(|model| Ok(model.first.clone()))]
    }

    fn actions(&self, state: &State, actions: &mut Vec<Self::Action>) {
        if !state.is_empty() {
            self.0.ask(|model| Ok(model.moves(state, actions)));
        }
    }

    fn next_state(&self, state: &State, step: Self::Action) -> Option<State> {
        // With room for a broadcast, so that it does not pay for growing the copy.
        let mut next = State::with_capacity(state.len() + 8);
        let applied = self
            .0
            .ask(|model| model.apply(state, Choice::from(step), &mut next));
        assert_eq!(applied.branches, 1);
        match applied.result {
            MoveResult::Taken => {
                self.0
                    .ask(|model| model.represent(&mut next, &mut Default::default()));
                Some(next)
            }
            MoveResult::Breach | MoveResult::Failed => Some(State::new()),
            MoveResult::OutOfBounds(_) => None,
        }
    }

    fn properties(&self) -> Vec<stateright::Property<Self>> {
        let sound = |it: &Self, state: &State| {
            !state.is_empty() && !it.0.ask(|model| Ok(model.is_stuck(state)))
        };
        vec![stateright::Property::always("sound", sound)]
    }
}

/// The number of states, or else the length of the shortest counterexample.
#[derive(Debug, PartialEq)]
enum Verdict {
    Sound { states: usize },
    Bug { steps: usize },
}

fn ours(scenario: &Scenario, threads: usize) -> Verdict {
    let effort = Effort {
        threads,
        ..without_walks(1_024)
    };
    let finding = search_from(scenario, None, effort);
    assert_eq!(finding.stopped, None);
    let states = finding.states as usize;
    (finding.counterexample).map_or(Verdict::Sound { states }, |it| Verdict::Bug {
        steps: it.steps,
    })
}

fn theirs(model: impl Shared, threads: usize) -> Verdict {
    use stateright::Model;
    let checker = TheirModel(model).checker().threads(threads);
    let checker = checker.spawn_bfs().join();
    match checker.discovery("sound") {
        None => Verdict::Sound {
            states: checker.unique_state_count(),
        },
        Some(path) => Verdict::Bug {
            steps: path.into_actions().len(),
        },
    }
}

#[test]
fn state_counts_and_verdicts_agree() {
    let mut cases = vec![
        scenario("bully", "options.watchdog = false\nexplore.crashes = 1"),
        scenario("bully", "explore.drops = 1"),
        scenario("chang-roberts", "leader = 5\nexplore.partitions = 1"),
        scenario(
            "chang-roberts",
            "network.fifo = false\nexplore = { starts = 2, drops = 1 }",
        ),
        scenario(
            "raft",
            "nodes = [1, 2, 3]\noptions.persist = false\nexplore = { crashes = 1, restarts = 1 }",
        ),
    ];
    let led = "nodes = [1, 2, 3]\nleader = 3\nexplore.crashes = 1";
    cases.extend(FAULT_TOLERANT.map(|algorithm| scenario(algorithm, led)));
    let mut bugs = 0;
    for case in &cases {
        let verdict = ours(case, 1);
        let model = RwLock::new(model_of(case).1);
        assert_eq!(verdict, theirs(model, 1), "{}", case.to_toml());
        bugs += usize::from(matches!(verdict, Verdict::Bug { .. }));
    }
    assert!((4..cases.len() - 4).contains(&bugs));
}

/// `make bench` runs this for its timings, which it only prints.
#[test]
#[ignore = "a benchmark"]
fn race() {
    let case = scenario(
        "paxos",
        "nodes = [1, 2, 3]\nexplore = { crashes = 1, restarts = 1 }",
    );
    let (origin, _) = model_of(&case);
    let model: &'static Model = Box::leak(Box::new(Pace::unwatched(async |pace| {
        let mut search = Search::new(&origin, without_walks(1_024), pace);
        search.run(usize::MAX).await;
        search.model
    })));
    let timed = |checker: &dyn Fn() -> Verdict| {
        let start = Instant::now();
        (checker(), start.elapsed().as_secs_f64())
    };
    let cores = std::thread::available_parallelism().unwrap().get();
    for threads in [1, cores].repeat(3) {
        let (verdict, explorer) = timed(&|| ours(&case, threads));
        let (second_opinion, stateright) = timed(&|| theirs(model, threads));
        assert_eq!(verdict, second_opinion);
        let Verdict::Sound { states } = verdict else {
            panic!("Paxos is safe")
        };
        println!(
            r#"{{ "threads": {threads}, "states": {states}, "explorer": {explorer}, "stateright": {stateright} }}"#
        );
    }
}
