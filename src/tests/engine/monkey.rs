//! A seeded user who does anything at any time, sensible or not.

use crate::algorithms::ALGORITHMS;
use crate::protocol::{Id, OptionValue};
use crate::scenario::document::Document;
use crate::scenario::read_action;
use crate::session::Session;
use crate::sim::{Position, Stream};

pub struct Monkey(Stream);

impl Monkey {
    pub fn new(seed: u64) -> Monkey {
        Monkey(Stream::new(seed))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.0.between(0, bound as u64 - 1) as usize
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    /// A scenario's text, often at an edge: one node, no delay, total loss.
    pub fn scenario(&mut self) -> String {
        let info = &self.pick(&Vec::from_iter(ALGORITHMS.iter())).info;
        let nodes = self.pick(&[
            "[1]",
            "[1, 0]",
            "[3, 1, 2]",
            "[1, 2, 3, 4, 5]",
            "[5, 1, 4, 2, 3, 0]",
        ]);
        let leader = self.pick(&["", "leader = 1"]);
        let shape = match info.any_graph {
            true => self.pick(&["", "shape = 'line'", "shape = 'star'", "shape = 'grid'"]),
            false => "",
        };
        let state = match info.name.as_str() {
            "raft" => self.pick(&["", "state = [{ node = 1, log = [1, 1, 4], commit = 2 }]"]),
            "paxos" => self.pick(&["", "state = [{ node = 1, promised = [7, 1] }]"]),
            _ => "",
        };
        let until = self.pick(&["", "", "until = 0", "until = 400"]);
        let seed = self.below(1_000);
        let network = self.network();
        let detection = info
            .detection
            .map(|name| format!("{name} = {}", self.pick(&[true, false])));
        let first = self.below(2) * 10;
        let second = self.below(30);
        format!(
            "algorithm = '{}'\nnodes = {nodes}\n{shape}\n{state}\n{leader}\n{until}\nseed = {seed}\nnetwork = {network}\n\
             events = [{{ at = {first}, start = 1 }}, {{ at = {second}, step = {}, crash = 1, say = 'Down' }}, \
             {{ at = 30, stop = true }}, {{ at = 40, restart = 1 }}]\n[options]\n{}",
            info.name,
            self.below(3),
            detection.unwrap_or_default(),
        )
    }

    fn network(&mut self) -> String {
        format!(
            "{{ delay = {}, loss = {}, duplicate = {}, fifo = {} }}",
            self.pick(&["10", "10", "0", "[0, 3]", "[5, 15]"]),
            self.pick(&[0.0, 0.0, 0.0, 0.2, 1.0]),
            self.pick(&[0.0, 0.0, 0.0, 0.2, 1.0]),
            self.pick(&[true, true, false]),
        )
    }

    fn address(&mut self) -> &'static str {
        self.pick(&[
            "0", "1", "1", "2", "2", "3", "3", "4", "5", "6", "'lock'", "'store'",
        ])
    }

    fn action(&mut self, session: &Session) -> String {
        let sim = session.history().sim();
        let a = self.address();
        let b = self.address();
        let messages = sim.messages();
        let message = match messages.get(self.below(messages.len() + 1)) {
            Some(message) => {
                let address = |id: Id| super::json(&id).to_string();
                let name = &message.name;
                let from = address(name.from);
                let to = address(name.to);
                format!(
                    "{{ from = {from}, to = {to}, kind = '{}', nth = {} }}",
                    name.kind, name.nth
                )
            }
            None => format!("[{a}, {b}]"),
        };
        if sim.info.proposes && self.below(3) == 0 {
            let ballot = self.pick(&["", "", "ballot = 1", "ballot = 7"]);
            return format!("propose = {a}\nvalue = {b:?}\n{ballot}");
        }
        if sim.info.serves_clients && self.below(4) == 0 {
            let verb = self.pick(&["read", "write", "resend"]);
            let retry = self.pick(&["", "retry = true"]);
            return format!("{verb} = {a}\nclient = {}\n{retry}", 1 + self.below(3));
        }
        match self.below(18) {
            0..=6 => {
                let verbs = [
                    "start", "start", "crash", "restart", "restart", "pause", "resume",
                ];
                format!("{} = {a}", self.pick(&verbs))
            }
            7 => format!("{} = {a}", self.pick(&["leave", "join", "fire"])),
            8 => format!("write = {}", sim.leaders().first().map_or(1, |id| id.0)),
            9 => self
                .pick(&[
                    &format!("join = {a}\nafter = {b}"),
                    &format!("cut = [{a}, {b}]"),
                ])
                .clone(),
            10 => format!("partition = [[{a}, {b}], [{}]]", self.address()),
            11 => self
                .pick(&[
                    "heal = true",
                    "heal = true",
                    "manual = true",
                    "manual = false",
                ])
                .into(),
            12 => format!(
                "{} = {message}",
                self.pick(&["drop", "duplicate", "deliver"])
            ),
            13 => format!("delay = {message}\nby = {}", 1 + self.below(200)),
            14 => format!("network = {}", self.network()),
            15 => format!("clock = {a}\nrate = {}", self.pick(&[0.1, 0.5, 1.0, 10.0])),
            16 => (self.pick(&[
                &format!("wipe = {a}"),
                &format!("transfer = {a}"),
                &format!("transfer = [{a}, {b}]"),
                &format!("write = {a}\nvalue = 'x'"),
            ]))
            .clone(),
            _ => {
                if sim.settings.entries().is_empty() {
                    return "options = {}".into();
                }
                let (name, value) = self.pick(sim.settings.entries());
                match value {
                    OptionValue::Flag(flag) => format!("options.{name} = {}", !flag),
                    _ => format!("options.{name} = {}", self.pick(&[1, 2, 40, 500])),
                }
            }
        }
    }

    /// Does one thing. An action that is refused must leave the session usable.
    pub fn poke(&mut self, session: &mut Session) {
        let now = session.history().sim().position();
        match self.below(12) {
            0..=3 => {
                let text = self.action(session);
                let action = Document::parse(&text).unwrap();
                if let Ok(action) = read_action(&action, session.history()) {
                    session.perform(action);
                }
            }
            4..=7 => session.travel().step(),
            8 => _ = session.travel().play(now.time + self.below(40) as u64),
            9 => session.travel().back(),
            10 => session.travel().seek(Position {
                step: now.step / 2 + self.below(200) as u64,
                time: now.time / 2 + self.below(400) as u64,
            }),
            _ => _ = session.frame(),
        }
    }

    /// A session after some random use.
    pub fn played(&mut self, pokes: usize) -> Session {
        let mut session = super::session(&self.scenario());
        for _ in 0..pokes {
            self.poke(&mut session);
        }
        session
    }
}
