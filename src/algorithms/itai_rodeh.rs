//! Itai–Rodeh: nodes without IDs roll dice for one, and those that tie for the highest roll again.
//!
//! A node cannot know its own bid by the number in it. It knows the ring's size, n, so the bid
//! that has made n hops is its own.

#[cfg(test)]
mod tests;

use std::cmp::Ordering::{Equal, Greater, Less};

use crate::properties::sole_leader_properties;
use crate::protocol::{
    Belief, Context, Direction, Field, Figure, Fired, Hazard, Id, Info, Message, Millis,
    NodeSummary, OptionSpec, OptionValue, Protocol, Rounds, Rule, Settings, Sign, Timer, Topology,
    fire, rules,
};
use crate::words::{Text, say};

#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(super) struct ItaiRodeh {
    role: Role,
    /// It last rolled in this round.
    round: u32,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
enum Role {
    #[default]
    Idle,
    /// It is still in the contest, with the number that it rolled.
    Active(u32),
    Passive,
    /// The leader's address is only for show: no rule reads it.
    Decided(Id),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Lap {
    /// Elections are numbered, so that a new one can follow the last.
    election: u32,
    hops: u32,
    news: News,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum News {
    Bid { round: u32, roll: u32, unique: bool },
    Coordinator(Id),
}

const RANGE: OptionSpec = OptionSpec {
    name: "range",
    words: "itai-rodeh-option-range",
    default: OptionValue::Auto(None),
};

impl Protocol for ItaiRodeh {
    const TIMERS: &'static [Timer] = &[];

    /// A node remembers the latest election that it has been in.
    type Durable = u32;
    type Message = Lap;
    /// A die has this many sides, or else n.
    type Options = Option<u32>;

    fn info() -> Info {
        Info {
            takes_ids: true,
            kinds: Info::names(&["election", "coordinator"]),
            options: vec![RANGE],
            rules: Rule::listing(&[
                &[&START, &BUSY, &RELAY, &DISCARD, &YIELD, &TIE, &ROLL_AGAIN],
                &[&WIN, &RECORD, &LAP_DONE, &STALE, &WAIT],
            ]),
            signs: vec![
                Sign::Die.means(say!(itai_rodeh_sign_die)),
                Sign::Badge.means(say!(itai_rodeh_sign_round)),
            ],
            properties: sole_leader_properties(),
            rounds: Some(Rounds::AtOwnPace),
            survives: &[Hazard::Delays],
            name_epoch: |epoch| {
                say!(itai_rodeh_round {
                    round: epoch.number
                })
            },
            ..Info::new("itai-rodeh", say!(itai_rodeh_title), Topology::Ring)
        }
    }

    // ANCHOR: rules
    fn start(&mut self, cx: &mut Context<Self>) -> Fired {
        if self.is_electing() {
            return fire!(BUSY);
        }
        *cx.durable += 1;
        self.round = 0;
        fire!(START, roll = self.roll(cx))
    }

    fn receive(&mut self, cx: &mut Context<Self>, _from: Id, lap: Lap) -> Fired {
        if lap.election > *cx.durable {
            *cx.durable = lap.election;
            self.round = 0;
            self.role = Role::Passive;
        }
        let hops_left = (cx.world.members().len() as u32).checked_sub(lap.hops);
        let Some(hops_left) = hops_left.filter(|_| lap.election == *cx.durable) else {
            return fire!(STALE);
        };
        let is_home = hops_left == 0;
        match (lap.news, self.role) {
            (
                News::Bid {
                    round,
                    roll,
                    unique,
                },
                Role::Active(own),
            ) => match (round, roll).cmp(&(self.round, own)) {
                Less => fire!(DISCARD, own, round = self.round),
                Greater => {
                    self.role = Role::Passive;
                    pass_on(cx, lap.hops, lap.news);
                    fire!(YIELD, own, round = self.round)
                }
                Equal if !is_home => {
                    let unique = false;
                    pass_on(
                        cx,
                        lap.hops,
                        News::Bid {
                            round,
                            roll,
                            unique,
                        },
                    );
                    fire!(TIE, hops = lap.hops)
                }
                Equal if !unique => fire!(ROLL_AGAIN, roll = self.roll(cx), round = self.round),
                Equal => {
                    self.role = Role::Decided(cx.me);
                    pass_on(cx, 0, News::Coordinator(cx.me));
                    fire!(WIN, hops = lap.hops)
                }
            },
            (News::Bid { .. }, Role::Idle | Role::Passive) if !is_home => {
                self.role = Role::Passive;
                pass_on(cx, lap.hops, lap.news);
                fire!(RELAY)
            }
            (News::Bid { .. }, _) => fire!(STALE),
            (News::Coordinator(_), _) if is_home => fire!(LAP_DONE),
            (News::Coordinator(leader), _) => {
                self.role = Role::Decided(leader);
                pass_on(cx, lap.hops, lap.news);
                fire!(RECORD)
            }
        }
    }
    // ANCHOR_END: rules

    fn expire(&mut self, _: &mut Context<Self>, _: Timer) -> Fired {
        unreachable!("it has no timers")
    }

    fn restart(&mut self, _: &mut Context<Self>) -> Fired {
        fire!(WAIT)
    }

    fn options(settings: &Settings) -> Option<u32> {
        settings.limit(&RANGE)
    }

    /// It allows five laps, so that an election is called endless only after forty rounds of ties.
    fn timeout(_: &Option<u32>, members: usize, longest_delay: Millis) -> Millis {
        5 * members as u64 * longest_delay
    }

    fn boot(&mut self, _: &mut Context<Self>, leader: Option<Id>) {
        self.role = leader.map_or(Role::Idle, Role::Decided);
    }

    fn assert_invariants(&self, cx: &Context<Self>) {
        if let Role::Active(roll) = self.role {
            assert!(roll > 0 && self.round > 0, "an active node has rolled");
            assert!(*cx.durable > 0, "it rolls within an election");
        }
    }

    fn belief(&self, _me: Id, _: &u32) -> Belief {
        Belief {
            leader: match self.role {
                Role::Decided(leader) => Some(leader),
                _ => None,
            },
            electing: self.is_electing(),
            // The explorer's bound on terms then bounds the rounds.
            epoch: self.die().map(|_| self.round.into()),
            ..Belief::default()
        }
    }

    fn round(&self) -> u32 {
        self.round
    }

    fn summary(&self, me: Id, _: &u32) -> NodeSummary {
        let badge = (self.die()).map(|_| say!(itai_rodeh_round { round: self.round }));
        NodeSummary {
            role: match self.role {
                Role::Idle => say!(role_idle),
                Role::Active(_) => say!(role_active),
                Role::Passive => say!(role_passive),
                Role::Decided(leader) if leader == me => say!(role_leader),
                Role::Decided(_) => say!(role_follower),
            },
            badge: badge.unwrap_or_default(),
            fields: vec![
                Field::new(say!(field_round), self.round),
                Field::new(say!(field_roll), self.die()),
            ],
        }
    }

    fn figure(&self, _: &u32, _: &Option<u32>, _crashed: bool) -> Figure {
        Figure {
            die: self.die(),
            ..Figure::default()
        }
    }
}

impl ItaiRodeh {
    /// The node begins its next round, and returns the number that it rolled.
    fn roll(&mut self, cx: &mut Context<Self>) -> u32 {
        let sides = cx.options.unwrap_or(cx.world.members().len() as u32);
        let round = self.round + 1;
        let roll = cx.draw(sides) + 1;
        let unique = true;
        self.round = round;
        self.role = Role::Active(roll);
        pass_on(
            cx,
            0,
            News::Bid {
                round,
                roll,
                unique,
            },
        );
        roll
    }

    fn die(&self) -> Option<u32> {
        match self.role {
            Role::Active(roll) => Some(roll),
            _ => None,
        }
    }

    fn is_electing(&self) -> bool {
        matches!(self.role, Role::Active(_) | Role::Passive)
    }
}

/// A node that is skipped counts as a hop, so that a lap is still n hops.
fn pass_on(cx: &mut Context<ItaiRodeh>, hops_so_far: u32, news: News) {
    let hop = cx.world.successor(Direction::Clockwise, None);
    let is_member = |id: &&Id| cx.world.members().binary_search(id).is_ok();
    let hops = hops_so_far + 1 + hop.skipped.iter().filter(is_member).count() as u32;
    let election = *cx.durable;
    cx.send(
        hop.next.unwrap_or(cx.me),
        Lap {
            election,
            hops,
            news,
        },
    );
}

impl Message for Lap {
    fn kind(&self) -> u8 {
        matches!(self.news, News::Coordinator(_)).into()
    }

    fn label(&self) -> Text {
        match self.news {
            News::Bid {
                round,
                roll,
                unique,
            } => say!(itai_rodeh_bid {
                round,
                roll,
                unique
            }),
            News::Coordinator(_) => Text::verbatim("COORDINATOR"),
        }
    }

    fn short_label(&self) -> String {
        match self.news {
            News::Bid { roll, unique, .. } => format!("B{roll}{}", if unique { "" } else { "=" }),
            News::Coordinator(_) => "C".into(),
        }
    }

    fn details(&self) -> Vec<Field> {
        let hops = Field::new(say!(field_hop), self.hops);
        match self.news {
            News::Bid {
                round,
                roll,
                unique,
            } => vec![
                Field::new(say!(field_round), round),
                Field::new(say!(field_roll), roll),
                hops,
                Field::new(say!(field_unique), unique),
            ],
            News::Coordinator(_) => vec![hops],
        }
    }
}

rules! {
    START = "itai-rodeh-start"(roll), Plain;
    BUSY = "itai-rodeh-busy"(), Plain;
    RELAY = "itai-rodeh-relay"(), Plain;
    DISCARD = "itai-rodeh-discard"(own, round), Discard;
    YIELD = "itai-rodeh-yield"(own, round), Plain;
    TIE = "itai-rodeh-tie"(hops), Replace;
    ROLL_AGAIN = "itai-rodeh-roll-again"(roll, round), Replace;
    WIN = "itai-rodeh-win"(hops), Elected;
    RECORD = "itai-rodeh-record"(), Plain;
    LAP_DONE = "itai-rodeh-lap-done"(), Plain;
    STALE = "itai-rodeh-stale"(), Discard;
    WAIT = "itai-rodeh-wait"(), Plain;
}
