//! Tests that hold whole runs to what the engine and the manual promise, and the helpers that each
//! algorithm's own tests share.

mod claims;
pub(crate) mod dice;
mod elections;
mod engine;
pub(crate) mod fault_schedule;
pub(crate) mod faults;
mod generated;
mod graphs;
mod invariants;
pub(crate) mod linearizability;
mod made_at_run_time;
mod manual;
pub(crate) mod networks;
mod picture;
mod random_faults;
mod rules;
pub(crate) mod table_machine;
mod transcripts;
pub(crate) mod trial;

use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::algorithms::ALGORITHMS;
use crate::protocol::{Algorithm, Id, Info, OptionValue};
use crate::scenario::Scenario;
use crate::sim::{Action, Event, NodeVerb, Run, Setup, Sim};

/// The seeds of a fuzz test. `make fuzz` multiplies their number.
pub(crate) fn fuzz_cases(in_ci: u64) -> std::ops::Range<u64> {
    let scale = std::env::var("FUZZ_SCALE").map_or(1, |scale| scale.parse().unwrap());
    0..in_ci * scale
}

pub(crate) fn zipped<Bytes: AsRef<[u8]>>(files: &[(impl AsRef<str>, Bytes)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        let options = SimpleFileOptions::default();
        zip.start_file(name.as_ref(), options).unwrap();
        zip.write_all(bytes.as_ref()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

pub(crate) fn algorithm(name: &str) -> &'static Algorithm {
    let found = ALGORITHMS.iter().find(|it| it.info.name == name);
    found.expect("a registered algorithm")
}

/// A run with no faults, in which `starters` all start at time 0.
pub(crate) fn election(algorithm: &Algorithm, nodes: &[Id], starters: &[Id]) -> Run {
    let start = |&id| Event::new(0, Action::Node(NodeVerb::Start, id));
    Run {
        setup: Setup {
            nodes: nodes.to_vec(),
            ..Setup::new(algorithm)
        },
        events: starters.iter().map(start).collect(),
        until: None,
    }
}

pub(crate) fn to_toml(run: &Run) -> String {
    Scenario::new(run.clone()).to_toml()
}

pub(crate) fn turn_on(run: &mut Run, option: &str) {
    assert!(run.setup.settings.get(option).is_some(), "no {option}");
    run.setup.settings.set(option, OptionValue::Flag(true));
}

pub(crate) fn ascending(n: u32) -> Vec<Id> {
    (1..=n).map(Id).collect()
}

/// Every ring of the IDs 1 to `n`, not counting rotations.
pub(crate) fn all_rings(n: u32) -> Vec<Vec<Id>> {
    (2..=n).fold(vec![vec![Id(1)]], |rings, id| {
        let with_one_more = |ring: Vec<Id>| {
            (1..=ring.len()).map(move |place| [&ring[..place], &[Id(id)], &ring[place..]].concat())
        };
        rings.into_iter().flat_map(with_one_more).collect()
    })
}

/// Runs to the end, which must find the highest live node leading everyone.
pub(crate) fn elect(run: &Run) -> Sim {
    let sim = Sim::finished(run);
    let highest = live_nodes(&sim).pop();
    let won = sim.is_settled(&run.events) && agreed_leader(&sim) == highest;
    assert!(won, "the highest node does not win:\n{}", to_toml(run));
    sim
}

pub(crate) fn sent(sim: &Sim, kind: &str) -> u64 {
    let index = sim.info.all_kinds().position(|it| it == kind);
    sim.counts.kinds[index.expect("a declared kind")]
}

/// Refusing a lower leader makes sense only where the highest is meant to win.
pub(crate) fn promises_highest(info: &Info) -> bool {
    info.options.iter().any(|spec| spec.name == "refuse_lower")
}

/// Ascending.
pub(crate) fn live_nodes(sim: &Sim) -> Vec<Id> {
    let roster = &sim.roster;
    let is_alive = |id: &Id| {
        roster
            .find(*id)
            .is_some_and(|it| roster.status(it).is_alive())
    };
    roster.members().iter().copied().filter(is_alive).collect()
}

/// The live node that every live node follows.
pub(crate) fn agreed_leader(sim: &Sim) -> Option<Id> {
    let leader = *sim.leaders().first()?;
    let belief = |id| sim.cluster.election().belief(sim.roster.find(id)?).leader;
    let mut beliefs = live_nodes(sim).into_iter().map(belief);
    beliefs.all(|it| it == Some(leader)).then_some(leader)
}
