//! An algorithm that is read from a table at run time, and uses nothing of the typed interface.
//!
//! Each line is a rule: `STATE on INPUT -> NEXT: STEP, STEP`. An input is `start`, a kind of
//! message or a timer. `NEXT` may be `a/b`, which is drawn at random. A step is `send KIND` (to
//! every neighbour), `set TIMER` (for 25 ms) or `fail`. A node leads in the state `leader`.

use std::hash::Hash;
use std::sync::Arc;

use slab::Slab;

use crate::properties::sole_leader_properties;
use crate::protocol::{
    Algorithm, Belief, Cluster, Describe, Effect, Election, Failure, Id, Info, Input, MessageText,
    Millis, NodeState, NodeSummary, Payload, Property, Remark, RuleInfo, Search, Signature,
    TimerInfo, Tone, Topology, Turn,
};
use crate::words::Text;

const WAIT: Millis = 25;

struct Line {
    text: String,
    state: String,
    input: String,
    next: Vec<String>,
    steps: Vec<(String, String)>,
}

fn read_line(text: &str) -> Line {
    let (state, rest) = text.split_once(" on ").unwrap();
    let (input, rest) = rest.split_once(" -> ").unwrap();
    let (next, steps) = rest.split_once(": ").unwrap_or((rest, ""));
    let step = |step: &str| {
        let (verb, name) = step.split_once(' ').unwrap_or((step, ""));
        (verb.into(), name.into())
    };
    Line {
        text: text.into(),
        state: state.into(),
        input: input.into(),
        next: next.split('/').map(String::from).collect(),
        steps: steps.split_terminator(", ").map(step).collect(),
    }
}

pub(crate) fn table_machine(table: &str) -> Algorithm {
    let lines: Arc<[Line]> = table
        .trim()
        .lines()
        .map(|it| read_line(it.trim()))
        .collect();
    let named_by = |verb: &str| {
        let steps = lines.iter().flat_map(|line| &line.steps);
        let mut names: Vec<String> =
            (steps.filter(|it| it.0 == verb).map(|it| it.1.clone())).collect();
        names.sort();
        names.dedup();
        names
    };
    let kinds = named_by("send");
    let timers = named_by("set");
    let timer = |name: &String| TimerInfo {
        name: name.clone(),
        label: Text::verbatim(name),
        routine: false,
    };
    let rule = |line: &Line| RuleInfo {
        key: line.text.clone(),
        name: Text::verbatim(&line.input),
        code: Text::verbatim(&line.text),
        tone: Tone::Plain,
    };
    let mut info = Info {
        kinds: kinds.clone(),
        timers: timers.iter().map(timer).collect(),
        rules: lines.iter().map(rule).collect(),
        properties: sole_leader_properties(),
        ..Info::new("table", Text::verbatim("Table"), Topology::Complete)
    };
    info.properties.push(Property::no_step_fails());
    let empty = Machines {
        lines,
        kinds: kinds.into(),
        timers: timers.into(),
        nodes: Vec::new(),
        messages: Slab::new(),
    };
    Algorithm::new(info, move |_, _| Box::new(empty.clone()))
}

#[derive(Clone)]
struct Machines {
    lines: Arc<[Line]>,
    kinds: Arc<[String]>,
    timers: Arc<[String]>,
    nodes: Vec<(Id, String)>,
    /// A message is nothing but its kind.
    messages: Slab<usize>,
}

impl Cluster for Machines {
    fn add(&mut self, id: Id) {
        self.nodes.push((id, "idle".into()));
    }

    fn apply(&mut self, actor: usize, input: Input, turn: Turn) -> Result<Tone, Failure> {
        let (id, state) = &mut self.nodes[actor];
        let input = match input {
            Input::Start => "start",
            Input::Receive { message, .. } => &self.kinds[self.messages.remove(message.index())],
            Input::Expire(slot) => &self.timers[usize::from(slot)],
            Input::Crash => {
                *state = "idle".into();
                ""
            }
            _ => "",
        };
        let applies = |line: &&Line| line.state == *state && line.input == input;
        let Some(line) = self.lines.iter().find(applies) else {
            return Ok(Tone::Quiet);
        };
        let place = |names: &[String], name: &String| names.binary_search(name).unwrap();
        for (verb, name) in &line.steps {
            match verb.as_str() {
                "send" => turn
                    .effects
                    .extend(turn.world.neighbours().into_iter().map(|to| Effect::Send {
                        to,
                        payload: Payload::new(self.messages.insert(place(&self.kinds, name))),
                        kind: place(&self.kinds, name) as u8,
                        heartbeat: false,
                        routine: false,
                    })),
                "set" => turn.effects.push(Effect::SetTimer {
                    slot: place(&self.timers, name) as u8,
                    shortest: WAIT,
                    longest: WAIT,
                }),
                _ => return Err(Text::verbatim(format!("{id} gives up.")).into()),
            }
        }
        state.clone_from(match &line.next[..] {
            [only] => only,
            several => &several[(turn.draw)(several.len() as u32) as usize],
        });
        if let Some(remarks) = turn.remarks {
            let bid = turn.world.rank().0;
            remarks.push(Remark {
                rule: line.text.clone(),
                caption: Text::verbatim(format!("{id}, which bids {bid}, is {state}.")),
                tone: Tone::Plain,
            });
        }
        Ok(Tone::Plain)
    }

    fn timeout(&self, _members: usize, longest_delay: Millis) -> Millis {
        WAIT + longest_delay
    }

    fn copy(&mut self, payload: Payload) -> Payload {
        Payload::new(self.messages.insert(self.messages[payload.index()]))
    }

    fn discard(&mut self, payload: Payload) {
        self.messages.remove(payload.index());
    }

    fn sign_actor(&self, actor: usize, signature: &mut Signature) {
        self.nodes[actor].hash(signature);
    }

    fn sign_message(&self, payload: Payload, signature: &mut Signature) {
        self.messages[payload.index()].hash(signature);
    }

    fn boxed_clone(&self) -> Box<dyn Cluster> {
        Box::new(self.clone())
    }

    fn for_search(&self) -> Box<dyn Search> {
        Box::new(self.clone())
    }

    fn election(&self) -> &dyn Election {
        self
    }
}

impl Describe for Machines {
    fn summary(&self, actor: usize) -> NodeSummary {
        NodeSummary {
            role: Text::verbatim(&self.nodes[actor].1),
            ..NodeSummary::default()
        }
    }

    fn state(&self, actor: usize) -> NodeState {
        self.summary(actor).state(self.belief(actor))
    }

    fn describe(&self, payload: Payload) -> MessageText {
        let label = Text::verbatim(&self.kinds[self.messages[payload.index()]]);
        MessageText {
            short: label.clone(),
            label,
            ..MessageText::default()
        }
    }
}

impl Election for Machines {
    fn belief(&self, actor: usize) -> Belief {
        let (id, state) = &self.nodes[actor];
        Belief {
            leader: (state == "leader").then_some(*id),
            ..Belief::default()
        }
    }
}

impl Search for Machines {
    fn fork(&mut self, actor: usize) -> usize {
        self.nodes.push(self.nodes[actor].clone());
        self.nodes.len() - 1
    }

    fn unfork(&mut self) {
        self.nodes.pop();
    }
}
