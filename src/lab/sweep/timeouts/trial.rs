//! One trial: the leader of five dies, and the clock runs until another is elected.

use serde_json::json;

use super::TimeoutPlan;
use crate::lab::job::Pace;
use crate::protocol::{GivenState, Id, Millis, OptionValue, node_state};
use crate::scenario::spelling::quote;
use crate::scenario::{Error, Result, find_algorithm};
use crate::sim::{Action, Event, NodeVerb, Run, Setup, Sim, Stream};
use crate::words::{Text, say};

pub(super) const MAX_SPAN: u32 = 10_000;
const MAX_LOG: u32 = 100;
const LEADER: Id = Id(5);
const FOLLOWERS: [Id; 4] = [Id(1), Id(2), Id(3), Id(4)];

/// "150-300", "150 to 300 ms" or "150".
pub(super) fn read_range(text: &str, lowest: u32) -> Option<(u32, u32)> {
    let text = text.to_lowercase().replace("ms", " ").replace("to", "-");
    let (low, high) = text.split_once(['-', '–', '—']).unwrap_or((&text, &text));
    let low = low.trim().parse().ok()?;
    let high = high.trim().parse().ok()?;
    (lowest <= low && low <= high && high <= MAX_SPAN).then_some((low, high))
}

#[derive(Clone, Copy)]
enum Heartbeat {
    Every(u32),
    /// So many times in the shortest timeout.
    Times(u32),
}

impl Heartbeat {
    fn read(text: &str) -> Option<Heartbeat> {
        let number = |text| read_range(text, 1).filter(|(low, high)| low == high);
        match text.split_once('/') {
            Some((one, times)) if one.trim() == "1" => Some(Heartbeat::Times(number(times)?.0)),
            _ => Some(Heartbeat::Every(number(text)?.0)),
        }
    }
}

fn read_logs(text: &str) -> Option<Vec<u32>> {
    let words = text.split([',', ';', ' ']).filter(|it| !it.is_empty());
    let length = |word: &str| word.parse().ok().filter(|&it| it <= MAX_LOG);
    let lengths: Vec<u32> = words.map(length).collect::<Option<_>>()?;
    [0, FOLLOWERS.len()]
        .contains(&lengths.len())
        .then_some(lengths)
}

/// All that the trials share.
pub(super) struct Conditions {
    setup: Setup,
    heartbeat: Heartbeat,
    logs: Vec<u32>,
    random_crash: bool,
}

impl Conditions {
    pub fn read(plan: &TimeoutPlan) -> Result<Conditions> {
        let refuse = |key, wanted, typed: &str| {
            let found = say!(found_text {
                text: quote(typed.trim())
            });
            Error::of_value(say!(value_must_be { wanted, found })).at(key)
        };
        let most = MAX_SPAN;
        let delay = read_range(&plan.delay, 0)
            .ok_or_else(|| refuse("delay", say!(timing_wanted_delay { most }), &plan.delay))?;
        let heartbeat = Heartbeat::read(&plan.heartbeat).ok_or_else(|| {
            refuse(
                "heartbeat",
                say!(timing_wanted_heartbeat { most }),
                &plan.heartbeat,
            )
        })?;
        let logs = read_logs(&plan.logs).ok_or_else(|| {
            refuse(
                "logs",
                say!(timing_wanted_logs { most: MAX_LOG }),
                &plan.logs,
            )
        })?;

        let mut setup = Setup::new(find_algorithm("raft")?);
        setup.leader = Some(LEADER);
        setup.network.delay = (delay.0.into(), delay.1.into());
        let state = |(node, &length): (Id, &u32)| GivenState {
            node,
            keys: node_state([("log", json!(vec![1; length as usize]))]),
        };
        let lengths = logs.iter().chain(logs.iter().max());
        setup.states = setup
            .nodes
            .iter()
            .copied()
            .zip(lengths)
            .map(state)
            .collect();
        Ok(Conditions {
            setup,
            heartbeat,
            logs,
            random_crash: plan.random_crash,
        })
    }

    pub fn trial(&self, (low, high): (u32, u32), seed: u64) -> Run {
        let heartbeat = match self.heartbeat {
            Heartbeat::Every(interval) => interval,
            Heartbeat::Times(times) => low.div_ceil(times),
        };
        let mut setup = Setup {
            seed,
            ..self.setup.clone()
        };
        setup.settings.set("timeout", OptionValue::Range(low, high));
        setup
            .settings
            .set("heartbeat", OptionValue::Number(heartbeat));
        let mut events = Vec::new();
        let mut crash = 0;
        if self.random_crash {
            // It hears no answers, or it would even the logs out before it died.
            let deafen = FOLLOWERS.map(|from| Action::cut(from, LEADER));
            let beat = Action::Fire {
                node: LEADER,
                timer: None,
            };
            events.extend(deafen.into_iter().chain([beat]).map(|it| Event::new(0, it)));
            crash = Stream::new(seed).between(0, Millis::from(heartbeat) - 1);
        }
        events.push(Event::new(crash, Action::Node(NodeVerb::Crash, LEADER)));
        Run {
            setup,
            events,
            until: None,
        }
    }

    pub fn in_words(&self, patience: Millis) -> Text {
        let (fastest, slowest) = self.setup.network.delay;
        let crash = match self.heartbeat {
            _ if !self.random_crash => say!(timing_crash_at_once),
            Heartbeat::Every(interval) => say!(timing_crash_within { interval }),
            Heartbeat::Times(times) => say!(timing_crash_within_share { times }),
        };
        let lengths = Text::list(self.logs.iter().map(|&it| it.into()));
        let logs = (!self.logs.is_empty()).then(|| say!(timing_logs { lengths }));
        let seconds = Text::verbatim(patience as f64 / 1000.0);
        let network = say!(timing_network {
            fastest,
            slowest,
            seconds
        });
        Text::sentences([crash, logs.unwrap_or_default(), network])
    }
}

/// From the crash, which is the run's last event. `None` if `patience` runs out.
pub(super) async fn time_without_leader(
    run: &Run,
    patience: Millis,
    pace: &Pace,
) -> Option<Millis> {
    let mut sim = Sim::new(&run.setup);
    let crash = run.events.last()?.at;
    while sim.step(&run.events, crash + patience) {
        if sim.milestone().is_some() && sim.leaders().iter().any(|&it| it != LEADER) {
            return Some(sim.now().saturating_sub(crash));
        }
        pace.tick(2).await;
    }
    None
}
