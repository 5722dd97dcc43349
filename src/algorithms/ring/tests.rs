//! The rings' message counts, held to their formulas.

use crate::protocol::Id;
use crate::sim::{Action, Event, NodeVerb, Sim};
use crate::tests::dice::Dice;
use crate::tests::{algorithm, all_rings, ascending, elect, election, sent};

fn run(name: &str, ring: &[Id], starters: &[Id]) -> Sim {
    elect(&election(algorithm(name), ring, starters))
}

fn bids_when_all_start(ring: &[Id]) -> u64 {
    sent(&run("chang-roberts", ring, ring), "election")
}

#[test]
fn one_chang_roberts_starter_d_hops_before_the_highest_costs_2n_plus_d() {
    let mut dice = Dice::new(1);
    for n in 1..=24 {
        let ring = dice.order(n);
        let highest = ring.iter().position(|&id| id == Id(n)).unwrap();
        for (place, &starter) in ring.iter().enumerate() {
            let d = (highest + ring.len() - place) % ring.len();
            let total = run("chang-roberts", &ring, &[starter]).counts.total;
            assert_eq!(total, u64::from(2 * n) + d as u64, "{ring:?}, {starter}");
        }
    }
}

#[test]
fn crashed_nodes_cost_a_ring_nothing() {
    for name in [
        "chang-roberts",
        "le-lann",
        "hirschberg-sinclair",
        "peterson",
    ] {
        let ring = Dice::new(2).order(12);
        let (live, dead): (Vec<Id>, Vec<Id>) = ring.iter().partition(|id| id.0 % 3 != 0);
        let mut with_gaps = election(algorithm(name), &ring, &live[..2]);
        let crash = |id| Event::new(0, Action::Node(NodeVerb::Crash, id));
        with_gaps.events.splice(0..0, dead.into_iter().map(crash));
        let without = run(name, &live, &live[..2]);
        assert_eq!(
            elect(&with_gaps).counts.kinds,
            without.counts.kinds,
            "{name}"
        );
    }
}

#[test]
fn chang_roberts_with_all_starting_is_cheapest_ascending_and_dearest_descending() {
    for n in 1..=40 {
        let mut ring = ascending(n);
        let n = u64::from(n);
        assert_eq!(bids_when_all_start(&ring), 2 * n - 1);
        ring.reverse();
        assert_eq!(bids_when_all_start(&ring), n * (n + 1) / 2);
    }
}

#[test]
fn chang_roberts_averages_exactly_n_times_the_harmonic_number() {
    for n in 1..=7 {
        let costs: Vec<u64> = all_rings(n)
            .iter()
            .map(|it| bids_when_all_start(it))
            .collect();
        let n = u64::from(n);
        // There are (n − 1)! rings, so the sum over them is n!·Hₙ, a whole number.
        let factorial: u64 = (1..=n).product();
        assert_eq!(
            costs.iter().sum::<u64>(),
            (1..=n).map(|k| factorial / k).sum::<u64>()
        );
        assert_eq!(costs.iter().min(), Some(&(2 * n - 1)));
        assert_eq!(costs.iter().max(), Some(&(n * (n + 1) / 2)));
    }
}

#[test]
fn le_lann_costs_2n_for_each_starter_whatever_the_delays() {
    let mut dice = Dice::new(3);
    for n in 1..=16 {
        for starters in 1..=n {
            let ring = dice.order(n);
            let who = dice.order(n);
            let mut run = election(algorithm("le-lann"), &ring, &who[..starters as usize]);
            run.setup.network.delay = (dice.between(0, 20), 20);
            let sim = elect(&run);
            assert_eq!(sent(&sim, "election"), u64::from(n * starters));
            assert_eq!(sent(&sim, "coordinator"), u64::from(n * starters));
        }
    }
}

/// Every other node survives each round, which is as slowly as a field can shrink.
fn bit_reversed(bits: u32) -> Vec<Id> {
    let id = |place: u32| Id(place.reverse_bits() >> (32 - bits));
    (0..1 << bits).map(id).collect()
}

/// Tries every small ring and some large ones, with one starter and with all.
fn assert_within(name: &str, bound: fn(u64) -> u64) {
    let mut dice = Dice::new(4);
    let mut rings: Vec<Vec<Id>> = (1..=6).flat_map(all_rings).collect();
    rings.extend((7..=65).chain([1_000]).map(|n| dice.order(n)));
    rings.extend((3..=8).flat_map(|bits| [bit_reversed(bits), ascending(1 << bits)]));
    for ring in rings {
        for (starters, shortest) in [(1, 10), (1, 0), (ring.len(), 10), (ring.len(), 0)] {
            let mut run = election(algorithm(name), &ring, &ring[..starters]);
            run.setup.network.delay = (shortest, 10);
            let sim = elect(&run);
            let n = ring.len() as u64;
            assert_eq!(sent(&sim, "coordinator"), n, "{ring:?}");
            assert!(sim.counts.total - n <= bound(n), "{ring:?}");
        }
    }
}

#[test]
fn hirschberg_sinclair_stays_within_its_bound() {
    assert_within("hirschberg-sinclair", |n| {
        8 * n * u64::from(1 + n.next_power_of_two().ilog2())
    });
}

#[test]
fn hirschberg_sinclair_on_an_ascending_ring_costs_one_phase_for_all_and_the_rest_for_one() {
    for bits in 2..=7 {
        let ring = ascending(1 << bits);
        let sim = run("hirschberg-sinclair", &ring, &ring);
        let n = ring.len() as u64;
        let later_phases: u64 = (1..bits).map(|phase| 2 << phase).sum();
        assert_eq!(sent(&sim, "probe"), 2 * n + later_phases + 2 * n);
        assert_eq!(sent(&sim, "reply"), n + later_phases);
    }
}

#[test]
fn peterson_stays_within_its_bound() {
    assert_within("peterson", |n| 2 * n * u64::from(n.ilog2()) + 2 * n);
}

#[test]
fn peterson_at_its_worst_takes_lg_n_rounds_of_2n_and_one_last_lap() {
    for bits in 1..=8 {
        let ring = bit_reversed(bits);
        let sim = run("peterson", &ring, &ring);
        let n = ring.len() as u64;
        assert_eq!(sent(&sim, "first"), n * u64::from(bits) + n);
        assert_eq!(sent(&sim, "second"), n * u64::from(bits));
    }
}
