//! The costs that theory predicts. They count the announcement, its last hop included.

use super::{floodmax, zookeeper};
use crate::protocol::Order::{Best, Random, Worst};
use crate::protocol::Starters::{All, One};
use crate::protocol::{Costs, Formula, Measures, Size};

pub(super) const CHANG_ROBERTS: Costs = Costs::of(|trial| {
    let two_laps = Formula::exactly("2n", |Size { n, .. }| 2.0 * n);
    let three_laps = Formula::exactly("3n − 1", |Size { n, .. }| 3.0 * n - 1.0);
    let between = Formula::exactly("(5n − 1)/2", |Size { n, .. }| (5.0 * n - 1.0) / 2.0);
    let quadratic = Formula::exactly("n(n + 1)/2 + n", |Size { n, .. }| n * (n + 3.0) / 2.0);
    let mean = Formula::exactly("nHₙ + n", |Size { n, .. }| n * harmonic(n) + n);
    let (messages, time) = match (trial.starters, trial.order) {
        (One, Best) => (two_laps, two_laps),
        (One, Worst) => (three_laps, three_laps),
        (One, Random) => (between, between),
        (All, Best) => (three_laps, two_laps),
        (All, Worst) => (quadratic, two_laps),
        (All, Random) => (mean, two_laps),
    };
    timed(messages, time)
});

pub(super) const LE_LANN: Costs = Costs::of(|trial| {
    let two_laps = Formula::exactly("2n", |Size { n, .. }| 2.0 * n);
    let messages = match trial.starters {
        One => two_laps,
        All => Formula::exactly("2n²", |Size { n, .. }| 2.0 * n * n),
    };
    timed(messages, two_laps)
});

pub(super) const HIRSCHBERG_SINCLAIR: Costs = Costs::of(|_| {
    let bound = |Size { n, .. }| 8.0 * n * (1.0 + n.log2().ceil()) + n;
    timed(Formula::at_most("8n(1 + ⌈lg n⌉) + n", bound), None)
});

pub(super) const PETERSON: Costs = Costs::of(|_| {
    let bound = |Size { n, .. }| 2.0 * n * n.log2().floor() + 3.0 * n;
    timed(Formula::at_most("2n⌊lg n⌋ + 3n", bound), None)
});

pub(super) const BULLY: Costs = Costs::of(|trial| {
    /// The wait for an OK is a round trip and a millisecond, which is a tenth of the lab's hop.
    const T: f64 = 2.1;
    let mean = |Size { n, .. }| (n - 1.0) * (n + 4.0) / 3.0;
    let messages = match (trial.starters, trial.order) {
        (One, Best) => Formula::exactly("n − 1", |Size { n, .. }| n - 1.0),
        (One, Random) => Formula::exactly("(n − 1)(n + 4)/3", mean),
        _ => Formula::exactly("n² − 1", |Size { n, .. }| n * n - 1.0),
    };
    let time = match (trial.starters, trial.order) {
        (All, _) | (One, Best) => Formula::exactly("T + 1", |_| T + 1.0),
        (One, _) => Formula::at_most("T + 2", |_| T + 2.0),
    };
    timed(messages, time)
});

/// Raft and Paxos share these. With rivals, the cost turns on random timers.
pub(super) const QUORUM: Costs = Costs::of(|trial| match trial.starters {
    One => timed(
        Formula::exactly("2(n − 1)", |Size { n, .. }| 2.0 * (n - 1.0)),
        Formula::exactly("3", |_| 3.0),
    ),
    All => Measures::NONE,
});

pub(super) const LEASE: Costs = Costs::of(|trial| match trial.starters {
    One => timed(Formula::exactly("2", |_| 2.0), None),
    All => timed(Formula::exactly("2n", |Size { n, .. }| 2.0 * n), None),
});

pub(super) const FLOODMAX: Costs = Costs {
    variant: Some(floodmax::OPTIMISED),
    ..Costs::shuffled(|trial| {
        let every_link = |Size { m, d, .. }| 2.0 * d * m;
        let diameter = Formula::exactly("d", |Size { d, .. }| d);
        Measures {
            messages: match trial.variant {
                false => Formula::exactly("2dm", every_link),
                true => Formula::at_most("2dm", every_link),
            },
            time: diameter,
            rounds: diameter,
        }
    })
};

pub(super) const ECHO: Costs = Costs::shuffled(|trial| {
    let messages = match trial.starters {
        One => Formula::exactly("2m + n − 1", |Size { n, m, .. }| 2.0 * m + n - 1.0),
        All => Formula::at_most("2mn + n − 1", |Size { n, m, .. }| 2.0 * m * n + n - 1.0),
    };
    timed(messages, None)
});

pub(super) const ITAI_RODEH: Costs = Costs::shuffled(|trial| {
    let two_laps = Formula::exactly("2n", |Size { n, .. }| 2.0 * n);
    let mean = |Size { n, .. }| mean_rounds(n as u32, n as u32);
    match (trial.starters, trial.order) {
        (One, _) => Measures {
            rounds: Formula::exactly("1", |_| 1.0),
            ..timed(two_laps, two_laps)
        },
        (All, Random) => Measures {
            rounds: Formula::exactly("R(n) = 1 + Σ pₖR(k)", mean),
            ..Measures::NONE
        },
        (All, _) => Measures::NONE,
    }
});

pub(super) const OMEGA: Costs = Costs {
    heartbeats: true,
    ..Costs::shuffled(|trial| match trial.starters {
        One => Measures::NONE,
        All => timed(
            Formula::exactly("n(n − 1)", |Size { n, .. }| n * (n - 1.0)),
            None,
        ),
    })
};

pub(super) const ZOOKEEPER: Costs = Costs {
    variant: Some(zookeeper::HERD),
    failover: true,
    ..Costs::of(|trial| match trial.variant {
        false => timed(Formula::exactly("3", |_| 3.0), None),
        true => timed(
            Formula::exactly("4n − 5", |Size { n, .. }| 4.0 * n - 5.0),
            None,
        ),
    })
};

/// This is Itai–Rodeh's mean number of rounds, when `active` nodes roll dice of this many sides.
/// Those that tie for the highest roll are all that is left in the next round.
pub(crate) fn mean_rounds(active: u32, sides: u32) -> f64 {
    /// With no fewer sides than nodes, a larger tie has a chance below 10⁻¹⁸.
    const LARGEST_TIE: u32 = 20;
    let die = f64::from(sides);
    let chance_of_tie = |active: u32, tied: u32| {
        let ways = (0..tied).map(|it| f64::from(active - it) / f64::from(it + 1) / die);
        let rest_below =
            (0..sides).map(|roll| (f64::from(roll) / die).powi((active - tied) as i32));
        ways.product::<f64>() * rest_below.sum::<f64>()
    };
    // A node that has no rival needs no further round.
    let mut means = vec![0.0; 2];
    for active in (2..active.min(LARGEST_TIE + 1)).chain([active]) {
        let later = (2..).zip(&means[2..]);
        let later: f64 = later
            .map(|(tied, mean)| chance_of_tie(active, tied) * mean)
            .sum();
        means.push((1.0 + later) / (1.0 - chance_of_tie(active, active)));
    }
    means[means.len() - 1]
}

fn timed(messages: Option<Formula>, time: Option<Formula>) -> Measures<Option<Formula>> {
    Measures {
        messages,
        time,
        rounds: None,
    }
}

fn harmonic(n: f64) -> f64 {
    (1..=n as u32).map(|k| 1.0 / f64::from(k)).sum()
}
