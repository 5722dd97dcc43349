//! After any burst of faults, calm must bring one leader or one decision, and safety must hold throughout.
//!
//! Nothing here names an algorithm: what each one promises is read from its `Info`.

use proptest::strategy::{BoxedStrategy, Strategy};

use super::fault_schedule::{Fault, FaultSchedule, Plan, plans};
use super::faults::{sample, simplest_failure};
use super::{agreed_leader, live_nodes, promises_highest, to_toml};
use crate::algorithms::ALGORITHMS;
use crate::protocol::{Algorithm, Info, OptionSpec};
use crate::scenario::Scenario;
use crate::sim::{Action, Event, Happening, NodeVerb, Run, Setup, Sim};

const SCHEDULES: u32 = 500;
const SOAK_SCHEDULES: u32 = 100_000;

/// Algorithms with no quorum may have two leaders while faults last, and may lose to a late
/// write unless the store fences it off.
fn is_promised(property: &str, info: &Info) -> bool {
    match property {
        "two-leaders" | "endless-election" => false,
        "stale-write" => declares(info, OptionSpec::FENCING.name),
        _ => true,
    }
}

fn declares(info: &Info, option: &str) -> bool {
    info.options.iter().any(|spec| spec.name == option)
}

/// Runs the calm that follows a schedule, and says which promise was broken, if any.
fn judge(schedule: &mut FaultSchedule) -> Result<(), String> {
    let before_calm = schedule.sim.violations.len();
    while !schedule.is_runaway() && schedule.sim.step_towards_end(&schedule.run.events, None) {}
    let FaultSchedule { run, sim, .. } = schedule;
    let broken = sim.violations.iter().enumerate().find(|&(index, it)| {
        let endless = it.property == "endless-election" && index >= before_calm;
        endless || is_promised(&it.property, &sim.info)
    });
    if let Some((_, violation)) = broken {
        return Err(violation.sentence.to_string());
    }
    if !sim.is_settled(&run.events) {
        return Err("The run never settles.".into());
    }
    if sim.info.proposes {
        return all_decide(run, sim);
    }
    let leader = agreed_leader(sim).ok_or("The live nodes do not agree on a live leader.")?;
    if promises_highest(&sim.info) && live_nodes(sim).last() != Some(&leader) {
        return Err(format!("{leader} leads a higher node."));
    }
    let moments = sim.moments();
    let later = sim.now() + 2 * sim.timeout();
    while sim.step(&run.events, later) {
        if sim.moments() != moments {
            return Err("The run looked settled, but was not.".into());
        }
    }
    Ok(())
}

/// A proposer's first try in the calm tells it of any higher ballot, so its second must succeed.
fn all_decide(run: &mut Run, sim: &mut Sim) -> Result<(), String> {
    let live = live_nodes(sim);
    let proposer = live.iter().find(|it| run.setup.nodes.contains(it));
    let start = Action::Node(NodeVerb::Start, *proposer.ok_or("No proposer is up.")?);
    for _ in 0..2 {
        run.events.push(Event::new(sim.now() + 1, start.clone()));
        while sim.step_towards_end(&run.events, None) {}
    }
    let decided = |&id| sim.cluster.state(sim.roster.find(id).unwrap())["decided"].clone();
    match sim.chosen_values().unwrap().as_slice() {
        [chosen] if live.iter().map(decided).all(|it| it == *chosen) => Ok(()),
        chosen => Err(format!(
            "The live nodes have not all decided one of {chosen:?}."
        )),
    }
}

/// Plays a plan. A failure comes as a scenario file that replays it.
fn survives(algorithm: &Algorithm, off: Option<&str>, plan: &Plan) -> Result<(), String> {
    let mut schedule = FaultSchedule::play(algorithm, off, plan);
    judge(&mut schedule).map_err(|reason| format!("# {reason}\n{}", to_toml(&schedule.run)))
}

/// Plans with those of `faults` that the algorithm claims to survive, if there are any.
fn claimed(algorithm: &Algorithm, faults: &[Fault]) -> Option<BoxedStrategy<Plan>> {
    let mut faults = faults.to_vec();
    faults.retain(|it| it.is_survived_by(&algorithm.info));
    (!faults.is_empty()).then(|| plans(&faults).boxed())
}

/// Each failure among so many schedules, as it was drawn.
fn failures(algorithm: &Algorithm, off: Option<&str>, count: u32) -> impl Iterator<Item = String> {
    let plans = claimed(algorithm, Fault::ALL).expect("every algorithm can be started");
    (0..count).filter_map(move |seed| survives(algorithm, off, &sample(&plans, seed.into())).err())
}

fn assert_survives(algorithm: &Algorithm, faults: &[Fault]) {
    let failure = |plans| simplest_failure(plans, SCHEDULES, |it| survives(algorithm, None, &it));
    if let Some(scenario) = claimed(algorithm, faults).and_then(failure) {
        panic!("save this and replay it with `ringleader run FILE`:\n\n{scenario}");
    }
}

fn declaring(option: &str) -> Vec<&'static Algorithm> {
    let all = ALGORITHMS.iter();
    let found: Vec<&'static Algorithm> = all.filter(|it| declares(&it.info, option)).collect();
    assert!(!found.is_empty(), "no algorithm has {option}");
    found
}

fn assert_needed(option: &str) {
    for algorithm in declaring(option) {
        let mut failures = failures(algorithm, Some(option), 4 * SCHEDULES);
        let name = &algorithm.info.name;
        assert!(
            failures.next().is_some(),
            "{name} survived without {option}"
        );
    }
}

#[test]
fn every_algorithm_recovers_from_every_kind_of_fault_that_it_claims_to() {
    for algorithm in ALGORITHMS.iter() {
        assert_survives(algorithm, Fault::ALL);
    }
}

#[test]
fn every_algorithm_recovers_from_crashes_and_restarts() {
    use Fault::{Crash, Reboot, Restart, Start};
    for algorithm in ALGORITHMS.iter() {
        assert_survives(algorithm, &[Start, Crash, Restart, Reboot]);
    }
}

/// Old announcements and old elections, let loose together, must not keep each other going.
#[test]
fn every_algorithm_recovers_from_a_backlog_of_old_messages() {
    for algorithm in ALGORITHMS.iter() {
        assert_survives(algorithm, &[Fault::Delay]);
    }
}

/// Each failure among so many schedules with clients, for each way of reading that is safe in them.
fn failures_with_clients(count: u32) -> impl Iterator<Item = String> {
    use Fault::{Clock, EarlyTimer, NumberedWrite, Read, Resend, Start};
    let raft = super::algorithm("raft");
    let ways = Setup::new(raft).settings.get("reads").unwrap().choices(0);
    let safe = ways.into_iter().filter(|it| it.word() != Some("local"));
    safe.flat_map(move |way| {
        let mut faults = [Fault::ALL, &[Read, Read, NumberedWrite, Resend].repeat(3)].concat();
        // A lease rests on timers that keep time.
        faults.retain(|it| way.word() != Some("lease") || ![Start, EarlyTimer, Clock].contains(it));
        let plans = plans(&faults).boxed();
        (0..count).filter_map(move |seed| {
            let plan = sample(&plans, seed.into());
            let mut schedule = FaultSchedule::play_with(raft, ("reads", way), &plan);
            let reason = judge(&mut schedule).err()?;
            Some(format!("# {reason}\n{}", to_toml(&schedule.run)))
        })
    })
}

/// A run settles only once every client that retries has been answered.
#[test]
fn clients_that_read_and_retry_are_answered_and_never_wrongly() {
    if let Some(scenario) = failures_with_clients(SCHEDULES).next() {
        panic!("save this and replay it with `ringleader run FILE`:\n\n{scenario}");
    }
}

const SAFEGUARDS: [&str; 6] = [
    "watchdog",
    "heartbeats",
    "refuse_lower",
    "drop_orphans",
    "persist",
    "fencing",
];

#[test]
fn turning_off_any_safeguard_makes_a_schedule_fail() {
    SAFEGUARDS.into_iter().for_each(assert_needed);
}

#[test]
fn a_failing_schedule_is_cut_down_before_it_is_shown() {
    let bully = super::algorithm("bully");
    let test = |plan| survives(bully, Some("heartbeats"), &plan);
    let text = simplest_failure(plans(Fault::ALL), SCHEDULES, test).unwrap();
    let events = Scenario::from_toml(&text).unwrap().run.events;
    assert!(events.len() < 10, "{text}");
}

#[test]
fn a_printed_schedule_replays_exactly() {
    for algorithm in ALGORITHMS.iter() {
        for seed in 0..40 {
            let FaultSchedule { run, mut sim, .. } =
                FaultSchedule::draw(algorithm, Fault::ALL, None, seed);
            while sim.step_towards_end(&run.events, None) {}
            let text = to_toml(&run);
            let replay = Sim::finished(&Scenario::from_toml(&text).expect(&text).run);
            assert_eq!(replay.fingerprint(), sim.fingerprint(), "{text}");
        }
    }
}

#[test]
#[ignore = "takes minutes: run it with `make soak`"]
fn soak() {
    let only = std::env::var("ONLY").ok();
    let is_wanted = |name: &str| only.as_deref().is_none_or(|it| it == name);
    let mut examples = Vec::new();
    for algorithm in ALGORITHMS.iter().filter(|it| is_wanted(&it.info.name)) {
        let mut failures = failures(algorithm, None, SOAK_SCHEDULES).peekable();
        examples.extend(failures.peek().cloned());
        let name = &algorithm.info.name;
        let failed = failures.count();
        println!("{name}: {failed} of {SOAK_SCHEDULES} schedules fail");
    }
    if is_wanted("raft") {
        let failed = Vec::from_iter(failures_with_clients(SOAK_SCHEDULES / 2));
        let count = failed.len();
        println!("raft with clients: {count} of {SOAK_SCHEDULES} schedules fail");
        examples.extend(failed.into_iter().next());
    }
    for option in SAFEGUARDS {
        for algorithm in declaring(option)
            .into_iter()
            .filter(|it| is_wanted(&it.info.name))
        {
            let schedules = SOAK_SCHEDULES / 50;
            let failed = failures(algorithm, Some(option), schedules).count();
            let name = &algorithm.info.name;
            println!("{name} without {option}: {failed} of {schedules} schedules fail");
        }
    }
    assert!(examples.is_empty(), "\n{}", examples.join("\n"));
}
