//! A run that a test steers as it goes.

use crate::protocol::{Epoch, Id, Millis, OptionValue};
use crate::sim::{Action, Event, Happening, MessagePick, MessageVerb, NodeVerb, Setup, Sim};
use crate::tests::{agreed_leader, algorithm, ascending};

/// Nodes 1 to `size`, with every other setting at its default.
pub fn setup(name: &str, size: u32) -> Setup {
    Setup {
        nodes: ascending(size),
        ..Setup::new(algorithm(name))
    }
}

/// The highest node leads from the start.
pub fn led(name: &str, size: u32) -> Setup {
    Setup {
        leader: Some(Id(size)),
        ..setup(name, size)
    }
}

pub fn with(mut setup: Setup, option: &str, on: bool) -> Setup {
    assert!(setup.settings.get(option).is_some(), "no option {option}");
    setup.settings.set(option, OptionValue::Flag(on));
    setup
}

/// The set-up of a scenario's text, or of a built-in lesson.
pub fn given(source: &str) -> Setup {
    crate::scenario::Scenario::open(source)
        .unwrap()
        .scenario
        .run
        .setup
}

pub struct Trial {
    pub sim: Sim,
    events: Vec<Event>,
}

impl Trial {
    pub fn new(setup: &Setup) -> Trial {
        let sim = Sim::new(setup);
        let events = Vec::new();
        Trial { sim, events }
    }

    /// No message arrives and no timer fires unless the test says so.
    pub fn scripted(setup: &Setup) -> Trial {
        let mut trial = Trial::new(setup);
        trial.act(Action::Manual(true));
        trial
    }

    /// Applies an action now, and names the rules that fired.
    pub fn act(&mut self, action: Action) -> Vec<String> {
        self.events.push(Event::new(self.sim.now(), action));
        let record = self.sim.recorded_step(&self.events, self.sim.now());
        let rule = |happening| match happening {
            Happening::Refused(why) => panic!("{:?}: {why:?}", self.events.last()),
            Happening::Fired(remark) => Some(self.sim.info.rule(&remark.rule)?.name.to_string()),
            _ => None,
        };
        let happenings = record.unwrap().happenings;
        happenings.into_iter().filter_map(rule).collect()
    }

    pub fn tell(&mut self, verb: NodeVerb, node: u32) -> Vec<String> {
        self.act(Action::Node(verb, Id(node)))
    }

    pub fn write(&mut self, node: u32) -> Vec<String> {
        self.act(Action::Write(Id(node), None))
    }

    pub fn reboot(&mut self, node: u32) {
        self.tell(NodeVerb::Crash, node);
        self.tell(NodeVerb::Restart, node);
    }

    pub fn isolate(&mut self, nodes: &[u32]) {
        let group = nodes.iter().copied().map(Id).collect();
        self.act(Action::Partition(vec![group]));
    }

    pub fn cut(&mut self, from: u32, to: u32) {
        let from = Id(from);
        let to = Id(to);
        self.act(Action::cut(from, to));
    }

    pub fn fire(&mut self, node: u32, timer: &str) -> Vec<String> {
        let found = self.sim.info.timers.iter().position(|it| it.name == timer);
        let node = Id(node);
        let timer = Some(found.unwrap() as u8);
        self.act(Action::Fire { node, timer })
    }

    /// Does something to the oldest message on a link.
    pub fn touch(&mut self, verb: MessageVerb, from: u32, to: u32) -> Vec<String> {
        let pick = MessagePick {
            from: Id(from),
            to: Id(to),
            kind: None,
            nth: None,
        };
        self.act(Action::Message(verb, pick))
    }

    pub fn deliver(&mut self, from: u32, to: u32) -> Vec<String> {
        self.touch(MessageVerb::Deliver, from, to)
    }

    /// Delivers messages between these nodes until there are none, and drops all others.
    pub fn talk(&mut self, nodes: &[u32]) {
        while let Some(message) = self.sim.messages().first() {
            let Id(from) = message.name.from;
            let Id(to) = message.name.to;
            if nodes.contains(&from) && nodes.contains(&to) {
                self.deliver(from, to);
            } else {
                self.touch(MessageVerb::Drop, from, to);
            }
        }
    }

    pub fn wait(&mut self, span: Millis) {
        self.wait_for(span, |_| false);
    }

    /// How long it took for `done` to hold, if it did within `span`.
    pub fn wait_for(&mut self, span: Millis, done: impl Fn(&Trial) -> bool) -> Option<Millis> {
        let began = self.sim.now();
        while !done(self) {
            if !self.sim.step(&self.events, began + span) {
                self.sim.idle_until(&self.events, began + span);
                return None;
            }
        }
        Some(self.sim.now() - began)
    }

    pub fn actor(&self, node: u32) -> usize {
        self.sim.roster.find(Id(node)).unwrap()
    }

    pub fn leaders(&self) -> Vec<u32> {
        self.sim.leaders().iter().map(|id| id.0).collect()
    }

    pub fn agreed_leader(&self) -> Option<u32> {
        agreed_leader(&self.sim).map(|leader| leader.0)
    }

    pub fn epoch(&self, node: u32) -> Option<Epoch> {
        self.sim.cluster.election().belief(self.actor(node)).epoch
    }

    /// A cell of the table that the page shows.
    pub fn field(&self, node: u32, name: &str) -> String {
        let fields = self.sim.cluster.summary(self.actor(node)).fields;
        fields
            .into_iter()
            .find(|it| it.name.to_string() == name)
            .unwrap()
            .value
            .to_string()
    }

    /// A key of the node's state, as reports give it.
    pub fn state(&self, node: u32, key: &str) -> serde_json::Value {
        self.sim.cluster.state(self.actor(node))[key].clone()
    }

    pub fn violations(&self) -> Vec<&str> {
        self.sim
            .violations
            .iter()
            .map(|it| it.property.as_str())
            .collect()
    }
}
