//! What an algorithm says its elections cost, for the lab to hold its measurements against.
#![cfg_attr(not(feature = "lab"), allow(dead_code))]

use serde::{Deserialize, Serialize};

use super::OptionSpec;

#[derive(Clone, Copy)]
pub(crate) struct Costs {
    pub formulas: fn(Trial) -> Measures<Option<Formula>>,
    /// A switch that changes the cost. A sweep measures with it and without.
    pub variant: Option<OptionSpec>,
    /// What is measured is the replacing of a leader that crashes, and not a first election.
    pub failover: bool,
    /// It sends nothing but heartbeats, so they count.
    pub heartbeats: bool,
    /// Its best and worst cases are sought only among shuffled runs, and not among the classic rings.
    pub only_shuffled: bool,
}

impl Costs {
    /// Such an algorithm is measured all the same.
    pub const UNKNOWN: Costs = Costs::of(|_| Measures::NONE);

    pub const fn of(formulas: fn(Trial) -> Measures<Option<Formula>>) -> Costs {
        Costs {
            formulas,
            variant: None,
            failover: false,
            heartbeats: false,
            only_shuffled: false,
        }
    }

    pub const fn shuffled(formulas: fn(Trial) -> Measures<Option<Formula>>) -> Costs {
        Costs {
            only_shuffled: true,
            ..Costs::of(formulas)
        }
    }
}

/// The kind of election that a formula is about.
#[derive(Clone, Copy)]
pub(crate) struct Trial {
    pub starters: Starters,
    pub order: Order,
    /// [`Costs::variant`] is on.
    pub variant: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[cfg_attr(not(target_arch = "wasm32"), derive(clap::ValueEnum))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Order {
    Best,
    Worst,
    Random,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[cfg_attr(not(target_arch = "wasm32"), derive(clap::ValueEnum))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Starters {
    One,
    All,
}

#[derive(Clone, Copy, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct Measures<T> {
    pub messages: T,
    /// Until the last message has arrived and every node knows the leader. It is measured in
    /// milliseconds, and a formula gives it in hops.
    pub time: T,
    pub rounds: T,
}

impl<T> Measures<Option<T>> {
    pub const NONE: Self = Measures {
        messages: None,
        time: None,
        rounds: None,
    };
}

impl<T> Measures<T> {
    pub fn map<U>(self, change: impl Fn(T) -> U) -> Measures<U> {
        Measures {
            messages: change(self.messages),
            time: change(self.time),
            rounds: change(self.rounds),
        }
    }
}

/// A network's size: `n` nodes, `m` edges, and diameter `d`.
#[derive(Clone, Copy)]
pub(crate) struct Size {
    pub n: f64,
    /// This and the next are 0 unless the algorithm runs on any graph.
    pub m: f64,
    pub d: f64,
}

#[derive(Clone, Copy)]
pub(crate) struct Formula {
    pub notation: &'static str,
    pub value: fn(Size) -> f64,
    pub is_upper_bound: bool,
}

impl Formula {
    /// The cost itself, or its mean where chance has a part.
    pub fn exactly(notation: &'static str, value: fn(Size) -> f64) -> Option<Formula> {
        Some(Formula {
            notation,
            value,
            is_upper_bound: false,
        })
    }

    pub fn at_most(notation: &'static str, value: fn(Size) -> f64) -> Option<Formula> {
        Some(Formula {
            notation,
            value,
            is_upper_bound: true,
        })
    }
}
