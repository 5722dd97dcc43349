//! FloodMax: each round, tell every neighbour the largest ID seen so far. After as many rounds as
//! the network's diameter, every node has seen the largest of all.
//!
//! It is synchronous: all nodes start together, and a round lasts as long as the longest delay.

#[cfg(test)]
mod tests;

use crate::properties::sole_leader_properties;
use crate::protocol::{
    Belief, Bid, Context, Field, Figure, Fired, Hazard, Id, Info, Message, MessageStyle, Millis,
    NodeSummary, OptionSpec, OptionValue, Protocol, Rounds, Rule, Settings, Shape, Sign, Stamp,
    Timer, Topology, fire, rules,
};
use crate::words::{Text, say};

#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(super) struct FloodMax {
    /// Once the node has decided, this stays at the last round.
    round: u32,
    running: bool,
    largest: Option<Bid>,
    /// `largest` grew in this round.
    grew: bool,
    /// Messages for the next round may come early, and it keeps the largest.
    early: Option<Bid>,
    leader: Option<Id>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Flood {
    round: u32,
    bid: Bid,
}

#[derive(Clone)]
pub(super) struct Options {
    diameter: Option<u32>,
    optimised: bool,
}

const DIAMETER: OptionSpec = OptionSpec {
    name: "diameter",
    words: "floodmax-option-diameter",
    default: OptionValue::Auto(None),
};

pub(super) const OPTIMISED: OptionSpec = OptionSpec {
    name: "optimised",
    words: "floodmax-option-optimised",
    default: OptionValue::Flag(false),
};

const ROUND_TIMER: Timer = Timer {
    slot: 0,
    name: "round",
    words: "timer-round",
    routine: false,
};

impl Protocol for FloodMax {
    const TIMERS: &'static [Timer] = &[ROUND_TIMER];

    type Durable = ();
    type Message = Flood;
    type Options = Options;

    fn info() -> Info {
        let grid = Topology::Shaped(Shape::Grid);
        Info {
            any_graph: true,
            takes_ids: true,
            max_nodes: 200,
            kinds: Info::names(&["flood"]),
            options: vec![DIAMETER, OPTIMISED],
            rules: Rule::listing(&[
                &[&START, &KEEP, &IGNORE, &SPREAD, &REPEAT, &KEEP_QUIET],
                &[&WIN, &FOLLOW, &HOLD, &MISS, &SIT_OUT],
            ]),
            signs: vec![Sign::Stamp.means(say!(floodmax_sign_largest))],
            properties: sole_leader_properties(),
            rounds: Some(Rounds::Synchronous),
            survives: &[Hazard::Copies],
            ..Info::new("floodmax", say!(floodmax_title), grid)
        }
    }

    // ANCHOR: rules
    fn start(&mut self, cx: &mut Context<Self>) -> Fired {
        *self = FloodMax {
            running: true,
            largest: Some(cx.bid()),
            ..FloodMax::default()
        };
        self.begin_round(cx, true);
        fire!(START, rounds = last_round(cx))
    }

    fn receive(&mut self, _: &mut Context<Self>, _: Id, Flood { round, bid }: Flood) -> Fired {
        if self.running && round == self.round {
            if self.consider(bid) {
                fire!(KEEP)
            } else {
                fire!(IGNORE)
            }
        } else if self.running && round == self.round + 1 {
            self.early = self.early.max(Some(bid));
            fire!(HOLD, round)
        } else {
            fire!(MISS, round)
        }
    }

    fn expire(&mut self, cx: &mut Context<Self>, _: Timer) -> Fired {
        let ended = self.round;
        let grew = self.grew;
        if ended >= last_round(cx) {
            return self.decide(cx.me);
        }
        let sends = grew || !cx.options.optimised;
        self.begin_round(cx, sends);
        match (grew, sends) {
            (true, _) => fire!(SPREAD, round = ended),
            (false, true) => fire!(REPEAT),
            (false, false) => fire!(KEEP_QUIET),
        }
    }
    // ANCHOR_END: rules

    fn restart(&mut self, _: &mut Context<Self>) -> Fired {
        fire!(SIT_OUT)
    }

    fn options(settings: &Settings) -> Options {
        Options {
            diameter: settings.limit(&DIAMETER),
            optimised: settings.flag(&OPTIMISED),
        }
    }

    /// A change may take a whole election to come to light.
    fn timeout(options: &Options, members: usize, longest_delay: Millis) -> Millis {
        (options.diameter.map_or(members as u64, u64::from) + 1) * longest_delay
    }

    fn boot(&mut self, _: &mut Context<Self>, leader: Option<Id>) {
        self.leader = leader;
    }

    fn assert_invariants(&self, cx: &Context<Self>) {
        if self.running {
            let largest = self.largest.map(|it| it.rank);
            assert!(largest >= Some(cx.bid().rank), "it has seen its own ID");
            assert!(self.leader.is_none(), "it decides only at the end");
        }
    }

    fn belief(&self, _me: Id, _: &()) -> Belief {
        Belief {
            leader: self.leader,
            electing: self.running,
            ..Belief::default()
        }
    }

    fn round(&self) -> u32 {
        self.round
    }

    fn summary(&self, me: Id, _: &()) -> NodeSummary {
        NodeSummary {
            role: match self.leader {
                Some(leader) if leader == me => say!(role_leader),
                Some(_) => say!(role_follower),
                None if self.running => say!(role_participant),
                None => say!(role_idle),
            },
            badge: Text::default(),
            fields: vec![
                Field::new(say!(field_round), self.round),
                Field::new(say!(field_largest), self.largest.map(|it| it.rank.0)),
            ],
        }
    }

    fn figure(&self, _: &(), _: &Options, _crashed: bool) -> Figure {
        let stamp = |Bid { rank, .. }| Stamp {
            label: say!(floodmax_stamp { largest: rank.0 }),
            short: rank.0.into(),
            shade: rank.0,
        };
        Figure {
            stamp: self.largest.map(stamp),
            ..Figure::default()
        }
    }
}

impl FloodMax {
    fn begin_round(&mut self, cx: &mut Context<Self>, sends: bool) {
        self.round += 1;
        self.grew = false;
        if let Some(bid) = self.largest.filter(|_| sends) {
            let round = self.round;
            for neighbour in cx.world.neighbours() {
                cx.send(neighbour, Flood { round, bid });
            }
        }
        if let Some(bid) = self.early.take() {
            self.consider(bid);
        }
        cx.set_timer(ROUND_TIMER, cx.world.longest_delay());
    }

    /// The result says whether the bid is the largest so far.
    fn consider(&mut self, bid: Bid) -> bool {
        let is_larger = self.largest.is_none_or(|largest| bid.rank > largest.rank);
        if is_larger {
            self.largest = Some(bid);
            self.grew = true;
        }
        is_larger
    }

    fn decide(&mut self, me: Id) -> Fired {
        self.running = false;
        self.leader = self.largest.map(|it| it.node);
        if self.leader == Some(me) {
            fire!(WIN, rounds = self.round)
        } else {
            fire!(FOLLOW)
        }
    }
}

fn last_round(cx: &Context<FloodMax>) -> u32 {
    cx.options.diameter.unwrap_or(cx.world.diameter()).max(1)
}

impl Message for Flood {
    fn kind(&self) -> u8 {
        0
    }

    fn label(&self) -> Text {
        Text::verbatim(format!("FLOOD({})", self.bid.rank.0))
    }

    fn short_label(&self) -> String {
        self.bid.rank.0.to_string()
    }

    fn style(&self) -> MessageStyle {
        MessageStyle::shaded(self.bid.rank.0)
    }

    fn details(&self) -> Vec<Field> {
        vec![
            Field::new(say!(field_round), self.round),
            Field::new(say!(field_largest), self.bid.rank.0),
        ]
    }
}

rules! {
    START = "floodmax-start"(rounds), Plain;
    KEEP = "floodmax-keep"(), Plain;
    IGNORE = "floodmax-ignore"(), Discard;
    SPREAD = "floodmax-spread"(round), Plain;
    REPEAT = "floodmax-repeat"(), Plain;
    KEEP_QUIET = "floodmax-keep-quiet"(), Plain;
    WIN = "floodmax-win"(rounds), Elected;
    FOLLOW = "floodmax-follow"(), Plain;
    HOLD = "floodmax-hold"(round), Plain;
    MISS = "floodmax-miss"(round), Lost;
    SIT_OUT = "floodmax-sit-out"(), Plain;
}
