//! How often Raft's first round elects nobody, against the formula in Ongaro's dissertation.

use crate::protocol::{Epoch, OptionValue};
use crate::sim::NodeVerb::Crash;
use crate::tests::trial::{Trial, setup};

const TRIALS: u64 = 10_000;
/// A hundred times the default, because whole milliseconds make ties and ties bias the rate.
const TIMEOUT: (u32, u32) = (15_000, 30_000);

/// A round splits when so many time out before the first request arrives that too few are left
/// to vote for it. `latency` is the delay over the width of the timeout range.
fn predicted(size: u32, up: u32, latency: f64) -> f64 {
    let too_many = up - size / 2 + 1;
    let choose = |k: u32| {
        (1..=k)
            .map(|i| f64::from(up + 1 - i) / f64::from(i))
            .product::<f64>()
    };
    (too_many - 1..=up)
        .map(|k| choose(k) * latency.powi(k as i32) * (1.0 - latency).powi((up - k) as i32))
        .sum()
}

fn measured(size: u32, up: u32, latency: f64) -> f64 {
    let (shortest, longest) = TIMEOUT;
    let delay = (latency * f64::from(longest - shortest)) as u64;
    let mut setup = setup("raft", size);
    setup.network.delay = (delay, delay);
    setup
        .settings
        .set("timeout", OptionValue::Range(shortest, longest));
    let splits = (0..TRIALS).filter(|&seed| {
        setup.seed = seed;
        let mut trial = Trial::new(&setup);
        for node in up + 1..=size {
            trial.tell(Crash, node);
        }
        let elected = trial.wait_for(10_000_000, |it| !it.leaders().is_empty());
        assert!(elected.is_some(), "seed {seed}");
        trial.epoch(trial.leaders()[0]) != Some(Epoch::from(1))
    });
    splits.count() as f64 / TRIALS as f64
}

#[test]
fn the_formula_gives_the_published_rates() {
    assert!((predicted(5, 4, 0.1) - 0.052).abs() < 0.0005);
    assert!((predicted(5, 4, 0.2) - 0.181).abs() < 0.0005);
}

#[test]
fn the_split_rate_is_within_three_standard_errors_of_the_formula() {
    for (size, up, latency) in [
        (5, 4, 0.1),
        (5, 4, 0.2),
        (5, 5, 0.2),
        (5, 3, 0.1),
        (3, 2, 0.1),
    ] {
        let expected = predicted(size, up, latency);
        let rate = measured(size, up, latency);
        let error = (expected * (1.0 - expected) / TRIALS as f64).sqrt();
        println!("{up} of {size} up, l = {latency}: {rate:.4} against {expected:.4} ± {error:.4}");
        assert!((rate - expected).abs() < 3.0 * error);
    }
}
