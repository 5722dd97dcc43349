//! Makes a random schedule: a burst of faults, then calm.
//!
//! Each fault is chosen while the run is going, so it can aim at a leader or at a message in flight.

use strum::VariantArray;

use super::dice::Dice;
use crate::protocol::{Algorithm, Handover, Hazard, Id, Info, Millis, OptionValue, Shape};
use crate::sim::{
    Action, Event, MessagePick, MessageVerb, NetworkChange, NodeVerb, Run, Setup, Side, Sim, Status,
};

/// No healthy schedule comes near this many steps between two events. A message that circles with no delay does.
const MAX_STEPS: u64 = 500_000;
const IDS: u32 = 12;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Fault {
    Start,
    Crash,
    Restart,
    /// A crash and a restart at one instant, so that messages meet a node that has just forgotten.
    Reboot,
    Pause,
    Resume,
    Partition,
    Cut,
    Heal,
    Drop,
    Delay,
    Duplicate,
    /// Loss, duplication, jitter beyond what the nodes expect, and reordering.
    Weather,
    EarlyTimer,
    Join,
    Leave,
    Write,
    Transfer,
    Clock,
    /// It is not among [`Fault::ALL`], as no algorithm that saves anything promises to survive it.
    Wipe,
}

impl Fault {
    pub const ALL: &[Fault] = {
        use Fault::*;
        &[
            Start, Crash, Restart, Reboot, Pause, Resume, Partition, Cut, Heal, Drop, Delay,
            Duplicate, Weather, EarlyTimer, Join, Leave, Write, Transfer, Clock,
        ]
    };

    pub fn is_survived_by(self, info: &Info) -> bool {
        use {Fault::*, Hazard::*};
        let hazards: &[Hazard] = match self {
            Start | Write | Transfer | Heal => &[],
            Crash | Restart | Reboot | Join | Leave | Wipe => &[Crashes],
            Partition | Cut | Drop => &[Loss],
            Pause | Resume | Delay | EarlyTimer | Clock => &[Delays],
            Duplicate => &[Copies],
            Weather => &[Loss, Delays, Copies],
        };
        hazards.iter().all(|&it| info.survives(it))
    }
}

pub(crate) struct FaultSchedule {
    pub run: Run,
    pub sim: Sim,
    dice: Dice,
    now: Millis,
    /// A delayed message is a fault that lasts until it arrives.
    delays_end: Millis,
    last_event_step: u64,
}

impl FaultSchedule {
    /// Runs the schedule that `seed` picks, up to the moment when calm begins.
    pub fn draw(
        algorithm: &Algorithm,
        faults: &[Fault],
        off: Option<&str>,
        seed: u64,
    ) -> FaultSchedule {
        let mut dice = Dice::new(seed);
        let setup = random_setup(algorithm, off, &mut dice);
        let mut schedule = FaultSchedule {
            sim: Sim::new(&setup),
            run: Run {
                setup,
                events: Vec::new(),
                until: None,
            },
            dice,
            now: 0,
            delays_end: 0,
            last_event_step: 0,
        };
        // A few kinds of fault, many times over, reach deeper than a little of everything.
        let kinds = schedule.dice.between(2, 12);
        let mix: Vec<Fault> = (0..kinds).map(|_| *schedule.dice.pick(faults)).collect();
        let hurry = *schedule.dice.pick(&[0.3, 0.7, 0.95]);
        // Lost entries and stale writes show only if clients keep writing.
        let busy = faults.contains(&Fault::Write) && schedule.dice.chance(0.4);
        for _ in 0..schedule.dice.between(1, 60) {
            schedule.wait(hurry);
            let fault = *schedule.dice.pick(&mix);
            schedule.strike(fault);
            if busy {
                schedule.write_to_every_leader();
            }
        }
        schedule.now = schedule.now.max(schedule.delays_end);
        schedule.wait(hurry);
        schedule.calm();
        // Such an algorithm waits to be told that it needs a leader.
        if !algorithm.info.survives(Hazard::Crashes) {
            schedule.strike(Fault::Start);
        }
        if busy {
            schedule.write_to_every_leader();
        }
        schedule
    }

    pub fn is_runaway(&self) -> bool {
        self.sim.position().step - self.last_event_step >= MAX_STEPS
    }

    /// Lets about one message's flight pass, or else about a timeout.
    fn wait(&mut self, hurry: f64) {
        let longest = if self.dice.chance(hurry) {
            self.sim.roster.longest_delay()
        } else {
            2 * self.sim.timeout()
        };
        self.now += self.dice.between(0, longest);
        if let Some(just_before) = self.now.checked_sub(1) {
            while !self.is_runaway() && self.sim.step(&self.run.events, just_before) {}
        }
    }

    fn apply(&mut self, action: Action) {
        if !self.is_runaway() {
            self.run.events.push(Event::new(self.now, action));
            self.sim.step(&self.run.events, self.now);
            self.last_event_step = self.sim.position().step;
        }
    }

    /// `None` if there is nothing for this fault to strike.
    fn strike(&mut self, fault: Fault) -> Option<()> {
        use Status::{Crashed, Paused, Up};
        let action = match fault {
            Fault::Start => Action::Node(NodeVerb::Start, self.node(Up)?),
            Fault::Crash => Action::Node(NodeVerb::Crash, self.victim()?),
            Fault::Restart => Action::Node(NodeVerb::Restart, self.actor(Crashed)?),
            Fault::Reboot => {
                let victim = self.victim()?;
                self.apply(Action::Node(NodeVerb::Crash, victim));
                Action::Node(NodeVerb::Restart, victim)
            }
            Fault::Pause => Action::Node(NodeVerb::Pause, self.victim()?),
            Fault::Resume => Action::Node(NodeVerb::Resume, self.actor(Paused)?),
            Fault::Partition => self.partition()?,
            Fault::Cut => {
                let (from, to) = (self.victim()?, self.actor(Up)?);
                (from != to).then_some(Action::Cut { from, to })?
            }
            Fault::Heal => Action::Heal,
            Fault::Drop => Action::Message(MessageVerb::Drop, self.message()?),
            Fault::Delay => {
                let extra = self.dice.between(1, 3 * self.sim.timeout());
                let delay = Action::Message(MessageVerb::Delay(extra), self.message()?);
                let last_due = self.sim.messages().iter().map(|it| it.due_at).max()?;
                self.delays_end = self.delays_end.max(last_due + extra);
                delay
            }
            Fault::Duplicate => Action::Message(MessageVerb::Duplicate, self.message()?),
            Fault::Weather => Action::Network(self.weather()),
            Fault::EarlyTimer => Action::Fire {
                node: self.node(Up)?,
                timer: None,
            },
            Fault::Join => Action::Join {
                node: Id(self.dice.between(0, IDS.into()) as u32),
                after: self.node(Up),
            },
            Fault::Leave => Action::Node(NodeVerb::Leave, self.leaver()?),
            Fault::Write => Action::Write(self.dice.any(&self.sim.leaders())?, None),
            Fault::Transfer => self.transfer()?,
            Fault::Clock => Action::Clock(self.victim()?, *self.dice.pick(&[0.5, 0.9, 1.1, 3.0])),
            Fault::Wipe => {
                let victim = self.victim().filter(|id| id.is_node())?;
                self.apply(Action::Node(NodeVerb::Crash, victim));
                self.apply(Action::Node(NodeVerb::Wipe, victim));
                Action::Node(NodeVerb::Restart, victim)
            }
        };
        self.apply(action);
        Some(())
    }

    fn transfer(&mut self) -> Option<Action> {
        let leader = self.dice.any(&self.sim.leaders())?;
        let heir = match self.sim.info.handover? {
            Handover::Heir => Some(self.node(Status::Up).filter(|&it| it != leader)?),
            Handover::Release => None,
        };
        Some(Action::Transfer(leader, heir))
    }

    fn write_to_every_leader(&mut self) {
        for leader in self.sim.leaders() {
            self.apply(Action::Write(leader, None));
        }
    }

    /// Ends every fault, except that some nodes stay down if enough are left to elect a leader.
    fn calm(&mut self) {
        let network = self.run.setup.network;
        self.apply(Action::Heal);
        self.apply(Action::Network(NetworkChange {
            delay: Some(network.delay),
            loss: Some(0.0),
            duplicate: Some(0.0),
            fifo: Some(true),
        }));
        for id in self.actors(Status::Paused) {
            self.apply(Action::Node(NodeVerb::Resume, id));
        }
        for actor in 0..self.sim.roster.actor_count() {
            if self.sim.clock_rate(actor) != 1.0 {
                self.apply(Action::Clock(self.sim.roster.id(actor), 1.0));
            }
        }
        let mut down = self.actors(Status::Crashed);
        self.dice.shuffle(&mut down);
        for id in down {
            // Changes of the voters that are still to come may need any node.
            let needed = self.sim.cluster.election().dismisses() || !self.allows_election();
            if needed || self.dice.chance(0.3) {
                self.apply(Action::Node(NodeVerb::Restart, id));
            }
        }
    }

    /// Nodes and services.
    fn allows_election(&self) -> bool {
        let sides = Side::all(&self.sim, &self.sim.roster);
        sides.iter().any(|side| side.obstacle(&|_| true).is_none())
    }

    fn actors(&self, status: Status) -> Vec<Id> {
        let roster = &self.sim.roster;
        let actors = (0..roster.actor_count()).filter(|&it| roster.status(it) == status);
        actors.map(|actor| roster.id(actor)).collect()
    }

    fn actor(&mut self, status: Status) -> Option<Id> {
        self.dice.any(&self.actors(status))
    }

    fn node(&mut self, status: Status) -> Option<Id> {
        let mut nodes = self.actors(status);
        nodes.retain(|id| id.is_node());
        self.dice.any(&nodes)
    }

    /// A leader, a node that has just spoken, or anyone.
    fn victim(&mut self) -> Option<Id> {
        let busy = match self.dice.between(0, 2) {
            0 => self.dice.any(&self.sim.leaders()),
            1 => self.message().map(|message| message.from),
            _ => None,
        };
        busy.or_else(|| self.actor(Status::Up))
    }

    /// Someone who can go and still leave enough of the first nodes to elect a leader.
    fn leaver(&mut self) -> Option<Id> {
        let leaver = self.victim().filter(|id| id.is_node())?;
        if self.sim.cluster.election().dismisses() {
            return self.actors(Status::Up).contains(&leaver).then_some(leaver);
        }
        let (founders, members) = (&self.run.setup.nodes, self.sim.roster.members());
        let stays = |id: &&Id| **id != leaver && members.contains(id);
        let needed = if self.sim.info.votes {
            founders.len() / 2 + 1
        } else {
            1
        };
        (founders.iter().filter(stays).count() >= needed).then_some(leaver)
    }

    fn message(&mut self) -> Option<MessagePick> {
        let name = self.dice.any(&self.sim.messages())?.name;
        let kind = self.sim.info.all_kinds().position(|kind| kind == name.kind);
        Some(MessagePick {
            from: name.from,
            to: name.to,
            kind: kind.map(|kind| kind as u8),
            nth: Some(name.nth),
        })
    }

    fn partition(&mut self) -> Option<Action> {
        let mut groups = vec![Vec::new(); self.dice.between(2, 3) as usize];
        let services = self
            .sim
            .info
            .service_ids()
            .filter(|_| self.dice.chance(0.3));
        let mut ids: Vec<Id> = services.collect();
        ids.extend(self.sim.roster.members());
        for id in ids {
            let side = self.dice.between(1, groups.len() as u64) - 1;
            groups[side as usize].push(id);
        }
        groups.retain(|group| !group.is_empty());
        (groups.len() > 1).then_some(Action::Partition(groups))
    }

    fn weather(&mut self) -> NetworkChange {
        let longest = self.dice.between(1, 4 * self.sim.roster.longest_delay());
        NetworkChange {
            delay: Some((self.dice.between(0, longest), longest)),
            loss: Some(*self.dice.pick(&[0.0, 0.05, 0.3])),
            duplicate: Some(*self.dice.pick(&[0.0, 0.05, 0.2])),
            fifo: Some(self.dice.chance(0.5)),
        }
    }
}

/// Failure detection is on. Any other option that is off by default may be on too, if it is safe.
fn random_setup(algorithm: &Algorithm, off: Option<&str>, dice: &mut Dice) -> Setup {
    let mut setup = Setup::new(algorithm);
    setup.nodes = dice
        .order(IDS)
        .into_iter()
        .map(|Id(id)| Id(id - 1))
        .collect();
    setup
        .nodes
        .truncate(*dice.pick(&[1, 2, 3, 3, 3, 4, 5, 5, 6, 8]));
    setup.leader = dice.any(&setup.nodes).filter(|_| dice.chance(0.6));
    setup.seed = dice.between(0, 999_999);
    setup.network.delay = *dice.pick(&[(10, 10), (10, 10), (5, 15), (1, 20), (0, 3), (0, 0)]);
    for spec in &algorithm.info.options {
        let is_detection = algorithm.info.detection == Some(spec.name);
        let is_safe = spec.name != "commit_old_terms";
        if spec.default == OptionValue::Flag(false) && is_safe && (is_detection || dice.chance(0.3))
        {
            setup.settings.set(spec.name, OptionValue::Flag(true));
        }
    }
    if algorithm.info.any_graph {
        setup.topology = algorithm.info.shaped(*dice.pick(Shape::VARIANTS));
    }
    if let Some(option) = off {
        setup.settings.set(option, OptionValue::Flag(false));
    }
    setup
}
