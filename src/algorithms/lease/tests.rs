//! Leases: who gives up first.

use crate::protocol::{Epoch, Id, OptionValue};
use crate::sim::{Action, MessageVerb};
use crate::tests::trial::{Trial, led};

const LOCK: u32 = Id::LOCK.0;

impl Trial {
    fn lease_ends(&self, actor: u32) -> Option<u64> {
        let timers = self.sim.timers_of(self.actor(actor));
        let clocks = timers.filter(|it| !self.sim.info.timers[usize::from(it.slot)].routine);
        clocks.map(|clock| clock.due).min()
    }

    fn a_holder_outlasts_the_service(&self) -> bool {
        self.leaders().into_iter().any(|holder| {
            self.field(LOCK, "Lease holder") != format!("P{holder}")
                || self.lease_ends(holder).unwrap() > self.lease_ends(LOCK).unwrap()
        })
    }
}

#[test]
fn no_holder_outlasts_the_service_however_bad_the_network() {
    let mut setup = led("lease", 3);
    setup.network.fifo = false;
    setup.network.loss = 0.2;
    setup.network.duplicate = 0.5;
    let mut highest = None;
    for seed in 0..200 {
        setup.seed = seed;
        setup.network.delay = (0, 5 * seed);
        let mut trial = Trial::new(&setup);
        for node in [1, 2, 3, LOCK, 3, 2, 1] {
            let outlasted = trial.wait_for(1_500, Trial::a_holder_outlasts_the_service);
            assert_eq!(outlasted, None, "seed {seed}");
            trial.reboot(node);
        }
        highest = highest.max(trial.epoch(3));
    }
    assert!(highest > Some(Epoch::from(5)), "the lease never moved");
}

#[test]
fn shortening_the_lease_ends_one_timed_for_longer() {
    let mut trial = Trial::new(&led("lease", 2));
    trial.act(Action::Options(vec![(
        "duration",
        OptionValue::Number(150),
    )]));
    trial.cut(LOCK, 2);
    let outlasted = trial.wait_for(2_000, Trial::a_holder_outlasts_the_service);
    assert_eq!(outlasted, None);
}

#[test]
fn a_lease_is_safe_exactly_while_the_holders_clock_keeps_within_the_margin() {
    for (rate, is_safe) in [
        (3.0, true),
        (0.95, true),
        (0.9, true),
        (0.8, false),
        (0.5, false),
    ] {
        let mut trial = Trial::new(&led("lease", 3));
        trial.act(Action::Clock(Id(3), rate));
        trial.act(Action::cut(Id(3), Id::LOCK));
        trial.wait(2_000);
        assert_eq!(trial.violations().is_empty(), is_safe, "{rate}");
    }
}

#[test]
fn a_released_lease_goes_to_another_long_before_it_would_run_out() {
    for (holder, at) in [(1, 0), (1, 95), (3, 105), (3, 150)] {
        let mut trial = Trial::new(&crate::sim::Setup {
            leader: Some(Id(holder)),
            ..led("lease", 3)
        });
        trial.wait(at);
        trial.act(Action::Transfer(Id(holder), None));
        assert!(trial.wait_for(150, |it| !it.leaders().is_empty()).is_some());
        assert_ne!(trial.leaders(), [holder]);
    }
}

#[test]
fn an_old_answer_does_not_pass_for_a_renewal() {
    let mut trial = Trial::scripted(&led("lease", 1));
    trial.fire(1, "heartbeat");
    trial.deliver(1, LOCK);
    trial.touch(MessageVerb::Duplicate, LOCK, 1);
    assert_eq!(trial.deliver(LOCK, 1), ["Keep the lease"]);
    trial.fire(1, "heartbeat");
    assert_eq!(trial.deliver(LOCK, 1), ["Ignore a late grant"]);
}
